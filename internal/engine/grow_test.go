package engine

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/exp/constraints"

	"example.com/memgame/internal/oracle"
)

// page is the count of uint32 cells in a page.
const page = 1 << pageBits

func TestGrowAtAnyTurn(t *testing.T) {
	const last = 3 * pieceLen
	start := []int{2000, -1, 40, 0, 3, 1 << 20}
	want := oracle.Spoken(start, last)
	for _, turn := range []int{0, 2, len(start), len(start) + 1, 100, pieceLen - 1, pieceLen, pieceLen + 1, 1500} {
		for _, n := range []int{0, 1, 4, pieceLen, last, 1 << 21} {
			t.Run(fmt.Sprintf("turn %d/by %d", turn, n), func(t *testing.T) {
				follow(t, shrunk[uint16](start, 8, 0), want, growOnTurn[uint16](turn, n))
				follow(t, shrunk[uint32](start, 8, 0), want, growOnTurn[uint32](turn, n))
			})
		}
	}
}

// growOnTurn returns steps of one turn, for follow, with one call of Grow.
func growOnTurn[T constraints.Unsigned](turn, n int) func(*Game[T]) int {
	return func(g *Game[T]) int {
		if g.Turn() == turn {
			g.Grow(n)
		}
		return 1
	}
}

func TestGrowPastTheLastTurn(t *testing.T) {
	const last = math.MaxUint16
	start := []int{0, 3, 6}
	want := oracle.Spoken(start, last)
	for _, turn := range []int{0, 2, 5000, last - 1, last} {
		for _, n := range []int{last - turn, last - turn + 1, math.MaxInt} {
			g := shrunk[uint16](start, 64, 0)
			for range turn {
				g.Next()
			}
			g.Grow(n)
			if g.shared.reach != last {
				t.Errorf("on turn %d, Grow(%d) made room for %d turns, want %d", turn, n, g.shared.reach, last)
			}
			testLastTurn(t, g, last, want)
		}
	}
}

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// The compact table is fullest, for its size, when the reach is just about to give
// direct another page.
func TestGrowMakesAllTheRoom(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that only this goroutine allocates
	sizes := []int{10, 2020, page, page + 1, 300_000, directShare * page, 2 * directShare * page}
	if !testing.Short() {
		sizes = append(sizes, 3*directShare*page, 5*directShare*page, 10_000_000)
	}
	for _, start := range [][]int{{0}, {0, 3, 6}, {8, 13, 1, 0, 18, 9}} {
		for _, played := range []int{0, 5000} {
			for _, n := range sizes {
				var g Game[uint32]
				g.Reset(start)
				for range played {
					g.Next()
				}
				g.Grow(n)
				runtime.GC() // or one under way might allocate
				before := mallocs()
				g.Grow(n)
				for range n {
					g.Next()
				}
				if count := mallocs() - before; count != 0 {
					t.Errorf("start %v, turn %d: after Grow(%d), play made %d allocations", start, played, n, count)
				}
			}
		}
	}
}

// Each growth takes time in proportion to the reach, so their sum bounds the cost.
func TestManySmallGrowsStayLinear(t *testing.T) {
	const last = math.MaxUint16
	g := shrunk[uint16]([]int{0, 3, 6}, 0, 0)
	sum := 0
	for n := range last {
		before := g.shared.reach
		g.Grow(n)
		if g.shared.reach != before {
			sum += g.shared.reach
		}
	}
	if sum < last || sum > 6*last {
		t.Errorf("the growths add up to %d turns, want %d to %d", sum, last, 6*last)
	}
}

// After turn 67 million, a growth can make more numbers small. Some of those may be
// waiting in the batch.
func TestGrowthWidensTheSmallTier(t *testing.T) {
	const last = 4000
	start := []int{0, 3, 6}
	for turn := 100; turn < 1000; turn += 100 {
		g := shrunk[uint32](start, 1, 0)
		g.Grow(directShare * last) // so that every number's cell is in direct.front
		follow(t, g, oracle.Spoken(start, last), func(g *Game[uint32]) int {
			if g.Turn() == turn {
				g.shared.fixedSmall = last
				g.Grow(g.shared.reach)
			}
			return 100
		})
	}
}

// TestStartingNumbersAtEdges puts a starting number on each side of every edge in
// the tables, and has the game speak it again.
func TestStartingNumbersAtEdges(t *testing.T) {
	// After a short start, a number is spoken just as it comes within reach. After a
	// long one, it is spoken while it is on the edge of a tier or a page.
	t.Run("uint16, short start", func(t *testing.T) { testEdges[uint16](t, 100, 60_000, 64) })
	t.Run("uint16, long start", func(t *testing.T) { testEdges[uint16](t, 9000, 20_000, 64) })
	t.Run("uint32, short start", func(t *testing.T) { testEdges[uint32](t, 100, 300_000, 0) })
	t.Run("uint32, long start", func(t *testing.T) { testEdges[uint32](t, 9000, 20_000, 64) })
}

func testEdges[T constraints.Unsigned](t *testing.T, startLen, last, fixedSmall int) {
	// Negative numbers are never spoken again, so any of them can be replaced.
	blank := make([]int, startLen)
	for i := range blank {
		blank[i] = -1 - i
	}
	spoken := oracle.Spoken(blank, last+startLen)
	for _, number := range nearEdges(shrunk[T](blank, fixedSmall, 0), last) {
		start, turn := speakingAgain(t, spoken, startLen, number)
		want := oracle.Spoken(start, turn+100)
		if want[turn-1] != number {
			t.Fatalf("the start made for %d speaks %d on turn %d", number, want[turn-1], turn)
		}
		// Growing to the number puts the reach on that edge too.
		for _, n := range []int{0, number} {
			g := shrunk[T](start, fixedSmall, 0)
			g.Grow(n)
			for i := range want {
				if got := g.Next(); got != want[i] {
					t.Fatalf("starting number %d, after Grow(%d): turn %d gave %d, want %d", number, n, i+1, got, want[i])
				}
			}
		}
	}
}

// nearEdges plays g to turn last. It returns the numbers below last that were ever
// next to the reach, or to the end of a tier or of a page.
func nearEdges[T constraints.Unsigned](g *Game[T], last int) []int {
	var numbers []int
	e := &g.shared.engine
	for g.Turn() < last {
		g.AdvanceTo(max(g.Turn(), e.reach) + 1)
		edges := []int{e.reach, len(e.small), len(e.direct.front), e.direct.len}
		for page := range e.direct.pages {
			edges = append(edges, page*e.direct.perPage())
		}
		for _, edge := range edges {
			if 0 < edge && edge < last {
				numbers = append(numbers, edge-1, edge, edge+1)
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// speakingAgain takes a game whose starting numbers are all negative. It returns a
// start that begins with number, and a later turn that speaks number again. For
// that it finds a number that is new, and plants it that many turns earlier.
func speakingAgain(t *testing.T, spoken []int, startLen, number int) (start []int, turn int) {
	for i := max(startLen, number+1); i-number < startLen; i++ {
		isNew := spoken[i+1] == 0
		if isNew && spoken[i] != number {
			start = slices.Clone(spoken[:startLen])
			start[0] = number
			start[i-number] = spoken[i]
			return start, i + 2
		}
	}
	t.Fatalf("found no start that speaks %d again", number)
	return nil, 0
}
