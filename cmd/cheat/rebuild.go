package main

import (
	"errors"

	"example.com/cheat/events"
	"example.com/cheat/events/store"
)

type rebuildCommand struct {
	dataFlags
	Shard events.Shard `placeholder:"N" help:"The shard that the data belongs to."`
}

func (c *rebuildCommand) Run(p *program) error {
	// Opening a host would make a new database in a mistyped folder.
	if err := store.Find(c.Data); err != nil {
		return err
	}
	h, err := p.openHost(c.Data, c.Shard)
	if err != nil {
		return err
	}
	games, err := h.Rebuild()
	if err == nil {
		p.say("Rebuilt the lists, records and leaderboards from %d games.", games)
	}
	return errors.Join(err, h.Close())
}
