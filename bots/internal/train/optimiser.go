package main

import (
	"math"

	"example.com/cheat/bots/internal/strategy2/neural"
	"example.com/cheat/bots/internal/strategy2/table"
)

// optimiser climbs a network's gradients: by Muon in the two hidden layers, and by Adam in the head.
type optimiser struct {
	Net, Momentum *neural.Net
	Square        neural.Matrix // Of the head's gradient.
	Steps         int

	transposed neural.Matrix // The second layer, for passing gradients back.
}

func newOptimiser(inputs int, rng *table.Rand, bias [neural.Outputs]float32) *optimiser {
	o := &optimiser{Net: neural.New(inputs), Momentum: neural.New(inputs)}
	o.Square = neural.NewMatrix(o.Net.Head.Rows, o.Net.Head.Stride)
	for layer, spread := range [...]float32{0.3, 0.35, 0.02} {
		m := o.Net.Matrices()[layer]
		for i := range m.Data {
			m.Data[i] = (rng.Float32() - 0.5) * spread
		}
	}
	clear(o.Net.Head.Data[neural.OutputBias*neural.SecondUnits:])
	copy(o.Net.Head.Row(neural.OutputBias), bias[:])
	o.transpose()
	return o
}

func (o *optimiser) transpose() {
	o.transposed = neural.NewMatrix(neural.SecondUnits, neural.FirstUnits)
	for i := range neural.FirstUnits {
		for unit, w := range o.Net.Second.Row(i) {
			o.transposed.Row(unit)[i] = w
		}
	}
}

const momentum = 0.9

// step moves the weights up the gradients, which it sums in order and clears.
func (o *optimiser) step(rate float32, gradients []*gradient) {
	o.Steps++
	for layer, weights := range o.Net.Matrices() {
		sum, mean := neural.NewMatrix(weights.Rows, weights.Stride), o.Momentum.Matrices()[layer].Data
		for _, g := range gradients {
			part := g.sums.Matrices()[layer].Data
			for i, slope := range part {
				sum.Data[i] += slope
			}
			clear(part)
		}
		for i, slope := range sum.Data {
			mean[i] = flush(momentum*mean[i] + (1-momentum)*slope)
		}
		if weights == &o.Net.Head {
			o.adam(rate/3, sum.Data, mean)
		} else {
			muon(rate, weights, sum, mean)
		}
	}
	o.transpose()
}

func (o *optimiser) adam(rate float32, slopes, mean []float32) {
	share := max(0.005, 1/float32(o.Steps))
	for i, slope := range slopes {
		o.Square.Data[i] = flush((1-share)*o.Square.Data[i] + share*slope*slope)
		o.Net.Head.Data[i] += rate * mean[i] / (sqrt(o.Square.Data[i]) + 1e-4)
	}
}

// muon steps equally far in every direction of the gradient, so that a few strong inputs do not
// drown the rest. It overwrites slopes.
func muon(rate float32, weights *neural.Matrix, slopes neural.Matrix, mean []float32) {
	const decay = 0.02
	norm := float32(1e-12)
	for i, slope := range slopes.Data {
		slopes.Data[i] = momentum*mean[i] + (1-momentum)*slope
		norm += slopes.Data[i] * slopes.Data[i]
	}
	norm = sqrt(norm)
	for i := range slopes.Data {
		slopes.Data[i] /= norm
	}
	for range 5 {
		slopes = newtonSchulz(slopes)
	}
	size := 0.2 * sqrt(float32(max(weights.Rows, weights.Stride))) // As long a step as Adam's would be.
	for i, slope := range slopes.Data {
		weights.Data[i] += rate * (size*slope - decay*weights.Data[i])
	}
}

// newtonSchulz returns x with its singular values moved towards 1.
func newtonSchulz(x neural.Matrix) neural.Matrix {
	const a, b, c = 3.4445, -4.7750, 2.0315
	gram, factor := neural.NewMatrix(x.Stride, x.Stride), neural.NewMatrix(x.Stride, x.Stride)
	for i := range x.Rows {
		gram.Scatter(x.Row(i), 0, x.Row(i))
	}
	for i := range gram.Rows {
		row := factor.Row(i)
		gram.Gather(row, 0, gram.Row(i))
		for j, g := range gram.Row(i) {
			row[j] = b*g + c*row[j]
		}
		row[i] += a
	}
	next := neural.NewMatrix(x.Rows, x.Stride)
	for i := range x.Rows {
		factor.Gather(next.Row(i), 0, x.Row(i))
	}
	return next
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// flush keeps what decays for ever out of the subnormal numbers, which are slow.
func flush(x float32) float32 {
	if x > -1e-9 && x < 1e-9 {
		return 0
	}
	return x
}
