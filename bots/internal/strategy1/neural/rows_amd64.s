#include "textflag.h"

// A Row fills Y0 to Y7. EACH does something for every register and its offset in the Row.
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define LOAD(at, Y) VMOVUPS at(DI), Y
#define STORE(at, Y) VMOVUPS Y, at(DI)
#define GATHER(at, Y) VMULPS at(DX), Y8, Y9; VADDPS Y9, Y, Y
#define GATE(at, Y) VCMPPS $1, at(DX), Y8, Y; VANDPS at(DI), Y, Y

// func gatherAVX(row *Row, x []float32, rows []Row)
TEXT ·gatherAVX(SB), NOSPLIT, $0-56
	MOVQ row+0(FP), DI
	MOVQ x_base+8(FP), SI
	MOVQ x_len+16(FP), CX
	MOVQ rows_base+32(FP), DX
	EACH(LOAD)
	JMP  test

next:
	VBROADCASTSS (SI), Y8
	EACH(GATHER)
	ADDQ $4, SI
	ADDQ $256, DX

test:
	DECQ CX
	JGE  next
	EACH(STORE)
	VZEROUPPER
	RET

// func gateAVX(row, by *Row)
TEXT ·gateAVX(SB), NOSPLIT, $0-16
	MOVQ   row+0(FP), DI
	MOVQ   by+8(FP), DX
	VXORPS Y8, Y8, Y8
	EACH(GATE)
	EACH(STORE)
	VZEROUPPER
	RET
