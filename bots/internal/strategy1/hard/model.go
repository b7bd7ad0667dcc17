package hard

import (
	"embed"
	"sync"

	"example.com/cheat/bots/internal/strategy1/neural"
	"example.com/cheat/bots/internal/strategy1/table"
)

// Variant is one of the three kinds of game that play so differently that each has its own Model.
type Variant int

// Cycle is classic with ascending or descending ranks, and Free is classic with the other rules.
const (
	Cycle Variant = iota
	Free
	Tricks
	Variants
)

func (v Variant) String() string { return [Variants]string{"cycle", "free", "tricks"}[v] }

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
	Classifier neural.Net // From a claim's Features to its Posterior.
	Policy     neural.Net // From a situation and an option to its score, in the output of its Action.
}

// Models has a Model for each Variant.
type Models [Variants]Model

//go:embed weights/*.bin
var weights embed.FS

// Trained returns the networks that the trainer made.
var Trained = sync.OnceValue(func() *Models {
	var models Models
	for variant := range Variants {
		data, err := weights.ReadFile("weights/" + variant.String() + ".bin")
		model := Model{Classifier: neural.New(ClaimInputs), Policy: neural.New(SituationInputs + OptionInputs)}
		if err != nil || len(model.Policy.Read(model.Classifier.Read(data))) > 0 {
			panic("hard: the embedded weights do not fit the networks for " + variant.String())
		}
		models[variant] = model
	}
	return &models
})
