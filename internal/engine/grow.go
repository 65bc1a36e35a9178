package engine

import (
	"slices"

	"golang.org/x/exp/constraints"
)

const (
	// The lowest 1/smallShare of the numbers are small, or one page of them if that
	// is more. Their cells are seldom empty, so a bit in seen would only add a test.
	smallShare = 512

	// The lowest 1/directShare of the numbers have a direct cell. Above that,
	// cells would be so empty that compact entries take less room.
	directShare = 7

	// By turn five million, an ordinary game has one compact number for every
	// 21 turns. Earlier it has a few more, and later it has fewer.
	turnsPerEntry = 21

	// firstReach is the least reach of a Game. With more, a game of a hundred turns
	// would spend longer on allocating its table than on playing.
	firstReach = 128

	// Below tinyReach, a growth costs about as much as the turns that it makes room
	// for. So the reach quadruples there.
	tinyReach = 1024

	// MaxMemory allows 1.5 bytes a turn plus 8 MiB. Each growth spends 1.1 of those
	// 8 MiB on reaching this many pages of numbers further, so that it grows less often.
	bonusPages = 8

	// flatPages is the size of the largest flat table: 524,288 cells of uint32, in 2 MiB.
	// With more, a single call would lose too long to page faults. With fewer, a survey
	// would lose too long to making tiers, above all where there are no huge pages.
	flatPages = 4

	// A middle game reaches this many pages of numbers at most, which is turn 3,407,872.
	// The tables of a longer game soon outgrow the shared block.
	middlePages = 26

	// An early middle game reaches earlyPages at most, which is turn 1,048,576. It has as
	// many pages of small numbers as fit one huge page beside its other tables. The short
	// loop then plays a good part of it.
	earlyPages      = 8
	earlySmallPages = 3

	// In a later one, the short loop counts for less, and most of a page of small cells
	// would be empty. So only the lowest 1/lateSmallShare of its numbers are small.
	lateSmallShare = 256
)

// LastFlatTurn returns the last turn that Nth plays to on a flat table.
func LastFlatTurn[T constraints.Unsigned]() int { return flatPages * cellsPerPage[T]() }

// prepareIfMiddle prepares for a game of n turns, if that is a middle game. The tables will
// then share a block, and have the count of small numbers that is fastest on huge pages.
// They must not have grown yet, and must never grow past n.
func (t *tables[T]) prepareIfMiddle(n int) {
	page := cellsPerPage[T]()
	if n > middlePages*page || !t.memory.share() {
		return
	}
	if n <= earlyPages*page {
		t.maxSmall = earlySmallPages * page
	} else {
		t.maxSmall = n / lateSmallShare
	}
}

// growFlat gives a flat table room for n turns, between two games. The room at least
// doubles, so that ever longer games seldom allocate, but it never passes LastFlatTurn.
func (t *tables[T]) growFlat(n int) {
	if n > cap(t.small) {
		room := min(max(n, 2*cap(t.small)), LastFlatTurn[T]())
		t.small = make([]T, room)
	}
}

// MaxMemory returns the most bytes that it takes to play to turn n on cells of uint32, with
// the given count of starting numbers. The sizes above and the steps below must keep to it.
func MaxMemory(numbers, n int) int64 {
	const (
		fixed      = 8 << 20
		shortStart = 10_000
		perNumber  = 30 // of a longer start
	)
	turns := int64(n)
	if numbers <= shortStart {
		return fixed + turns*3/2
	}
	return fixed + turns*3 + int64(numbers)*perNumber
}

// growth returns what is added to a size of n. The tables take 1.14 bytes for each
// turn of reach, and growing them has left 0.03 as garbage. So 28% is the most that
// keeps a Game within 1.5 bytes a turn just after it grows.
func growth(n int) int { return n / 25 * 7 }

// grow extends the reach to turn, if need be.
func (t *tables[T]) grow(turn int) {
	if turn <= t.reach {
		return
	}
	t.flush()
	oldReach := t.reach
	t.reach = max(turn, t.nextReach())

	small := min(t.smallLen(), t.reach)
	entries := 0
	if small < t.reach {
		t.growSeen()
		entries = t.expectedEntries()
	}
	t.direct.grow(t.memory, max(small, t.reach/directShare))
	t.small = t.direct.front[:min(small, len(t.direct.front))]
	t.rehash(entries, oldReach)
}

