package engine

import "golang.org/x/exp/constraints"

// loopShort is the short loop. It plays up to turn end, which must be above e.turn and
// not above len(e.small). Every number is then small, since an age is below its turn.
//
// Small cells are in the cache, so the plain loop would lose most of its time to one
// branch: if the cell was empty, the next number is 0. No processor can predict that,
// and Go uses no conditional move for a value that becomes an address.
//
// So this loop goes on to the cell at turn - before, with no test. For a repeat, that
// is the cell of the next number. For a new number, before is 0, and it is the cell of
// the turn itself. No age is that high yet, so that cell can stand in for the cell of 0:
//
//	turn 9 speaks 4, whose cell is empty, so the next index is 9 - 0 = 9
//	turn 10 speaks 0, and finds the last turn of 0 in cell 9
//
// Every turn fills its stand-in, whether or not it speaks 0. It then restores that cell,
// which may hold the turn of a starting number. None of this holds up the chain of
// loads from one index to the next.
//
// In loopGo, or inlined, the speed of these few instructions depends on where the
// linker happens to put them.
//
//go:noinline
func loopShort[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) {
	small := e.small
	lastZero := small[0]
	index := e.number
	if index == 0 {
		index = e.turn - 1
	}
	for turn := e.turn; turn < end; turn++ {
		standIn := turn - 1
		saved := small[standIn]
		small[standIn] = lastZero
		// No address depends on lastZero, so this is a conditional move on amd64, arm64
		// and wasm. On 386, arm and riscv64 it is still a branch.
		if index == standIn {
			lastZero = turn
		}
		before := small[index]
		small[index] = turn
		small[standIn] = saved

		index = turn - before
		tell(ages, turn, numberAt(index, turn))
	}
	small[0] = lastZero
	e.turn = end
	e.number = numberAt(index, end-1)
}

// numberAt returns the number that index stands for, if the given turn found it.
func numberAt[T constraints.Unsigned](index, turn T) T {
	if index == turn {
		return 0
	}
	return index
}
