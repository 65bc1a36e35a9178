package engine

import (
	"cmp"
	"slices"
	"sort"
	"sync"
)

// A start holds a Game's starting numbers. It answers LastSpoken where the
// tables cannot: before they are filled, and for a number that is no age.
// Copies of an unplayed Game share it, and may be on different goroutines.
type start struct {
	numbers []int
	order   []uint32  // the indexes of numbers, by number and then by index
	sorted  sync.Once // order is filled on first use, since few games need it
}

// newStart copies numbers. If there are none, the start is 0.
func newStart(numbers []int) *start {
	if len(numbers) == 0 {
		numbers = []int{0}
	}
	return &start{numbers: slices.Clone(numbers), order: make([]uint32, len(numbers))}
}

// lastSpoken returns the last turn of the start, up to turn, that speaks number,
// or 0.
func (s *start) lastSpoken(number, turn int) int {
	compare := func(i uint32, number, index int) int {
		return cmp.Or(cmp.Compare(s.numbers[i], number), cmp.Compare(int(i), index))
	}
	s.sorted.Do(func() {
		for i := range s.order {
			s.order[i] = uint32(i)
		}
		slices.SortFunc(s.order, func(i, j uint32) int { return compare(i, s.numbers[j], int(j)) })
	})
	n := sort.Search(len(s.order), func(k int) bool { return compare(s.order[k], number, turn) >= 0 })
	if n == 0 || s.numbers[s.order[n-1]] != number {
		return 0
	}
	return int(s.order[n-1]) + 1
}
