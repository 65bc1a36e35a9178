//go:build !purego

package systemtest

import (
	"errors"
	"runtime"
	"syscall"
	"testing"

	"example.com/memgame"
)

// The runtime may reserve this much address space for itself during a test.
const runtimeSlack = 300 << 20

// limitAddressSpace lets the process map no more than size bytes in all.
func limitAddressSpace(t *testing.T, size int64) {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &limit); err != nil {
		t.Fatal(err)
	}
	limit.Cur = uint64(size)
	if err := syscall.Setrlimit(syscall.RLIMIT_AS, &limit); err != nil {
		t.Fatal(err)
	}
}

// farStart returns n distinct numbers that only the compact table can hold.
func farStart(n int) []int {
	start := make([]int, n)
	for i := range start {
		start[i] = 1<<30 + i
	}
	return start
}

func TestMemoryRefused(t *testing.T) {
	if !inChild(t) {
		return
	}
	// Before its first turn, this game maps 238 MiB of seen-bits, 1090 MiB of
	// direct cells and 830 MiB of buckets. Each is refused in turn.
	const n = 2_000_000_000
	size := statusBytes(t, "VmSize")
	for _, spareMiB := range []int64{200, 1000, 1800} {
		limitAddressSpace(t, size+spareMiB<<20)
		_, err := memgame.Nth([]int{0, 3, 6}, n)
		if t.Log(err); !errors.Is(err, syscall.ENOMEM) {
			t.Errorf("with %d MiB to spare: got %v, want ENOMEM", spareMiB, err)
		}
		if kept := statusBytes(t, "VmSize") - size; kept > runtimeSlack {
			t.Errorf("with %d MiB to spare: %d MiB stayed mapped", spareMiB, kept>>20)
		}
		if got, err := memgame.Nth([]int{0, 3, 6}, 2020); err != nil || got != 436 {
			t.Errorf("afterwards: got %d, %v; want 436", got, err)
		}
	}
}

func TestMemoryRefusedInTheStart(t *testing.T) {
	if !inChild(t) {
		return
	}
	// The game's own tables take 9 MiB, and its start another 70.
	start := farStart(8_000_000)

	// Leave the heap some room, for it cannot grow under the limit.
	runtime.KeepAlive(make([]byte, 64<<20))
	runtime.GC()
	limitAddressSpace(t, statusBytes(t, "VmSize")+50<<20)

	if got, err := memgame.Nth([]int{1, 1}, len(start)+1); err != nil || got != 1 {
		t.Fatalf("with a short start: got %d, %v; want 1", got, err)
	}
	if _, err := memgame.Nth(start, len(start)+1); !errors.Is(err, syscall.ENOMEM) {
		t.Errorf("got %v, want ENOMEM", err)
	}
}

func TestCallsLeaveNoMappings(t *testing.T) {
	// A long start maps every table, the compact one several times over.
	start := append(farStart(1_500_000), 1, 1)
	size := statusBytes(t, "VmSize")
	for range 20 { // 20 MiB or more each
		if got, err := memgame.Nth(start, 4_500_000); err != nil || got != 1 {
			t.Fatalf("got %d, %v; want 1", got, err)
		}
	}
	if kept := statusBytes(t, "VmSize") - size; kept > runtimeSlack {
		t.Errorf("%d MiB stayed mapped", kept>>20)
	}
}
