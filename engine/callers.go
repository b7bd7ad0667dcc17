package engine

import (
	"slices"

	"example.com/cheat/events"
)

// callerRules ask whoever is next to answer the latest claim, and report false if nobody is left to.
var callerRules = map[events.Callers]func(*move) bool{
	events.AllCall:   func(m *move) bool { return m.askEveryone() || m.family().offerTurn(m, false) },
	events.TurnCalls: func(m *move) bool { return m.family().offerTurn(m, true) },
}

// afterCallRules say who lays after a call, given who was right.
var afterCallRules = map[events.AfterCall]func(g *Game, right events.Seat) events.Seat{
	events.NextLays:  func(g *Game, _ events.Seat) events.Seat { return g.leftOf(g.claim.Seat, 1) },
	events.RightLays: func(_ *Game, right events.Seat) events.Seat { return right },
}

// askEveryone asks the people all at once, and after them the computers one by one.
func (m *move) askEveryone() bool {
	undecided := m.othersBut(m.passed)
	var people []events.Seat
	for _, seat := range undecided {
		if m.isPerson(seat) || m.retracing() {
			people = append(people, seat)
		}
	}
	switch {
	case len(undecided) == 0:
		return false
	case people == nil:
		m.askToCall(undecided[:1])
	default:
		slices.Sort(people)
		m.askToCall(people)
	}
	return true
}

// othersBut returns those who are still in, from the claimant's left, without the claimant and some seats.
func (g *Game) othersBut(these seatSet) []events.Seat {
	seats := make([]events.Seat, 0, g.table.Size-1)
	for n := 1; n < g.table.Size; n++ {
		if seat := g.leftOf(g.claim.Seat, n); !these.has(seat) && !g.isOut(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}
