//go:build !purego

package systemtest

import (
	"errors"
	"syscall"
	"testing"

	"example.com/memgame"
)

// The runtime may reserve this much address space for itself during a test.
const runtimeSlack = 300 << 20

func TestMemoryRefused(t *testing.T) {
	if !inChild(t) {
		return
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &limit); err != nil {
		t.Fatal(err)
	}
	// This game maps 1089 MiB of direct cells, 238 MiB of seen-bits and, once it
	// is under way, 953 MiB of buckets. Each is refused in turn.
	const n = 2_000_000_000
	size := statusBytes(t, "VmSize")
	for _, spareMiB := range []uint64{500, 1150, 1800} {
		limit.Cur = uint64(size) + spareMiB<<20
		if err := syscall.Setrlimit(syscall.RLIMIT_AS, &limit); err != nil {
			t.Fatal(err)
		}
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

func TestCallsLeaveNoMappings(t *testing.T) {
	// A long start maps every table, the compact one several times over.
	start := make([]int, 600_000)
	for i := range start {
		start[i] = 1<<30 + i
	}
	start = append(start, 1, 1)
	size := statusBytes(t, "VmSize")
	for range 40 { // 20 MiB or more each
		if got, err := memgame.Nth(start, 4_500_000); err != nil || got != 1 {
			t.Fatalf("got %d, %v; want 1", got, err)
		}
	}
	if kept := statusBytes(t, "VmSize") - size; kept > runtimeSlack {
		t.Errorf("%d MiB stayed mapped", kept>>20)
	}
}
