package events_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
)

func TestEventsSurviveJSON(t *testing.T) {
	for number := range 30 {
		log := new(enginetest.Table).Play(number).Log
		text, err := json.Marshal(log)
		if err != nil {
			t.Fatal(err)
		}
		var back []events.Event
		if err := json.Unmarshal(text, &back); err != nil || !reflect.DeepEqual(back, log) {
			t.Fatalf("game %d came back changed: %v", number, err)
		}
	}
}

// Stored games and other people's programs depend on these names.
func TestEachEventKeepsItsForm(t *testing.T) {
	hex := strings.Repeat("0a", 32)
	for kind, fields := range map[string]string{
		"created": `,"format":1,"rules":{"family":"classic","ranks":"ascending","packs":1,"max_lay":0},"visibility":"public",` +
			`"clock_s":0,"pace_ms":0,"first":0,"daily":"2026-12-25","ranked":true,"seats":["human","open"],"host":0,` +
			`"strategy":1,"commitment":"` + hex + `","seed":"` + hex + `"`,
		"seated":       `,"seat":0,"name":"さくら","kind":"hard","version":1,"player":"` + hex[:32] + `"`,
		"left":         `,"seat":0`,
		"host_changed": `,"seat":0`,
		"renamed":      `,"seat":0,"name":"Zoë"`,
		"rearranged":   `,"order":[1,0]`,
		"first_named":  ``,
		"listed":       `,"visibility":"unlisted"`,
		"dealt":        `,"counts":[2,1],"first":0,"hands":[["AS","TH"],null]`,
		"asked":        `,"seats":[0],"do":["lay","call","pass"],"ranks":["A","K"],"max":2,"last":true,"deadline":"2026-12-25T12:00:20Z"`,
		"laid":         `,"seat":0,"count":1,"cards":["KC"],"by":"clock"`,
		"claimed":      `,"seat":0,"rank":"T","count":1`,
		"passed":       `,"seat":0,"by":"clock"`,
		"called":       `,"seat":1,"against":0`,
		"revealed":     `,"seat":0,"cards":["KC"],"truthful":false`,
		"picked_up":    `,"seat":0,"count":1,"cards":["KC"]`,
		"set_aside":    `,"count":1,"cards":["KC"]`,
		"ended":        `,"reason":"out","places":[1,2],"scores":[354,200],"bonus":54`,
		"rematched":    `,"game":"00030000-0000-8000-8000-000000000000"`,
	} {
		want := `{"seq":7,"type":"` + kind + `","at":"2026-12-25T12:00:00.25Z"` + fields + `}`
		var e events.Event
		if err := json.Unmarshal([]byte(want), &e); err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		if got, err := json.Marshal(e); err != nil || string(got) != want {
			t.Errorf("got  %s (%v)\nwant %s", got, err, want)
		}
	}
}

func TestAnEventThatCannotBeReadIsAnError(t *testing.T) {
	for text, cause := range map[string]string{
		`null`:                                  "unknown event type",
		`{"type":"peeked"}`:                     `"peeked"`,
		`{"type":"left","at":"noon"}`:           "noon",
		`{"type":"laid","cards":["1S"]}`:        `"1S" is not a card`,
		`{"type":"created","seed":"00"}`:        "64 hex digits",
		`{"type":"seated","player":"someone"}`:  "32 hex digits",
		`{"type":"rematched","game":"another"}`: "not a game's id",
	} {
		if err := json.Unmarshal([]byte(text), new(events.Event)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}
