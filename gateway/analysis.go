package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"example.com/cheat/events"
	"example.com/cheat/events/bus"
	"example.com/cheat/gateway/internal/answers"
	"example.com/cheat/gateway/internal/limits"
	"example.com/cheat/projection"
)

// What each answer costs to work out, in microseconds for each of the game's events. These are round figures.
const (
	memoryCost  = 3
	reviewCost  = 5
	eventsCost  = 6
	catchUpCost = 8
	coachCost   = 15
	framesCost  = 20
	retryCost   = 30
)

// analysis is something that is worked out from the whole of a game's log.
type analysis struct {
	name, contentType string
	cost              int
	write             func(context.Context, *gateway, bus.GameRequest, io.Writer) error
}

var (
	eventsOfGame = analysis{"events", "application/x-ndjson", eventsCost, writeEvents}
	framesOfGame = analysis{"frames", "application/json", framesCost, writeFrames}
	reviewOfGame = analysis{"review", "application/json", reviewCost, writeAnswer(bus.Review)}
	coachOfGame  = analysis{"coach", "application/json", coachCost, writeAnswer(bus.Coach)}
	memoryOfGame = analysis{"memory", "application/json", memoryCost, writeAnswer(bus.Memory)}
)

// analyse serves an analysis. It is worked out whole before anything is sent, so that an answer is
// whole or an error, and it is held compressed, so that one that is never read holds little.
func (g *gateway) analyse(a analysis) func(*request) error {
	return func(r *request) error {
		query, err := g.gameRequest(r)
		if err != nil {
			return err
		}
		done, err := g.limits.BeginRead(r.address)
		if err != nil {
			return err
		}
		defer done()
		answer, version, err := g.analysed(r, a, query, g.limits.Spend)
		if err == nil {
			err = g.limits.Spend(r.Context(), r.address, limits.Work, answer.SendingCost(r.Request))
		}
		if err != nil {
			return err
		}
		if version.Over && query.As != nil {
			r.w.Header().Set("Cache-Control", "private, no-cache") // It is the same for every caller.
		}
		answer.Send(r.w, r.Request, a.contentType)
		return nil
	}
}

// analysed asks the engine each time what the caller may see, so that the cache opens nothing.
func (g *gateway) analysed(r *request, a analysis, query bus.GameRequest, pay limits.Payment) (*answers.Answer, bus.LogVersion, error) {
	version, err := bus.Version.Ask(r.Context(), g.conn, query.Game.Shard(), query)
	if err != nil {
		return nil, version, err
	}
	key, cost := fmt.Sprint(a.name, query.Game, version), a.cost*int(version.Head)
	if answer := g.answers.Get(key); answer != nil {
		return answer, version, nil
	}
	work := func() (*answers.Answer, error) {
		// Others may be waiting for it, so it outlives its first caller.
		ctx, cancel := context.WithTimeout(g.stopping, analysisTime)
		defer cancel()
		done, err := g.limits.WaitTurn(ctx, r.address, cost)
		if err != nil {
			return nil, err
		}
		defer done()
		return answers.New(func(w io.Writer) error { return a.write(ctx, g, query, w) })
	}
	if err := pay(r.Context(), r.address, limits.Work, cost); err != nil {
		return nil, version, err
	}
	if !version.Over {
		answer, err := work()
		return answer, version, err
	}
	answer, err := g.answers.Do(key, work)
	return answer, version, err
}

// analysisTime bounds the wait for a turn and the work together.
const analysisTime = 30 * time.Second

func writeAnswer(q bus.Query[bus.GameRequest, json.RawMessage]) func(context.Context, *gateway, bus.GameRequest, io.Writer) error {
	return func(ctx context.Context, g *gateway, query bus.GameRequest, w io.Writer) error {
		body, err := q.Ask(ctx, g.conn, query.Game.Shard(), query)
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(body)
	}
}

func (g *gateway) history(ctx context.Context, query bus.GameRequest) (moves [][]events.Event, viewer projection.Viewer, err error) {
	for more := true; more; {
		page, err := bus.History.Ask(ctx, g.conn, query.Game.Shard(), query)
		if err != nil {
			return nil, viewer, err
		}
		if query.Since > 0 && page.Viewer != int(viewer) {
			return nil, viewer, events.Unavailable.Refuse("seat_changed", "Your seat changed while the history was read. Try again.")
		}
		moves, viewer, more = append(moves, page.Moves...), projection.Viewer(page.Viewer), page.More
		last := moves[len(moves)-1]
		query.Since = last[len(last)-1].Seq
	}
	return moves, viewer, nil
}

func writeEvents(ctx context.Context, g *gateway, query bus.GameRequest, w io.Writer) error {
	moves, _, err := g.history(ctx, query)
	lines := json.NewEncoder(w)
	for _, e := range slices.Concat(moves...) {
		err = cmp.Or(err, lines.Encode(e))
	}
	return err
}

// writeFrames writes a framesBody. w is memory, and takes all.
func writeFrames(ctx context.Context, g *gateway, query bus.GameRequest, w io.Writer) error {
	moves, viewer, err := g.history(ctx, query)
	if err != nil {
		return err
	}
	before := `{"frames":[`
	err = projection.EachFrame(moves, viewer, func(frame []byte) {
		_, _ = fmt.Fprintf(w, "%s%s", before, frame)
		before = ","
	})
	_, _ = io.WriteString(w, "]}\n")
	return err
}

// payForLog charges the caller for reading a game's log from some event on, or refuses them.
func (g *gateway) payForLog(r *request, id events.GameID, since events.Seq, cost int) error {
	version, err := bus.Version.Ask(r.Context(), g.conn, id.Shard(), bus.GameRequest{Game: id, By: r.player})
	if err != nil {
		return err
	}
	return g.limits.Spend(r.Context(), r.address, limits.Work, cost*int(max(0, version.Head-since)))
}
