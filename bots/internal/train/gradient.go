package main

import "example.com/cheat/bots/internal/strategy2/neural"

// gradient gathers the gradients of many passes through one network. Each goroutine needs its own.
type gradient struct {
	of    *optimiser
	sums  *neural.Net
	first [neural.FirstUnits]float32 // What the passes since the last close add to the first layer's.
}

func newGradient(of *optimiser) *gradient {
	return &gradient{of: of, sums: neural.New(of.Net.First.Rows)}
}

// add backpropagates the slope at one output of a pass, given the inputs of its Finish.
func (g *gradient) add(t *neural.Trace, slopes [neural.Outputs]float32, offset int, x []float32) {
	var outputs [8]float32
	var second [neural.SecondUnits]float32
	var first [neural.FirstUnits]float32
	for i, slope := range slopes {
		outputs[i] = slope
		g.sums.Head.Row(neural.OutputBias)[i] += slope
	}
	g.of.Net.Head.Gather(second[:], 0, outputs[:])
	g.sums.Head.Scatter(t.Second[:], 0, outputs[:])
	neural.Gate(second[:], t.Second[:])
	g.sums.Head.Scatter(second[:], 0, []float32{neural.SecondBias: 1, 7: 0})
	g.sums.Second.Scatter(second[:], 0, t.First[:])
	g.of.transposed.Gather(first[:], 0, second[:])
	neural.Gate(first[:], t.First[:])
	if len(x) > 0 {
		g.sums.First.Scatter(first[:], offset, x)
	}
	for unit, slope := range first {
		g.first[unit] += slope
	}
}

// close follows the adds of the passes that shared a Start, given its inputs.
func (g *gradient) close(x []float32) {
	g.sums.First.Scatter(g.first[:], 0, x)
	clear(g.first[:])
}
