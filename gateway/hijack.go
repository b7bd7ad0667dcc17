package gateway

import (
	"bufio"
	"net"
	"net/http"
)

// Enough for a move to come in, and for a frame to go out in one write. Longer ones still pass.
const readBuffer, writeBuffer = 128, 1536

// smallBuffers hands over a connection without net/http's 8 KB of buffers, which would be most of
// what an idle socket holds.
type smallBuffers struct{ http.ResponseWriter }

func (w smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		return conn, buffers, err
	}
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, readBuffer), bufio.NewWriterSize(conn, writeBuffer)), nil
}
