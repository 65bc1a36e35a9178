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
// evenly. Small ones recur all the time; large ones are scattered, and nearly
// always new. The engine departs from the plain loop in four ways:
//
//   - Only the lowest numbers keep a cell each, in direct. The rest would leave
//     most of their cells empty, so they share a hash table, compact.
//   - A number that is not small has a bit in seen. The bits fit in the cache,
//     and they answer a new number without a read of either table.
//   - New numbers wait in a batch before they go into the tables. Their cache
//     misses then overlap one another instead of holding up play.
//   - The newest number's bit is set late; see run.

import (
	"cmp"
	"iter"
	"math"

	"golang.org/x/exp/constraints"
)

const (
	// Numbers below defaultMinSmall are always small. Their cells stay in
	// the cache and are seldom empty, so a seen-bit would only add a test.
	defaultMinSmall = 1 << 17

	// In a long game the same goes for the lowest 1/smallShare of the numbers.
	smallShare = 512

	// The lowest 1/directShare of the numbers have a direct cell. Above that,
	// cells would be so empty that compact slots take less room.
	directShare = 7

	// An ordinary game speaks a compact number every 20 to 30 turns. A slot
	// per turnsPerSlot turns holds them all without growing.
	turnsPerSlot = 16

	// batchSize cache misses keep memory busy; a larger batch is no faster.
	batchSize = 256
)

// An Engine plays one game, holding turns and numbers in cells of type T.
// The zero Engine plays the game that starts with 0, on the Go heap.
type Engine[T constraints.Unsigned] struct {
	Start  []int  // the starting numbers; only read, and dropped once played
	Memory Memory // the source of the tables

	turn   T // the turns played
	number T // spoken on turn and not yet recorded; set once Start is played
	reach  T // the last turn that the tables allow, so above every age

	direct  []T        // the last turn of each low number, or 0
	small   []T        // the front of direct, where seen is not kept up
	seen    []uint64   // a bit for each number below reach
	compact compact[T] // the last turn of each number beyond direct

	batch   [batchSize]entry[T] // new numbers that the tables lack so far
	waiting int                 // the entries in batch
	newest  T                   // the latest of them, whose bit may be unset

	minSmall int // replaces defaultMinSmall in tests
}

// An entry says that a number was last spoken on a turn.
type entry[T constraints.Unsigned] struct{ number, turn T }

// lastTurn returns the highest turn that fits both a T and an int.
func lastTurn[T constraints.Unsigned]() int {
	return int(min(uint64(^T(0)), math.MaxInt))
}

// Turn returns the count of turns played.
func (e *Engine[T]) Turn() int { return int(e.turn) }

// Next plays one turn and returns the number spoken. It panics if the last
// turn has been played, or if AdvanceTo would fail.
func (e *Engine[T]) Next() int {
	if e.turn < e.reach && e.run(e.turn+1) {
		return int(e.number)
	}
	if e.Turn() == lastTurn[T]() {
		panic("memgame: Next called after the game reached MaxTurn")
	}
	number, err := e.AdvanceTo(e.Turn() + 1)
	if err != nil {
		panic(err)
	}
	return number
}

// Play yields each further turn and its number, up to the last turn.
func (e *Engine[T]) Play() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for e.Turn() < lastTurn[T]() {
			number := e.Next()
			if !yield(e.Turn(), number) {
				return
			}
		}
	}
}

// AdvanceTo plays up to turn and returns the number spoken on it. The turn must
// be positive, fit a T, and not be in the past. An error means that mapped
// memory was refused, and ends the game.
func (e *Engine[T]) AdvanceTo(turn int) (int, error) {
	end := T(turn)
	if turn <= len(e.Start) {
		e.turn = end
		return e.Start[turn-1], nil
	}
	if end > e.reach {
		if err := e.grow(turn); err != nil {
			return 0, err
		}
	}
	if e.Turn() <= len(e.Start) {
		if err := e.recordStart(); err != nil {
			return 0, err
		}
	}
	for !e.run(end) {
		if cell := e.compact.find(e.number); cell != nil {
			e.number, *cell = e.turn-*cell, e.turn
			e.turn++
		} else if err := e.flush(); err != nil {
			return 0, err
		}
	}
	return int(e.number), nil
}

