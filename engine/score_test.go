package engine_test

import (
	"fmt"
	"testing"

	"example.com/cheat/events"
)

func TestALastLayThatStandsWinsAndEqualCountsShareAPlace(t *testing.T) {
	givenHands(t, "Ada easy easy easy", "", "KS", "2S 3S", "4S 5S 6S", "7S 8S").
		plays("0 lays KS").thenLast("asked [1] [call pass] last").
		plays("1 passes", "2 passes", "3 passes").
		then("passed 3", "ended out [1 2 4 2] [387 200 0 200] 87").
		plays("1 calls").thenRefused(events.StaleAsk, "no longer open")
}

func TestALiarCaughtOnTheirLastCardPlaysOn(t *testing.T) {
	givenHands(t, "Ada Bo", "", "KS", "2S 3S").
		plays("0 lays KS", "1 calls").
		then("called 1 0", "revealed 0 [KS] false", "picked_up 0 1 [KS]", "asked [1] [lay] [2] max 2")
}

func TestAWrongCallerTakesThePileBeforePlacesAreCounted(t *testing.T) {
	givenHands(t, "Ada Bo Cy", "", "AS AH", "2S", "3S 4S").
		plays("0 lays AS AH", "1 calls").
		thenLast("picked_up 1 2 [AS AH]", "ended out [1 3 2] [387 100 200] 87")
}

// caught has seats 0 and 1 lie and be caught in turn, and leaves seat 0 to lay.
func caught(s *scene, rounds int) *scene {
	s.t.Helper()
	for range rounds {
		s.plays("0 lays AS KS", "1 calls", "1 lays 2S 3S", "0 calls")
	}
	return s
}

func TestTheBonusCountsTheWinnersOwnLays(t *testing.T) {
	for lays, score := range map[int]int{1: 387, 12: 354, 29: 303, 30: 300, 45: 300} {
		caught(givenHands(t, "Ada Bo", "", "AS KS", "2S 3S 4S"), lays-1).
			plays("0 lays AS KS", "1 passes").
			thenLast(fmt.Sprintf("ended out [1 2] [%d 200] %d", score, score-300))
	}
}

func TestTheThousandthLayEndsTheGame(t *testing.T) {
	before := caught(givenHands(t, "Ada Bo", "", "AS QS KS", "2S 3S 4S"), 499).
		plays("0 lays AS KS").thenLast("asked [1] [call pass]").plays("1 calls")
	stands, called, out := *before, *before, *before
	stands.plays("1 lays 2S").thenLast("asked [0] [call pass] last").
		plays("0 passes").then("passed 0", "ended limit [2 1] [200 300] 0")
	called.plays("1 lays 2S 3S 4S", "0 calls").thenLast("ended limit [1 1] [300 300] 0")
	out.plays("1 lays 2S 3S 4S", "0 passes").thenLast("ended out [2 1] [200 300] 0")
}

func TestTheThousandthLayOfTricksCannotBeLaidOn(t *testing.T) {
	s := givenHands(t, "Ada Bo", tricks, "AS QS KS", "2S 3S 4S")
	for range 499 {
		s.plays("0 lays AS as 9", "1 calls", "1 lays 2S as 9", "0 calls")
	}
	s.plays("0 lays AS QS as 9", "1 lays 2S").thenLast("asked [0] [call pass] last").
		plays("0 passes").then("passed 0", "set_aside 3 [AS 2S QS]", "ended limit [1 2] [300 200] 0")
}
