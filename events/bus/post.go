package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"example.com/cheat/events"
)

// pulseEvery bounds how long the loss of a game's last message can go unnoticed.
const pulseEvery = time.Second

// Follower is who follows a stream: a person or nobody at a gateway, or a computer at a worker.
type Follower struct {
	Player   events.PlayerID `json:",omitzero"`
	Seat     events.Seat     `json:",omitempty"` // A computer's.
	Computer bool            `json:"-"`          // Set by the engine from the subject, which NATS guards.
}

// CatchUp asks for the frame after Since, or with nil for the current view.
type CatchUp struct {
	Game events.GameID
	Follower
	Since *events.Seq
}

// CaughtUp is one frame of a catch-up.
type CaughtUp struct {
	Seat  events.Seat
	Asked events.Seq // The ask that the seat has yet to answer, once there is no More.
	Seq   events.Seq // The frame's last event.
	More  bool
	Frame json.RawMessage
}

// Tables is an engine's side of its streams.
type Tables struct {
	// Play must not block. It calls refuse only if the move is refused: the frame is the receipt.
	Play    func(game events.GameID, by Follower, move events.Move, refuse func(error))
	CatchUp func(CatchUp) (CaughtUp, error)
	// Head returns the seq of a game's latest event.
	Head func(events.GameID) (events.Seq, error)
}

// Post is an engine's hold on its shard's subjects.
type Post struct {
	conn  *Conn
	shard events.Shard
	epoch int64 // When this engine started. Of two for one shard, the earlier stays.
	rival chan struct{}

	mu    sync.Mutex
	moved map[events.GameID]events.Seq
}

// pulse lists the games that moved since the previous beat. A follower that misses a beat
// asks for the heads of all its games, so idle games cost nothing while all is well.
type pulse struct {
	Shard events.Shard
	Epoch int64
	Beat  int64
	Moved map[events.GameID]events.Seq `json:",omitempty"`
}

// rollCall is answered by a shard's engine if it started before the one that asks.
var rollCall = Query[int64, None]{"rollcall", Engine}

func catchUpQuery(from Role) Query[CatchUp, CaughtUp] {
	return Query[CatchUp, CaughtUp]{"catchup", from}
}

func headsQuery(from Role) Query[[]events.GameID, map[events.GameID]events.Seq] {
	return Query[[]events.GameID, map[events.GameID]events.Seq]{"heads", from}
}

// TakePost waits for NATS and claims a shard, unless another engine answers for it.
func TakePost(ctx context.Context, c *Conn, shard events.Shard) (*Post, error) {
	if err := c.Await(ctx); err != nil {
		return nil, err
	}
	p := &Post{conn: c, shard: shard, epoch: time.Now().UnixNano(), rival: make(chan struct{}, 1)}
	if err := p.callRoll(ctx); err != nil {
		return nil, err
	}
	return p, errors.Join(
		c.listen(toEngine(Engine, shard, rollCall.name), "", func(msg *nats.Msg) {
			var asker int64
			if decode(msg.Data, &asker) == nil && asker > p.epoch {
				c.reply(msg, Engine, []byte("{}"))
			}
		}),
		hear(c, pulseOf(shard), "", func(heard pulse) {
			if heard.Epoch < p.epoch && len(p.rival) == 0 {
				p.rival <- struct{}{}
			}
		}))
}

func (p *Post) callRoll(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, pulseEvery)
	defer cancel()
	if _, err := rollCall.Ask(ctx, p.conn, p.shard, p.epoch); err == nil {
		return fmt.Errorf("another engine is serving shard %d on this NATS: stop it, or choose another --shard", p.shard)
	}
	return nil
}

// Serve takes moves and catch-ups from gateways and workers until the connection closes.
func (p *Post) Serve(t Tables) error {
	var errs []error
	// Workers come first, since a gateway's request can load a table, which offers its seats at once.
	for _, from := range []Role{Bots, Gateway} {
		errs = append(errs,
			p.conn.listen(toEngine(from, p.shard, "move"), "", func(msg *nats.Msg) { p.play(t, from, msg) }),
			catchUpQuery(from).Serve(p.conn, p.shard, func(c CatchUp) (CaughtUp, error) {
				c.Computer = from == Bots
				return t.CatchUp(c)
			}),
			headsQuery(from).Serve(p.conn, p.shard, func(games []events.GameID) (_ map[events.GameID]events.Seq, err error) {
				heads := make(map[events.GameID]events.Seq, len(games))
				for _, game := range games {
					if heads[game], err = t.Head(game); err != nil {
						return nil, err
					}
				}
				return heads, nil
			}))
	}
	return errors.Join(errs...)
}

func (p *Post) play(t Tables, from Role, msg *nats.Msg) {
	refuse := func(err error) {
		data, _ := json.Marshal(p.conn.refusalOf(err, msg.Subject)) // Two strings always encode.
		p.conn.reply(msg, from, data)
	}
	game, by, move, err := readMove(msg.Data)
	if err != nil {
		refuse(err)
		return
	}
	by.Computer = from == Bots
	t.Play(game, by, move, refuse)
}

// Moved notes a game's latest event for the next pulse. Call it after showing the move.
func (p *Post) Moved(game events.GameID, head events.Seq) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.moved == nil {
		p.moved = map[events.GameID]events.Seq{}
	}
	p.moved[game] = head
}

// Beat sends pulses until ctx ends. It returns an error if an earlier engine turns out to
// hold the shard, as when two started at once or on either side of a partition.
func (p *Post) Beat(ctx context.Context) error {
	ticker := time.NewTicker(pulseEvery)
	defer ticker.Stop()
	for beat := int64(1); ; beat++ {
		p.mu.Lock()
		moved := p.moved
		p.moved = nil
		p.mu.Unlock()
		p.conn.announce(pulseOf(p.shard), pulse{p.shard, p.epoch, beat, moved})

		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		case <-p.rival:
			// Its pulse may be a late one from an engine that has died, so ask.
			if err := p.callRoll(ctx); err != nil {
				return err
			}
		}
	}
}
