package main

import (
	"runtime"
	"runtime/debug"

	"example.com/cheat/bots"
	"example.com/cheat/events"
	"example.com/cheat/events/store"
)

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
