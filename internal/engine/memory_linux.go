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

// A memory puts tables of a huge page or more outside the Go heap, on such pages. The
// garbage collector cannot see them, so its owner must call release. A nil *memory
// stands for the Go heap, whose pages are left to the runtime: any advice about
// them would outlast the game.
type memory struct {
	mappings [][]byte
	mapped   uint64
}

// allocate returns a table of n zero cells. E must hold no pointers. If the system
// refuses to map the table, allocate aborts.
func allocate[E any](m *memory, n int) []E {
	size := uint64(n) * uint64(unsafe.Sizeof(*new(E)))
	if m == nil || size < hugePage {
		return make([]E, n)
	}
	table, err := m.mapHuge(size)
	if err != nil {
		panic(abort{fmt.Errorf("mapping a table of %d MiB: %w", size>>20, err)})
	}
	return unsafe.Slice((*E)(unsafe.Pointer(&table[0])), n)
}

// aligned returns b from its first huge page boundary.
func aligned(b []byte) []byte {
	past := uintptr(unsafe.Pointer(&b[0])) % hugePage
	return b[(hugePage-past)%hugePage:]
}

// mapHuge maps size bytes, on huge pages as far as they fill them.
func (m *memory) mapHuge(size uint64) ([]byte, error) {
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
	_ = syscall.Madvise(table, syscall.MADV_HUGEPAGE) // if this is refused, small pages still work
	return table, nil
}

// release gives back the mapped tables, and returns the bytes that they took. Neither
// they nor m may be used again.
func (m *memory) release() uint64 {
	for _, mapping := range m.mappings {
		// This can fail if the process is at its limit on mappings, and the kernel
		// would have to split one that it had merged. The table then stays mapped.
		// That is no reason to withhold the answer, so the error is dropped.
		_ = syscall.Munmap(mapping)
	}
	return m.mapped
}
