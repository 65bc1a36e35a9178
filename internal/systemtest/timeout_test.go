package systemtest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/memgame"
)

// TestTimeout uses a real timer, which fires only if the runtime gets a chance to run
// it. The game would take a second or more.
func TestTimeout(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	got, err := memgame.NthContext(ctx, []int{0, 3, 6}, 200_000_000)
	if got != 0 || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %d, %v; want 0 and context.DeadlineExceeded", got, err)
	}
}

// TestTimeoutOnWasm runs TestTimeout on js/wasm, where no goroutine is preempted.
func TestTimeoutOnWasm(t *testing.T) {
	if testing.Short() {
		t.Skip("too long for -short")
	}
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("needs node")
	}
	program := filepath.Join(t.TempDir(), "test.wasm")
	build := exec.Command("go", "test", "-c", "-o", program)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("go test -c: %v\n%s", err, out)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	loader := filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec_node.js")

	// The loader refuses an environment of more than a few KiB, so it is given none.
	script := "process.env = {}; require(process.argv[1])"
	out, err := exec.Command(node, "-e", script, loader, program, "-test.v", "-test.run=^TestTimeout$").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS: TestTimeout ") {
		t.Errorf("the test did not pass: %v\n%s", err, out)
	}
}
