package input

import (
	"encoding/binary"
	"flag"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// A bulk is a large file: a head, a unit many times over, and a tail. Each has its
// outcome, so that an early refusal cannot pass for a cheap read.
//
// A bulk may have a second long part, which follows the tail: its own unit many times
// over, and an end. A rule that scans one part for each unit of the other is quadratic.
// At MaxSize it would take days, so TestLongMemory would not finish.
type bulk struct {
	name             string
	head, unit, tail string
	unit2, end       string
	utf16            bool
	heavy            bool // it takes the most memory of its kind, so TestMemory reads it

	perUnit, others int    // how many numbers each unit gives, and the rest of the file
	cause           string // a part of the error, if one is due
}

const noNumbersFound = "no starting numbers"

// bulks has the densest list first, and then a file to strain each rule.
var bulks = []bulk{
	{name: "line", unit: "1,", heavy: true, perUnit: 1},
	{name: "line in UTF-16", unit: "1,", utf16: true, heavy: true, perUnit: 1},
	{name: "column", unit: "0\n", heavy: true, perUnit: 1},
	{name: "column of seven digits", unit: "1234567\n", perUnit: 1},
	{name: "column with CR", unit: "0\r", perUnit: 1},
	{name: "column under a comment", head: "# a\n", unit: "0\n", perUnit: 1},
	{name: "column with comments", unit: strings.Repeat("0\n", 7) + "0 #\n", perUnit: 8},
	{name: "column with tags", unit: "0 #A\n", perUnit: 1},
	{name: "column with sections", head: "# a\n", unit: "0\n", tail: "# b\n0", cause: headsList},
	{name: "wrapped list", unit: "1,1,\n", tail: "1", perUnit: 2, others: 1},
	{name: "rectangle", unit: "1,1,\n", tail: "1,1,1", cause: tableRows},
	{name: "quoted numbers", unit: `"1",`, perUnit: 1},
	{name: "thousands", unit: "100,", tail: "000", cause: thousands},
	{name: "one number", unit: "0", others: 1},
	{name: "one number too large", unit: "9", heavy: true, cause: "does not fit an int"},
	{name: "zeros before a number too large", head: "-", unit: "0", tail: strings.Repeat("9", 19), cause: "does not fit an int"},
	{name: "brackets", unit: "[", cause: notAnInteger},
	{name: "quotes", unit: `"`, cause: notAnInteger},
	{name: "full-width comma after one number", unit: "0", tail: "，", cause: "U+FF0C"},
	{name: "bad bytes", unit: "\xff", cause: notAnInteger},

	{name: "empty quotes", unit: `"",`, cause: noNumbersFound},
	{name: "empty lines", unit: "\n", cause: noNumbersFound},
	{name: "padding", head: "0", unit: ",", others: 1},
	{name: "spaces", unit: " ", tail: "0", others: 1},
	{name: "spaces and tabs", unit: " \t", tail: "0", cause: "a number is missing"},
	{name: "no-break spaces", unit: "\u00a0", tail: "0", others: 1},
	{name: "comment", head: "0,3,6\n# ", unit: "1,", others: 3},
	{name: "comment lines", unit: "#a\n", tail: "0", others: 1},

	{name: "error value", head: "#", unit: "A!", cause: failedCell},
	{name: "error value after symbols", head: "0\n#", unit: "΄", tail: "A", cause: failedCell},
	{name: "error value in a row", head: "0 #Error", unit: " 1", cause: failedCell},
	{name: "error values with no room", unit: "#A\n", tail: "0,3", others: 2},
	{name: "error code", head: "a", unit: ":1a", tail: ":502", cause: errorCode},
	{name: "error code after one word in UTF-16", unit: "数", tail: ":502", utf16: true, heavy: true, cause: errorCode},
	{name: "missing values", unit: "NA ", tail: "\n0", cause: notAnInteger},

	{name: "titles", unit: "x\n", tail: "0", others: 1},
	{name: "titles with symbols", unit: "a΄\n", tail: "0", others: 1},
	{name: "titles with numbers", unit: "a 1\n", tail: "0,3", others: 2},
	{name: "titles alone", unit: "x\n", cause: noNumbersFound},
	{name: "underlines", head: "a\n", unit: "---\n", tail: "0", others: 1},
	{name: "title of names", unit: "a1", tail: "\n0", others: 1},
	{name: "title of phrases", unit: "a 1 ", tail: "a\n0", others: 1},
	{name: "title of years", head: "a", unit: " 2020", tail: "\n0", others: 1},
	{name: "title of one figure", head: "a", unit: "1-", tail: "\n0", others: 1},
	{name: "title of tags", head: "a", unit: " #a", tail: "\n0", others: 1},
	{name: "title of brackets", head: "a", unit: "(", tail: "x\n0", others: 1},
	{name: "title of marks", head: "a", unit: ":", tail: "\n0", others: 1},
	{name: "title in Greek", unit: "λ", tail: "\n0", others: 1},
	{name: "title in UTF-16", unit: "数", tail: "\n0", utf16: true, heavy: true, others: 1},
	{name: "list in a title in UTF-16", head: "a 1", unit: "、", tail: "2", utf16: true, cause: "looks like a list"},
	{name: "refused title above a list", head: "Try 1,2\n", unit: "1,", cause: titleCure},
	{name: "refused title above titles", head: "Try 1,2\n", unit: "x\n", tail: "0", cause: titleCure},

	{name: "labels", unit: "a:", tail: "0,3", others: 2},
	{name: "label of dates", unit: "a:1.1.20 ", tail: "a:0,3", others: 2},
	{name: "label before a line", head: "a:", unit: "1,", heavy: true, perUnit: 1},
	{name: "second label", head: "a:", unit: "1,", tail: "b:0,3", cause: secondLabel},

	{name: "header", unit: "x1,", tail: "\n0,3", cause: shortRow},
	{name: "printed header", head: " ", unit: "a ", tail: "\n0 3 6", cause: shortRow},
	{name: "header of one long run", head: "a", unit: " ", tail: "b\n0  3  6", cause: noSeries},
	{name: "titles with number signs", unit: "a, #2\n", tail: "0", others: 1},
	{name: "number sign before years", head: "a, #2", unit: " 2020", tail: "\n0", others: 1},
	{name: "tags before a wrap", head: "a,", unit: " #ab: 1", tail: ",\n0,3", cause: numberSign},
	{name: "row index", head: `"1"`, unit: ",1", cause: quotedIndex},

	{name: "padding above empty quotes", head: "0,3,6", unit: " ", tail: ",,\n", unit2: "\"\"\n", others: 3},
	{name: "padding above error values", head: "0,3", unit: " ", tail: ",,\n", unit2: "#A\n", others: 2},
	{name: "error values above padding", unit: "#A,\n", tail: "0,3", unit2: " ", end: ",", others: 2},
	{name: "line above error values", unit: "1,", tail: ",\n", unit2: "#A\n", perUnit: 1},
	{name: "error values above a label", unit: "#A\n", tail: "a", unit2: "a", end: ":0,3", others: 2},
	{name: "empty quotes above spaces", unit: "\"\"\n", unit2: " ", end: "0,3", others: 2},
	{name: "comments above a row", unit: "#,a\n", tail: "0,3,6", unit2: ",", others: 3},
	{name: "line before one number", unit: "100,", unit2: "0", perUnit: 1, others: 1},
	{name: "one number before a line", unit: "0", unit2: ",000", end: ",x", cause: notAnInteger},
	{name: "title of years above padding", head: "a", unit: " 2020,", tail: "\n0,3", unit2: " ", end: ",", others: 2},
	{name: "spaced header above a spaced row", unit: "ab, ", tail: "\n0, 3", unit2: ", ", cause: shortRow},
	{name: "title of years and spaces", head: "a", unit: " 2020", unit2: " ", end: "x\n0,3", others: 2},
	{name: "title above underlines", unit: "a", tail: "\n", unit2: "---\n", end: "0", others: 1},
	{name: "spaces after a comment above titles", head: "a # b", unit: " ", tail: "\n", unit2: "x\n", end: "0", others: 1},
	{name: "titles above an aligned row", unit: "x\n", tail: "0", unit2: " ", end: "3", others: 2},
	{name: "number signs above padding", unit: "a, #2 x 7\n", tail: "0,3", unit2: ",", others: 2},
	{name: "number sign before names and spaces", head: "a, #2", unit: " x1", unit2: " ", end: "\n0,3", others: 2},
	{name: "title of names and spaces before a comma", head: "a", unit: " x1", unit2: " ", end: ",\n0,3", others: 2},
	{name: "number words above a line", unit: "nineteenth,twentieth,", tail: "\n", unit2: "1,", cause: noSeries},
	{name: "long numbers above a line", unit: "a99999999999999999999,a99999999999999999998,", tail: "\n", unit2: "1,", cause: noSeries},
	{name: "open quotes above a line", unit: `a,"`, tail: "\n", unit2: "1,", cause: noSeries},
	{name: "words and numbers above a line", unit: "n 1 n 2 ", tail: "\n", unit2: "1 ", cause: noSeries},
	{name: "indent before a quoted header", unit: " ", tail: `"`, unit2: "a,", end: "\"\n0,3", cause: shortRow},
	{name: "indent above an index", unit: " ", tail: "a b\n0 3", unit2: " ", cause: printedIndex},
	{name: "printed header above a lone cell", unit: "a b  ", tail: "c\n", unit2: " ", end: "0", cause: shortRow},
	{name: "two long names", unit: "a1", tail: ",", unit2: "a1", end: "x\n0,3", cause: noSeries},
	{name: "header above a row", unit: "a,", tail: "\n0,3,6", unit2: ",", cause: shortRow},
}

// text returns the file, as near to size bytes as it can be without passing that.
// It also returns how many numbers the file holds.
func (b bulk) text(size int) (text string, count int) {
	encode := func(text string) string { return text }
	mark := ""
	if b.utf16 {
		mark = inUTF16(binary.LittleEndian, "")
		encode = func(text string) string { return inUTF16(binary.LittleEndian, text)[len(mark):] }
	}
	head := mark + encode(b.head)
	unit := encode(b.unit)
	tail := encode(b.tail)
	if b.unit2 != "" {
		tail += strings.Repeat(b.unit2, size/2/len(b.unit2)) + b.end
	}
	units := (size - len(head) - len(tail)) / len(unit)
	return head + strings.Repeat(unit, units) + tail, units*b.perUnit + b.others
}

// read reads the file, and checks the outcome.
func (b bulk) read(tb testing.TB, text string, count int) {
	numbers, err := Read(strings.NewReader(text))
	switch {
	case b.cause == "" && (err != nil || len(numbers) != count):
		tb.Errorf("%s: got %d numbers and %v; want %d numbers", b.name, len(numbers), err, count)
	case b.cause != "" && (err == nil || !strings.Contains(err.Error(), b.cause)):
		tb.Errorf("%s: got %d numbers and %v; want the error %q", b.name, len(numbers), err, b.cause)
	}
}

// allocated returns the bytes ever taken from the heap. Garbage counts, so its
// growth bounds the peak.
func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

// cost reads the file of about the given size. It returns the bytes that the file
// has, and those that reading it took.
func (b bulk) cost(t *testing.T, size int) (length, used uint64) {
	text, count := b.text(size)
	before := allocated()
	b.read(t, text, count)
	return uint64(len(text)), allocated() - before
}

// checkLargest reads the file at MaxSize, and holds it to the documented bound.
func (b bulk) checkLargest(t *testing.T) {
	if _, used := b.cost(t, MaxSize); used >= 128<<20 {
		t.Errorf("took %d MiB, want under 128", used>>20)
	}
}

func TestMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("too long for -short")
	}
	for _, bulk := range bulks {
		if bulk.heavy {
			t.Run(bulk.name, bulk.checkLargest)
		}
	}
}

