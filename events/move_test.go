package events_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/cheat/events"
)

var soundMoves = map[string]string{
	`{"ask":57,"do":"lay","cards":["7H","AS"],"rank":"A"}`: "{57 lay [7H AS] A}",
	`{"ask":57,"do":"lay","cards":["AS"],"rank":null}`:     "{57 lay [AS] ?}",
	`{"ask":57,"do":"lay"}`:                                "{57 lay [] ?}",
	`{"do":"call", "ask":61, "note":"ignored"}`:            "{61 call [] ?}",
	`{"ask":0,"do":"pass"}`:                                "{0 pass [] ?}",
	`{"ask":-1,"do":"pass"}`:                               "{-1 pass [] ?}",
}

var badMoves = []struct {
	text  string
	ask   events.Seq
	cause string
}{
	{``, 0, "JSON object"},
	{`pass`, 0, "JSON object"},
	{`[57]`, 0, "JSON object"},
	{`{"ask":57,"do":"pass"}{}`, 0, "JSON object"},
	{`null`, 0, `needs "ask"`},
	{`{"do":"pass"}`, 0, `needs "ask"`},
	{`{"ask":null,"do":"pass"}`, 0, `needs "ask"`},
	{`{"ask":"57","do":"pass"}`, 0, `"ask" cannot hold`},
	{`{"ask":5.7,"do":"pass"}`, 0, `"ask" cannot hold`},
	{`{"ask":` + strings.Repeat("9", 400) + `,"do":"pass"}`, 0, `"ask" cannot hold`},
	{`{"ask":57}`, 57, `"do" must be`},
	{`{"ask":57,"do":"fold"}`, 57, `"do" must be`},
	{`{"cards":["1S"],"do":"lay","ask":57}`, 57, `"1S" is not a card`},
	{`{"ask":57,"do":"lay","cards":["as"]}`, 57, `"as" is not a card`},
	{`{"ask":57,"do":"lay","cards":[null]}`, 57, "null is not a card"},
	{`{"ask":57,"do":"lay","cards":[4]}`, 57, `"cards" cannot hold`},
	{`{"ask":57,"do":"lay","cards":"AS"}`, 57, `"cards" cannot hold`},
	{`{"ask":57,"do":"lay","cards":["AS"],"rank":"10"}`, 57, `"10" is not a rank`},
	{`{"ask":57,"do":"lay","cards":["AS"],"rank":1}`, 57, `"rank" cannot hold`},
}

func TestParseMove(t *testing.T) {
	for text, want := range soundMoves {
		if m, err := events.ParseMove([]byte(text)); err != nil || fmt.Sprint(m) != want {
			t.Errorf("%s: got %v (%v), want %s", text, m, err, want)
		}
	}
}

func TestABadMoveIsRefusedWithItsCauseAndItsAsk(t *testing.T) {
	for _, c := range badMoves {
		m, err := events.ParseMove([]byte(c.text))
		if r := events.RefusalOf(err); r.Code != events.BadRequest || !strings.Contains(r.Message, c.cause) || m.Ask != c.ask {
			t.Errorf("%s: got ask %d and %v, want ask %d and %q", c.text, m.Ask, err, c.ask, c.cause)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for text := range soundMoves {
		f.Add([]byte(text))
	}
	for _, c := range badMoves {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := events.ParseMove(data)
		if err != nil {
			if r := events.RefusalOf(err); r.Code != events.BadRequest || len(r.Message) > 300 {
				t.Fatalf("refused as %s: %s", r.Code, r.Message)
			}
			return
		}
		text, err := json.Marshal(m)
		if err != nil {
			t.Fatal(err)
		}
		back, err := events.ParseMove(text)
		if err != nil || back.Ask != m.Ask || back.Do != m.Do || back.Rank != m.Rank || !slices.Equal(back.Cards, m.Cards) {
			t.Fatalf("%v came back as %v: %v", m, back, err)
		}
	})
}
