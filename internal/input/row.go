package input

import (
	"errors"
	"fmt"
	"strconv"
)

// This file holds the rules for one line of the list: its numbers, its
// separators, and the brackets or quotes that it may open or close.

var errMixed = errors.New("mixed separators; a line uses only commas, only semicolons, only tabs or only spaces")

// An enclosure is what stands around the list: a bracket, a quote, both or neither.
type enclosure struct {
	bracket []byte // the opening one
	quoted  bool
}

func (e *enclosure) isBracketed() bool { return e.bracket != nil }
func (e *enclosure) isEmpty() bool     { return e.bracket == nil && !e.quoted }

// openEnclosure moves past the quote and the bracket, if any, that begin the list.
func openEnclosure(s *scanner) enclosure {
	var e enclosure
	if s.is(quote) && !isQuotedCell(*s) {
		e.quoted = true
		s.advance()
	}
	if s.is(opener) {
		e.bracket = s.token()
		s.advance()
	}
	return e
}

// isQuotedCell reports whether this quote encloses one cell, and not the whole list.
func isQuotedCell(s scanner) bool {
	s.advance()
	s.skip(space)
	s.find(gap | opener | quote)
	s.skip(space)
	return s.is(quote)
}

// acceptEnd moves past the end of the enclosure, and reports whether it was there.
func (e *enclosure) acceptEnd(s *scanner) bool {
	if e.isEmpty() {
		return false
	}
	after := *s
	if e.isBracketed() {
		if !after.closes(e.bracket) {
			return false
		}
		after.advance()
	}
	if e.quoted && !after.accept(quote) {
		return false
	}
	*s = after
	return true
}

// endsCell reports whether a cell ends before the token.
func (e *enclosure) endsCell(s *scanner) bool {
	if s.is(gap | lineEnd) {
		return true
	}
	after := *s
	return e.acceptEnd(&after)
}

// A row describes one line of the list.
type row struct {
	count     int  // of its numbers
	separator kind // the one that the line uses, or 0
	trailing  int  // the separators and empty cells after the last number
	emptyCell int  // where the first empty cell among those shows
	closed    bool // the enclosure ends on this line
}

// commas returns how many commas end the row.
func (r *row) commas() int {
	if r.separator != comma {
		return 0
	}
	return r.trailing
}

// read moves to the end of the line, or past the end of the enclosure. It appends
// the row's numbers to numbers. After an error, s stands on the cell at fault.
func (r *row) read(s *scanner, e *enclosure, numbers []int) ([]int, error) {
	for {
		if err := r.readGap(s); err != nil {
			return nil, err
		}
		if isRowEnd(s) {
			return numbers, nil
		}
		if s.is(closer|quote) && e.acceptEnd(s) {
			r.closed = true
			return numbers, nil
		}
		if r.hasEmptyCell() {
			s.moveTo(r.emptyCell)
			return nil, emptyCellError(s)
		}
		start := s.start
		number, err := readNumber(s, e)
		if err != nil {
			return nil, err
		}
		isAfterSpaces := r.count > 0 && r.trailing == 0
		if isAfterSpaces && !r.usesOneSeparator(space) {
			return nil, errorAt(s.text, start, errMixed)
		}
		numbers = append(numbers, number)
		r.count++
	}
}

// hasEmptyCell reports whether the gap that was just read holds an empty cell. One
// separator belongs after a number, and none before the first.
func (r *row) hasEmptyCell() bool { return r.trailing > min(r.count, 1) }

// emptyCellError reports the empty cell that the token ends, or quotes.
func emptyCellError(s *scanner) error {
	if s.is(quote) {
		return errorAt(s.text, s.start, errors.New("a number is missing between these quotes"))
	}
	return errorAt(s.text, s.start, errors.New("a number is missing before this separator"))
}

// readGap moves past spaces, separators and empty cells.
func (r *row) readGap(s *scanner) error {
	r.trailing = 0
	for s.is(gap | quote) {
		if !r.hasEmptyCell() {
			r.emptyCell = s.start
		}
		switch {
		case s.is(space):
			s.advance()
		case s.is(separator):
			if !r.usesOneSeparator(s.kind) {
				return errorAt(s.text, s.start, errMixed)
			}
			r.trailing++
			s.advance()
		case acceptEmptyQuotes(s):
			r.trailing += 2 // as if a separator stood on each side
		default:
			return nil
		}
	}
	return nil
}

// usesOneSeparator notes a separator, and reports whether the row has used no other.
func (r *row) usesOneSeparator(separator kind) bool {
	if r.separator == 0 {
		r.separator = separator
	}
	return r.separator == separator
}

// readNumber moves past one number, and its quotes if it has any.
func readNumber(s *scanner, e *enclosure) (int, error) {
	start := s.start
	isQuoted := s.accept(quote)
	if isQuoted {
		s.skip(space)
	}
	digits := s.token()
	isInteger := s.accept(integer)
	if isQuoted {
		s.skip(space)
		isInteger = isInteger && s.accept(quote)
	}
	if !isInteger || !e.endsCell(s) {
		s.moveTo(start)
		const format = "%s is not an integer (%w); a file holds only the starting numbers, like 0,3,6"
		return 0, errorAt(s.text, start, fmt.Errorf(format, show(cellText(*s, e)), strconv.ErrSyntax))
	}
	number, err := strconv.Atoi(string(digits))
	if err != nil {
		return 0, errorAt(s.text, start, fmt.Errorf("%s does not fit an int: %w", show(digits), strconv.ErrRange))
	}
	return number, nil
}

// cellText returns the text of a cell, without its quotes.
func cellText(cell scanner, e *enclosure) []byte {
	end := cell
	if end.accept(quote) {
		inside := end
		end.find(quote)
		text := inside.textTo(end)
		if end.accept(quote) && e.endsCell(&end) {
			return text
		}
	}
	end = cell
	for !e.endsCell(&end) {
		end.advance()
	}
	return cell.textTo(end)
}
