// Package engine is the rules of Cheat, and the only place that knows them. It is pure:
// a game, a command and the time go in, and events or a refusal come out.
package engine

import (
	"slices"
	"time"

	"example.com/cheat/engine/internal/silence"
	"example.com/cheat/events"
	"example.com/cheat/events/seating"
)

// nobody stands where a seat is expected and there is none.
const nobody events.Seat = -1

// Game is everything about one game, hidden cards included. The zero Game awaits its Create.
// It is a value: assigning it copies it.
type Game struct {
	seq      events.Seq
	strategy int
	seed     events.Seed
	created  time.Time
	room     events.RoomID
	retryOf  events.GameID

	table   seating.Chart
	removed []events.PlayerID // Those whom the host has sent from the lobby.
	changes int               // To the seats and settings, since the table was made.

	players    [events.MaxSeats]player
	pile       events.CardSet
	lastLay    []events.Card
	claim      events.Claimed // The latest one, which outlives its pile.
	passed     seatSet        // Who has let the latest claim stand.
	passedTurn seatSet        // Who has had the chance to lay on it, and passed.
	inPlay     rankSet        // The ranks that can be claimed.
	lays       int
	moves      int // Lays, calls and passes.
	ask        openAsk
}

// player is one seat's share of the play, whoever holds it.
type player struct {
	hand     events.CardSet
	lays     int
	returns  int // How often its person has taken it back.
	silence  silence.Tracker
	deadline time.Time // For the question that it has yet to answer, however often that is asked again.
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
func (g *Game) State() events.State { return g.table.State }

// Settings returns the table's settings as they stand.
func (g *Game) Settings() events.Settings { return g.table.Settings }

// Seating returns who sits where.
func (g *Game) Seating() seating.Chart { return g.table }

// Silence returns how long a seat has owed a move, for this module's host.
func (g *Game) Silence(seat events.Seat) silence.Tracker { return g.players[seat].silence }

// Strategy returns the version that the table's computers play.
func (g *Game) Strategy() int { return g.strategy }

// Room returns the room that the game was dealt in, if any.
func (g *Game) Room() (events.RoomID, bool) { return g.room, g.room != events.RoomID{} }

// SeatSeed returns the secret seed of a computer in that seat.
func (g *Game) SeatSeed(seat events.Seat) events.Seed { return g.seed.ForSeat(seat) }

// Size returns the number of seats.
func (g *Game) Size() int { return g.table.Size }

// Occupant returns who is in a seat now.
func (g *Game) Occupant(seat events.Seat) events.Occupant { return g.table.Chairs[seat].Occupant }

// SeatOf returns the seat that a person holds now.
func (g *Game) SeatOf(id events.PlayerID) (events.Seat, bool) {
	return g.find(func(c *seating.Chair) bool { return c.Kind == events.Human && c.ID == id })
}

// DealtTo returns the seat that a person was dealt, whether or not they still hold it.
func (g *Game) DealtTo(id events.PlayerID) (events.Seat, bool) {
	return g.find(func(c *seating.Chair) bool { return !id.IsZero() && c.Dealt.ID == id })
}

// Removed reports whether the host has sent a person from the lobby.
func (g *Game) Removed(id events.PlayerID) bool { return slices.Contains(g.removed, id) }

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

func (g *Game) rules() *events.Rules { return &g.table.Settings.Rules }

func (g *Game) isPerson(seat events.Seat) bool { return g.table.Chairs[seat].Kind == events.Human }

func (g *Game) find(match func(*seating.Chair) bool) (events.Seat, bool) {
	for i := range g.table.Size {
		if match(&g.table.Chairs[i]) {
			return events.Seat(i), true
		}
	}
	return nobody, false
}

// leftOf returns the seat n places to the left.
func (g *Game) leftOf(seat events.Seat, n int) events.Seat {
	return (seat + events.Seat(n)) % events.Seat(g.table.Size)
}
