package hard

import (
	"embed"
	"sync"

	first "example.com/cheat/bots/internal/strategy1/hard"
	exact "example.com/cheat/bots/internal/strategy1/neural"
	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

type (
	// Variant is a kind of game, as in the first strategy.
	Variant = first.Variant
	// Posterior is as in the first strategy.
	Posterior = first.Posterior
)

// The kinds of game that have a Model each, and what a lay can be.
const (
	Cycle    = first.Cycle
	Free     = first.Free
	Tricks   = first.Tricks
	Variants = first.Variants

	True   = first.True
	Padded = first.Padded
	Bare   = first.Bare
)

// VariantOf returns the kind of game that some rules make.
func VariantOf(rules table.Rules) Variant {
	switch {
	case rules.Tricks:
		return Tricks
	case rules.Step == 0:
		return Free
	default:
		return Cycle
	}
}

// Model is the two networks for one Variant.
type Model struct {
	Classifier *neural.Net // From a claim's Evidence to its Posterior.
	Policy     *neural.Net // From a situation and an option to its score, in the output of its Action.
}

// Models has a Model for each Variant.
type Models [Variants]Model

// Classify returns what a claim with this Evidence is likely to be.
func (m Model) Classify(t *neural.Trace, evidence []float32) (v Posterior) {
	m.Classifier.Run(t, evidence)
	for i := range v {
		v[i] = m.Classifier.Output(t, i)
	}
	exact.Softmax(v[:], 1)
	return v
}

// Bytes returns the Model as it is stored.
func (m Model) Bytes() []byte { return m.Policy.Append(m.Classifier.Append(nil)) }

// ReadModel returns the Model whose Bytes these are.
func ReadModel(data []byte) Model {
	m := Model{Classifier: neural.New(ClaimInputs), Policy: neural.New(SituationInputs + OptionInputs)}
	if len(m.Policy.Read(m.Classifier.Read(data))) > 0 {
		panic("hard: the weights do not fit the networks")
	}
	return m
}

//go:embed weights/*.bin
var weights embed.FS

// Trained returns the networks that the trainer made.
var Trained = sync.OnceValue(func() *Models {
	var models Models
	for variant := range Variants {
		data, err := weights.ReadFile("weights/" + variant.String() + ".bin")
		if err != nil {
			panic(err)
		}
		models[variant] = ReadModel(data)
	}
	return &models
})
