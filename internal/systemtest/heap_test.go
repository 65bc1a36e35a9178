package systemtest

import (
	"runtime"
	"testing"

	"example.com/memgame"
)

// allocated returns the bytes ever taken from the heap. Its growth bounds the
// peak, whenever the collector runs.
func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func TestShortGameIsSmall(t *testing.T) {
	for _, start := range [][]int{{0, 3, 6}, {1 << 30, memgame.MaxTurn, -1}} {
		before := allocated()
		if _, err := memgame.Nth(start, 2020); err != nil {
			t.Fatal(err)
		}
		if used := allocated() - before; used >= 64<<10 {
			t.Errorf("start %v: 2020 turns took %d bytes, want under 64 KiB", start, used)
		}
	}
}

func TestGameKeepsToItsBudget(t *testing.T) {
	last := 35_000_000
	if testing.Short() {
		last = 5_000_000
	}
	before := allocated()
	g := memgame.NewGame(0, 3, 6)
	for g.Turn() < last {
		// The first turn of each step is the one that makes the tables grow.
		g.Next()
		if used, budget := allocated()-before, 4*uint64(g.Turn())+2<<20; used > budget {
			t.Fatalf("%d turns took %d bytes, over the budget of %d", g.Turn(), used, budget)
		}
		if _, err := g.AdvanceTo(g.Turn() + 1<<16 - 1); err != nil {
			t.Fatal(err)
		}
	}
}
