package bus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"example.com/cheat/events"
)

const (
	queryTimeout = 4 * time.Second
	// mostAtOnce bounds the requests of one kind that are being answered.
	mostAtOnce = 128
)

// Query is a request that an engine answers.
type Query[In, Out any] struct {
	name string
	from Role
}

// Ask sends the request to a shard. Its error is an *events.Refusal, or a cause of Unavailable.
func (q Query[In, Out]) Ask(ctx context.Context, c *Conn, shard events.Shard, in In) (Out, error) {
	return request[Out](ctx, c, toEngine(q.from, shard, q.name), in)
}

// Serve answers a shard's requests until the connection closes, many at once.
func (q Query[In, Out]) Serve(c *Conn, shard events.Shard, answer func(In) (Out, error)) error {
	return serve(c, toEngine(q.from, shard, q.name), "", q.from, answer)
}

// Job is a request from an engine that any one worker answers.
type Job[In, Out any] struct{ name string }

// Ask hands the job to a worker.
func (j Job[In, Out]) Ask(ctx context.Context, c *Conn, in In) (Out, error) {
	return request[Out](ctx, c, toWorkers(j.name), in)
}

// Serve does jobs until the connection closes, many at once.
func (j Job[In, Out]) Serve(c *Conn, do func(In) (Out, error)) error {
	return serve(c, toWorkers(j.name), workerGroup, Engine, do)
}

type response[Out any] struct {
	Refusal *events.Refusal `json:",omitempty"`
	Out     Out             `json:",omitzero"`
}

func request[Out any](ctx context.Context, c *Conn, subject string, in any) (Out, error) {
	var got response[Out]
	data, err := encode(in)
	if err != nil {
		return got.Out, err
	}
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	msg, err := c.nats.RequestWithContext(ctx, subject, data)
	if err == nil {
		err = decode(msg.Data, &got)
	}
	if err != nil {
		return got.Out, fmt.Errorf("%s: %w", subject, err)
	}
	if got.Refusal != nil {
		return got.Out, got.Refusal
	}
	return got.Out, nil
}

func serve[In, Out any](c *Conn, subject, group string, from Role, answer func(In) (Out, error)) error {
	busy := make(chan struct{}, mostAtOnce)
	return c.listen(subject, group, func(msg *nats.Msg) {
		busy <- struct{}{}
		go func() {
			defer func() { <-busy }()
			var in In
			var out response[Out]
			err := decode(msg.Data, &in)
			if err == nil {
				out.Out, err = answer(in)
			}
			if err != nil {
				out = response[Out]{Refusal: c.refusalOf(err, subject)}
			}
			data, err := encode(out)
			if err != nil {
				c.log.Error("could not encode an answer", "subject", subject, "error", err)
				return
			}
			c.reply(msg, from, data)
		}()
	})
}

// refusalOf logs an error that is no refusal, since its sender is told only to try again.
func (c *Conn) refusalOf(err error, subject string) *events.Refusal {
	if _, refused := errors.AsType[*events.Refusal](err); !refused {
		c.log.Warn("could not answer", "subject", subject, "error", err)
	}
	return events.RefusalOf(err)
}
