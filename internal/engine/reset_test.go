package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"golang.org/x/exp/constraints"

	"example.com/memgame/internal/oracle"
)

func isAllZero[E constraints.Unsigned](table []E) bool {
	return !slices.ContainsFunc(table, func(x E) bool { return x != 0 })
}

// resetAndCheck resets g, and checks that its tables are then empty. Play would find
// only some of what was left in them.
func resetAndCheck[T constraints.Unsigned](t *testing.T, g *Game[T], start []int) {
	t.Helper()
	g.Reset(start)
	e := &g.shared.engine
	for i, page := range e.direct.pages {
		if !isAllZero(page) {
			t.Fatalf("page %d of direct is not empty", i)
		}
	}
	if !isAllZero(e.seen) {
		t.Fatal("seen is not empty")
	}
	if !isAllZero(e.compact.lengths) || e.compact.used != 0 {
		t.Fatal("compact is not empty")
	}
}

func TestResetAgainstOracle(t *testing.T) {
	t.Run("uint16", func(t *testing.T) { testResets[uint16](t, math.MaxUint16) })
	t.Run("uint32", func(t *testing.T) { testResets[uint32](t, 30_000) })
}

// testResets plays games of mixed lengths on one Game. Some end in their start, or
// before their first turn.
func testResets[T constraints.Unsigned](t *testing.T, longest int) {
	seeds := uint64(12)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		for _, fixedSmall := range []int{1, 64, 0} {
			t.Run(fmt.Sprintf("seed %d/small %d", seed, fixedSmall), func(t *testing.T) {
				r := rand.New(rand.NewPCG(seed, uint64(fixedSmall)))
				g := shrunk[T]([]int{0}, fixedSmall, 0)
				for range 40 {
					size := max(30, longest>>r.IntN(12))
					starts := oracle.Starts(r, size)
					start := starts[r.IntN(len(starts))].Numbers
					turns := []int{0, 1, len(start) / 2, len(start) + 1, r.IntN(size), size}
					n := min(size, turns[r.IntN(len(turns))])
					steps := []func(*Game[T]) int{every[T](1), every[T](size), growing[T](r, 10)}

					resetAndCheck(t, g, start)
					g.Grow(r.IntN(2) * r.IntN(size))
					follow(t, g, oracle.Spoken(start, n), steps[r.IntN(len(steps))])
				}
			})
		}
	}
}

// A game can put an age in compact from three turns past the end of direct.
func TestResetNearTheEndOfDirect(t *testing.T) {
	g := shrunk[uint16]([]int{0}, 8, 0)
	g.Grow(2000)
	end := g.shared.direct.len
	for age := end - 3; age <= end+3; age++ {
		start := make([]int, age+1)
		start[0] = -1
		start[age] = -1 // so the next turn speaks age
		for n := len(start); n <= len(start)+3; n++ {
			resetAndCheck(t, g, start)
			g.AdvanceTo(n)
			g.shared.flush()
		}
	}
}

// These starting numbers share a few home buckets, so most of them lie far from home.
func TestResetClearsPileUps(t *testing.T) {
	start := colliding(1000)
	g := shrunk[uint32](start, 0, leakedSeed)
	g.Grow(2 * page)
	g.AdvanceTo(len(start) + 1)
	resetAndCheck(t, g, start)
}

// TestResetForgetsEveryField fails for a new field, until Reset clears it or it is listed.
func TestResetForgetsEveryField(t *testing.T) {
	notZero := []string{
		"start", "claims", "seed", // new values
		"reach", "small", "direct", "seen", "buckets", "lengths", "fixedSmall", // the room
		"ages", "batch", "slots", // written before they are read
	}
	var check func(v reflect.Value)
	check = func(v reflect.Value) {
		for i := range v.NumField() {
			name := v.Type().Field(i).Name
			field := reflect.Indirect(v.Field(i))
			switch {
			case slices.Contains(notZero, name):
			case field.Kind() == reflect.Struct:
				check(field)
			case !v.Field(i).IsZero():
				t.Errorf("the field %s of %s is not zero", name, v.Type())
			}
		}
	}
	var g Game[uint32]
	g.AdvanceTo(3 * page)
	for g.shared.number == 0 || g.shared.waiting == 0 {
		g.Next()
	}
	g.Reset([]int{0})
	check(reflect.ValueOf(&g).Elem())
}

