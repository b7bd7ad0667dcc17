package bus

import (
	"example.com/cheat/events"
	"example.com/cheat/events/bus/internal/transport"
)

// Offer asks a worker to play a computer's seat. It is the only place where that seat's seed travels.
type Offer struct {
	Game    events.GameID
	Seat    events.Seat
	Ask     events.Seq // The one that the table is waiting on.
	Level   events.Kind
	Version int
	Seed    events.Seed
	Term    int64 // The engine's. What a worker followed in another term may be another history.
}

// Offer sends an offer to one worker. Nothing redelivers it, so send it again if no answer comes.
func (c *Conn) Offer(o Offer) { c.transport.Announce(transport.ToWorkers("offer"), o) }

// TakeOffers calls take with each offer that falls to this worker, one at a time.
func (c *Conn) TakeOffers(take func(Offer)) error {
	return transport.Subscribe(c.transport, transport.ToWorkers("offer"), transport.Workers, take)
}

// Chatter is what gateways tell each other. None of it is in the log.
type Chatter struct {
	Gateway   string
	Watching  map[events.GameID]int `json:",omitempty"` // The spectators on that gateway's sockets.
	Reaction  *Reaction             `json:",omitempty"`
	SignedOut events.PlayerID       `json:",omitzero"` // Some of this player's sessions have been ended.
}

// Reaction is a seat's wordless remark.
type Reaction struct {
	Game events.GameID
	Seat events.Seat
	Kind string
}

// Chat tells every gateway, this one included.
func (c *Conn) Chat(said Chatter) { c.transport.Announce(transport.Chatter, said) }

// HearChatter calls heard with what any gateway says, one message at a time.
func (c *Conn) HearChatter(heard func(Chatter)) error {
	return transport.Subscribe(c.transport, transport.Chatter, "", heard)
}

// SpreadName tells the engines that are up of a name that the operator has given a player.
func (c *Conn) SpreadName(p events.Person) { c.transport.Announce(transport.Names, p) }

// HearNames calls heard with each name that is spread, one at a time.
func (c *Conn) HearNames(heard func(events.Person)) error {
	return transport.Subscribe(c.transport, transport.Names, "", heard)
}
