//go:build !purego

package engine

import (
	"fmt"
	"math"
	"syscall"
	"unsafe"
)

// mapsTables says that this build maps the tiers of Nth.
const mapsTables = true

const (
	// hugePage is the size of a huge page on amd64 and on most arm64 systems.
	hugePage = 2 << 20

	// maxBlock is a limit only where an int has 32 bits. Such a process has room for the
	// tables of two billion turns, but not side by side.
	maxBlock = math.MaxInt / 8

	// Each table in the block begins on a cache line, so that no bucket spans two.
	cacheLine = 64
)

// A memory puts tables outside the Go heap, on huge pages. The garbage collector cannot
// see them, so its owner must call release. A nil *memory stands for the Go heap, whose
// pages are left to the runtime: any advice about them would outlast the game.
type memory struct {
	mappings [][]byte
	mapped   uint64
	block    []byte // what is left of the block, if there is one
}

// mapBlock maps a block of whole huge pages for the next tables, which take size bytes in
// all. It does nothing if that is more than maxBlock. If the system refuses, it aborts.
func (m *memory) mapBlock(size uint64) {
	if size <= maxBlock {
		m.block = m.mustMap(roundUpTo(size, hugePage))
	}
}

// allocate returns a table of n zero cells. E must hold no pointers. A table that does not
// fit the block is mapped on its own, unless it is too small to fill a huge page. If the
// system refuses to map the table, allocate aborts.
func allocate[E any](m *memory, n int) []E {
	size := uint64(n) * uint64(unsafe.Sizeof(*new(E)))
	var table []byte
	switch {
	case m != nil && size <= uint64(len(m.block)):
		table = m.cut(size)
	case m != nil && size >= hugePage:
		table = m.mustMap(size)
	default:
		return make([]E, n)
	}
	return unsafe.Slice((*E)(unsafe.Pointer(unsafe.SliceData(table))), n)
}

// cut returns the next size bytes of the block, which must have them.
func (m *memory) cut(size uint64) []byte {
	table := m.block[:size]
	m.block = m.block[roundUpTo(size, cacheLine):]

	// The table is zero already, but a page that is read before it is written faults twice.
	// Where huge pages are off, that would halve the speed of many calls at once. A large
	// table is left alone, since a cancel would have to wait while it was cleared.
	if size < hugePage {
		clear(table)
	}
	return table
}

// mustMap is like mapHuge, but aborts if the system refuses.
func (m *memory) mustMap(size uint64) []byte {
	table, err := m.mapHuge(size)
	if err != nil {
		panic(abort{fmt.Errorf("mapping %d MiB for tables: %w", size>>20, err)})
	}
	return table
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
