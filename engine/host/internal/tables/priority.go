package tables

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

const (
	// While people are playing, all the games of computers alone share one move in this long.
	computersEvery = 5 * time.Millisecond
	peopleLinger   = 30 * time.Second
)

// backOfTheQueue keeps games of computers alone from crowding out people's moves.
type backOfTheQueue struct {
	person atomic.Int64 // When one last moved, in Unix milliseconds.
	mu     sync.Mutex
	next   time.Time
}

func (b *backOfTheQueue) personMoved() { b.person.Store(time.Now().UnixMilli()) }

// turn returns when such a game may next move, given when its pace would let it.
func (b *backOfTheQueue) turn(paceUp time.Time) time.Time {
	now := time.Now()
	if now.Sub(time.UnixMilli(b.person.Load())) > peopleLinger {
		return paceUp
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.next = later(b.next, now).Add(computersEvery)
	return later(b.next, paceUp)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// hasPersonIn reports whether anyone is still playing. Someone who is out of a game that goes on only watches.
func (t *Table) hasPersonIn() bool {
	chart := t.game.Seating()
	return slices.ContainsFunc(chart.Chairs[:], func(c seating.Chair) bool { return c.Kind == events.Human && c.Place == 0 })
}
