package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"example.com/cheat/cmd/cheat/internal/client"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// serveHere runs the program in this process on a loopback port, until stop or the test's end.
func serveHere(t *testing.T, args ...string) (nobody client.Caller, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	said, stdout := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- run(ctx, append([]string{"--listen", "127.0.0.1:0"}, args...), stdout, t.Output())
		_ = stdout.Close()
	}()
	nobody.HTTP = &http.Client{Transport: &http.Transport{}}
	stop = sync.OnceFunc(func() {
		nobody.HTTP.CloseIdleConnections()
		cancel()
		if err := <-ended; err != nil {
			t.Errorf("the server ended with: %v", err)
		}
	})
	t.Cleanup(stop)
	for lines := bufio.NewScanner(said); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "Play at "); ok {
			nobody.URL = address
			go func() { _, _ = io.Copy(io.Discard, said) }()
			return nobody, stop
		}
	}
	t.Fatal("the server printed no address")
	return nobody, stop
}

func TestAWholeGameOnALoopbackPort(t *testing.T) {
	nobody, _ := serveHere(t, "--data", t.TempDir())
	ada, err := nobody.NewPlayer(t.Context(), "Ada")
	if err != nil {
		t.Fatal(err)
	}
	game, err := ada.NewGame(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	seen, err := ada.PlayOut(t.Context(), game, client.Plain)
	if err != nil {
		t.Fatal(err)
	}
	log, err := ada.Events(t.Context(), game, "")
	if diff := cmp.Diff(log, seen); err != nil || diff != "" {
		t.Errorf("the socket and the history differ (%v):\n%s", err, diff)
	}
}
