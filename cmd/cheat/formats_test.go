package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

// stored is a fixture's facts.json: what the release that wrote its database said was in it.
type stored struct {
	Token, Name string
	Games       int
	Finished    map[string]events.GameID // By the name of the export beside it.
	Unfinished  events.GameID
	Daily       events.Date
	DailyScore  int
}

// Each folder of testdata was written by a release, and is never changed or made again.
func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	t.Parallel()
	for format := 1; format <= events.Format; format++ {
		fixture := filepath.Join("testdata", "format"+strconv.Itoa(format))
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			var want stored
			must(t, json.Unmarshal(readFile(t, fixture, "facts.json"), &want))
			data := t.TempDir()
			must(t, os.CopyFS(data, os.DirFS(fixture)))
			player, _ := serveHere(t, "--data", data)
			player.Token = want.Token

			for name, game := range want.Finished {
				checkExport(t, player, game, filepath.Join(fixture, name))
			}
			checkPlayer(t, player, want)
			_, err := player.PlayOut(t.Context(), want.Unfinished, client.Plain)
			must(t, err)
		})
	}
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

// checkExport holds a stored game to its export, field by field, and that to `cheat verify`.
func checkExport(t *testing.T, player client.Caller, game events.GameID, export string) {
	t.Helper()
	objects := func(lines []byte) (all []map[string]any) {
		for line := range bytes.Lines(lines) {
			var object map[string]any
			must(t, json.Unmarshal(line, &object))
			all = append(all, object)
		}
		return all
	}
	want := objects(readFile(t, export))
	served, err := player.Do(t.Context(), "GET", "/games/"+game.String()+"/events?as=all", "")
	must(t, err)
	if diff := cmp.Diff(want, objects(served.Body)); diff != "" {
		t.Errorf("%s is not what is served:\n%s", export, diff)
	}

	var replay struct {
		Frames []struct{ Events []map[string]any }
	}
	must(t, player.Call(t.Context(), "GET", "/games/"+game.String()+"/frames?as=all", "", &replay))
	var replayed []map[string]any
	for _, frame := range replay.Frames {
		replayed = slices.Concat(replayed, frame.Events)
	}
	if diff := cmp.Diff(want, replayed); diff != "" {
		t.Errorf("%s replays differently:\n%s", export, diff)
	}

	var said strings.Builder
	must(t, run(t.Context(), []string{"verify", export}, &said, t.Output()))
	if strings.Contains(said.String(), "not re-derived") {
		t.Errorf("a released strategy is missing: %s", &said)
	}
}

func checkPlayer(t *testing.T, player client.Caller, want stored) {
	t.Helper()
	var history struct{ Games []json.RawMessage }
	must(t, player.Call(t.Context(), "GET", "/me/games", "", &history))
	if len(history.Games) != want.Games {
		t.Errorf("the player has %d games, want %d", len(history.Games), want.Games)
	}
	type entry struct {
		Name        string
		Rank, Score int
	}
	var day struct{ Entries []entry }
	must(t, player.Call(t.Context(), "GET", "/daily/"+string(want.Daily), "", &day))
	if diff := cmp.Diff([]entry{{want.Name, 1, want.DailyScore}}, day.Entries); diff != "" {
		t.Errorf("the leaderboard differs:\n%s", diff)
	}
}
