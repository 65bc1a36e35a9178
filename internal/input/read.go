// Package input turns the bytes of a file into starting numbers.
// The format is described in docs/input-format.md.
package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that Read accepts.
const MaxSize = 16 << 20

// ErrTooLarge reports more than MaxSize bytes of input.
var ErrTooLarge = errors.New("input is larger than 16 MiB")

// Read returns the numbers in r, which may be none. Its error is an *Error,
// ErrTooLarge, or the reader's own.
func Read(r io.Reader) ([]int, error) {
	var text bytes.Buffer // grows with less garbage than a strings.Builder
	decoder := transform.NewWriter(&text, unicode.BOMOverride(transform.Nop))
	limited := &io.LimitedReader{R: r, N: MaxSize + 1}
	// Peek gives up on a reader that makes no progress. So does WriteTo, but
	// that drops an error which comes with data.
	var data []byte
	var err error
	for in := bufio.NewReader(limited); err == nil; in.Discard(len(data)) {
		data, err = in.Peek(in.Size())
		decoder.Write(data) // cannot fail: bad text is replaced, and text takes it all
	}
	if decoder.Close(); limited.N == 0 {
		return nil, ErrTooLarge
	} else if err != io.EOF {
		return nil, err
	}
	return parse(text.String())
}
