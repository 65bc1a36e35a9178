// Package engine plays the memory game on slices, with no map.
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
//   - Only the low numbers keep a cell each, in direct. The rest would leave
//     most of their cells empty, so they share a hash table, compact.
//   - A large number has a bit in seen, which answers a new number without a
//     read of either table. Bits are 32 times denser than cells, so more of
//     them are found in the cache.
//   - New numbers wait in a batch before they go into the tables. Their cache
//     misses then overlap one another instead of holding up play.
//   - The tables grow by adding pages, so a game need not know its last turn.
//
// A short game has other costs, since its cells all stay in the cache. It loses its time
// to a branch that cannot be predicted, and to allocating its table. So the first turns
// of every game are played by the short loop, which needs no such branch. And up to
// LastFlatTurn, Nth plays on one flat table, which it borrows from an earlier game.
//
// Past that turn, Nth makes tiers for each game. Page faults and garbage would take much of
// its time, and many of the tables are too small to fill a huge page. So on Linux, Nth maps
// one block, and cuts all the tables from it. There are thus three kinds of game in Nth: the
// flat ones, the early ones, and the rest. The last two differ only in their small numbers.
//
// A Game plays ahead of its caller. A call for each turn would keep the processor
// from running on past a cache miss.
//
// Reset keeps the tables for another game. It clears only what the last game could have
// written, so that a short game does not pay for the room of a long one. Each struct has
// the code that clears its fields beside it.
//
// These words have one meaning throughout:
//
//	age      how many turns apart a number's last two appearances were
//	start    the starting numbers
//	reach    the last turn that the tables have room for
//	tier     one of the places that a number's last turn can be kept in
//	low      said of a number that has a cell in direct: about a seventh of them
//	small    said of the lowest of the low numbers, whose cell is read with no test of a bit
//	large    said of any number that is not small, even a low one
//	short    said of a game of few turns, and of the loop that plays any game's first turns
//	flat     said of the one table that Nth can borrow in place of the tiers, and of
//	         its engine and its game
//	early    said of a game that Nth plays in tiers, if it ends by turn 1,048,576
//	block    the one mapping that Nth cuts its tiers from
//	stretch  the turns that one call of the inner loop plays
//	piece    the turns that a Game plays ahead in one go
//
// Each file uses only those above it, so they can be read in this order:
//
//	abort.go     how Nth gives up a game
//	round.go     rounding up
//	memory_*.go  where tables come from
//	cell.go      what fits in a cell
//	pages.go     a table that grows in place
//	compact.go   the hash table
//	tables.go    the tiers, their invariant and their look-ups
//	sizes.go     how large each table should be, and the bound on memory
//	grow.go      how the tables grow, and are filled
//	loop.go      the state of play, and the inner loop
//	loop_*       the loop in assembly, and the choice between the two
//	short.go     the short loop, for the turns on which every number is small
//	spares.go    flat engines to borrow
//	engine.go    playing to a turn
//	start.go     a Game's starting numbers
//	game.go      handing out turns

import (
	"context"

	"golang.org/x/exp/constraints"
)

// maxStretch is the most turns in one call of the loop. The runtime cannot
// interrupt assembly, so a long call would hold up the garbage collector, and with
// it every other goroutine. This many turns take about a millisecond at most.
const maxStretch = 1 << 14

// turnsPerCheck is about how many turns Nth plays between two looks at its context.
// They usually take a few milliseconds, and beside them the look costs nothing.
const turnsPerCheck = 1 << 16

// numbersPerCheck is how many starting numbers Nth records between two looks. Unlike a
// turn of play, each may be the first to touch a huge page, which the kernel then clears.
const numbersPerCheck = 16

// Nth returns the number spoken on turn n, which must be positive and fit a T. It takes
// its tables before it plays. It returns an error if ctx is done, or if a mapping is refused.
//
// Nth also returns the bytes that it mapped, since the runtime's metrics leave them out.
// It has unmapped them by then.
func Nth[T constraints.Unsigned](ctx context.Context, spares *Spares[T], start []int, n int) (number int, mapped uint64, err error) {
	defer catchAbort(&err)
	abortIfDone(ctx)
	switch {
	case n <= len(start):
		number = start[n-1]
	case n <= LastFlatTurn[T]():
		number = nthFlat(ctx, spares, start, n)
	default:
		number = nthInTiers[T](ctx, start, n, &mapped)
	}
	return number, mapped, nil
}

// nthFlat plays to turn n on a flat table, which it borrows from spares.
func nthFlat[T constraints.Unsigned](ctx context.Context, spares *Spares[T], start []int, n int) int {
	e := spares.borrow(n)
	defer spares.giveBack(e)
	e.ctx = ctx
	e.advance(start, n)
	return int(e.number)
}

// nthInTiers plays to turn n on tables of its own. Even if it aborts, it releases them,
// and stores the bytes that it mapped in *mapped.
func nthInTiers[T constraints.Unsigned](ctx context.Context, start []int, n int, mapped *uint64) int {
	e := new(engine[T])
	e.memory = new(memory)
	defer func() { *mapped = e.memory.release() }()
	e.ctx = ctx
	e.growOnce(n)
	e.advance(start, n)
	return int(e.number)
}

// advance plays up to turn end, which must be past the start but not past the reach.
// The first call also plays the start.
func (e *engine[T]) advance(start []int, end int) {
	if e.turn == 0 {
		e.playStart(start)
	}
	playTo(e, T(end), new(silence[T]))
}

// checkContext looks at the context, if play has reached another multiple of
// turnsPerCheck since the last look.
//
// The look waits until play pauses for some other reason. Do not end the loop at a
// set turn in order to look. That slows loopGo by about 7% on Zen 5, probably because
// its test for the end is otherwise a branch that an ordinary game never takes.
func (e *engine[T]) checkContext() {
	if due := int(e.turn) / turnsPerCheck; due > e.checks {
		e.checks = due
		abortIfDone(e.ctx)
	}
}

// playStart records the starting numbers, and plays the turn after them.
func (e *engine[T]) playStart(start []int) {
	last := len(start) - 1
	for i, number := range start {
		if (i+1)%numbersPerCheck == 0 {
			abortIfDone(e.ctx)
		}
		// This comparison, unlike the tables, works for any int.
		if i < last && number == start[last] {
			e.number = T(last - i)
		}
		if canBeAge[T](number) {
			e.record(entry[T]{number: T(number), turn: T(i + 1)})
		}
	}
	e.turn = T(len(start) + 1)
}

// playTo plays on from the start, up to turn end, which must not be past the reach.
func playTo[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) {
	for e.turn < end {
		e.checkContext()
		playStretch(e, end, ages)
	}
}

// playStretch plays towards turn end, for at most maxStretch turns. If the loop
// stops short, it also does what the loop could not: it plays a number that is in
// the compact table, or else flushes the batch.
func playStretch[T constraints.Unsigned, A listener[T]](e *engine[T], end T, ages *A) {
	stop := e.turn + T(min(uint(end-e.turn), maxStretch))
	if lastShort := T(len(e.small)); e.turn < lastShort {
		loopShort(e, min(stop, lastShort), ages)
		return
	}
	loop(e, stop, ages)
	e.mark(e.newest)
	if e.turn == stop {
		return
	}
	cell := e.compact.find(e.number)
	if cell == nil {
		e.flush()
		return
	}
	e.number = e.turn - *cell
	*cell = e.turn
	tell(ages, e.turn, e.number)
	e.turn++
}
