// Package limits holds the figure for every rate and count that a caller is held to, and counts against them.
package limits

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/events/bus/execqueue"
)

// Rate is a burst at once, and then so many a second.
type Rate struct {
	burst     int
	perSecond rate.Limit
	refusal   error
}

const waitAMoment = " Wait a moment, and try again."

// For each address. They are set so that a school's classes behind one address never meet them.
var (
	Requests   = Rate{2000, 200, events.RateLimited.Refuse("too_many_requests", "Too many requests."+waitAMoment)}
	NewPlayers = Rate{200, 1, events.RateLimited.Refuse("too_many_players", "Too many new players."+waitAMoment)}
	NewTables  = Rate{300, 2, events.RateLimited.Refuse("too_many_new_tables", "Too many new tables."+waitAMoment)}
	Changes    = Rate{600, 10, events.RateLimited.Refuse("changing_too_fast", "Too many changes to names and seats."+waitAMoment)}
	Reports    = Rate{30, rate.Every(time.Minute), events.RateLimited.Refuse("too_many_reports", "Too many reports."+waitAMoment)}
)

// Guesses are an address's wrong guesses at a room's code.
var Guesses = Rate{60, rate.Every(20 * time.Second), events.RateLimited.Refuse("too_many_guesses", "Too many wrong codes. Wait a minute, or use the room's link.")}

// Talk is what one player types in rooms.
var Talk = Rate{10, 1, events.RateLimited.Refuse("talking_too_fast", "You are sending messages too fast."+waitAMoment)}

// maxRooms is how many rooms that have not gone idle a player may belong to.
const maxRooms = 50

// For each socket. A seat's first answer to an ask is free.
var (
	Messages  = Rate{60, 20, events.RateLimited.Refuse("too_many_messages", "Too many messages."+waitAMoment)}
	Reactions = Rate{3, rate.Every(3 * time.Second), events.RateLimited.Refuse("too_many_reactions", "Too many reactions."+waitAMoment)}
)

// At one time: sockets on each gateway, and tables and exhibitions on each shard.
// Seats' sockets and watchers' are counted apart, so that watchers never keep anyone from their game.
var (
	maxSockets     = bus.Allowance{Each: 500, InAll: 20_000}
	maxTables      = bus.Allowance{Each: 200, InAll: 20_000}
	maxExhibitions = bus.Allowance{Each: 40, InAll: 1000}
)

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(r.perSecond, r.burst) }

// Limiter holds each address to its rates and its count of sockets. Its methods may be called at once from many goroutines.
type Limiter struct {
	lifted bool

	mu         sync.Mutex
	rates      map[callerRate]*rate.Limiter
	sockets    map[SocketClass]int
	allSockets map[bool]int // By whether they are seated.
	readers    map[netip.Prefix]*reader
	heavy      *execqueue.Throttle
	swept      time.Time
}

// callerRate is an address's or a player's.
type callerRate struct {
	address netip.Prefix
	player  events.PlayerID
	of      Rate
}

// SocketClass is what a socket is counted as.
type SocketClass struct {
	Address netip.Prefix
	Seated  bool
}

// New returns a Limiter, which with lifted refuses nothing.
func New(lifted bool) *Limiter {
	return &Limiter{
		lifted: lifted, rates: map[callerRate]*rate.Limiter{}, sockets: map[SocketClass]int{}, allSockets: map[bool]int{},
		readers: map[netip.Prefix]*reader{}, heavy: execqueue.NewThrottle(),
	}
}

// Allow counts one use of a rate by an address, or refuses it.
func (l *Limiter) Allow(address netip.Prefix, r Rate) error {
	_, err := l.Borrow(address, r)
	return err
}

// AllowPlayer is Allow for a player, at whatever address.
func (l *Limiter) AllowPlayer(player events.PlayerID, r Rate) error {
	_, err := l.use(callerRate{player: player, of: r})
	return err
}

// Borrow is Allow for a use that may turn out not to count.
func (l *Limiter) Borrow(address netip.Prefix, r Rate) (giveBack func(), err error) {
	limiter, err := l.use(callerRate{address: address, of: r})
	return func() {
		if limiter != nil {
			limiter.AllowN(time.Now(), -1) // Reservation.Cancel gives nothing back once its time has come.
		}
	}, err
}

func (l *Limiter) use(key callerRate) (*rate.Limiter, error) {
	if l.lifted {
		return nil, nil
	}
	limiter := l.limiterOf(key)
	if !limiter.Allow() {
		return nil, key.of.refusal
	}
	return limiter, nil
}

func (l *Limiter) limiterOf(key callerRate) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.rates[key] == nil {
		l.rates[key] = key.of.limiter()
	}
	return l.rates[key]
}

// AllowRoom refuses another room to a player who has that many in use.
func (l *Limiter) AllowRoom(inUse int) error {
	if !l.lifted && inUse >= maxRooms {
		return events.RateLimited.Refuse("too_many_rooms", "You are in {most} rooms, which is the most. Leave one first.", "most", maxRooms)
	}
	return nil
}

// Bucket is one socket's use of one rate. The zero Bucket is full, and holds no memory until it is used.
type Bucket struct{ limiter *rate.Limiter }

// Take counts one use of a rate from a Bucket, which only one goroutine may use, or refuses it.
func (l *Limiter) Take(b *Bucket, r Rate) error {
	if l.lifted {
		return nil
	}
	if b.limiter == nil {
		b.limiter = r.limiter()
	}
	if !b.limiter.Allow() {
		return r.refusal
	}
	return nil
}

// ForgetIdle drops, once a minute, the limiters that are as good as new.
func (l *Limiter) ForgetIdle(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) >= time.Minute {
		l.swept = now
		maps.DeleteFunc(l.rates, func(_ callerRate, r *rate.Limiter) bool { return r.TokensAt(now) >= float64(r.Burst()) })
	}
}

// OpenSocket counts a socket, or refuses it. The caller must CloseSocket one that was counted.
func (l *Limiter) OpenSocket(class SocketClass) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.lifted:
	case l.sockets[class] >= maxSockets.Each:
		return events.RateLimited.Refuse("too_many_sockets", "Your address has {max} sockets open. Close one first.", "max", maxSockets.Each)
	case l.allSockets[class.Seated] >= maxSockets.InAll:
		return events.RateLimited.Refuse("sockets_full", "The server has no room for more sockets. Try again soon.")
	}
	l.sockets[class]++
	l.allSockets[class.Seated]++
	return nil
}

// CloseSocket frees a socket's place.
func (l *Limiter) CloseSocket(class SocketClass) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.allSockets[class.Seated]--
	if l.sockets[class]--; l.sockets[class] == 0 {
		delete(l.sockets, class)
	}
}

// Quota is for the engine to hold, since only it knows when a table ends.
func (l *Limiter) Quota(address netip.Prefix) bus.Quota {
	if l.lifted {
		return bus.Quota{}
	}
	return bus.Quota{Address: address.String(), Tables: maxTables, Exhibitions: maxExhibitions, Stored: tableBytes}
}
