// Package commands carries out what people ask of tables over HTTP: making one, sitting down,
// starting, leaving and the like. Moves come by package stream.
package commands

import (
	"cmp"
	"context"
	"errors"

	"example.com/cheat/engine"
	"example.com/cheat/engine/host/internal/access"
	"example.com/cheat/engine/host/internal/presence"
	"example.com/cheat/engine/host/internal/tables"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// Service answers for one shard.
type Service struct {
	Context  context.Context
	Store    *store.Store
	Reads    readmodel.Reader
	Tables   *tables.Registry
	Presence *presence.Registry
	Conn     *bus.Conn
	Strategy int // The computers' version at new tables.
}

// Serve answers the gateways until the connection closes.
func (s Service) Serve(shard events.Shard) error {
	c := s.Conn
	err := errors.Join(
		bus.Create.Serve(c, shard, s.create),
		bus.Join.Serve(c, shard, handler[events.Join](s)),
		bus.Start.Serve(c, shard, handler[events.Start](s)),
		bus.Leave.Serve(c, shard, handler[events.Leave](s)),
		bus.Replace.Serve(c, shard, s.replace),
		bus.Fill.Serve(c, shard, handler[events.Fill](s)),
		bus.Arrange.Serve(c, shard, handler[events.Arrange](s)),
		bus.NameFirst.Serve(c, shard, handler[events.NameFirst](s)),
		bus.SetVisibility.Serve(c, shard, handler[events.SetVisibility](s)),
		bus.Rematch.Serve(c, shard, s.rematch),
		bus.Retry.Serve(c, shard, s.retry),
	)
	if shard == bus.HomeShard {
		err = errors.Join(err, bus.Reserve.Serve(c, shard, s.reserve))
	}
	return err
}

// handler runs a person's command at a table, and answers with the seat that they hold afterwards.
func handler[C events.Command](s Service) func(bus.CommandRequest[C]) (*events.Seat, error) {
	return func(r bus.CommandRequest[C]) (held *events.Seat, err error) {
		err = s.Tables.For(r.Game, r.By, func(t *tables.Table) error {
			if err := cmp.Or(access.CheckSeal(t.Game(), r.By), s.checkReturn(t.Game(), r.Command)); err != nil {
				return err
			}
			if err := t.DoOnce(r.ID, events.WithDeputy{Command: r.Command, Deputy: s.Presence.Deputy(r.Game)}); err != nil {
				return err
			}
			if seat, ok := t.Game().SeatOf(r.By); ok {
				held = &seat
			}
			return nil
		})
		return held, err
	}
}

// checkReturn keeps someone who is out of a room from taking back their seat in its game.
func (s Service) checkReturn(g *engine.Game, c events.Command) error {
	join, joins := c.(events.Join)
	room, inRoom := g.Room()
	if _, dealt := g.DealtTo(join.By.ID); !joins || !inRoom || !dealt {
		return nil
	}
	own, err := access.Room(s.Reads, g, join.By.ID)
	if err == nil && own != room {
		err = events.Forbidden.Refuse("left_the_room", "You are no longer in this game's room. You can still watch.")
	}
	return err
}

func (s Service) replace(r bus.CommandRequest[events.Replace]) (_ *events.Seat, err error) {
	if r.Command.UpSince, err = s.Conn.ReachableSince(s.Context); err != nil {
		return nil, err
	}
	return handler[events.Replace](s)(r)
}

func (s Service) create(r bus.CreateRequest) (events.GameID, error) {
	r.Settings.Rules = engine.FillRules(r.Rules)
	return r.Game, s.Tables.Create(r.Game, events.Create{Settings: r.Settings, Seats: r.Seats, Strategy: s.Strategy, Seed: events.NewSeed()}, r.Quota)
}

// reserve is the home shard's job, so that a key means one game whichever shard that is made on.
func (s Service) reserve(r bus.ReserveRequest) (events.GameID, error) {
	id, err := s.Store.Remember(r.Key, r.Game[:])
	if err != nil {
		return r.Game, err
	}
	return events.GameID(id), nil
}