var long = flag.Bool("long", false, "run the tests that take minutes")

func TestLongMemory(t *testing.T) {
	if !*long {
		t.Skip("needs -long")
	}
	for _, bulk := range bulks {
		t.Run(bulk.name, bulk.checkLargest)
	}
}

// A file costs the most, for its size, when it has just made the buffer double.
func TestMemoryInProportion(t *testing.T) {
	const size = firstBufferSize<<7 + 32
	for _, bulk := range bulks {
		if length, used := bulk.cost(t, size); used > 11*length+2<<10 {
			t.Errorf("%s: %d bytes took %d, want at most 11 times as many plus 2 KiB", bulk.name, length, used)
		}
	}
}

// This calls parse, since the buffers of reading and decoding would hide a copy of the text.
func TestErrorDoesNotCopyTheInput(t *testing.T) {
	const size = 256 << 10
	for _, bulk := range bulks {
		if bulk.cause == "" {
			continue
		}
		bulk.utf16 = false
		text, _ := bulk.text(size)
		before := allocated()
		_, err := parse(text)
		if used := allocated() - before; err == nil || used > size/4 {
			t.Errorf("%s: got %v, which took %d bytes; want a small error", bulk.name, err, used)
		}
	}
}

func TestErrorDoesNotKeepTheInput(t *testing.T) {
	inUse := func() int64 {
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const size = 1 << 20
	for _, head := range []string{"0,x", "[0] 3", "Try 1,2\n0,3,6", "0\n#N/A", "Please log in"} {
		text := head + "\n# " + strings.Repeat("a", size)
		before := inUse()
		_, err := Read(strings.NewReader(text))
		if kept := inUse() - before; err == nil || kept > size/2 {
			t.Errorf("%q: got %v, which keeps %d bytes; want a small error", head, err, kept)
		}
		runtime.KeepAlive(text)
	}
}

// BenchmarkRead shows that cost is linear, since MB/s holds from 1 MiB to 16.
func BenchmarkRead(b *testing.B) {
	for _, mib := range []int{1, 16} {
		for _, bulk := range bulks {
			b.Run(fmt.Sprintf("%dMiB/%s", mib, bulk.name), func(b *testing.B) {
				text, count := bulk.text(mib << 20)
				b.SetBytes(int64(len(text)))
				before := allocated()
				for b.Loop() {
					bulk.read(b, text, count)
				}
				b.ReportMetric(float64(allocated()-before)/float64(b.N)/(1<<20), "MiB/file")
			})
		}
	}
}
