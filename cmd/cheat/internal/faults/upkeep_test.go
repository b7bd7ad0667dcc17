//go:build linux

package faults

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

func size(t *testing.T, data string) int {
	t.Helper()
	info, err := os.Stat(filepath.Join(data, "cheat.db"))
	must(t, err)
	return int(info.Size())
}

// answers returns what some games' routes give, byte for byte.
func answers(t *testing.T, by client.Caller, games []events.GameID) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, game := range games {
		for _, part := range []string{"", "/events?as=all", "/frames", "/review"} {
			all[game.String()+part] = string(awaitPath(t, by, "/api/v1/games/"+game.String()+part).Body)
		}
	}
	return all
}

func TestPackingOutlivesKillsAndMakesGamesSmall(t *testing.T) {
	t.Parallel()
	server := allInOne(t, t.TempDir()).up()
	server.terminate()
	empty := size(t, server.data)
	ada := player(t, server.up(), "Ada")
	var games []events.GameID
	for range 30 {
		games = append(games, playOut(t, ada, newGame(t, `{"seats":["me","medium","medium","medium"]}`, ada)).game)
	}
	before, logs := answers(t, ada, games), readLogs(t, server)
	server.terminate()

	server.args = append(server.args, "--pack-after", "1s")
	dice := rand.New(rand.NewPCG(1, 0))
	for left := len(games); left > 0; left = len(readLogs(t, server)) {
		server.start()
		await(t, "a game to be packed", func() bool { return len(readLogs(t, server)) < left })
		time.Sleep(time.Duration(dice.IntN(20)) * time.Millisecond)
		server.kill()
		cheat(t, "check", "--data", server.data).run(0)
	}
	server.up()
	await(t, "the file to shrink", func() bool { return size(t, server.data) <= empty+3000*len(games) })
	if diff := cmp.Diff(before, answers(t, ada, games)); diff != "" {
		t.Errorf("-unpacked +packed\n%.2000s", diff)
	}

	if said := cheat(t, "unpack", "--data", server.data).run(1); !strings.Contains(said, "stop it") {
		t.Errorf("unpacking beside a server: %s", said)
	}
	server.terminate()
	cheat(t, "unpack", "--data", server.data).run(0)
	if diff := cmp.Diff(logs, readLogs(t, server)); diff != "" {
		t.Errorf("the view: -before +after\n%.2000s", diff)
	}
}

func TestADeletionOutlivesAKill(t *testing.T) {
	t.Parallel()
	server := allInOne(t, t.TempDir()).up()
	quillon, bo := player(t, server, "Quillon"), player(t, server, "Bo")
	game := playOut(t, quillon, newGame(t, "{}", quillon)).game
	must(t, quillon.Call(patient(t), http.MethodDelete, "/me", "", nil))
	server.kill()
	server.up()
	await(t, "the name to leave the folder", func() bool {
		files, _ := filepath.Glob(filepath.Join(server.data, "*"))
		for _, file := range files {
			if data, err := os.ReadFile(file); err != nil || bytes.Contains(data, []byte("Quillon")) {
				return false
			}
		}
		return len(files) > 0
	})
	export := awaitPath(t, bo, "/api/v1/games/"+game.String()+"/events?as=all").Body
	if said := cheat(t, "verify", write(t, t.TempDir(), "game.jsonl", string(export))).run(0); !bytes.Contains(export, []byte("Former player")) {
		t.Errorf("%s\n%.500s", said, export)
	}
}

