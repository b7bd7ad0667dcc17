package main

import (
	"cmp"
	"sync"

	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/table"
)

// A round is a fixed number of workers' games, so that the number of cores changes nothing.
const (
	workers        = 4
	gamesPerWorker = 16
)

// The exploiter starts afresh from the learner this often, in rounds, and both join the league.
const (
	generation = 500
	mostPast   = 16
	// exploiterRounds is how many rounds make one step of the exploiter's, which has few games in each.
	exploiterRounds = 5
)

// progress is all that training has made so far, and so all that a checkpoint holds.
type progress struct {
	Round           int
	Self, Exploiter *learner
	Past            []hard.Model
}

// trainer trains one Model by actor-critic, and its classifier by example.
type trainer struct {
	course
	progress
	seed    uint64
	workers [workers]*worker
}

func newTrainer(c course, seed uint64) *trainer {
	rng := table.Rand(seed<<8 | uint64(c.variant))
	t := &trainer{course: c, seed: rng.Next()}
	t.resume(*cmp.Or(c.from, &progress{Self: newLearner(&rng), Exploiter: newLearner(&rng)}))
	return t
}

func (t *trainer) resume(p progress) {
	t.progress = p
	for _, l := range []*learner{p.Self, p.Exploiter} {
		for _, o := range l {
			o.transpose()
		}
	}
	for i := range t.workers {
		t.workers[i] = &worker{trainer: t, lessons: map[string]*lesson{self: p.Self.newLesson(), exploiter: p.Exploiter.newLesson()}}
	}
}

// playRound plays some games and takes one step of learning.
func (t *trainer) playRound() {
	now := t.at(t.Round)
	if t.Round%generation == 0 {
		t.nextGeneration()
	}
	var playing sync.WaitGroup
	var taught, exploited []*lesson
	for i, w := range t.workers {
		rng := table.Rand(t.seed + uint64(t.Round*workers+i))
		w.stage, w.game.Rand = now, table.Rand(rng.Next())
		taught, exploited = append(taught, w.lessons[self]), append(exploited, w.lessons[exploiter])
		playing.Go(func() {
			for range gamesPerWorker {
				w.playEpisode()
			}
		})
	}
	playing.Wait()
	t.Self.step(now.rate, taught)
	t.Round++
	if now.singlesOut(exploiter) && t.Round%exploiterRounds == 0 {
		t.Exploiter.step(max(now.rate, 0.002), exploited)
	}
}

func (t *trainer) nextGeneration() {
	if t.Round > 0 && t.at(t.Round-1).singlesOut(exploiter) {
		t.Past = append(t.Past, hard.ReadModel(t.Exploiter.model().Bytes()))
	}
	t.Past = append(t.Past, hard.ReadModel(t.Self.model().Bytes()))
	t.Past = t.Past[max(0, len(t.Past)-mostPast):]
	if t.from == nil {
		t.Exploiter.become(t.Self)
	}
}

// wins returns the share of some games at the usual table that the lone player wins.
func (t *trainer) wins(l lineUp, games int, person bool) float64 {
	w, won := &worker{trainer: t}, 0
	w.game.Rules, w.game.People[0] = usualRules(t.variant), person
	for range games {
		w.seatAll(l)
		w.game.Limit = 1000
		if w.game.Play(w.game.Deal()); w.game.Place(0) == 1 {
			won++
		}
	}
	return float64(won) / float64(games)
}
