package main

import (
	"errors"

	"example.com/cheat/engine/host"
	"example.com/cheat/events"
)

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
