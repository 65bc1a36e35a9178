//go:build !purego

package engine

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"example.com/memgame/internal/oracle"
)

// smapsField returns a field of the kernel's record of the mapping that holds p.
func smapsField(t *testing.T, p *byte, name string) string {
	smaps, err := os.ReadFile("/proc/self/smaps")
	if err != nil {
		t.Fatal(err)
	}
	inside := false
	for line := range strings.Lines(string(smaps)) {
		var low, high uintptr
		if n, _ := fmt.Sscanf(line, "%x-%x", &low, &high); n == 2 {
			inside = low <= uintptr(unsafe.Pointer(p)) && uintptr(unsafe.Pointer(p)) < high
		} else if value, ok := strings.CutPrefix(line, name+":"); ok && inside {
			return strings.TrimSpace(value)
		}
	}
	t.Fatalf("no %s for %p", name, p)
	return ""
}

func TestMappedTablesAskForHugePages(t *testing.T) {
	if _, err := os.Stat("/sys/kernel/mm/transparent_hugepage"); err != nil {
		t.Skip("the kernel has no huge pages")
	}
	var m memory
	defer m.release()
	own := allocate[byte](&m, 2*hugePage)
	m.share()
	shared := allocate[byte](&m, 1000)
	for _, table := range [][]byte{own, shared} {
		flags := smapsField(t, &table[0], "VmFlags")
		if !strings.Contains(flags, " hg") || address(table)%hugePage != 0 {
			t.Errorf("the table at %p has the flags %q; want hg, at a huge page boundary", table, flags)
		}
	}
}

func address(table []byte) uintptr { return uintptr(unsafe.Pointer(&table[0])) }

func TestTablesShareABlock(t *testing.T) {
	const outside = -1
	tests := []struct{ size, offset int }{
		{1, 0},
		{64, 64},
		{65, 128},
		{hugePage, 256},
		{hugePage, outside},       // it is mapped on its own
		{hugePage - 255, outside}, // it is on the heap
		{hugePage - 257, hugePage + 256},
		{1, outside},
	}
	var m memory
	m.share()
	block := address(m.shared)
	for i, tt := range tests {
		table := allocate[byte](&m, tt.size)
		offset := outside
		if past := address(table) - block; past < sharedSize {
			offset = int(past)
		}
		if offset != tt.offset || cap(table) != tt.size {
			t.Errorf("table %d has %d bytes at offset %d, want %d at %d", i, cap(table), offset, tt.size, tt.offset)
		}
	}
	if got, want := m.release(), uint64(sharedSize+hugePage); got != want {
		t.Errorf("release() = %d, want %d", got, want)
	}
}

// The kernel clears each huge page that a game touches, and a second would cost an early
// middle game about 4% of its time.
func TestEarlyMiddleGamesFitOneHugePage(t *testing.T) {
	for _, n := range []int{documentedFlatTurns + 1, earlyPages * page} {
		e := new(engine[uint32])
		e.memory = new(memory)
		e.prepareIfMiddle(n)
		e.grow(n)
		e.advance([]int{0, 3, 6}, n)
		if used := sharedSize - len(e.memory.shared); used > hugePage {
			t.Errorf("turn %d took %d bytes of the block, want %d at most", n, used, hugePage)
		}
		e.memory.release()
	}
}

// A middle game that put a table on the heap would leave garbage, and have small pages.
func TestMiddleGamesKeepToTheSharedBlock(t *testing.T) {
	const documentedMiddleTurns, documentedBlockBytes = 3_407_872, 4 << 20
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that only this goroutine allocates
	start := []int{0, 3, 6}
	for _, n := range []int{documentedFlatTurns + 1, earlyPages * page, earlyPages*page + 1, documentedMiddleTurns, documentedMiddleTurns + 1} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got, mapped, err := Nth(t.Context(), new(Spares[uint32]), start, n)
		runtime.ReadMemStats(&after)
		if want := oracle.Plain(start, n); err != nil || got != want {
			t.Errorf("turn %d: got %d, %v; want %d", n, got, err, want)
		}
		heap := after.TotalAlloc - before.TotalAlloc
		isShared := mapped == documentedBlockBytes && heap < 16<<10
		if want := n <= documentedMiddleTurns; isShared != want {
			t.Errorf("turn %d mapped %d bytes, and took %d from the heap; want shared: %t", n, mapped, heap, want)
		}
	}
}

func TestHeapTablesAreNotMapped(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	table := allocate[byte](nil, 2*hugePage)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used < uint64(len(table)) {
		t.Errorf("took %d bytes from the heap, want %d", used, len(table))
	}
}

func TestReleaseCountsLargeTables(t *testing.T) {
	var m memory
	m.mapped = 1<<32 - 1 // so that the sum needs more than 32 bits
	for _, n := range []int{1000, 64 << 20, 1 << 20} {
		allocate[uint32](&m, n)
	}
	if got, want := m.release(), uint64(1<<32-1+260<<20); got != want {
		t.Errorf("release() = %d, want %d", got, want)
	}
}
