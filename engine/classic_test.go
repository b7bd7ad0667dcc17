package engine_test

import (
	"fmt"
	"testing"

	"example.com/cheat/events"
)

var fourHands = []string{"AS AH 5S 9S KS", "2S 6S 6H", "3S 7S 7H", "4S 8S 8H"}

func TestTheFirstLayIsAces(t *testing.T) {
	givenHands(t, "Ada easy easy easy", "", fourHands...).
		then("asked [0] [lay] [A] max 4").
		plays("0 lays AH AS").
		then("laid 0 2 [AS AH]", "claimed 0 A 2", "asked [1] [call pass]")
}

func TestPeopleAreAskedTogetherAndThenComputersFromTheClaimantsLeft(t *testing.T) {
	givenHands(t, "Ada easy hard Bo medium", "", "AS KS", "2S KH", "3S KD", "4S KC", "5S QS").
		plays("0 lays AS", "3 passes", "1 passes", "2 passes", "4 passes", "1 lays 2S", "0 passes", "3 passes", "2 passes", "4 passes").
		plays("2 lays 3S").thenLast("asked [0 3] [call pass]").
		plays("3 passes").then("passed 3").
		plays("0 passes").then("passed 0", "asked [4] [call pass]").
		plays("4 passes").then("passed 4", "asked [1] [call pass]").
		plays("1 passes").then("passed 1", "asked [3] [lay] [4] max 2")
}

func TestACallerWhoIsWrongTakesThePile(t *testing.T) {
	givenHands(t, "Ada Bo Cy Di", "", fourHands...).
		plays("0 lays 5S", "1 passes", "2 passes", "3 passes", "1 lays 2S", "3 calls").
		then("called 3 1", "revealed 1 [2S] true", "picked_up 3 2 [2S 5S]", "asked [2] [lay] [3] max 3")
}

func TestOneWrongCardMakesALie(t *testing.T) {
	givenHands(t, "Ada Bo Cy Di", "", fourHands...).
		plays("0 lays AS AH KS", "2 calls").
		then("called 2 0", "revealed 0 [AS AH KS] false", "picked_up 0 3 [AS AH KS]", "asked [1] [lay] [2] max 3")
}

func TestASeatWithNoneOfTheRankMustLie(t *testing.T) {
	givenHands(t, "Ada Bo", "", "5S 6S", "7S").
		plays("0 passes").thenRefused(events.IllegalMove, "you may lay").
		plays("0 lays 5S as 5").thenRefused(events.IllegalMove, "must be A").
		plays("0 lays 5S").then("laid 0 1 [5S]", "claimed 0 A 1", "asked [1] [call pass]")
}

func TestTheOthersCanStillCallAfterTheNextPlayerPasses(t *testing.T) {
	givenHands(t, "Ada Bo Cy Di", "", fourHands...).
		plays("0 lays KS", "1 passes").then("passed 1").
		plays("1 lays 2S").thenRefused(events.StaleAsk, "already answered").
		plays("3 calls").thenLast("picked_up 0 1 [KS]", "asked [1] [lay] [2] max 3")
}

func TestOnlyTheFirstCallCounts(t *testing.T) {
	s := givenHands(t, "Ada Bo Cy Di Eve", "", "AS KS", "2S KH", "3S", "4S", "5S").plays("0 lays KS")
	first, second, third, late := s.play("2 calls"), s.play("1 calls"), s.play("3 calls"), s.play("4 calls")
	s.when(first).then("called 2 0", "revealed 0 [KS] false", "picked_up 0 1 [KS]", "asked [1] [lay] [2] max 2").
		when(second).thenRefused(events.StaleAsk, "no longer open").
		when(third).thenRefused(events.StaleAsk, "no longer open").
		plays("1 lays KH").
		when(late).thenRefused(events.StaleAsk, "no longer open")
}

