package engine

import (
	"testing"

	"example.com/memgame/internal/oracle"
)

// These are the figures in the package documentation.
const (
	documentedFlatTurns = 1_048_576
	documentedFlatBytes = 4 << 20
)

// Nth asks the pool for an engine if and only if the game is flat.
func TestFlatGamesEndWhereDocumented(t *testing.T) {
	start := []int{0, 3, 6}
	for n, wantFlat := range map[int]bool{documentedFlatTurns: true, documentedFlatTurns + 1: false} {
		isFlat := false
		var spares Spares[uint32]
		spares.pool.New = func() any {
			isFlat = true
			return nil
		}
		got, _, err := Nth(t.Context(), &spares, start, n)
		if want := oracle.Plain(start, n); err != nil || got != want || isFlat != wantFlat {
			t.Errorf("turn %d: got %d, %v, flat: %t; want %d, flat: %t", n, got, err, isFlat, want, wantFlat)
		}
	}
}

// TestSpareTableIsCapped borrows one engine for ever longer games, from several first sizes.
func TestSpareTableIsCapped(t *testing.T) {
	for _, first := range []int{10, 2020, 300_000, documentedFlatTurns - 1} {
		// The pool may drop what it is given, but it never drops what it makes.
		e := new(engine[uint32])
		var spares Spares[uint32]
		spares.pool.New = func() any { return e }

		tables := map[*uint32]bool{}
		for n := first; e.reach < documentedFlatTurns; n += 1 + n/10 {
			table := spares.borrow(min(n, documentedFlatTurns)).small
			tables[&table[0]] = true
			if size := 4 * cap(table); size > documentedFlatBytes {
				t.Fatalf("from turn %d: a game of %d turns has a table of %d bytes", first, len(table), size)
			}
		}
		if doublings := 17; len(tables) > 1+doublings {
			t.Errorf("from turn %d: the games took %d tables, want at most %d", first, len(tables), 1+doublings)
		}
	}
}
