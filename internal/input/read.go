// Package input turns the bytes of a file into starting numbers.
// The format is described in docs/input-format.md.
package input

// An input is any number of titles, then perhaps a label, and then one list. A title is a
// line of words. A label stands before the list on its line, and ends in a mark. A mark is a
// colon or an equals sign, in ASCII or full-width. The arrow => ends a label too. Empty rows may
// stand between any two lines. So may comments, but inside a list, a comment line of words
// needs the list to be in brackets.
//
// A blank is a space or a tab, while a cell with nothing in it is empty. A sign is a plus or a
// minus. A number sign is a # that begins no comment, as in "Game #1".
//
// docs/input-format.md shows the format by example, and the exact rules are the comments on
// the functions here. In their examples, ⏎ is a line end, ⇥ a tab, and ␣ a space that is easy
// to miss. Each example follows a tag such as "refused", which TestCommentExamples checks.
//
// A file in an ordinary shape means what it says. If a file has two natural readings, it
// is refused, with a message that says how to settle the question.
//
// Reading must take linear time. So a rule that runs for each line, cell or figure
// scans only that one, and asks the list for what it needs to know about the others.
// The bound on memory has no room for a copy of the text, so slice it and never join it.
//
// Each file uses only those above it. For the outline, begin with find.go.
//
//	text.go        classes of character, and cuts
//	line.go        comments and empty rows
//	error.go       faults, and how they quote the input
//	row.go         the numbers on one line
//	list.go        the list: its enclosure and its shape
//	failed.go      failed cells, which must not be skipped
//	figure.go      the numbers in a heading
//	heading.go     titles and labels
//	numbersign.go  a comment that may hide the game
//	series.go      names that count up
//	cells.go       the cells of a title
//	header.go      the clues that tell a header from prose
//	table.go       a row that may hold more than the game
//	find.go        the rules in order
//	advice.go      cures that depend on the text around a fault
//	parse.go       from text to numbers, or to an error
//	read.go        reading and decoding the bytes

import (
	"bufio"
	"errors"
	"io"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that Read accepts.
const MaxSize = 16 << 20

// firstBufferSize doubles to just over MaxSize. From a power of two, the buffer
// would be copied once more for the one byte that shows whether the input ends.
const firstBufferSize = 512 + 1

// ErrTooLarge reports more than MaxSize bytes of input.
var ErrTooLarge = errors.New("input is larger than 16 MiB")

// Read returns the numbers in r. Its error is an *Error, ErrNoNumbers (which may be
// wrapped), ErrTooLarge, io.ErrNoProgress, bufio.ErrBadReadCount, or the reader's own.
func Read(r io.Reader) ([]int, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	// Nothing writes to text again. A copy would take the longest list past 128 MiB.
	return parse(unsafe.String(unsafe.SliceData(text), len(text)))
}

// readAll is like io.ReadAll, but gives up on a reader that passes MaxSize or
// makes no progress.
func readAll(r io.Reader) ([]byte, error) {
	in := bufio.NewScanner(r)
	in.Buffer(make([]byte, firstBufferSize), MaxSize+1)
	in.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if len(data) > MaxSize {
			return 0, nil, ErrTooLarge
		}
		if !atEOF {
			return 0, nil, nil
		}
		return len(data), data, nil
	})
	in.Scan()
	return in.Bytes(), in.Err()
}
