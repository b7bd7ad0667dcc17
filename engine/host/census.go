package host

import (
	"slices"
	"sync"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

// census counts live tables against the gateways' quotas. A table counts from when it is
// made until it ends or first leaves memory.
type census struct {
	mu     sync.Mutex
	counts map[censusKey]int
}

// censusKey with no address stands for all addresses together.
type censusKey struct {
	address    string
	exhibition bool
}

// count adds a table, or refuses it. The function that it returns may be called more than once.
func (c *census) count(q bus.Quota, seats []events.Occupant) (uncount func(), err error) {
	if q == (bus.Quota{}) {
		return func() {}, nil
	}
	exhibition := !slices.ContainsFunc(seats, func(o events.Occupant) bool { return o.Kind == events.Human })
	allowed, what := q.Tables, "tables"
	if exhibition {
		allowed, what = q.Exhibitions, "exhibitions"
	}
	own, all := censusKey{q.Address, exhibition}, censusKey{"", exhibition}

	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.counts[own] >= allowed.Each:
		return nil, events.Refuse(events.RateLimited, "Your address has %d %s going. Wait for one to end.", allowed.Each, what)
	case c.counts[all] >= allowed.InAll:
		return nil, events.Refuse(events.RateLimited, "The server has no room for more %s. Try again soon.", what)
	}
	c.add(1, own, all)
	return sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.add(-1, own, all)
	}), nil
}

func (c *census) add(n int, keys ...censusKey) {
	if c.counts == nil {
		c.counts = map[censusKey]int{}
	}
	for _, key := range keys {
		if c.counts[key] += n; c.counts[key] == 0 {
			delete(c.counts, key)
		}
	}
}
