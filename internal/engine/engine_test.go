package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/exp/constraints"

	"example.com/memgame/internal/oracle"
)

// shrunk returns an engine whose tiers begin at minSmall, with a fixed hash.
func shrunk[T constraints.Unsigned](start []int, minSmall int, seed uint64) *Engine[T] {
	return &Engine[T]{Start: start, minSmall: minSmall, compact: compact[T]{seed: seed | 1}}
}

// follow plays e through the turns in want, in steps of the sizes that step
// returns, and checks the number after each. A step of 1 goes through Next.
func follow[T constraints.Unsigned](t *testing.T, e *Engine[T], want []int, step func() int) {
	t.Helper()
	for turn := 0; turn < len(want); {
		size := min(step(), len(want)-turn)
		turn += size
		var got int
		var err error
		if size == 1 {
			got = e.Next()
		} else {
			got, err = e.AdvanceTo(turn)
		}
		if err != nil || got != want[turn-1] || e.Turn() != turn {
			t.Fatalf("a step of %d gave %d, %v on turn %d; want %d on turn %d",
				size, got, err, e.Turn(), want[turn-1], turn)
		}
	}
}

func TestAgainstOracle(t *testing.T) {
	// These games end on the last turn that a uint16 holds.
	t.Run("uint16", func(t *testing.T) { testAgainstOracle[uint16](t, math.MaxUint16) })
	t.Run("uint32", func(t *testing.T) { testAgainstOracle[uint32](t, 100_000) })
}

func testAgainstOracle[T constraints.Unsigned](t *testing.T, n int) {
	seeds := uint64(8)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		r := rand.New(rand.NewPCG(seed, 0))
		steps := []struct {
			name string
			size func() int
		}{
			{"at once", func() int { return n }},
			{"by ones", func() int { return 1 }},
			{"by sevens", func() int { return 7 }},
			{"mixed", func() int { return 1 + r.IntN(1<<r.IntN(14)) }},
		}
		for _, start := range oracle.Starts(r, n) {
			want := oracle.Spoken(start.Numbers, n)
			for _, minSmall := range []int{1, 64, 5000, defaultMinSmall} {
				for _, step := range steps {
					t.Run(fmt.Sprintf("seed %d/%s/small %d/%s", seed, start.Name, minSmall, step.name), func(t *testing.T) {
						follow(t, shrunk[T](start.Numbers, minSmall, r.Uint64()), want, step.size)
					})
				}
			}
		}
	}
}

func TestEveryShortStart(t *testing.T) {
	var extend func(start []int)
	extend = func(start []int) {
		want := oracle.Spoken(start, 40)
		follow(t, shrunk[uint16](start, 1, 0), want, func() int { return 1 })
		for n := range len(want) {
			follow(t, shrunk[uint16](start, 1, 0), want[:n+1], func() int { return n + 1 })
		}
		if len(start) < 4 {
			for _, number := range []int{-1, 0, 1, 2, 3, 5, 9, 1 << 16} {
				extend(append(start, number))
			}
		}
	}
	extend(nil)
}

func FuzzGame(f *testing.F) {
	f.Add([]byte{0, 0, 0, 3, 0, 6}, uint16(2020), uint8(0), uint64(1))
	f.Add([]byte{0, 1, 0, 1}, uint16(math.MaxUint16), uint8(7), uint64(2))
	f.Add([]byte{0x13, 0x88, 0xff, 0xff, 0x13, 0x88}, uint16(40_000), uint8(200), uint64(3))
	f.Fuzz(func(t *testing.T, pairs []byte, n uint16, minSmall uint8, seed uint64) {
		var start []int
		for ; len(pairs) >= 2; pairs = pairs[2:] {
			start = append(start, int(int8(pairs[0]))<<8|int(pairs[1]))
		}
		r := rand.New(rand.NewPCG(seed, 0))
		step := func() int { return 1 + r.IntN(1<<r.IntN(1+int(seed%17))) }
		follow(t, shrunk[uint16](start, 1+int(minSmall), seed), oracle.Spoken(start, int(n)), step)
	})
}

func TestLastTurn(t *testing.T) {
	t.Run("uint16", func(t *testing.T) {
		start := []int{0, 3, 6}
		e := shrunk[uint16](start, 64, 0)
		if _, err := e.AdvanceTo(math.MaxUint16 - 3); err != nil {
			t.Fatal(err)
		}
		testLastTurn(t, e, math.MaxUint16, oracle.Spoken(start, math.MaxUint16)[math.MaxUint16-3:])
	})
	t.Run("uint32", func(t *testing.T) {
		// The start 1,1 speaks 1 for ever, so its state on any turn is known.
		const last = min(math.MaxUint32, math.MaxInt)
		cells := []uint32{0, last - 4}
		e := &Engine[uint32]{turn: last - 3, number: 1, reach: last, direct: cells, small: cells}
		testLastTurn(t, e, last, []int{1, 1, 1})
	})
}

// testLastTurn checks an engine that has only the turns in want left.
func testLastTurn[T constraints.Unsigned](t *testing.T, e *Engine[T], last int, want []int) {
	var got []int
	for _, number := range e.Play() {
		got = append(got, number)
	}
	if diff := cmp.Diff(want, got); diff != "" || e.Turn() != last {
		t.Fatalf("Play ended on turn %d, want %d (-want +got):\n%s", e.Turn(), last, diff)
	}
	for turn := range e.Play() {
		t.Fatalf("Play went on to turn %d", turn)
	}
	if number, err := e.AdvanceTo(last); err != nil || number != want[len(want)-1] {
		t.Errorf("AdvanceTo(%d) = %d, %v; want %d", last, number, err, want[len(want)-1])
	}
	defer func() {
		if got := recover(); got != "memgame: Next called after the game reached MaxTurn" || e.Turn() != last {
			t.Errorf("Next: recovered %v on turn %d; want the MaxTurn panic on turn %d", got, e.Turn(), last)
		}
	}()
	e.Next()
}

func TestNextAllocatesOnlyToGrow(t *testing.T) {
	var e Engine[uint32]
	for range 1<<19 - 20_000 { // the tables for 2¹⁹ turns are all in place
		e.Next()
	}
	if allocs := testing.AllocsPerRun(1, func() {
		for range 10_000 {
			e.Next()
		}
	}); allocs != 0 {
		t.Errorf("10,000 turns made %v allocations, want 0", allocs)
	}
}
