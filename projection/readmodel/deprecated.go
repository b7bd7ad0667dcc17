package readmodel

import "example.com/cheat/events"

// Tally sums the games that a player finished at one level.
//
// Deprecated: Use [Totals].
type Tally = Totals

// Streak counts the days in a row, ending today or yesterday, on which a player has an entry.
//
// Deprecated: Use [Reader.Streaks].
func (r Reader) Streak(player events.PlayerID, today events.Date) (int, error) {
	current, _, err := r.Streaks(player, today)
	return current, err
}
