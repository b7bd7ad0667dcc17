package bus

import "example.com/cheat/events"

// Chatter is what gateways tell each other. None of it is in the log.
type Chatter struct {
	Gateway  string
	Watching map[events.GameID]int `json:",omitempty"` // The spectators on that gateway's sockets.
	Reaction *Reaction             `json:",omitempty"`
}

// Reaction is a seat's wordless remark.
type Reaction struct {
	Game events.GameID
	Seat events.Seat
	Kind string
}

// Chat tells every gateway, this one included.
func (c *Conn) Chat(said Chatter) { c.announce(chatterSubject, said) }

// HearChatter calls heard with what any gateway says, one message at a time.
func (c *Conn) HearChatter(heard func(Chatter)) error { return hear(c, chatterSubject, "", heard) }
