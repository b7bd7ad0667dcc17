package bus

import "example.com/cheat/events"

// Offer asks a worker to play a computer's seat. It is the only place where that seat's seed travels.
type Offer struct {
	Game    events.GameID
	Seat    events.Seat
	Ask     events.Seq // The one that the table is waiting on.
	Level   events.Kind
	Version int
	Seed    events.Seed
}

// Offer sends an offer to one worker. Nothing redelivers it, so send it again if no answer comes.
func (c *Conn) Offer(o Offer) { c.announce(toWorkers("offer"), o) }

// TakeOffers calls take with each offer that falls to this worker, one at a time.
func (c *Conn) TakeOffers(take func(Offer)) error {
	return hear(c, toWorkers("offer"), workerGroup, take)
}
