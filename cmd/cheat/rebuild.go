package main

import (
	"errors"

	"example.com/cheat/events"
)

type rebuildCommand struct {
	dataFlags
	Shard events.Shard `placeholder:"N" help:"The shard that the data belongs to."`
}

func (c *rebuildCommand) Run(p *program) error {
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
