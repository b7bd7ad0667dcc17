package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/projection"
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

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAWholeGameOnALoopbackPortAcrossARestartAndARebuild(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	nobody, stop := serveHere(t, "--data", data)
	ada, err := nobody.NewPlayer(t.Context(), "Ada")
	must(t, err)
	game, err := ada.NewGame(t.Context(), "")
	must(t, err)
	socket, err := ada.Resume(t.Context(), game, 0)
	must(t, err)
	_, err = socket.Play(t.Context(), client.Plain, func(v *projection.View) bool { return v.Seq > 30 })
	must(t, err)
	stop()
	if _, err := socket.Play(t.Context(), nil, client.Over); websocket.CloseStatus(err) != 4000 {
		t.Errorf("the socket ended with %v", err)
	}

	var said strings.Builder
	must(t, run(t.Context(), []string{"rebuild", "--data", data}, &said, t.Output()))
	if !strings.Contains(said.String(), "from 1 game") {
		t.Errorf("rebuild said: %s", &said)
	}
	nobody, _ = serveHere(t, "--data", data)
	ada.URL, ada.HTTP = nobody.URL, nobody.HTTP
	seen, err := ada.PlayOut(t.Context(), game, client.Plain)
	must(t, err)
	log, err := ada.Events(t.Context(), game, "")
	must(t, err)
	before := socket.Events()
	if diff := cmp.Diff(log, seen) + cmp.Diff(log[:len(before)], before); diff != "" {
		t.Errorf("the sockets and the history differ:\n%s", diff)
	}
}

func TestAnImpossibleFlagIsNamed(t *testing.T) {
	t.Parallel()
	free := t.TempDir()
	for words, args := range map[string][]string{
		"--trusted-proxies":    {"--data", free, "--trusted-proxies", "nginx"},
		"--public-url":         {"--data", free, "--public-url", "cheat.example.org"},
		"--nats is needed":     {"--data", free, "--listen", "127.0.0.1:0", "--nats-creds", "main.go"},
		"cannot find cheat.db": {"rebuild", "--data", t.TempDir()},
		"--shards":             {"gateway", "--shards", "0"},
	} {
		if err := run(t.Context(), args, io.Discard, t.Output()); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%v: got %v, want %q", args, err, words)
		}
	}
}
