package bus

import (
	"context"
	"time"
)

// ShowPresence has a gateway tell any engine that asks how long it has been taking players' moves.
func (c *Conn) ShowPresence() error {
	return serve(c, presenceSubject, gatewayGroup, Engine, func(None) (time.Duration, error) { return c.upFor(), nil })
}

// ReachableSince returns since when players have been able to reach this engine, by the word of any
// one gateway. It fails if none answers. Only a duration travels, so machines' clocks need not agree.
func (c *Conn) ReachableSince(ctx context.Context) (time.Time, error) {
	gatewayUpFor, err := request[time.Duration](ctx, c, presenceSubject, None{})
	return time.Now().Add(-min(gatewayUpFor, c.upFor())), err
}

func (c *Conn) upFor() time.Duration { return time.Since(*c.changed.Load()) }

func (c *Conn) noteChange() { c.changed.Store(new(time.Now())) }
