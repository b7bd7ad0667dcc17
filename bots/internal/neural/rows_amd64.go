package neural

import "golang.org/x/sys/cpu"

// Training spends most of its time in these loops. The vector forms round exactly as the plain ones do.

func gather(sums *Row, x []float32, rows []Row) {
	if cpu.X86.HasAVX {
		gatherAVX(sums, x, rows[:len(x)])
	} else {
		gatherPlain(sums, x, rows)
	}
}

func gate(row, by *Row) {
	if cpu.X86.HasAVX {
		gateAVX(row, by)
	} else {
		gatePlain(row, by)
	}
}

func scatter(row *Row, x []float32, rows []Row) {
	if cpu.X86.HasAVX {
		scatterAVX(row, x, rows[:len(x)])
	} else {
		scatterPlain(row, x, rows)
	}
}

//go:noescape
func gatherAVX(row *Row, x []float32, rows []Row)

//go:noescape
func gateAVX(row, by *Row)

//go:noescape
func scatterAVX(row *Row, x []float32, rows []Row)
