package main

import (
	"fmt"
	"sync"

	"example.com/cheat/bots/internal/hard"
	"example.com/cheat/bots/internal/neural"
	"example.com/cheat/bots/internal/table"
)

// A round is a fixed number of workers' games, so that the number of cores changes nothing.
const (
	workers        = 4
	gamesPerWorker = 16
)

// school trains one kind of game's Brain by actor-critic, and its judge by example.
type school struct {
	kind                  hard.Game
	brains                hard.Brains
	judge, policy, critic *neural.Learner
	workers               [workers]*worker
}

func newSchool(kind hard.Game, seed uint64) *school {
	dice := table.Dice(seed<<8 | uint64(kind))
	s := &school{
		kind:   kind,
		judge:  neural.NewLearner(hard.EvidenceInputs, dice.Fraction, [neural.Outputs]float32{}),
		policy: neural.NewLearner(hard.SituationInputs+hard.OptionInputs, dice.Fraction, [neural.Outputs]float32{table.Pass: 1, table.Call: -1}),
		critic: neural.NewLearner(criticInputs, dice.Fraction, [neural.Outputs]float32{}),
	}
	s.brains[kind] = hard.Brain{Judge: s.judge.Net, Policy: s.policy.Net}
	for i := range s.workers {
		s.workers[i] = s.newWorker(dice.Next())
	}
	return s
}

func (s *school) newWorker(seed uint64) *worker {
	w := &worker{
		kind: s.kind, brains: &s.brains, critic: s.critic.Net,
		judging: s.judge.NewGradient(), choosing: s.policy.NewGradient(), guessing: s.critic.NewGradient(),
	}
	w.game.Dice = table.Dice(seed)
	for seat := range w.players {
		w.players[seat] = map[string]table.Player{}
	}
	return w
}

// train plays so many rounds, ever less rashly and less curiously, and reports after each fifth.
func (s *school) train(rounds int, report func(percent int)) *hard.Brain {
	var judging, choosing, guessing []*neural.Gradient
	for _, w := range s.workers {
		judging, choosing, guessing = append(judging, w.judging), append(choosing, w.choosing), append(guessing, w.guessing)
	}
	for round := range rounds {
		left := float32(rounds-round) / float32(rounds)
		var playing sync.WaitGroup
		for _, w := range s.workers {
			w.curiosity = 0.002 + float32(0.016*float32(left*left))
			playing.Go(func() {
				for range gamesPerWorker {
					w.practise()
				}
			})
		}
		playing.Wait()
		rate := float32(0.002 * (left + 0.02))
		s.judge.Step(rate, judging)
		s.policy.Step(rate, choosing)
		s.critic.Step(rate, guessing)
		if done := round + 1; done*5/rounds > round*5/rounds {
			report(100 * done / rounds)
		}
	}
	return &s.brains[s.kind]
}

// examine returns the percentage of a few games that are won against three of some opponents.
func (s *school) examine() string {
	const games = 200
	w, line := s.newWorker(0), ""
	w.game.Rules, w.game.Limit = usualRules(s.kind), layLimit
	player := hard.New(&s.brains)
	for _, name := range []string{"counter", "honest", "sceptic", "caller", "medium", anyone} {
		wins := 0
		for range games {
			w.game.Players = append(w.game.Players[:0], player)
			for quirks := randomCharacter(&w.game.Dice); len(w.game.Players) < w.game.Seats; {
				w.seat(name, quirks)
			}
			if w.game.Play(w.game.Deal()); w.game.Place(0) == 1 {
				wins++
			}
		}
		line += fmt.Sprintf("  %s %3d", name, 100*wins/games)
	}
	return line
}
