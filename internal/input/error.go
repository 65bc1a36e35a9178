package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// An Error is a fault at a place in the input.
type Error struct {
	Line, Column int
	Err          error
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// A fault is a broken rule. It becomes an Error once it has been given its advice.
// Some faults are dropped instead, so a cause builds no message until it is asked.
type fault struct {
	line   line
	offset int // in the line
	cause  error

	mayBeTitle   bool // no list stands above the line, so it may have been meant as a title
	afterNumbers bool // the fault is in a row, and numbers of the list come before it
}

// faultAt places cause at rest, which is a suffix of l.text.
func faultAt(l line, rest string, cause error) *fault {
	return &fault{line: l, offset: len(l.text) - len(rest), cause: cause}
}

// A textError is a cause that quotes the input.
type textError struct {
	text   string // from the input
	reason string // follows the text
	wraps  error  // or nil
}

func (e textError) Error() string { return show(e.text) + " " + e.reason }
func (e textError) Unwrap() error { return e.wraps }

// A headingError is the reason why a heading cannot be skipped. That leaves words
// where a number should be, so it wraps strconv.ErrSyntax.
type headingError struct{ textError }

// notInteger returns the cause for a cell that should hold a number and does not.
func notInteger(cell string) error {
	const reason = "is not an integer (invalid syntax); the input must hold only the starting numbers, like 0,3,6"
	return textError{text: cell, reason: reason, wraps: strconv.ErrSyntax}
}

// An explanation is a cause with its message built. Unlike a textError, it does not
// keep the whole input in memory.
type explanation struct {
	message string
	wraps   error
}

func (e explanation) Error() string { return e.message }
func (e explanation) Unwrap() error { return e.wraps }

// explain builds the message of cause, followed by the advice.
func explain(cause error, advice string) error {
	return explanation{message: cause.Error() + advice, wraps: errors.Unwrap(cause)}
}

// maxShown is the most bytes of a long text's beginning that an error shows.
const maxShown = 32

// show makes text from the input short, and safe to print. If that would cut off
// the first wrong byte, it shows that byte too.
func show(text string) string {
	head := truncate(text, maxShown)
	shown := strconv.Quote(head)
	if head == text {
		return shown
	}
	shown += "..."
	wrong := firstWrongByte(text)
	if wrong < len(head) || wrong == len(text) {
		return shown
	}
	tail := truncate(text[wrong:], utf8.UTFMax)
	shown += strconv.Quote(tail)
	if tail != text[wrong:] {
		shown += "..."
	}
	return shown
}

// firstWrongByte returns the index of the first byte that is not UTF-8. If there
// is none, it returns the index of the first byte that is not part of an integer.
func firstWrongByte(text string) int {
	if i := strings.IndexRune(text, utf8.RuneError); i >= 0 {
		return i
	}
	return len(text) - len(strings.TrimLeft(text, "+-0123456789"))
}

// truncate returns as many whole characters of text as fit in size bytes.
func truncate(text string, size int) string {
	end := 0
	for end < len(text) {
		_, next := utf8.DecodeRuneInString(text[end:])
		if end+next > size {
			break
		}
		end += next
	}
	return text[:end]
}
