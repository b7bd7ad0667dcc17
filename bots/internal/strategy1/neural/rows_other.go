//go:build !amd64

package neural

func gather(sums *Row, x []float32, rows []Row) { gatherPlain(sums, x, rows) }

func gate(row, by *Row) { gatePlain(row, by) }
