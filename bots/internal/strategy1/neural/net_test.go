package neural

import (
	"math"
	"math/rand/v2"
	"testing"
)

func sample(rng *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(rng.IntN(2)) * float32(rng.NormFloat64())
	}
	return x
}

func TestVectorAndPlainLoopsAgreeExactly(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 70 {
		x, rows, row := sample(rng, n), make([]Row, n+1), Row(sample(rng, Width))
		for i := range rows {
			rows[i] = Row(sample(rng, Width))
		}
		plainRow := row
		gather(&row, x, rows)
		gatherPlain(&plainRow, x, rows)
		gate(&row, &rows[n])
		gatePlain(&plainRow, &rows[n])
		if row != plainRow {
			t.Fatalf("they differ at %d inputs", n)
		}
	}
}

func TestCurvesAreCloseToTheLibrarys(t *testing.T) {
	for x := float32(1e-4); x < 29; x *= 1.1 {
		if got, want := float64(Exp(-x)), math.Exp(float64(-x)); math.Abs(got/want-1) > 1e-5 {
			t.Errorf("Exp(%g) = %g, want %g", -x, got, want)
		}
		if got, want := float64(Log(x)), math.Log(float64(x)); math.Abs(got-want) > 1e-4 {
			t.Errorf("Log(%g) = %g, want %g", x, got, want)
		}
	}
}
