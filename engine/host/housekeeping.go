package host

import (
	"time"

	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/projection/readmodel"
)

const (
	sweepEvery = 5 * time.Second
	// How long a table that nobody uses stays in memory, while in play and once over.
	idleAfter     = time.Minute
	overIdleAfter = 5 * time.Second
)

// keepHouse sets going the games that were under way, and then tidies up until the host stops.
func (h *Host) keepHouse() {
	for !h.eachUnfinished(events.Playing, "", h.resume) && h.pause(retryAfter) {
		continue
	}
	for h.pause(sweepEvery) {
		for _, t := range h.loaded() {
			_ = h.revisit(t, (*table).unloadIfIdle) // A table too busy to ask is not idle.
		}
		h.eachUnfinished(events.Waiting, readmodel.Before(time.Now().Add(-engine.LobbyLife)), func(l readmodel.Listing) error {
			return h.at(l.ID, func(t *table) error { return t.do(events.Expire{}) })
		})
	}
}

// pause waits, and reports whether the host is still running.
func (h *Host) pause(d time.Duration) bool {
	select {
	case <-h.ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// eachUnfinished visits the games in a state, newest first, and reports whether it reached them all.
func (h *Host) eachUnfinished(state events.State, cursor string, visit func(readmodel.Listing) error) bool {
	const pageSize = 200
	for h.ctx.Err() == nil {
		page, err := h.reads.Unfinished(state, cursor, pageSize)
		if err != nil {
			h.Log.Warn("could not list unfinished games", "error", err)
			return false
		}
		for _, listing := range page {
			if err := visit(listing); err != nil && h.ctx.Err() == nil {
				h.Log.Warn("could not attend to a game", "game", listing.ID, "error", err)
			}
			cursor = listing.Place
		}
		if len(page) < pageSize {
			return true
		}
	}
	return false
}

// resume loads a game, unless its last move shows that it waits for a person with no clock.
// A game that cannot be read is woken too, and its table keeps trying.
func (h *Host) resume(l readmodel.Listing) error {
	if move, err := h.store.LastMove(l.ID); err == nil && len(move) > 0 {
		ask, asks := move[len(move)-1].Body.(events.Asked)
		if asks && ask.Deadline.IsZero() && l.Players[ask.Seats[0]].Kind == events.Human {
			return nil
		}
	}
	return h.enqueue(l.ID, (*table).wake)
}

func (t *table) unloadIfIdle() {
	limit := idleAfter
	if t.game.State() == events.Over {
		limit = overIdleAfter
	}
	if time.Since(t.used) >= limit && !t.goesOnByItself() {
		t.unload()
	}
}
