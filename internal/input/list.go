package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// oneGameCure serves a game that is split over lines. It must not invite anyone to join two
// games, or to keep an index.
const oneGameCure = "keep one game, and put its starting numbers on one line, like 0,3,6, with no row index and no header of numbers"

var (
	errSecondList = errors.New("a second list of numbers; remove any answer, " + oneGameCure)
	errTableRows  = errors.New("the lines may be rows of a table; " + oneGameCure)
	errSection    = errors.New("this comment may head a second list; remove any answer or second game, and then remove the comment, or put the list in brackets with no quotes")
	errLoneNumber = errors.New("one number after a label may be a setting; if it begins the game, remove the label")
)

// A list describes the starting numbers, as far as they have been read. Other rules ask
// about it for each line, so it holds the answers, and no query scans its text.
type list struct {
	first  line   // on which it begins
	last   line   // on which it ends
	start  string // the text of the first line, after its label
	end    string // what closes it: a bracket, a quote, both or neither
	closed bool

	count       int  // of its numbers
	rows        int  // the lines with numbers
	wraps       int  // the rows that follow exactly one comma
	width       int  // the count of numbers in the latest row
	narrowest   int  // the least such count in any row
	endsInComma bool // a comma is in the padding of the latest row
	mayWrap     bool // that padding is exactly one comma
	punctuated  bool // a row has a separator that is not a blank
}

// A list must be bracketed, a column, or wrapped. It may have several of these shapes, as a
// column does if commas join its rows.

func (ls *list) isBracketed() bool { return ls.end != "" && ls.end != quote }
func (ls *list) isColumn() bool    { return ls.count == ls.rows }

// isWrapped reports whether the list is on one line, or wraps after commas. A comma
// on the last row too is a spreadsheet's padding, which only looks like a wrap.
func (ls *list) isWrapped() bool { return ls.wrapsSoFar() && !ls.endsInComma }

// wrapsSoFar reports whether every row before the latest ends in exactly one comma.
func (ls *list) wrapsSoFar() bool { return ls.wraps == ls.rows-1 }

func (ls *list) hasLabel() bool { return len(ls.start) < len(ls.first.text) }

// isBare reports whether neither a label nor an enclosure marks where the list begins.
func (ls *list) isBare() bool { return !ls.hasLabel() && ls.end == "" }

// readList reads the rest of the input as one list, and counts its numbers.
// The list begins at start, which is a suffix of l.text.
func readList(l line, start string) (*list, *fault) {
	ls := &list{first: l, start: start}
	f := ls.readLine(l, ls.openEnclosure(start))
	if f == nil && ls.hasLoneNumber() {
		f = faultAt(l, start, errLoneNumber)
	}
	if f != nil {
		f.mayBeTitle = true
		f.line = l // all of it, even past a closing quote, since the advice depends on that
	}
	for f == nil && l.next() {
		f = ls.readLine(l, l.text)
	}
	return ls, f
}

// hasLoneNumber reports whether the first line, once read, is like "Day: 15".
func (ls *list) hasLoneNumber() bool { return ls.hasLabel() && ls.count == 1 && !ls.isBracketed() }

// openEnclosure returns s without the quote and the bracket, if any, that open the
// list. It notes what must close them.
func (ls *list) openEnclosure(s string) string {
	s = skip(s, isSpace)
	if inside, opens := strings.CutPrefix(s, quote); opens && !isQuotedCell(inside) {
		ls.end = quote
		s = inside
	}
	if beginsWith(s, isOpener) {
		i := strings.IndexByte(openers, s[0])
		ls.end = closers[i:i+1] + ls.end
		s = s[1:]
	}
	return s
}

// isQuotedCell reports whether the text inside a quote is one cell, and not the list.
func isQuotedCell(inside string) bool {
	cell, rest := cutAt(skip(inside, isSpace), isGapOrQuote)
	return !beginsWith(cell, isOpener) && strings.HasPrefix(skip(rest, isSpace), quote)
}

// readLine reads s, which is a suffix of l.text.
func (ls *list) readLine(l line, s string) *fault {
	if ls.closed {
		return checkAfterEnd(l, s)
	}
	ls.last = l
	if ls.isBracketed() {
		s = skip(s, isBlank) // here a tab is indentation, not an empty cell
	}
	row, after := s, ""
	if ls.end != "" {
		row, after, ls.closed = strings.Cut(s, ls.end)
	}
	inside := l // as far as the end of the list
	inside.text = upTo(l.text, s[len(row):])
	count, f := checkRow(inside, row)
	if f != nil {
		return f
	}
	ls.count += count
	if count > 0 && !ls.addRow(row, count) {
		return ls.lastRowFault(errSecondList)
	}
	return checkAfterEnd(l, after)
}

