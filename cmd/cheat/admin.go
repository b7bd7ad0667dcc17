package main

import (
	"errors"
	"runtime"
	"runtime/debug"

	"example.com/cheat/bots"
	"example.com/cheat/engine/host"
	"example.com/cheat/events"
	"example.com/cheat/events/store"
)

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

type renameCommand struct {
	dataFlags
	Name    string          `xor:"who" placeholder:"OLD" help:"Rename everyone with this name."`
	Game    events.GameID   `xor:"who" and:"seat" placeholder:"ID" help:"Rename the person in a seat of this game."`
	Seat    events.Seat     `and:"seat" placeholder:"N" help:"That seat, counting from 0. In a daily game it is 0."`
	Player  events.PlayerID `xor:"who" placeholder:"ID" help:"Rename the player with this id."`
	NewName string          `arg:"" help:"The new name."`
}

func (c *renameCommand) Run(p *program) error {
	if c.Name == "" && c.Game == (events.GameID{}) && c.Player.IsZero() {
		return errors.New("say whom to rename: with --name, with --game and --seat, or with --player")
	}
	name, err := events.CleanName(c.NewName)
	if err != nil {
		return err
	}
	if name == "" {
		return errors.New("the new name must not be blank")
	}
	old, _ := events.CleanName(c.Name) // A name that could not be kept is nobody's.
	renamed, err := host.Rename(c.Data, host.Who{Name: old, Game: c.Game, Seat: c.Seat, Player: c.Player}, name)
	for _, was := range renamed {
		p.say("Renamed %q to %q (player %s).", was.Name, name, was.ID)
	}
	return err
}

type versionCommand struct{}

func (versionCommand) Run(p *program) error { //nolint:unparam // The parser wants an error.
	release := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		release = build.Main.Version
	}
	p.say("cheat %s (data schema %d, event format %d, computers' strategy %d; %s %s/%s)",
		release, store.SchemaVersion, events.Format, bots.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
