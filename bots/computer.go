// Package bots is the three computers. Each is a pure strategy: a seat's redacted history and its
// seed go in, and a move comes out, the same on any machine.
package bots

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/cheat/events"
)

// Version is the strategy version that new tables play.
const Version = 1

// ErrVersion is returned for a strategy version that this build does not have.
var ErrVersion = errors.New("unknown strategy version")

// Computer plays one seat of one game. It is not safe for concurrent use.
type Computer struct {
	level events.Kind
	seat  events.Seat
	seed  uint64
	rules events.Rules
	moves uint64

	hand, ownPile events.CardSet
	pile          int
	claim         events.Claimed
	askID         events.Seq
	ask           events.Asked
}

// New returns a Computer that awaits a game's first event. The seed is the seat's own.
func New(level events.Kind, version int, seat events.Seat, seed events.Seed) (*Computer, error) {
	switch {
	case version != Version:
		return nil, fmt.Errorf("%w %d: this build has %d", ErrVersion, version, Version)
	case !level.IsComputer():
		return nil, fmt.Errorf("%.20q is not a computer's level", level)
	case seat < 0 || seat >= events.MaxSeats:
		return nil, fmt.Errorf("there is no seat %d", seat)
	}
	return &Computer{level: level, seat: seat, seed: binary.BigEndian.Uint64(seed[:])}, nil
}

// See takes the game's next event, redacted for the Computer's seat.
func (c *Computer) See(e events.Event) {
	switch b := e.Body.(type) {
	case events.Created:
		c.rules = b.Rules
	case events.Dealt:
		c.hand.Add(b.Hands[c.seat]...)
	case events.Asked:
		c.askID, c.ask = e.Seq, b
	case events.Laid:
		c.moves++
		c.pile += b.Count
		c.hand.Remove(b.Cards...)
		c.ownPile.Add(b.Cards...)
	case events.Claimed:
		c.claim = b
	case events.PickedUp:
		c.hand.Add(b.Cards...)
		c.pile, c.ownPile = 0, events.CardSet{}
	case events.SetAside:
		c.pile, c.ownPile = 0, events.CardSet{}
	}
}

// Move answers the open ask, which must be for the Computer's seat. It changes nothing.
func (c *Computer) Move() events.Move {
	dice := rand.New(rand.NewPCG(c.seed, c.moves))
	if slices.Contains(c.ask.Do, events.Call) && (c.ask.Last || dice.IntN(100) < c.doubt()) {
		return events.Move{Ask: c.askID, Do: events.Call}
	}
	if !slices.Contains(c.ask.Do, events.Lay) {
		return events.Move{Ask: c.askID, Do: events.Pass}
	}
	rank := slices.MaxFunc(c.ask.Ranks, func(a, b events.Rank) int { return c.hand.Count(a) - c.hand.Count(b) })
	cards := slices.DeleteFunc(c.hand.Cards(), func(card events.Card) bool { return card.Rank() != rank })
	if len(cards) == 0 {
		if slices.Contains(c.ask.Do, events.Pass) && dice.IntN(3) > 0 {
			return events.Move{Ask: c.askID, Do: events.Pass}
		}
		cards = []events.Card{c.hand.Cards()[dice.IntN(c.hand.Len())]}
	}
	return events.Move{Ask: c.askID, Do: events.Lay, Rank: rank, Cards: cards[:min(len(cards), c.ask.Max)]}
}

// doubt is the chance, in percent, of calling the latest claim.
func (c *Computer) doubt() int {
	known := c.claim.Count + c.hand.Count(c.claim.Rank)
	if c.level != events.Easy {
		known += c.ownPile.Count(c.claim.Rank)
	}
	switch {
	case known > 4*c.rules.Packs:
		return 100
	case c.level == events.Easy:
		return 12
	case c.level == events.Medium:
		return 5
	default:
		return known
	}
}
