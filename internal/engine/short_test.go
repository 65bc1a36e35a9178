package engine

import (
	"fmt"
	"slices"
	"testing"

	"example.com/memgame/internal/oracle"
)

// checkShortGame plays start to turn last in every way that ends the short loop at
// other turns. With LastSpoken, follow also checks the cells that the loop leaves.
func checkShortGame(t *testing.T, start []int, last int) {
	t.Helper()
	want := oracle.Spoken(start, last)
	for _, size := range []int{1, 2, 3, last} {
		follow(t, shrunk[uint32](start, 0, 0), want, every[uint32](size))
	}
	var spares Spares[uint32]
	for i := range want {
		if got, _, err := Nth(t.Context(), &spares, start, i+1); err != nil || got != want[i] {
			t.Fatalf("Nth(%v, %d) = %d, %v; want %d", start, i+1, got, err, want[i])
		}
	}
}

// The first turns of play borrow the cells from len(start) up. Here those cells, and
// the ones beside them, hold the turns of starting numbers.
func TestStartingNumberInAStandIn(t *testing.T) {
	for _, others := range [][]int{{}, {0}, {1}, {0, 0}, {2, -1, 2}} {
		for number := range len(others) + 8 {
			for place := range len(others) + 1 {
				for _, numbers := range [][]int{{number}, {number, number}, {number + 1, number, number + 2}} {
					start := slices.Insert(slices.Clone(others), place, numbers...)
					t.Run(fmt.Sprint(start), func(t *testing.T) { checkShortGame(t, start, 100) })
				}
			}
		}
	}
}

func TestZeroNotYetSpoken(t *testing.T) {
	starts := map[string][]int{
		"first spoken straight after the start": {1, 2, 3},
		"first spoken after a repeat":           {5, 7, 5},
		"first spoken after many repeats":       append(slices.Repeat(oracle.Period42, 2), 4),
		"never spoken":                          {1, 1},
		"never spoken, with a long period":      oracle.Period42,
	}
	for name, start := range starts {
		t.Run(name, func(t *testing.T) { checkShortGame(t, start, 300) })
	}
}
