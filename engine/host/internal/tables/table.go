package tables

import (
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/cheat/engine"
	"example.com/cheat/engine/host/internal/idempotent"
	"example.com/cheat/events"
	"example.com/cheat/events/bus/execqueue"
	"example.com/cheat/events/bus/stream"
	"example.com/cheat/events/store"
	"example.com/cheat/projection"
)

const (
	tableQueue = 2048
	retryAfter = time.Second
)

// Table is a game in memory. Only the jobs on its queue touch it, one at a time.
type Table struct {
	registry *Registry
	id       events.GameID
	jobs     *execqueue.Queue[job]
	timer    *time.Timer

	log          *store.Log // Nil while the game is not loaded.
	game         engine.Game
	audience     *projection.Audience
	movedAt      time.Time
	used         time.Time
	failed       bool // A write, a load or a job failed, and the table is to load itself again.
	active       bool // The store lists the game among those to load at a start.
	releaseQuota func()

	wait    wait
	offered [events.MaxSeats]bool
	applied idempotent.Recent
}

func newTable(r *Registry, id events.GameID) *Table {
	t := &Table{registry: r, id: id, releaseQuota: func() {}}
	t.jobs = execqueue.New(tableQueue, r.pool, t.handle)
	t.timer = time.AfterFunc(math.MaxInt64, func() {
		if r.enqueueIfLoaded(t, (*Table).wake) != nil && r.ctx.Err() == nil {
			t.timer.Reset(retryAfter)
		}
	})
	return t
}

func (t *Table) handle(j job) {
	defer t.registry.working.Done()
	if err := t.run(j); j.done != nil {
		j.done(err)
	}
	if t.log == nil && !t.failed {
		t.unload()
	}
}

// run keeps a panic to this table, which then starts again from its log.
func (t *Table) run(j job) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = t.registry.Conn.Recovered(cause, "game", t.id)
			t.reloadSoon()
		}
	}()
	return j.run(t)
}

func (t *Table) reloadSoon() {
	t.log, t.failed = nil, true
	t.timer.Reset(retryAfter)
}

// Game returns the game, hidden cards and all. It changes only through Do.
func (t *Table) Game() *engine.Game { return &t.game }

// View returns what a seat or the spectators see now.
func (t *Table) View(v projection.Viewer) *projection.View { return t.audience.View(v) }

// AskedOf returns the ask that a seat has yet to answer, or zero.
func (t *Table) AskedOf(seat events.Seat) events.Seq {
	if id, ask := t.game.Ask(); slices.Contains(ask.Seats, seat) {
		return id
	}
	return 0
}

// Do decides a command and commits whatever comes of it.
func (t *Table) Do(c events.Command) error {
	next, move, err := t.game.Decide(t.registry.Names.Command(t.game.Settings(), c), time.Now())
	if err != nil || len(move) == 0 {
		return err
	}
	if listed, ok := move[0].Body.(events.Listed); ok && listed.Visibility == events.Public {
		return t.goPublic(c)
	}
	return t.commit(&next, move)
}

// DoOnce is Do for a command that, unlike a move, names no ask: a second copy would move everyone
// again, or unseat someone who has come back.
func (t *Table) DoOnce(id uint64, c events.Command) error {
	return t.applied.Once(id, func() error { return t.Do(c) })
}

// commit makes a move durable, and then visible. Only a new table, which nobody follows yet, may have several.
func (t *Table) commit(next *engine.Game, moves ...[]events.Event) (err error) {
	move := moves[len(moves)-1]
	if len(moves) == 1 {
		err = t.log.Append(move)
	} else {
		err = t.log.Begin(moves)
	}
	if err == nil {
		t.game, t.active = *next, next.State() != events.Over
	}
	for i := 0; i < len(moves) && err == nil; i++ {
		err = t.project(moves[i])
	}
	if err == nil {
		t.updatePresence(moves[0])
		err = t.show(move)
	}
	if err != nil {
		t.reloadSoon()
		return fmt.Errorf("writing to game %s: %w", t.id, err)
	}
	movesShown.Inc()
	t.registry.storage.Charge(t.id, moves)
	if t.game.State() == events.Over {
		t.registry.storage.Close(t.id)
		t.releaseQuota()
		t.tellRoom()
	}
	t.await()
	return nil
}

func (t *Table) tellRoom() {
	if room, ok := t.game.Room(); ok && t.registry.Ended != nil {
		t.registry.Ended(room)
	}
}

func (t *Table) project(move []events.Event) error {
	if t.audience == nil {
		t.audience = projection.NewAudience(t.game.Size())
	}
	t.movedAt = move[0].At
	return t.audience.Show(move)
}

// updatePresence also counts sitting down as a sign of life.
func (t *Table) updatePresence(move []events.Event) {
	t.registry.Presence.Update(t.id, &t.game)
	for _, e := range move {
		if seated, ok := e.Body.(events.Seated); ok {
			t.registry.Presence.Touch(t.id, seated.Player)
		}
	}
}

func (t *Table) play(by stream.Follower, move events.Move) error {
	if err := t.load(); err != nil {
		return err
	}
	if by.Computer {
		return t.playComputer(by.Seat, move)
	}
	seat, ok := t.game.SeatOf(by.Player)
	if !ok {
		return events.NotSeated.Refuse("no_seat", "You have no seat at this table.")
	}
	t.registry.computers.personMoved()
	if err := t.registry.storage.MayMove(t.id); err != nil {
		return err
	}
	return t.Do(events.Play{Seat: seat, Move: move})
}
