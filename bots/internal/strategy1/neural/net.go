// Package neural is a small network whose results are the same, bit for bit, on every processor.
// Each product is rounded before it is added, which rules out fused multiply-add, and sums run in
// one fixed order.
package neural

// Width is the number of units in each of the two hidden layers.
const Width = 64

// Outputs is the number of a network's outputs.
const Outputs = 3

// Row is a number for each unit of a hidden layer.
type Row [Width]float32

// Net is a network's weights: two rows of biases, the outputs' weights, a row that starts with
// the outputs' biases, the second layer, and then a row for each input.
type Net []Row

const (
	firstBias = iota
	secondBias
	outputRows
	outputBias = outputRows + Outputs
	secondRows = outputBias + 1
	inputRows  = secondRows + Width
)

// New returns a network of zeros.
func New(inputs int) Net { return make(Net, inputRows+inputs) }

// Trace is the hidden layers of one pass through a network.
type Trace struct{ First, Second Row }

// Start returns the first layer's sums over the leading inputs, which several passes may share.
func (n Net) Start(x []float32) Row {
	sums := n[firstBias]
	gather(&sums, x, n[inputRows:][:len(x)])
	return sums
}

// Finish completes a pass from Start's sums, with the inputs from offset on. Any left out are zero.
func (n Net) Finish(t *Trace, start *Row, offset int, x []float32) {
	t.First, t.Second = *start, n[secondBias]
	gather(&t.First, x, n[inputRows+offset:][:len(x)])
	gate(&t.First, &t.First)
	gather(&t.Second, t.First[:], n[secondRows:inputRows])
	gate(&t.Second, &t.Second)
}

// Run makes a whole pass.
func (n Net) Run(t *Trace, x []float32) {
	start := n.Start(x)
	n.Finish(t, &start, 0, nil)
}

// Output returns one output of a pass.
func (n Net) Output(t *Trace, output int) float32 {
	h, w := &t.Second, &n[outputRows+output]
	var a, b, c, d float32
	for i := 0; i <= Width-4; i += 4 {
		a += float32(h[i] * w[i])
		b += float32(h[i+1] * w[i+1])
		c += float32(h[i+2] * w[i+2])
		d += float32(h[i+3] * w[i+3])
	}
	return n[outputBias][output] + (a + b) + (c + d)
}

// gatePlain zeroes each unit of row whose unit in by is not above zero.
func gatePlain(row, by *Row) {
	for unit, v := range by {
		if v <= 0 {
			row[unit] = 0
		}
	}
}

// gatherPlain adds x[i] times rows[i] to sums, for each i.
func gatherPlain(sums *Row, x []float32, rows []Row) {
	for i, v := range x {
		if v != 0 {
			for unit, w := range &rows[i] {
				sums[unit] += float32(v * w)
			}
		}
	}
}
