#include "textflag.h"

// A block fills Y0 to Y7. EACH does something for every register and its offset in the block.
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define LOAD(at, Y) VMOVUPS at(DI), Y
#define STORE(at, Y) VMOVUPS Y, at(DI)
#define GATHER(at, Y) VMULPS at(AX), Y8, Y9; VADDPS Y9, Y, Y
#define SCATTER(at, Y) VMULPS Y, Y8, Y9; VADDPS at(AX), Y9, Y9; VMOVUPS Y9, at(AX)
#define GATE(at, Y) VCMPPS $1, at(DX), Y8, Y; VANDPS at(DI), Y, Y

// NONZERO does something for each of the R8 numbers at SI that is not zero, with the number in Y8
// and its row at AX. The rows start at DX, R9 numbers apart. To spare a branch for each number, it
// marks up to 64 of them at a time in BX, and then visits the marks.
#define NONZERO(DO) \
	SHLQ   $2, R9; \
	VXORPS Y10, Y10, Y10; \
	JMP    more; \
chunk: \
	XORQ BX, BX; \
	XORQ CX, CX; \
mark: \
	VCMPPS    $4, (SI)(CX*4), Y10, Y9; \
	VMOVMSKPS Y9, AX; \
	SHLQ      CX, AX; \
	ORQ       AX, BX; \
	ADDQ      $8, CX; \
	CMPQ      CX, R8; \
	JGE       marked; \
	CMPQ      CX, $64; \
	JLT       mark; \
marked: \
	TESTQ BX, BX; \
	JZ    visited; \
visit: \
	TZCNTQ       BX, AX; \
	VBROADCASTSS (SI)(AX*4), Y8; \
	IMULQ        R9, AX; \
	ADDQ         DX, AX; \
	EACH(DO); \
	LEAQ         -1(BX), AX; \
	ANDQ         AX, BX; \
	JNZ          visit; \
visited: \
	LEAQ  (SI)(CX*4), SI; \
	SUBQ  CX, R8; \
	IMULQ R9, CX; \
	ADDQ  CX, DX; \
more: \
	TESTQ R8, R8; \
	JG    chunk

// func gatherAVX(row *[64]float32, x []float32, rows *float32, stride int)
TEXT ·gatherAVX(SB), NOSPLIT, $0-48
	MOVQ row+0(FP), DI
	MOVQ x_base+8(FP), SI
	MOVQ x_len+16(FP), R8
	MOVQ rows+32(FP), DX
	MOVQ stride+40(FP), R9
	EACH(LOAD)
	NONZERO(GATHER)
	EACH(STORE)
	VZEROUPPER
	RET

// func scatterAVX(row *[64]float32, x []float32, rows *float32, stride int)
TEXT ·scatterAVX(SB), NOSPLIT, $0-48
	MOVQ row+0(FP), DI
	MOVQ x_base+8(FP), SI
	MOVQ x_len+16(FP), R8
	MOVQ rows+32(FP), DX
	MOVQ stride+40(FP), R9
	EACH(LOAD)
	NONZERO(SCATTER)
	VZEROUPPER
	RET

// func gateAVX(layer, by *[64]float32)
TEXT ·gateAVX(SB), NOSPLIT, $0-16
	MOVQ   layer+0(FP), DI
	MOVQ   by+8(FP), DX
	VXORPS Y8, Y8, Y8
	EACH(GATE)
	EACH(STORE)
	VZEROUPPER
	RET
