package main

import (
	"sync"

	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

// A learner's networks.
const (
	classifier = iota
	policy
	critic
	networks
)

// learner is a player in training.
type learner [networks]*optimiser

// lesson is what one worker's games have taught a learner since its last step.
type lesson [networks]*gradient

func newLearner(rng *table.Rand) *learner {
	return &learner{
		classifier: newOptimiser(hard.ClaimInputs, rng, [neural.Outputs]float32{}),
		policy:     newOptimiser(hard.SituationInputs+hard.OptionInputs, rng, [neural.Outputs]float32{table.Pass: 1, table.Call: -1}),
		critic:     newOptimiser(criticInputs, rng, [neural.Outputs]float32{}),
	}
}

// model returns the networks that play, which go on changing as the learner does.
func (l *learner) model() hard.Model {
	return hard.Model{Classifier: l[classifier].Net, Policy: l[policy].Net}
}

// become takes over another learner's weights.
func (l *learner) become(other *learner) {
	for i, o := range l {
		o.Net.Read(other[i].Net.Append(nil))
		o.transpose()
	}
}

func (l *learner) newLesson() *lesson {
	return &lesson{newGradient(l[classifier]), newGradient(l[policy]), newGradient(l[critic])}
}

func (l *learner) step(rate float32, lessons []*lesson) {
	var stepping sync.WaitGroup
	for i, o := range l {
		var gradients []*gradient
		for _, taught := range lessons {
			gradients = append(gradients, taught[i])
		}
		stepping.Go(func() { o.step(rate, gradients) })
	}
	stepping.Wait()
}