// TestResetLeavesTheRoomAlone shows, with no clock, that a short game does not pay for the
// room of a long one. It fills that room with a mark, and counts how many marks are gone.
func TestResetLeavesTheRoomAlone(t *testing.T) {
	t.Run("within a page", func(t *testing.T) { testResetLeavesTheRoomAlone(t, 2020) })
	t.Run("past two pages", func(t *testing.T) { testResetLeavesTheRoomAlone(t, 2*page+2020) })
}

func testResetLeavesTheRoomAlone(t *testing.T, turns int) {
	const room, mark = 30 * page, 1
	start := []int{0, room / 10, room / 2, 2 * room, -1}
	var g Game[uint32]
	g.Reset(start)
	g.Grow(room)
	g.AdvanceTo(turns)

	e := &g.shared.engine
	for _, table := range [][]uint32{e.direct.front, e.seen} {
		for i := range table {
			table[i] = math.MaxUint32
		}
	}
	for b, length := range e.compact.lengths {
		if length == 0 {
			e.compact.lengths[b] = mark
			e.compact.used += mark
		}
	}
	g.Reset(start)

	for _, table := range [][]uint32{e.direct.front, e.seen} {
		changed := slices.DeleteFunc(table, func(x uint32) bool { return x == math.MaxUint32 })
		if len(changed) > turns+len(start) {
			t.Errorf("Reset changed %d of a table's %d elements", len(changed), len(table))
		}
	}
	if emptied := len(e.compact.lengths) - e.compact.used; emptied > len(start) {
		t.Errorf("Reset emptied %d of %d buckets", emptied, len(e.compact.lengths))
	}
}

func TestResetChangesTheSeed(t *testing.T) {
	var g Game[uint32]
	used := map[uint64]bool{}
	for _, turn := range []int{2, 2, 3 * page, 3 * page, 2, 2} {
		g.Reset([]int{lowestHostile})
		g.AdvanceTo(turn)
		seed := g.shared.compact.seed
		if used[seed] {
			t.Fatalf("two games have the seed %#x", seed)
		}
		used[seed] = true
	}
}

func TestResetAfterTheLastTurn(t *testing.T) {
	g := shrunk[uint16]([]int{0, 3, 6}, 64, 0)
	g.AdvanceTo(math.MaxUint16)
	start := []int{3, 1, 2}
	resetAndCheck(t, g, start)
	follow(t, g, oracle.Spoken(start, math.MaxUint16), every[uint16](1))
}

func TestResetACopy(t *testing.T) {
	const last = 3 * pieceLen
	first := []int{7, 0, 3, 6, 5000}
	second := []int{1, 2, 3, 4, 5}
	for _, turn := range []int{0, 2, len(first), 10, pieceLen + 1} {
		copies := func() (g, other Game[uint32]) {
			g.Reset(first)
			g.Grow(10)
			for range turn {
				g.Next()
			}
			return g, g
		}
		t.Run(fmt.Sprint("fresh/turn ", turn), func(t *testing.T) {
			g, other := copies()
			g.Reset(second)
			if g.shared != other.shared {
				t.Error("the game has not kept its tables")
			}
			follow(t, &g, oracle.Spoken(second, last), every[uint32](1))
			if playsRight(t, &other, oracle.Spoken(first, last), (*Game[uint32]).Next) {
				t.Error("the other copy played to the end")
			}
		})
		t.Run(fmt.Sprint("stale/turn ", turn), func(t *testing.T) {
			g, other := copies()
			other.AdvanceTo(last - 100)
			g.Reset(second)
			if g.Grow(10); g.shared == nil || g.shared == other.shared {
				t.Error("Grow has not given the game tables of its own")
			}
			follow(t, &g, oracle.Spoken(second, last), every[uint32](1))
			if !playsRight(t, &other, oracle.Spoken(first, last), (*Game[uint32]).Next) {
				t.Error("the other copy lost its tables")
			}
		})
	}
}

// One copy gets the tables, and the others get new ones.
func TestResetCopiesAtOnce(t *testing.T) {
	var g Game[uint32]
	g.AdvanceTo(1000)
	copies := []Game[uint32]{g, g, g, g}
	var wg sync.WaitGroup
	for i := range copies {
		wg.Add(1)
		go func() {
			defer wg.Done()
			start := []int{i, 3, 6}
			copies[i].Reset(start)
			if !playsRight(t, &copies[i], oracle.Spoken(start, 3000), (*Game[uint32]).Next) {
				t.Errorf("copy %d was stopped", i)
			}
		}()
	}
	wg.Wait()
}
