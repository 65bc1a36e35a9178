package input

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
)

// ErrNoNumbers reports an input with no starting numbers.
var ErrNoNumbers = errors.New("no starting numbers")

// parse returns the numbers of the list in text.
func parse(text string) ([]int, error) {
	ls, f := findList(text)
	if f != nil {
		return nil, &Error{Line: f.line.number, Column: f.offset + 1, Err: advise(f)}
	}
	if ls.count == 0 {
		return nil, noNumbers(text, ls)
	}
	return ls.numbers(), nil
}

// noNumbers returns the error for an empty list. It quotes the first title, if any.
func noNumbers(text string, ls *list) error {
	l := line{below: text}
	if !l.next() || l.number == ls.first.number {
		return ErrNoNumbers
	}
	return fmt.Errorf("%w; line %d was skipped as a title: %s", ErrNoNumbers, l.number, show(l.text))
}

// findList skips the titles and the label, and checks the list that follows them.
func findList(text string) (*list, *fault) {
	l := line{below: text}
	title := l // the last one, which is empty until one is found
	start := ""
	for l.next() {
		if title.text != "" && isUnderline(l.text) {
			continue
		}
		var f *fault
		if start, f = skipHeading(l); f != nil {
			return nil, f
		}
		if start != "" {
			break
		}
		title = l
	}
	ls, f := readList(l, start)
	switch {
	case f == nil:
		return ls, checkWhole(text, title, ls)
	case f.cause == errLoneNumber: // a failed cell may hide the other numbers
		return nil, cmp.Or(checkFailedCell(l, ls), f)
	}
	return nil, f
}

// skipHeading returns l.text from where the list begins, or "" if l is a title.
func skipHeading(l line) (string, *fault) {
	if f := checkErrorCode(l); f != nil {
		return "", f
	}
	start, f := cutLabel(l)
	if f != nil {
		return "", f
	}
	if start == l.text && isTitle(l.text) {
		start = ""
	}
	return start, checkHeading(l, upTo(l.text, start))
}

// checkWhole applies the rules that need the whole list. Failed cells come first,
// since one may hide a closing bracket, or pass for the comment of a section.
func checkWhole(text string, title line, ls *list) *fault {
	f := cmp.Or(checkFailedCells(title, ls), ls.checkEnd())
	if f != nil || ls.count == 0 || !ls.isBare() {
		return f
	}
	return cmp.Or(checkJoinsList(title, ls), checkHeader(title.text, ls), checkSections(text, ls))
}

// advise returns the cause of f, with any advice that depends on the text around it.
func advise(f *fault) error {
	isBadText := errors.Is(f.cause, strconv.ErrSyntax)
	switch {
	case !f.mayBeTitle && f.offset == 0 && beginsWithLabel(f.line):
		return errSecondList
	case !f.mayBeTitle:
		return f.cause
	case headsRowIndex(f.line) && !isBadText:
		return errRowIndex
	case isSafeToSkip(f.line):
		return fmt.Errorf("%w; if this line is a title, begin it with # and a space", f.cause)
	}
	return f.cause
}

// beginsWithLabel reports whether l begins with a label, as another game might.
func beginsWithLabel(l line) bool {
	start, f := skipHeading(l)
	return f == nil && start != "" && start != l.text
}

// isSafeToSkip reports whether l has words, and a list below it that needs nothing
// from it. Without l, a failed cell or a row index would go unnoticed.
func isSafeToSkip(l line) bool {
	if !hasWords(l.text) || headsRowIndex(l) {
		return false
	}
	ls, f := findList(l.below)
	return f == nil && ls.count > 0 && checkHeader(l.text, ls) == nil
}