// addRow counts a row of width numbers, and reports whether the list can still have one
// of the shapes.
func (ls *list) addRow(row string, width int) bool {
	if ls.mayWrap {
		ls.wraps++
	}
	ls.rows++
	ls.width = width
	if ls.rows == 1 || width < ls.narrowest {
		ls.narrowest = width
	}
	padding := paddingOf(row)
	ls.endsInComma = strings.Contains(padding, ",")
	ls.mayWrap = ls.endsInComma && isOneComma(padding)
	ls.punctuated = ls.punctuated || strings.ContainsFunc(row, isPunct)
	return ls.isBracketed() || ls.isColumn() || ls.wrapsSoFar()
}

// isOneComma reports whether s is the one comma after which a row wraps. A closing
// quote may come before it.
func isOneComma(s string) bool {
	return strings.TrimFunc(strings.TrimPrefix(s, quote), isSpace) == ","
}

// checkAfterEnd checks rest, which is a suffix of l.text that follows the list.
func checkAfterEnd(l line, rest string) *fault {
	if isEmptyRow(rest) {
		return nil
	}
	rest = skip(rest, isGap)
	return faultAt(l, rest, fmt.Errorf("%s follows the end of the list; %s", show(rest), plainCure))
}

// checkEnd applies the rules on enclosures and shapes that need the whole list.
func (ls *list) checkEnd() *fault {
	start := skip(ls.start, isSpace)
	switch {
	case ls.isBracketed() && !ls.closed:
		return faultAt(ls.first, start, errors.New("the bracket is never closed; restore the end of the list"))
	case ls.end == quote && !ls.closed:
		return faultAt(ls.first, start, errors.New("the quote is never closed; restore the end of the list"))
	case ls.rows == 1, ls.isBracketed(), ls.isColumn(), ls.isWrapped():
		return nil
	}
	return ls.lastRowFault(errSecondList)
}

// checkRectangle refuses a bare, wrapped list if each earlier row has one number fewer than
// the last. Their commas may then pad the rows of a table.
//
//	refused  0,3,⏎6,1,2
//	read     0,3,⏎6,1
//	read     0,⏎3,6,1
func checkRectangle(ls *list) *fault {
	// Each row has narrowest numbers or more. So if just one is left over, only one row is wider.
	hasWiderLastRow := ls.width == ls.narrowest+1
	hasNoOtherWiderRow := ls.count == ls.rows*ls.narrowest+1
	if !hasWiderLastRow || !hasNoOtherWiderRow {
		return nil
	}
	return ls.lastRowFault(errTableRows)
}

// lastRowFault places cause at the beginning of the last row.
func (ls *list) lastRowFault(cause error) *fault {
	return faultAt(ls.last, skip(ls.last.text, isSpace), cause)
}

// numbers returns the numbers of a list that has passed every rule. Each run of signs and
// digits in it is then an int. Their count is known, so the result has no spare room.
func (ls *list) numbers() []int {
	numbers := make([]int, 0, ls.count)
	l := ls.first
	l.text = ls.start
	for more := true; more; more = l.advance() {
		for cell := range strings.FieldsFuncSeq(l.text, isBetweenNumbers) {
			number, _ := strconv.Atoi(cell)
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func isBetweenNumbers(r rune) bool { return !isDigit(r) && !isSign(r) }

// checkSections refuses a comment line of words inside a list, unless the list is in brackets.
// It may head an answer or another game, since a comma before it may be a stray one. A comment
// line is one that has nothing else but empty cells.
//
//	refused  0⏎3⏎# answer⏎436
//	refused  0,3,⏎# more⏎6
//	refused  0⏎3⏎,, # answer⏎436
//	read     [0,3,⏎# more⏎6]
//	read     0,3, # first⏎6
//	read     0,3,⏎#4,⏎6
func checkSections(ls *list) *fault {
	if ls.isBracketed() {
		return nil
	}
	l := ls.first
	for l.advance() && l.number < ls.last.number {
		if hasLetter(l.tail) && isEmptyRow(l.text) {
			return commentFault(l, errSection)
		}
	}
	return nil
}
