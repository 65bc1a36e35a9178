package input

import (
	"errors"
	"fmt"
)

// This file holds the rule on lines: how the rows of one list may follow one another.

var (
	errSecondList  = errors.New("a second list of numbers; a file holds one game, on one line or one number to a line")
	errLoneNumber  = errors.New("one number after a label could be a title or the first of a column; remove the label")
	errOpenQuote   = errors.New("the quote is never closed")
	errOpenBracket = errors.New("the bracket is never closed")
)

// A list describes the starting numbers, as far as they have been read. Only
// lines with numbers count as its rows.
type list struct {
	first     scanner // where it begins, after any label
	labelled  bool
	enclosure enclosure
	closed    bool // the enclosure has ended

	numbers []int
	rows    int
	wraps   int // the rows that follow exactly one comma
	lastRow int // where the latest row begins
	commas  int // the commas that end the latest row
}

// isColumn reports whether every row holds one number.
func (l *list) isColumn() bool { return len(l.numbers) == l.rows }

// wrapsSoFar reports whether every row before the latest ends in exactly one comma.
func (l *list) wrapsSoFar() bool { return l.wraps == l.rows-1 }

// isWrapped reports whether the list wraps after commas. A comma on the last row
// too is a spreadsheet's padding, which only looks like a wrap.
func (l *list) isWrapped() bool { return l.wrapsSoFar() && l.commas == 0 }

// isBare reports whether there are numbers, and nothing marks where they begin.
func (l *list) isBare() bool { return l.rows > 0 && !l.labelled && l.enclosure.isEmpty() }

// readList reads the rest of the text, which must be one list.
func readList(s scanner, labelled bool) (*list, error) {
	s.skip(space)
	l := &list{first: s, labelled: labelled}
	l.numbers = make([]int, 0, s.countIntegers()) // append would leave garbage and spare room
	l.enclosure = openEnclosure(&s)
	if err := l.readLine(&s); err != nil {
		return nil, l.withTitleCure(err)
	}
	if l.hasLoneNumber() {
		return nil, l.withTitleCure(errorAt(l.first.text, l.first.start, errLoneNumber))
	}
	for skipEmptyLines(&s); !s.is(endOfText); skipEmptyLines(&s) {
		if l.enclosure.isBracketed() {
			s.skip(blank) // here a tab is indentation, not an empty cell
		}
		if err := l.readLine(&s); err != nil {
			return nil, err
		}
	}
	return l, l.checkEnd()
}

// readLine adds one line to the list, and moves to the next.
func (l *list) readLine(s *scanner) error {
	s.skip(space)
	if !l.closed {
		if err := l.readRow(s); err != nil {
			return err
		}
	}
	if l.closed && !isEmptyRow(s) {
		end := *s
		end.find(comment)
		return errorAt(s.text, s.start, fmt.Errorf("%s follows the end of the list; a file holds one game", show(s.textTo(end))))
	}
	s.nextLine()
	return nil
}

// readRow adds the numbers on one line to the list.
func (l *list) readRow(s *scanner) error {
	start := s.start
	var r row
	numbers, err := r.read(s, &l.enclosure, l.numbers)
	if err != nil {
		if len(l.numbers)+r.count > 0 && isLabel(*s) {
			return errorAt(s.text, s.start, errSecondList)
		}
		return err
	}
	l.numbers = numbers
	l.closed = r.closed
	if r.count == 0 {
		return nil
	}
	if l.commas == 1 {
		l.wraps++
	}
	l.rows++
	l.lastRow = start
	l.commas = r.commas()
	if !l.fitsAShape() {
		return errorAt(s.text, start, errSecondList)
	}
	return nil
}

// fitsAShape applies the rule on lines. In brackets, lines may break anywhere. Any
// other list is a column, or wraps after commas.
func (l *list) fitsAShape() bool { return l.enclosure.isBracketed() || l.isColumn() || l.wrapsSoFar() }

// isLabel reports whether a label and a list begin at the token.
func isLabel(s scanner) bool {
	var h heading
	h.read(s)
	return h.hasLabel
}

// hasLoneNumber reports, after the first line, whether that line could be a title
// such as "Day: 15".
func (l *list) hasLoneNumber() bool {
	return l.labelled && len(l.numbers) == 1 && !l.enclosure.isBracketed()
}

// checkEnd applies the rules that need the whole list.
func (l *list) checkEnd() error {
	switch {
	case l.enclosure.isBracketed() && !l.closed:
		return errorAt(l.first.text, l.first.start, errOpenBracket)
	case l.enclosure.isBracketed():
		return nil
	case l.enclosure.quoted && !l.closed:
		return errorAt(l.first.text, l.first.start, errOpenQuote)
	case l.rows > 1 && !l.isColumn() && !l.isWrapped():
		return errorAt(l.first.text, l.lastRow, errSecondList)
	}
	return nil
}

// withTitleCure adds the cure for a title to an error on the list's first line,
// if that line has a word and other lines follow it.
func (l *list) withTitleCure(err error) error {
	s := l.first
	hasWord := l.labelled || s.find(word)
	s.nextLine()
	skipEmptyLines(&s)
	if hasWord && !s.is(endOfText) {
		fault := err.(*Error)
		fault.Err = fmt.Errorf("%w; %s", fault.Err, titleCure)
	}
	return err
}
