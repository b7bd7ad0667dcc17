package projection_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"strings"
	"testing"

	"example.com/cheat/events"
	"example.com/cheat/projection"
)

// The types are read from the vocabulary's source, so a new one cannot be forgotten.
func TestEveryEventTypeIsRedactedAndFolded(t *testing.T) {
	met := map[string]bool{}
	for number := range 60 {
		table := play(number)
		check(t, projection.NewAudience(table.Game.Size()).Show(table.Log))
		for _, e := range table.Log {
			met[reflect.TypeOf(e.Body).Name()] = true
		}
	}
	source, err := parser.ParseFile(token.NewFileSet(), "../events/event.go", nil, 0)
	check(t, err)
	types := 0
	for _, decl := range source.Decls {
		if method, ok := decl.(*ast.FuncDecl); ok && method.Name.Name == "Type" {
			types++
			if name := method.Recv.List[0].Type.(*ast.Ident).Name; !met[name] {
				t.Errorf("no random game had a %s event", name)
			}
		}
	}
	if types != len(met) {
		t.Errorf("the source has %d types, and the games had %d", types, len(met))
	}
}

type peeked struct{ Cards []events.Card }

func (peeked) Type() string { return "peeked" }

func TestAnUnknownEventTypeIsAnError(t *testing.T) {
	e := events.Event{Seq: 1, Body: peeked{}}
	for _, v := range []projection.Viewer{projection.FaceUp, projection.Spectator, 0} {
		if shown, err := projection.RedactAll([]events.Event{e}, v); err == nil || shown != nil {
			t.Errorf("viewer %d was shown %v", v, shown)
		}
	}
	if projection.NewAudience(2).Show([]events.Event{e}) == nil || projection.NewFold(0).Apply(e) == nil {
		t.Error("it was folded")
	}
}

func TestFaceUpWithholdsOnlyWhoThePlayersAre(t *testing.T) {
	for number := range 60 {
		log := play(number).Log
		for i, shown := range redacted(t, log, projection.FaceUp) {
			want := log[i]
			if seated, ok := want.Body.(events.Seated); ok {
				seated.Player = events.PlayerID{}
				want.Body = seated
			}
			if !reflect.DeepEqual(shown, want) {
				t.Fatalf("game %d: got %+v, want %+v", number, shown, want)
			}
		}
	}
}

func TestEachViewerGetsTheFieldsOfTheProtocol(t *testing.T) {
	log := story(t, tricks, []string{"AS 4H 5H", "2S 3S"}, "0 A 4H", "1 calls", "1 2 2S", "1 3 3S")
	seated := log[1].Body.(events.Seated)
	seated.Player = events.PlayerID{1}
	log[1].Body = seated

	for field, want := range map[string][3]bool{ // For seat 0, seat 1 and the spectators.
		`"seed"`:                                                    {},
		`"player"`:                                                  {},
		`"commitment":"66687aad`:                                    {true, true, true},
		`"hands":[["AS","4H","5H"],null,null]`:                      {true, false, false},
		`"hands":[null,["2S","3S"],null]`:                           {false, true, false},
		`"hands":[null,null,null]`:                                  {false, false, true},
		`"seat":0,"count":1,"cards":["4H"]}`:                        {true, false, false},
		`"seat":0,"count":1}`:                                       {false, true, true},
		`"seat":0,"cards":["4H"],"truthful":false}`:                 {true, true, true},
		`"seat":1,"count":1,"cards":["2S"]}`:                        {false, true, false},
		`"type":"set_aside","at":"2026-12-25T12:00:00Z","count":1}`: {true, true, true},
	} {
		for i, v := range []projection.Viewer{0, 1, projection.Spectator} {
			if got := strings.Contains(asJSON(t, redacted(t, log, v)), field); got != want[i] {
				t.Errorf("viewer %d gets %s: %v", v, field, got)
			}
		}
	}
}
