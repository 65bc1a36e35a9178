package engine

import (
	"unsafe"

	"golang.org/x/exp/constraints"
)

// An engine plays the turns after the start. The assembly needs tables to be its first
// field, and loop_amd64.go checks that at compile time.
type engine[T constraints.Unsigned] struct {
	tables[T]
	turn   T   // the turns played
	number T   // spoken on turn, and not yet in the tables
	checks int // the multiples of turnsPerCheck that checkContext has passed
}

// rewind goes back to before the first turn. The caller empties the tables.
func (e *engine[T]) rewind() {
	e.turn = 0
	e.number = 0
	e.checks = 0
}

// pieceLen is the most turns that a Game plays ahead. Longer pieces are no faster,
// and their transcript would make a short game cost more.
const pieceLen = 1024

// A listener hears the age found on each turn, which is the number that the next
// turn speaks. A transcript keeps the ages, and silence drops them. The loop is
// compiled once for each, so silence costs nothing.
type listener[T constraints.Unsigned] interface{ transcript[T] | silence[T] }

type (
	transcript[T constraints.Unsigned] [pieceLen]T // turn t is at t%pieceLen
	silence[T constraints.Unsigned]    [0]T
)

// tell passes the age that was found on a turn to the listener.
func tell[T constraints.Unsigned, A listener[T]](ages *A, turn, age T) {
	if unsafe.Sizeof(*ages) > 0 { // unlike len, this needs no test for nil
		(*ages)[uint(turn)%pieceLen] = age
	}
}

// loopGo is the inner loop, and the specification of the assembly. It plays up
// to turn end, or stops short at a turn that needs the batch flushed or the
// compact table read. It leaves the bit of e.newest for the caller to set.
// It makes no calls, so its state stays in registers.
func loopGo[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) {
	turn := e.turn
	number := e.number
	small := e.small
	seen := e.seen
	for ; turn < end; turn++ {
		if uint(number) < uint(len(small)) {
			before := small[number]
			small[number] = turn
			if before == 0 {
				before = turn
			}
			number = turn - before
			tell(ages, turn, number)
			continue
		}
		if seen[word(number)]&bit(number) == 0 && number != e.newest {
			if e.waiting >= batchSize {
				break
			}
			e.batch[e.waiting] = entry[T]{number, turn}
			e.waiting++
			// The processor guesses that number is new and plays on from 0
			// while number itself is still loading. A store to its bit, with
			// the address unknown, would hold up the loads that follow. So
			// set the bit of the new number before it, which has arrived.
			seen[word(e.newest)] |= bit(e.newest)
			e.newest = number
			number = 0
			tell(ages, turn, number)
			continue
		}
		var cell *T
		if uint(number) < uint(len(e.direct.front)) {
			cell = &e.direct.front[number]
		} else if uint(number) < uint(e.direct.len) {
			cell = e.direct.at(uint(number))
		} else {
			break // in the compact table or the batch
		}
		if *cell == 0 {
			break // in the batch
		}
		number = turn - *cell
		*cell = turn
		tell(ages, turn, number)
	}
	e.turn = turn
	e.number = number
}
