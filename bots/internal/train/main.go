// Command train makes the hard computer's weights, and measures it. From the repository's root:
//
//	go run ./bots/internal/train           # writes the weights
//	go run ./bots/internal/train table     # prints the table in docs/bots.md
//
// On amd64, the same seed gives the same bytes on any number of cores.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/cheat/bots/internal/strategy2/hard"
)

type commands struct {
	School  school         `embed:""`
	Weights weightsCommand `cmd:"" default:"withargs" help:"Train the hard computer in its league."`
	Respond respondCommand `cmd:"" help:"Train a best response to a frozen hard, and print how often it wins."`
	Table   tableCommand   `cmd:"" help:"Measure both versions of hard, first training any best response that has no checkpoint."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	c := commands{School: school{log: os.Stderr}}
	parsed := kong.Parse(&c, kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(&c.School))
	parsed.FatalIfErrorf(parsed.Run())
}

// variants is a flag that chooses among the kinds of game.
type variants struct {
	Only []string `enum:"cycle,free,tricks" default:"cycle,free,tricks" help:"The kinds of game: ${enum}."`
}

func (v variants) chosen() (chosen []hard.Variant) {
	for variant := range hard.Variants {
		if slices.Contains(v.Only, variant.String()) {
			chosen = append(chosen, variant)
		}
	}
	return chosen
}

type weightsCommand struct {
	variants
	Out string `type:"existingdir" default:"bots/internal" help:"The folder whose packages get the weights."`
}

func (c *weightsCommand) Run(ctx context.Context, s *school) error {
	for _, variant := range c.chosen() {
		t, err := s.graduate(ctx, variant)
		if err != nil {
			return err
		}
		model := t.Self.model().Bytes()
		fmt.Fprintf(s.log, "%s: the coach's chance of winning, which takes a minute or two and has no checkpoint\n", variant)
		outlook, err := t.learnOutlook(ctx, outlookRounds)
		if err != nil {
			return err
		}
		for folder, data := range map[string][]byte{"strategy2/hard": model, "outlook": outlook.Append(nil)} {
			if err := os.WriteFile(filepath.Join(c.Out, folder, "weights", variant.String()+".bin"), data, 0o600); err != nil {
				return err
			}
		}
	}
	return nil
}

type respondCommand struct {
	variants
	Against string `enum:"hard,hard@1" default:"hard" help:"Who is frozen: ${enum}."`
}

func (c *respondCommand) Run(ctx context.Context, s *school) error {
	for _, variant := range c.chosen() {
		t, err := s.take(ctx, response(variant, c.Against))
		if err != nil {
			return err
		}
		fmt.Printf("%s: it wins %s%% as a computer, and %s%% as a person\n", t.name, t.responseWins(false), t.responseWins(true))
	}
	return nil
}
