package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/exp/constraints"

	"example.com/memgame/internal/oracle"
)

// shrunk returns a game with fixedSmall small numbers, unless that is 0, and a fixed hash.
func shrunk[T constraints.Unsigned](start []int, fixedSmall int, seed uint64) *Game[T] {
	g := &Game[T]{start: newStart(start), shared: new(shared[T])}
	g.shared.fixedSmall = fixedSmall
	g.shared.compact.seed = seed | 1
	return g
}

// follow plays g through the turns in want, in steps of the sizes that step
// returns. A step of 1 goes through Next. After each it checks the number, and
// LastSpoken for numbers from the past, from the turns ahead, and from neither.
func follow[T constraints.Unsigned](t *testing.T, g *Game[T], want []int, step func(*Game[T]) int) {
	t.Helper()
	last := map[int]int{}
	for turn := 0; turn < len(want); {
		size := min(step(g), len(want)-turn)
		for range size {
			turn++
			last[want[turn-1]] = turn
		}
		var got int
		if size == 1 {
			got = g.Next()
		} else {
			got = g.AdvanceTo(turn)
		}
		if got != want[turn-1] || g.Turn() != turn {
			t.Fatalf("a step of %d gave %d on turn %d; want %d on turn %d", size, got, g.Turn(), want[turn-1], turn)
		}
		for _, i := range [...]int{turn - 1, turn - 2 - turn%9, turn / 2, turn, turn + turn%pieceLen} {
			number := turn / 3
			if 0 <= i && i < len(want) {
				number = want[i]
			}
			if got := g.LastSpoken(number); got != last[number] {
				t.Fatalf("on turn %d, LastSpoken(%d) = %d, want %d", turn, number, got, last[number])
			}
		}
	}
	for number, want := range last {
		if g.LastSpoken(number) != want || g.LastSpoken(number+1) != last[number+1] {
			t.Fatalf("at the end, LastSpoken of %d and %d = %d and %d; want %d and %d",
				number, number+1, g.LastSpoken(number), g.LastSpoken(number+1), want, last[number+1])
		}
	}
}

// every returns steps of one size, for follow.
func every[T constraints.Unsigned](size int) func(*Game[T]) int {
	return func(*Game[T]) int { return size }
}

// upTo returns a positive number of fewer than so many bits. Small ones are common.
func upTo(r *rand.Rand, bits int) int { return 1 + r.IntN(1<<r.IntN(bits)) }

// growing returns steps of mixed sizes, for follow, and calls Grow before some.
func growing[T constraints.Unsigned](r *rand.Rand, bits int) func(*Game[T]) int {
	return func(g *Game[T]) int {
		if r.IntN(4) == 0 {
			g.Grow(upTo(r, bits+2) - 1)
		}
		return upTo(r, bits)
	}
}

func TestAgainstOracle(t *testing.T) {
	// These games have pages of 256 cells, and end on the last turn of a uint16.
	t.Run("uint16", func(t *testing.T) { testAgainstOracle[uint16](t, math.MaxUint16) })
	t.Run("uint32", func(t *testing.T) { testAgainstOracle[uint32](t, 30_000) })
}

func testAgainstOracle[T constraints.Unsigned](t *testing.T, n int) {
	seeds := uint64(4)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		r := rand.New(rand.NewPCG(seed, 0))
		steps := []struct {
			name string
			size func(*Game[T]) int
		}{
			{"at once", every[T](n)},
			{"by ones", every[T](1)},
			{"by sevens", every[T](7)},
			{"mixed", func(*Game[T]) int { return upTo(r, 14) }},
			{"mixed, with Grow", growing[T](r, 14)},
		}
		for _, start := range oracle.Starts(r, n) {
			want := oracle.Spoken(start.Numbers, n)
			for _, fixedSmall := range []int{1, 64, 0} {
				for _, step := range steps {
					t.Run(fmt.Sprintf("seed %d/%s/small %d/%s", seed, start.Name, fixedSmall, step.name), func(t *testing.T) {
						follow(t, shrunk[T](start.Numbers, fixedSmall, r.Uint64()), want, step.size)
					})
				}
			}
		}
	}
}

// TestLastSpokenOfEveryNumber covers the numbers whose bit says nothing. Those are the
// small ones, and the starting numbers from the reach up.
func TestLastSpokenOfEveryNumber(t *testing.T) {
	const highest = 6000
	start := []int{0, 3, 6}
	for number := 31; number <= highest; number += 11 {
		start = append(start, number)
	}
	for _, fixedSmall := range []int{1, 64, 0} {
		g := shrunk[uint16](start, fixedSmall, 0)
		want := make([]int, highest+1)
		for i, spoken := range oracle.Spoken(start, highest) {
			want[spoken] = i + 1
			g.Next()
			if g.Turn()%97 != 0 {
				continue
			}
			for number := range want {
				if got := g.LastSpoken(number); got != want[number] {
					t.Fatalf("small %d, turn %d: LastSpoken(%d) = %d, want %d", fixedSmall, g.Turn(), number, got, want[number])
				}
			}
		}
	}
}

