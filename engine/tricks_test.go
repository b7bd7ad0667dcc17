package engine_test

import (
	"testing"

	"example.com/cheat/events"
)

const tricks = `"rules":{"family":"tricks"}`

func TestTheLeaderNamesAnyRankAndMustLay(t *testing.T) {
	givenHands(t, "Ada Bo Cy Di", tricks, fourHands...).
		then("asked [0] [lay] "+anyRank+" max 5").
		plays("0 passes").thenRefused(events.IllegalMove, "cannot pass").
		plays("0 lays 9S as 9").then("laid 0 1 [9S]", "claimed 0 9 1", "asked [1] [lay call pass] [9] max 3").
		plays("1 lays 6S as 6").thenRefused(events.IllegalMove, "must be 9")
}

func TestInTricksASeatActsOnlyInTurn(t *testing.T) {
	givenHands(t, "Ada easy Cy Di", tricks, fourHands...).
		plays("0 lays 9S as 9").thenLast("asked [1] [lay call pass] [9] max 3").
		plays("2 calls").thenRefused(events.NotYourTurn, "It is Fox's turn.")
}

func TestASeatThatPassedMayComeBackIn(t *testing.T) {
	givenHands(t, "Ada Bo Cy Di", tricks, fourHands...).
		plays("0 lays 5S as 6", "1 passes", "2 lays 7S", "3 passes", "0 passes").
		then("passed 0", "asked [1] [lay call pass] [6] max 3").
		plays("1 lays 6S 6H").then("laid 1 2 [6S 6H]", "claimed 1 6 2", "asked [2] [lay call pass] [6] max 2")
}

func TestWhoeverWasRightLeads(t *testing.T) {
	givenHands(t, "Ada Bo Cy Di", tricks, fourHands...).
		plays("0 lays 5S as 6", "1 lays 6S", "2 passes", "3 passes", "0 calls").
		then("called 0 1", "revealed 1 [6S] true", "picked_up 0 2 [5S 6S]", "asked [1] [lay] "+anyRank+" max 2").
		plays("1 lays 2S as K", "2 passes", "3 calls").
		then("called 3 1", "revealed 1 [2S] false", "picked_up 1 1 [2S]", "asked [3] [lay] "+anyRank+" max 3")
}

func TestATrickThatEveryonePassesIsSetAside(t *testing.T) {
	givenHands(t, "Ada Bo Cy Di", tricks, fourHands...).
		plays("0 lays 5S as 6", "1 lays 6S", "2 passes", "3 passes", "0 passes").
		then("passed 0", "set_aside 2 [5S 6S]", "asked [1] [lay] "+anyRank+" max 2").
		plays("1 lays 2S as 2", "2 calls").thenLast("picked_up 2 1 [2S]", "asked [1] [lay] "+anyRank+" max 1")
}

func TestAfterALastLayTheOthersMayOnlyCallOrPass(t *testing.T) {
	givenHands(t, "Ada Bo Cy", tricks, "AS KS", "2S", "3S 4S").
		plays("0 lays AS KS as A").thenLast("asked [1] [call pass] last").
		plays("1 lays 2S").thenRefused(events.IllegalMove, "you may call or pass").
		plays("1 passes").then("passed 1", "asked [2] [call pass] last").
		plays("2 passes").then("passed 2", "set_aside 2 [AS KS]", "ended out [1 2 3] [387 200 100] 87")
}

func TestALastLayOfATrickCanBeCalled(t *testing.T) {
	givenHands(t, "Ada Bo Cy", tricks, "AS KS", "2S", "3S 4S").
		plays("0 lays AS KS as A", "1 passes", "2 calls").
		thenLast("picked_up 0 2 [AS KS]", "asked [2] [lay] "+anyRank+" max 2").
		plays("2 lays 3S as 2", "0 passes", "1 lays 2S", "2 calls").
		thenLast("picked_up 2 2 [2S 3S]", "ended out [2 1 3] [200 387 100] 87")
}
