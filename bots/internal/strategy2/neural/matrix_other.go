//go:build !amd64

package neural

func gather(sums *[block]float32, x, rows []float32, stride int) { gatherPlain(sums, x, rows, stride) }

func scatter(row *[block]float32, x, rows []float32, stride int) { scatterPlain(row, x, rows, stride) }

func gate(layer, by *[block]float32) { gatePlain(layer, by) }
