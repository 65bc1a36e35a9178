package input

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// offersHash reports whether a message advises making some text a comment.
func offersHash(err error) bool { return strings.Contains(err.Error(), "# and a space") }

var quotedText = regexp.MustCompile(`"(\\.|[^"\\])*"`)

// checkShortWithCure checks that a cause is followed by a cure, in 30 words at most.
// Text from the input counts as one word.
func checkShortWithCure(t *testing.T, err error) {
	t.Helper()
	var e *Error
	if !errors.As(err, &e) {
		return
	}
	message := quotedText.ReplaceAllString(e.Err.Error(), "text")
	if words := len(strings.Fields(message)); words > 30 || !strings.Contains(message, "; ") {
		t.Errorf("this message has %d words, want a cause and a cure in 30 at most: %v", words, e.Err)
	}
}

func TestAdvice(t *testing.T) {
	tests := []struct {
		text, advice string
		hash         bool
	}{
		{"Your puzzle input is 0,13,1.", "write only the starting numbers", false},
		{"Your puzzle input is 0,13,1.\nGood luck\n# 5\n[]", "write only the starting numbers", false},
		{"start := []int{0, 3, 6}", "write only the starting numbers", false},
		{"x = c(0,3,6)\nprint(x)", "write only the starting numbers", false},
		{"start=7 turns=2020,30000000", "write only the starting numbers", false},
		{"Try 15, 20\nstart\n0,3,6", "if this line is a title", true},

		{",a,b,c\n0,0,3,6", rowIndex, false},
		{",0\n0,0\n1,3\n2,6", rowIndex, false},
		{"\ta\tb\n0\t0\t3", rowIndex, false},
		{"Day 15\n\"\",\"a\",\"b\"\n\"1\",0,3", rowIndex, false},
		{"\"\";\"x1\";\"x2\"\n\"1\";0;3", rowIndex, false},
		{"\"\" \"a\" \"b\"\n\"1\" 0 3", rowIndex, false},
		{",a,b #TODO\n0,0,3", rowIndex, false},
		{",0\n,3\n,6", "a number is missing", false},
		{",0\n0,7\n1,3\n2,6", "with no index and no header", false},
		{"   a  b\n0  0  3", noSeries, false},
		{"  a b\n1 7", "with no index and no header", false},
		{"\"V1\"\n\"1\" 7", quotedIndex, false},
		{"  1st  2nd\n0   0    3", `"1st" is not an integer`, false},
		{"  1st  2nd\n[0 0 3]", `"1st" is not an integer`, true},
		{"index,0,1,2\n0,7,3,6", "looks like a list", false},
		{"Unnamed: 0,a,b\n0,7,3", `"a" is not an integer`, false},
		{"index,a,b\n0,7,3", "keep only the starting numbers", false},
		{"'id','a','b','c'\n1,0,3,6", `"'id'" is not an integer`, false},
		{"'id','a','b','c'\n1,0,3,", `"'id'" is not an integer`, false},
		{"'id' 'a' 'b'\n1 0 3", `"'id'" is not an integer`, false},
		{"'game' 'Ann' 'Bob'\n1 0 3", `"'game'" is not an integer`, false},
		{"2020 day one\n0,3,6", `"day" is not an integer`, true},
		{"'a','b'\n1,0,3", `"'a'" is not an integer`, false},
		{"'turn A'  'turn B'\n      19", `"'turn" is not an integer`, false},
		{"'a','b','c'\n0,3", `"'a'" is not an integer`, false},
		{"\"#\",\"a\",\"b\"\n1,0,3", `"#" is not an integer`, false},
		{"\"# of row\",a,b\n1,0,3", `"#" is not an integer`, false},
		{"idx,0,1\n0,7,3", "looks like a list", false},
		{"Try 15, 20\n0,3,6", "looks like a list", true},
		{"Try 15, 20\n[0,3]", "looks like a list", true},
		{"turns=2020\n5", "remove the label", true},

		// These are a printed Series, R's write.table, and pandas' header of numbers.
		{"0    7\n1    3\ndtype: int64", "no row index", false},
		{"\"x\"\n\"1\" 7\n\"2\" 3", "no row index", false},
		{"0,1,2\n7,3,6", "no header of numbers", false},
		{"0,7,\n1,3,6", "no row index", false},

		{"<NA>\n3\n6", `"<NA>" is not an integer`, false},
		{"\\N\n3\n6", "is not an integer", false},
		{"\"#NOM ?\"\n3\n6", "is not an integer", false},
		{"<NA> | no data\n3\n6", `"<NA>" is not an integer`, false},
		{"<NA>,\n3,6,1", `"<NA>" is not an integer`, false},
		{"0,<NA>,\n3,6,1", `"<NA>" is not an integer`, false},
		{"<start>\n0,3,6", `"<start>" is not an integer`, true},
		{"<start>\n[0\n3]", `"<start>" is not an integer`, true},
		{"2020 day\n0\n3", `"day" is not an integer`, true},
		{"2020 année\n0\n3", "U+00E9", true},
		{"\tInput\n0\n3", "which is a tab", true},

		{"Example, #2: 0,3,\n6", "write only the starting numbers", false},
		{"NaN,no data\n3,\n6,", "replace this line with its number", false},

		{"NaN\n3\n6", `"NaN" is not an integer`, false},
		{"O\n3\n6", `"O" is not an integer`, false},
		{"Err:502\n3\n6", errorCode, false},
		{"#Input\n0\n3", "if it is a comment, begin it with one # and a space", true},
		{"0 3 #Mine", "if it is a comment, begin it with one # and a space", true},
		{"0 3 6 #Part 1", "if it is a comment, begin it with one # and a space", true},
		{"0 3 6 #TODO!", "if it is a comment, begin it with one # and a space", true},
		{"#Note,see below\n0\n3", "if it is a comment, begin it with one # and a space", true},
		{"0\n#N/A,no data\n6", "put its number in its place", false},
		{"0 #Error 6", "put its number in its place", false},
		{"0 ## 6", "put its number in its place", false},
		{"0 | #Fehler | 6", "put its number in its place", false},
		{"[0, #Fehler]", "put its number in its place", false},
		{"0 #N/A 6", "put its number in its place", false},
		{"#N/A,3,6", "put its number in its place", false},
		{"#N/A", "put its number in its place", false},

		{"turns=2020\n0\n3\n6", "if it begins the game, remove the label", true},
		{"turns=2020", "if it begins the game, remove the label", false},

		{"\t0,3,6", "this separator, which is a tab", false},
		{"\t0\t3\t6", "this separator, which is a tab", false},
		{"\tDay 15\n0,3,6", "this separator, which is a tab", true},
		{"0,3\t6", "a comma and a tab", false},
	}
	for _, tt := range tests {
		_, err := Read(strings.NewReader(tt.text))
		if err == nil || !strings.Contains(err.Error(), tt.advice) || offersHash(err) != tt.hash {
			t.Errorf("Read(%q): got %v; want %q, and the offer of a # to be %t", tt.text, err, tt.advice, tt.hash)
			continue
		}
		checkShortWithCure(t, err)
	}
}

