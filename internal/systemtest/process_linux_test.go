package systemtest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/memgame"
)

// statusBytes returns one of the process's memory figures, such as VmSize.
func statusBytes(t *testing.T, field string) int64 {
	t.Helper()
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		t.Fatal(err)
	}
	_, value, _ := strings.Cut(string(status), field+":")
	var kib int64
	if _, err := fmt.Sscan(value, &kib); err != nil {
		t.Fatalf("reading %s: %v", field, err)
	}
	return kib << 10
}

// inChild reports whether the test is running in a process of its own.
// If not, it runs the test in one, and passes on the result.
func inChild(t *testing.T) bool {
	t.Helper()
	if os.Getenv("MEMGAME_TEST_CHILD") == t.Name() {
		return true
	}
	cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$", fmt.Sprint("-long=", *long))
	cmd.Env = append(os.Environ(), "MEMGAME_TEST_CHILD="+t.Name())
	out, err := cmd.CombinedOutput()
	if t.Logf("child:\n%s", out); err != nil || !strings.Contains(string(out), "--- PASS: "+t.Name()) {
		t.Errorf("the child did not pass: %v", err)
	}
	return false
}

func TestFilesAreClosed(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // or the collector would close them
	dir := t.TempDir()
	for name, content := range map[string]string{"good": "0,3,6", "bad": "0,x", "empty": "", ".": ""} {
		file := filepath.Join(dir, name)
		if name != "." {
			if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := memgame.MemoryNumberGame(file, 10); (err == nil) != (name == "good") {
			t.Errorf("%s: unexpected result: %v", name, err)
		}
	}
	open, err := filepath.Glob("/proc/self/fd/*")
	if err != nil || len(open) == 0 {
		t.Fatalf("cannot list the open files: %v", err)
	}
	for _, fd := range open {
		if target, _ := os.Readlink(fd); strings.HasPrefix(target, dir) {
			t.Errorf("%s is still open", target)
		}
	}
}

func TestNamedPipe(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	written := make(chan error)
	go func() { written <- os.WriteFile(pipe, []byte("0,3,6\n"), 0o600) }()
	got, err := memgame.MemoryNumberGame(pipe, 2020)
	if err := errors.Join(err, <-written); err != nil || got != 436 {
		t.Errorf("got %d, %v; want 436", got, err)
	}
}

func TestLongMaxTurn(t *testing.T) {
	if needLong(t); !inChild(t) {
		return
	}
	start := []int{0, 3, 6}
	began := time.Now()
	want, err := memgame.Nth(start, memgame.MaxTurn)
	if err != nil {
		t.Fatal(err)
	}
	peak := statusBytes(t, "VmHWM")
	if t.Logf("Nth gives %d in %v, and peaks at %d MiB", want, time.Since(began), peak>>20); peak > int64(memgame.MaxTurn)*6/5 {
		t.Error("Nth took more than 1.2 bytes a turn")
	}

	began = time.Now()
	g := memgame.NewGame(start...)
	for g.Turn() < memgame.MaxTurn-1000 {
		g.Next()
	}
	peak = statusBytes(t, "VmHWM")
	if t.Logf("Next takes %v, and the peak is then %d MiB", time.Since(began), peak>>20); peak > memgame.MaxMemory(start, memgame.MaxTurn) {
		t.Error("the Game took more than MaxMemory")
	}
	var tail []int
	for turn, number := range g.Play() {
		if number < 0 || number >= turn {
			t.Fatalf("turn %d speaks %d, which cannot be an age", turn, number)
		}
		// An age that points into the tail can be checked there.
		if i := len(tail) - 1; number > 0 && number <= i && tail[i-number] != tail[i] {
			t.Fatalf("turn %d speaks %d, but %d was not spoken that long before", turn, number, tail[i])
		}
		tail = append(tail, number)
	}
	if g.Turn() != memgame.MaxTurn || len(tail) != 1000 || tail[999] != want {
		t.Fatalf("Play ended on turn %d with %v; want MaxTurn and %d", g.Turn(), tail, want)
	}
	defer func() {
		if recover() == nil {
			t.Error("Next did not panic at MaxTurn")
		}
	}()
	g.Next()
}
