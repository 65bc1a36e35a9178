package engine

import (
	"cmp"
	"slices"
	"sort"
	"sync"
)

// A start holds a Game's starting numbers. It answers LastSpoken where the tables
// cannot: before they are filled, and for a number that they leave out.
// Copies of a Game share it, and may be on different goroutines.
type start struct {
	numbers []int
	order   []uint32  // the indexes of numbers, by number and then by index
	sorted  sync.Once // order is filled on first use, since few games need it
}

// newStart copies numbers.
func newStart(numbers []int) *start {
	return &start{numbers: slices.Clone(numbers), order: make([]uint32, len(numbers))}
}

// lastSpoken returns the last turn of the start, up to turn, that speaks number,
// or 0.
func (s *start) lastSpoken(number, turn int) int {
	s.sorted.Do(s.fillOrder)

	// Turn t speaks the number at index t-1, so the indexes below turn count.
	after := sort.Search(len(s.order), func(k int) bool {
		return s.compare(s.order[k], number, turn) >= 0
	})
	if after == 0 {
		return 0
	}
	index := s.order[after-1]
	if s.numbers[index] != number {
		return 0
	}
	return int(index) + 1
}

func (s *start) fillOrder() {
	for i := range s.order {
		s.order[i] = uint32(i)
	}
	slices.SortFunc(s.order, func(i, j uint32) int {
		return s.compare(i, s.numbers[j], int(j))
	})
}

// compare orders the starting number at i against the given number and index.
func (s *start) compare(i uint32, number, index int) int {
	if byNumber := cmp.Compare(s.numbers[i], number); byNumber != 0 {
		return byNumber
	}
	return cmp.Compare(int(i), index)
}
