package main

import (
	"bytes"
	"context"
	"net/http"

	"github.com/coder/websocket"
)

// socket is a client's WebSocket, and the latest message that it read.
type socket struct {
	conn   *websocket.Conn
	latest bytes.Buffer
}

func (s *server) dial(ctx context.Context, path string, header http.Header) (*socket, error) {
	conn, _, err := websocket.Dial(ctx, s.url+path, &websocket.DialOptions{HTTPClient: s.http, HTTPHeader: header}) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(1 << 20)
	return &socket{conn: conn}, nil
}

func (s *socket) send(message []byte) error {
	return s.conn.Write(context.Background(), websocket.MessageText, message)
}

// read returns the next message, which is valid until the one after.
func (s *socket) read() ([]byte, error) {
	_, r, err := s.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	s.latest.Reset()
	_, err = s.latest.ReadFrom(r)
	return s.latest.Bytes(), err
}

func (s *socket) close() {
	if s != nil {
		_ = s.conn.CloseNow() // It may be closed already.
	}
}
