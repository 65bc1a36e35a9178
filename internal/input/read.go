// Package input turns the bytes of a file into starting numbers.
// The format is described in docs/input-format.md.
package input

// Each file uses only those above it:
//
//	scanner.go  turns characters into tokens
//	error.go    places an error, and quotes the input
//	skip.go     the rules for comments, empty rows and failed cells
//	piece.go    sums up the tokens of a heading
//	rules.go    the rules for titles and labels
//	heading.go  applies those rules to a line
//	row.go      the rules for numbers and separators
//	list.go     the rule on lines
//	parse.go    puts the rules in order
//	read.go     reads and decodes the bytes

import (
	"bufio"
	"errors"
	"io"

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

// Read returns the numbers in r, which may be none. Its error is an *Error,
// ErrTooLarge, io.ErrNoProgress, or the reader's own.
func Read(r io.Reader) ([]int, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	return parse(text)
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
