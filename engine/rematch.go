package engine

import "example.com/cheat/events"

// Rematch returns the game that follows this one, if one has been made.
func (g *Game) Rematch() (events.GameID, bool) { return g.rematch, g.rematch != events.GameID{} }

// Again returns the command that makes a table with the same seats and settings,
// all but its Seed and Strategy.
func (g *Game) Again() events.Create {
	again := events.Create{Settings: g.settings}
	for i := range g.size {
		again.Seats = append(again.Seats, g.seats[i].Occupant)
	}
	return again
}

func (m *move) rematched(c events.Rematch) error {
	_, seated := m.SeatOf(c.By)
	_, dealt := m.DealtTo(c.By)
	switch {
	case !seated:
		return errNoSeat
	case m.state != events.Over || !dealt:
		return events.Refuse(events.Conflict, "A rematch needs a finished game.")
	case m.settings.Daily != "":
		return events.Refuse(events.Conflict, "A daily deal has no rematch. Play it again as practice.")
	}
	if _, made := m.Rematch(); !made {
		m.emit(events.Rematched{Game: c.Game})
	}
	return nil
}