// A starting number need have no bit until it is below the reach. While every number
// below the reach is small, there are no bits at all.
func TestLastSpokenAtTheReach(t *testing.T) {
	for _, reach := range []int{255, 256, 257, 5000} {
		for _, fixedSmall := range []int{8, 0} {
			start := []int{reach - 1, reach, reach + 1}
			g := shrunk[uint16](start, fixedSmall, 0)
			g.Grow(reach)
			g.AdvanceTo(10)
			if g.shared.reach != reach {
				t.Fatalf("the reach is %d, want %d", g.shared.reach, reach)
			}
			for i, number := range start {
				if got := g.LastSpoken(number); got != i+1 {
					t.Errorf("with a reach of %d, LastSpoken(%d) = %d, want %d", reach, number, got, i+1)
				}
			}
		}
	}
}

func TestEveryShortStart(t *testing.T) {
	numbers := []int{-1, 0, 1, 2, 3, 5, 9, 1 << 16}
	var spares Spares[uint16]
	var extend func(start []int)
	extend = func(start []int) {
		want := oracle.Spoken(start, 40)
		follow(t, shrunk[uint32](start, 1, 0), want, every[uint32](1))
		for n := range len(want) {
			if got, _, err := Nth(t.Context(), &spares, start, n+1); err != nil || got != want[n] {
				t.Fatalf("Nth(%v, %d) = %d, %v; want %d", start, n+1, got, err, want[n])
			}
			follow(t, shrunk[uint16](start, 1, 0), want[:n+1], every[uint16](n+1))
		}
		if len(start) < 4 {
			for _, number := range numbers {
				extend(append(start, number))
			}
		}
	}
	for _, number := range numbers {
		extend([]int{number})
	}
}

// FuzzGame plays with both types of cell: uint16 cells cross page edges, and uint32
// cells reach the assembly.
func FuzzGame(f *testing.F) {
	f.Add([]byte{0, 0, 0, 3, 0, 6}, uint16(2020), uint8(0), uint64(1))
	f.Add([]byte{0, 1, 0, 1}, uint16(math.MaxUint16), uint8(7), uint64(2))
	f.Add([]byte{0x13, 0x88, 0xff, 0xff, 0x13, 0x88}, uint16(40_000), uint8(200), uint64(3))
	f.Fuzz(func(t *testing.T, pairs []byte, n uint16, fixedSmall uint8, seed uint64) {
		var start []int
		for ; len(pairs) >= 2; pairs = pairs[2:] {
			start = append(start, int(int8(pairs[0]))<<8|int(pairs[1]))
		}
		if len(start) == 0 {
			t.Skip("a game needs a starting number")
		}
		playTwoGames[uint16](t, start, int(n), 1+int(fixedSmall), seed)
		playTwoGames[uint32](t, start, int(n), 1+int(fixedSmall), seed)
	})
}

// playTwoGames plays start, and then its second half after a Reset. Both games mix
// Next, AdvanceTo and Grow.
func playTwoGames[T constraints.Unsigned](t *testing.T, start []int, n, fixedSmall int, seed uint64) {
	r := rand.New(rand.NewPCG(seed, 0))
	steps := growing[T](r, 1+int(seed%17))
	g := shrunk[T](start, fixedSmall, seed)
	follow(t, g, oracle.Spoken(start, n), steps)

	second := start[len(start)/2:]
	g.Reset(second)
	follow(t, g, oracle.Spoken(second, upTo(r, 16)), steps)
}

func TestLastTurn(t *testing.T) {
	t.Run("uint16", func(t *testing.T) {
		start := []int{0, 3, 6}
		g := shrunk[uint16](start, 64, 0)
		g.AdvanceTo(math.MaxUint16 - 1000)
		testLastTurn(t, g, math.MaxUint16, oracle.Spoken(start, math.MaxUint16))
	})
	t.Run("uint32", func(t *testing.T) {
		// The start 1,1 speaks 1 for ever, so its state on any turn is known.
		const last = min(math.MaxUint32, math.MaxInt)
		g := shrunk[uint32]([]int{1, 1}, 0, 0)
		g.AdvanceTo(3)
		e := g.claim()
		g.turn, g.played, e.turn, e.small[1], e.reach = last-1000, last-1000, last-1000, last-1001, last
		testLastTurn(t, g, last, slices.Repeat([]int{1}, 1000))
	})
}

// testLastTurn plays g to its last turn. The numbers in want end on that turn.
func testLastTurn[T constraints.Unsigned](t *testing.T, g *Game[T], last int, want []int) {
	left := want[len(want)-(last-g.Turn()):]
	got := []int{}
	for _, number := range g.Play() {
		got = append(got, number)
	}
	if !slices.Equal(left, got) || g.Turn() != last {
		t.Fatalf("Play ended on turn %d, want %d (-want +got):\n%s", g.Turn(), last, cmp.Diff(left, got))
	}
	for turn := range g.Play() {
		t.Fatalf("Play went on to turn %d", turn)
	}
	if number := g.AdvanceTo(last); number != want[len(want)-1] || g.LastSpoken(number) != last {
		t.Errorf("AdvanceTo(%d) = %d, last spoken on %d; want %d", last, number, g.LastSpoken(number), want[len(want)-1])
	}
	defer func() {
		if got := recover(); got != "memgame: Next called after the game reached MaxTurn" || g.Turn() != last {
			t.Errorf("Next: recovered %v on turn %d; want the MaxTurn panic on turn %d", got, g.Turn(), last)
		}
	}()
	g.Next()
}

