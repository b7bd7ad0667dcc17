package engine_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/cheat/events"
)

func deal(t *testing.T, c events.Create) events.Dealt {
	t.Helper()
	move := (&scene{t: t, now: noon}).when(c).accepted().move
	return move[len(move)-2].Body.(events.Dealt)
}

// These deals come from a separate program that follows docs/rules.md. They must never change.
func TestTheShuffleIsFixedForGood(t *testing.T) {
	for _, want := range []struct {
		seed  string
		packs int
		first events.Seat
		hands []string
	}{
		{"0000000000000000000000000000000000000000000000000000000000000000", 1, 2, []string{
			"AD AC 2S 2H 2C 4D 6H 6C 7D 8C JD JC QD",
			"3D 5S 5C 6S 6D 7C 8D 9S 9D 9C TH TC QH",
			"AH 3H 3C 4S 4C 5H 8S 9H TS TD JS JH QS",
			"AS 2D 3S 4H 5D 7S 7H 8H QC KS KH KD KC",
		}},
		{"000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f", 1, 0, []string{
			"AD AC 2D 3H 4C 5C 6S 6C 7H 8H 9S JS JH JC QD QC KH KD",
			"AH 2C 4H 4D 5S 5H 6H 7D 7C 9C TS TH TC JD QH KS KC",
			"AS 2S 2H 3S 3D 3C 4S 5D 6D 7S 8S 8D 8C 9H 9D TD QS",
		}},
		{"ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", 2, 2, []string{
			"AS AC 2S 2H 3D 5D 6H 8D 9H JS QS QC KD",
			"AC 2D 3D 3C 4D 5H 7S 7C 8D 8C 8C TD JC",
			"2C 5S 6D 6C 6C 7H 7C 8H 9C TS JH QD KC",
			"2S 2D 3S 4H 4C 5H 7D 8S 9H 9C TS TD KH",
			"2H 2C 3H 6S 6S 6H 7S 8S 9S TH JD JD KS",
			"AH AD 3H 4H 4D 5S TH TC JS JC QH KD KC",
			"AS AH AD 3S 5D 5C 6D 7D 8H 9D JH QD KS",
			"3C 4S 4S 4C 5C 7H 9S 9D TC QS QH QC KH",
		}},
	} {
		c := table(t, strings.Repeat("easy ", len(want.hands)), fmt.Sprintf(`"rules":{"packs":%d}`, want.packs))
		if err := c.Seed.UnmarshalText([]byte(want.seed)); err != nil {
			t.Fatal(err)
		}
		got := deal(t, c)
		if got.First != want.first {
			t.Errorf("seed %s: seat %d is first, want %d", want.seed, got.First, want.first)
		}
		for seat, hand := range want.hands {
			if !slices.Equal(got.Hands[seat], cards(t, hand)) {
				t.Errorf("seed %s: seat %d has %v, want %s", want.seed, seat, got.Hands[seat], hand)
			}
		}
	}
}

func TestANamedFirstPlayerIsDealtTheFirstCard(t *testing.T) {
	first0, first1 := deal(t, table(t, "easy easy easy", `"first":0`)), deal(t, table(t, "easy easy easy", `"first":1`))
	if !reflect.DeepEqual(first1.Hands, slices.Concat(first0.Hands[2:], first0.Hands[:2])) {
		t.Errorf("%v is not %v moved one seat to the left", first1.Hands, first0.Hands)
	}
}

// Hands are counted from the first player, since drawing that seat would hide a bad shuffle.
func TestTheShuffleAndTheFirstPlayerAreUniform(t *testing.T) {
	const deals, seats = 4000, 4
	c := table(t, "easy easy easy easy", "")
	firsts, holders := make([]float64, seats), make([]float64, 52*seats)
	for range deals {
		c.Seed = c.Seed.Derive("next")
		dealt := deal(t, c)
		firsts[dealt.First]++
		for seat, hand := range dealt.Hands {
			for _, card := range hand {
				holders[int(card-events.CardOf(events.Ace, 0))*seats+(seat+seats-int(dealt.First))%seats]++
			}
		}
	}
	checkUniform(t, "first players", firsts, deals/seats, seats-1)
	checkUniform(t, "holders of each card", holders, deals/seats, 52*(seats-1))
}

func checkUniform(t *testing.T, what string, counts []float64, mean, freedom float64) {
	t.Helper()
	var chiSquared float64
	for _, n := range counts {
		chiSquared += (n - mean) * (n - mean) / mean
	}
	if limit := freedom + 4*math.Sqrt(2*freedom); chiSquared > limit {
		t.Errorf("%s: chi-squared is %.1f, over %.1f", what, chiSquared, limit)
	}
}
