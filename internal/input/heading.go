package input

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
)

// A heading is a title, which is a whole line above the list, or a label, which
// stands before the list on its line. To skip one that holds part of the game would
// give a wrong list, so most of the rules say what it cannot hold. This file has the
// rules that the two share, then those for labels, and then those for titles.

// The reasons why text is no heading. Each follows the text at fault.
const (
	reasonList        = "looks like a list, but the text before it is not a label"
	reasonValue       = "stands alone after a label, so it could be a starting number"
	reasonSecondLabel = "is a value with another label after it, so either could be the game"
	reasonBracket     = "ends the line, so it could open the list, but the text before it is not a label"
	reasonLastNumber  = "could end a title or begin the list; if it is a starting number, remove the text before it"
	reasonFailed      = "looks like a failed cell of the list below"
)

// The header must go too, since pandas heads an unnamed column with the number 0.
var errRowIndex = errors.New("the first column has no name, so it may be a row index, as pandas and R write one; save the numbers with no index and no header")

// headingFault reports that the tokens of l from first to last break a rule.
func headingFault(l line, first, last token, reason string) *fault {
	text := l.raw[first.start:last.end()]
	cause := headingError{textError{text: text, reason: reason, wraps: strconv.ErrSyntax}}
	return &fault{line: l, offset: first.start, cause: cause, mayBeTitle: true}
}

// beginsList reports whether c is on the first of two numbers or dates that have
// filler between them.
func (c *cursor) beginsList() bool {
	return c.isNumberOrDate() && c.next.isNumberOrDate() && c.next.filler != ""
}

// isValue reports whether c is on a number that stands alone after a mark.
func (c *cursor) isValue() bool {
	if !c.isNumber() || !c.afterMark {
		return false
	}
	return c.next.mayEndLine() || c.next.kind == closer || c.next.beginsCell()
}

// isMinutes reports whether c is on the end of a time such as 12:30.
func (c *cursor) isMinutes() bool {
	return c.afterHour && c.filler == "" && c.kind == integer && len(c.text) == 2
}

// isFinalBracket reports whether c is on an opening bracket that ends the line.
func (c *cursor) isFinalBracket() bool {
	return c.kind == opener && c.next.mayEndLine() && holdsOnly(c.next.filler, isGap)
}

// beginsPhrase reports whether c is on a number after a mark that may have names
// after it, as in "Part 2: 30000000 turns". The 30 of 30M is itself part of a name.
func (c *cursor) beginsPhrase() bool {
	beginsName := c.next.kind == word && c.next.filler == ""
	return c.isNumber() && c.afterMark && !c.isMinutes() && !beginsName
}

// namesInSecondLabel counts the names in a phrase that ends at another mark, as in
// "a: 7 b:". Those names are a second label, so the number stands alone after all.
// It returns 0 unless c begins such a phrase.
func (c *cursor) namesInSecondLabel() int {
	if !c.beginsPhrase() {
		return 0
	}
	phrase := *c
	names := 0
	for {
		phrase.advance()
		switch {
		case phrase.kind == lineEnd, phrase.kind == opener, phrase.kind == closer, phrase.beginsCell():
			return 0
		case phrase.kind == mark:
			return names
		case names == 0 && phrase.kind == word, names > 0 && phrase.filler != "":
			names++
		}
	}
}

// errorCodePrefix and three digits are LibreOffice's way to write an error value.
const errorCodePrefix = "Err:"

// isErrorCode reports whether c is on the digits of a cell such as Err:502, which
// would otherwise pass for a label and a number.
func (c *cursor) isErrorCode() bool {
	if len(c.text) != 3 || !holdsOnly(c.text, isDigit) {
		return false
	}
	before, hasPrefix := strings.CutSuffix(c.line[:c.start], errorCodePrefix)
	beginsCell := before == "" || endsWith(before, precedesCell)
	return hasPrefix && beginsCell && (c.isValue() || c.beginsList())
}

// precedesCell reports whether a cell of a list can begin after r.
func precedesCell(r rune) bool {
	return isFiller(r) || isOpener(r) || beginsMark(r) || r == '>'
}

// errorCodeFault reports the cell that ends in the given digits.
func errorCodeFault(l line, digits token) *fault {
	return &fault{line: l, offset: digits.start - len(errorCodePrefix), cause: notInteger(errorCodePrefix + digits.text)}
}

