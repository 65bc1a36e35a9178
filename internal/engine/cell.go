package engine

import (
	"math"

	"golang.org/x/exp/constraints"
)

// A cell holds one turn or one number, and T is its type throughout the package.
// The library uses uint32. The tests also use uint16, whose last turn comes soon.

// An entry says that a number was last spoken on a turn. The assembly writes these two
// fields in this order, and loop_amd64.go checks that at compile time.
type entry[T constraints.Unsigned] struct{ number, turn T }

// batchSize is the most entries that are stored together. That many cache misses
// keep the memory busy, and a larger batch is no faster.
const batchSize = 256

// lastTurn returns the highest turn that fits both a T and an int.
func lastTurn[T constraints.Unsigned]() int {
	return int(min(uint64(^T(0)), math.MaxInt))
}

// canBeAge reports whether number could ever be spoken after the start.
func canBeAge[T constraints.Unsigned](number int) bool {
	return 0 <= number && number < lastTurn[T]()
}
