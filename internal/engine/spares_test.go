package engine

import (
	"slices"
	"testing"

	"example.com/memgame/internal/oracle"
)

// These are the figures in docs/memory.md.
const (
	documentedFlatTurns = 524_288
	documentedFlatBytes = 2 << 20
)

// sparesOfOneEngine returns spares that lend the same engine every time. The pool may drop
// what it is given, but it never drops what it makes.
func sparesOfOneEngine() *Spares[uint32] {
	e := new(engine[uint32])
	e.flat = true
	spares := new(Spares[uint32])
	spares.pool.New = func() any { return e }
	return spares
}

// Nth asks the pool for an engine if and only if the game is flat.
func TestFlatGamesEndWhereDocumented(t *testing.T) {
	start := []int{0, 3, 6}
	for n, wantFlat := range map[int]bool{documentedFlatTurns: true, documentedFlatTurns + 1: false} {
		isFlat := false
		var spares Spares[uint32]
		spares.pool.New = func() any {
			isFlat = true
			return nil
		}
		got, _, err := Nth(t.Context(), &spares, start, n)
		if want := oracle.Plain(start, n); err != nil || got != want || isFlat != wantFlat {
			t.Errorf("turn %d: got %d, %v, flat: %t; want %d, flat: %t", n, got, err, isFlat, want, wantFlat)
		}
	}
}

// TestFlatGameLeavesTheRoomAlone shows, with no clock, that a short game does not pay for
// the table of a long one. It fills that table with a mark, and finds the far marks intact.
func TestFlatGameLeavesTheRoomAlone(t *testing.T) {
	const turns, mark = 2020, 1
	spares := sparesOfOneEngine()
	table := spares.borrow(documentedFlatTurns).small
	for i := range table {
		table[i] = mark
	}

	got, _, err := Nth(t.Context(), spares, []int{0, 3, 6}, turns)
	if want := 436; err != nil || got != want {
		t.Errorf("got %d, %v; want %d", got, err, want)
	}
	if !slices.Contains(table[:turns], 0) {
		t.Fatal("the game was not played on the marked table")
	}
	if i := slices.IndexFunc(table[turns:], func(x uint32) bool { return x != mark }); i >= 0 {
		t.Errorf("a game of %d turns changed cell %d", turns, turns+i)
	}
}

// TestSpareTableIsCapped borrows one engine for ever longer games, from several first sizes.
func TestSpareTableIsCapped(t *testing.T) {
	for _, first := range []int{10, 2020, 300_000, documentedFlatTurns - 1} {
		spares := sparesOfOneEngine()
		tables := map[*uint32]bool{}
		var table []uint32
		for n := first; len(table) < documentedFlatTurns; n += 1 + n/10 {
			table = spares.borrow(min(n, documentedFlatTurns)).small
			tables[&table[0]] = true
			if size := 4 * cap(table); size > documentedFlatBytes {
				t.Fatalf("from turn %d: a game of %d turns has a table of %d bytes", first, len(table), size)
			}
		}
		if doublings := 16; len(tables) > 1+doublings {
			t.Errorf("from turn %d: the games took %d tables, want at most %d", first, len(tables), 1+doublings)
		}
	}
}
