package input

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Data tools write something else in a cell that has no number. It may look like a
// title, a comment or an empty row, but to skip it would drop a turn.

var missingValues = []string{
	"nan", "nat", "inf", "infinity", "na", "n.a.", "n/a", "null", "none", "nil",
	"undef", "undefined", "missing", "error", "true", "false",
}

// isOneOf reports whether s is one of words, in either case.
func isOneOf(s string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(s, word) })
}

// isErrorValue reports whether a comment's first cell is like #N/A, #Error or ###. Such
// values change with the language, so this goes by their shape.
func isErrorValue(cell string) bool {
	word := strings.TrimPrefix(cell, "#")
	if strings.HasPrefix(word, "#") {
		return len(cell) >= len("###") && strings.Trim(cell, "#") == ""
	}
	_, letters := cutAt(word, unicode.IsLetter)
	isCapitalised := letters != "" && !beginsWith(letters, unicode.IsLower)
	isWord := isCapitalised && !beginsWith(word, isDigit)
	return isWord || isOneOf(word, missingValues)
}

// checkFailedCells checks l, which is the last title, and the lines below it. No
// number could stand above that.
func checkFailedCells(l line, ls *list) *fault {
	f := checkFailedCell(l, ls)
	for f == nil && l.advance() {
		f = checkFailedCell(l, ls)
	}
	return f
}

// checkFailedCell refuses empty quotes or an error value where a number could stand.
func checkFailedCell(l line, ls *list) *fault {
	if l.comment == "" && !strings.Contains(l.text, quote) {
		return nil
	}
	if ls.isOutside(l) && !endsWith(l.text, isMark) {
		return nil
	}
	text := skip(l.text, isBlank)
	cell, rest := cutCell(text)
	isEmptyQuotes := cell == "" && strings.HasPrefix(text, quote)
	if isEmptyQuotes && holdsOnly(rest, isGap) && ls.hasRoomForRow(l, rest) {
		return faultAt(l, text, fmt.Errorf("%w; remove the line if it is an empty row", emptyCellError(text)))
	}

	comment := skip(l.comment, isBlank)
	cell, rest = cutAt(comment, isGap)
	cell = strings.TrimRight(cell, closers+quote)
	if !isErrorValue(cell) || !ls.hasRoomForCell(l, rest) {
		return nil
	}
	reason := "looks like a failed cell; put its number in its place"
	if hidesNothing := ls.count > 0 && holdsOnly(comment[len(cell):], isGap); hidesNothing {
		reason += ", or if it is a comment, begin it with one # and a space"
	}
	return commentFault(l, badText(cell, reason))
}

// isOutside reports whether l ends before the list's label or enclosure, or after
// the enclosure.
func (ls *list) isOutside(l line) bool {
	if l.number < ls.first.number {
		return !ls.isBare()
	}
	return ls.closed && l.number >= ls.last.number
}

// hasRoomForCell reports whether a number could stand where the comment of l begins.
// What follows the comment's first cell is in rest.
func (ls *list) hasRoomForCell(l line, rest string) bool {
	rest, _, _ = strings.Cut(rest, "#") // a true comment may follow the cell
	next, _ := cutCell(skip(rest, isSpace))
	beginsCell := l.text == "" || endsWith(l.text, isSeparator) || endsWith(l.text, isOpener)
	switch {
	case beginsWith(next, unicode.IsLetter) && !isOneOf(next, missingValues): // a sentence
		return false
	case endsWith(l.text, isMark), ls.isSpacedRow(l):
		return true
	case !beginsCell, next != "": // elsewhere, a space neither begins a cell nor ends one
		return false
	case l.text != "" && l.number >= ls.first.number:
		return true
	}
	return ls.hasRoomForRow(l, rest)
}

// isSpacedRow reports whether l is a line of the list on which blanks separate numbers.
func (ls *list) isSpacedRow(l line) bool {
	if ls.isBracketed() {
		return !ls.punctuated
	}
	return !ls.punctuated && ls.rows == 1 && l.number == ls.last.number
}

// hasRoomForRow reports whether l could be a row of the list. Its first cell has
// failed, and rest follows that.
func (ls *list) hasRoomForRow(l line, rest string) bool {
	next, _ := cutCell(skip(rest, isGap))
	switch {
	case isInteger(next):
		return true
	case hasLetter(rest) && strings.ContainsFunc(rest, isSpace): // as in "#Note, see below"
		return false
	case ls.isBracketed(), ls.isColumn():
		return true
	case l.number < ls.first.number:
		return isOneComma(rest) && ls.isWrapped()
	}
	return l.number < ls.last.number || ls.mayWrap
}
