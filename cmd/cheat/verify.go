package main

import (
	"fmt"
	"os"

	"example.com/cheat/bots/verify"
)

type verifyCommand struct {
	File string `arg:"" help:"A finished game's export, as downloaded from its replay."`
}

func (c *verifyCommand) Run(p *program) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	report, err := verify.Export(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}

	p.say("Sound and whole: the deal follows from the seed, and all %d events from the rules.", report.Events)
	if report.Derived > 0 {
		p.say("Computer moves re-derived from their own seat's history alone: %d.", report.Derived)
	}
	if report.NotDerived > 0 {
		p.say("Computer moves not re-derived, since this build lacks strategy version %d: %d.", report.Strategy, report.NotDerived)
	}
	p.say("Compare this commitment with the one that the game showed from its start:\n%s", report.Commitment)
	return nil
}
