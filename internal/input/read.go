// Package input turns the bytes of a file into starting numbers.
// The format is described in docs/input-format.md.
package input

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"
)

// MaxSize is the most bytes that Read accepts.
const MaxSize = 16 << 20

// ErrTooLarge reports more than MaxSize bytes of input.
var ErrTooLarge = errors.New("input is larger than 16 MiB")

// Read returns the numbers in r, which may be none. Its error is an *Error,
// ErrTooLarge, or the reader's own.
func Read(r io.Reader) ([]int, error) {
	data, err := readAll(r)
	if err != nil {
		return nil, err
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	return parse(text)
}

// readAll reads up to MaxSize bytes. It takes them as one token of a Scanner,
// which, unlike io.ReadAll, gives up on a reader that makes no progress.
func readAll(r io.Reader) ([]byte, error) {
	s := bufio.NewScanner(r)
	s.Buffer(nil, MaxSize+1)
	s.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		switch {
		case len(data) > MaxSize:
			return 0, nil, ErrTooLarge
		case atEOF:
			return len(data), data, nil
		}
		return 0, nil, nil
	})
	s.Scan()
	return s.Bytes(), s.Err()
}

// decode returns data as UTF-8, without its byte order mark.
func decode(data []byte) (string, error) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return decodeUTF16(data[2:], binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return decodeUTF16(data[2:], binary.BigEndian)
	}
	return string(bytes.TrimPrefix(data, []byte("\ufeff"))), nil
}

func decodeUTF16(data []byte, order binary.ByteOrder) (string, error) {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	text := string(utf16.Decode(units))
	if len(data)%2 != 0 {
		return "", errorAt(text, len(text), errors.New("the UTF-16 text ends in the middle of a character"))
	}
	return text, nil
}
