// Package engine is the rules of Cheat, and the only place that knows them. It is pure:
// a game, a command and the time go in, and events or a refusal come out.
package engine

import (
	"fmt"
	"slices"
	"time"

	"example.com/cheat/events"
)

// nobody stands where a seat is expected and there is none.
const nobody events.Seat = -1

// Game is everything about one game, hidden cards included. The zero Game awaits its Create.
// It is a value: assigning it copies it.
type Game struct {
	seq      events.Seq
	state    events.State
	settings events.Settings
	strategy int
	seed     events.Seed
	created  time.Time
	host     events.Seat
	rematch  events.GameID

	size  int
	seats [events.MaxSeats]place

	pile    events.CardSet
	lastLay []events.Card
	claim   events.Claimed // The latest one, which outlives its pile.
	passed  seatSet        // Who has let the latest claim stand.
	lays    int
	ask     openAsk
}

// place is one seat's share of the game.
type place struct {
	events.Occupant
	owner events.PlayerID // The person who was dealt the seat, and may take it back.
	hand  events.CardSet
	lays  int
	asked time.Time // Since when its holder has owed an answer, however often the ask was renewed.
}

type openAsk struct {
	events.Asked
	id      events.Seq // Zero when nothing is asked.
	waiting seatSet
}

type seatSet uint8

func (s seatSet) has(seat events.Seat) bool { return s&(1<<seat) != 0 }

// Seq returns the number of the latest event.
func (g *Game) Seq() events.Seq { return g.seq }

// State returns how far the game has got.
func (g *Game) State() events.State { return g.state }

// Settings returns the table's settings as they stand.
func (g *Game) Settings() events.Settings { return g.settings }

// Strategy returns the version that the table's computers play.
func (g *Game) Strategy() int { return g.strategy }

// SeatSeed returns the secret seed of a computer in that seat.
func (g *Game) SeatSeed(seat events.Seat) events.Seed { return g.seed.ForSeat(seat) }

// Size returns the number of seats.
func (g *Game) Size() int { return g.size }

// Occupant returns who is in a seat now.
func (g *Game) Occupant(seat events.Seat) events.Occupant { return g.seats[seat].Occupant }

// SeatOf returns the seat that a person holds now.
func (g *Game) SeatOf(id events.PlayerID) (events.Seat, bool) {
	return g.find(func(p *place) bool { return p.Kind == events.Human && p.ID == id })
}

// DealtTo returns the seat that a person was dealt, whether or not they still hold it.
func (g *Game) DealtTo(id events.PlayerID) (events.Seat, bool) {
	return g.find(func(p *place) bool { return !id.IsZero() && p.owner == id })
}

// Ask returns the open ask and its id, with Seats cut down to those yet to answer.
// The id is zero if nothing is asked.
func (g *Game) Ask() (events.Seq, events.Asked) {
	asked := g.ask.Asked
	answered := func(s events.Seat) bool { return !g.ask.waiting.has(s) }
	if slices.ContainsFunc(asked.Seats, answered) {
		asked.Seats = slices.DeleteFunc(slices.Clone(asked.Seats), answered)
	}
	return g.ask.id, asked
}

// Decide returns the game after a command and the events that lead there, which are one move.
// A refused command returns an *events.Refusal; one that is already met returns no events.
// g itself never changes.
func (g *Game) Decide(c events.Command, now time.Time) (Game, []events.Event, error) {
	m := move{Game: *g, now: now.UTC().Truncate(time.Millisecond)}
	if err := m.decide(c); err != nil {
		return *g, nil, err
	}
	return m.Game, m.events, nil
}

// move is a copy of the game while one command is being decided.
type move struct {
	Game
	now    time.Time
	events []events.Event
}

func (m *move) decide(c events.Command) error {
	if _, creates := c.(events.Create); creates != (m.seq == 0) {
		return events.Refuse(events.Conflict, "A table is made once, before anything else.")
	}
	switch c := c.(type) {
	case events.Play:
		return m.play(c)
	case events.Create:
		return m.create(c)
	case events.Join:
		return m.join(c)
	case events.Start:
		return m.start(c)
	case events.Leave:
		return m.leave(c)
	case events.Replace:
		return m.replace(c)
	case events.Fill:
		return m.fill(c)
	case events.Arrange:
		return m.arrange(c)
	case events.NameFirst:
		return m.nameFirst(c)
	case events.List:
		return m.list(c)
	case events.Rename:
		m.rename(c)
	case events.Reask:
		m.reask()
	case events.Expire:
		m.expire()
	case events.Rematch:
		return m.rematched(c)
	default:
		return fmt.Errorf("unknown command %T", c)
	}
	return nil
}

// emit records an event and applies it, so that the rest of the move sees its effect.
func (m *move) emit(body events.Body) {
	e := events.Event{Seq: m.seq + 1, At: m.now, Body: body}
	if err := m.Apply(e); err != nil {
		panic(fmt.Sprintf("engine: the rules made an impossible event: %v", err))
	}
	if m.events == nil {
		m.events = make([]events.Event, 0, 4)
	}
	m.events = append(m.events, e)
}

func (g *Game) find(match func(*place) bool) (events.Seat, bool) {
	for i := range g.size {
		if match(&g.seats[i]) {
			return events.Seat(i), true
		}
	}
	return nobody, false
}

func (g *Game) has(seat events.Seat) bool { return seat >= 0 && int(seat) < g.size }

// leftOf returns the seat n places to the left.
func (g *Game) leftOf(seat events.Seat, n int) events.Seat {
	return (seat + events.Seat(n)) % events.Seat(g.size)
}
