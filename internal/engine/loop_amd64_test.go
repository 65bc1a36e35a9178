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
	w.direct.grow(nil, 5*page)
	w.direct.front = w.direct.front[:2*page]
	w.direct.pages = slices.Delete(w.direct.pages, 2, 3) // so that the rest do not adjoin the front
	w.direct.len -= page
	w.seen = make([]uint32, 1<<27)
	return w
}

// choose returns one of the options at random.
func choose[E any](r *rand.Rand, options ...E) E { return options[r.IntN(len(options))] }

// arrange puts w in a random state on the given turn. It chooses a path of numbers,
// and fills the tables so that the next turns speak them. Play may leave the path
// sooner, as when a number comes twice. It returns the numbers that it has planted.
func (w *twin) arrange(r *rand.Rand, turn uint32) (planted []uint32) {
	w.small = w.direct.front[:choose(r, 1, 40, page)]
	w.waiting = choose[uint](r, 0, 100, batchSize-1, batchSize)
	w.turn = turn
	w.number = w.nearAnEdge(r, turn)
	w.newest = w.nearAnEdge(r, turn)

	number := w.number
	for range r.IntN(40) {
		age := w.nearAnEdge(r, turn)
		if r.IntN(5) == 0 {
			age = 0
		}
		if !slices.Contains(planted, number) {
			w.plant(number, turn, age)
			planted = append(planted, number)
		}
		number = age
		if turn < math.MaxUint32 {
			turn++
		}
	}
	return planted
}

// nearAnEdge returns a number below turn. It is at or near a place where the loop
// changes its course: the end of a tier or a page, the sign bit, or the turn itself.
func (w *twin) nearAnEdge(r *rand.Rand, turn uint32) uint32 {
	smallEnd := uint32(len(w.small))
	edge := choose(r, 0, 8, smallEnd, page, 2*page, 3*page, 4*page, 1<<31, turn)
	above := r.Uint32N(80) >> r.IntN(8) // often 0
	below := r.Uint32N(3)
	return min(edge+above-below, turn-1)
}

// plant fills in number's bit and cell, so that speaking it on the given turn finds
// the given age. An age of 0 makes it new. A number beyond direct gets only its bit,
// so the loop stops there.
func (w *twin) plant(number, turn, age uint32) {
	before := uint32(0)
	if age == 0 {
		w.seen[word(number)] &^= bit(number)
	} else {
		w.mark(number)
		// The assembly's terms allow no cell to hold the current turn or a later one.
		before = min(turn-age, w.turn-1)
	}
	if cell := w.cell(number); cell != nil {
		*cell = before
	}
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
	for _, pieceEnd := range []uint64{pieceLen, page, page + pieceLen, 1 << 22, 1 << 31, 1<<31 + pieceLen, 1 << 32} {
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
				before = spec.turn
				touched = append(touched, spec.number)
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
			state = append(state, *cell)
			*cell = 0
		}
	}
	return state
}
