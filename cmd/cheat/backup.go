package main

import "example.com/cheat/events/store"

type backupCommand struct {
	dataFlags
	Dest string `arg:"" type:"path" help:"The folder for the copy. It must not hold one already."`
}

func (c *backupCommand) Run(p *program) error {
	err := store.Backup(c.Data, c.Dest)
	if err == nil {
		p.say("Copied %s to %s", c.Data, c.Dest)
	}
	return err
}
