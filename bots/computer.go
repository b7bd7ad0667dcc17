// Package bots is the three computers. Each is a pure strategy: a seat's redacted history and its
// seed go in, and a move comes out, the same on any machine.
package bots

import (
	"errors"
	"fmt"

	"example.com/cheat/bots/internal/follow"
	"example.com/cheat/bots/internal/hard"
	"example.com/cheat/bots/internal/level"
	"example.com/cheat/bots/internal/table"
	"example.com/cheat/events"
)

// Version is the strategy version that new tables play.
const Version = 1

// ErrVersion is returned for a strategy version that this build does not have.
var ErrVersion = errors.New("unknown strategy version")

// Computer plays one seat of one game. It may take over from anyone at any point, by seeing the
// game from its start. It is not safe for concurrent use.
type Computer struct{ seat *follow.Seat }

// New returns a Computer that awaits a game's first event. The seed is the seat's own.
func New(level events.Kind, version int, seat events.Seat, seed events.Seed) (*Computer, error) {
	player := playerOf(level)
	switch {
	case version != Version:
		return nil, fmt.Errorf("%w %d: this build has %d", ErrVersion, version, Version)
	case player == nil:
		return nil, fmt.Errorf("%.20q is not a computer's level", level)
	case seat < 0 || seat >= events.MaxSeats:
		return nil, fmt.Errorf("there is no seat %d", seat)
	}
	return &Computer{seat: follow.New(player, seat, seed)}, nil
}

func playerOf(kind events.Kind) table.Player {
	switch kind {
	case events.Easy:
		return &level.Easy{}
	case events.Medium:
		return &level.Medium{}
	case events.Hard:
		return hard.New(hard.Trained())
	default:
		return nil
	}
}

// See takes the game's next event, redacted for the Computer's seat.
func (c *Computer) See(e events.Event) { c.seat.See(e) }

// Move answers the open ask, which must be for the Computer's seat. It changes nothing, and
// depends only on the seed and on the cards and moves seen.
func (c *Computer) Move() events.Move { return c.seat.Move() }
