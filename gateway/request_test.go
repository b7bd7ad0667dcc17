package gateway

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"example.com/cheat/engine"
	"example.com/cheat/events"
)

func checkBadRequest(t *testing.T, err error) {
	t.Helper()
	if refusal := events.RefusalOf(err); refusal.Code != events.BadRequest || refusal.Message == "" || len(refusal.Message) > 1000 {
		t.Errorf("refused with %s: %.200q", refusal.Code, refusal.Message)
	}
}

// Any body makes a table or gets a short bad_request.
func FuzzTableBody(f *testing.F) {
	for _, body := range []string{
		``, `{}`, "\uFEFF{}\r\n", `null`, `{}x`, `{"seats":[null]}`, `{"first":-1}`, `{"clock_s":1e9}`, `{"rules":{"packs":9223372036854775807}}`,
		`{"rules":{"family":"tricks","ranks":"pile","packs":2,"max_lay":3},"seats":["me","hard"],"first":1,"visibility":"public","clock_s":5,"pace_ms":9}`,
	} {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var body newTable
		if err := parseBody(data, &body); err != nil {
			checkBadRequest(t, err)
			return
		}
		if object := bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF"))); len(object) > 0 && (!json.Valid(object) || !utf8.Valid(object)) {
			t.Errorf("%q was taken for JSON", data)
		}
		create := events.Create{Settings: events.Settings{
			Rules: engine.FillRules(body.Rules), Visibility: events.Unlisted, ClockS: body.ClockS, PaceMS: body.PaceMS, First: body.First,
		}}
		for _, kind := range body.Seats {
			if kind == me {
				kind = events.Human
			}
			create.Seats = append(create.Seats, events.Occupant{Kind: kind, Person: events.Person{ID: events.PlayerID{1}}})
		}
		if _, _, err := new(engine.Game).Decide(create, time.Time{}); err != nil {
			checkBadRequest(t, err)
		}
	})
}

// Any message is a move that means the same when sent again, or gets a short bad_request.
func FuzzSocketMessage(f *testing.F) {
	for _, message := range []string{
		``, `[]`, `{"ask":57,"do":"lay","cards":["AS","7H"],"rank":"A"}`, `{"ask":61,"do":"call"}`, `{"ask":-1,"do":"pass","cards":[]}`,
		`{"react":"wow"}`, `{"react":7}`, `{"ask":1,"do":"lay","cards":[null]}`, `{"ask":1e99}`,
	} {
		f.Add([]byte(message))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		if reactionIn(message) != "" && !json.Valid(message) {
			t.Errorf("%q was taken for a reaction", message)
		}
		move, err := events.ParseMove(message)
		if err != nil {
			checkBadRequest(t, err)
			return
		}
		written, err := json.Marshal(move)
		if err != nil {
			t.Fatal(err)
		}
		again, err := events.ParseMove(written)
		if err != nil || again.Ask != move.Ask || again.Do != move.Do || again.Rank != move.Rank || !slices.Equal(again.Cards, move.Cards) {
			t.Errorf("%q was read as %s, and that as %+v (%v)", message, written, again, err)
		}
	})
}
