package projection_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/cheat/engine"
	"example.com/cheat/events"
)

// story returns the log of a game with a stacked deal and seat 0 first. Whatever the hands leave
// over goes to one more seat, which always passes. A move is "0 Q QS 4H" (seat 0 lays two cards
// as queens) or "1 calls"; everyone asked in between passes.
func story(t *testing.T, rules events.RuleOptions, hands []string, moves ...string) []events.Event {
	t.Helper()
	noon := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	create := events.Create{Settings: events.Settings{Rules: engine.FillRules(rules), Visibility: events.Unlisted, First: new(events.Seat(0))}}
	create.Seats = slices.Repeat([]events.Occupant{{Kind: events.Easy}}, len(hands)+1)
	var game engine.Game
	_, log, err := game.Decide(create, noon)
	check(t, err)

	dealt := log[len(log)-2].Body.(events.Dealt)
	var rest events.CardSet
	rest.Add(slices.Concat(dealt.Hands...)...)
	for seat, hand := range hands {
		if dealt.Hands[seat] = cards(t, strings.Fields(hand)); !rest.Remove(dealt.Hands[seat]...) {
			t.Fatalf("the pack does not hold %s", hand)
		}
		dealt.Counts[seat] = len(dealt.Hands[seat])
	}
	dealt.Hands[len(hands)], dealt.Counts[len(hands)] = rest.Cards(), rest.Len()
	for _, e := range log {
		check(t, game.Apply(e))
	}

	for len(moves) > 0 {
		words := strings.Fields(moves[0])
		c := events.Play{Seat: events.Seat(words[0][0] - '0'), Move: events.Move{Do: events.Call}}
		if words[1] != "calls" {
			c.Move = events.Move{Do: events.Lay, Rank: cards(t, []string{words[1] + "S"})[0].Rank(), Cards: cards(t, words[2:])}
		}
		id, ask := game.Ask()
		if ask.Seats[0] == c.Seat && slices.Contains(ask.Do, c.Move.Do) {
			moves = moves[1:]
		} else {
			c = events.Play{Seat: ask.Seats[0], Move: events.Move{Do: events.Pass}}
		}
		c.Move.Ask = id
		var move []events.Event
		game, move, err = game.Decide(c, noon)
		check(t, err)
		log = append(log, move...)
	}
	return log
}

func cards(t *testing.T, names []string) []events.Card {
	t.Helper()
	list := make([]events.Card, len(names))
	for i, name := range names {
		check(t, list[i].UnmarshalText([]byte(name)))
	}
	slices.Sort(list)
	return list
}

var (
	classic  = events.RuleOptions{}
	tricks   = events.RuleOptions{Family: new(events.Tricks)}
	twoPacks = events.RuleOptions{Family: new(events.Tricks), Packs: new(2)}
)
