package gateway

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

// allowance is a rate: a burst at once, and then so many a second.
type allowance struct {
	what      string
	burst     int
	perSecond rate.Limit
}

// For each address. They are set so that a school's classes behind one address never meet them.
var (
	requestRate = allowance{"requests", 2000, 200}
	playerRate  = allowance{"new players", 200, 1}
	tableRate   = allowance{"new tables", 300, 2}
	changeRate  = allowance{"changes to names and seats", 600, 10}
	replayRate  = allowance{"replays", 500, 5} // Frames, reviews and coaching each work through a whole game.
)

// For each socket. A seat's first answer to an ask is free.
var (
	messageRate  = allowance{"messages", 60, 20}
	reactionRate = allowance{"reactions", 3, rate.Every(3 * time.Second)}
)

// At one time: sockets on each gateway, and tables and exhibitions on each shard.
var (
	mostSockets     = bus.Allowance{Each: 500, InAll: 20_000}
	mostTables      = bus.Allowance{Each: 200, InAll: 20_000}
	mostExhibitions = bus.Allowance{Each: 40, InAll: 1000}
)

func (a allowance) limiter() *rate.Limiter { return rate.NewLimiter(a.perSecond, a.burst) }

func (a allowance) refusal() error {
	return events.Refuse(events.RateLimited, "Too many %s. Wait a moment, and try again.", a.what)
}

// limits holds each address to its rates and its count of sockets.
type limits struct {
	lifted bool

	mu         sync.Mutex
	rates      map[addressRate]*rate.Limiter
	sockets    map[netip.Prefix]int
	allSockets int
	swept      time.Time
}

type addressRate struct {
	address netip.Prefix
	what    string
}

func newLimits(lifted bool) *limits {
	return &limits{lifted: lifted, rates: map[addressRate]*rate.Limiter{}, sockets: map[netip.Prefix]int{}}
}

func (l *limits) allow(address netip.Prefix, a allowance) error {
	if l.lifted {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	key := addressRate{address, a.what}
	if l.rates[key] == nil {
		l.rates[key] = a.limiter()
	}
	if !l.rates[key].Allow() {
		return a.refusal()
	}
	return nil
}

// forgetIdle drops, once a minute, the limiters that are as good as new.
func (l *limits) forgetIdle(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) >= time.Minute {
		l.swept = now
		maps.DeleteFunc(l.rates, func(_ addressRate, r *rate.Limiter) bool { return r.TokensAt(now) >= float64(r.Burst()) })
	}
}

func (l *limits) openSocket(address netip.Prefix) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.lifted:
	case l.sockets[address] >= mostSockets.Each:
		return events.Refuse(events.RateLimited, "Your address has %d sockets open. Close one first.", mostSockets.Each)
	case l.allSockets >= mostSockets.InAll:
		return events.Refuse(events.RateLimited, "The server has no room for more sockets. Try again soon.")
	}
	l.sockets[address]++
	l.allSockets++
	return nil
}

func (l *limits) closeSocket(address netip.Prefix) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.allSockets--
	if l.sockets[address]--; l.sockets[address] == 0 {
		delete(l.sockets, address)
	}
}

// quota is for the engine to hold, since only it knows when a table ends.
func (l *limits) quota(address netip.Prefix) bus.Quota {
	if l.lifted {
		return bus.Quota{}
	}
	return bus.Quota{Address: address.String(), Tables: mostTables, Exhibitions: mostExhibitions}
}
