package main

import (
	"errors"

	"example.com/cheat/engine/host"
	"example.com/cheat/events"
)

type renameCommand struct {
	dataFlags
	whoFlags
	NewName string `arg:"" help:"The new name."`
}

// whoFlags pick out players.
type whoFlags struct {
	Name   string          `xor:"who" placeholder:"OLD" help:"Everyone with this name."`
	Game   events.GameID   `xor:"who" and:"seat" placeholder:"ID" help:"The person in a seat of this game."`
	Seat   events.Seat     `and:"seat" placeholder:"N" help:"That seat, counting from 0. In a daily game it is 0."`
	Player events.PlayerID `xor:"who" placeholder:"ID" help:"The player with this id."`
}

func (f whoFlags) who() host.Who {
	name, _ := events.CleanName(f.Name) // A name that could not be kept is nobody's.
	return host.Who{Name: name, Game: f.Game, Seat: f.Seat, Player: f.Player}
}

func (c *renameCommand) Run(p *program) error {
	if c.whoFlags == (whoFlags{}) {
		return errors.New("say whom to rename: with --name, with --game and --seat, or with --player")
	}
	name, err := events.CleanName(c.NewName)
	if err != nil {
		return err
	}
	if name == "" {
		return errors.New("the new name must not be blank")
	}
	renamed, err := host.Rename(c.Data, c.who(), name)
	for _, was := range renamed {
		p.say("Renamed %q to %q (player %s).", was.Name, name, was.ID)
	}
	return err
}
