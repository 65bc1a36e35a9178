package input

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

// offersHash reports whether a message advises making the line a comment.
func offersHash(err error) bool { return strings.Contains(err.Error(), "with # and a space") }

func TestAdvice(t *testing.T) {
	tests := []struct {
		text, advice string
		hash         bool
	}{
		{"Your puzzle input is 0,13,1.", "keep only the starting numbers", false},
		{"Your puzzle input is 0,13,1.\nGood luck\n# 5\n[]", "keep only the starting numbers", false},
		{"start := []int{0, 3, 6}", "keep only the starting numbers", false},
		{"x = c(0,3,6)\nprint(x)", "keep only the starting numbers", false},
		{"start=7 turns=2020,30000000", "keep only the starting numbers", false},
		{"Day 15, 2020\nstart\n0,3,6", "if this line is a title", true},

		{",a,b,c\n0,0,3,6", rowIndex, false},
		{",0\n0,0\n1,3\n2,6", rowIndex, false},
		{"\ta\tb\n0\t0\t3", rowIndex, false},
		{"Day 15\n\"\",\"a\",\"b\"\n\"1\",0,3", rowIndex, false},
		{"\"\";\"x1\";\"x2\"\n\"1\";0;3", rowIndex, false},
		{"\"\" \"a\" \"b\"\n\"1\" 0 3", rowIndex, false},
		{",a,b #TODO\n0,0,3", `"#TODO" is not an integer`, false},
		{",0\n,3\n,6", "a number is missing", false},
		{",0\n0,7\n1,3\n2,6", "save the numbers with no index and no header", false},
		{"   a  b\n0  0  3", rowIndex, false},
		{"\"V1\"\n\"1\" 7", `"V1" is not an integer`, false},
		{"  1st  2nd\n0   0    3", `"1st" is not an integer`, false},
		{"  1st  2nd\n[0 0 3]", `"1st" is not an integer`, true},
		{"\"V1\"\n7", `"V1" is not an integer`, true},

		{"turns=2020\n0\n3\n6", "remove the label if it is a starting number, and begin the line with #", true},
		{"turns=2020", "remove the label if it is a starting number", false},

		{"\t0,3,6", "this separator, which is a tab", false},
		{"\t0\t3\t6", "this separator, which is a tab", false},
		{"\tDay 15\n0,3,6", "this separator, which is a tab", true},
		{"0,3\t6", "a comma and then a tab", false},
	}
	for _, tt := range tests {
		_, err := Read(strings.NewReader(tt.text))
		if err == nil || !strings.Contains(err.Error(), tt.advice) || offersHash(err) != tt.hash {
			t.Errorf("Read(%q): got %v; want %q, and the offer of a # to be %t", tt.text, err, tt.advice, tt.hash)
		}
	}
}

func TestTitleCureOnlyWhereItFits(t *testing.T) {
	for _, text := range []string{"0,x,6", "0,,6\n1,2", "0\nx\n6"} {
		if _, err := Read(strings.NewReader(text)); err == nil || strings.Contains(err.Error(), titleCure) {
			t.Errorf("Read(%q): got %v, want an error that speaks of no title", text, err)
		}
	}
}

// checkHashLeavesNumbers takes a message's offer of a #, and reports whether it
// made one. The lines must then give numbers, or else another fault.
func checkHashLeavesNumbers(t *testing.T, lines []string, err error) bool {
	t.Helper()
	var e *Error
	if !errors.As(err, &e) || !strings.HasSuffix(err.Error(), titleCure) && !strings.HasSuffix(err.Error(), settingCure) {
		return false
	}
	cured := strings.Join(lines[:e.Line-1], "\n") + "\n# " + strings.Join(lines[e.Line-1:], "\n")
	if numbers, again := Read(strings.NewReader(cured)); again == nil && len(numbers) == 0 {
		t.Fatalf("%q has no numbers, after the advice: %v", cured, err)
	}
	return true
}

func TestHashNeverHidesTheOnlyList(t *testing.T) {
	const files = 50_000
	w := writer{rand.New(rand.NewPCG(2020, 16))}
	offers := 0
	for range files {
		text := w.file(w.numbers()) + w.pick("", "Good luck", "[]", "print(start)")
		_, err := Read(strings.NewReader(text))
		if checkHashLeavesNumbers(t, lineEnds.Split(text, -1), err) {
			offers++
		}
	}
	if offers < files/50 {
		t.Errorf("only %d files of %d were offered a #, so the test shows little", offers, files)
	}
}
