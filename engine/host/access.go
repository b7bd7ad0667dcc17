package host

import (
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/projection"
)

var errNotOver = events.Refuse(events.Forbidden, "That opens when the game is over.")

// viewerFor decides whose eyes a caller gets: their own seat's, the spectators', or those they ask for.
func (t *table) viewerFor(by events.PlayerID, as *int) (projection.Viewer, error) {
	if t.sealed() {
		// Its player keeps their view even after giving up, since nobody else takes a daily's seat.
		if seat, own := t.game.DealtTo(by); own && as == nil {
			return projection.Viewer(seat), nil
		}
		return projection.Spectator, events.Refuse(events.Sealed,
			"This daily game is sealed until %s.", t.game.Settings().Daily.Closes().Format("15:04 UTC on 2 January"))
	}
	if as == nil {
		if seat, ok := t.game.SeatOf(by); ok {
			return projection.Viewer(seat), nil
		}
		return projection.Spectator, nil
	}
	if t.game.State() != events.Over {
		return projection.Spectator, errNotOver
	}
	if *as < int(projection.FaceUp) || *as >= t.game.Size() {
		return projection.Spectator, events.Refuse(events.BadRequest, "as must be all, or a seat from 0 to %d.", t.game.Size()-1)
	}
	return projection.Viewer(*as), nil
}

func (t *table) sealed() bool { return t.game.Settings().Daily.SealedAt(time.Now()) }

// checkSeal refuses a sealed game to all but its player.
func (t *table) checkSeal(by events.PlayerID) error {
	_, err := t.viewerFor(by, nil)
	return err
}

// checkComputer keeps workers from reading or moving a person's seat.
func (t *table) checkComputer(seat events.Seat) error {
	if seat < 0 || int(seat) >= t.game.Size() || !t.game.Occupant(seat).Kind.IsComputer() {
		return events.Refuse(events.NotSeated, "No computer is in that seat.")
	}
	return nil
}

func (t *table) followerOf(f bus.Follower) (projection.Viewer, error) {
	if f.Computer {
		return projection.Viewer(f.Seat), t.checkComputer(f.Seat)
	}
	return t.viewerFor(f.Player, nil)
}
