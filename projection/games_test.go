package projection_test

import (
	"encoding/json"
	"testing"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

func play(number int) *enginetest.Table { return new(enginetest.Table).Play(number) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func redacted(t *testing.T, log []events.Event, v projection.Viewer) []events.Event {
	t.Helper()
	seen, err := projection.RedactAll(log, v)
	check(t, err)
	return seen
}

func redactMoves(t *testing.T, moves [][]events.Event, v projection.Viewer) [][]events.Event {
	t.Helper()
	seen := make([][]events.Event, len(moves))
	for i, move := range moves {
		seen[i] = redacted(t, move, v)
	}
	return seen
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	check(t, err)
	return string(text)
}

func checkJSON(t *testing.T, value any, want string) {
	t.Helper()
	if got := asJSON(t, value); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
