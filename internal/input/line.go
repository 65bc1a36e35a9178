package input

import (
	"slices"
	"strings"
	"unicode"
)

// This file moves from line to line. It holds the rules for comments and empty
// rows, which are skipped, and for the failed cells that must never be.

// A line is a place in the input. To look ahead, advance a copy.
type line struct {
	number int
	raw    string // the whole line
	text   string // raw, without its comment and the blanks at its end
	below  string // the rest of the input
}

// next moves to the next line that is neither a comment nor an empty row, and
// reports whether there was one.
func (l *line) next() bool {
	for l.below != "" {
		l.number++
		l.raw, l.below = cutLine(l.below)
		l.dropComment(0)
		if !isEmptyRow(l.text) {
			return true
		}
	}
	*l = line{}
	return false
}

// cutLine slices s around its first LF, CRLF or CR.
func cutLine(s string) (first, below string) {
	end := strings.IndexAny(s, "\r\n")
	switch {
	case end < 0:
		return s, ""
	case strings.HasPrefix(s[end:], "\r\n"):
		return s[:end], s[end+2:]
	}
	return s[:end], s[end+1:]
}

// dropComment sets l.text. It looks for the comment from the given offset on.
func (l *line) dropComment(from int) {
	l.text = l.raw
	if i := indexHash(l.raw, from); i >= 0 {
		if isComment(l.raw[from:i], l.raw[i:]) || isCommentLine(l.raw) {
			l.text = l.raw[:i]
		}
	}
	l.text = strings.TrimRightFunc(l.text, isBlank)
}

// comment returns the line's comment, or "".
func (l *line) comment() string { return skip(l.raw[len(l.text):], isBlank) }

// indexHash returns the index of the first #, from the given offset on, that begins
// s or follows a blank. It returns -1 if there is none.
func indexHash(s string, from int) int {
	for i := from; i < len(s); i++ {
		if s[i] == '#' && (i == 0 || endsWith(s[:i], isBlank)) {
			return i
		}
	}
	return -1
}

// isEmptyRow reports whether s holds only empty cells.
func isEmptyRow(s string) bool {
	for {
		s = skip(s, isGap)
		rest, ok := cutEmptyQuotes(s)
		if !ok {
			return s == ""
		}
		s = rest
	}
}

// cutEmptyQuotes returns what follows the first cell of s, if that cell is "".
func cutEmptyQuotes(s string) (rest string, ok bool) {
	inside, opens := strings.CutPrefix(s, quote)
	if !opens {
		return "", false
	}
	rest, closes := strings.CutPrefix(skip(inside, isSpace), quote)
	endsCell := rest == "" || beginsWith(rest, isGap) || beginsWith(rest, isCloser)
	return rest, closes && endsCell
}

// isComment reports whether s is a comment. It is the rest of a line from a #, and
// before holds the cells that precede it.
func isComment(before, s string) bool {
	if isSpacedComment(s) || beginsWithNumber(s[len("#"):]) {
		return true
	}
	return !isErrorValue(s) && !isMixedCaseErrorValue(before, s)
}

// isCommentLine reports whether raw is one of the comments that need a line of their
// own: a Markdown heading such as "## DAY 15", or a lone # in a padded row.
func isCommentLine(raw string) bool {
	hashes, rest := cutRun(skip(raw, isBlank), isHash)
	if holdsOnly(rest, isGap) {
		return hashes == "#"
	}
	return hashes != "" && beginsWith(rest, isSpace)
}

// isErrorValue reports whether s, which begins with #, begins with a spreadsheet's
// error value such as #N/A or ####. Their names change with the language, so this
// goes by their shape.
func isErrorValue(s string) bool {
	s = strings.TrimLeft(s, "#")
	if first, _ := cutAt(s, isGapOrQuote); isMissingValue(first) {
		return true
	}
	cell, _ := cutAt(beforeHash(s), isSeparator)
	if strings.ContainsFunc(cell, unicode.IsLetter) {
		return !strings.ContainsFunc(cell, unicode.IsLower)
	}
	return !isRuleOrList(cell)
}

// beforeHash returns s as far as its first # that could begin a comment.
func beforeHash(s string) string {
	if i := indexHash(s, 0); i >= 0 {
		return s[:i]
	}
	return s
}

// isRuleOrList reports whether a cell with no letters is like ----- or [1 2].
func isRuleOrList(cell string) bool {
	for c := scan(cell); c.kind != lineEnd; c.advance() {
		if c.kind == opener || c.text == "-" || holdsOnly(c.text, isEquals) {
			return true
		}
	}
	return strings.Contains(cell, quote)
}

// mixedCaseErrorValues are those of Access, and Julia's #undef.
var mixedCaseErrorValues = []string{
	"#Error", "#Deleted", "#Locked", "#Num!", "#Div/0!", "#Name?", "#Type!", "#Size!", "#Func!",
	"#undef",
}

// isMixedCaseErrorValue reports whether the first cell of s is exactly one of
// mixedCaseErrorValues. The cells that precede it are in before.
func isMixedCaseErrorValue(before, s string) bool {
	first, rest := cutAt(s, isGap)
	if !slices.Contains(mixedCaseErrorValues, strings.TrimRight(first, closers+quote)) {
		return false
	}
	rest = strings.TrimRightFunc(beforeHash(rest), isBlank)
	restOfCell, _ := cutAt(rest, isSeparator)
	if holdsOnly(strings.TrimRight(restOfCell, closers+quote), isSpace) {
		return true
	}
	// A space ends the cell only in a row of numbers that uses no other separator.
	before = skip(before, isBlank)
	usesSeparators := strings.ContainsFunc(before, isSeparator) || restOfCell != rest
	return before != "" && !usesSeparators && isFailedRow(rest)
}

// missingValues are what data tools write in a cell that has no number.
var missingValues = []string{
	"nan", "inf", "infinity", "na", "n/a", "null", "none", "nil",
	"undefined", "missing", "true", "false",
}

// isMissingValue reports whether cell is one of missingValues, in ASCII letters of
// either case.
func isMissingValue(cell string) bool {
	return slices.ContainsFunc(missingValues, func(value string) bool {
		return len(cell) == len(value) && strings.EqualFold(cell, value)
	})
}

// isFailedRow reports whether s holds only numbers and missing values.
func isFailedRow(s string) bool {
	for cell := range strings.FieldsFuncSeq(s, isGapOrQuote) {
		if !beginsWithNumber(cell) && !isMissingValue(cell) {
			return false
		}
	}
	return true
}
