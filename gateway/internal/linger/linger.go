// Package linger is the connection under a WebSocket. It sends the messages, and gets a close code
// through to a peer that has stopped reading. The library does the rest: the handshake, reading, pings and closing.
//
// The library gives up on a ping after five seconds and closes the connection, often in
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
	"sync/atomic"
	"time"
)

const (
	// Enough for a move to come in, and for any control frame to go out in one write.
	// net/http's own 8 KB of buffers would be most of what an idle socket holds.
	bufferSize = 128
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
	h.Conn = &Conn{Conn: conn, writing: make(chan struct{}, 1)}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, bufferSize)
	}
	return h.Conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.Conn, bufferSize)), nil
}

// Conn is a connection that outlives Close. Its owner must call Abort or SendClose.
type Conn struct {
	net.Conn
	closed atomic.Bool

	writing   chan struct{} // A lock, and one that a test's fake clock can run on behind.
	saidClose bool
	unsent    []byte // The rest of the frame that Close interrupted.
}

// Write takes one whole frame. None may follow a close frame.
func (c *Conn) Write(frame []byte) (int, error) {
	c.lock()
	defer c.unlock()
	if c.saidClose || c.closed.Load() {
		return 0, net.ErrClosed
	}
	c.saidClose = frame[0] == closeFrame
	n, err := c.Conn.Write(frame)
	if err != nil && c.closed.Load() {
		c.unsent = slices.Clone(frame[n:])
	}
	return n, err
}

func (c *Conn) lock()   { c.writing <- struct{}{} }
func (c *Conn) unlock() { <-c.writing }

// Close ends the reads and writes under way, and leaves the connection open.
func (c *Conn) Close() error {
	if c.closed.Swap(true) {
		return nil
	}
	return c.SetDeadline(time.Unix(1, 0))
}

// Interrupted reports whether Close came in the middle of a write.
func (c *Conn) Interrupted() bool {
	c.lock()
	defer c.unlock()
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
// It closes the connection once the peer has, or when ctx ends. Call it after Close.
func (c *Conn) SendClose(ctx context.Context, code uint16, reason string) {
	defer c.Abort()
	defer context.AfterFunc(ctx, c.Abort)()
	c.lock()
	last := appendFrame(c.unsent, closeFrame, append(binary.BigEndian.AppendUint16(nil, code), reason...))
	c.unlock()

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
