package hard

import (
	"embed"
	"sync"

	"example.com/cheat/bots/internal/neural"
	"example.com/cheat/bots/internal/table"
)

// Game is one of the three kinds of game that play so differently that each has its own Brain.
type Game int

// Cycle is classic with ascending or descending ranks, and Free is classic with the other rules.
const (
	Cycle Game = iota
	Free
	Tricks
	Games
)

func (g Game) String() string { return [Games]string{"cycle", "free", "tricks"}[g] }

// GameOf returns the kind of game that some rules make.
func GameOf(rules table.Rules) Game {
	switch {
	case rules.Tricks:
		return Tricks
	case rules.Step == 0:
		return Free
	default:
		return Cycle
	}
}

// Brain is the two networks for one Game.
type Brain struct {
	Judge  neural.Net // From a claim's Evidence to its Verdict.
	Policy neural.Net // From a situation and an option to its score, in the output of its Action.
}

// Brains has a Brain for each Game.
type Brains [Games]Brain

// Bytes returns the Brain as it is stored.
func (b *Brain) Bytes() []byte { return b.Policy.Append(b.Judge.Append(nil)) }

//go:embed weights/*.bin
var weights embed.FS

// Trained returns the networks that the trainer made.
var Trained = sync.OnceValue(func() *Brains {
	var brains Brains
	for game := range Games {
		data, err := weights.ReadFile("weights/" + game.String() + ".bin")
		brain := Brain{Judge: neural.New(EvidenceInputs), Policy: neural.New(SituationInputs + OptionInputs)}
		if err != nil || len(brain.Policy.Read(brain.Judge.Read(data))) > 0 {
			panic("hard: the embedded weights do not fit the networks for " + game.String())
		}
		brains[game] = brain
	}
	return &brains
})
