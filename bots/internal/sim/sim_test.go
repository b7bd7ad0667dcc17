package sim_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/cheat/bots/internal/sim"
	"example.com/cheat/bots/internal/strategy2/follow"
	"example.com/cheat/bots/internal/strategy2/table"
	"example.com/cheat/bots/internal/style"
	"example.com/cheat/engine"
	"example.com/cheat/engine/enginetest"
	"example.com/cheat/events"
	"example.com/cheat/projection"
)

// recorder records all that a seat is told and asked, and plays with a generator of its own.
type recorder struct {
	player table.Player
	rng    table.Rand
	told   []any
}

func (w *recorder) Dealt(rules table.Rules, seat, first int, hand table.Hand) {
	w.told = append(w.told, rules, seat, first, hand)
	w.player.Dealt(rules, seat, first, hand)
}

func (w *recorder) Laid(claim table.Claim, cards table.Hand) {
	w.told = append(w.told, claim, cards)
	w.player.Laid(claim, cards)
}

func (w *recorder) Passed(seat int) {
	w.told = append(w.told, seat)
	w.player.Passed(seat)
}

func (w *recorder) Called(caller int, shown, pile table.Hand) {
	w.told = append(w.told, caller, shown, pile)
	w.player.Called(caller, shown, pile)
}

func (w *recorder) SetAside() {
	w.told = append(w.told, "set aside")
	w.player.SetAside()
}

func (w *recorder) Discarded(seat, rank int) {
	w.told = append(w.told, "discarded", seat, rank)
	w.player.Discarded(seat, rank)
}

func (w *recorder) WentOut(seat int) {
	w.told = append(w.told, "went out", seat)
	w.player.WentOut(seat)
}

func (w *recorder) Choose(ask table.Ask, _ *table.Rand) table.Play {
	w.told = append(w.told, ask)
	return w.player.Choose(ask, &w.rng)
}

func recorders(names []string) []table.Player {
	players := make([]table.Player, len(names))
	for i, name := range names {
		players[i] = &recorder{player: style.Named(name), rng: table.Rand(i)}
	}
	return players
}

func TestTheSimulatorPlaysAsTheEngineDoes(t *testing.T) {
	mixed := []string{"random", "counter", "dumper", "honest", "sceptic", "flooder", "meek", "liar"}
	for _, ranks := range []events.RankRule{events.Ascending, events.Descending, events.Adjacent, events.PileRank, ""} {
		for seats := 2; seats <= events.MaxSeats; seats++ {
			rules := events.Rules{Family: events.Classic, Ranks: ranks, Packs: 1 + seats%2, MaxLay: seats % 5}
			if ranks == "" {
				rules.Family, rules.Ranks = events.Tricks, events.PileRank
			}
			compare(t, rules, mixed[:seats])
		}
	}
	for number := range 150 {
		rules, seats := enginetest.Rules(number)
		compare(t, rules, mixed[:seats])
		compare(t, rules, mixed[:seats], number%seats)
	}
	if lays := compare(t, engine.FillRules(events.RuleOptions{}), slices.Repeat([]string{"caller"}, 4)); lays != 1000 {
		t.Errorf("callers stopped after %d lays, so the limit was not compared", lays)
	}
}

func compare(t *testing.T, rules events.Rules, names []string, people ...int) (lays int) {
	t.Helper()
	byEngine := recorders(names)
	dealt, ended := playByEngine(t, rules, byEngine, people)
	g := sim.Game{Rules: follow.Rules(rules, len(names)), Players: recorders(names), Limit: 1000}
	for seat, cards := range dealt.Hands {
		g.Hands[seat] = follow.Hand(rules, cards)
	}
	for _, seat := range people {
		g.People[seat] = true
	}
	g.Play(int(dealt.First))
	for seat, p := range g.Players {
		if !slices.Equal(p.(*recorder).told, byEngine[seat].(*recorder).told) || g.Place(seat) != ended.Places[seat] {
			t.Errorf("%v, %d seats: seat %d saw another game", rules, len(names), seat)
		}
	}
	return g.Lays
}

func playByEngine(t *testing.T, rules events.Rules, players []table.Player, people []int) (dealt events.Dealt, ended events.Ended) {
	t.Helper()
	var seats []*follow.Seat
	for i, p := range players {
		seats = append(seats, follow.New(p, events.Seat(i), events.Seed{}))
	}
	occupants := slices.Repeat([]events.Occupant{{Kind: events.Easy}}, len(players))
	for _, seat := range people {
		occupants[seat].Kind = events.Human
	}
	var game engine.Game
	var command events.Command = events.Create{
		Settings: events.Settings{Rules: rules, Visibility: events.Unlisted},
		Seats:    occupants,
		Seed:     events.Seed{}.Derive(fmt.Sprint(rules, len(players))),
	}
	for {
		next, move, err := game.Decide(command, time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		game = next
		for _, e := range move {
			for i, seat := range seats {
				shown, err := projection.Redact(e, projection.Viewer(i))
				if err != nil {
					t.Fatal(err)
				}
				seat.See(shown)
			}
			switch b := e.Body.(type) {
			case events.Dealt:
				dealt = b
			case events.Ended:
				return dealt, b
			}
		}
		_, ask := game.Ask()
		command = events.Play{Seat: ask.Seats[0], Move: seats[ask.Seats[0]].Move()}
	}
}
