package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

const pageSize = 4096

// releasedData returns a copy of the released fixture, with what is known of it.
func releasedData(t *testing.T) (data string, want stored) {
	t.Helper()
	data = t.TempDir()
	must(t, os.CopyFS(data, os.DirFS(filepath.Join("testdata", "format1"))))
	must(t, json.Unmarshal(readFile(t, data, "facts.json"), &want))
	return data, want
}

func changeDatabase(t *testing.T, data string, change func([]byte)) {
	t.Helper()
	file := readFile(t, data, "cheat.db")
	change(file)
	must(t, os.WriteFile(filepath.Join(data, "cheat.db"), file, 0o600))
}

func TestOneDamagedByteCostsOneGame(t *testing.T) {
	t.Parallel()
	data, want := releasedData(t)
	lost, kept := want.Finished["classic.jsonl"], want.Finished["tricks.jsonl"]
	changeDatabase(t, data, func(file []byte) { file[bytes.Index(file, []byte(`{"seq":600,`))] ^= 1 })

	copied := t.TempDir()
	err := run(t.Context(), []string{"backup", "--data", data, copied}, io.Discard, t.Output())
	for _, words := range []string{filepath.Join(data, "cheat.db") + " is damaged", "game " + lost.String(), "copied to " + copied} {
		if err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("backup said %v, want %q", err, words)
		}
	}
	if err := run(t.Context(), []string{"check", "--data", data}, io.Discard, t.Output()); err == nil ||
		!strings.Contains(err.Error(), "game "+lost.String()) || strings.Contains(err.Error(), kept.String()) {
		t.Errorf("check said %v", err)
	}
	var said, logged strings.Builder
	must(t, run(t.Context(), []string{"rebuild", "--data", data}, &said, &logged))
	if !strings.Contains(logged.String(), lost.String()) || strings.Contains(logged.String(), kept.String()) {
		t.Errorf("rebuild logged: %s", &logged)
	}

	// One has been rebuilt, and the other is upgraded as it starts.
	for _, folder := range []string{data, copied} {
		player, stop := serveHere(t, "--data", folder)
		player.Token = want.Token
		for _, route := range []string{"", "/events?as=all", "/frames?as=all"} {
			err := player.Call(t.Context(), "GET", "/games/"+lost.String()+route, "", new(any))
			if r, ok := errors.AsType[*client.Refused](err); !ok || r.Code != events.Damaged || r.Status != http.StatusInternalServerError {
				t.Errorf("the damaged game%s gave %v", route, err)
			}
		}
		checkExport(t, player, kept, filepath.Join(data, "tricks.jsonl"))
		var history struct{ Games []json.RawMessage }
		must(t, player.Call(t.Context(), "GET", "/me/games", "", &history))
		if len(history.Games) != want.Games-1 {
			t.Errorf("the player has %d games, want %d", len(history.Games), want.Games-1)
		}
		stop()
	}
}

func TestRebuildMendsDamagedReadModels(t *testing.T) {
	t.Parallel()
	data, want := releasedData(t)
	db, err := sql.Open("sqlite", filepath.Join(data, "cheat.db"))
	must(t, err)
	var page int
	must(t, errors.Join(db.QueryRow("SELECT rootpage FROM sqlite_schema WHERE name = 'read_plays'").Scan(&page), db.Close()))
	changeDatabase(t, data, func(file []byte) { clear(file[(page-1)*pageSize:][:pageSize]) })

	backUp := func() error {
		return run(t.Context(), []string{"backup", "--data", data, t.TempDir()}, io.Discard, t.Output())
	}
	if err := backUp(); err == nil || events.RefusalOf(err).Code != events.Damaged {
		t.Errorf("backup said %v", err)
	}
	must(t, run(t.Context(), []string{"rebuild", "--data", data}, io.Discard, t.Output()))
	must(t, backUp())
	player, _ := serveHere(t, "--data", data)
	player.Token = want.Token
	checkPlayer(t, player, want)
}
