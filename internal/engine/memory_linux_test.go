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
	m.mapBlock(1000)
	cut := allocate[byte](&m, 1000)
	for _, table := range [][]byte{own, cut} {
		flags := smapsField(t, &table[0], "VmFlags")
		if !strings.Contains(flags, " hg") || address(table)%hugePage != 0 {
			t.Errorf("the table at %p has the flags %q; want hg, at a huge page boundary", table, flags)
		}
	}
}

func address(table []byte) uintptr { return uintptr(unsafe.Pointer(&table[0])) }

func TestTablesAreCutFromTheBlock(t *testing.T) {
	const blockSize, outside = 2 * hugePage, -1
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
	m.mapBlock(hugePage + 1) // which is rounded up
	block := address(m.block)
	for i, tt := range tests {
		table := allocate[byte](&m, tt.size)
		offset := outside
		if past := address(table) - block; past < blockSize {
			offset = int(past)
		}
		if offset != tt.offset || cap(table) != tt.size {
			t.Errorf("table %d has %d bytes at offset %d, want %d at %d", i, cap(table), offset, tt.size, tt.offset)
		}
	}
	if got, want := m.release(), uint64(blockSize+hugePage); got != want {
		t.Errorf("release() = %d, want %d", got, want)
	}
}

func TestEmptyTable(t *testing.T) {
	var withBlock, usedUp memory
	withBlock.mapBlock(hugePage)
	defer withBlock.release()
	usedUp.mapBlock(hugePage)
	defer usedUp.release()
	allocate[byte](&usedUp, hugePage)

	memories := map[string]*memory{"heap": nil, "no block": {}, "a block": &withBlock, "a used block": &usedUp}
	for name, m := range memories {
		if table := allocate[uint32](m, 0); cap(table) != 0 {
			t.Errorf("%s: got room for %d cells, want 0", name, cap(table))
		}
	}
}

// The kernel clears each huge page that a game touches, and a second would cost an early
// game about 4% of its time.
func TestEarlyGamesFitOneHugePage(t *testing.T) {
	for _, n := range []int{524_289, 1_048_576} {
		_, mapped, err := Nth(t.Context(), new(Spares[uint32]), []int{0, 3, 6}, n)
		if err != nil || mapped != hugePage {
			t.Errorf("turn %d mapped %d bytes, with the error %v; want %d", n, mapped, err, hugePage)
		}
	}
}

// A table that left the block would leave garbage, or have small pages. A block that was
// too large would count against a limit on address space.
func TestOrdinaryGamesFillTheirBlock(t *testing.T) {
	turns := []int{524_289, 1_048_576, 1_048_577, 2_000_000, 4_000_000}
	if !testing.Short() {
		// The compact table is fullest when direct is about to have another page.
		turns = append(turns, 3*directShare*page, 7*directShare*page, 11_000_000, 30_000_000)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that only this goroutine allocates
	start := []int{0, 3, 6}
	for _, n := range turns {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		var e engine[uint32]
		e.memory = new(memory)
		e.growOnce(n)
		e.advance(start, n)
		runtime.ReadMemStats(&after)

		if got, want := int(e.number), oracle.Plain(start, n); got != want {
			t.Errorf("turn %d: got %d, want %d", n, got, want)
		}
		if heap := after.TotalAlloc - before.TotalAlloc; heap >= 16<<10 {
			t.Errorf("turn %d took %d bytes from the heap, want under 16 KiB", n, heap)
		}
		block := e.memory.mappings[0]
		for name, table := range map[string]unsafe.Pointer{
			"seen":    unsafe.Pointer(&e.seen[0]),
			"direct":  unsafe.Pointer(e.direct.at(uint(e.direct.len - 1))),
			"buckets": unsafe.Pointer(e.compact.buckets.at(uint(e.compact.buckets.len - 1))),
			"lengths": unsafe.Pointer(&e.compact.lengths[0]),
		} {
			if uintptr(table)-address(block) >= uintptr(len(block)) {
				t.Errorf("turn %d: %s is outside the block", n, name)
			}
		}
		if left := len(e.memory.block); left >= hugePage {
			t.Errorf("turn %d: %d bytes of the block are unused, want less than a huge page", n, left)
		}
		e.memory.release()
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
