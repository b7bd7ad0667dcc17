package engine

import (
	"slices"

	"example.com/cheat/events"
)

// rankRules gives, for each house rule, the ranks that the next lay may claim, in order.
var rankRules = map[events.RankRule]func(*Game) []events.Rank{
	events.Ascending:  func(g *Game) []events.Rank { return []events.Rank{events.Ace.Step(g.lays)} },
	events.Descending: func(g *Game) []events.Rank { return []events.Rank{events.Ace.Step(-g.lays)} },
	events.Adjacent:   func(g *Game) []events.Rank { return g.nearClaim(-1, 0, 1) },
	events.PileRank:   func(g *Game) []events.Rank { return g.nearClaim(0) },
}

var everyRank = []events.Rank{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}

// nearClaim returns the ranks at some steps from the latest claim's, or all on an empty pile.
func (g *Game) nearClaim(steps ...int) []events.Rank {
	if g.pile.Len() == 0 {
		return everyRank
	}
	ranks := make([]events.Rank, len(steps))
	for i, step := range steps {
		ranks[i] = g.claim.Rank.Step(step)
	}
	slices.Sort(ranks)
	return ranks
}

// RanksDue returns the ranks that a seat must claim on its next n turns, which anyone can work
// out. It is nil where the rules leave a choice.
func (g *Game) RanksDue(seat events.Seat, n int) []events.Rank {
	direction := map[events.RankRule]int{events.Ascending: 1, events.Descending: -1}[g.settings.Rules.Ranks]
	if direction == 0 || g.state != events.Playing {
		return nil
	}
	next := g.ask.Seats[0]
	if g.lays > 0 {
		next = g.leftOf(g.claim.Seat, 1)
	}
	wait := (int(seat-next) + g.size) % g.size
	ranks := make([]events.Rank, n)
	for i := range ranks {
		ranks[i] = events.Ace.Step(direction * (g.lays + wait + i*g.size))
	}
	return ranks
}
