package projection_test

import (
	"reflect"
	"testing"

	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

func remember(t *testing.T, log []events.Event, seat events.Seat) *projection.Memory {
	t.Helper()
	m, err := projection.NewMemory(redacted(t, log, projection.Viewer(seat)), seat)
	check(t, err)
	return m
}

func TestWhatASeatRemembers(t *testing.T) {
	hands := []string{"QS QH 2S 2H", "4S 4H 5S", "6S 6H 7S 7H"}
	taken := []string{"0 Q QS QH", "2 Q 6S", "3 Q QC", "1 calls"} // Seat 1 takes four cards, and seat 0 saw three.
	for name, c := range map[string]struct {
		rules events.RuleOptions
		then  []string
		want  string
	}{
		"its own cards and those turned over": {tricks, nil, `[{},{"cards":["QS","QH","QC"]},{},{}]`},
		"cards laid since":                    {tricks, []string{"3 K KS", "1 K 4S QS"}, `[{},{"cards":["QS","QH","QC"],"laid_since":2},{},{}]`},
		"a card seen to move on": {
			tricks, []string{"3 Q KS", "1 Q QS", "2 calls"}, `[{},{"cards":["QH","QC"],"laid_since":1},{"cards":["QS"]},{}]`,
		},
		"a card that it took back": {
			tricks, []string{"3 K KS", "1 K QS", "3 K KH", "0 calls"}, `[{},{"cards":["QH","QC"],"laid_since":1},{},{}]`,
		},
		"older cards stay in doubt after a new pick-up": {
			tricks, []string{"3 K KS", "1 K QS", "1 K 4S", "2 calls"}, `[{},{"cards":["4S","QS","QH","QC"],"laid_since":2},{},{}]`,
		},
		"a card's twin seen elsewhere": {
			twoPacks, []string{"3 Q QS", "2 calls"}, `[{},{"cards":["QS","QH","QC"]},{"cards":["QS"]},{}]`,
		},
	} {
		got := remember(t, story(t, c.rules, hands, append(taken[:4:4], c.then...)...), 0)
		if asJSON(t, got.Seats) != c.want {
			t.Errorf("%s: got %s, want %s", name, asJSON(t, got.Seats), c.want)
		}
	}
	log := story(t, classic, hands)
	checkJSON(t, remember(t, log[:1], 0), `{"seq":1,"seats":[{},{},{},{}]}`)
	if _, err := projection.NewMemory(log, -1); err == nil {
		t.Error("a spectator has a memory")
	}
}

func TestMemoryIsTrueAndTellsOnlyWhatTheSeatSaw(t *testing.T) {
	remembered := 0
	for number := range 500 {
		table := play(number)
		seat := events.Seat(number % table.Game.Size())
		moves := table.Moves()
		last := moves[number*7%len(moves)]
		log := table.Log[:last[len(last)-1].Seq]

		var truth enginetest.Cards
		var taken [events.MaxSeats]events.CardSet
		for _, e := range log {
			truth.Follow(e)
			if b, ok := e.Body.(events.PickedUp); ok && b.Seat != seat {
				taken[b.Seat].Add(b.Cards...)
			}
		}
		m := remember(t, log, seat)
		if faceUp, _ := projection.NewMemory(log, seat); !reflect.DeepEqual(m, faceUp) {
			t.Fatalf("game %d: memory depends on cards that the seat did not see", number)
		}
		for other, sighting := range m.Seats {
			gone := 0
			for _, card := range sighting.Cards {
				if !truth.Hands[other].Remove(card) {
					gone++
				}
			}
			if gone > sighting.LaidSince || !taken[other].Remove(sighting.Cards...) {
				t.Fatalf("game %d: seat %d is wrong about seat %d: %+v", number, seat, other, sighting)
			}
			remembered += len(sighting.Cards)
		}
	}
	if remembered < 500 {
		t.Errorf("only %d cards were remembered", remembered)
	}
}

// Seats 2 and 1 each take a queen of spades. Seat 2 then takes a card of seat 1's, so the queen
// that it is caught with may be either.
func TestACardThatMayBeEitherTwinIsRememberedOnce(t *testing.T) {
	log := story(t, twoPacks, []string{"QS QS 2S 2H", "4S 4H", "6S 6H"},
		"0 Q QS", "2 calls", "0 Q QS", "1 calls", "0 K 2S", "1 K 4S", "3 K KS", "2 calls", "3 A KH", "2 A QS", "3 calls")
	checkJSON(t, remember(t, log, 0).Seats, `[{},{},{"cards":["2S","QS","KS"],"laid_since":1},{}]`)
}
