package engine_test

import (
	"testing"
	"time"

	"example.com/cheat/events"
)

func TestAMoveGetsTheFirstRefusalThatFits(t *testing.T) {
	s := givenHands(t, "Ada Bo Cy easy", "", fourHands...)
	wrongInEveryWay := s.play("1 lays QS as 5")
	for _, wrongInEveryWay.Move.Ask = range []events.Seq{-1, 0, s.ask() - 1, s.ask() + 1} {
		s.when(wrongInEveryWay).thenRefused(events.StaleAsk, "no longer open")
	}
	s.plays("1 lays QS as 5").thenRefused(events.NotYourTurn, "It is Ada's turn.").
		plays("9 passes").thenRefused(events.NotYourTurn, "It is Ada's turn.").
		plays("0 calls").thenRefused(events.IllegalMove, "You cannot call now: you may lay.").
		plays("0 lays").thenRefused(events.IllegalMove, "at least one").
		plays("0 lays AS AH 5S 9S KS").thenRefused(events.IllegalMove, "4 at most").
		plays("0 lays AS 2S").thenRefused(events.IllegalMove, "do not hold 2S.").
		plays("0 lays AS AS").thenRefused(events.IllegalMove, "do not hold another AS.").
		plays("0 lays AS as 2").thenRefused(events.IllegalMove, "must be A")

	lay := s.play("0 lays AS")
	s.when(lay).when(lay).thenRefused(events.StaleAsk, "no longer open").
		plays("0 calls").thenRefused(events.NotYourTurn, "It is Bo and Cy's turn.").
		plays("1 passes", "3 calls").thenRefused(events.NotYourTurn, "It is Cy's turn.").
		plays("1 lays QS").thenRefused(events.StaleAsk, "already answered").
		plays("2 lays 3S").thenRefused(events.IllegalMove, "you may call or pass")
}

func TestNoMoveIsOpenBeforeTheDeal(t *testing.T) {
	givenTable(t, "Ada open", "").plays("0 passes").thenRefused(events.StaleAsk, "no longer open")
}

const clocked = `"clock_s":20`

func TestEachAskOfPeopleHasItsFullTime(t *testing.T) {
	givenHands(t, "Ada Bo easy", clocked, fourHands[:3]...).
		then("asked [0] [lay] [A] max 4 in 20s").
		after(19999*time.Millisecond).plays("0 lays AS").thenLast("asked [1] [call pass] in 20s").
		plays("1 passes").then("passed 1", "asked [2] [call pass]")
}

func TestTheClockPassesWhereItCanAndOtherwiseLays(t *testing.T) {
	givenHands(t, "Ada Bo easy", clocked+","+tricks, fourHands[:3]...).
		after(19999*time.Millisecond).timesOut("0 lays KS as A").thenRefused(events.IllegalMove, "time is up").
		after(time.Millisecond).timesOut("0 lays KS as A").
		then("laid 0 1 [KS] clock", "claimed 0 A 1", "asked [1] [lay call pass] [A] max 3 in 20s").
		after(20*time.Second).timesOut("1 calls").thenRefused(events.IllegalMove, "passes where it can").
		timesOut("1 lays 2S").thenRefused(events.IllegalMove, "passes where it can").
		timesOut("1 passes").then("passed 1 clock", "asked [2] [lay call pass] [A] max 3").
		after(time.Hour).timesOut("2 passes").thenRefused(events.IllegalMove, "time is up")
}

func TestARestartGivesThoseYetToAnswerTheirFullTimeAgain(t *testing.T) {
	s := givenHands(t, "Ada Bo Cy", clocked, fourHands[:3]...).plays("0 lays AS", "1 passes")
	old := s.play("2 calls")
	s.after(time.Hour).when(events.Reask{}).then("asked [2] [call pass] in 20s").
		when(old).thenRefused(events.StaleAsk, "no longer open")
	givenTable(t, "Ada open", clocked).when(events.Reask{}).then()
}
