package engine

import "example.com/cheat/events"

// Rematch returns the latest game that has been made to follow this one, if any.
func (g *Game) Rematch() (events.GameID, bool) {
	return g.table.Rematch, g.table.Rematch != events.GameID{}
}

// Again returns the command that makes a table with the same seats and settings,
// all but its Seed and Strategy.
func (g *Game) Again() events.Create {
	again := events.Create{Settings: g.table.Settings}
	again.Settings.Practice, again.Settings.Retraced = false, 0
	for seat := range events.Seat(g.table.Size) {
		again.Seats = append(again.Seats, g.Occupant(seat))
	}
	return again
}

func (m *move) rematched(c events.Rematch) error {
	_, seated := m.SeatOf(c.By)
	_, dealt := m.DealtTo(c.By)
	switch {
	case !seated && !dealt:
		return errNoSeat
	case m.table.State != events.Over || !dealt:
		return events.Conflict.Refuse("not_finished", "A rematch needs a finished game.")
	case m.table.Settings.Daily != "":
		return events.Conflict.Refuse("daily_no_rematch", "A daily deal has no rematch. Play it again as practice.")
	case m.room != events.RoomID{}:
		return events.Conflict.Refuse("room_no_rematch", "This game was a room's, and the room deals the next.")
	case c.Replaces == m.table.Rematch:
		m.emit(events.Rematched{Game: c.Game})
	}
	return nil
}
