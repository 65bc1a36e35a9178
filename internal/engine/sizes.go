package engine

import (
	"unsafe"

	"golang.org/x/exp/constraints"
)

const (
	// The lowest 1/smallShare of the numbers are small. Their cells are seldom empty,
	// so a bit in seen would only add a test.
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

	// An early game reaches this many pages of numbers at most, which is turn 1,048,576.
	// The short loop can play a good part of it, so it gains from many small numbers.
	earlyPages = 8

	// This many pages of small numbers fit one huge page, beside an early game's other tables.
	earlySmallPages = 3
)

// LastFlatTurn returns the last turn that Nth plays to on a flat table.
func LastFlatTurn[T constraints.Unsigned]() int { return flatPages * cellsPerPage[T]() }

// smallForNth returns how many numbers are small, when Nth plays to turn n in tiers.
// It returns 0 if the count is that of a Game.
func smallForNth[T constraints.Unsigned](n int) int {
	page := cellsPerPage[T]()
	switch {
	case n > earlyPages*page:
		return n / smallShare
	case mapsTables:
		return earlySmallPages * page
	default:
		return 0 // on the Go heap, so many small cells would lose a third of the speed
	}
}

// smallFor returns how many numbers should be small at the given reach. A Game has at
// least a page of them, so that the short loop plays more of a game that ends soon.
func (t *tables[T]) smallFor(reach int) int {
	if t.fixedSmall > 0 {
		return t.fixedSmall
	}
	return max(t.direct.perPage(), reach/smallShare)
}

// entriesFor returns how many entries an ordinary game puts in the compact table by the
// given reach. A short game has more for each turn, so there is a margin.
//
// A game that was given many small numbers has far fewer. Allowing for that keeps the
// tables of an early game within one huge page.
func (t *tables[T]) entriesFor(reach int) int {
	margin := min(reach, t.direct.perPage()) / 16
	return (reach-t.fixedSmall)/turnsPerEntry + margin
}

// sizes are the least sizes of the tiers, before they are rounded up to pages.
type sizes struct {
	small   int // numbers
	cells   int // in direct
	words   int // in seen
	entries int // in compact
}

// sizesFor returns the sizes that the tiers should have at the given reach.
func (t *tables[T]) sizesFor(reach int) sizes {
	small := t.smallFor(reach)
	if small >= reach {
		return sizes{small: reach, cells: reach}
	}
	return sizes{
		small:   small,
		cells:   max(small, reach/directShare),
		words:   int(word(T(reach))) + 1,
		entries: t.entriesFor(reach),
	}
}

// bytesFor returns the bytes that the tiers take, if they grow to the given reach at once.
func (t *tables[T]) bytesFor(reach int) uint64 {
	const lengthBytes = 1 // for each bucket
	cellBytes := uint64(unsafe.Sizeof(T(0)))
	bucketBytes := uint64(unsafe.Sizeof(bucket[T]{})) + lengthBytes

	size := t.sizesFor(reach)
	cells := t.direct.roundUp(size.cells) + t.direct.roundUp(size.words)
	buckets := t.compact.buckets.roundUp(bucketsFor(size.entries))
	return uint64(cells)*cellBytes + uint64(buckets)*bucketBytes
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

// growth returns what is added to a size of n. The tables take 1.14 bytes for each
// turn of reach, and growing them has left 0.03 as garbage. So 28% is the most that
// keeps a Game within 1.5 bytes a turn just after it grows.
func growth(n int) int { return n / 25 * 7 }

// MaxMemory returns the most bytes that it takes to play to turn n on cells of uint32, with
// the given count of starting numbers. The sizes and the steps above must keep to it.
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
