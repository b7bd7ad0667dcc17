package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"example.com/cheat/bots/arena"
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/engine"
	"example.com/cheat/events"
)

const responseGames = 20_000

// responseWins returns a best response's percentage, with its 95% interval. Its deals are independent.
func (t *trainer) responseWins(person bool) string {
	share := t.wins(t.watched[0], responseGames, person)
	return fmt.Sprintf("%.1f ± %.1f", 100*share, 196*math.Sqrt(share*(1-share)/responseGames))
}

type tableCommand struct {
	Deals int `default:"1000" help:"For each figure at the usual table. The others get a quarter as many."`
}

// column is one version of hard in one family of rules.
type column struct {
	family  events.Family
	variant hard.Variant
	version string
}

var columns = []column{
	{events.Classic, hard.Cycle, firstHard}, {events.Classic, hard.Cycle, shipped},
	{events.Tricks, hard.Tricks, firstHard}, {events.Tricks, hard.Tricks, shipped},
}

var (
	opponents = []string{
		firstHard, "easy", "medium", "casual", "honest", "counter", "trusting", "sceptic", "dumper", "random", "caller",
		"grudger", "sprinter", "pairs", "moody",
	}
	challengers = []string{"casual", "counter", "meek"}
	// variations are the arena's flags.
	variations = []string{
		"seats 2", "seats 3", "seats 6", "seats 8", "packs 2", "ranks descending", "ranks adjacent", "ranks pile", "max-lay 0", "max-lay 2",
		"lowest 6", "lowest 7", "wild jokers", "wild J", "fours discard", "callers turn", "callers all", "after-call right", "after-call next", "finish last",
	}
)

// tableWriter prints Markdown, and stops at the first error.
type tableWriter struct {
	out io.Writer
	err error
}

func (w *tableWriter) row(name string, cell func(column) (string, error)) {
	cells := []string{name}
	for i := 0; i < len(columns) && w.err == nil; i++ {
		var text string
		text, w.err = cell(columns[i])
		cells = append(cells, text)
	}
	if w.err == nil {
		_, w.err = fmt.Fprintf(w.out, "| %s |\n", strings.Join(cells, " | "))
	}
}

func (w *tableWriter) heading(name string) {
	w.row("**"+name+"**", func(column) (string, error) { return "", nil })
}

func (c *tableCommand) Run(ctx context.Context, s *school) error {
	w := tableWriter{out: os.Stdout}
	w.row("wins, %", func(col column) (string, error) { return fmt.Sprintf("%s: `%s`", col.family, col.version), nil })
	w.row("---", func(column) (string, error) { return "---", nil })
	w.heading("A best response, against three of it")
	for i, seat := range []string{"in a computer's seat", "in a person's seat"} {
		w.row(seat, func(col column) (string, error) {
			t, err := s.take(ctx, response(col.variant, col.version))
			if err != nil {
				return "", err
			}
			return t.responseWins(i == 1), nil
		})
	}
	w.heading("A script, against three of it")
	for _, name := range challengers {
		w.row("`"+name+"`", func(col column) (string, error) { return measure(ctx, col.family, "", c.Deals, name, col.version) })
	}
	w.heading("It, against three")
	for _, name := range opponents {
		w.row("`"+name+"`", func(col column) (string, error) { return measure(ctx, col.family, "", c.Deals, col.version, name) })
	}
	w.heading("It, against medium; against `counter`")
	for _, flag := range variations {
		w.row("`--"+flag+"`", func(col column) (string, error) {
			medium, err := measure(ctx, col.family, flag, c.Deals/4, col.version, "medium")
			if medium == "" {
				return "", err
			}
			counter, err := measure(ctx, col.family, flag, c.Deals/4, col.version, "counter")
			return medium + "; " + counter, err
		})
	}
	return w.err
}

// measure returns one player's percentage against a table of another, with the wider side of its 95% interval.
// It returns nothing where a flag changes nothing, or makes a table that the family or the players cannot have.
func measure(ctx context.Context, family events.Family, flag string, deals int, one, rest string) (string, error) {
	usual, varied := engine.FillRules(events.RuleOptions{Family: &family}), struct {
		events.RuleOptions
		Seats int
	}{events.RuleOptions{Family: &family}, 4}
	if name, value, given := strings.Cut(flag, " "); given {
		if !slices.Contains([]string{"seats", "packs", "max-lay"}, name) {
			value = `"` + value + `"`
		}
		if err := json.Unmarshal(fmt.Appendf(nil, `{%q:%s}`, strings.ReplaceAll(name, "-", "_"), value), &varied); err != nil {
			return "", err
		}
	}
	match := arena.Match{
		Rules: engine.FillRules(varied.RuleOptions), Deals: deals, Seed: 1,
		Players: append([]string{one}, slices.Repeat([]string{rest}, varied.Seats-1)...),
	}
	if possible := match.Check() == nil; one == rest || flag != "" && (!possible || match.Rules == usual && varied.Seats == 4) {
		return "", nil
	}
	result, err := match.Run(ctx, nil)
	if err != nil {
		return "", err
	}
	r, format := result.Records[0], "%.1f ± %.1f"
	if flag != "" {
		format = "%.0f ± %.0f"
	}
	return fmt.Sprintf(format, 100*r.Wins, 100*max(r.High-r.Wins, r.Wins-r.Low)), nil
}