// nextReach returns the least reach that is worth growing to. Unless it is tiny, the
// reach doubles, or rises by as much as the bound on memory allows if that is less. It
// always rises geometrically, so a game played in steps takes linear time.
func (t *tables[T]) nextReach() int {
	if t.reach < tinyReach {
		return max(firstReach, 4*t.reach)
	}
	affordable := growth(t.reach) + bonusPages*t.direct.perPage()
	step := min(t.reach, affordable)
	turnsLeft := lastTurn[T]() - t.reach
	return t.reach + min(step, turnsLeft)
}

// expectedEntries returns how many entries an ordinary game puts in the compact
// table by its reach. A short game has more for each turn, so there is a margin.
//
// A game that was given many small numbers has far fewer. Allowing for that keeps the
// tables of an early middle game within one huge page.
func (t *tables[T]) expectedEntries() int {
	margin := min(t.reach, t.direct.perPage()) / 16
	return (t.reach-t.maxSmall)/turnsPerEntry + margin
}

// smallLen returns how many numbers should be small. A middle game has a count of its
// own. Tests set one too, so that a short game crosses every tier.
func (t *tables[T]) smallLen() int {
	if t.maxSmall > 0 {
		return t.maxSmall
	}
	return max(t.direct.perPage(), t.reach/smallShare)
}

// growSeen extends seen to the reach. For speed, the bits stay in one block, so
// this is the only table that is copied whole. Its old block becomes pages of direct.
func (t *tables[T]) growSeen() {
	words := int(word(T(t.reach))) + 1
	seen := allocate[T](t.memory, t.direct.roundUp(words))
	copy(seen, t.seen)
	t.direct.reuse(t.seen)
	t.seen = seen
}

// rehash gives the compact table a capacity of at least n, in place, and stores
// its entries afresh. An entry that now has a direct cell moves there. An entry
// from oldReach up is a starting number, and gets its bit if it now has one.
func (t *tables[T]) rehash(n, oldReach int) {
	if n == 0 && t.compact.used == 0 {
		return
	}
	lengths := t.compact.beginRehash(t.memory, n)
	// In a larger table, an entry's home bucket is never lower than it was. So if
	// the buckets are emptied from the highest down, nearly every entry moves to
	// one that is already empty. The few others wait in rest until the end.
	var rest []entry[T]
	var taken [batchSize]entry[T]
	for floor := uint(len(lengths)); floor > 0; {
		abortIfDone(t.ctx) // with millions of entries, a rehash takes too long to wait for
		count := 0
		for floor > 0 && count+bucketSize <= batchSize {
			floor--
			*(*bucket[T])(taken[count:]) = *t.compact.buckets.at(floor)
			count += int(lengths[floor])
		}
		for _, x := range taken[:count] {
			if int(x.number) >= oldReach {
				t.mark(x.number)
			}
		}
		stillCompact := t.storeDirect(taken[:count])
		tooLow := t.compact.add(stillCompact, floor)
		rest = append(rest, tooLow...)
	}
	for entries := range slices.Chunk(rest, batchSize) {
		t.compact.add(entries, 0)
	}
}

// flush moves the batch into the tables.
func (t *tables[T]) flush() {
	entries := t.storeDirect(t.batch[:t.waiting])
	if n := t.compact.used + len(entries); n > t.compact.capacity() {
		t.rehash(n+growth(n), t.reach)
	}
	t.compact.add(entries, 0)
	t.waiting = 0
}

// record stores x, whose number may be new or not. The batch must be empty.
func (t *tables[T]) record(x entry[T]) {
	if uint(x.number) < uint(len(t.small)) {
		t.small[x.number] = x.turn
		return
	}
	if t.flat {
		return // the game ends before any age is that high
	}
	t.mark(x.number)
	if cell := t.cell(x.number); cell != nil {
		*cell = x.turn
		return
	}
	t.batch[0] = x
	t.waiting = 1
	t.flush()
}
