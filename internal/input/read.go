// Package input turns the bytes of a file into starting numbers.
// The format is described in docs/input-format.md.
package input

import (
	"bufio"
	"bytes"
	"cmp"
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
	// Unlike io.Copy, WriteTo gives up on a reader that makes no progress.
	n, err := bufio.NewReader(io.LimitReader(r, MaxSize+1)).WriteTo(decoder)
	if n > MaxSize {
		return nil, ErrTooLarge
	} else if err := cmp.Or(err, decoder.Close()); err != nil {
		return nil, err
	}
	return parse(text.String())
}
