package oracle

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Start is a named list of starting numbers.
type Start struct {
	Name    string
	Numbers []int
}

// Period42 is a start that repeats for ever and never speaks 0 (OEIS A181391).
var Period42 = []int{
	37, 42, 7, 42, 2, 5, 22, 42, 4, 11, 42, 3, 21, 42, 3, 3, 1, 25, 38, 42, 6,
	25, 4, 14, 42, 5, 20, 42, 3, 13, 42, 3, 3, 1, 17, 36, 42, 6, 17, 4, 17, 2,
}

// Starts returns a start of each awkward kind for a game of n turns.
func Starts(r *rand.Rand, n int) []Start {
	draw := func(count int, number func() int) []int {
		numbers := make([]int, count)
		for i := range numbers {
			numbers[i] = number()
		}
		return numbers
	}
	edges := []int{
		0, 1, -1, n - 2, n - 1, n, n + 1, 1<<16 - 1, 1 << 16, 1<<16 + 1,
		math.MaxInt32, min(1<<32+1, math.MaxInt), math.MaxInt, math.MinInt,
	}
	few := 2 + r.IntN(20)
	return []Start{
		{"ordinary", r.Perm(21)[:few]},
		{"repeated", draw(few, func() int { return r.IntN(3) })},
		{"negative", draw(few, func() int { return r.IntN(9) - 6 })},
		{"large", draw(50*few, func() int { return r.IntN(n) })},
		{"huge", draw(few, r.Int)},
		{"edges", draw(few, func() int { return edges[r.IntN(len(edges))] })},
		{"long", draw(n/3, func() int { return r.IntN(2 * n) })},
		{"one turn short", r.Perm(n - 1)},
		{"longer than the game", r.Perm(n + 5)},
		{"period 1", []int{1, 1}},
		{"period 42", slices.Clone(Period42)},
	}
}

// ScatteredStart returns count numbers that are spread evenly below n. In a long
// game, each of them falls on other pages of the tables.
func ScatteredStart(count, n int) []int {
	start := make([]int, count)
	for i := range start {
		start[i] = n / count * i
	}
	return start
}

// FarStart returns count distinct numbers, which are so high that the engine can keep
// them only in its hash table.
func FarStart(count int) []int {
	start := make([]int, count)
	for i := range start {
		start[i] = 1<<30 + i
	}
	return start
}
