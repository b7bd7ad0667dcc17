package main

import (
	"context"
	"errors"
	"net"
	"slices"

	"example.com/cheat/bots/worker"
	"example.com/cheat/events/bus"
	"example.com/cheat/gateway"
)

// role is one part of the server. It calls ready once it is at work, and returns when ctx ends.
type role struct {
	name bus.Role
	run  func(ctx context.Context, conn *bus.Conn, ready func()) error
}

func (p *program) botsRole() role {
	return role{bus.Bots, func(ctx context.Context, conn *bus.Conn, ready func()) error {
		return worker.Run(ctx, conn, p.log, ready)
	}}
}

func gatewayRole(listener net.Listener, c gateway.Config) role {
	return role{bus.Gateway, func(ctx context.Context, conn *bus.Conn, ready func()) error {
		return gateway.Run(ctx, conn, listener, c, ready)
	}}
}

// runRoles starts each role once the one before it is ready, and calls ready after the last.
// When the program ends or any role fails, it stops them in the opposite order.
func (p *program) runRoles(at bus.Address, ready func(), roles ...role) (err error) {
	failed, fail := context.WithCancel(p.ctx)
	defer fail()
	var conns []*bus.Conn
	for _, r := range roles {
		conn, connErr := bus.Connect(at, r.name, p.log)
		if connErr != nil {
			return connErr
		}
		conns = append(conns, conn)
		ctx, stop := context.WithCancel(context.WithoutCancel(p.ctx))
		up, ended := make(chan struct{}), make(chan error, 1)
		go func() {
			ended <- r.run(ctx, conn, func() { close(up) })
			fail()
		}()
		go func() {
			<-conn.Closed()
			fail()
		}()
		defer func() { err = errors.Join(err, stopRole(conn, stop, ended)) }()
		select {
		case <-up:
		case <-failed.Done():
			return nil
		}
		// The next role may ask at once, so this one's subscriptions must have reached NATS.
		if conn.Up() && conn.Await(failed) != nil {
			return nil
		}
	}
	p.conns.Store(&conns)
	ready()
	<-failed.Done()
	p.conns.Store(nil)
	return nil
}

// healthy reports whether every role has started and can reach NATS.
func (p *program) healthy() bool {
	conns := p.conns.Load()
	return conns != nil && !slices.ContainsFunc(*conns, func(c *bus.Conn) bool { return !c.Up() })
}

func stopRole(conn *bus.Conn, stop func(), ended <-chan error) error {
	defer conn.Close()
	stop()
	err := <-ended
	select {
	case <-conn.Closed():
		return conn.Err() // Whatever else went wrong followed from that.
	default:
	}
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
