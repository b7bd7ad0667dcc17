// Package linger gets a close code through to a WebSocket peer that has stopped reading.
//
// The WebSocket library gives up on a write after five seconds and closes the connection, often in
// the middle of a frame. And a closed TCP socket answers the peer's next pong with a reset, which
// discards what the peer had yet to read. Either way the peer would see 1006. So the library gets a
// connection that it cannot really close, and the last frame is sent from here.
package linger

import (
	"bufio"
	"context"
	"crypto/tls"
	"encoding/binary"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Enough for a move to come in, and for a frame to go out in one write. Longer ones still pass.
	// net/http's own 8 KB of buffers would be most of what an idle socket holds.
	readBuffer, writeBuffer = 128, 1536
	// maxDiscard bounds what is read from a peer that is being sent its close code.
	maxDiscard = 1 << 20
)

// Hijacker is a ResponseWriter whose Hijack returns Conn.
type Hijacker struct {
	http.ResponseWriter
	Conn *Conn
}

// Hijack takes the connection from net/http.
func (h *Hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.Conn = &Conn{Conn: conn}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, readBuffer)
	}
	return h.Conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.Conn, writeBuffer)), nil
}

// Conn is a connection that outlives Close. Its owner must call Abort or SendClose.
type Conn struct {
	net.Conn
	closed atomic.Bool

	mu     sync.Mutex
	unsent []byte // The rest of the frame that Close interrupted.
}

func (c *Conn) Write(data []byte) (n int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closed.Load() {
		if n, err = c.Conn.Write(data); err == nil || !c.closed.Load() {
			return n, err
		}
	}
	c.unsent = append(c.unsent, data[n:]...)
	return len(data), nil
}

// Close ends the reads and writes under way, and leaves the connection open.
func (c *Conn) Close() error {
	if c.closed.Swap(true) {
		return nil
	}
	return c.SetDeadline(time.Unix(1, 0))
}

// Interrupted reports whether Close came in the middle of a write.
func (c *Conn) Interrupted() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.unsent) > 0
}

// Abort closes the connection at once.
func (c *Conn) Abort() {
	conn := c.Conn
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn() // TLS would wait to say goodbye.
	}
	_ = conn.Close() // It may be closed already.
}

// SendClose finishes the interrupted frame and sends a close frame, whose reason may have 123 bytes.
// It closes the connection once the peer has, or when ctx ends. Call it after Close, when no write is under way.
func (c *Conn) SendClose(ctx context.Context, code uint16, reason string) {
	const finalCloseFrame = 0x88
	defer c.Abort()
	defer context.AfterFunc(ctx, c.Abort)()
	c.mu.Lock()
	last := slices.Concat(c.unsent, []byte{finalCloseFrame, byte(2 + len(reason))}) // A copy, since a late Write appends to unsent.
	c.mu.Unlock()
	last = append(binary.BigEndian.AppendUint16(last, code), reason...)

	// Each of these fails only if the peer has gone, which ends the read as well.
	_ = c.SetDeadline(time.Time{})
	go func() {
		_, _ = c.Conn.Write(last)
		if tcp, ok := c.Conn.(*net.TCPConn); ok {
			_ = tcp.CloseWrite()
		}
	}()
	_, _ = io.CopyN(io.Discard, c.Conn, maxDiscard)
}
