package host

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"example.com/cheat/engine"
	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/store"
	"example.com/cheat/projection"
)

const (
	tableQueue = 2048
	retryAfter = time.Second
)

// table is a game in memory. Only the jobs on its queue touch it, one at a time.
type table struct {
	host  *Host
	id    events.GameID
	jobs  *bus.Mailbox[func(*table)]
	alarm *time.Timer

	log      *store.Log // Nil while the game is not loaded.
	game     engine.Game
	audience *projection.Audience
	used     time.Time
	failed   bool   // A write or a load failed, and the table is to load itself again.
	uncount  func() // Takes the table out of the census.

	wait    wait
	offered [events.MaxSeats]bool
	obeyed  [16]uint64 // The ids of the latest orders, newest first.
}

func newTable(h *Host, id events.GameID) *table {
	t := &table{host: h, id: id, uncount: func() {}}
	t.jobs = bus.NewMailbox(tableQueue, t.run).RunBy(h.crew)
	t.alarm = time.AfterFunc(math.MaxInt64, func() {
		if h.revisit(t, (*table).wake) != nil && h.ctx.Err() == nil {
			t.alarm.Reset(retryAfter)
		}
	})
	return t
}

func (t *table) run(job func(*table)) {
	defer t.host.working.Done()
	job(t)
	if t.log == nil && !t.failed {
		t.unload()
	}
}

// load reads the game from the log, if it is not in memory, and sets it going again.
func (t *table) load() error {
	t.used = time.Now()
	if t.log != nil {
		return nil
	}
	if err := t.replay(); err != nil {
		if refusal := events.RefusalOf(err); refusal.Code == events.NotFound {
			t.failed = false
			return refusal
		}
		return fmt.Errorf("loading game %s: %w", t.id, err)
	}
	if t.failed {
		// The failed write may have reached the disk, and nobody has been shown it.
		t.host.post.Moved(t.id, t.game.Seq())
		t.failed = false
	}
	// Nobody is charged for the time in which the table could not take their move.
	if _, ask := t.game.Ask(); !ask.Deadline.IsZero() {
		return t.do(events.Reask{})
	}
	if t.game.State() == events.Waiting {
		return t.do(events.Expire{})
	}
	t.await()
	return nil
}

func (t *table) replay() error {
	log, err := t.host.store.Log(t.id)
	if err != nil {
		return err
	}
	moves, err := log.Moves(0, math.MaxInt64)
	if err != nil {
		return err
	}
	t.game, t.audience, t.wait = engine.Game{}, nil, wait{}
	for _, move := range moves {
		for _, e := range move {
			if err := t.game.Apply(e); err != nil {
				return err
			}
		}
		if err := t.project(move); err != nil {
			return err
		}
	}
	t.log = log
	return nil
}

func (t *table) project(move []events.Event) error {
	if t.audience == nil {
		t.audience = projection.NewAudience(t.game.Size())
	}
	return t.audience.Show(move)
}

// do decides a command and commits whatever comes of it.
func (t *table) do(c events.Command) error {
	next, move, err := t.game.Decide(c, time.Now())
	if err != nil || len(move) == 0 {
		return err
	}
	return t.commit(&next, move)
}

// doOnce is do for an order, which unlike a move names no ask: a second copy would move everyone
// again, or unseat someone who has come back.
func (t *table) doOnce(order uint64, c events.Command) error {
	if order != 0 && slices.Contains(t.obeyed[:], order) {
		return nil
	}
	err := t.do(c)
	if err == nil {
		copy(t.obeyed[1:], t.obeyed[:])
		t.obeyed[0] = order
	}
	return err
}

// commit makes a move durable, and then visible.
func (t *table) commit(next *engine.Game, move []events.Event) error {
	err := t.log.Append(move)
	if err == nil {
		t.game = *next
		err = t.project(move)
	}
	if err == nil {
		err = t.show(move)
	}
	if err != nil {
		t.log, t.failed = nil, true
		t.alarm.Reset(retryAfter)
		return fmt.Errorf("writing to game %s: %w", t.id, err)
	}
	movesShown.Inc()
	if t.game.State() == events.Over {
		t.uncount()
	}
	t.await()
	return nil
}

// bundles keeps their buffers from move to move. NATS copies what it is given.
var bundles = sync.Pool{New: func() any { return new(bus.Bundle) }}

// show sends gateways one bundle for the people and spectators, and each computer's worker its own frame.
func (t *table) show(move []events.Event) error {
	conn, first, last := t.host.conn, move[0].Seq, t.game.Seq()
	table, computer := bundles.Get().(*bus.Bundle), bundles.Get().(*bus.Bundle)
	defer bundles.Put(table)
	defer bundles.Put(computer)
	table.Reset(first, last)
	err := t.addFrame(table, bus.NoSeat)
	for seat := range events.Seat(t.game.Size()) {
		switch kind := t.game.Occupant(seat).Kind; {
		case kind == events.Human:
			err = cmp.Or(err, t.addFrame(table, seat))
			t.dismiss(seat)
		case kind.IsComputer() && t.offered[seat]:
			computer.Reset(first, last)
			err = cmp.Or(err, t.addFrame(computer, seat))
			conn.ShowComputer(t.id, seat, computer)
		}
	}
	conn.ShowTable(t.id, table)
	t.host.post.Moved(t.id, last)
	return err
}

func (t *table) addFrame(b *bus.Bundle, seat events.Seat) error {
	var holder events.PlayerID
	if seat != bus.NoSeat {
		holder = t.game.Occupant(seat).ID
	}
	return b.Add(holder, seat, t.askedOf(seat), func(dst []byte) ([]byte, error) {
		return t.audience.AppendFrame(dst, projection.Viewer(seat))
	})
}

// askedOf returns the ask that a seat has yet to answer, or zero.
func (t *table) askedOf(seat events.Seat) events.Seq {
	if id, ask := t.game.Ask(); slices.Contains(ask.Seats, seat) {
		return id
	}
	return 0
}

// play takes a move from a person's socket or a computer's worker.
func (t *table) play(by bus.Follower, move events.Move) error {
	if err := t.load(); err != nil {
		return err
	}
	if by.Computer {
		return t.playComputer(by.Seat, move)
	}
	seat, ok := t.game.SeatOf(by.Player)
	if !ok {
		return events.Refuse(events.NotSeated, "You have no seat at this table.")
	}
	return t.do(events.Play{Seat: seat, Move: move})
}

// unload takes the table out of memory, unless more jobs have come for it.
func (t *table) unload() {
	if !t.host.drop(t) {
		return
	}
	t.alarm.Stop()
	t.uncount()
	for seat := range events.Seat(events.MaxSeats) {
		t.dismiss(seat)
	}
}
