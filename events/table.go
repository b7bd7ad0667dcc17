package events

import "time"

// Seat is a place at the table, counted from 0. Play goes from each seat to the next.
type Seat int

// MaxSeats is the size of the largest table.
const MaxSeats = 8

// Kind says who is in a seat.
type Kind string

// A seat is open, or holds a person or a computer of one of three levels.
const (
	Open   Kind = "open"
	Human  Kind = "human"
	Easy   Kind = "easy"
	Medium Kind = "medium"
	Hard   Kind = "hard"
)

// IsComputer reports whether k is one of the three levels.
func (k Kind) IsComputer() bool { return k == Easy || k == Medium || k == Hard }

// Visibility says whether a table is listed.
type Visibility string

// A public table is listed; an unlisted one needs its link.
const (
	Public   Visibility = "public"
	Unlisted Visibility = "unlisted"
)

// Settings are what a table is made with, apart from its seats.
type Settings struct {
	Rules      Rules      `json:"rules"`
	Visibility Visibility `json:"visibility"`
	ClockS     int        `json:"clock_s"`
	CallS      int        `json:"call_s,omitempty"` // The call window: the clock of an ask that offers only calling and passing.
	PaceMS     int        `json:"pace_ms"`
	First      *Seat      `json:"first,omitempty"` // Nil lets the seed draw the first player.
	Daily      Date       `json:"daily,omitempty"`
	Ranked     bool       `json:"ranked,omitempty"`   // A player's first game of a daily deal, begun on its date.
	Quick      bool       `json:"quick,omitempty"`    // A table among strangers, which deals and replaces the silent by itself.
	DealAt     time.Time  `json:"deal_at,omitzero"`   // When a quick table stops waiting. The rules set it.
	Practice   bool       `json:"practice,omitempty"` // A finished game, tried again. It counts in no record.
	Retraced   int        `json:"retraced,omitempty"` // How many of its first moves (lays, calls and passes) were copied from that game.
}

// State is how far a game has got.
type State string

// A game waits for its deal, is played, and is over.
const (
	Waiting State = "waiting"
	Playing State = "playing"
	Over    State = "over"
)

// Person is a player, as their seat knows them.
type Person struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
	Face Face     `json:"face,omitempty"`
}

// Face is the picture that a person has chosen, from 1 to MaxFace. The zero Face is none.
type Face int

// MaxFace is the number of faces that the page can draw.
const MaxFace Face = 16
