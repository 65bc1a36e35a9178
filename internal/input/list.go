package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// This file holds the rules for the list. First come what may enclose it and how its
// rows may follow one another, and then the numbers and separators in a row.

var (
	errSecondList  = errors.New("a second list of numbers; the input must hold one game, on one line or one number to a line")
	errLoneNumber  = errors.New("one number after a label could be a setting or a starting number; remove the label if it is a starting number")
	errOpenQuote   = errors.New("the quote is never closed")
	errOpenBracket = errors.New("the bracket is never closed")
)

// A list describes the starting numbers, as far as they have been read. Only
// lines with numbers count as its rows.
type list struct {
	first line // on which it begins
	label int  // the length of the label on that line, or 0

	end    string // what closes it: a bracket, a quote, both or neither
	closed bool

	count   int  // of its numbers
	rows    int  // the lines with numbers
	wraps   int  // the rows that follow exactly one comma
	commas  int  // that end the latest row
	lastRow line // the latest row
}

// A list has one of three shapes: bracketed, a column, or wrapped.

func (ls *list) isBracketed() bool { return beginsWith(ls.end, isCloser) }
func (ls *list) isColumn() bool    { return ls.count == ls.rows }

// isWrapped reports whether the list is on one line, or wraps after commas. A comma
// on the last row too is a spreadsheet's padding, which only looks like a wrap.
func (ls *list) isWrapped() bool { return ls.wrapsSoFar() && ls.commas == 0 }

// wrapsSoFar reports whether every row before the latest ends in exactly one comma.
func (ls *list) wrapsSoFar() bool { return ls.wraps == ls.rows-1 }

// isBare reports whether there are numbers, and nothing marks where they begin.
func (ls *list) isBare() bool { return ls.count > 0 && ls.label == 0 && ls.end == "" }

// readList reads the rest of the input, which must be one list, and passes each
// number to add. The list begins on l, after a label of the given length.
func readList(l line, label int, add func(int)) (*list, *fault) {
	ls := &list{first: l, label: label}
	if f := ls.readFirstLine(add); f != nil {
		f.mayBeTitle = true
		return nil, f
	}
	for l.next() {
		text := l.text
		if ls.isBracketed() {
			text = skip(text, isBlank) // here a tab is indentation, not an empty cell
		}
		if f := ls.readLine(l, text, add); f != nil {
			return nil, f
		}
	}
	return ls, ls.checkEnd()
}

// readFirstLine reads the line on which the list begins.
func (ls *list) readFirstLine(add func(int)) *fault {
	// A # in the label, as in "Game #1:", began no comment.
	ls.first.dropComment(ls.label)
	text := ls.openEnclosure(ls.start())
	if f := ls.readLine(ls.first, text, add); f != nil {
		return f
	}
	if ls.hasLoneNumber() {
		return faultAt(ls.first, ls.start(), errLoneNumber)
	}
	return nil
}

// start returns the text of the first line, from where the list begins.
func (ls *list) start() string {
	if ls.label == 0 {
		return skip(ls.first.text, isSpace)
	}
	return skip(ls.first.text[ls.label:], isBlank)
}

// hasLoneNumber reports whether the first line, once read, is like "Day: 15".
func (ls *list) hasLoneNumber() bool { return ls.label > 0 && ls.count == 1 && !ls.isBracketed() }

// openEnclosure returns s without the quote and the bracket, if any, that open the
// list. It notes what must close them.
func (ls *list) openEnclosure(s string) string {
	if strings.HasPrefix(s, quote) && !isQuotedCell(s, ls.first.comment()) {
		ls.end = quote
		s = s[len(quote):]
	}
	if beginsWith(s, isOpener) {
		i := strings.IndexByte(openers, s[0])
		ls.end = closers[i:i+1] + ls.end
		s = s[1:]
	}
	return s
}

// isQuotedCell reports whether the quote that begins s encloses one cell, and not
// the whole list. The comment is what follows s on its line.
func isQuotedCell(s, comment string) bool {
	inside := skip(s[len(quote):], isSpace)
	if inside == "" && !isSpacedComment(comment) {
		inside = comment // as in " #a"
	}
	cell, rest := cutAt(inside, isGapOrQuote)
	return !strings.ContainsAny(cell, openers) && strings.HasPrefix(skip(rest, isSpace), quote)
}

// readLine reads text, which is a suffix of l.text.
func (ls *list) readLine(l line, text string, add func(int)) *fault {
	// A # that began no comment is an error value.
	if i := indexHash(l.text, len(l.text)-len(text)); i >= 0 {
		cell, _ := cutAt(l.text[i:], isGap)
		return faultAt(l, l.text[i:], notInteger(strings.TrimRight(cell, closers+quote)))
	}
	if ls.closed {
		return checkAfterEnd(l, text)
	}
	r := row{line: l, rest: text, end: ls.end}
	if f := r.read(add); f != nil {
		f.afterNumbers = ls.count+r.count > 0
		return f
	}
	ls.closed = r.closed
	if f := ls.addRow(&r); f != nil {
		return f
	}
	return checkAfterEnd(l, r.rest)
}

// checkAfterEnd checks rest, which is a suffix of l.text that follows the list.
func checkAfterEnd(l line, rest string) *fault {
	if isEmptyRow(rest) {
		return nil
	}
	rest = skip(rest, isGap)
	const reason = "follows the end of the list; the input must hold one game"
	return faultAt(l, rest, textError{text: rest, reason: reason})
}

// addRow counts a row that has been read, and checks that the list can still have
// one of the shapes.
func (ls *list) addRow(r *row) *fault {
	if r.count == 0 {
		return nil
	}
	if ls.commas == 1 {
		ls.wraps++
	}
	ls.count += r.count
	ls.rows++
	ls.commas = r.finalCommas()
	ls.lastRow = r.line
	if ls.isBracketed() || ls.isColumn() || ls.wrapsSoFar() {
		return nil
	}
	return ls.secondList()
}

