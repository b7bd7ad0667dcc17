package tables

import (
	"time"

	"example.com/cheat/engine/host/internal/access"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

// offerAgainAfter is how long a worker may leave an ask unanswered.
const offerAgainAfter = 3 * time.Second

// wait is what the table is doing about its open ask.
type wait struct {
	ask      events.Seq
	since    time.Time
	paceUp   time.Time    // The earliest that a computer's answer may count.
	held     *events.Play // A computer's answer that came before then.
	reoffer  time.Time
	fetching bool // The time is up, and a gateway or a worker is being asked about it.
	cutOff   bool // No gateway answered when the time was up.
}

// await sets the timer for the open ask, and offers its seat if that is a computer's.
func (t *Table) await() {
	id, ask := t.game.Ask()
	if t.waitsToDeal() {
		t.timer.Reset(time.Until(t.game.Settings().DealAt))
	}
	if id == t.wait.ask {
		return
	}
	now := time.Now()
	t.wait = wait{ask: id, since: now}
	switch {
	case t.waitsForComputer():
		t.wait.paceUp = now.Add(time.Duration(t.game.Settings().PaceMS) * time.Millisecond)
		if !t.hasPersonIn() {
			t.wait.paceUp = t.registry.computers.turn(t.wait.paceUp)
		}
		if seat := ask.Seats[0]; !t.offered[seat] {
			t.offer(seat)
		}
		t.wait.reoffer = now.Add(offerAgainAfter)
		t.timer.Reset(offerAgainAfter)
	case !ask.Deadline.IsZero():
		t.timer.Reset(ask.Deadline.Sub(now))
	default:
		t.timer.Stop()
	}
}

func (t *Table) waitsForComputer() bool {
	id, ask := t.game.Ask()
	return id != 0 && t.game.Occupant(ask.Seats[0]).Kind.IsComputer()
}

func (t *Table) waitsToDeal() bool {
	return t.game.State() == events.Waiting && t.game.Settings().Quick
}

// goesOnByItself reports whether the table has to stay in memory for the game to go on.
func (t *Table) goesOnByItself() bool {
	_, ask := t.game.Ask()
	return t.failed || t.waitsToDeal() || t.waitsForComputer() || !ask.Deadline.IsZero()
}

// wake is the timer's job. A timer may be early or stale, so it looks at what is really due.
func (t *Table) wake() error {
	// A table whose first write failed is not there, and like a damaged one is about to leave memory.
	err := t.actOnWait()
	if err != nil && !isFinal(err) {
		t.registry.Log.Warn("a table is held up", "game", t.id, "error", err)
		t.failed = t.log == nil // Or it would leave memory, and its timer with it.
		t.timer.Reset(retryAfter)
	}
	return err
}

func (t *Table) actOnWait() error {
	if err := t.load(); err != nil {
		return err
	}
	_, ask := t.game.Ask()
	switch {
	case t.waitsToDeal():
		if t.due(t.game.Settings().DealAt) {
			return t.Do(events.Expire{})
		}
	case t.wait.held != nil:
		if t.due(t.wait.paceUp) {
			return t.Do(*t.wait.held)
		}
	case t.waitsForComputer():
		if t.due(t.wait.reoffer) {
			// The table's other seats may have been with the same worker, so offer each when it is next asked.
			t.offered = [events.MaxSeats]bool{}
			t.offer(ask.Seats[0])
			seatsOfferedAgain.Inc()
			t.wait.reoffer = time.Now().Add(offerAgainAfter)
			t.timer.Reset(offerAgainAfter)
		}
	case !ask.Deadline.IsZero() && !t.wait.fetching && t.due(ask.Deadline):
		t.clockRanOut()
	}
	return nil
}

// due reports whether a time has come, and if not sets the timer for it.
func (t *Table) due(at time.Time) bool {
	left := time.Until(at)
	if left > 0 {
		t.timer.Reset(left)
	}
	return left <= 0
}

func (t *Table) offer(seat events.Seat) {
	t.offered[seat] = true
	seatsOffered.Inc()
	t.registry.Conn.Offer(bus.Offer{
		Game: t.id, Seat: seat, Ask: t.wait.ask, Level: t.game.Occupant(seat).Kind,
		Version: t.game.Strategy(), Seed: t.game.SeatSeed(seat), Term: t.registry.Term,
	})
}

func (t *Table) dismiss(seat events.Seat) {
	if t.offered[seat] {
		t.offered[seat] = false
		t.registry.Publisher.Dismiss(t.id, seat)
	}
}

// playComputer holds a lawful answer until the pace is up, so that thinking time is no tell.
func (t *Table) playComputer(seat events.Seat, move events.Move) error {
	if err := access.CheckComputer(&t.game, seat); err != nil {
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
		t.timer.Reset(t.wait.paceUp.Sub(now))
		return nil
	default:
		return t.commit(&next, decided)
	}
}