func TestAllocatesOnlyToGrow(t *testing.T) {
	var g Game[uint32]
	g.Reset([]int{-1, 0, -2})
	// AllocsPerRun plays 20,000 turns, since it first calls the function unmeasured.
	for g.Turn() < 1<<19 || g.shared.reach-g.Turn() < 20_000 {
		g.Next()
	}
	if allocs := testing.AllocsPerRun(1, func() {
		for i := range 10_000 {
			g.LastSpoken(g.Next() - i%3)
		}
	}); allocs != 0 {
		t.Errorf("10,000 turns made %v allocations, want 0", allocs)
	}
}

// playsRight plays g to the end of want in the given way. It reports false if g
// was stopped as a copy.
func playsRight(t *testing.T, g *Game[uint32], want []int, way func(*Game[uint32]) int) bool {
	defer func() {
		if r := recover(); r != nil && r != errCopied {
			t.Errorf("turn %d: panic: %v", g.Turn(), r)
		}
	}()
	for g.Turn() < len(want) {
		if got := way(g); g.Turn() <= len(want) && got != want[g.Turn()-1] {
			t.Errorf("turn %d gave %d, want %d", g.Turn(), got, want[g.Turn()-1])
			break
		}
	}
	return true
}

func TestCopies(t *testing.T) {
	start := []int{0, 3, 6}
	want := oracle.Spoken(start, 3000)
	ways := map[string]func(*Game[uint32]) int{
		"Next":      (*Game[uint32]).Next,
		"AdvanceTo": func(g *Game[uint32]) int { return g.AdvanceTo(g.Turn() + 3) },
		"Grow": func(g *Game[uint32]) int {
			g.Grow(2 * pieceLen)
			return g.Next()
		},
	}
	for name, way := range ways {
		for _, turn := range []int{0, 2, 10, pieceLen, 1000} {
			t.Run(fmt.Sprint(name, "/turn ", turn), func(t *testing.T) {
				var g Game[uint32]
				g.Reset(start)
				for range turn {
					g.Next()
				}
				copies := []Game[uint32]{g, g, g}
				finished := make([]bool, len(copies))
				var wg sync.WaitGroup
				for i := range copies {
					wg.Add(1)
					go func() {
						defer wg.Done()
						finished[i] = playsRight(t, &copies[i], want, way)
					}()
				}
				wg.Wait()

				// Within the start there is no engine to share yet.
				shares := turn > len(start)
				if !slices.Contains(finished, true) || slices.Contains(finished, false) != shares {
					t.Errorf("finished: %v", finished)
				}
				defer func() {
					if r := recover(); (r == errCopied) != shares {
						t.Errorf("LastSpoken on the original: recovered %v", r)
					}
				}()
				if got := g.LastSpoken(2020); got != 0 {
					t.Errorf("LastSpoken(2020) = %d, want 0", got)
				}
			})
		}
	}
}

// wantCopied checks that f panics as a copy does.
func wantCopied(t *testing.T, f func()) {
	t.Helper()
	defer func() {
		if got := recover(); got != errCopied {
			t.Errorf("recovered %v, want %q", got, errCopied)
		}
	}()
	f()
}

// TestLastSpokenOnACopy stages the two moments at which a copy on another
// goroutine could play on: before the tables are read, and while they are.
func TestLastSpokenOnACopy(t *testing.T) {
	copies := func() (g, other Game[uint32]) {
		g.AdvanceTo(100)
		return g, g
	}
	t.Run("before", func(t *testing.T) {
		g, other := copies()
		other.claim().direct.pages = nil // as if it were halfway through growing
		wantCopied(t, func() { g.LastSpoken(99) })
	})
	t.Run("meanwhile", func(t *testing.T) {
		g, other := copies()
		wantCopied(t, func() {
			g.peek(func(e *engine[uint32]) uint32 {
				other.AdvanceTo(200)
				return e.last(0)
			})
		})
	})
}

// The start 1,1 speaks 1 for ever, so nothing but maxStretch ends the loop.
func TestLoopComesBackOften(t *testing.T) {
	const end, limit = 1 << 20, 1 << 15
	e := engine[uint32]{}
	e.fixedSmall = 2
	e.grow(end)
	e.advance([]int{1, 1}, 3)
	for e.turn < end {
		before := e.turn
		playStretch(&e, end, new(silence[uint32]))
		if played := e.turn - before; played == 0 || played > limit {
			t.Fatalf("from turn %d, one stretch played %d turns; want 1 to %d", before, played, limit)
		}
	}
}
