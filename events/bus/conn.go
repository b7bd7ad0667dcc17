// Package bus is the only path between engines, gateways and workers: the NATS subjects, what
// travels on them, and following a game's stream. Any message may be lost, late or doubled.
package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"
)

// Role is a kind of process. Each has its own reply subjects, so NATS can keep them apart.
type Role string

// The three roles.
const (
	Engine  Role = "engine"
	Gateway Role = "gateway"
	Bots    Role = "bots"
)

// Conn is one role's connection. Its methods may be called at once from many goroutines.
type Conn struct {
	nats    *nats.Conn
	role    Role
	log     *slog.Logger
	closed  chan struct{}
	changed atomic.Pointer[time.Time] // When the connection last came up or went down.
}

// Connect returns without waiting for an outside server, and keeps trying to reach one.
func Connect(to Address, role Role, log *slog.Logger) (*Conn, error) {
	if err := to.check(); err != nil {
		return nil, err
	}
	c := &Conn{role: role, log: log, closed: make(chan struct{})}
	c.noteChange()
	complain := rate.Sometimes{Interval: 10 * time.Second}
	options := []nats.Option{
		nats.Name("cheat " + string(role)),
		nats.CustomInboxPrefix(inboxOf(role)),
		nats.RetryOnFailedConnect(true),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(250 * time.Millisecond),
		nats.ReconnectJitter(100*time.Millisecond, 100*time.Millisecond),
		// Without this, a request that has timed out could still be sent after a reconnect.
		nats.ReconnectBufSize(-1),
		nats.PingInterval(2 * time.Second),
		nats.MaxPingsOutstanding(4),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			if errors.Is(err, nats.ErrSlowConsumer) {
				subscriptionDrops.Inc()
			}
			if !errors.Is(err, nats.ErrAuthorization) { // Err reports that.
				log.Warn("NATS reported an error", "error", err)
			}
		}),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			c.noteChange()
			if err != nil {
				disconnects.Inc()
				log.Warn("lost NATS", "error", err)
			}
		}),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) {
			complain.Do(func() { log.Warn("waiting for NATS", "error", err) })
		}),
		nats.ConnectHandler(func(*nats.Conn) { c.noteChange() }),
		nats.ReconnectHandler(func(*nats.Conn) {
			c.noteChange()
			log.Info("reached NATS")
		}),
		nats.ClosedHandler(func(*nats.Conn) { close(c.closed) }),
	}
	var err error
	if c.nats, err = nats.Connect(to.URLs, append(options, to.options()...)...); err != nil {
		return nil, fmt.Errorf("connecting to NATS: %w", err)
	}
	return c, nil
}

// Await returns once the connection is up, and the server has the subscriptions made so far.
func (c *Conn) Await(ctx context.Context) error {
	for !c.Up() || c.flush(ctx) != nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-c.closed:
			return c.Err()
		case <-time.After(50 * time.Millisecond):
		}
	}
	return nil
}

// flush avoids FlushTimeout, whose timers come from a global pool that a test's fake clock cannot share.
func (c *Conn) flush(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	return c.nats.FlushWithContext(ctx)
}

// Up reports whether NATS is within reach just now.
func (c *Conn) Up() bool { return c.nats.IsConnected() }

// Closed is closed when the connection has ended for good, as after refused credentials.
func (c *Conn) Closed() <-chan struct{} { return c.closed }

// Err says why the connection closed.
func (c *Conn) Err() error {
	err := c.nats.LastError()
	if errors.Is(err, nats.ErrAuthorization) {
		return errors.New("NATS refused the credentials: check the user and password in --nats, or --nats-creds")
	}
	if err != nil {
		return fmt.Errorf("NATS closed the connection: %w", err)
	}
	return errors.New("NATS closed the connection")
}

// Close sends what has been published and ends the connection.
func (c *Conn) Close() {
	c.nats.Close()
	<-c.closed
}

// publish sends a message that nobody waits on. Its loss is made good as any other loss is.
func (c *Conn) publish(subject string, data []byte) {
	if err := c.nats.Publish(subject, data); err != nil {
		unsentDrops.Inc()
		c.log.Debug("could not publish", "error", err)
	}
}

// reply answers only into the asking role's inbox: NATS lets a sender name any reply subject,
// and would publish there with our rights.
func (c *Conn) reply(msg *nats.Msg, to Role, data []byte) {
	if strings.HasPrefix(msg.Reply, inboxOf(to)+".") {
		c.publish(msg.Reply, data)
	}
}

// listen calls handle with each message in turn. With a group, each message goes to one member.
func (c *Conn) listen(subject, group string, handle nats.MsgHandler) error {
	const mostMessages, mostBytes = 100_000, 64 << 20
	sub, err := c.nats.QueueSubscribe(subject, group, handle)
	if err != nil {
		return err
	}
	return sub.SetPendingLimits(mostMessages, mostBytes)
}
