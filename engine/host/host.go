// Package host runs one shard's live tables. It loads a game from the log, lets the engine decide,
// appends, and only then shows each viewer their frame. It also keeps the clocks, checks who may
// see what, and answers the gateways' queries.
package host

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection/readmodel"
)

// Config is what a Host needs.
type Config struct {
	Data     string // The folder of the shard's database.
	Shard    events.Shard
	Strategy int // The computers' version at new tables.
	Log      *slog.Logger
}

// Host is one shard's engine.
type Host struct {
	Config
	store  *store.Store
	reads  readmodel.Reader
	conn   *bus.Conn
	post   *bus.Post
	crew   *bus.Crew
	census census
	daily  dailyLocks

	ctx     context.Context // Ends when Run is told to stop.
	working sync.WaitGroup  // Queued jobs, and whatever else may still use the store.

	mu      sync.Mutex
	tables  map[events.GameID]*table
	stopped bool
}

// Open takes hold of a shard's data, and rebuilds its read models if they are out of date.
// The caller must Close the Host.
func Open(c Config) (*Host, error) {
	s, err := store.Open(c.Data, c.Shard, readmodel.Project)
	if err != nil {
		return nil, err
	}
	h := &Host{Config: c, store: s, reads: readmodel.NewReader(s.Readers()), tables: map[events.GameID]*table{}}
	if !h.reads.Current() {
		if _, err := h.Rebuild(); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return h, nil
}

// Rebuild drops the read models and makes them again from the log. It returns the number of games.
func (h *Host) Rebuild() (int, error) { return h.store.Reproject(readmodel.Reset) }

// Close lets go of the data. Run must have returned.
func (h *Host) Close() error { return h.store.Close() }

// Run serves the shard until ctx ends, and then finishes the moves under way.
// It calls ready once it is taking requests.
func (h *Host) Run(ctx context.Context, conn *bus.Conn, ready func()) error {
	post, err := bus.TakePost(ctx, conn, h.Shard)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	h.ctx, h.conn, h.post = ctx, conn, post
	h.crew = bus.NewCrew()
	defer h.crew.Close()
	defer h.stop()
	defer cancel()

	// Serving comes first: a worker that took a seat and found nobody to ask would drop it.
	if err := h.serve(); err != nil {
		return err
	}
	h.working.Go(h.keepHouse)
	if h.Shard == bus.HomeShard {
		h.working.Go(h.watchNewNames)
	}
	ready()
	return post.Beat(ctx)
}

func (h *Host) stop() {
	h.mu.Lock()
	h.stopped = true
	h.mu.Unlock()
	h.working.Wait()
	for _, t := range h.loaded() {
		t.alarm.Stop()
		tablesInMemory.Dec()
	}
}

var errBusy = events.Refuse(events.Unavailable, "The table is busy or shutting down. Try again.")

// enqueue has a job run on a table's own queue, making the table if it is not in memory.
func (h *Host) enqueue(id events.GameID, job func(*table)) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil && !h.stopped {
		t = newTable(h, id)
		h.tables[id] = t
		tablesInMemory.Inc()
	}
	return h.enqueueLocked(t, job)
}

// revisit is enqueue for a table's own timers and errands, which are void once it has left memory.
func (h *Host) revisit(t *table, job func(*table)) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[t.id] != t {
		return nil
	}
	return h.enqueueLocked(t, job)
}

func (h *Host) enqueueLocked(t *table, job func(*table)) error {
	if h.stopped {
		return errBusy
	}
	h.working.Add(1)
	if !t.jobs.Post(job) {
		h.working.Done()
		tableDrops.Inc()
		return errBusy
	}
	return nil
}

// await runs a job on a table's queue and waits for its error.
func (h *Host) await(id events.GameID, job func(*table) error) error {
	done := make(chan error, 1)
	if err := h.enqueue(id, func(t *table) { done <- job(t) }); err != nil {
		return err
	}
	return <-done
}

// at is await with the game loaded.
func (h *Host) at(id events.GameID, job func(*table) error) error {
	return h.await(id, func(t *table) error {
		if err := t.load(); err != nil {
			return err
		}
		return job(t)
	})
}

// drop takes a table out of memory, unless jobs are waiting for it.
func (h *Host) drop(t *table) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[t.id] != t || !t.jobs.Empty() {
		return false
	}
	delete(h.tables, t.id)
	tablesInMemory.Dec()
	return true
}

func (h *Host) loaded() []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	tables := make([]*table, 0, len(h.tables))
	for _, t := range h.tables {
		tables = append(tables, t)
	}
	return tables
}
