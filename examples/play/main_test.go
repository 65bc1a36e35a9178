package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/memgame"
)

// TestMain lets the tests run the real program, with pipes for its output.
func TestMain(m *testing.M) {
	if os.Getenv("PLAY_TEST_MAIN") != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

const help = usage + `
  -n TURN
    	print the number spoken on TURN, such as 2020 or 1e6 (default both 2020 and 3e7)
  -start NUMBERS
    	begin with these NUMBERS, such as 0,3,6 (default those in FILE)
`

func TestProgram(t *testing.T) {
	const file = "../../testdata/numbers.txt"
	tests := []struct {
		args, stdin    string
		stdout, stderr string // stderr is a part of the error, if one is due
		slow           bool
	}{
		{args: file, stdout: "Part 1: 436\nPart 2: 175594\n", slow: true},
		{args: "-n 2020 " + file, stdout: "436\n"},
		{args: "-n 2020 -", stdin: "3\n1\n2\n", stdout: "1836\n"},
		{args: fmt.Sprint("-n ", 2*step, " -"), stdin: "1,1", stdout: "1\n", slow: true},
		{args: "-n 02020 " + file, stdout: "436\n"},
		{args: "-n 2_020 " + file, stdout: "436\n"},
		{args: "-n 2.02e3 " + file, stdout: "436\n"},
		{args: file + " -n 2020", stdout: "436\n"},
		{args: "-start 3,1,2 -n 2020", stdout: "1836\n"},
		{args: "-start 0,3,6 -n 3e7", stdout: "175594\n", slow: true},
		{args: "-h", stdout: help},
		{args: "", stderr: "give either one FILE or -start\n" + usage},
		{args: file + " " + file, stderr: "give either one FILE or -start"},
		{args: "-start 0,3,6 " + file, stderr: "give either one FILE or -start"},
		{args: "-start=", stderr: "-start: no starting numbers"},
		{args: "-start 0,x", stderr: "-start: line 1, column 3"},
		{args: file + " -m 5", stderr: "not defined: -m\n" + usage},
		{args: "-n ten " + file, stderr: `invalid value "ten"`},
		{args: "-n 0 " + file, stderr: "turn out of range"},
		{args: "absent.txt", stderr: "open absent.txt"},
		{args: ".", stderr: "play: read .: "},
		{args: "-", stderr: "standard input: no starting numbers"},
		{args: "-", stdin: "0,x", stderr: "standard input: line 1, column 3"},
	}
	for _, tt := range tests {
		t.Run(tt.args, func(t *testing.T) {
			if tt.slow && testing.Short() {
				t.Skip("too long for -short")
			}
			var stdout, stderr strings.Builder
			cmd := exec.Command(os.Args[0], strings.Fields(tt.args)...)
			cmd.Env = append(os.Environ(), "PLAY_TEST_MAIN=1")
			cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(tt.stdin), &stdout, &stderr
			err := cmd.Run()
			fails := tt.stderr != ""
			if (err != nil) != fails || (stderr.Len() > 0) != fails || !strings.Contains(stderr.String(), tt.stderr) {
				t.Errorf("exit: %v; stderr %q, want %q", err, stderr.String(), tt.stderr)
			}
			if diff := cmp.Diff(tt.stdout, stdout.String()); diff != "" {
				t.Errorf("stdout (-want +got):\n%s", diff)
			}
		})
	}
}

func TestStartingNumbersAreShown(t *testing.T) {
	const sixteen = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16"
	tests := []struct{ args, stdin, stdout, terminal string }{
		{"-n 2020 ../../testdata/numbers.txt", "", "436\n", "Starting numbers (3): 0,3,6\n"},
		{"-n 2 -", "7\n\n-3\n", "-3\n", "Starting numbers (2): 7,-3\n"},
		{"-n 16 -", sixteen, "16\n", "Starting numbers (16): " + sixteen + "\n"},
		{"-n 9 -", sixteen + ",17", "9\n", "Starting numbers (17): 1,2,3,4,5,6,7,8,...,10,11,12,13,14,15,16,17\n"},
		{"-n 2020 -start 0,3,6", "", "436\n", ""},
	}
	for _, tt := range tests {
		var stdout, terminal strings.Builder
		err := run(strings.Fields(tt.args), strings.NewReader(tt.stdin), &stdout, &terminal)
		if err != nil || stdout.String() != tt.stdout || terminal.String() != tt.terminal {
			t.Errorf("%s: printed %q and showed %q, with the error %v; want %q and %q",
				tt.args, stdout.String(), terminal.String(), err, tt.stdout, tt.terminal)
		}
	}
}

func TestProgress(t *testing.T) {
	for turn, want := range map[int]string{2020: "", step + step/4: "\r  0%\r 80%\r    \r"} {
		var progress strings.Builder
		number, err := playTo(memgame.NewGame(1, 1), turn, &progress) // 1,1 speaks 1 for ever
		if err != nil || number != 1 || progress.String() != want {
			t.Errorf("turn %d: got %d, %v with progress %q; want 1 with %q", turn, number, err, progress.String(), want)
		}
	}
}
