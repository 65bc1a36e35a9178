package input

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// This file puts the rules in order, and gives each fault its advice.

// parse returns the numbers of the list in text.
func parse(text string) ([]int, error) {
	ls, f := findList(text)
	if f != nil {
		return nil, &Error{Line: f.line.number, Column: f.offset + 1, Err: advise(f)}
	}
	// The list is read again, so that the result is allocated once and has no spare room.
	numbers := make([]int, 0, ls.count)
	readList(ls.first, ls.label, func(number int) { numbers = append(numbers, number) })
	return numbers, nil
}

// findList skips the titles and the label, and checks the list that follows them.
func findList(text string) (*list, *fault) {
	l := line{below: text}
	var lastTitle line
	label := 0 // its length
	for l.next() {
		var f *fault
		if label, f = findLabel(l); f != nil {
			return nil, f
		}
		if label > 0 || !isTitle(l) {
			break
		}
		if f := checkTitle(l); f != nil {
			return nil, f
		}
		lastTitle = l
	}

	ls, f := readList(l, label, func(int) {})
	if f != nil {
		return nil, f
	}
	if lastTitle.raw != "" && ls.isBare() {
		return ls, checkLastTitle(lastTitle, ls)
	}
	return ls, nil
}

const (
	titleCure   = "if this line is a title, begin it with # and a space"
	settingCure = "begin the line with # and a space if it is not"
	numbersCure = "keep only the starting numbers, like 0,3,6"
)

// advise returns the cause of f, with any advice that depends on the text after it.
// Advice must be safe to take, so it offers a # only if a list follows the line.
func advise(f *fault) error {
	cause := f.cause
	if f.afterNumbers && beginsWithLabel(f.line.raw[f.offset:]) {
		cause = errSecondList
	}
	if !f.mayBeTitle {
		return explain(cause, "")
	}
	hasIndex := headsRowIndex(f.line)
	hasWords := strings.ContainsFunc(f.line.text, unicode.IsLetter)
	offersHash := hasWords && !hasIndex && headsList(f.line)
	switch {
	case hasIndex && !errors.Is(cause, strconv.ErrSyntax): // a bad cell keeps its own message
		return errRowIndex
	case offersHash && cause == errLoneNumber:
		return explain(cause, ", and "+settingCure)
	case offersHash:
		return explain(cause, "; "+titleCure)
	case errors.As(cause, new(headingError)):
		return explain(cause, "; "+numbersCure)
	}
	return explain(cause, "")
}

// beginsWithLabel reports whether a label and a list begin s.
func beginsWithLabel(s string) bool {
	length, _ := findLabel(line{raw: s, text: s})
	return length > 0
}

// headsList reports whether the text below l can be read, and has numbers. A row
// that begins with its name does not count, since only l gives that away.
func headsList(l line) bool {
	ls, f := findList(l.below)
	return f == nil && ls.count > 0 && !hasRowName(l, ls)
}

// headsRowIndex reports whether the first cell of l is empty, and the line below
// has a first cell and more. To skip l would make an index a starting number.
func headsRowIndex(l line) bool {
	rest, isQuoted := strings.CutPrefix(skip(l.text, isSpace), `""`)
	endsEmptyCell := beginsWith(rest, isSeparator) || isQuoted && beginsWith(rest, isSpace)
	if !endsEmptyCell || !l.next() {
		return false
	}
	separator := rest[0]
	return strings.IndexByte(l.text, separator) > 0
}
