package bus

import "example.com/cheat/events"

// SpreadName tells the engines that are up of a name that the operator has given a player.
func (c *Conn) SpreadName(p events.Person) { c.announce(namesSubject, p) }

// HearNames calls heard with each name that is spread, one at a time.
func (c *Conn) HearNames(heard func(events.Person)) error { return hear(c, namesSubject, "", heard) }
