//go:build !purego

package engine

import (
	"unsafe"

	"golang.org/x/exp/constraints"
)

// go_asm.h gives the assembly the offsets of fields, but only for types that are
// not generic, so these name the uint32 ones.
type (
	engine32 engine[uint32]
	tables32 tables[uint32]
	direct32 paged[uint32, uint32]
)

var _ func(tables32, direct32) // staticcheck cannot see the assembly use them

// The assembly takes these sizes and offsets for granted. If one changes, its line
// no longer compiles.
var (
	// The offsets of the tables' fields hold for the engine too.
	_ [0]byte = [unsafe.Offsetof(engine32{}.tables)]byte{}

	// An entry in the batch is a number, then a turn, and nothing else.
	_ [0]byte = [unsafe.Offsetof(entry[uint32]{}.number)]byte{}
	_ [4]byte = [unsafe.Offsetof(entry[uint32]{}.turn)]byte{}
	_ [8]byte = [unsafe.Sizeof(entry[uint32]{})]byte{}
)

// overshoot is the most turns that the assembly plays past the end it is given.
// It tests for the end at least once in five: two small numbers, a large one
// that repeats, a new one, and 0.
const overshoot = 4

// loop has the same effect as loopGo. The assembly plays as many turns as it safely
// can, on the terms in loop_amd64.s, and loopGo plays the last few before end.
func loop[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) {
	isUint32 := unsafe.Sizeof(end) == 4
	pastSmall := uint(e.turn) >= uint(len(e.small))
	if isUint32 && pastSmall && end-e.turn > overshoot {
		e := (*engine32)(unsafe.Pointer(e))
		end := uint32(end - overshoot)
		if unsafe.Sizeof(*ages) == 0 {
			loopSilent(e, end)
		} else {
			loopAloud(e, end, (*transcript[uint32])(unsafe.Pointer(ages)))
		}
	}
	loopGo(e, end, ages)
}

//go:noescape
func loopSilent(e *engine32, end uint32)

//go:noescape
func loopAloud(e *engine32, end uint32, ages *transcript[uint32])