func TestScheduledBackupsKeepTheLastFew(t *testing.T) {
	t.Parallel()
	server, dest := allInOne(t, t.TempDir()), t.TempDir()
	others := write(t, dest, "cheat-notes", "")
	server.args = append(server.args, "--backup-to", dest, "--backup-every", "1s", "--backup-keep", "2")
	ada := player(t, server.up(), "Ada")
	var made []string
	seen := map[string]bool{}
	await(t, "four backups", func() bool {
		made, _ = filepath.Glob(filepath.Join(dest, "cheat-2*"))
		for _, folder := range made {
			seen[folder] = true
		}
		return len(seen) >= 4
	})
	server.terminate()
	made, _ = filepath.Glob(filepath.Join(dest, "cheat-2*"))
	if _, err := os.Stat(others); err != nil || len(made) != 2 {
		t.Fatalf("the backups are %v, and another file: %v", made, err)
	}
	if said := cheat(t, "serve", "--data", made[1], "--backup-to", dest, "--listen", server.listen).run(1); !strings.Contains(said, "copy it elsewhere") {
		t.Errorf("serving a backup that would be removed: %s", said)
	}
	ada.URL = allInOne(t, made[1]).up().nobody().URL
	read[struct{}](t, ada, "/me")
}

func TestKeepingOrderOnARunningServer(t *testing.T) {
	t.Parallel()
	server := allInOne(t, t.TempDir())
	server.args = append(server.args, "--words", write(t, t.TempDir(), "words", "\ufeff# Ours\r\nswede, Turnip # Roots\r\n+Shithead Smith\r\n"))
	server.up()
	ada, troll := player(t, server, "Ada"), player(t, server, "Troll")
	host := func(words string, args ...string) {
		t.Helper()
		if said := cheat(t, append(args, "--data", server.data)...).run(0); !strings.Contains(said, words) {
			t.Fatalf("%v said %q, without %q", args, said, words)
		}
	}
	soon := func(by client.Caller, method, path, body, words string) {
		t.Helper()
		must(t, retry(t.Context(), func(ctx context.Context) error {
			got, err := by.Do(ctx, method, path, body)
			if text := fmt.Sprint(got.Status, " ", string(got.Body)); err == nil && !strings.Contains(text, words) {
				err = fmt.Errorf("%s %s gave %.300s, without %s", method, path, text, words)
			}
			return err
		}))
	}
	var daily struct{ ID events.GameID }
	date := "/daily/" + string(events.DateOf(time.Now()))
	must(t, troll.Call(patient(t), http.MethodPost, date, "", &daily))
	playOut(t, troll, daily.ID)
	played := "/games/" + playOut(t, troll, newGame(t, "{}", troll)).game.String() + "/events"

	must(t, ada.Call(patient(t), http.MethodPost, "/reports", fmt.Sprintf(`{"game":%q,"seat":0}`, daily.ID), nil))
	host("--player "+troll.ID.String(), "reports")
	host("waiting: 0", "reports", "--dismiss", "1")

	host("Renamed", "rename", "--player", troll.ID.String(), "Lamb")
	soon(ada, "GET", played, "", `"Lamb"`)
	host("cheat undo 2", "strike", daily.ID.String())
	soon(ada, "GET", date, "", `"entries":[]`)
	host("cheat undo 3", "ban", "--name", "Lamb", "--for", "1h")
	soon(troll, "POST", "/games", lobby, "banned you until")
	soon(troll, "GET", "/me/export", "", `"kind":"ban"`)
	soon(ada, "POST", "/games", lobby, "201 ")
	host("cheat undo 4", "ban", "--address", "127.0.0.0/8", "--for", "1h")
	soon(server.nobody(), "POST", "/players", "", "banned you until")

	host("undone: 4", "undo")
	for _, number := range []string{"4", "3", "2", "1"} {
		host("Undone", "undo", number)
	}
	soon(troll, "POST", "/games", lobby, "201 ")
	soon(ada, "GET", date, "", `"Troll"`)
	soon(ada, "GET", played, "", `"Troll"`)
	host("cheat undo", "ban", "--name", "Troll", "--for", "5s")
	for name, shown := range map[string]string{"Big TURNIP": "Hidden name", "Shithead Smith": "Shithead Smith"} {
		soon(troll, "PATCH", "/me", fmt.Sprintf(`{"name":%q}`, name), "200 ") // Once the ban has run out.
		soon(ada, "GET", date, "", shown)
	}
}

const lobby = `{"seats":["me","open"]}`