// An earlier release read each of these files. Each takes a cure from its message, or from
// docs/input-format.md.
func TestUpgradeCures(t *testing.T) {
	tests := []struct {
		refused, cured string
		want           []int
	}{
		{"0,3,\n# more\n6", "[0,3,\n# more\n6]", game},
		{"0,3,6,\n# answer\n436", "0,3,6,", game},
		{"start: 0,3,\n# more\n6", "start: 0,3,\n6", game},
		{"\"0\n# more\n3\n6\"", "\"0\n3\n6\"", game},
		{"0\n3\n6\n,, # answer\n436", "0\n3\n6", game},
		{"turn A  turn B\n    19", "turn A  turn B\n    19       7", []int{19, 7}},
		{"Memory game  Input\n 7", "# Memory game  Input\n 7", []int{7}},

		{"0\n# note\n3\n6", "0\n3\n6", game},
		{"0\n3\n6\n# answer\n436", "0\n3\n6", game},
		{"Day 15\n--- #2: 0,3,\n6", "0,3,6", game},
		{"Example, #2 is 0,\t\n3,6", "0,3,6", game},
		{"#Error,\t\n3,6", "0,3,6", game},

		{"0,\n3,6", "0,3,6", game},
		{"0,3,\n6,1,2", "0,3,6,1,2", []int{0, 3, 6, 1, 2}},
		{"  a b\n1 7", "n1,n2\n1 7", []int{1, 7}},
		{" a b c\n0 3 6 ", "0 3 6 ", game},
		{"Example, #two: 0,3,\n6", "0,3,6", game},
		{"Day 15 # old: 1,3,\n0,3,6", "0,3,6", game},

		{"Part 1 Part 2\n0 3 6", "# Part 1 Part 2\n0 3 6", game},
		{"α β γ\n0 3 6", "n1,n2,n3\n0 3 6", game},
		{" \"Ann,Bob\"\n7,3", "7,3", []int{7, 3}},
		{"Input, #Б: 2020\n0,3,6", "0,3,6", game},

		{"Memory game  Input\nMine\n0  3  6", "# Memory game  Input\nMine\n0  3  6", game},
		{"Ann,Bob\n7,3", "n1,n2\n7,3", []int{7, 3}},
		{"Erste;Zweite\n7;3", "n1;n2\n7;3", []int{7, 3}},
		{"Turn 1,Turn 3\n7,3", "n1,n2\n7,3", []int{7, 3}},
		{"x,y,w\n0 3 6", "n1,n2,n3\n0 3 6", game},
		{"a,b\n0,3,6,1", "0,3,6,1", []int{0, 3, 6, 1}},
		{"Memory game,Input\n0,3,6", "# Memory game,Input\n0,3,6", game},
		{"Memory, game, input\n0,3,6", "# Memory, game, input\n0,3,6", game},
		{"Obs, my own\n0,3,6", "# Obs, my own\n0,3,6", game},
		{"Numbers a b\n0 3 6", "# Numbers a b\n0 3 6", game},
		{"My \"memory game\"\n0 3 6", "# My \"memory game\"\n0 3 6", game},
		{"Memory game  Input\n0  3  6", "# Memory game  Input\n0  3  6", game},
		{" My own game\n0  3  6", "# My own game\n0  3  6", game},
		{"Start\tNote\n7", "7", []int{7}},
		{"Input # 2020: 436\n0,3,6", "Input\n0,3,6", game},
		{"None,really\n0\n3", "0\n3", []int{0, 3}},

		{"0 3 6 ##", "0 3 6 # #", game},
		{"rowid|a|b\n0|3|6", "0|3|6", game},
		{"#,a,b\n0,3,6", "0,3,6", game},
		{"a, b\n0, 3, 6", "0, 3, 6", game},
		{"id | a\n0 | 3", "0 | 3", []int{0, 3}},
		{" a,b\n0,3,6", "0,3,6", game},
		{"#Limit none\n0\n3", "# Limit none\n0\n3", []int{0, 3}},
		{"a, b, c\n0, 3", "0, 3", []int{0, 3}},
		{"0\n##\n3", "0\n# #\n3", []int{0, 3}},
		{"#Why ?\n0\n3", "# Why ?\n0\n3", []int{0, 3}},
		{"#Note,see below\n0\n3", "# Note,see below\n0\n3", []int{0, 3}},
		{"Test 12:30\n0\n3", "# Test 12:30\n0\n3", []int{0, 3}},
		{"AoC 2020,\n0,3", "# AoC 2020,\n0,3", []int{0, 3}},

		{"Version: 1.2.3\n0,3", "# Version: 1.2.3\n0,3", []int{0, 3}},
		{"Date: 15/12\n0,3", "# Date: 15/12\n0,3", []int{0, 3}},
		{"Table 1\n0\n3", "# Table 1\n0\n3", []int{0, 3}},
		{"Tag 15,\n0,3,", "# Tag 15,\n0,3,", []int{0, 3}},
		{"Year: 2020 (Advent)\n0,3", "# Year: 2020 (Advent)\n0,3", []int{0, 3}},
		{"Example, #2: 0,3,\n6", "Example #2: 0,3,\n6", game},
		{"Rounds 1 - 2\n0,3", "# Rounds 1 - 2\n0,3", []int{0, 3}},
		{"Input (n=3): 0,3", "0,3", []int{0, 3}},
		{"Part 2: 30M turns: 0,3", "0,3", []int{0, 3}},
		{"#Input\n0\n3", "# Input\n0\n3", []int{0, 3}},
		{"0\n3\n#End", "0\n3\n# End", []int{0, 3}},
		{"0 3 #Mine", "0 3 # Mine", []int{0, 3}},
		{"0\n\"\"\n3", "0\n3", []int{0, 3}},
		{"Error\n0\n3", "0\n3", []int{0, 3}},
		{"# a\n0\n# b\n3", "# a\n0\n3", []int{0, 3}},
		{"a,b\n0,3,6", "0,3,6", game},
		{" Column1\n0 3", "0 3", []int{0, 3}},
		{"a,b,c\n0,3", "0,3", []int{0, 3}},
		{"id,x\n0,3", "0,3", []int{0, 3}},
		{`"0",3,6`, "0,3,6", game},
		{"5,009", "5, 009", []int{5, 9}},
		{"5 009", "5, 009", []int{5, 9}},
		{"x:522,3", "x: 522,3", []int{522, 3}},
		{"Part 1:20,9", "Part 1: 20,9", []int{20, 9}},
	}
	for _, tt := range tests {
		if got, err := Read(strings.NewReader(tt.refused)); !errors.As(err, new(*Error)) {
			t.Errorf("Read(%q) = %v, %v; want an *Error", tt.refused, got, err)
		}
		checkRead(t, tt.cured, tt.want)
	}
}

