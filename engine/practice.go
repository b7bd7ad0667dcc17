package engine

import (
	"slices"

	"example.com/cheat/events"
)

// RetryOf returns the finished game that a practice game tries again. That game's replay shows this one's cards.
func (g *Game) RetryOf() events.GameID { return g.retryOf }

// retracing reports whether a practice game is still copying moves. Everyone who may call is then asked
// at once, so that the answers can come in their old order, whichever seats had people in them.
func (g *Game) retracing() bool { return g.moves < g.table.Settings.Retraced }

func checkPractice(c events.Create) error {
	s := c.Settings
	open := slices.ContainsFunc(c.Seats, func(o events.Occupant) bool { return o.Kind == events.Open })
	if s.Retraced < 0 || s.Retraced > 0 && !s.Practice || s.Practice && (open || s.Daily != "" || s.Ranked || s.Quick) {
		return events.BadRequest.Refuse("bad_practice", "Only a practice game copies moves, and it has no open seat and is no daily deal.")
	}
	return nil
}
