// Package events is the vocabulary that every other package speaks: cards, commands,
// events and their JSON. It holds no rules and does no I/O.
package events

import "time"

// Format is the version of the event vocabulary that new games are written in.
const Format = 1

// Seq numbers a game's events, from 1 and without gaps.
type Seq int64

// Event is one fact in a game's log. Its slices are shared, so treat it as read-only.
type Event struct {
	Seq  Seq
	At   time.Time
	Body Body
}

// Body is what happened: one of the past-tense types of this package, by value.
type Body interface {
	// Type returns the event's name in JSON.
	Type() string
}

// Created opens every log.
type Created struct {
	Format int `json:"format"`
	Settings
	Seats      []Kind `json:"seats"`
	Host       *Seat  `json:"host,omitempty"`
	Strategy   int    `json:"strategy"` // The version that this table's computers play, stand-ins included.
	Commitment string `json:"commitment"`
	Seed       Seed   `json:"seed,omitzero"`
	Room       RoomID `json:"room,omitzero"`     // Shown to nobody, since a room's id lets a person join it.
	RetryOf    GameID `json:"retry_of,omitzero"` // Shown only face up, since that game's replay shows this one's cards.
}

// Seated puts a person or a computer in a seat.
type Seated struct {
	Seat      Seat      `json:"seat"`
	Name      string    `json:"name"`
	Face      Face      `json:"face,omitempty"`
	Kind      Kind      `json:"kind"`
	Version   int       `json:"version,omitempty"`
	Player    PlayerID  `json:"player,omitzero"`
	Character Character `json:"character,omitempty"` // A computer's, from strategy 2 on.
}

// Left empties a seat.
type Left struct {
	Seat    Seat `json:"seat"`
	Removed bool `json:"removed,omitempty"` // The host cleared the seat, and its person may not sit down again.
}

// HostChanged names the host's seat.
type HostChanged struct {
	Seat Seat `json:"seat"`
}

// Renamed gives the person in a seat a new name or face.
type Renamed struct {
	Seat Seat   `json:"seat"`
	Name string `json:"name"`
	Face Face   `json:"face,omitempty"`
}

// Rearranged moves everyone before the deal: seat i goes to whoever was in Order[i].
type Rearranged struct {
	Order []Seat `json:"order"`
}

// FirstNamed names the first player, or with no seat leaves that to the seed.
type FirstNamed struct {
	Seat *Seat `json:"seat,omitempty"`
}

// Listed changes the table's visibility.
type Listed struct {
	Visibility Visibility `json:"visibility"`
}

// Dealt starts play.
type Dealt struct {
	Counts []int    `json:"counts"`
	First  Seat     `json:"first"`
	Hands  [][]Card `json:"hands"`
}

// Asked is the question that the game waits on. Its Seq is the ask's id.
type Asked struct {
	Seats    []Seat    `json:"seats"`
	Do       []Action  `json:"do"`
	Ranks    []Rank    `json:"ranks,omitempty"`
	Max      int       `json:"max,omitempty"`
	Last     bool      `json:"last,omitempty"` // If the claim stands, its player is out or the game is at its limit.
	Deadline time.Time `json:"deadline,omitzero"`
	Next     *NextLay  `json:"next,omitempty"` // Only where people may call or pass, and it is no last lay.
}

// NextLay is whose turn it will be if the claim stands, and what they may claim.
type NextLay struct {
	Seat  Seat   `json:"seat"`
	Ranks []Rank `json:"ranks"`
}

// Agent says who made a move in place of the seat's holder.
type Agent string

const (
	// ByClock marks a move made for a person who ran out of time.
	ByClock Agent = "clock"
	// ByStandIn marks, in a review, the move of a computer that played for a person who had left.
	ByStandIn Agent = "stand_in"
)

// Laid puts cards face down on the pile.
type Laid struct {
	Seat  Seat   `json:"seat"`
	Count int    `json:"count"`
	Cards []Card `json:"cards,omitempty"`
	By    Agent  `json:"by,omitempty"`
}

// Claimed is what the player said the lay was.
type Claimed struct {
	Seat  Seat `json:"seat"`
	Rank  Rank `json:"rank"`
	Count int  `json:"count"`
}

// Passed lets the latest claim stand.
type Passed struct {
	Seat Seat  `json:"seat"`
	By   Agent `json:"by,omitempty"`
}

// Called doubts the latest claim.
type Called struct {
	Seat    Seat `json:"seat"`
	Against Seat `json:"against"`
}

// Revealed turns the latest lay over.
type Revealed struct {
	Seat     Seat   `json:"seat"`
	Cards    []Card `json:"cards"`
	Truthful bool   `json:"truthful"`
}

// PickedUp gives the pile to whoever was wrong.
type PickedUp struct {
	Seat  Seat   `json:"seat"`
	Count int    `json:"count"`
	Cards []Card `json:"cards,omitempty"`
}

// SetAside takes a trick out of the game, unseen.
type SetAside struct {
	Count int    `json:"count"`
	Cards []Card `json:"cards,omitempty"`
}

// Discarded shows every card of a rank from one hand, and takes them out of the game.
type Discarded struct {
	Seat  Seat   `json:"seat"`
	Cards []Card `json:"cards"`
}

// GoneOut gives a seat its place, in a game that goes on until one is left.
type GoneOut struct {
	Seat  Seat `json:"seat"`
	Place int  `json:"place"`
}

// Reason says why a game ended.
type Reason string

// A game ends when someone goes out, at the limit of lays or with no rank left, or when its people are gone.
const (
	WentOut   Reason = "out"
	Limit     Reason = "limit"
	Abandoned Reason = "abandoned"
)

// Ended closes the game. Only Rematched can follow it.
type Ended struct {
	Reason Reason `json:"reason"`
	Places []int  `json:"places,omitempty"`
	Scores []int  `json:"scores,omitempty"`
	Bonus  int    `json:"bonus,omitempty"` // The part of the winner's score that is for speed.
}

// Rematched points everyone at the next game.
type Rematched struct {
	Game GameID `json:"game"`
}

// Type implements Body.
func (Created) Type() string { return "created" }

// Type implements Body.
func (Seated) Type() string { return "seated" }

// Type implements Body.
func (Left) Type() string { return "left" }

// Type implements Body.
func (HostChanged) Type() string { return "host_changed" }

// Type implements Body.
func (Renamed) Type() string { return "renamed" }

// Type implements Body.
func (Rearranged) Type() string { return "rearranged" }

// Type implements Body.
func (FirstNamed) Type() string { return "first_named" }

// Type implements Body.
func (Listed) Type() string { return "listed" }

// Type implements Body.
func (Dealt) Type() string { return "dealt" }

// Type implements Body.
func (Asked) Type() string { return "asked" }

// Type implements Body.
func (Laid) Type() string { return "laid" }

// Type implements Body.
func (Claimed) Type() string { return "claimed" }

// Type implements Body.
func (Passed) Type() string { return "passed" }

// Type implements Body.
func (Called) Type() string { return "called" }

// Type implements Body.
func (Revealed) Type() string { return "revealed" }

// Type implements Body.
func (PickedUp) Type() string { return "picked_up" }

// Type implements Body.
func (SetAside) Type() string { return "set_aside" }

// Type implements Body.
func (Discarded) Type() string { return "discarded" }

// Type implements Body.
func (GoneOut) Type() string { return "went_out" }

// Type implements Body.
func (Ended) Type() string { return "ended" }

// Type implements Body.
func (Rematched) Type() string { return "rematched" }
