package events_test

import (
	"fmt"
	"testing"

	"example.com/cheat/events"
)

func TestCardsOrderByRankAndThenSuit(t *testing.T) {
	var previous events.Card
	for _, rank := range "A23456789TJQK" {
		for _, suit := range "SHDC" {
			name := string(rank) + string(suit)
			var c events.Card
			if err := c.UnmarshalText([]byte(name)); err != nil || c <= previous || c.String() != name || c.Rank().String() != name[:1] {
				t.Fatalf("%s is read as %v, after %v: %v", name, c, previous, err)
			}
			previous = c
		}
	}
}

func TestAcesLieBetweenKingsAndTwos(t *testing.T) {
	got := fmt.Sprint(events.King.Step(1), events.Ace.Step(-1), events.Ace.Step(1), events.Ace.Step(1000), events.Ace.Step(-1000))
	if want := "A K 2 K 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestACardSetRemovesAllOrNothing(t *testing.T) {
	ace, king := events.CardOf(events.Ace, 0), events.CardOf(events.King, 3)
	var set events.CardSet
	set.Add(king, ace, king)
	for _, missing := range [][]events.Card{{king, ace, ace}, {ace, 0}, {king, -1}, {127}} {
		if set.Remove(missing...) || fmt.Sprint(set.Cards(), set.Len(), set.Count(events.King)) != "[AS KC KC] 3 2" {
			t.Fatalf("removing %d left %v", missing, set.Cards())
		}
	}
	if !set.Remove(king, king, ace) || set != (events.CardSet{}) || set.Cards() != nil {
		t.Errorf("removing all left %v", set.Cards())
	}
}
