package neural

import "golang.org/x/sys/cpu"

// The vector forms round exactly as the plain ones do.

func gather(sums *[block]float32, x, rows []float32, stride int) {
	if cpu.X86.HasAVX {
		gatherAVX(sums, x[:len(x)&^7], &rows[0], stride)
	} else {
		gatherPlain(sums, x, rows, stride)
	}
}

func scatter(row *[block]float32, x, rows []float32, stride int) {
	if cpu.X86.HasAVX {
		scatterAVX(row, x[:len(x)&^7], &rows[0], stride)
	} else {
		scatterPlain(row, x, rows, stride)
	}
}

func gate(layer, by *[block]float32) {
	if cpu.X86.HasAVX {
		gateAVX(layer, by)
	} else {
		gatePlain(layer, by)
	}
}

//go:noescape
func gatherAVX(row *[block]float32, x []float32, rows *float32, stride int)

//go:noescape
func scatterAVX(row *[block]float32, x []float32, rows *float32, stride int)

//go:noescape
func gateAVX(layer, by *[block]float32)
