package execqueue

import (
	"context"
	"sync"
	"time"
)

// longestTurn keeps a job that is stuck, and using no processor, from holding up the rest.
const longestTurn = time.Second

// Throttle lets heavy jobs run one at a time, in order, and rests after each for as long as it took.
// So together they use half a core at most.
type Throttle struct{ turn chan struct{} }

// NewThrottle returns a Throttle that is free.
func NewThrottle() *Throttle { return &Throttle{make(chan struct{}, 1)} }

// Wait returns when it is the caller's turn, or with ctx's error. Call done when the job is.
func (t *Throttle) Wait(ctx context.Context) (done func(), err error) {
	select {
	case t.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	began := time.Now()
	release := time.AfterFunc(longestTurn, sync.OnceFunc(func() { <-t.turn }))
	return func() { release.Reset(time.Since(began)) }, nil
}
