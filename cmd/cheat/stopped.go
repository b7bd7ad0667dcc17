package main

import (
	"errors"

	"example.com/cheat/bots"
	"example.com/cheat/engine/host"
	"example.com/cheat/events"
	"example.com/cheat/events/store"
)

type stoppedFlags struct {
	dataFlags
	Shard events.Shard `placeholder:"N" help:"The shard that the data belongs to."`
}

type rebuildCommand struct{ stoppedFlags }

func (c *rebuildCommand) Run(p *program) error {
	return c.onStopped(p, (*host.Host).Rebuild, "Rebuilt the lists, records and leaderboards from %d games.")
}

type unpackCommand struct{ stoppedFlags }

func (c *unpackCommand) Run(p *program) error {
	return c.onStopped(p, (*host.Host).Unpack, "Unpacked %d games. A server with --pack-after will pack them again.")
}

// onStopped does a job that counts games, on data that no server is using.
func (f stoppedFlags) onStopped(p *program, job func(*host.Host) (int, error), done string) error {
	// Opening a host would make a new database in a mistyped folder.
	if err := store.Find(f.Data); err != nil {
		return err
	}
	h, err := host.Open(host.Config{Data: f.Data, Shard: f.Shard, Strategy: bots.Version, Log: p.log})
	if err != nil {
		return err
	}
	games, err := job(h)
	if err == nil {
		p.say(done, games)
	}
	return errors.Join(err, h.Close())
}
