//go:build !purego

package systemtest

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"sync"
	"syscall"
	"testing"

	"example.com/memgame"
	"example.com/memgame/internal/oracle"
	"example.com/memgame/internal/testctx"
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

// makeRoomForTheRuntime leaves the runtime free space on the heap, and idle threads. Under
// a limit the heap cannot grow, and a new thread may find no room for its stack.
func makeRoomForTheRuntime() {
	startIdleThreads(2*runtime.GOMAXPROCS(0) + 4) // some may be in system calls, or on their way to sleep
	runtime.KeepAlive(make([]byte, 64<<20))
	runtime.GC()
}

// startIdleThreads occupies count threads at once. The runtime keeps them for later use.
func startIdleThreads(count int) {
	var locked sync.WaitGroup
	locked.Add(count)
	for range count {
		go func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		}()
	}
	locked.Wait()
}

var refusedMessage = regexp.MustCompile(`^memgame: playing to turn \d+: mapping \d+ MiB for tables: cannot allocate memory$`)

// isRefusal reports whether err is the error for memory that the system refused.
func isRefusal(err error) bool {
	return errors.Is(err, syscall.ENOMEM) && refusedMessage.MatchString(err.Error())
}

func TestMemoryRefused(t *testing.T) {
	if !inChild(t) {
		return
	}
	// Before its first turn, this game maps 238 MiB of seen-bits, 1090 MiB of direct cells
	// and 830 MiB of buckets. Where an int has 32 bits, they are not in one block, and each
	// is refused in turn.
	const n = 2_000_000_000
	size := statusBytes(t, "VmSize")
	for _, spareMiB := range []int64{200, 1000, 1800} {
		limitAddressSpace(t, size+spareMiB<<20)
		_, err := memgame.Nth([]int{0, 3, 6}, n)
		if t.Log(err); !isRefusal(err) {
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
	start := oracle.FarStart(8_000_000)
	makeRoomForTheRuntime()
	limitAddressSpace(t, statusBytes(t, "VmSize")+50<<20)

	if got, err := memgame.Nth([]int{1, 1}, len(start)+1); err != nil || got != 1 {
		t.Fatalf("with a short start: got %d, %v; want 1", got, err)
	}
	if _, err := memgame.Nth(start, len(start)+1); !isRefusal(err) {
		t.Errorf("got %v, want ENOMEM", err)
	}
}

func TestMemoryRefusedInPlay(t *testing.T) {
	if !inChild(t) {
		return
	}
	// This start fits the hash table, but leaves too little room for the game.
	start := oracle.FarStart(1_000_000)
	checkAfterStart := len(start)/16 + 5 // the start has a check at every 16th number
	makeRoomForTheRuntime()
	limited := false
	ctx := testctx.Watch(func(check int) bool {
		if check == checkAfterStart {
			limitAddressSpace(t, statusBytes(t, "VmSize")+4<<20)
			limited = true
		}
		return false
	})
	got, err := memgame.NthContext(ctx, start, 30_000_000)
	if !limited || got != 0 || !isRefusal(err) {
		t.Errorf("got %d, %v, with the limit set: %t; want ENOMEM under the limit", got, err, limited)
	}
}

func TestMemoryRefusedBeyondTheBlock(t *testing.T) {
	if !inChild(t) {
		return
	}
	// The block takes 6 MiB of address space. The long start outgrows it, and
	// needs another 4 MiB for each table that it maps.
	const n = 3_000_000
	ordinary := []int{0, 3, 6}
	longStart := oracle.FarStart(n - 1)
	want := oracle.Plain(ordinary, n)
	makeRoomForTheRuntime()
	size := statusBytes(t, "VmSize")

	limitAddressSpace(t, size+4<<20)
	if got, err := memgame.Nth(ordinary, n); got != 0 || !isRefusal(err) {
		t.Errorf("with no room for the block: got %d, %v; want ENOMEM", got, err)
	}
	limitAddressSpace(t, size+9<<20)
	if got, err := memgame.Nth(longStart, n); got != 0 || !isRefusal(err) {
		t.Errorf("with room for the block alone: got %d, %v; want ENOMEM", got, err)
	}
	// There is room for this block only if the last one was given back.
	if got, err := memgame.Nth(ordinary, n); err != nil || got != want {
		t.Errorf("afterwards: got %d, %v; want %d", got, err, want)
	}
}

func TestDoneContextMapsNothing(t *testing.T) {
	if !inChild(t) {
		return
	}
	makeRoomForTheRuntime()
	limitAddressSpace(t, statusBytes(t, "VmSize")+100<<20)
	if _, err := memgame.NthContext(testctx.EndAt(1), []int{0, 3, 6}, memgame.MaxTurn); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

// cancelOnceItHasTables cancels a game of n turns at its second check, which is in play.
func cancelOnceItHasTables(t *testing.T, n int) {
	t.Helper()
	if _, err := memgame.NthContext(testctx.EndAt(2), []int{0, 3, 6}, n); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want context.Canceled", err)
	}
}

// A cancel would have to wait while a large table was cleared.
func TestLargeTablesAreNotTouchedBeforePlay(t *testing.T) {
	if syscall.Getpagesize() != 4096 {
		t.Skip("this kernel's huge pages are larger than 2 MiB")
	}
	if !inChild(t) {
		return
	}
	// The least of this game's three tables takes 24 MiB. The first turns touch a huge page
	// or two of each, at most. Even a 32-bit process has these tables in one block.
	const n, most = 200_000_000, 20 << 20
	before := statusBytes(t, "VmHWM")
	cancelOnceItHasTables(t, n)
	if touched := statusBytes(t, "VmHWM") - before; touched > most {
		t.Errorf("the call touched %d MiB, want %d at most", touched>>20, most>>20)
	}
}

func TestTwoBillionTurnsFit32Bits(t *testing.T) {
	if strconv.IntSize != 32 {
		t.Skip("needs a 32-bit int")
	}
	if inChild(t) {
		cancelOnceItHasTables(t, 2_000_000_000)
	}
}

func TestCallsLeaveNoMappings(t *testing.T) {
	t.Run("small tables", func(t *testing.T) { testCallsLeaveNoMappings(t, 2_000_000) })
	// Here the seen-bits too fill a huge page.
	t.Run("large tables", func(t *testing.T) { testCallsLeaveNoMappings(t, 17_000_000) })
}

func testCallsLeaveNoMappings(t *testing.T, n int) {
	ordinary := []int{0, 3, 6}
	// This start maps the compact table several times over.
	longStart := append(oracle.FarStart(1_500_000), 1, 1)
	atFifth := func(check int) bool { return check == 5 }
	// A rehash of this start has thousands of checks, so a sample of them finds it.
	inRehash := func(check int) bool {
		return check%1000 == 0 && bytes.Contains(debug.Stack(), []byte(".rehash("))
	}
	cancelled := func(start []int, ends func(check int) bool) func(*testing.T) {
		return func(t *testing.T) {
			if _, err := memgame.NthContext(testctx.Watch(ends), start, n); !errors.Is(err, context.Canceled) {
				t.Fatalf("got %v, want context.Canceled", err)
			}
		}
	}
	calls := map[string]func(*testing.T){
		"finished": func(t *testing.T) {
			if got, err := memgame.Nth(longStart, n); err != nil || got != 1 {
				t.Fatalf("got %d, %v; want 1", got, err)
			}
		},
		"cancelled in the start": cancelled(longStart, atFifth),
		"cancelled in a rehash":  cancelled(longStart, inRehash),
		"cancelled in play":      cancelled(ordinary, atFifth),
		"panicking": func(t *testing.T) {
			defer func() { _ = recover() }()
			_, err := memgame.NthContext(testctx.PanicAt(5), ordinary, n)
			t.Fatalf("got %v, want a panic", err)
		},
	}
	for name, call := range calls {
		t.Run(name, func(t *testing.T) {
			// A leak would add a table to the address space on every call. The runtime
			// may add far more than that, but only now and then.
			const smallestTable = 2 << 20
			for range 10 {
				before := statusBytes(t, "VmSize")
				call(t)
				if statusBytes(t, "VmSize")-before < smallestTable {
					return
				}
			}
			t.Error("every call left at least a table's worth mapped")
		})
	}
}
