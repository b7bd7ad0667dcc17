//go:build linux

package faults

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// fate returns the delay of each copy of a message that is to be delivered.
type fate func(subject string, payload []byte) []time.Duration

var (
	once  = []time.Duration{0}
	never []time.Duration
)

// proxy stands between roles and a NATS server, and decides the fate of every message that they are sent.
type proxy struct {
	address string

	mu   sync.Mutex
	fate fate // Called under the lock.
}

func newProxy(t *testing.T, server string) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	p := &proxy{address: listener.Addr().String()}
	go func() {
		for {
			role, err := listener.Accept()
			if err != nil {
				return
			}
			go p.relay(role, server)
		}
	}()
	return p
}

// decide sets the fate of messages from now on. With nil they all pass.
func (p *proxy) decide(f fate) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fate = f
}

func (p *proxy) copies(subject string, payload []byte) []time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.fate == nil {
		return once
	}
	return p.fate(subject, payload)
}

func (p *proxy) relay(role net.Conn, server string) {
	defer role.Close()
	nats, err := net.Dial("tcp", server)
	if err != nil {
		return
	}
	defer nats.Close()
	go func() {
		_, _ = io.Copy(nats, role)
		_ = nats.Close()
	}()
	// A net.Conn keeps each Write whole, and a failed one ends the copying above.
	send := func(data []byte) { _, _ = role.Write(data) }
	for from := bufio.NewReader(nats); ; {
		line, err := from.ReadBytes('\n')
		if err != nil {
			return
		}
		if !bytes.HasPrefix(line, []byte("MSG ")) && !bytes.HasPrefix(line, []byte("HMSG ")) {
			send(line)
			continue
		}
		// The line is "MSG subject sid [reply] size", and the payload ends with CRLF.
		words := strings.Fields(string(line))
		size, _ := strconv.Atoi(words[len(words)-1])
		message := slices.Concat(line, make([]byte, size+2))
		if _, err := io.ReadFull(from, message[len(line):]); err != nil {
			return
		}
		for _, delay := range p.copies(words[1], message[len(line):]) {
			if delay == 0 {
				send(message)
			} else {
				time.AfterFunc(delay, func() { send(message) })
			}
		}
	}
}
