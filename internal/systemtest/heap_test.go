package systemtest

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"example.com/memgame"
	"example.com/memgame/internal/engine"
	"example.com/memgame/internal/oracle"
	"example.com/memgame/internal/testctx"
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

func TestShortGameAllocatesNothing(t *testing.T) {
	for _, start := range [][]int{{0, 3, 6}, {29, 1 << 30, memgame.MaxTurn, -1}} {
		for _, n := range []int{10, 2020, 100_000} {
			// AllocsPerRun leaves out a first call. It rounds down, which allows for the
			// quarter of its items that a sync.Pool drops under -race.
			allocs := testing.AllocsPerRun(200, func() {
				if _, err := memgame.Nth(start, n); err != nil {
					t.Fatal(err)
				}
			})
			if allocs != 0 {
				t.Errorf("start %v: %d turns made %v allocations, want 0", start, n, allocs)
			}
		}
	}
}

func TestDoneContextAllocatesNoTable(t *testing.T) {
	before := allocated()
	if _, err := memgame.NthContext(testctx.EndAt(1), []int{0, 3, 6}, memgame.MaxTurn); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want context.Canceled", err)
	}
	if used := allocated() - before; used >= 16<<10 {
		t.Errorf("the call took %d bytes, want under 16 KiB", used)
	}
}

func TestTenTurnsAreSmall(t *testing.T) {
	before := allocated()
	for g := memgame.NewGame(0, 1<<30, -1); g.Turn() < 10; {
		g.Next()
	}
	if used := allocated() - before; used >= 16<<10 {
		t.Errorf("ten turns took %d bytes, want under 16 KiB", used)
	}
}

// runtimeShare is the part of the documented 8 MiB that is left to the Go runtime.
const runtimeShare = 3 << 20

// nthCost plays as NthContext does. It returns the bytes taken from the heap and mapped.
func nthCost(ctx context.Context, start []int, n int) (uint64, error) {
	before := allocated()
	_, mapped, err := engine.Nth(ctx, new(engine.Spares[uint32]), start, n)
	return allocated() - before + mapped, err
}

func TestNthKeepsToItsBudget(t *testing.T) {
	tests := []struct {
		name    string
		ctx     context.Context
		start   []int
		n       int
		wantErr error
	}{
		{"played to the end", t.Context(), []int{0, 3, 6}, 5_000_000, nil},
		{"longest start with this budget", t.Context(), oracle.FarStart(10_000), 5_000_000, nil},
		// The tables are sized before the second check, so a far turn need not be played.
		{"cancelled once it has its tables", testctx.EndAt(2), []int{0, 3, 6}, 100_000_000, context.Canceled},
	}
	for _, tt := range tests {
		used, err := nthCost(tt.ctx, tt.start, tt.n)
		if !errors.Is(err, tt.wantErr) {
			t.Errorf("%s: got the error %v, want %v", tt.name, err, tt.wantErr)
		}
		// Under a byte a turn would mean that some table was not counted.
		least := uint64(tt.n)
		budget := uint64(tt.n)*6/5 + 8<<20 - runtimeShare
		if used < least || used > budget {
			t.Errorf("%s: %d turns took %d bytes, want from %d to %d", tt.name, tt.n, used, least, budget)
		}
	}
}

// Where a game grows depends on its first step, so this tries several.
func TestGameKeepsToItsBudget(t *testing.T) {
	last := 35_000_000
	if testing.Short() {
		last = 5_000_000
	}
	for _, first := range []int{1, 1500, 700_000} {
		checkBudget(t, []int{0, 3, 6}, first, last)
	}
	// This is the longest start for which the budget is documented.
	checkBudget(t, oracle.FarStart(10_000), 1, last)
}

// checkBudget holds a Game to its documented memory, from turn first to turn last.
func checkBudget(t *testing.T, start []int, first, last int) {
	before := allocated()
	g := memgame.NewGame(start...)
	if _, err := g.AdvanceTo(first); err != nil {
		t.Fatal(err)
	}
	for g.Turn() < last {
		g.Next()
		if used, budget := allocated()-before, uint64(g.Turn())*3/2+8<<20-runtimeShare; used > budget {
			t.Fatalf("%d turns took %d bytes, over the budget of %d", g.Turn(), used, budget)
		}
		if _, err := g.AdvanceTo(g.Turn() + 1<<14 - 1); err != nil {
			t.Fatal(err)
		}
	}
}
