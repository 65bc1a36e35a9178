package engine

import (
	"testing"

	"example.com/memgame/internal/oracle"
)

// These are the figures in the package documentation.
const (
	documentedFlatTurns = 1_048_576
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
