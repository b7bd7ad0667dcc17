// Package host runs one shard: it opens the data, takes the shard's lease, and has the packages
// under it answer the gateways and the workers.
package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"example.com/cheat/engine/host/internal/commands"
	"example.com/cheat/engine/host/internal/daily"
	"example.com/cheat/engine/host/internal/history"
	"example.com/cheat/engine/host/internal/lists"
	"example.com/cheat/engine/host/internal/names"
	"example.com/cheat/engine/host/internal/order"
	"example.com/cheat/engine/host/internal/players"
	"example.com/cheat/engine/host/internal/presence"
	"example.com/cheat/engine/host/internal/quick"
	"example.com/cheat/engine/host/internal/rooms"
	"example.com/cheat/engine/host/internal/sitekey"
	"example.com/cheat/engine/host/internal/tables"
	"example.com/cheat/engine/host/internal/upkeep"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/bus/lease"
	"example.com/cheat/events/bus/stream"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// Config is what a Host needs.
type Config struct {
	Data     string // The folder of the shard's database.
	Shard    events.Shard
	Strategy int // The computers' version at new tables.
	Log      *slog.Logger
	// PackAfter is how long after its end a game is packed, and DropAfter how long until an exhibition
	// or a table that was never dealt is removed. Zero is never.
	PackAfter, DropAfter time.Duration
	Words                *Words // Nil is the usual filter.
}

// Words changes the filter on names that strangers see.
type Words struct {
	Off              bool
	Blocked, Allowed []string
}

func (w *Words) filter() *names.Filter {
	if w = cmp.Or(w, &Words{}); w.Off {
		return nil
	}
	return names.NewFilter(w.Blocked, w.Allowed)
}

// Host is one shard's engine.
type Host struct {
	Config
	store *store.Store
	reads readmodel.Reader
}