// findLabel returns the length of the label that begins l, or 0 if there is none.
// A label begins with a letter, and ends at the last mark before the list.
func findLabel(l line) (int, *fault) {
	if !beginsWith(skip(l.raw, isBlank), unicode.IsLetter) || !strings.ContainsFunc(l.raw, beginsMark) {
		return 0, nil
	}
	length := 0
	var firstValue token // has a second label after it, which is a fault only if a list follows
	inPhrase := false
	for c := scan(l.raw); c.kind != lineEnd; c.advance() {
		// In a phrase, a setting could hide a second label, as in "a: 7 (n=3) b:".
		inPhrase = c.beginsPhrase() || inPhrase && !c.beginsCell()
		if !inPhrase {
			c.skipBracketedSetting()
		}
		if c.kind == mark {
			length = c.end()
		}
		switch {
		case length == 0 && c.beginsList():
			return 0, nil
		case c.isErrorCode():
			return 0, errorCodeFault(l, c.token)
		case c.endsLabel():
			if firstValue.isNumber() {
				return length, headingFault(l, firstValue, firstValue, reasonSecondLabel)
			}
			return length, nil
		case c.beginsList():
			return 0, headingFault(l, c.token, c.next, reasonList)
		case !firstValue.isNumber() && c.namesInSecondLabel() > 0:
			firstValue = c.token
		}
	}
	return 0, nil
}

// endsLabel reports whether c shows that the list begins after the latest mark.
func (c *cursor) endsLabel() bool {
	switch {
	case c.beginsList():
		// A list that begins in a later cell, as in "start: O,3,6", has a bad cell
		// for the error to name.
		return c.afterMark || c.beginsCell()
	case c.isValue():
		return !c.isMinutes()
	case c.isFinalBracket():
		return c.afterMark
	case c.kind == mark && c.next.kind == lineEnd:
		// A final quote may close a title, and otherwise opens the list.
		return strings.Contains(c.next.filler, quote) && !isWordyTitle(c.line)
	}
	return false
}

// maxSettingDepth allows (len(x)=3). With no limit, nested brackets would take
// quadratic time.
const maxSettingDepth = 2

// skipBracketedSetting moves to the closing bracket, if c is on a bracket that
// encloses a name, a mark and a value, as in (n=3).
func (c *cursor) skipBracketedSetting() {
	if c.kind != opener {
		return
	}
	inside := *c
	hasName := false
	hasValue := false
	for depth := 1; depth > 0; {
		inside.advance()
		switch {
		case inside.mayEndLine(), inside.beginsList(), depth > maxSettingDepth:
			return
		case inside.kind == opener:
			depth++
		case inside.kind == closer:
			depth--
		case inside.kind == mark && inside.previous != opener:
			hasName = true
		case inside.isValue() && !inside.isMinutes():
			if !hasName { // the name is outside, as in start=[7]
				return
			}
			hasValue = true
		}
	}
	if hasValue {
		*c = inside
	}
}

// isTitle reports whether l begins as a title does.
func isTitle(l line) bool {
	return isWordyTitle(l.raw) || isOneLetterTitle(l.text) || isHeaderRow(l.text)
}

// isWordyTitle reports whether raw begins with words, as most titles do. One letter
// is not enough beside a digit, since O and l5 may be mistyped numbers.
func isWordyTitle(raw string) bool {
	s := titleStart(raw)
	isRuled := beginsWithRule(s)
	if isRuled {
		s = skip(s, isPartOfRule)
	}
	letters, rest := cutRun(s, unicode.IsLetter)
	if letters == "" {
		return false
	}
	// With a comment, a failed row is a title unless it fits the list below.
	hasComment := indexHash(raw, 0) >= 0
	if isFailedRow(raw) && !hasComment {
		return false
	}
	if !isOneCharacter(letters) {
		return true
	}
	return !isRuled && !holdsOnly(rest, isGapOrQuote) && !strings.ContainsFunc(raw, isDigit)
}

// titleStart returns s without the spaces and the quote that may precede a title.
func titleStart(s string) string { return strings.TrimPrefix(skip(s, isSpace), quote) }

// beginsWithRule reports whether s begins with a rule such as ---. A - or an = that
// touches a word is no rule, since it may begin -inf or a formula.
func beginsWithRule(s string) bool {
	rule, _ := cutRun(s, isPartOfRule)
	return rule != "" && !isOneCharacter(rule) && !beginsWith(rule, isSpace)
}

func isPartOfRule(r rune) bool { return r == '-' || isEquals(r) || isSpace(r) }

// isOneLetterTitle reports whether text is a single letter, as R heads a vector.
func isOneLetterTitle(text string) bool {
	letter := strings.TrimRightFunc(titleStart(text), isGapOrQuote)
	return isOneCharacter(letter) && holdsName(letter)
}

// isHeaderRow reports whether text is several cells that each begin with a letter,
// such as x1,x2,x3. The first cannot be empty, since that would head a row index.
func isHeaderRow(text string) bool {
	if !beginsWith(titleStart(text), unicode.IsLetter) {
		return false
	}
	// A cell may hold spaces, unless there is no other separator.
	separator := isSpace
	if strings.ContainsFunc(text, isSeparator) {
		separator = isSeparator
	}
	cells := 0
	for cell := range strings.FieldsFuncSeq(text, separator) {
		cell = skip(cell, isGapOrQuote)
		if beginsWith(cell, unicode.IsLetter) {
			cells++
		} else if cell != "" {
			return false
		}
	}
	return cells > 1 && holdsName(text)
}

