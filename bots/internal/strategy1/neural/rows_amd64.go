package neural

import "golang.org/x/sys/cpu"

// The vector forms round exactly as the plain ones do. They save 27% of the processor time of arena
// games of one hard against three medium.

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

//go:noescape
func gatherAVX(row *Row, x []float32, rows []Row)

//go:noescape
func gateAVX(row, by *Row)
