package engine

import (
	"unsafe"

	"golang.org/x/exp/constraints"
)

// batchSize cache misses keep memory busy; a larger batch is no faster.
const batchSize = 256

// An entry says that a number was last spoken on a turn.
type entry[T constraints.Unsigned] struct{ number, turn T }

// The tables hold the last turn of each number spoken, if it can be an age.
//
// A number below len(small) is in small, and its bit means nothing. Any other
// number below reach has been spoken if and only if its bit is set, and is then
// in exactly one place:
//
//   - in batch, if it was first spoken after the last flush;
//   - otherwise in direct, if it is below direct.len;
//   - otherwise in compact.
//
// A starting number from reach up is in compact, and has its bit set by the time
// that it comes within reach.
type tables[T constraints.Unsigned] struct {
	reach int // the last turn that the tables allow, so above every age

	small   []T         // the first cells of direct.front
	direct  paged[T, T] // the last turn of each low number, or 0
	seen    []T         // a bit for each number; nil while all in reach are small
	compact compact[T]  // the last turn of each number beyond direct

	memory   *Memory // the source of the tables
	maxSmall int     // if set, as by tests, keeps small shorter than a page

	newest  T    // the last number put in batch; the loop sets its bit late
	waiting uint // the entries in batch
	batch   [batchSize]entry[T]
}

// word and bit place a number in seen.
func word[T constraints.Unsigned](number T) T { return number / T(8*unsafe.Sizeof(number)) }
func bit[T constraints.Unsigned](number T) T  { return 1 << (number % T(8*unsafe.Sizeof(number))) }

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
	if cell := t.cell(number); cell != nil && *cell != 0 {
		return *cell
	}
	if uint(word(number)) < uint(len(t.seen)) && t.seen[word(number)]&bit(number) != 0 {
		for _, x := range t.batch[:t.waiting] {
			if x.number == number {
				return x.turn
			}
		}
	}
	return 0
}

// record stores x, whose number may be new or not. The batch must be empty.
func (t *tables[T]) record(x entry[T]) error {
	t.mark(x.number)
	if cell := t.cell(x.number); cell != nil {
		*cell = x.turn
		return nil
	}
	t.batch[0], t.waiting = x, 1
	return t.flush()
}

// flush moves the batch into the tables.
func (t *tables[T]) flush() error {
	entries := t.storeDirect(t.batch[:t.waiting])
	if n := t.compact.used + len(entries); n > t.compact.capacity() {
		if err := t.rehash(n+growth(n), t.reach); err != nil {
			return err
		}
	}
	t.compact.add(entries, 0)
	t.waiting = 0
	return nil
}

// storeDirect stores the entries that have a direct cell, and returns the others.
func (t *tables[T]) storeDirect(entries []entry[T]) []entry[T] {
	// The two kinds come in no order, so they are parted without a branch.
	direct, low := t.direct, uint(0)
	for i, x := range entries {
		entries[i], entries[low] = entries[low], x
		low += uint((uint64(x.number) - uint64(direct.len)) >> 63)
	}
	for _, x := range entries[:low] {
		*direct.at(uint(x.number)) = x.turn
	}
	return entries[low:]
}
