package engine

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/memgame/internal/testctx"
)

// hostileStarts make starts of n distinct compact numbers that would pile up
// under a weak hash.
var hostileStarts = []struct {
	name string
	make func(n int) []int
}{
	{"consecutive", func(n int) []int { return spaced(n, 1) }},
	{"multiples of 1024", func(n int) []int { return spaced(n, 1024) }},
	{"multiples of 987", func(n int) []int { return spaced(n, 987) }}, // Fibonacci: bad for golden
	{"colliding", colliding},
}

const (
	lowestHostile = 1 << 24 // beyond the direct cells of every game here
	leakedSeed    = 1
)

func spaced(n, gap int) []int {
	start := make([]int, n)
	for i := range start {
		start[i] = lowestHostile + i*gap
	}
	return start
}

// colliding returns numbers whose homes, under leakedSeed, all lie in the first
// 1/256 of a table of any size.
func colliding(n int) []int {
	c := compact[uint32]{lengths: make([]uint8, 256), seed: leakedSeed}
	var start []int
	for number := lowestHostile; len(start) < n; number++ {
		if c.home(uint32(number)) == 0 {
			start = append(start, number)
		}
	}
	return start
}

// meanDetour records start under seed, and returns how many buckets past its
// home the average entry lies.
func meanDetour(start []int, seed uint64) float64 {
	var e engine[uint32]
	e.compact.seed = seed
	e.grow(len(start) + 1)
	e.advance(start, len(start)+1)
	c, total := &e.compact, 0
	for b, n := range c.lengths {
		for _, x := range c.buckets.at(uint(b))[:n] {
			total += (b - int(c.home(x.number)) + len(c.lengths)) % len(c.lengths)
		}
	}
	return float64(total) / float64(c.used)
}

func TestHostileStartsSpreadOut(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, hostile := range hostileStarts {
		start := hostile.make(20_000)
		for range 10 {
			seed := r.Uint64()
			if detour := meanDetour(start, seed); !(detour < 1) {
				t.Errorf("%s, seed %#x: entries lie %.1f buckets from home, want under 1", hostile.name, seed, detour)
			}
		}
	}
}

func TestSeedDefeatsCollisions(t *testing.T) {
	start := colliding(5000)
	if detour := meanDetour(start, leakedSeed); detour < 100 {
		t.Errorf("under their own seed, the numbers lie only %.1f buckets from home", detour)
	}
	if detour := meanDetour(start, 0); !(detour < 1) {
		t.Errorf("under the default seed, the numbers lie %.1f buckets from home, want under 1", detour)
	}
}

// A seed that is the same in every game is as good as leaked.
func TestEveryGameHasItsOwnSeed(t *testing.T) {
	used := map[uint64]bool{}
	for range 10 {
		var e engine[uint32]
		e.grow(2)
		e.advance([]int{lowestHostile}, 2)
		if used[e.compact.seed] {
			t.Fatalf("two games have the seed %#x", e.compact.seed)
		}
		used[e.compact.seed] = true
	}
}

// TestRehashKeepsPileUps grows a table whose entries lie far from home, in piles
// at the bottom and at the top, where they wrap round.
func TestRehashKeepsPileUps(t *testing.T) {
	probe := compact[uint16]{lengths: make([]uint8, 32), seed: leakedSeed}
	var tab tables[uint16]
	tab.compact.seed = leakedSeed
	var entries []entry[uint16]
	for number := uint16(1); len(entries) < 3000; number++ {
		if home := probe.home(number); home == 0 || home == 31 {
			entries = append(entries, entry[uint16]{number, ^number})
			tab.record(entries[len(entries)-1])
		}
	}
	for _, n := range []int{0, 20_000} { // at the same size, and larger
		tab.rehash(n, 0)
		if tab.compact.used != len(entries) {
			t.Fatalf("capacity %d: %d entries of %d are left", n, tab.compact.used, len(entries))
		}
		for _, x := range entries {
			if got := tab.last(x.number); got != x.turn {
				t.Fatalf("capacity %d: %d has turn %d, want %d", n, x.number, got, x.turn)
			}
		}
	}
}

func TestRehashCanBeCancelled(t *testing.T) {
	var tab tables[uint32]
	const entries = 10 * batchSize
	for number := range uint32(entries) {
		tab.record(entry[uint32]{number, 1})
	}
	tab.ctx = testctx.EndAt(3)
	var err error
	func() {
		defer catchAbort(&err)
		tab.rehash(2*entries, 0)
	}()
	if !errors.Is(err, context.Canceled) || tab.compact.used > 2*batchSize {
		t.Errorf("got %v after %d entries; want context.Canceled after two batches", err, tab.compact.used)
	}
}

// BenchmarkHostileStart plays twice as many turns as it has starting numbers.
// A quadratic engine would show ten times the ns/turn at the larger size.
func BenchmarkHostileStart(b *testing.B) {
	least := LastFlatTurn[uint32]()/2 + 1 // a flat game has no hash table
	for _, hostile := range hostileStarts {
		for _, n := range []int{least, 10 * least} {
			b.Run(fmt.Sprintf("%s/%d", hostile.name, n), func(b *testing.B) {
				start := hostile.make(n)
				b.ReportAllocs()
				for b.Loop() {
					if _, _, err := Nth(b.Context(), new(Spares[uint32]), start, 2*n); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(2*n), "ns/turn")
			})
		}
	}
}
