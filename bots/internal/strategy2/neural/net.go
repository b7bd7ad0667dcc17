package neural

import (
	"encoding/binary"
	"math"
)

// The number of units in each layer.
const (
	FirstUnits  = 128
	SecondUnits = 64
	Outputs     = 3
)

// The rows of a Net's Head, after one of weights for each output.
const (
	OutputBias = Outputs + iota
	SecondBias
	headRows = 8
)

// Net is a network's weights. The first layer has no bias: its leading input is always 1.
type Net struct{ First, Second, Head Matrix }

// New returns a network of zeros. Inputs come in multiples of 8, here and in each method.
func New(inputs int) *Net {
	return &Net{NewMatrix(inputs, FirstUnits), NewMatrix(FirstUnits, SecondUnits), NewMatrix(headRows, SecondUnits)}
}

// Matrices returns all the weights.
func (n *Net) Matrices() [3]*Matrix { return [3]*Matrix{&n.First, &n.Second, &n.Head} }

// Trace is the hidden layers of one pass through a network.
type Trace struct {
	First  [FirstUnits]float32
	Second [SecondUnits]float32
}

// Start returns the first layer's sums over the leading inputs, which several passes may share.
func (n *Net) Start(x []float32) (sums [FirstUnits]float32) {
	n.First.Gather(sums[:], 0, x)
	return sums
}

// Finish completes a pass from Start's sums, with the inputs from offset on. Any left out are zero.
func (n *Net) Finish(t *Trace, start *[FirstUnits]float32, offset int, x []float32) {
	t.First, t.Second = *start, [SecondUnits]float32(n.Head.Row(SecondBias))
	if len(x) > 0 {
		n.First.Gather(t.First[:], offset, x)
	}
	Gate(t.First[:], t.First[:])
	n.Second.Gather(t.Second[:], 0, t.First[:])
	Gate(t.Second[:], t.Second[:])
}

// Run makes a whole pass.
func (n *Net) Run(t *Trace, x []float32) {
	start := n.Start(x)
	n.Finish(t, &start, 0, nil)
}

// Output returns one output of a pass.
func (n *Net) Output(t *Trace, output int) float32 {
	h, w := &t.Second, (*[SecondUnits]float32)(n.Head.Row(output))
	var even, odd float32
	for i := 0; i < SecondUnits-1; i += 2 {
		even += float32(h[i] * w[i])
		odd += float32(h[i+1] * w[i+1])
	}
	return n.Head.Row(OutputBias)[output] + (even + odd)
}

// Append appends the weights, as little-endian IEEE 754 numbers.
func (n *Net) Append(data []byte) []byte {
	for _, m := range n.Matrices() {
		for _, w := range m.Data {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(w))
		}
	}
	return data
}

// Read fills the network from the front of what Append wrote, and returns the rest.
func (n *Net) Read(data []byte) []byte {
	for _, m := range n.Matrices() {
		for i := range m.Data {
			m.Data[i], data = math.Float32frombits(binary.LittleEndian.Uint32(data)), data[4:]
		}
	}
	return data
}
