package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
	"example.com/cheat/projection"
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
	want := objects(t, readFile(t, export))
	served, err := player.Do(t.Context(), "GET", "/games/"+game.String()+"/events?as=all", "")
	must(t, err)
	if diff := cmp.Diff(want, objects(t, served.Body)); diff != "" {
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

	checkVerifies(t, export)
}

func checkVerifies(t *testing.T, export string) {
	t.Helper()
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

// Each of these folders was written by a release that stopped while two people were
// at a table with a clock, and one of them was asked. The first was killed, and left its WAL.
func TestAClockedGameFromEverySchemaPlaysOn(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"schema1-killed", "schema2"} {
		t.Run(name, func(t *testing.T) {
			var want struct {
				Game    events.GameID
				Asked   []events.Seat
				Players []struct {
					ID, Name, Token string
					Hand            []events.Card
				}
			}
			fixture, data := filepath.Join("testdata", name), t.TempDir()
			must(t, json.Unmarshal(readFile(t, fixture, "facts.json"), &want))
			must(t, os.CopyFS(data, os.DirFS(fixture)))
			nobody, _ := serveHere(t, "--data", data)

			players := []client.Caller{nobody, nobody}
			for seat, was := range want.Players {
				players[seat].Token = was.Token
				var me struct{ ID, Name string }
				must(t, players[seat].Call(t.Context(), "GET", "/me", "", &me))
				socket, err := players[seat].Open(t.Context(), want.Game)
				must(t, err)
				view, err := socket.Play(t.Context(), nil, func(*projection.View) bool { return true })
				socket.Close()
				must(t, err)
				if me.ID != was.ID || me.Name != was.Name || !slices.Equal(view.Hand, was.Hand) {
					t.Errorf("seat %d is %v with %v, want %v", seat, me, view.Hand, was)
				}
				if !slices.Equal(view.Ask.Seats, want.Asked) || !view.Ask.Deadline.After(time.Now()) {
					t.Errorf("the ask is %+v, want one of %v with time to answer", view.Ask, want.Asked)
				}
			}

			var playing sync.WaitGroup
			for _, player := range players {
				playing.Go(func() {
					if _, err := player.PlayOut(t.Context(), want.Game, client.Plain); err != nil {
						t.Error(err)
					}
				})
			}
			playing.Wait()
			served, err := players[0].Do(t.Context(), "GET", "/games/"+want.Game.String()+"/events?as=0", "")
			must(t, err)
			before, after := objects(t, readFile(t, fixture, "seat0.jsonl")), objects(t, served.Body)
			if diff := cmp.Diff(before, after[:min(len(before), len(after))]); diff != "" {
				t.Errorf("what had been shown has changed:\n%s", diff)
			}
		})
	}
}

// This room had played one deal of three, under house rules and against strategy 2. In schema3 that deal is packed.
func TestAStoredRoomKeepsItsScoresAndDealsOn(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"schema2", "schema3"} {
		t.Run(name, func(t *testing.T) { checkStoredRoom(t, filepath.Join("testdata", name)) })
	}
}

func checkStoredRoom(t *testing.T, stored string) {
	var want struct {
		Room    events.RoomID
		Deal    events.GameID
		Players []struct{ Token string }
	}
	fixture, data := filepath.Join("testdata", "schema2"), t.TempDir()
	must(t, json.Unmarshal(readFile(t, fixture, "facts.json"), &want))
	must(t, os.CopyFS(data, os.DirFS(stored)))
	host, _ := serveHere(t, "--data", data)
	host.Token = want.Players[0].Token
	checkExport(t, host, want.Deal, filepath.Join(fixture, "house.jsonl"))

	room := "/rooms/" + want.Room.String()
	var before, after projection.RoomView
	must(t, json.Unmarshal(readFile(t, fixture, "room.json"), &before))
	must(t, host.Call(t.Context(), "GET", room, "", &after))
	// A room that has long been idle gives up its code, which is an event.
	before.Seq, before.Code = after.Seq, after.Code
	if diff := cmp.Diff(before, after); diff != "" {
		t.Errorf("the room has changed:\n%s", diff)
	}
	must(t, host.Call(t.Context(), "POST", room+"/deal", "", nil))
}

func objects(t *testing.T, lines []byte) (all []map[string]any) {
	t.Helper()
	for line := range bytes.Lines(lines) {
		var object map[string]any
		must(t, json.Unmarshal(line, &object))
		all = append(all, object)
	}
	return all
}

func TestTheFirstReleasesGamesPackAndUnpackByteForByte(t *testing.T) {
	t.Parallel()
	data, want := releasedData(t)
	answers := func(args ...string) map[string]string {
		player, stop := serveHere(t, append(args, "--data", data)...)
		defer stop()
		player.Token = want.Token
		for len(args) > 0 && endsInView(t, data) > 0 {
			time.Sleep(20 * time.Millisecond)
		}
		all := map[string]string{}
		for _, game := range want.Finished {
			for _, part := range []string{"", "/events", "/events?as=all", "/frames?as=all", "/review"} {
				got, err := player.Do(t.Context(), "GET", "/games/"+game.String()+part, "")
				must(t, errors.Join(err, got.Err()))
				all[game.String()+part] = string(got.Body)
			}
		}
		return all
	}
	before, games := answers(), endsInView(t, data)
	if diff := cmp.Diff(before, answers("--pack-after", "1s")); diff != "" {
		t.Errorf("-before +packed\n%.2000s", diff)
	}
	must(t, run(t.Context(), []string{"check", "--data", data}, io.Discard, t.Output()))
	must(t, run(t.Context(), []string{"unpack", "--data", data}, io.Discard, t.Output()))
	if diff := cmp.Diff(before, answers()); diff != "" || endsInView(t, data) != games {
		t.Errorf("%d games of %d are back; -before +unpacked\n%.2000s", endsInView(t, data), games, diff)
	}
}

func endsInView(t *testing.T, data string) (games int) {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+filepath.Join(data, "cheat.db")+"?mode=ro&_pragma=busy_timeout(10000)")
	must(t, err)
	must(t, errors.Join(db.QueryRow("SELECT count(*) FROM events WHERE type = 'ended'").Scan(&games), db.Close()))
	return games
}
