//go:build !purego

// This is loopGo for uint32 cells, except that it may play up to overshoot turns
// past end. Nothing here checks a bound, so the caller guarantees that:
//
//   - len(small) <= e.turn < end, and end+overshoot <= reach;
//   - e.number and the turn in every cell are below e.turn, so every age is too;
//   - small is not empty and begins direct.front, and seen has a bit for
//     e.newest and for each number below reach;
//   - with a transcript, the turns from e.turn to end+overshoot-1 are in one piece.
//
// The processor hides a cache miss by playing on into the next run, and every
// instruction saved lets it see further. The body is in loop_amd64.h, and is
// assembled once for each kind of listener.

#include "go_asm.h"
#include "textflag.h"

#define E      DI  // the engine
#define END    R8
#define TURN   BX  // e.turn
#define NUMBER AX  // e.number
#define NEWEST R9  // e.newest
#define BATCH  R10 // e.waiting
#define ZERO   R11 // the cell of 0
#define FRONT  SI  // the first cell of both small and direct.front
#define NSMALL R12 // len(small)
#define SEEN   R13 // the first word of seen
#define AGES   R14 // where turn 0 would be in the transcript
#define CELL   R15 // the address of a large number's cell
#define X      CX  // scratch
#define Y      DX  // scratch

#define NFRONT  (tables32_direct+direct32_front+8)(E) // len(direct.front)
#define NDIRECT (tables32_direct+direct32_len)(E)     // direct.len

// SMALL plays a turn whose number is small and in from. It leaves the age in to,
// and compares it with NSMALL. An empty cell gives the turn itself, not 0.
#define SMALL(from, to) \
	MOVL TURN, to;              \
	SUBL (FRONT)(from*4), to;   \
	MOVL TURN, (FRONT)(from*4); \
	TELL(to);                   \
	INCL TURN;                  \
	CMPL to, NSMALL

// TEST_BIT sets the carry flag if NUMBER's bit is set.
#define TEST_BIT \
	MOVL NUMBER, X;      \
	SHRL $5, X;          \
	MOVL (SEEN)(X*4), X; \
	BTL  NUMBER, X

// LOCATE sets CELL for a NUMBER that is in direct. A slice header is 3 words.
#define LOCATE \
	MOVL NUMBER, X;                              \
	SHRL $const_pageBits, X;                     \
	LEAL (X)(X*2), X;                            \
	MOVQ (tables32_direct+direct32_pages)(E), Y; \
	MOVQ (Y)(X*8), CELL;                         \
	MOVL NUMBER, X;                              \
	ANDL $((1<<const_pageBits)-1), X;            \
	LEAQ (CELL)(X*4), CELL

// func loopSilent(e *engine32, end uint32)
TEXT ·loopSilent(SB), NOSPLIT, $0-12
	MOVQ e+0(FP), E
	MOVL end+8(FP), END

#define TELL(age)
#include "loop_amd64.h"
#undef TELL

// func loopAloud(e *engine32, end uint32, ages *transcript[uint32])
TEXT ·loopAloud(SB), NOSPLIT, $0-24
	MOVQ e+0(FP), E
	MOVL end+8(FP), END
	MOVQ ages+16(FP), AGES
	MOVL engine32_turn(E), X
	ANDQ $-const_pieceLen, X
	SHLQ $2, X
	SUBQ X, AGES

#define TELL(age) MOVL age, (AGES)(TURN*4)
#include "loop_amd64.h"
