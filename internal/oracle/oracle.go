// Package oracle plays the memory game in the obvious ways. Tests take their
// expected values from it, and benchmarks their baselines.
package oracle

import (
	"iter"
	"slices"
)

// Turns yields the numbers spoken on the first n turns, keeping them in a map.
func Turns(start []int, n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		last := map[int]int{}
		number := 0
		for turn := 1; turn <= n; turn++ {
			if turn <= len(start) {
				number = start[turn-1]
			}
			if !yield(number) {
				return
			}
			before, spoken := last[number]
			last[number] = turn
			if number = 0; spoken {
				number = turn - before
			}
		}
	}
}

// Spoken returns the numbers spoken on the first n turns.
func Spoken(start []int, n int) []int { return slices.Collect(Turns(start, n)) }

// Plain returns the number spoken on turn n, keeping a cell for every number.
// It needs from 1 to n starting numbers, each from 0 to n-1.
func Plain(start []int, n int) int { return PlainOn(make([]uint32, n), start) }

// PlainOn is like Plain, but plays to turn len(last) on that table, which must be clear.
func PlainOn(last []uint32, start []int) int {
	n := len(last)
	for i, number := range start[:len(start)-1] {
		last[number] = uint32(i + 1)
	}
	number := uint32(start[len(start)-1])
	for turn := uint32(len(start)); turn < uint32(n); turn++ {
		before := last[number]
		last[number] = turn
		if before == 0 {
			before = turn
		}
		number = turn - before
	}
	return int(number)
}
