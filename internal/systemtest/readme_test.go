package systemtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// readmeBlock returns the README's first block of code in the given language.
func readmeBlock(t *testing.T, language string) string {
	t.Helper()
	_, rest, begins := strings.Cut(readPage(t, "README.md"), "```"+language+"\n")
	block, _, ends := strings.Cut(rest, "```")
	if !begins || !ends {
		t.Fatalf("the README has no block of %s", language)
	}
	return block
}

// TestReadmeProgram builds the README's program, and runs it with and without
// its file.
func TestReadmeProgram(t *testing.T) {
	if testing.Short() {
		t.Skip("too long for -short")
	}
	dir := t.TempDir()
	source := filepath.Join(dir, "main.go")
	if err := os.WriteFile(source, []byte(readmeBlock(t, "go")), 0o600); err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(dir, "readme.exe")
	if out, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	runIn := func(dir string) (string, error) {
		cmd := exec.Command(program)
		cmd.Dir = dir
		out, err := cmd.Output()
		return string(out), err
	}

	got, err := runIn("../../testdata")
	if diff := cmp.Diff(readmeBlock(t, "text"), got); err != nil || diff != "" {
		t.Errorf("error %v; output (-README +got):\n%s", err, diff)
	}
	if got, err := runIn(dir); err == nil || got != "" {
		t.Errorf("without its file, the program printed %q with the error %v; want only an error", got, err)
	}
}
