// Package neural is a small network whose results are the same, bit for bit, on every processor.
// Each product is rounded before it is added, which rules out fused multiply-add, and sums run in
// one fixed order.
package neural

// block is how many columns the vector code takes at once.
const block = 64

// Matrix is rows of numbers, each padded with zeros to a whole number of blocks.
type Matrix struct {
	Rows, Stride int
	Data         []float32
}

// NewMatrix returns a Matrix of zeros.
func NewMatrix(rows, columns int) Matrix {
	stride := (columns + block - 1) / block * block
	return Matrix{rows, stride, make([]float32, rows*stride)}
}

// Row returns one row, with its padding.
func (m *Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Stride] }

// Gather adds x[i] times row from+i to sums, for each i. The length of x is a multiple of 8.
func (m *Matrix) Gather(sums []float32, from int, x []float32) {
	rows := m.Data[from*m.Stride : (from+len(x))*m.Stride]
	for at := 0; at < m.Stride; at += block {
		gather((*[block]float32)(sums[at:]), x, rows[at:], m.Stride)
	}
}

// Scatter adds x[i] times row to row from+i, for each i. The length of x is a multiple of 8.
func (m *Matrix) Scatter(row []float32, from int, x []float32) {
	rows := m.Data[from*m.Stride : (from+len(x))*m.Stride]
	for at := 0; at < m.Stride; at += block {
		scatter((*[block]float32)(row[at:]), x, rows[at:], m.Stride)
	}
}

// Gate zeroes each unit of a layer whose unit in by is not above zero.
func Gate(layer, by []float32) {
	for at := 0; at < len(layer); at += block {
		gate((*[block]float32)(layer[at:]), (*[block]float32)(by[at:]))
	}
}

func gatherPlain(sums *[block]float32, x, rows []float32, stride int) {
	for i, v := range x {
		if v != 0 {
			for unit, w := range (*[block]float32)(rows[i*stride:]) {
				sums[unit] += float32(v * w)
			}
		}
	}
}

func scatterPlain(row *[block]float32, x, rows []float32, stride int) {
	for i, v := range x {
		if v != 0 {
			to := (*[block]float32)(rows[i*stride:])
			for unit, w := range row {
				to[unit] += float32(v * w)
			}
		}
	}
}

func gatePlain(layer, by *[block]float32) {
	for unit, v := range by {
		if v <= 0 {
			layer[unit] = 0
		}
	}
}
