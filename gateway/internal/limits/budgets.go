package limits

import (
	"context"
	"math"
	"net/netip"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
)

// An address's budgets, which count what its requests cost.
var (
	// Work is the microseconds spent on reading whole games: a tenth of a core.
	Work = Rate{burst: 5_000_000, perSecond: 100_000}
	// Bytes is what requests store, such as players and messages. With tableBytes it makes half a gigabyte on the first day.
	Bytes      = Rate{burst: 50e6, perSecond: 40e6 / (24 * 60 * 60.)}
	tableBytes = bus.Budget{AtOnce: 230e6, ADay: 150e6}
	// Answers are the moves of all its seats. Past the rate they wait, and are not refused.
	Answers = Rate{burst: 2000, perSecond: 200}
)

// Payment is Spend or Await.
type Payment func(ctx context.Context, address netip.Prefix, r Rate, cost int) error

// Spend takes a cost from one of an address's budgets, or refuses it and says how long to wait.
func (l *Limiter) Spend(_ context.Context, address netip.Prefix, r Rate, cost int) error {
	if l.lifted {
		return nil
	}
	limiter, cost := l.limiterOf(callerRate{address: address, of: r}), min(cost, r.burst)
	if limiter.AllowN(time.Now(), cost) {
		return nil
	}
	seconds := max(1, int(math.Ceil((float64(cost)-limiter.Tokens())/float64(r.perSecond))))
	if r == Work {
		return events.RateLimited.Refuse("too_many_replays", "Too many replays. Try again in {seconds} s.", "seconds", seconds)
	}
	return events.RateLimited.Refuse("sending_too_much", "Your address has sent more than this server keeps for one. Try again in {seconds} s.", "seconds", seconds)
}

// Await is Spend for a caller who would rather wait.
func (l *Limiter) Await(ctx context.Context, address netip.Prefix, r Rate, cost int) error {
	if l.lifted {
		return nil
	}
	return l.limiterOf(callerRate{address: address, of: r}).WaitN(ctx, min(cost, r.burst))
}

const (
	// mostReads bounds the long answers that an address is waiting for or being sent.
	mostReads = 100
	// Work of fewer microseconds than this is not worth a turn.
	light = 3000
)

// reader is an address that has long answers under way.
type reader struct {
	reads int
	turn  chan struct{} // Only one of them at a time waits among other addresses'.
}

// BeginRead counts a long answer, or refuses it. Call done once it has been sent.
func (l *Limiter) BeginRead(address netip.Prefix) (done func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.readers[address] == nil {
		l.readers[address] = &reader{turn: make(chan struct{}, 1)}
	}
	r := l.readers[address]
	if r.reads >= mostReads && !l.lifted {
		return nil, events.RateLimited.Refuse("too_many_reads", "Your address has {most} long answers under way. Read those first.", "most", mostReads)
	}
	r.reads++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if r.reads--; r.reads == 0 {
			delete(l.readers, address)
		}
	}, nil
}

// WaitTurn lets addresses take turns at heavy work, which so leaves the processor free for moves.
// The caller must be between BeginRead and its done.
func (l *Limiter) WaitTurn(ctx context.Context, address netip.Prefix, cost int) (done func(), err error) {
	if l.lifted || cost < light {
		return func() {}, nil
	}
	l.mu.Lock()
	own := l.readers[address].turn
	l.mu.Unlock()
	select {
	case own <- struct{}{}:
		defer func() { <-own }()
		return l.heavy.Wait(ctx)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
