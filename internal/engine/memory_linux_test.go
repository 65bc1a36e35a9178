//go:build !purego

package engine

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"unsafe"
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
	table := allocate[byte](&m, 2*hugePage)
	if flags := smapsField(t, &table[0], "VmFlags"); !strings.Contains(flags, " hg") || len(aligned(table)) != len(table) {
		t.Errorf("the table at %p has the flags %q; want hg, at a huge page boundary", table, flags)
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
