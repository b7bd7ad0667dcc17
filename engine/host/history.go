package host

import (
	"encoding/json"
	"slices"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection"
)

const (
	// A catch-up's frames stay under the 32 KiB that WebSocket libraries often read by default.
	catchUpEvents = 128
	historyEvents = 2000
	// The memory aid looks this many turns ahead.
	turnsAhead = 6
)

// sight is leave to read a log up to some event, through one viewer's eyes.
// It is given on the table's queue and can be used off it, since those events never change.
type sight struct {
	log    *store.Log
	viewer projection.Viewer
	head   events.Seq
}

func (t *table) sight(v projection.Viewer) sight { return sight{t.log, v, t.game.Seq()} }

// moves returns the redacted moves after since, up to the one that makes it most events.
func (s sight) moves(since, most events.Seq) ([][]events.Event, error) {
	moves, err := s.log.Moves(since, min(s.head, since+most))
	for i := 0; i < len(moves) && err == nil; i++ {
		unseen := max(0, since+1-moves[i][0].Seq)
		moves[i], err = projection.RedactAll(moves[i][unseen:], s.viewer)
	}
	if err != nil {
		return nil, err
	}
	return moves, nil
}

func (s sight) all() ([]events.Event, error) {
	moves, err := s.moves(0, s.head)
	return slices.Concat(moves...), err
}

func (s sight) seatHistory(version int) (bus.SeatHistory, error) {
	seen, err := s.all()
	return bus.SeatHistory{Seat: events.Seat(s.viewer), Version: version, Events: seen}, err
}

func (h *Host) catchUp(c bus.CatchUp) (bus.CaughtUp, error) {
	var s sight
	var up bus.CaughtUp
	var frame struct {
		Events []events.Event  `json:"events"`
		View   json.RawMessage `json:"view,omitempty"`
	}
	err := h.at(c.Game, func(t *table) error {
		v, err := t.followerOf(c.Follower)
		if err != nil {
			return err
		}
		s, up.Seat, up.Asked = t.sight(v), events.Seat(v), t.askedOf(events.Seat(v))
		frame.View, err = json.Marshal(t.audience.View(v))
		return err
	})
	if err != nil {
		return up, err
	}

	up.Seq, frame.Events = s.head, []events.Event{}
	if c.Since != nil && *c.Since > s.head {
		return up, events.Refuse(events.Conflict, "since is %d, but this game's log ends at %d.", *c.Since, s.head)
	}
	if c.Since != nil && *c.Since < s.head {
		moves, err := s.moves(*c.Since, catchUpEvents)
		if err != nil {
			return up, err
		}
		frame.Events = slices.Concat(moves...)
		up.Seq = frame.Events[len(frame.Events)-1].Seq
	}
	if up.More = up.Seq < s.head; up.More {
		frame.View, up.Asked = nil, 0
	}
	up.Frame, err = json.Marshal(frame)
	return up, err
}

func (h *Host) head(id events.GameID) (events.Seq, error) {
	move, err := h.store.LastMove(id)
	if len(move) == 0 {
		return 0, err
	}
	return move[len(move)-1].Seq, nil
}

// look checks a caller's access, and lets more decide on the table's queue what else they need.
func (h *Host) look(l bus.Look, more func(*table, projection.Viewer) error) (s sight, err error) {
	err = h.at(l.Game, func(t *table) error {
		v, err := t.viewerFor(l.By, l.As)
		if s = t.sight(v); err != nil || more == nil {
			return err
		}
		return more(t, v)
	})
	return s, err
}

func (h *Host) history(l bus.Look) (bus.HistoryPage, error) {
	s, err := h.look(l, nil)
	if err != nil {
		return bus.HistoryPage{}, err
	}
	page := bus.HistoryPage{Viewer: int(s.viewer)}
	page.Moves, err = s.moves(l.Since, historyEvents)
	if n := len(page.Moves); n > 0 {
		page.More = page.Moves[n-1][len(page.Moves[n-1])-1].Seq < s.head
	}
	return page, err
}

func (h *Host) view(l bus.Look) (view json.RawMessage, err error) {
	_, err = h.look(l, func(t *table, v projection.Viewer) (err error) {
		if l.As != nil {
			return events.Refuse(events.BadRequest, "as is for a game's history, such as its frames.")
		}
		view, err = json.Marshal(t.audience.View(v))
		return err
	})
	return view, err
}

func (h *Host) review(l bus.Look) (json.RawMessage, error) {
	var sealed events.Date
	s, err := h.look(l, func(t *table, _ projection.Viewer) error {
		if t.sealed() {
			sealed = t.game.Settings().Daily
		}
		return t.checkOver()
	})
	if err != nil {
		return nil, err
	}
	seat := max(s.viewer, projection.Spectator)
	if sealed == "" {
		s.viewer = projection.FaceUp
	}
	log, err := s.all()
	if err != nil {
		return nil, err
	}
	review, err := projection.NewReview(log, seat)
	if err != nil {
		return nil, err
	}
	if sealed != "" {
		review.SealedUntil = sealed.Closes()
	}
	return json.Marshal(review)
}

func (h *Host) coach(l bus.Look) (json.RawMessage, error) {
	s, err := h.look(l, func(t *table, v projection.Viewer) error {
		if err := t.checkOver(); err != nil || v >= 0 {
			return err
		}
		return events.Refuse(events.BadRequest, "The coach needs a seat: name one with as.")
	})
	if err != nil {
		return nil, err
	}
	history, err := s.seatHistory(h.Strategy)
	if err != nil {
		return nil, err
	}
	return bus.CoachSeat.Ask(h.ctx, h.conn, history)
}

func (h *Host) memory(l bus.Look) (json.RawMessage, error) {
	var due []events.Rank
	s, err := h.look(l, func(t *table, v projection.Viewer) error {
		switch {
		case v < 0:
			return events.Refuse(events.NotSeated, "Only a seat has a memory.")
		case t.game.Settings().Ranked && t.sealed():
			return events.Refuse(events.Forbidden, "The memory aid is off in ranked games.")
		}
		due = t.game.RanksDue(events.Seat(v), turnsAhead)
		return nil
	})
	if err != nil {
		return nil, err
	}
	seen, err := s.all()
	if err != nil {
		return nil, err
	}
	memory, err := projection.NewMemory(seen, events.Seat(s.viewer))
	if err != nil {
		return nil, err
	}
	memory.Due = due
	return json.Marshal(memory)
}

func (t *table) checkOver() error {
	if t.game.State() != events.Over {
		return errNotOver
	}
	return nil
}