// run is the inner loop. It plays up to turn end and reports true, or stops
// short at a turn that needs the batch flushed or the compact table read.
// It makes no calls, so its state stays in registers.
func (e *Engine[T]) run(end T) bool {
	turn, number := e.turn, e.number
	small, direct, seen := e.small, e.direct, e.seen
	for ; turn < end; turn++ {
		if uint(number) < uint(len(small)) {
			before := small[number]
			small[number] = turn
			number = age(turn, before)
			continue
		}
		if seen[number/64]&(1<<(number%64)) == 0 && number != e.newest {
			if e.waiting == batchSize {
				break
			}
			e.batch[e.waiting] = entry[T]{number, turn}
			e.waiting++
			// The processor guesses that number is new and plays on from 0
			// while number itself is still loading. A store to its bit, with
			// the address unknown, would hold up the loads that follow. So
			// set the bit of the new number before it, which has arrived.
			seen[e.newest/64] |= 1 << (e.newest % 64)
			e.newest, number = number, 0
			continue
		}
		if uint(number) >= uint(len(direct)) || direct[number] == 0 {
			break // in the compact table, or still in the batch
		}
		number, direct[number] = turn-direct[number], turn
	}
	e.turn, e.number = turn, number
	return turn == end
}

// age is the rule of the game. It returns what follows a number that is spoken
// on turn and was last spoken on before, which is 0 for never.
func age[T constraints.Unsigned](turn, before T) T {
	if before == 0 {
		before = turn // an early return here makes run about 5% slower
	}
	return turn - before
}

// record stores x in its tier, and sets its bit. The compact table must have room.
func (e *Engine[T]) record(x entry[T]) {
	if x.number < e.reach {
		e.seen[x.number/64] |= 1 << (x.number % 64)
	}
	if uint(x.number) < uint(len(e.direct)) {
		e.direct[x.number] = x.turn
	} else if cell := e.compact.find(x.number); cell != nil {
		*cell = x.turn
	} else {
		e.compact.add(x)
	}
}

// recordStart records the starting numbers and plays the turn after them.
func (e *Engine[T]) recordStart() error {
	e.turn = T(len(e.Start) + 1)
	for i, number := range e.Start {
		turn := T(i + 1)
		// This comparison, unlike the tables, works for any int.
		if i < len(e.Start)-1 && number == e.Start[len(e.Start)-1] {
			e.number = T(len(e.Start)) - turn
		}
		if number < 0 || number >= lastTurn[T]() {
			continue // not a possible age, so never spoken again
		}
		if err := e.reserve(1); err != nil {
			return err
		}
		e.record(entry[T]{T(number), turn})
	}
	e.Start = nil
	return nil
}

// flush moves the batch into the tables.
func (e *Engine[T]) flush() error {
	if err := e.reserve(e.waiting); err != nil {
		return err
	}
	direct, large := e.direct, e.batch[:0]
	for _, x := range e.batch[:e.waiting] {
		if uint(x.number) < uint(len(direct)) {
			direct[x.number] = x.turn
		} else {
			large = append(large, x)
		}
	}
	e.compact.add(large...)
	e.waiting = 0
	return nil
}

// reserve makes room for n more entries in the compact table.
func (e *Engine[T]) reserve(n int) error {
	if e.compact.hasRoom(n) {
		return nil
	}
	slots := 2 * (e.compact.used + n)
	if len(e.direct) < int(e.reach) {
		slots = max(slots, int(e.reach)/turnsPerSlot)
	}
	return e.compact.resize(&e.Memory, slots)
}

// grow extends the reach to turn or beyond. It at least doubles, so that a game
// played in steps takes linear time. The compact table grows later, when it is
// full: replacing every table at once would raise the peak of memory.
func (e *Engine[T]) grow(turn int) error {
	if err := e.flush(); err != nil {
		return err
	}
	reach := int(e.reach)
	reach = max(turn, reach+min(reach, lastTurn[T]()-reach))
	minSmall := min(reach, cmp.Or(e.minSmall, defaultMinSmall))

	direct, err := allocate[T](&e.Memory, max(minSmall, reach/directShare))
	if err != nil {
		return err
	}
	seen, err := allocate[uint64](&e.Memory, reach/64+1)
	if err != nil {
		return err
	}
	copy(direct, e.direct)
	copy(seen, e.seen)
	e.reach, e.direct, e.seen = T(reach), direct, seen
	e.small = direct[:max(minSmall, reach/smallShare)]

	// Some compact numbers now have a direct cell, and some starting numbers
	// have come within reach and need their bit.
	e.compact.sift(e.record)
	return nil
}
