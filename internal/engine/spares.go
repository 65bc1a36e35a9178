package engine

import (
	"slices"
	"sync"

	"golang.org/x/exp/constraints"
)

// flatPages is the size of the largest flat table: 1,048,576 cells of uint32, in 4 MiB.
// Near that size it misses the cache so often that on some processors the tiers are faster.
const flatPages = 8

// LastFlatTurn returns the last turn that Nth plays to on a flat table.
func LastFlatTurn[T constraints.Unsigned]() int { return flatPages * cellsPerPage[T]() }

// Spares keeps the flat engines that Nth has finished with. For a flat game, to
// allocate a table and later to collect it would add about a third to the time.
// The zero value is empty, and many goroutines may use it at once.
type Spares[T constraints.Unsigned] struct {
	pool sync.Pool // of *engine[T]
}

// borrow returns a flat engine that has played no turn, and whose reach is n.
// It resets all that play can change, so it does not matter how the last game ended.
//
// The whole engine is reused, and not only its table, because a new engine has a batch.
// A flat engine never uses its batch, and to clear one takes as long as 30 turns.
func (s *Spares[T]) borrow(n int) *engine[T] {
	e, found := s.pool.Get().(*engine[T])
	if !found {
		e = new(engine[T])
		e.flat = true
	}
	e.small = slices.Grow(e.small[:0], n)[:n]
	clear(e.small)
	e.reach = n
	e.turn = 0
	e.number = 0
	e.checks = 0
	return e
}

// giveBack keeps e for another game. The garbage collector frees it if none comes.
func (s *Spares[T]) giveBack(e *engine[T]) {
	e.ctx = nil // or it would keep the caller's values alive
	s.pool.Put(e)
}
