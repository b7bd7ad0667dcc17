package host

import (
	"slices"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/projection"
)

// outageGrace keeps a gateway that starts just after its engine from renewing every clock again.
const outageGrace = time.Second

// clockRanOut starts the clock again if, for some of it, no gateway or no bus could have brought an answer.
func (t *table) clockRanOut() {
	h := t.host
	var reachable time.Time
	t.errand(func() (err error) {
		reachable, err = h.conn.ReachableSince(h.ctx)
		return err
	}, func(err error) error {
		switch {
		case err != nil:
			t.wait.cutOff = true
			t.alarm.Reset(retryAfter)
			return nil
		case t.wait.cutOff || reachable.Sub(t.wait.since) > outageGrace:
			return t.do(events.Reask{})
		default:
			return t.timeOut()
		}
	})
}

// timeOut passes for everyone who has run out of time, or has a medium computer make their lay.
func (t *table) timeOut() error {
	id, ask := t.game.Ask()
	if !slices.Contains(ask.Do, events.Pass) {
		return t.layForClock(ask.Seats[0])
	}
	for _, seat := range ask.Seats {
		if err := t.do(events.Play{Seat: seat, Move: events.Move{Ask: id, Do: events.Pass}, Agent: events.ByClock}); err != nil {
			return err
		}
	}
	return nil
}

// layForClock asks a worker. Until it answers, the person still can.
func (t *table) layForClock(seat events.Seat) error {
	history, err := t.sight(projection.Viewer(seat)).seatHistory(t.game.Strategy())
	if err != nil {
		return err
	}
	history.Seed = t.game.SeatSeed(seat)
	h := t.host
	var move events.Move
	t.errand(func() (err error) {
		move, err = bus.LayForClock.Ask(h.ctx, h.conn, history)
		return err
	}, func(err error) error {
		if err != nil {
			return err
		}
		return t.do(events.Play{Seat: seat, Move: move, Agent: events.ByClock})
	})
	return nil
}

// errand runs fetch off the table's queue, and then finish on it if the same ask is still open.
// If finish fails, the alarm tries the time-out again.
func (t *table) errand(fetch func() error, finish func(error) error) {
	h, ask := t.host, t.wait.ask
	t.wait.onErrand = true
	h.working.Go(func() {
		fetched := fetch()
		back := func(t *table) {
			if t.log == nil || t.wait.ask != ask {
				return
			}
			t.wait.onErrand = false
			if err := finish(fetched); err != nil {
				// A refusal's message could name a hidden card, so only its code is logged.
				h.Log.Warn("no move for a player who is out of time", "game", t.id, "code", events.RefusalOf(err).Code)
				t.alarm.Reset(retryAfter)
			}
		}
		for h.revisit(t, back) != nil && h.pause(retryAfter) {
			continue
		}
	})
}
