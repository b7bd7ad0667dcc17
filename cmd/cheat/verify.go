package main

import (
	"errors"
	"fmt"
	"os"

	"example.com/cheat/bots/verify"
)

type verifyCommand struct {
	File string `arg:"" help:"A finished game's export, as downloaded from its replay, or - for standard input."`
}

func (c *verifyCommand) Run(p *program) error {
	type outcome struct {
		report *verify.Report
		err    error
	}
	// A read of a terminal or a pipe cannot be interrupted, so an interrupt leaves it behind.
	checked := make(chan outcome, 1)
	go func() {
		report, err := c.check()
		checked <- outcome{report, err}
	}()
	select {
	case <-p.ctx.Done():
		return errors.New("interrupted, with no verdict")
	case o := <-checked:
		if o.err == nil {
			p.printVerdict(o.report)
		}
		return o.err
	}
}

func (c *verifyCommand) check() (report *verify.Report, err error) {
	name, file := "standard input", os.Stdin
	if c.File != "-" {
		name = c.File
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
	}
	if report, err = verify.Export(file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return report, nil
}

func (p *program) printVerdict(report *verify.Report) {
	p.say("Sound and whole: the deal follows from the seed, and all %d events from the rules.", report.Events)
	if report.Derived > 0 {
		p.say("Computer moves re-derived from their own seat's history alone: %d.", report.Derived)
	}
	if report.NotDerived > 0 {
		p.say("Computer moves not re-derived, since this build lacks strategy version %d: %d.", report.Strategy, report.NotDerived)
	}
	if report.Retraced > 0 {
		p.say("It is a practice game. Moves copied from the game that it tries again, and only checked to be lawful: %d.", report.Retraced)
	}
	p.say("Compare this commitment with the one that the game showed from its start:\n%s", report.Commitment)
}
