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
	"sync"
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
	h.Conn = &Conn{Conn: conn, closed: make(chan struct{}), writing: make(chan struct{}, 1)}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, bufferSize)
	}
	return h.Conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.Conn, bufferSize)), nil
}

// Conn is a connection that outlives Close. Its owner must call Abort or SendClose.
// A write to it is never cut short but by Abort, since TLS can send nothing after one that was.
type Conn struct {
	net.Conn
	closed      chan struct{}
	closeOnce   sync.Once
	awaited     atomic.Int32 // The calls to Write that are under way.
	interrupted atomic.Bool

	writing   chan struct{} // The lock of a frame that is going out.
	saidClose bool
}

// Write takes one whole frame. If Close comes first it returns, and a frame that has begun goes on without it.
func (c *Conn) Write(frame []byte) (int, error) {
	c.awaited.Add(1)
	defer c.awaited.Add(-1)
	sent, kept := make(chan error, 1), slices.Clone(frame)
	go func() { sent <- c.send(kept) }()
	select {
	case err := <-sent:
		if err != nil {
			return 0, err
		}
		return len(frame), nil
	case <-c.closed:
		return 0, net.ErrClosed
	}
}

func (c *Conn) send(frame []byte) error {
	c.writing <- struct{}{}
	defer func() { <-c.writing }()
	select {
	case <-c.closed:
		return net.ErrClosed
	default:
		return c.sendLocked(frame)
	}
}

// sendLocked lets nothing follow a close frame.
func (c *Conn) sendLocked(frame []byte) error {
	if c.saidClose {
		return net.ErrClosed
	}
	c.saidClose = frame[0] == closeFrame
	_, err := c.Conn.Write(frame)
	return err
}

// Close ends the calls to Read and Write that are under way, and leaves the connection open.
func (c *Conn) Close() (err error) {
	c.closeOnce.Do(func() {
		c.interrupted.Store(c.awaited.Load() > 0)
		close(c.closed)
		err = c.SetReadDeadline(time.Unix(1, 0))
	})
	return err
}

// Interrupted reports whether Close ended a Write, as when a ping could not get through.
func (c *Conn) Interrupted() bool { return c.interrupted.Load() }

// Abort closes the connection at once.
func (c *Conn) Abort() {
	conn := c.Conn
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn() // TLS would wait to say goodbye.
	}
	_ = conn.Close() // It may be closed already.
}

// SendClose sends a close frame after the frame that is going out. Its reason may have 123 bytes.
// It closes the connection once the peer has, or when ctx ends. Call it after Close.
func (c *Conn) SendClose(ctx context.Context, code uint16, reason string) {
	defer c.Abort()
	defer context.AfterFunc(ctx, c.Abort)()

	// Each of these fails only if the peer has gone, which ends the read as well.
	_ = c.SetReadDeadline(time.Time{})
	go func() {
		c.writing <- struct{}{}
		defer func() { <-c.writing }()
		_ = c.sendLocked(appendFrame(nil, closeFrame, append(binary.BigEndian.AppendUint16(nil, code), reason...)))
		if tcp, ok := c.Conn.(interface{ CloseWrite() error }); ok {
			_ = tcp.CloseWrite()
		}
	}()
	_, _ = io.CopyN(io.Discard, c.Conn, maxDiscard)
}
