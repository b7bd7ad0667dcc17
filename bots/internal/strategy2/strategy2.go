// Package strategy2 is the computers that know the house rules: easy and medium, who play as people do,
// each with the habit of its character, and hard, who was trained in a league.
// Once it is released, nothing in this folder or below it may change how they play.
package strategy2

import (
	"encoding/binary"

	"example.com/cheat/bots/internal/strategy2/follow"
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/level"
	"example.com/cheat/bots/internal/strategy2/table"
	"example.com/cheat/events"
)

// Computer follows one seat of one game.
type Computer struct {
	*follow.Seat
	seat       events.Seat
	player     *level.Player // Nil for hard, which has no habit.
	characters [events.MaxSeats]events.Character
}

// New returns a computer of one of the three levels.
func New(kind events.Kind, seat events.Seat, seed events.Seed) *Computer {
	if kind == events.Hard {
		return &Computer{Seat: follow.New(hard.New(hard.Trained()), seat, seed)}
	}
	memory := seed.Derive("memory")
	player := level.New(kind, table.Rand(binary.BigEndian.Uint64(memory[:])))
	return &Computer{Seat: follow.New(player, seat, seed), seat: seat, player: player}
}

// See takes the next event, redacted for the seat. The character is that of whoever is in the seat.
func (c *Computer) See(e events.Event) {
	switch b := e.Body.(type) {
	case events.Seated:
		c.characters[b.Seat] = b.Character
	case events.Rearranged:
		before := c.characters
		for to, from := range b.Order {
			c.characters[to] = before[from]
		}
	}
	if c.player != nil {
		c.player.Character = c.characters[c.seat]
	}
	c.Seat.See(e)
}
