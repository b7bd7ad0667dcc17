package events

import "time"

// Command asks for something to happen at a table: one of the types below, by value.
// A field named By is the person who asks.
type Command interface{ command() }

// Occupant is who sits in a seat. Only a Human has a Person, and only a computer a Character.
type Occupant struct {
	Kind Kind `json:"kind"`
	Person
	Character Character `json:"character,omitempty"` // In a Create, empty lets the seat's seed pick.
}

// Create makes a table, and deals at once if no seat is open. The first person is its host.
type Create struct {
	Settings Settings
	Seats    []Occupant
	Strategy int
	Seed     Seed
	Room     RoomID
	RetryOf  GameID
}

// Join takes a seat: the one named, the lowest open one, or the one that By was dealt.
type Join struct {
	By   Person
	Seat *Seat
}

// Start gives the open seats to medium computers and deals.
type Start struct{ By PlayerID }

// Leave gives up By's seat.
type Leave struct{ By PlayerID }

// Replace takes the seat of someone who has gone silent, as if they had left.
type Replace struct {
	By   PlayerID
	Seat Seat
	// UpSince is when the server last came within reach. Silence before then is nobody's fault.
	UpSince time.Time
}

// Fill puts a computer in a seat before the deal, or with Open clears it.
type Fill struct {
	By        PlayerID
	Seat      Seat
	Kind      Kind
	Character Character // Empty keeps the one that is there, or lets the seat's seed pick.
}

// Arrange moves everyone before the deal: seat i goes to whoever is in Order[i].
type Arrange struct {
	By    PlayerID
	Order []Seat
}

// NameFirst names the first player, or with no seat leaves that to the seed.
type NameFirst struct {
	By   PlayerID
	Seat *Seat
}

// SetVisibility changes the table's visibility.
type SetVisibility struct {
	By         PlayerID
	Visibility Visibility
}

// Rename shows By's new name and face at the table.
type Rename struct {
	By Person
	// Always records it even if nothing changes, as in a log whose names have since been made all the same.
	Always bool
}

// Play is a seat's answer to an ask.
type Play struct {
	Seat  Seat
	Move  Move
	Agent Agent
}

// Reask replaces the open ask with a new one, so that its clock starts again.
type Reask struct{}

// Expire ends a table that has waited a day for its deal, and deals a quick one whose wait is up.
type Expire struct{}

// Rematch points a finished table at its next game, unless another than Replaces is that already.
type Rematch struct {
	By       PlayerID
	Game     GameID
	Replaces GameID // Zero for a table's first rematch.
}

// WithDeputy is a command given while the host is absent, when Deputy has the host's powers too.
type WithDeputy struct {
	Command
	Deputy PlayerID
}

// AsFirstReleased is a command to be decided as the first release did, for checking its exports.
// There, a host who left in mid-game handed over to nobody, a seat that changed hands got a new
// clock, par had an ordinary computer's name, a log had no bound, and no ask said who lays next.
type AsFirstReleased struct{ Command }

func (Create) command()        {}
func (Join) command()          {}
func (Start) command()         {}
func (Leave) command()         {}
func (Replace) command()       {}
func (Fill) command()          {}
func (Arrange) command()       {}
func (NameFirst) command()     {}
func (SetVisibility) command() {}
func (Rename) command()        {}
func (Play) command()          {}
func (Reask) command()         {}
func (Expire) command()        {}
func (Rematch) command()       {}
