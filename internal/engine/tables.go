package engine

import (
	"context"
	"unsafe"

	"golang.org/x/exp/constraints"
)

// The tables hold the last turn of each number spoken. They leave out starting
// numbers that can never be spoken again, such as negative ones.
//
// A number below len(small) is in small, and its bit means nothing. Any other
// number below reach has been spoken if and only if its bit is set, and is then
// in exactly one place:
//
//   - in batch, if it was first spoken after the last flush;
//   - otherwise in direct, if it is below direct.len;
//   - otherwise in compact.
//
// A starting number from reach up is in compact, or in direct if that has a cell for
// it. Its bit is set by the time that it comes within reach.
//
// A flat engine has no tiers. Its one table is small, with a cell for each number below
// reach. It never grows in a game, so it leaves out the starting numbers from reach up.
type tables[T constraints.Unsigned] struct {
	reach int  // the last turn that the tables have room for; every age is below it
	flat  bool // small is the only table

	small   []T         // the first cells of direct.front, unless it is flat
	direct  paged[T, T] // the last turn of each low number, or 0
	seen    []T         // a bit for each number; nil while every number below reach is small
	compact compact[T]  // the last turn of each number beyond direct

	ctx    context.Context // Nth's, or nil
	memory *memory         // the source of the tables

	// fixedSmall is the count of small numbers, or 0 if that follows the reach. Nth sets
	// it. So do tests, in order that a short game crosses every tier.
	fixedSmall int

	newest  T    // the last number put in batch; the loop sets its bit late
	waiting uint // the entries in batch
	batch   [batchSize]entry[T]
}

// clearGame empties the tables, and keeps their room. The game that filled them began
// with start, and was played up to turn. Every number in them is then a starting number
// or an age below turn, so the rest of the room is not touched.
func (t *tables[T]) clearGame(start []int, turn T) {
	for _, number := range start {
		if canBeAge[T](number) {
			t.clearNumber(T(number))
		}
	}
	t.direct.clearFirst(int(turn))
	words := int(word(turn)) + 1
	clear(t.seen[:min(words, len(t.seen))])

	// An age gets into compact only once the game has used a good share of its reach.
	if int(turn) > t.direct.len {
		t.compact.clearAll()
	} else {
		t.compact.clearStart(start)
	}
	t.newest = 0
	t.waiting = 0
}

// clearNumber clears number's direct cell and its bit, if it has them.
func (t *tables[T]) clearNumber(number T) {
	if uint(number) < uint(t.direct.len) {
		*t.direct.at(uint(number)) = 0
	}
	if uint(word(number)) < uint(len(t.seen)) {
		t.seen[word(number)] &^= bit(number)
	}
}

// clearFlat empties a flat table, and makes its reach n. It must have the room. The last
// game's start is not known, and may have filled any cell.
func (t *tables[T]) clearFlat(n int) {
	t.reach = n
	t.small = t.small[:n]
	clear(t.small)
}

// word returns the index of the element of seen that holds number's bit.
func word[T constraints.Unsigned](number T) T { return number / T(8*unsafe.Sizeof(number)) }

// bit returns number's bit within that element.
func bit[T constraints.Unsigned](number T) T { return 1 << (number % T(8*unsafe.Sizeof(number))) }

// mark sets number's bit, if it has one.
func (t *tables[T]) mark(number T) {
	if uint(word(number)) < uint(len(t.seen)) {
		t.seen[word(number)] |= bit(number)
	}
}

// cell returns the cell that holds number's last turn. If there is no such turn,
// or it is in the batch, the cell holds 0 or is nil.
func (t *tables[T]) cell(number T) *T {
	if uint(number) < uint(t.direct.len) {
		return t.direct.at(uint(number))
	}
	return t.compact.find(number)
}

// last returns number's last turn, or 0. It changes nothing.
func (t *tables[T]) last(number T) T {
	// Most numbers are never spoken, and their bit says so without a search.
	bitCounts := len(t.small) <= int(number) && int(number) < t.reach
	if bitCounts && t.seen[word(number)]&bit(number) == 0 {
		return 0
	}
	if cell := t.cell(number); cell != nil && *cell != 0 {
		return *cell
	}
	if bitCounts {
		return t.lastInBatch(number)
	}
	return 0
}

// lastInBatch returns the turn of number's entry in the batch, or 0.
func (t *tables[T]) lastInBatch(number T) T {
	for _, x := range t.batch[:t.waiting] {
		if x.number == number {
			return x.turn
		}
	}
	return 0
}

// storeDirect stores the entries that have a direct cell, and returns the others.
func (t *tables[T]) storeDirect(entries []entry[T]) []entry[T] {
	// The two kinds come in no order, so a branch to tell them apart would often
	// be mispredicted. They are sorted by arithmetic instead.
	direct := t.direct
	low := uint(0) // entries[:low] have a direct cell
	for i, x := range entries {
		entries[i], entries[low] = entries[low], x
		hasCell := (uint64(x.number) - uint64(direct.len)) >> 63 // 1 if the difference is negative
		low += uint(hasCell)
	}
	for _, x := range entries[:low] {
		*direct.at(uint(x.number)) = x.turn
	}
	return entries[low:]
}
