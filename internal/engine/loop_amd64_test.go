//go:build !purego

package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A twin is an engine in a made-up state. Any state will do that meets the
// assembly's terms, so it need not play billions of turns to reach one.
type twin struct {
	engine[uint32]
	ages transcript[uint32]
}

// newTwin has two pages of direct in front and two apart, and bits for all
// uint32s. It touches few of them, so they take little memory.
func newTwin() *twin {
	w := new(twin)
	w.direct.grow(nil, 2<<pageBits)
	w.direct.grow(nil, 4<<pageBits)
	w.seen = make([]uint32, 1<<27)
	return w
}

// arrange sets up a path of numbers for the next turns to follow, and ends it
// with something random. It returns the numbers that it has touched.
func (w *twin) arrange(r *rand.Rand, turn uint32) (touched []uint32) {
	w.small = w.direct.front[:[]int{1, 40, 1 << pageBits}[r.IntN(3)]]
	edges := []uint32{0, 8, uint32(len(w.small)), 1 << pageBits, 2 << pageBits, 3 << pageBits, 4 << pageBits, 1 << 31, turn}
	pick := func() uint32 {
		number := edges[r.IntN(len(edges))] + r.Uint32N(80)>>r.IntN(8) - r.Uint32N(3)
		return min(number, turn-1)
	}
	w.turn, w.number, w.newest = turn, pick(), pick()
	w.waiting = []uint{0, 100, batchSize - 1, batchSize}[r.IntN(4)]

	for number, n := w.number, r.Uint32N(40); n > 0; n-- {
		next := pick()
		if r.IntN(5) == 0 {
			next = 0
		}
		if !slices.Contains(touched, number) {
			touched = append(touched, number)
			w.seen[word(number)] &^= bit(number)
			if next != 0 {
				w.mark(number)
			}
			if cell := w.cell(number); cell != nil {
				if *cell = min(turn-next, w.turn-1); next == 0 {
					*cell = 0
				}
			}
		}
		number, turn = next, max(turn, turn+1)
	}
	return touched
}

func TestLoopsAgree(t *testing.T) {
	spec, asm := newTwin(), newTwin()
	t.Run("silence", func(t *testing.T) {
		testLoopsAgree(t, spec, asm, func(*twin) *silence[uint32] { return new(silence[uint32]) })
	})
	t.Run("transcript", func(t *testing.T) {
		testLoopsAgree(t, spec, asm, func(w *twin) *transcript[uint32] { return &w.ages })
	})
	if testing.Short() {
		return
	}
	for _, table := range append(asm.direct.pages, asm.seen) {
		if i := slices.IndexFunc(table, func(x uint32) bool { return x != 0 }); i >= 0 {
			t.Errorf("the assembly wrote to element %d of %d, and Go did not", i, len(table))
		}
	}
}

func testLoopsAgree[A listener[uint32]](t *testing.T, spec, asm *twin, ages func(*twin) *A) {
	r := rand.New(rand.NewPCG(15, 0))
	played := 0
	// Around the turn where the assembly takes over, 2³¹ and the last turn.
	for _, pieceEnd := range []uint64{pieceLen, 1 << pageBits, 1<<pageBits + pieceLen, 1 << 22, 1 << 31, 1<<31 + pieceLen, 1 << 32} {
		for seed := range uint64(5000) {
			last := uint32(min(pieceEnd, math.MaxUint32))
			if len(*ages(asm)) == 0 && pieceEnd == 1<<31 {
				last += 20 // in silence, play need not stop at the end of a piece
			}
			turn := last - 1 - r.Uint32N(1<<r.IntN(9))
			end := turn + min(last-turn, 1+r.Uint32N(60))
			var touched []uint32
			for _, w := range []*twin{spec, asm} {
				touched = w.arrange(rand.New(rand.NewPCG(seed, pieceEnd)), turn)
			}

			// Playing the specification a turn at a time shows what it touches.
			touched = append(touched, spec.newest)
			for before := uint32(0); before < spec.turn && spec.turn < end; {
				before, touched = spec.turn, append(touched, spec.number)
				loopGo(&spec.engine, spec.turn+1, ages(spec))
			}
			loop(&asm.engine, end, ages(asm))
			played += int(spec.turn - turn)

			if spec.batch != asm.batch || spec.ages != asm.ages {
				t.Fatalf("turns %d to %d, seed %d (-Go +assembly):\n%s", turn, end, seed,
					cmp.Diff(spec.ages, asm.ages)+cmp.Diff(spec.batch, asm.batch, cmp.AllowUnexported(entry[uint32]{})))
			}
			if want, got := spec.take(touched), asm.take(touched); !slices.Equal(want, got) {
				t.Fatalf("turns %d to %d, seed %d (-Go +assembly):\n%s", turn, end, seed, cmp.Diff(want, got))
			}
		}
	}
	if played < 100_000 {
		t.Errorf("only %d turns were played", played)
	}
}

// take returns the loop's variables, and the cells and bits of the numbers,
// which it clears.
func (w *twin) take(numbers []uint32) []uint32 {
	state := []uint32{w.turn, w.number, w.newest, uint32(w.waiting)}
	for _, number := range numbers {
		state = append(state, w.seen[word(number)])
		w.seen[word(number)] = 0
		if cell := w.cell(number); cell != nil {
			state, *cell = append(state, *cell), 0
		}
	}
	return state
}