// The message says to write only the starting numbers.
func TestNumberSignCure(t *testing.T) {
	for _, label := range []string{"Example, #2: ", "Example # 2: ", `"Example #2": `, "Example: #2 ", "Example, #A: "} {
		for _, list := range []string{"0,3,6", "0,3,\n6", "[0,\n3,6]"} {
			if _, err := Read(strings.NewReader(label + list)); err == nil || !strings.Contains(err.Error(), numberSign) {
				t.Errorf("Read(%q): got %v, want %q", label+list, err, numberSign)
			}
			checkRead(t, list, game)
		}
	}
}

func TestAnyTagBeforeAWrap(t *testing.T) {
	for _, tag := range []string{"two", "Two", " two", "#two", "C#", "旧", "да", "v2", "my 2nd try", "a #b", ""} {
		for _, end := range []string{"", " ", "\t", " # more", " #was: 1,2", "\n# more\n"} {
			text := "Day 15\nExample, #" + tag + ": 0,3," + end + "\n6,\n1"
			if got, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), numberSign) || offersHash(err) {
				t.Errorf("Read(%q) = %v, %v; want %q, and no offer of a #", text, got, err, numberSign)
			}
		}
	}
}

func TestMessages(t *testing.T) {
	const (
		plain    = "write only the starting numbers, like 0,3,6"
		noHeader = " may name an index or an answer; keep only the starting numbers, with no header or one like n1,n2,n3"
		noIndex  = " may stand above a row index; " + plain + ", with no index and no header"
	)
	tests := []struct{ text, want string }{
		{"Alice,Bob,Carol\n0,3,6", `line 2, column 1: the header "Alice,Bob,Carol"` + noHeader},
		{"Day 15\ngame\ta # mine\n1\t7", `line 3, column 1: the header "game\ta"` + noHeader},
		{"    a  b\nid\n1   7  3", `line 3, column 1: the header "    a  b"` + noHeader},
		{"game,first number,second number,answer\n1,7,3,436", `line 2, column 1: the header "game,first number,second number,"...` + noHeader},
		{",a,b\n0,7,3", `line 1, column 1: the header ",a,b"` + noIndex},
		{"#,a,b\n1,7,3", `line 2, column 1: the header "#,a,b"` + noIndex},
		{"a,b,c\n7,3", `line 2, column 4: the header "a,b,c" names more columns than this row has; restore any missing number, and keep only the starting numbers, with no header or one like n1,n2,n3`},
		{"0，3，6", `line 1, column 1: "0，3，6" is not an integer (U+FF0C is not ASCII); ` + plain},
		{"9,−4", `line 1, column 3: "−4" is not an integer (U+2212 is not ASCII); ` + plain},
		{"９，4", `line 1, column 1: "９，4" is not an integer (U+FF19 is not ASCII); ` + plain},
		{"1\xff🎲", `line 1, column 1: "1\xff🎲" is not an integer (U+1F3B2 is not ASCII); ` + plain},
		{"1\xff", `line 1, column 1: "1\xff" is not an integer; ` + plain},
		{"1" + strings.Repeat("x", 40) + "é", `line 1, column 1: "1` + strings.Repeat("x", 31) + `"... is not an integer (U+00E9 is not ASCII); ` + plain},
		{"[]int{0, 3, 6}", `line 1, column 3: "int{0, 3, 6}" follows the end of the list; ` + plain},
		{"| a | b | c |\n|---|---|---|\n| 0 | 3 | 6 |", "line 1, column 1: a number is missing before this separator; write every starting number, like 0,3,6"},
	}
	for _, tt := range tests {
		if _, err := Read(strings.NewReader(tt.text)); err == nil || err.Error() != tt.want {
			t.Errorf("Read(%q):\n got %v\nwant %s", tt.text, err, tt.want)
		}
	}
}

