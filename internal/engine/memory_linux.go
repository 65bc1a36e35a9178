//go:build !purego

package engine

import (
	"fmt"
	"math"
	"syscall"
	"unsafe"
)

// hugePage is the size of a huge page on amd64 and on most arm64 systems.
const hugePage = 2 << 20

// Memory is a source of tables. The zero value uses the Go heap.
type Memory struct {
	// Map puts large tables on huge pages outside the Go heap. The garbage
	// collector cannot see them, so whoever sets Map must call Release.
	Map bool

	mappings [][]byte
	mapped   int
}

// allocate returns a table of n zero cells. E must hold no pointers.
func allocate[E any](m *Memory, n int) ([]E, error) {
	size := uint64(n) * uint64(unsafe.Sizeof(*new(E)))
	if !m.Map || size < hugePage {
		return make([]E, n), nil
	}
	table, err := m.mapHuge(size)
	if err != nil {
		return nil, fmt.Errorf("mapping a table of %d MiB: %w", size>>20, err)
	}
	return unsafe.Slice((*E)(unsafe.Pointer(&table[0])), n), nil
}

// mapHuge maps at least size bytes, in whole huge pages.
func (m *Memory) mapHuge(size uint64) ([]byte, error) {
	size += -size % hugePage
	if size > math.MaxInt-hugePage {
		return nil, syscall.ENOMEM
	}
	// The spare page leaves room to start on a huge page boundary.
	mapping, err := syscall.Mmap(-1, 0, int(size)+hugePage,
		syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	if err != nil {
		return nil, err
	}
	m.mappings = append(m.mappings, mapping)
	m.mapped += int(size)
	table := mapping[-uintptr(unsafe.Pointer(&mapping[0]))%hugePage:][:size]
	_ = syscall.Madvise(table, syscall.MADV_HUGEPAGE) // if refused, small pages do
	return table, nil
}

// Mapped returns the bytes of all the tables mapped so far.
func (m *Memory) Mapped() int { return m.mapped }

// Release gives back the mapped tables, which must not be used again.
func (m *Memory) Release() {
	for _, mapping := range m.mappings {
		_ = syscall.Munmap(mapping) // a whole, live mapping is not refused
	}
	m.mappings = nil
}
