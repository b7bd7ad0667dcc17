package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

func TestVerifyPrintsItsVerdict(t *testing.T) {
	log := (&enginetest.Table{Strategy: 999}).Play(1).Log
	shown, err := projection.RedactAll(log, projection.FaceUp)
	if err != nil {
		t.Fatal(err)
	}
	verify := func(export []events.Event) (string, error) {
		var text, out bytes.Buffer
		for _, e := range export {
			if err := json.NewEncoder(&text).Encode(e); err != nil {
				t.Fatal(err)
			}
		}
		path := filepath.Join(t.TempDir(), "game.jsonl")
		if err := os.WriteFile(path, text.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		err := run(t.Context(), []string{"verify", path}, &out, io.Discard)
		return out.String(), err
	}

	out, err := verify(shown)
	for _, want := range []string{"Sound and whole", "not re-derived", "version 999", log[0].Body.(events.Created).Commitment} {
		if err != nil || !strings.Contains(out, want) {
			t.Errorf("got %q and %v, want %q", out, err, want)
		}
	}
	if out, err := verify(shown[:9]); out != "" || err == nil || !strings.Contains(err.Error(), "game.jsonl: seq 10 (line 10)") {
		t.Errorf("for a file that is cut off, got %q and %v", out, err)
	}
}
