// Package engine plays the memory game on flat slices.
package engine

// The plain way to play keeps the turn on which each number was last spoken:
//
//	before := last[number]
//	last[number] = turn
//	number = turn - before // or 0, if before is 0
//
// That takes a cell per turn, and most of its time goes in waiting for memory,
// since each load decides the address of the next. But numbers are not spoken
// evenly. Play is a series of runs: 0, a few small numbers, and a large one or
// two, until one is new and 0 follows. So the engine departs from the plain loop:
//
//   - Only the lowest numbers keep a cell each, in direct. The rest would leave
//     most of their cells empty, so they share a hash table, compact.
//   - A large number has a bit in seen, which answers a new number without a
//     read of either table. Bits are 32 times denser than cells, so more of
//     them are found in the cache.
//   - New numbers wait in a batch before they go into the tables. Their cache
//     misses then overlap one another instead of holding up play.
//   - The tables grow by adding pages, so a game need not know its last turn.
//
// A Game plays ahead of its caller. A call for each turn would keep the processor
// from running on past a cache miss.
//
// These words have one meaning throughout:
//
//	age    how many turns apart a number's last two appearances were
//	start  the starting numbers
//	reach  the last turn that the tables have room for
//	tier   one of the places that a number's last turn can be kept in
//	piece  the turns that a Game plays ahead in one go
//
// Each file uses only those above it, so they can be read in this order:
//
//	memory_*.go  where tables come from
//	cell.go      what fits in a cell
//	pages.go     a table that grows in place
//	compact.go   the hash table
//	tables.go    the tiers, their invariant and their look-ups
//	grow.go      everything that can enlarge the tables
//	loop.go      the state of play, and the inner loop
//	loop_*       the loop in assembly, and the choice between the two
//	engine.go    playing to a turn
//	start.go     a Game's starting numbers
//	game.go      handing out turns

import "golang.org/x/exp/constraints"

// maxStretch is the most turns in one call of the loop. The runtime cannot
// interrupt assembly, so a long call would hold up the garbage collector, and with
// it every other goroutine. This many turns take about a millisecond at most.
const maxStretch = 1 << 14

// Nth returns the number spoken on turn n, which must be positive and fit a T.
// It takes its tables from m before it plays.
func Nth[T constraints.Unsigned](m *Memory, start []int, n int) (int, error) {
	if n <= len(start) {
		return start[n-1], nil
	}
	var e engine[T]
	e.memory = m
	if err := e.prepare(start, n); err != nil {
		return 0, err
	}
	err := playTo(&e, T(n), new(silence[T]))
	return int(e.number), err
}

// prepare makes it possible to play to turn, which must be past the start. The
// first call also plays the start.
func (e *engine[T]) prepare(start []int, turn int) error {
	if err := e.grow(turn); err != nil {
		return err
	}
	if e.turn > 0 {
		return nil
	}
	return e.playStart(start)
}

// playStart records the starting numbers, and plays the turn after them.
func (e *engine[T]) playStart(start []int) error {
	e.turn = T(len(start) + 1)
	last := len(start) - 1
	for i, number := range start {
		// This comparison, unlike the tables, works for any int.
		if i < last && number == start[last] {
			e.number = T(last - i)
		}
		if !canBeAge[T](number) {
			continue
		}
		if err := e.record(entry[T]{T(number), T(i + 1)}); err != nil {
			return err
		}
	}
	return nil
}

// playTo plays up to turn end, which must not be past the reach.
func playTo[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) error {
	lastSmall := T(min(uint(end), uint(len(e.small))))
	if e.turn < lastSmall {
		loopSmall(e, lastSmall, ages)
	}
	for e.turn < end {
		if err := playStretch(e, end, ages); err != nil {
			return err
		}
	}
	return nil
}

// playStretch plays towards turn end, for at most maxStretch turns. If the loop
// stops short, it also does what the loop could not: it plays a number that is in
// the compact table, or else flushes the batch.
func playStretch[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) error {
	stop := e.turn + T(min(uint(end-e.turn), maxStretch))
	loop(e, stop, ages)
	e.mark(e.newest)
	if e.turn == stop {
		return nil
	}
	cell := e.compact.find(e.number)
	if cell == nil {
		return e.flush()
	}
	e.number = e.turn - *cell
	*cell = e.turn
	tell(ages, e.turn, e.number)
	e.turn++
	return nil
}
