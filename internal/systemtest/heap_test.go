package systemtest

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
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

// lastFlatTurn ends the longest game that Nth plays on a flat table.
var lastFlatTurn = engine.LastFlatTurn[uint32]()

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

// usuallyAllocates reports whether most calls of Nth allocate. No test can ask that none
// does, since a sync.Pool may drop any item. Under -race it drops a quarter of them at
// random, and the odds that it drops most of these are under one in 10¹³.
func usuallyAllocates(t *testing.T, start []int, n int) bool {
	const calls = 201
	allocating := 0
	for range calls {
		before := allocated()
		if _, err := memgame.Nth(start, n); err != nil {
			t.Fatal(err)
		}
		if allocated() != before {
			allocating++
		}
	}
	return allocating > calls/2
}

func TestFlatGameAllocatesNothing(t *testing.T) {
	for _, start := range [][]int{{0, 3, 6}, {29, 1 << 30, memgame.MaxTurn, -1}} {
		for _, n := range []int{10, 2020, 100_000} {
			if usuallyAllocates(t, start, n) {
				t.Errorf("start %v: most games of %d turns allocate", start, n)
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

// bound returns the bytes that a game may take. MaxMemory covers the whole process,
// so this leaves some of it to the Go runtime.
func bound(start []int, n int) uint64 {
	const runtimeShare = 3 << 20
	return uint64(memgame.MaxMemory(start, n)) - runtimeShare
}

// nthBound is the tighter bound that Nth has for a short start. Its 1.2 bytes a turn
// are four fifths of what MaxMemory allows.
func nthBound(start []int, n int) uint64 {
	return bound(start, n/5*4)
}

// nthCost plays as NthContext does. It returns the bytes taken from the heap and mapped.
func nthCost(ctx context.Context, start []int, n int) (uint64, error) {
	before := allocated()
	_, mapped, err := engine.Nth(ctx, new(engine.Spares[uint32]), start, n)
	return allocated() - before + mapped, err
}

func TestNthKeepsToItsBound(t *testing.T) {
	tests := []struct {
		name    string
		ctx     context.Context
		start   []int
		n       int
		wantErr error
	}{
		{"played to the end", t.Context(), []int{0, 3, 6}, 5_000_000, nil},
		{"largest flat table", t.Context(), []int{0, 3, 6}, lastFlatTurn, nil},
		{"shortest game in tiers", t.Context(), []int{0, 3, 6}, lastFlatTurn + 1, nil},
		{"longest start with this bound", t.Context(), oracle.FarStart(10_000), 5_000_000, nil},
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
		most := nthBound(tt.start, tt.n)
		if used < least || used > most {
			t.Errorf("%s: %d turns took %d bytes, want from %d to %d", tt.name, tt.n, used, least, most)
		}
	}
}

// Nth has mapped its whole block before a start can outgrow it.
func TestAwkwardStartsKeepToTheirBounds(t *testing.T) {
	turns := []int{lastFlatTurn + 1}
	if !testing.Short() {
		turns = append(turns, 1_048_577, 2_200_000, 3_700_000)
	}
	r := rand.New(rand.NewPCG(2020, 15))
	for _, n := range turns {
		starts := append(oracle.Starts(r, n),
			oracle.Start{Name: "longest short start", Numbers: oracle.FarStart(10_000)},
			oracle.Start{Name: "shortest long start", Numbers: oracle.FarStart(10_001)},
			oracle.Start{Name: "far", Numbers: oracle.FarStart(n / 4)},
		)
		for _, start := range starts {
			if len(start.Numbers) >= n {
				continue // it needs no table
			}
			most := bound(start.Numbers, n)
			if len(start.Numbers) <= 10_000 {
				most = nthBound(start.Numbers, n)
			}
			if used, err := nthCost(t.Context(), start.Numbers, n); err != nil || used > most {
				t.Errorf("%s: %d turns took %d bytes, with the error %v; want at most %d", start.Name, n, used, err, most)
			}
		}
	}
}

// Where a game grows depends on its first step, so this tries several.
func TestGameKeepsToItsBound(t *testing.T) {
	last := 35_000_000
	if testing.Short() {
		last = 5_000_000
	}
	for _, first := range []int{1, 1500, 700_000} {
		checkBound(t, []int{0, 3, 6}, first, last)
	}
	// This is the longest start for which the bound is documented.
	checkBound(t, oracle.FarStart(10_000), 1, last)
}

// checkBound holds a Game to MaxMemory, from turn first to turn last.
func checkBound(t *testing.T, start []int, first, last int) {
	before := allocated()
	g := memgame.NewGame(start...)
	if _, err := g.AdvanceTo(first); err != nil {
		t.Fatal(err)
	}
	for g.Turn() < last {
		g.Next()
		if used, most := allocated()-before, bound(start, g.Turn()); used > most {
			t.Fatalf("%d turns took %d bytes, over the bound of %d", g.Turn(), used, most)
		}
		if _, err := g.AdvanceTo(g.Turn() + 1<<14 - 1); err != nil {
			t.Fatal(err)
		}
	}
}

// A way plays to turn n, and returns the bytes that it took.
type way func(t *testing.T, start []int, n int) uint64

// onGame returns the way that calls play on a new Game. It then calls LastSpoken, which
// may index the start.
func onGame(play func(g *memgame.Game, n int) error) way {
	return func(t *testing.T, start []int, n int) uint64 {
		before := allocated()
		g := memgame.NewGame(start...)
		if err := play(g, n); err != nil {
			t.Fatal(err)
		}
		g.LastSpoken(-1)
		return allocated() - before
	}
}

var ways = map[string]way{
	"Nth": func(t *testing.T, start []int, n int) uint64 {
		used, err := nthCost(t.Context(), start, n)
		if err != nil {
			t.Fatal(err)
		}
		return used
	},
	"AdvanceTo": onGame(func(g *memgame.Game, n int) error {
		_, err := g.AdvanceTo(n)
		return err
	}),
	"Next": onGame(func(g *memgame.Game, n int) error {
		for range n {
			g.Next()
		}
		return nil
	}),
	"Play after Grow": onGame(func(g *memgame.Game, n int) error {
		g.Grow(n)
		for turn := range g.Play() {
			if turn == n {
				break
			}
		}
		return nil
	}),
}

func TestEveryWayKeepsToMaxMemory(t *testing.T) {
	size := 2 << 20
	if testing.Short() {
		size = 1 << 20
	}
	tests := []struct {
		name  string
		start []int
		n     int
	}{
		{"ordinary", []int{0, 3, 6}, 2 * size},
		{"shortest long start", oracle.FarStart(10_001), 2 * size},
		{"long start, not played out", oracle.FarStart(size), 1},
		{"long start, and one turn", oracle.FarStart(size), size + 1},
		{"long start, and many turns", oracle.FarStart(size / 4), 2 * size},
		{"long scattered start", oracle.ScatteredStart(size/4, 2*size), 2 * size},
	}
	for _, tt := range tests {
		for name, play := range ways {
			t.Run(tt.name+"/"+name, func(t *testing.T) {
				if used, most := play(t, tt.start, tt.n), bound(tt.start, tt.n); used > most {
					t.Errorf("%d turns took %d bytes, over the bound of %d", tt.n, used, most)
				}
			})
		}
	}
}

func TestResetAllocatesNoTable(t *testing.T) {
	n := 5_000_000
	if testing.Short() {
		n = 500_000
	}
	var g memgame.Game
	for i, start := range [][]int{{0, 3, 6}, {3, 1, 2}, {8, 13, 1, 0, 18, 9}} {
		before := allocated()
		g.Reset(start...)
		for range n {
			g.Next()
		}
		if used := allocated() - before; i > 0 && used >= 16<<10 {
			t.Errorf("game %d took %d bytes, want under 16 KiB", i+1, used)
		}
	}
}

// collect frees all garbage, and empties every sync.Pool.
func collect() {
	runtime.GC()
	runtime.GC() // a pool keeps its items through one collection
}

// inUse returns the bytes on the heap, without garbage.
func inUse() int64 {
	collect()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// A long start enlarges the hash table, and a long game the other tables. In the worst
// case, the two games have about the same MaxMemory.
func TestResetKeepsToTheLargestBound(t *testing.T) {
	if testing.Short() {
		t.Skip("too long for -short")
	}
	const count = 1_000_000
	games := []struct {
		start []int
		n     int
	}{
		{oracle.FarStart(count), count + 1},
		{[]int{0, 3, 6}, 22 * count},
		{oracle.FarStart(count), 10},
		{[]int{3, 1, 2}, 2020},
	}
	before := inUse()
	var g memgame.Game
	largest := int64(0)
	for i, game := range games {
		g.Reset(game.start...)
		for range game.n {
			g.Next()
		}
		largest = max(largest, int64(bound(game.start, game.n)))
		if used, most := inUse()-before, largest+12*int64(len(game.start)); used > most {
			t.Errorf("after game %d, the Game has %d bytes, over the bound of %d", i+1, used, most)
		}
	}
	runtime.KeepAlive(&g)
	runtime.KeepAlive(games)
}

// A small file costs the most, for its size, when its error quotes bytes that cannot be
// printed. The package input checks large files.
func TestSmallFileKeepsToItsBound(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that only this goroutine allocates
	unprintable := strings.Repeat("\x01", 33)
	tests := []struct {
		text    string
		refused bool
	}{
		{"0,3,6", false},
		{"", true},
		{"game,a,b\n1,0,3", true},
		{unprintable + "a\n0,3,6", true},
		{unprintable + "a\xff\x01\x01\x01\n0,3,6", true},
		{"a" + unprintable + "\xff\x01\x01\x01", true},
		{"[0] " + unprintable + "\xff\x01\x01\x01", true},
		{"\xff\xfe" + strings.Repeat("\x01\x00", 33) + "a\x00\n\x000\x00", true},
	}
	name := t.TempDir() + strings.Repeat("/.", 400) + "/input.txt" // an error has copies of it
	for _, tt := range tests {
		if err := os.WriteFile(name, []byte(tt.text), 0o600); err != nil {
			t.Fatal(err)
		}
		calls := map[string]func() ([]int, error){
			"Parse":     func() ([]int, error) { return memgame.Parse(strings.NewReader(tt.text)) },
			"ParseFile": func() ([]int, error) { return memgame.ParseFile(name) },
		}
		for call, parse := range calls {
			collect() // so that fmt has no buffer to reuse
			before := allocated()
			message := ""
			if _, err := parse(); err != nil {
				message = err.Error()
			}
			used := allocated() - before
			if most := uint64(11*len(tt.text) + 64<<10); used > most || (message != "") != tt.refused {
				t.Errorf("%s of %q took %d bytes, with the error %q; want at most %d", call, tt.text, used, message, most)
			}
		}
	}
}
