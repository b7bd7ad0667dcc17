package linger_test

import (
	"bytes"
	"errors"
	"net"
	"sync"
	"testing"

	"github.com/coder/websocket"
)

func TestMessagesOfEachLengthArriveWholeAmongPings(t *testing.T) {
	server, tcp, peer := pair(t, false)
	lengths := []int{0, 1, 125, 126, 127, 65535, 65536, 1 << 20, 5}
	server.CloseRead(t.Context())
	var sending sync.WaitGroup
	sending.Go(func() {
		for range 50 {
			if err := server.Ping(t.Context()); err != nil {
				t.Error(err)
			}
		}
	})
	go func() {
		for i, n := range lengths {
			_ = tcp.SendText(bytes.Repeat([]byte{'a' + byte(i)}, n))
		}
	}()
	for i, n := range lengths {
		kind, got, err := peer.Read(t.Context())
		if err != nil || kind != websocket.MessageText || !bytes.Equal(got, bytes.Repeat([]byte{'a' + byte(i)}, n)) {
			t.Fatalf("read %d bytes of %v (%v), want %d of text", len(got), kind, err, n)
		}
	}
	peer.CloseRead(t.Context())
	sending.Wait()
}

// A browser that gets a message after a close frame reports 1006, and not the code.
func TestNoMessageFollowsTheLibrarysCloseFrame(t *testing.T) {
	server, tcp, peer := pair(t, false)
	sent := firstWrite(tcp)
	go func() { _ = server.Close(4001, string(bytes.Repeat([]byte("x"), 123))) }() // The longest that there is.
	<-sent
	if err := tcp.SendText([]byte("late")); !errors.Is(err, net.ErrClosed) {
		t.Errorf("a late message gave %v, want it refused", err)
	}
	if _, _, err := peer.Read(t.Context()); websocket.CloseStatus(err) != 4001 {
		t.Errorf("the peer read %v, want the code 4001", err)
	}
}
