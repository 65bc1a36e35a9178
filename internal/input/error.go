package input

import (
	"fmt"
	"strconv"
	"unicode/utf8"
)

// maxShown is the most bytes of a long text's beginning that an error shows.
const maxShown = 32

// titleCure ends the message for a line that could have been meant as a title.
const titleCure = "if this line is a title, begin it with # and a space"

// An Error is a fault at a place in the input.
type Error struct {
	Line, Column int
	Err          error
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// errorAt places err at text[pos].
func errorAt(text []byte, pos int, err error) error {
	line, column := place(text, pos)
	return &Error{Line: line, Column: column, Err: err}
}

// A titleError is the reason why a line cannot be skipped as a title. That
// leaves words where a number should be, so it wraps strconv.ErrSyntax.
type titleError string

func (e titleError) Error() string { return string(e) + "; " + titleCure }
func (e titleError) Unwrap() error { return strconv.ErrSyntax }

// show makes text from the input short, and safe to print. If that would cut off
// the first wrong byte, it shows that byte too.
func show(text []byte) string {
	head := firstCharacters(text, maxShown)
	shown := strconv.Quote(string(head))
	if len(head) == len(text) {
		return shown
	}
	shown += "..."
	if wrong := firstWrongByte(text); len(head) <= wrong && wrong < len(text) {
		tail := firstCharacters(text[wrong:], utf8.UTFMax)
		shown += strconv.Quote(string(tail))
		if wrong+len(tail) < len(text) {
			shown += "..."
		}
	}
	return shown
}
