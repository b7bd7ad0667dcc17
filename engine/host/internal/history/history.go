// Package history answers questions about one game, as the caller may see it: its view, its events,
// and what can be worked out from them.
package history

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"example.com/cheat/engine/host/internal/access"
	"example.com/cheat/engine/host/internal/tables"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection"
	"example.com/cheat/projection/readmodel"
)

const pageEvents = 2000

// Service answers for one shard.
type Service struct {
	Context  context.Context
	Store    *store.Store
	Reads    readmodel.Reader
	Tables   *tables.Registry
	Conn     *bus.Conn
	Strategy int // The version that coaches.
}

// Serve answers the gateways until the connection closes.
func (s Service) Serve(shard events.Shard) error {
	return errors.Join(
		bus.History.Serve(s.Conn, shard, s.page),
		bus.Version.Serve(s.Conn, shard, s.version),
		bus.View.Serve(s.Conn, shard, s.view),
		bus.Caller.Serve(s.Conn, shard, s.caller),
		bus.Review.Serve(s.Conn, shard, s.review),
		bus.Coach.Serve(s.Conn, shard, s.coach),
		bus.Memory.Serve(s.Conn, shard, s.memory),
	)
}

// snapshot checks a caller's access, and lets more decide on the table's queue what else they need.
func (s Service) snapshot(r bus.GameRequest, more func(*tables.Table, projection.Viewer) error) (log tables.Snapshot, err error) {
	err = s.Tables.For(r.Game, r.By, func(t *tables.Table) error {
		v, err := access.Viewer(t.Game(), r.By, r.As)
		if log = t.Snapshot(v); err != nil || more == nil {
			return err
		}
		return more(t, v)
	})
	return log, err
}

func (s Service) version(r bus.GameRequest) (v bus.LogVersion, err error) {
	_, err = s.snapshot(r, func(t *tables.Table, viewer projection.Viewer) error {
		g, log := t.Game(), t.Snapshot(viewer)
		v = bus.LogVersion{
			Viewer: int(viewer), Dealt: -1, Head: log.Head, At: log.At.UnixMilli(), Over: g.State() == events.Over, Sealed: access.Sealed(g),
			Term: s.Tables.Term, Revision: s.Tables.Revision(),
		}
		if seat, dealt := g.DealtTo(r.By); dealt && r.As == nil {
			v.Dealt = seat
		}
		return nil
	})
	return v, err
}

func (s Service) page(r bus.GameRequest) (bus.HistoryPage, error) {
	log, err := s.snapshot(r, nil)
	if err != nil {
		return bus.HistoryPage{}, err
	}
	page := bus.HistoryPage{Viewer: int(log.Viewer)}
	page.Moves, err = log.Moves(r.Since, pageEvents)
	if n := len(page.Moves); n > 0 {
		page.More = page.Moves[n-1][len(page.Moves[n-1])-1].Seq < log.Head
	}
	return page, err
}

func (s Service) view(r bus.GameRequest) (view json.RawMessage, err error) {
	_, err = s.snapshot(r, func(t *tables.Table, v projection.Viewer) (err error) {
		if r.As != nil {
			return events.BadRequest.Refuse("as_not_taken", "as is for a game's history, such as its frames.")
		}
		view, err = json.Marshal(t.View(v))
		return err
	})
	return view, err
}

// caller is what one person is to a table. No view says it, since a view holds nobody's id.
type caller struct {
	Seat     *events.Seat  `json:"seat,omitempty"`
	Dealt    *events.Seat  `json:"dealt,omitempty"`
	Removed  bool          `json:"removed,omitempty"`
	Ranked   bool          `json:"ranked,omitempty"`
	ClosesAt time.Time     `json:"closes_at,omitzero"`
	Room     events.RoomID `json:"room,omitzero"`     // Only for its members.
	RetryOf  events.GameID `json:"retry_of,omitzero"` // Only once this game is over too.
}

func (s Service) caller(r bus.GameRequest) (json.RawMessage, error) {
	var c caller
	_, err := s.snapshot(r, func(t *tables.Table, _ projection.Viewer) (err error) {
		g := t.Game()
		if seat, ok := g.SeatOf(r.By); ok {
			c.Seat = &seat
		}
		if seat, ok := g.DealtTo(r.By); ok {
			c.Dealt = &seat
		}
		c.Removed = g.Removed(r.By)
		if date := g.Settings().Daily; date != "" {
			c.ClosesAt, c.Ranked = date.Closes(), access.Ranked(g)
		}
		if g.State() == events.Over {
			c.Ranked, c.RetryOf = t.View(projection.Spectator).Ranked, g.RetryOf()
		}
		c.Room, err = access.Room(s.Reads, g, r.By)
		return err
	})
	if err != nil {
		return nil, err
	}
	return json.Marshal(c)
}
