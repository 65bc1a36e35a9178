//go:build !purego

package engine

import (
	"fmt"
	"math"
	"syscall"
	"unsafe"
)

const (
	hugePage     = 2 << 20 // on amd64 and on most arm64 systems
	madvCollapse = 25      // MADV_COLLAPSE, from Linux 6.1
)

// A Memory puts large tables on huge pages outside the Go heap. The garbage
// collector cannot see them, so its owner must call Release. A nil *Memory
// stands for the Go heap.
type Memory struct {
	mappings [][]byte
	mapped   uint64
}

// allocate returns a table of n zero cells. E must hold no pointers.
func allocate[E any](m *Memory, n int) ([]E, error) {
	size := uint64(n) * uint64(unsafe.Sizeof(*new(E)))
	if size < hugePage {
		return make([]E, n), nil
	}
	if m == nil {
		table := make([]E, n)
		collapse(unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), size))
		return table, nil
	}
	table, err := m.mapHuge(size)
	if err != nil {
		return nil, fmt.Errorf("mapping a table of %d MiB: %w", size>>20, err)
	}
	return unsafe.Slice((*E)(unsafe.Pointer(&table[0])), n), nil
}

// aligned returns b from its first huge page boundary.
func aligned(b []byte) []byte { return b[-uintptr(unsafe.Pointer(&b[0]))%hugePage:] }

// collapse asks for huge pages under a new table on the Go heap. Unlike
// MADV_HUGEPAGE, the request does not outlive the table.
func collapse(table []byte) {
	for b := aligned(table); len(b) >= hugePage; b = b[hugePage:] {
		b[0] = 0                                        // the kernel skips a range that was never written
		_ = syscall.Madvise(b[:hugePage], madvCollapse) // if refused, small pages do
	}
}

// mapHuge maps size bytes, on huge pages as far as they fill them.
func (m *Memory) mapHuge(size uint64) ([]byte, error) {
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
	m.mapped += size
	table := aligned(mapping)[:size]
	_ = syscall.Madvise(table, syscall.MADV_HUGEPAGE) // if refused, small pages do
	return table, nil
}

// Mapped returns the bytes of all the tables mapped so far.
func (m *Memory) Mapped() uint64 { return m.mapped }

// Release gives back the mapped tables, which must not be used again.
func (m *Memory) Release() {
	for _, mapping := range m.mappings {
		_ = syscall.Munmap(mapping) // a whole, live mapping is not refused
	}
	m.mappings = nil
}