func TestRanksRunOnWhateverBecomesOfAClaim(t *testing.T) {
	for rule, order := range map[string]string{"ascending": "A23456789TJQKA2", "descending": "AKQJT98765432AK"} {
		s := givenHands(t, "Ada Bo", `"rules":{"ranks":"`+rule+`"}`, "5S 6S", "7S 8S")
		for turn, rank := range order {
			seat, card := turn%2, []string{"5S", "7S"}[turn%2]
			if string(rank) == card[:1] {
				card = []string{"6S", "8S"}[seat]
			}
			s.thenLast(fmt.Sprintf("asked [%d] [lay] [%c] max 2", seat, rank)).
				plays(fmt.Sprint(seat, " lays ", card), fmt.Sprint(1-seat, " calls"))
		}
	}
}

func TestAdjacentRanks(t *testing.T) {
	givenHands(t, "Ada Bo", `"rules":{"ranks":"adjacent"}`, "AS 5S 6S", "7S 8S 9S").
		then("asked [0] [lay] "+anyRank+" max 3").
		plays("0 lays AS").thenRefused(events.IllegalMove, "Q or K").
		plays("0 lays AS as A", "1 passes").thenLast("asked [1] [lay] [A 2 K] max 3").
		plays("1 lays 7S as 3").thenRefused(events.IllegalMove, "A, 2 or K").
		plays("1 lays 7S as K", "0 passes").thenLast("asked [0] [lay] [A Q K] max 2").
		plays("0 lays 5S as Q", "1 calls").thenLast("asked [1] [lay] " + anyRank + " max 2")
}

func TestThePileKeepsItsRankUntilItIsTaken(t *testing.T) {
	givenHands(t, "Ada Bo", `"rules":{"ranks":"pile"}`, "AS 5S 6S", "7S 8S 9S").
		plays("0 lays 5S as 5", "1 passes").thenLast("asked [1] [lay] [5] max 3").
		plays("1 lays 7S", "0 passes").thenLast("asked [0] [lay] [5] max 2").
		plays("0 lays 6S", "1 calls").thenLast("picked_up 0 3 [5S 6S 7S]", "asked [1] [lay] "+anyRank+" max 2")
}

func TestMaxLay(t *testing.T) {
	for rules, want := range map[string]int{
		``: 4, `"packs":2`: 8, `"max_lay":1`: 1, `"max_lay":0`: 10, `"max_lay":12`: 10,
		`"family":"tricks"`: 10, `"family":"tricks","max_lay":3`: 3,
	} {
		s := givenHands(t, "Ada Bo", `"rules":{`+rules+`}`, "AS 2S 3S 4S 5S 6S 7S 8S 9S TS", "KS")
		if _, ask := s.game.Ask(); ask.Max != want {
			t.Errorf("with {%s} the most is %d, want %d", rules, ask.Max, want)
		}
	}
}

func TestTwoPacksHoldACardTwice(t *testing.T) {
	givenHands(t, "Ada Bo", `"rules":{"packs":2}`, "AS AS AH 2S", "KS").
		plays("0 lays AH AH").thenRefused(events.IllegalMove, "do not hold").
		plays("0 lays AS AS", "1 calls").thenLast("revealed 0 [AS AS] true", "picked_up 1 2 [AS AS]", "asked [1] [lay] [2] max 3")
}

func TestRanksDue(t *testing.T) {
	due := func(s *scene, seat events.Seat, want string) {
		t.Helper()
		if got := fmt.Sprint(s.accepted().game.RanksDue(seat, 3)); got != want {
			t.Errorf("seat %d is due %s, want %s", seat, got, want)
		}
	}
	s := givenHands(t, "Ada Bo Cy Di", "", fourHands...)
	due(s, 0, "[A 5 9]")
	due(s, 3, "[4 8 Q]")
	due(s.plays("0 lays AS"), 0, "[5 9 K]")
	due(s.plays("2 calls"), 1, "[2 6 T]")
	due(givenHands(t, "Ada Bo Cy Di", `"rules":{"ranks":"descending"}`, fourHands...), 1, "[K 9 5]")
	due(givenHands(t, "Ada Bo Cy Di", `"rules":{"ranks":"adjacent"}`, fourHands...), 1, "[]")
	due(givenTable(t, "Ada open", ""), 0, "[]")
}
