package linger_test

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"example.com/cheat/gateway/internal/linger"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// pair returns both ends of a WebSocket on loopback.
func pair(t *testing.T, secure bool) (server *websocket.Conn, tcp *linger.Conn, peer *websocket.Conn) {
	t.Helper()
	accepted := make(chan error, 1)
	site := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hijacker := &linger.Hijacker{ResponseWriter: w}
		conn, err := websocket.Accept(hijacker, r, nil)
		server, tcp = conn, hijacker.Conn
		accepted <- err
	}))
	if t.Cleanup(site.Close); secure {
		site.StartTLS()
	} else {
		site.Start()
	}
	peer, _, err := websocket.Dial(t.Context(), site.URL, &websocket.DialOptions{HTTPClient: site.Client()}) //nolint:bodyclose // The library closes it.
	if err == nil {
		err = <-accepted
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tcp.Abort(); _ = peer.CloseNow() })
	peer.SetReadLimit(-1)
	return server, tcp, peer
}

type watched struct {
	net.Conn
	writing func()
}

func (w watched) Write(data []byte) (int, error) {
	w.writing()
	return w.Conn.Write(data)
}

// firstWrite returns a channel that is closed once a frame has begun to go out.
func firstWrite(tcp *linger.Conn) <-chan struct{} {
	begun := make(chan struct{})
	tcp.Conn = watched{tcp.Conn, sync.OnceFunc(func() { close(begun) })}
	return begun
}

func TestAPeerThatReadsAgainGetsWholeFramesAndThenTheCode(t *testing.T) {
	message := bytes.Repeat([]byte("x"), 16<<20) // More than the system buffers for a peer that does not read.
	for _, secure := range []bool{false, true} {
		for name, send := range map[string]func(*linger.Conn, []byte) error{"a frame": (*linger.Conn).SendText, "an answer": (*linger.Conn).Answer} {
			t.Run(fmt.Sprintf("%s, TLS %t", name, secure), func(t *testing.T) {
				server, tcp, peer := pair(t, secure)
				_, _ = tcp.Write([]byte{0x89, 0}) // A ping, whose pong would draw a reset from a closed socket.
				begun := firstWrite(tcp)
				var running sync.WaitGroup
				running.Go(func() { _ = send(tcp, message) })
				<-begun
				patience, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
				defer cancel()
				if server.Ping(patience) == nil || !tcp.Interrupted() {
					t.Error("the ping was not held up")
				}
				running.Go(func() { tcp.SendClose(t.Context(), 4002, "too slow") })

				if _, got, err := peer.Read(t.Context()); err != nil || !bytes.Equal(got, message) {
					t.Fatalf("read %d of %d bytes: %v", len(got), len(message), err)
				}
				if _, _, err := peer.Read(t.Context()); websocket.CloseStatus(err) != 4002 {
					t.Errorf("the socket ended with %v, want the code 4002", err)
				}
				running.Wait()
			})
		}
	}
}

func TestCloseFreesAReaderWhoseAnswerIsStuck(t *testing.T) {
	_, tcp, _ := pair(t, false)
	begun := firstWrite(tcp)
	go func() { <-begun; _ = tcp.Close() }()
	if tcp.Answer(make([]byte, 16<<20)) == nil {
		t.Error("an answer that nobody reads was sent")
	}
}
