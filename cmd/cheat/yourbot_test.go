package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

func TestTheManualsExampleBotPlaysAGameToItsEnd(t *testing.T) {
	t.Parallel()
	const example = "../../docs/examples/bot"
	source, err := os.ReadFile(example + "/main.go")
	if err != nil || bytes.Count(source, []byte("\n")) >= 100 || bytes.Contains(source, []byte("example.com/cheat")) {
		t.Fatalf("the example must be under 100 lines, and import nothing of ours (%v)", err)
	}
	var running sync.WaitGroup
	t.Cleanup(running.Wait) // After the server has stopped, which ends the bot if nothing else has.
	nobody, _ := serveHere(t, "--data", t.TempDir())
	ada, err := nobody.NewPlayer(t.Context(), "Ada")
	must(t, err)
	game, err := ada.NewGame(t.Context(), `{"seats":["me","open","hard"],"first":1}`)
	must(t, err)
	socket, err := ada.Open(t.Context(), game)
	must(t, err)
	defer socket.Close()

	var said []byte
	ended := make(chan error, 1)
	running.Go(func() {
		var err error
		if said, err = exec.CommandContext(t.Context(), "go", "run", example, nobody.URL+"/game/"+game.String()).CombinedOutput(); err != nil {
			t.Logf("the bot said: %s", said)
			socket.Close()
		}
		ended <- err
	})
	_, err = socket.Play(t.Context(), nil, func(v *projection.View) bool { return v.Players[1].Kind == events.Human })
	must(t, err)
	must(t, ada.Call(t.Context(), "POST", "/games/"+game.String()+"/start", "", nil))
	end, err := socket.Play(t.Context(), client.Plain, client.Over)
	must(t, err)
	must(t, <-ended)
	if end.Result.Lays[1] == 0 || !strings.Contains(string(said), "Game over") {
		t.Errorf("the bot made %d lays, and said: %s", end.Result.Lays[1], said)
	}
}
