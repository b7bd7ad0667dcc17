package host

import (
	"slices"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/projection"
)

// offerAgainAfter is how long a worker may leave an ask unanswered.
const offerAgainAfter = 3 * time.Second

// wait is what the table is doing about its open ask.
type wait struct {
	ask     events.Seq
	since   time.Time
	paceUp  time.Time    // The earliest that a computer's answer may count.
	held    *events.Play // A computer's answer that came before then.
	reoffer time.Time
	advised bool // A worker has been asked for a time-out lay.
}

// await sets the alarm for the open ask, and offers its seat if that is a computer's.
func (t *table) await() {
	id, ask := t.game.Ask()
	if id == t.wait.ask {
		return
	}
	now := time.Now()
	t.wait = wait{ask: id, since: now}
	switch {
	case t.waitsForComputer():
		t.wait.paceUp = now.Add(time.Duration(t.game.Settings().PaceMS) * time.Millisecond)
		if seat := ask.Seats[0]; !t.offered[seat] {
			t.offer(seat)
		}
		t.wait.reoffer = now.Add(offerAgainAfter)
		t.alarm.Reset(offerAgainAfter)
	case !ask.Deadline.IsZero():
		t.alarm.Reset(ask.Deadline.Sub(now))
	default:
		t.alarm.Stop()
	}
}

func (t *table) waitsForComputer() bool {
	id, ask := t.game.Ask()
	return id != 0 && t.game.Occupant(ask.Seats[0]).Kind.IsComputer()
}

// goesOnByItself reports whether the table has to stay in memory for the game to go on.
func (t *table) goesOnByItself() bool {
	_, ask := t.game.Ask()
	return t.failed || t.waitsForComputer() || !ask.Deadline.IsZero()
}

// wake is the alarm's job. An alarm may be early or stale, so it looks at what is really due.
func (t *table) wake() {
	if err := t.actOnWait(); err != nil {
		t.host.Log.Warn("a table is held up", "game", t.id, "error", err)
		t.alarm.Reset(retryAfter)
	}
}

func (t *table) actOnWait() error {
	if err := t.load(); err != nil {
		return err
	}
	_, ask := t.game.Ask()
	switch {
	case t.wait.held != nil:
		if t.due(t.wait.paceUp) {
			return t.do(*t.wait.held)
		}
	case t.waitsForComputer():
		if t.due(t.wait.reoffer) {
			// The table's other seats may have been with the same worker, so offer each when it is next asked.
			t.offered = [events.MaxSeats]bool{}
			t.offer(ask.Seats[0])
			seatsOfferedAgain.Inc()
			t.wait.reoffer = time.Now().Add(offerAgainAfter)
			t.alarm.Reset(offerAgainAfter)
		}
	case !ask.Deadline.IsZero() && t.due(ask.Deadline):
		return t.timeOut()
	}
	return nil
}

// due reports whether a time has come, and if not sets the alarm for it.
func (t *table) due(at time.Time) bool {
	left := time.Until(at)
	if left > 0 {
		t.alarm.Reset(left)
	}
	return left <= 0
}

func (t *table) offer(seat events.Seat) {
	t.offered[seat] = true
	seatsOffered.Inc()
	t.host.conn.Offer(bus.Offer{
		Game: t.id, Seat: seat, Level: t.game.Occupant(seat).Kind,
		Version: t.game.Strategy(), Seed: t.game.SeatSeed(seat),
	})
}

func (t *table) dismiss(seat events.Seat) {
	if t.offered[seat] {
		t.offered[seat] = false
		t.host.conn.Dismiss(t.id, seat)
	}
}

// playComputer holds a lawful answer until the pace is up, so that thinking time is no tell.
func (t *table) playComputer(seat events.Seat, move events.Move) error {
	if err := t.checkComputer(seat); err != nil {
		return err
	}
	play := events.Play{Seat: seat, Move: move}
	now := time.Now()
	next, decided, err := t.game.Decide(play, now)
	if err == nil && t.wait.held == nil {
		computerWait.Observe(now.Sub(t.wait.since).Seconds())
	}
	switch {
	case err != nil:
		return err
	case now.Before(t.wait.paceUp):
		t.wait.held = new(play)
		t.alarm.Reset(t.wait.paceUp.Sub(now))
		return nil
	default:
		return t.commit(&next, decided)
	}
}

// timeOut passes for everyone who has run out of time, or has a medium computer make their lay.
func (t *table) timeOut() error {
	id, ask := t.game.Ask()
	if !slices.Contains(ask.Do, events.Pass) {
		return t.layForClock(id, ask.Seats[0])
	}
	for _, seat := range ask.Seats {
		if err := t.do(events.Play{Seat: seat, Move: events.Move{Ask: id, Do: events.Pass}, Agent: events.ByClock}); err != nil {
			return err
		}
	}
	return nil
}

// layForClock asks a worker off the table's queue. Until it answers, the person still can.
func (t *table) layForClock(ask events.Seq, seat events.Seat) error {
	if t.wait.advised {
		return nil
	}
	history, err := t.sight(projection.Viewer(seat)).seatHistory(t.game.Strategy())
	if err != nil {
		return err
	}
	history.Seed, t.wait.advised = t.game.SeatSeed(seat), true
	h := t.host
	h.working.Go(func() {
		move, err := bus.LayForClock.Ask(h.ctx, h.conn, history)
		finish := func(t *table) {
			if t.log == nil || t.wait.ask != ask {
				return
			}
			if err == nil {
				err = t.do(events.Play{Seat: seat, Move: move, Agent: events.ByClock})
			}
			if err != nil {
				h.Log.Warn("no lay for a player who is out of time", "game", t.id, "code", events.RefusalOf(err).Code)
				t.wait.advised = false
				t.alarm.Reset(retryAfter)
			}
		}
		for h.revisit(t, finish) != nil && h.pause(retryAfter) {
			continue
		}
	})
	return nil
}