// Open takes hold of a shard's data, and rebuilds its read models if they are out of date.
// The caller must Close the Host.
func Open(c Config) (*Host, error) {
	if err := refuseReplaced(c.Data); err != nil {
		return nil, err
	}
	s, err := store.Open(c.Data, c.Shard, readmodel.Project)
	if err != nil {
		return nil, err
	}
	s.SetLogger(cmp.Or(c.Log, slog.Default()))
	s.SetRelister(readmodel.Relist)
	h := &Host{Config: c, store: s, reads: readmodel.NewReader(s.Readers())}
	if !h.reads.Current() {
		if _, err := h.Rebuild(); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return h, nil
}

// Rebuild drops the read models and makes them again from the log. It returns the number of games.
func (h *Host) Rebuild() (int, error) { return h.store.Reproject(readmodel.Reset) }

// Unpack stores every packed game's moves as rows again, and returns how many there were. Run must not have begun.
func (h *Host) Unpack() (games int, err error) {
	ids, err := h.store.PackedGames()
	for _, id := range ids {
		log, logErr := h.store.Log(id)
		if logErr == nil {
			logErr = log.Unpack()
		}
		if logErr != nil {
			err = errors.Join(err, fmt.Errorf("game %s: %w", id, logErr))
		} else {
			games++
		}
	}
	return games, err
}

// Close lets go of the data. Run must have returned.
func (h *Host) Close() error { return h.store.Close() }

// Run serves the shard until ctx ends, and then finishes the moves under way. It calls ready once
// it is taking requests, and returns an error if another engine has taken its place.
func (h *Host) Run(ctx context.Context, conn *bus.Conn, ready func()) error {
	held, err := lease.Acquire(ctx, conn.Transport(), h.Shard)
	if err != nil {
		return err
	}
	defer held.Release()
	term, end := context.WithCancel(held.Context())
	defer end()
	defer context.AfterFunc(ctx, end)()

	err = h.serve(term, conn, held.Term(), ready)
	if errors.Is(context.Cause(held.Context()), lease.ErrReplaced) {
		return markReplaced(h.Data)
	}
	return err
}

// serve runs one term. Nothing in memory outlives it.
func (h *Host) serve(ctx context.Context, conn *bus.Conn, term int64, ready func()) error {
	ctx, cancel := context.WithCancel(ctx)
	publisher, present := stream.NewPublisher(conn.Transport(), h.Shard, term), presence.NewRegistry()
	filter := h.Words.filter()
	var open *rooms.Registry
	live := tables.NewRegistry(ctx, tables.Config{
		Store: h.store, Reads: h.reads, Conn: conn, Publisher: publisher, Presence: present, Names: filter, Term: term, Log: h.Log,
		Ended: func(room events.RoomID) { open.Refresh(room) },
	})
	open = rooms.NewRegistry(ctx, rooms.Config{
		Store: h.store, Reads: h.reads, Tables: live, Conn: conn, Publisher: publisher, Presence: present, Strategy: h.Strategy, Log: h.Log,
	})
	var background sync.WaitGroup
	defer live.Close()
	defer open.Close()
	defer background.Wait()
	defer cancel()

	people := players.Service{Store: h.store, Reads: h.reads, Tables: live, Rooms: open, Conn: conn, Log: h.Log}
	past := history.Service{Context: ctx, Store: h.store, Reads: h.reads, Tables: live, Conn: conn, Strategy: h.Strategy}
	chores := &upkeep.Service{
		Store: h.store, Reads: h.reads, Tables: live, Rooms: open, Conn: conn, Log: h.Log, PackAfter: h.PackAfter, DropAfter: h.DropAfter,
	}
	logs := gamesAndRooms{live, open, past}
	// Streams come first: a worker that took a seat and found nobody to ask would drop it.
	err := errors.Join(
		publisher.Serve(stream.Tables{Play: live.Play, CatchUp: logs.catchUp, Head: past.Head}),
		past.Serve(h.Shard),
		commands.Service{Context: ctx, Store: h.store, Reads: h.reads, Tables: live, Presence: present, Conn: conn, Strategy: h.Strategy}.Serve(h.Shard),
		lists.Service{Store: h.store, Reads: h.reads, Presence: present}.Serve(conn, h.Shard),
		people.Serve(h.Shard),
		open.Serve(h.Shard),
		chores.Serve(ctx, h.Shard),
		order.Service{Store: h.store, Tables: live, Rooms: open}.Serve(conn, h.Shard),
		present.Serve(conn, h.Shard, logs.load),
	)
	if h.Shard == bus.HomeShard {
		deals := &daily.Service{Store: h.store, Reads: h.reads, Tables: live, Names: filter, Strategy: h.Strategy}
		strangers := &quick.Service{Store: h.store, Reads: h.reads, Tables: live, Strategy: h.Strategy}
		err = errors.Join(err, deals.Serve(conn), strangers.Serve(conn),
			sitekey.ServeHome(conn, h.store.Secret()), bus.WorkerReady.Serve(conn, h.Shard, conn.PingWorkers))
		background.Go(func() { people.WatchRenames(ctx) })
	} else {
		key := sitekey.Copy{Dir: h.Data}
		err = errors.Join(err, key.Serve(conn, h.Shard))
		background.Go(func() { key.Refresh(ctx, conn, h.Log) })
	}
	// This comes last, so that an engine that says it is ready answers all the rest.
	err = errors.Join(err, bus.Ready.Serve(conn, h.Shard, func(bus.None) (bus.None, error) {
		return bus.None{}, cmp.Or(ctx.Err(), h.store.Writable())
	}))
	if err != nil {
		return err
	}
	background.Go(live.Maintain)
	background.Go(open.Maintain)
	background.Go(func() { chores.Run(ctx) })
	background.Go(func() { present.Run(ctx, conn) })
	ready()
	publisher.Run(ctx)
	return nil
}

// gamesAndRooms tells the two apart for streams and presence, which treat them alike.
type gamesAndRooms struct {
	tables  *tables.Registry
	rooms   *rooms.Registry
	history history.Service
}

func (b gamesAndRooms) catchUp(c stream.CatchUp) (stream.CaughtUp, error) {
	if room, ok := c.Game.AsRoom(); ok {
		return b.rooms.CatchUp(room, c)
	}
	return b.history.CatchUp(c)
}

func (b gamesAndRooms) load(id events.GameID) {
	if room, ok := id.AsRoom(); ok {
		b.rooms.Refresh(room)
	} else {
		b.tables.Load(id)
	}
}
