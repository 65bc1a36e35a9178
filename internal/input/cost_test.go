package input

import (
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// A bulk is a large file: a head, a unit many times over, and a tail.
type bulk struct {
	name             string
	head, unit, tail string
	utf16            bool
}

// bulks has the densest list first, and then a file to strain each rule.
var bulks = []bulk{
	{name: "line", unit: "1,"},
	{name: "column", unit: "0\n"},
	{name: "column with comments", unit: strings.Repeat("0\n", 7) + "0 #\n"},
	{name: "column with tags", unit: "0 #a\n"},
	{name: "quoted numbers", unit: `"1",`},
	{name: "one number", unit: "0"},
	{name: "one number too large", unit: "9"},
	{name: "one date", unit: "1-"},
	{name: "brackets", unit: "["},
	{name: "quotes", unit: `"`},
	{name: "empty quotes", unit: `"",`},
	{name: "empty lines", unit: "\n"},
	{name: "spaces", unit: " ", tail: "0"},
	{name: "spaces and tabs", unit: " \t", tail: "0"},
	{name: "no-break spaces", unit: "\u00a0", tail: "0"},
	{name: "comment", head: "0,3,6\n# ", unit: "1,"},
	{name: "comment lines", unit: "#a\n"},
	{name: "error value", head: "#", unit: "A!"},
	{name: "error value of symbols", head: "0\n#", unit: "΄"},
	{name: "titles with symbols", unit: "a΄\n", tail: "0"},
	{name: "titles", unit: "ab\n", tail: "0"},
	{name: "titles of single letters", unit: "a.\n", tail: "0"},
	{name: "missing values", unit: "NA ", tail: "\n0"},
	{name: "title of names", head: "a", unit: "a1", tail: "\n0"},
	{name: "title of brackets", head: "ab", unit: "(", tail: "x\n0"},
	{name: "title of marks", head: "ab", unit: ":", tail: "\n0"},
	{name: "title of commas", head: "ab: 1 c", unit: ",", tail: "\n0"},
	{name: "title in Greek", unit: "λ", tail: "\n0"},
	{name: "title of symbols", head: "ab", unit: "΄", tail: "\n0"},
	{name: "labels", unit: "a:", tail: "0,3"},
	{name: "label of marks", head: "ab", unit: ":", tail: "0,3"},
	{name: "label of numbered marks", head: "ab", unit: ":1", tail: "x:0,3"},
	{name: "label of symbols", head: "ab: 1", unit: "΄", tail: ":0,3"},
	{name: "label of filler", head: "ab: 1", unit: " '", tail: "x,c:0,3"},
	{name: "label of phrases", unit: "ab:1 c,", tail: ":0,3"},
	{name: "label in Greek", head: "ab: 1 ", unit: "λ", tail: ",c:0,3"},
	{name: "bad bytes", unit: "\xff"},
	{name: "line in UTF-16", unit: "1,", utf16: true},
	{name: "title in UTF-16", unit: "数", tail: "\n0", utf16: true},
}

// text returns the file, as near to size bytes as it can be without passing that.
func (b bulk) text(size int) string {
	encode := func(text string) string { return text }
	mark := ""
	if b.utf16 {
		mark = inUTF16(binary.LittleEndian, "")
		encode = func(text string) string { return inUTF16(binary.LittleEndian, text)[len(mark):] }
	}
	head := mark + encode(b.head)
	unit := encode(b.unit)
	tail := encode(b.tail)
	return head + strings.Repeat(unit, (size-len(head)-len(tail))/len(unit)) + tail
}

// allocated returns the bytes ever taken from the heap. Garbage counts, so its
// growth bounds the peak.
func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func TestMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("too long for -short")
	}
	for _, bulk := range bulks {
		text := bulk.text(MaxSize)
		before := allocated()
		_, err := Read(strings.NewReader(text))
		if used := allocated() - before; used >= 128<<20 || errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: took %d MiB, with the error %v; want under 128", bulk.name, used>>20, err)
		}
	}
}

// BenchmarkRead shows that cost is linear, since MB/s holds from 1 MiB to 16, and
// that no file is much slower to read than the first, a plain list.
func BenchmarkRead(b *testing.B) {
	for _, mib := range []int{1, 16} {
		for _, bulk := range bulks {
			b.Run(fmt.Sprintf("%dMiB/%s", mib, bulk.name), func(b *testing.B) {
				text := bulk.text(mib << 20)
				b.SetBytes(int64(len(text)))
				before := allocated()
				for b.Loop() {
					if _, err := Read(strings.NewReader(text)); errors.Is(err, ErrTooLarge) {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(allocated()-before)/float64(b.N)/(1<<20), "MiB/file")
			})
		}
	}
}
