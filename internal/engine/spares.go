package engine

import (
	"sync"

	"golang.org/x/exp/constraints"
)

// Spares keeps the flat engines that Nth has finished with. For a flat game, to
// allocate a table and later to collect it would add about a third to the time.
// The zero value is empty, and many goroutines may use it at once.
type Spares[T constraints.Unsigned] struct {
	pool sync.Pool // of *engine[T]
}

// borrow returns a flat engine that has played no turn, and whose reach is n.
// It clears all that play can change, so it does not matter how the last game ended.
//
// The whole engine is reused, and not only its table, because a new engine has a batch.
// A flat engine never uses its batch, and to clear one takes as long as 30 turns.
func (s *Spares[T]) borrow(n int) *engine[T] {
	e, found := s.pool.Get().(*engine[T])
	if !found {
		e = new(engine[T])
		e.flat = true
	}
	e.growFlat(n)
	e.clearFlat(n)
	e.rewind()
	return e
}

// giveBack keeps e for another game. The garbage collector frees it if none comes.
func (s *Spares[T]) giveBack(e *engine[T]) {
	e.ctx = nil // or it would keep the caller's values alive
	s.pool.Put(e)
}
