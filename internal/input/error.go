package input

import (
	"fmt"
	"strconv"
	"strings"
)

// maxQuoted is the most bytes of the input that an error shows.
const maxQuoted = 32

// An Error is a fault at a place in the input.
type Error struct {
	Line, Column int
	Err          error
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

// errorAt places err at text[pos].
func errorAt(text string, pos int, err error) error {
	head := text[:pos]
	return &Error{
		Line:   1 + strings.Count(head, "\n") + strings.Count(head, "\r") - strings.Count(head, "\r\n"),
		Column: pos - strings.LastIndexAny(head, "\r\n"),
		Err:    err,
	}
}

// quote makes text from the input short, and safe to print.
func quote(s string) string {
	if len(s) <= maxQuoted {
		return strconv.Quote(s)
	}
	return strconv.Quote(strings.ToValidUTF8(s[:maxQuoted], "")) + "..."
}
