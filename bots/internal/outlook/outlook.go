// Package outlook estimates a seat's chance of winning from what that seat knows. It is the coach's,
// and no computer plays by it, so it may change between releases.
package outlook

import (
	"embed"
	"sync"

	exact "example.com/cheat/bots/internal/strategy1/neural"
	"example.com/cheat/bots/internal/strategy2/hard"
	"example.com/cheat/bots/internal/strategy2/neural"
)

//go:embed weights/*.bin
var weights embed.FS

var trained = sync.OnceValue(func() (nets [hard.Variants]*neural.Net) {
	for variant := range hard.Variants {
		data, err := weights.ReadFile("weights/" + variant.String() + ".bin")
		if nets[variant] = neural.New(hard.SituationInputs); err != nil || len(nets[variant].Read(data)) > 0 {
			panic("outlook: the embedded weights do not fit the network for " + variant.String())
		}
	}
	return nets
})

// Chance returns how likely the seat that a Player follows is to go out first. Nobody may be out yet.
func Chance(p *hard.Player) float32 {
	return Estimate(trained()[hard.VariantOf(p.Rules)], new(neural.Trace), p.Situation())
}

// Estimate is Chance with any network, and leaves the pass in t.
func Estimate(net *neural.Net, t *neural.Trace, situation []float32) float32 {
	net.Run(t, situation)
	odds := []float32{net.Output(t, 0), 0}
	exact.Softmax(odds, 1)
	return odds[0]
}