// secondList reports that the latest row does not belong with those above it.
func (ls *list) secondList() *fault {
	return faultAt(ls.lastRow, skip(ls.lastRow.text, isSpace), errSecondList)
}

// checkEnd applies the rules that need the whole list.
func (ls *list) checkEnd() *fault {
	switch {
	case ls.isBracketed() && !ls.closed:
		return faultAt(ls.first, ls.start(), errOpenBracket)
	case ls.isBracketed():
		return nil
	case ls.end == quote && !ls.closed:
		return faultAt(ls.first, ls.start(), errOpenQuote)
	case ls.rows > 1 && !ls.isColumn() && !ls.isWrapped():
		return ls.secondList()
	}
	return nil
}

// A row is a place in one line of the list, and describes what came before it.
type row struct {
	line line
	rest string // the part of line.text that is still to be read
	end  string // what closes the list: a bracket, a quote, both or neither

	count     int    // of the numbers
	separator byte   // the one that the row uses, or 0
	trailing  int    // the separators since the last number
	emptyCell string // what rest was at the first empty cell among those
	closed    bool   // end has been read
}

// read passes the row's numbers to add. It stops at the end of the line, or just
// past the end of the list.
func (r *row) read(add func(int)) *fault {
	for {
		if f := r.skipGap(); f != nil {
			return f
		}
		if r.rest == "" {
			return nil
		}
		if r.closesList(r.rest) {
			r.rest = r.rest[len(r.end):]
			r.closed = true
			return nil
		}
		if r.hasEmptyCell() {
			return faultAt(r.line, r.emptyCell, emptyCellError(r.emptyCell))
		}
		cell, rest := r.cutCell()
		number, err := parseInteger(cell)
		if err != nil {
			return faultAt(r.line, r.rest, err)
		}
		if isAfterSpaces := r.count > 0 && r.trailing == 0; isAfterSpaces {
			if f := r.checkOneSeparator(' '); f != nil {
				return f
			}
		}
		add(number)
		r.count++
		r.rest = rest
	}
}

// skipGap moves past spaces, separators and empty cells.
func (r *row) skipGap() *fault {
	r.trailing = 0
	for {
		r.rest = skip(r.rest, isSpace)
		if !r.hasEmptyCell() {
			r.emptyCell = r.rest
		}
		if beginsWith(r.rest, isSeparator) {
			if f := r.checkOneSeparator(r.rest[0]); f != nil {
				return f
			}
			r.trailing++
			r.rest = r.rest[1:]
			continue
		}
		rest, ok := cutEmptyQuotes(r.rest)
		if !ok {
			return nil
		}
		r.trailing += 2 // as if a separator stood on each side
		r.rest = rest
	}
}

// separatorNames lets a message name a tab, which the user cannot see.
var separatorNames = map[byte]string{',': "comma", ';': "semicolon", '\t': "tab", ' ': "space"}

// A separatorError is the cause for a row that uses two kinds of separator.
type separatorError struct{ first, second byte }

func (e separatorError) Error() string {
	const format = "mixed separators, a %s and then a %s; a line uses only commas, only semicolons, only tabs or only spaces"
	return fmt.Sprintf(format, separatorNames[e.first], separatorNames[e.second])
}

// checkOneSeparator notes a separator, which must be the only kind in the row.
func (r *row) checkOneSeparator(separator byte) *fault {
	if r.separator == 0 {
		r.separator = separator
	}
	if r.separator == separator {
		return nil
	}
	return faultAt(r.line, r.rest, separatorError{first: r.separator, second: separator})
}

// hasEmptyCell reports whether the gap that was just read holds an empty cell. One
// separator belongs after a number, and none before the first.
func (r *row) hasEmptyCell() bool { return r.trailing > min(r.count, 1) }

// emptyCellError describes the empty cell that the first character of s ends, or quotes.
func emptyCellError(s string) error {
	switch s[0] {
	case '"':
		return errors.New("a number is missing between these quotes")
	case '\t':
		return errors.New("a number is missing before this separator, which is a tab")
	}
	return errors.New("a number is missing before this separator")
}

// closesList reports whether s begins with the end of the list.
func (r *row) closesList(s string) bool { return r.end != "" && strings.HasPrefix(s, r.end) }

// cutCell returns the next cell, without its quotes, and the text after it.
func (r *row) cutCell() (cell, rest string) {
	if inside, opens := strings.CutPrefix(r.rest, quote); opens {
		cell, rest, closes := strings.Cut(inside, quote)
		if closes && r.endsCell(rest) {
			return strings.TrimFunc(cell, isSpace), rest
		}
	}
	for i := range r.rest {
		if r.endsCell(r.rest[i:]) {
			return r.rest[:i], r.rest[i:]
		}
	}
	return r.rest, ""
}

// endsCell reports whether a cell ends where s begins.
func (r *row) endsCell(s string) bool { return s == "" || beginsWith(s, isGap) || r.closesList(s) }

// parseInteger is strconv.Atoi, with errors that stay short for a long cell.
func parseInteger(cell string) (int, error) {
	if !isInteger(cell) {
		return 0, notInteger(cell)
	}
	number, err := strconv.Atoi(cell)
	if err != nil {
		return 0, textError{text: cell, reason: "does not fit an int: value out of range", wraps: strconv.ErrRange}
	}
	return number, nil
}

// finalCommas returns how many commas end the row.
func (r *row) finalCommas() int {
	if r.separator != ',' {
		return 0
	}
	return r.trailing
}
