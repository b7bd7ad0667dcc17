package readmodel

import (
	"database/sql"

	"example.com/cheat/events"
)

// Streaks counts the days in a row on which a player has an entry: those that end today or yesterday,
// and the most that there have been.
func (r Reader) Streaks(player events.PlayerID, today events.Date) (current, best int, err error) {
	dates, err := collect(r.db, func(rows *sql.Rows) (d events.Date, err error) {
		err = rows.Scan(&d)
		return d, err
	}, "SELECT date FROM read_entries WHERE player = ? AND date <= ? ORDER BY date", player[:], today)
	var latest events.Date
	for _, date := range dates {
		if date.Add(-1) != latest {
			current = 0
		}
		current++
		latest, best = date, max(best, current)
	}
	if latest < today.Add(-1) {
		current = 0
	}
	return current, best, err
}
