package neural

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// sample is about half zeros, which the loops skip.
func sample(rng *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(rng.IntN(2)) * float32(rng.NormFloat64())
	}
	return x
}

func TestVectorAndPlainLoopsAgreeExactly(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := 8; n < 400; n += 8 {
		const stride = 2 * block
		x, rows, row := sample(rng, n), sample(rng, n*stride), [block]float32(sample(rng, block))
		plainRow, plainRows := row, slices.Clone(rows)
		gather(&row, x, rows, stride)
		gatherPlain(&plainRow, x, plainRows, stride)
		scatter(&row, x, rows, stride)
		scatterPlain(&plainRow, x, plainRows, stride)
		gate(&row, (*[block]float32)(rows))
		gatePlain(&plainRow, (*[block]float32)(plainRows))
		if row != plainRow || !slices.Equal(rows, plainRows) {
			t.Fatalf("they differ at %d inputs", n)
		}
	}
}

func TestStoringChangesNoWeight(t *testing.T) {
	net, read := New(8), New(8)
	for _, m := range net.Matrices() {
		m.Data = sample(rand.New(rand.NewPCG(3, 3)), len(m.Data))
	}
	if rest := read.Read(append(net.Append(nil), 7)); len(rest) != 1 {
		t.Fatalf("%d bytes were left", len(rest))
	}
	for i, m := range net.Matrices() {
		if !slices.Equal(m.Data, read.Matrices()[i].Data) {
			t.Errorf("layer %d changed", i)
		}
	}
}