// holdsName reports whether text holds more than numbers, missing values, and
// numbers that were typed with O, o, l or I for a digit.
func holdsName(text string) bool {
	isUnlikeDigit := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("OolI", r) }
	for cell := range strings.FieldsFuncSeq(text, isGapOrQuote) {
		if strings.ContainsFunc(cell, isUnlikeDigit) && !isFailedRow(cell) {
			return true
		}
	}
	return false
}

// checkTitle applies the rules for every title.
func checkTitle(l line) *fault {
	for c := scan(l.raw); c.kind != lineEnd; c.advance() {
		switch {
		case c.isErrorCode():
			return errorCodeFault(l, c.token)
		case c.beginsList():
			return headingFault(l, c.token, c.next, reasonList)
		case c.isValue():
			return headingFault(l, c.token, c.token, reasonValue)
		case c.namesInSecondLabel() == 1: // several names are more likely a sentence
			return headingFault(l, c.token, c.token, reasonSecondLabel)
		case c.isFinalBracket():
			return headingFault(l, c.token, c.token, reasonBracket)
		}
	}
	return nil
}

// checkLastTitle applies the rules that depend on the list below the title.
func checkLastTitle(l line, below *list) *fault {
	c := scan(l.raw)
	first := c.token
	isFailed := isFailedRow(beforeHash(l.raw))
	for ; c.kind != lineEnd; c.advance() {
		fitsList := below.isColumn() || below.isWrapped() && c.hasFinalComma()
		switch {
		case isFailed && fitsList:
			return headingFault(l, first, first, reasonFailed)
		case below.isColumn() && c.isLastCell(), c.runsOn(below):
			return headingFault(l, c.token, c.token, reasonLastNumber)
		}
	}
	if hasRowName(l, below) {
		return faultAt(below.first, below.start(), errRowIndex)
	}
	return nil
}

// isLastCell reports whether c is on a number that has the line's last cell to
// itself. A bar or an opening bracket begins a cell too.
func (c *cursor) isLastCell() bool {
	if !c.isNumber() || !c.next.mayEndLine() {
		return false
	}
	return c.beginsCell() || strings.ContainsFunc(c.filler, isBar) || c.previous == opener
}

// runsOn reports whether c is on a number that, with the comma after it, could
// begin the list below.
func (c *cursor) runsOn(below *list) bool {
	if !c.isNumber() || !c.hasFinalComma() {
		return false
	}
	endsName := c.previous == word && c.filler == "" && beginsWith(c.text, isAnyDigit) // as in Column1
	endsQuotedTitle := strings.Contains(c.next.filler, quote) && !strings.Contains(c.filler, quote)
	if endsName || endsQuotedTitle {
		return false
	}
	return below.isWrapped() || c.previous == opener
}

// hasFinalComma reports whether exactly one comma stands between c and the line's end.
func (c *cursor) hasFinalComma() bool {
	commas := 0
	for _, r := range c.next.filler {
		if r == ';' || isBar(r) {
			return false
		}
		if isComma(r) {
			commas++
		}
	}
	return commas == 1 && c.next.mayEndLine()
}

// hasRowName reports whether the list below a title begins with the name of its row.
// R and pandas write that name before the numbers, and give its column no header.
func hasRowName(title line, below *list) bool {
	if !below.isBare() || below.rows != 1 || below.count < 2 {
		return false
	}
	row := below.first.text
	return isQuotedTable(title.text, row) || isPrintedTable(title.text, row, below.count)
}

// isQuotedTable reports whether the title begins with a quote, and only the row's
// first number is quoted. R's write.table quotes names, but not numbers.
func isQuotedTable(title, row string) bool {
	titleIsQuoted := strings.HasPrefix(skip(title, isSpace), quote)
	inside, firstIsQuoted := strings.CutPrefix(skip(row, isSpace), quote)
	_, others, _ := strings.Cut(inside, quote)
	others = strings.TrimRightFunc(others, isGapOrQuote) // padding may be quoted
	return titleIsQuoted && firstIsQuoted && !strings.Contains(others, quote)
}

// isPrintedTable reports whether the title is indented, and names all but the first
// of the row's numbers. A data frame is printed like that, with spaces.
func isPrintedTable(title, row string, numbers int) bool {
	if strings.ContainsFunc(title, isSeparator) || strings.ContainsFunc(row, isSeparator) {
		return false
	}
	if !beginsWith(title, isSpace) || beginsWith(row, isSpace) {
		return false
	}
	names := 0
	for name := range strings.FieldsFuncSeq(title, isSpace) {
		if !strings.ContainsFunc(name, unicode.IsLetter) { // as in "Day 15"
			return false
		}
		names++
	}
	return names >= 2 && numbers == names+1
}
