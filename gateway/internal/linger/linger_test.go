package linger_test

import (
	"bytes"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"

	"example.com/cheat/gateway/internal/linger"
)

// closeOnWrite closes a connection once a frame has begun to go out on it.
type closeOnWrite struct {
	net.Conn
	close func()
}

func (c closeOnWrite) Write(data []byte) (int, error) {
	begun, _ := c.Conn.Write(data[:1]) // A failure shows in the rest.
	c.close()
	rest, err := c.Conn.Write(data[begun:])
	return begun + rest, err
}

func TestAPeerThatReadsAgainOverTCPGetsWholeFramesAndThenTheCode(t *testing.T) {
	message := bytes.Repeat([]byte("x"), 8<<20) // More than the system buffers for a peer that does not read.
	dropped, ended := make(chan bool), make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(ended)
		hijacker := &linger.Hijacker{ResponseWriter: w}
		if _, err := websocket.Accept(hijacker, r, nil); err != nil {
			t.Error(err)
			return
		}
		tcp := hijacker.Conn
		raw := tcp.Conn
		_, _ = raw.Write([]byte{0x89, 0}) // A ping, whose pong would draw a reset from a closed socket.
		tcp.Conn = closeOnWrite{raw, func() { _ = tcp.Close() }}
		_ = tcp.SendText(message)
		tcp.Conn = raw
		dropped <- tcp.Interrupted()
		tcp.SendClose(t.Context(), 4002, "too slow")
	}))
	defer server.Close()

	peer, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = peer.CloseNow() }()
	peer.SetReadLimit(-1)
	if !<-dropped {
		t.Error("the write was not interrupted")
	}
	if _, got, err := peer.Read(t.Context()); !bytes.Equal(got, message) {
		t.Errorf("got %d bytes and %v, want the whole message", len(got), err)
	}
	if _, _, err := peer.Read(t.Context()); websocket.CloseStatus(err) != 4002 {
		t.Errorf("the socket ended with %v", err)
	}
	<-ended
}