// The messages for these files offer two cures, or show no whole file as theirs.
func TestExactCures(t *testing.T) {
	tests := []struct {
		refused, advice, cured string
		want                   []int
	}{
		{"1,000", "one number like 1000", "1000", []int{1000}},
		{"1,000", "two like 1, 000", "1, 000", []int{1, 0}},
		{"[0,3,", "restore the end of the list", "[0,3,6]", game},
		{`"0,3`, "restore the end of the list", `"0,3,6"`, game},
		{"0,3,\n6,", "on one line", "0,3,6", game},
		{"0,\n3,6", "on one line", "0,3,6", game},
		{"turn,number\n1,0\n2,3", "on one line, like 0,3,6, with no row index", "0,3", []int{0, 3}},
		{"0,3,6\n1,3,2", "keep one game", "0,3,6", game},
		{"0,3,6,\n1,3,2,5", "keep one game", "0,3,6", game},
		{"0,3,6\n2020", "its starting numbers", "0,3,6", game},
		{"0,3,6\nPart 1: 436", "remove any answer", "0,3,6", game},
		{"0,3,6\n436\n175594", "remove any answer", "0,3,6", game},
		{"0\n3\n6\n# answer\n436", "remove any answer", "0\n3\n6", game},
		{"Example\n0\n3\n6\n# mine\n8\n0", "remove any answer or second game, and then", "Example\n0\n3\n6", game},
		{"0\n# note\n3\n6", "remove the comment", "0\n3\n6", game},
		{"0\n# note\n3\n6", "in brackets", "[0\n# note\n3\n6]", game},
		{"14,8,16,\n# second half\n0,1,17", "in brackets", "[14,8,16,\n# second half\n0,1,17]", []int{14, 8, 16, 0, 1, 17}},
		{"start: 0,3,\n# more\n6", "in brackets", "start: [0,3,\n# more\n6]", game},
		{"\"0,3,6\n# note\n\"", "remove the comment", "\"0,3,6\n\"", game},
		{"\"0,3,6\n# note\n\"", "in brackets with no quotes", "[0,3,6\n# note\n]", game},
		{"\"0,3,6\n# note\n\"", "in brackets with no quotes", "[0,3,6]\n# note\n", game},
		{"  a b c\n1 0   6", "fill any empty cell", "0 3 6", game},
		{"Err:502,3,6", errorCode + "; put its number in its place", "0,3,6", game},
		{"x:522,3", "put a space after the colon", "x: 522,3", []int{522, 3}},
		{"start: 0\n3\n6", "remove the label", "0\n3\n6", game},
		{"0\n\"\"\n6", "put it in", "0\n\"3\"\n6", game},
		{"0\n\"\"\n3\n6", "remove the line", "0\n3\n6", game},
		{"NaN,no data\n3,\n6,", "replace this line with its number", "0\n3,\n6,", game},
		{"None,really\n0\n3\n6", "remove it if it is a title", "0\n3\n6", game},
	}
	for _, tt := range tests {
		if _, err := Read(strings.NewReader(tt.refused)); err == nil || !strings.Contains(err.Error(), tt.advice) {
			t.Errorf("Read(%q): got %v, want %q in it", tt.refused, err, tt.advice)
		}
		checkRead(t, tt.cured, tt.want)
	}
}

func TestTitleCureOnlyWhereItFits(t *testing.T) {
	for _, text := range []string{"0,x,6", "0,,6\n1,2,3", "0\nx\n6", "Try 1,2\n0,x"} {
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
	if !errors.As(err, &e) || !strings.HasSuffix(err.Error(), titleCure) {
		return false
	}
	cured := strings.Join(lines[:e.Line-1], "\n") + "\n# " + strings.Join(lines[e.Line-1:], "\n")
	if _, again := Read(strings.NewReader(cured)); errors.Is(again, ErrNoNumbers) {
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
		checkShortWithCure(t, err)
		if checkHashLeavesNumbers(t, lineEnds.Split(text, -1), err) {
			offers++
		}
	}
	if offers < files/50 {
		t.Errorf("only %d files of %d were offered a #, so the test shows little", offers, files)
	}
}
