package main

import (
	"bytes"
	"context"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
	"example.com/cheat/events"
)

// short is a few rounds, of games that are quick even between players who know nothing.
func short(rounds int) course {
	return course{name: "short", variant: hard.Tricks, stages: []stage{
		{rate: 0.01}, {until: rounds, rate: 0.01, usual: 100, lineUps: []lineUp{{self, "honest", 1}, {exploiter, "honest", 1}}},
	}}
}

func TestOnlyTheSeedDecidesTheWeightsAndACheckpointChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	weights := func(seed uint64, cores int, stops ...int) []byte {
		runtime.GOMAXPROCS(cores)
		s, made := school{Seed: seed, Checkpoints: t.TempDir(), log: io.Discard}, []byte(nil)
		for _, rounds := range stops {
			trained, err := s.take(t.Context(), short(rounds))
			if err != nil {
				t.Fatal(err)
			}
			made = append(trained.Self.model().Bytes(), trained.Exploiter.model().Bytes()...)
		}
		return made
	}
	whole := weights(1, 1, 2*exploiterRounds)
	if !bytes.Equal(whole, weights(1, 3, exploiterRounds, 2*exploiterRounds)) {
		t.Error("the number of cores, or stopping half way, changed the weights")
	}
	if untrained := weights(1, 1, 0); bytes.Equal(whole, untrained) || bytes.Equal(untrained, weights(2, 1, 0)) {
		t.Error("training or the seed changed nothing")
	}
}

func TestAnInterruptionOrABadCheckpointSaysWhatToDo(t *testing.T) {
	s := school{Seed: 1, Checkpoints: t.TempDir(), log: io.Discard}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := s.take(stopped, short(5)); err == nil || !strings.Contains(err.Error(), "goes on from here") {
		t.Errorf("interrupted, it said %v", err)
	}
	if err := os.WriteFile(filepath.Join(s.Checkpoints, "short-seed-1"), []byte("cut off"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := s.take(t.Context(), short(5)); err == nil || !strings.Contains(err.Error(), "delete it") {
		t.Errorf("of a bad checkpoint it said %v", err)
	}
}

func TestGradientsMatchSmallChanges(t *testing.T) {
	o := newOptimiser(16, new(table.Rand(2)), [neural.Outputs]float32{})
	shared, own := []float32{1, -1, 2, 0, 0.3, 0, 0, 1}, []float32{1, -0.7, 0, 0, 0, 0, 2, 0}
	var trace neural.Trace
	output := func() float64 {
		start := o.Net.Start(shared)
		o.Net.Finish(&trace, &start, len(shared), own)
		return float64(o.Net.Output(&trace, 1))
	}
	g, before, moved := newGradient(o), output(), 0
	g.add(&trace, [neural.Outputs]float32{1: 1}, len(shared), own)
	g.close(shared)
	for layer, m := range o.Net.Matrices() {
		for i, was := range m.Data {
			const step = 1e-4
			m.Data[i] += step
			slope, got := (output()-before)/step, float64(g.sums.Matrices()[layer].Data[i])
			if m.Data[i] = was; math.Abs(slope-got) > 2e-4 {
				t.Fatalf("layer %d, weight %d: the gradient is %g, the slope %g", layer, i, got, slope)
			}
			moved += int(oneIf(got != 0))
		}
	}
	if moved < 1000 {
		t.Errorf("only %d weights have a gradient", moved)
	}
}

func TestEveryLeagueCanBeSeatedAtEveryTable(t *testing.T) {
	for variant := range hard.Variants {
		trained := newTrainer(league(variant), 1)
		trained.nextGeneration()
		w := trained.workers[0]
		w.stage = trained.at(trained.rounds() - 1)
		w.stage.usual = 0
		for _, l := range w.stage.lineUps {
			w.setTable(l)
			w.game.Limit = 30
			if w.game.Play(w.game.Deal()); w.game.Lays == 0 && !w.game.Won() || w.game.LastLay.Size() == 0 {
				t.Errorf("%s: %v laid nothing under %+v", variant, l, w.game.Rules)
			}
		}
	}
}

func TestTheTableLeavesOutWhatCannotBePlayedOrChangesNothing(t *testing.T) {
	for _, c := range []struct {
		family    events.Family
		flag, one string
		measured  bool
	}{
		{events.Classic, "", "easy", true}, {events.Classic, "seats 2", firstHard, true}, {events.Classic, "after-call right", "easy", true},
		{events.Classic, "callers all", "easy", false}, {events.Tricks, "ranks adjacent", "easy", false}, {events.Classic, "wild J", firstHard, false},
	} {
		if cell, err := measure(t.Context(), c.family, c.flag, 2, c.one, "counter"); err != nil || strings.Contains(cell, "±") != c.measured {
			t.Errorf("%+v: %q, %v", c, cell, err)
		}
	}
}
