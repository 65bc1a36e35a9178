package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A heading is a title, which is a whole line above the list, or a label, which
// stands before the list on its line. It is skipped only if none of its numbers could
// be part of the game.

// headingFault reports that text, at the given offset in l, breaks a rule.
func headingFault(l line, offset int, text, reason string) *fault {
	cause := badText(text, reason+"; "+plainCure)
	return &fault{line: l, offset: offset, cause: cause, mayBeTitle: true}
}

// checkErrorCode refuses a cell such as LibreOffice's Err:502, which would pass for a
// label and a number. The word changes with the language, but the codes are 500 to 599.
func checkErrorCode(l line) *fault {
	const reason = "may be a spreadsheet's error code; put its number in its place, " +
		"or if it is a label and a starting number, put a space after the colon"
	if !beginsWith(skip(l.text, isGapOrQuote), unicode.IsLetter) {
		return nil
	}
	for f := range figures(l.text) {
		words, touchesColon := strings.CutSuffix(f.before, ":")
		isCode := len(f.text) == len("500") && f.text[0] == '5' && isInteger(f.text)
		if touchesColon && isCode && !f.beginsPhrase() {
			begin := f.offset - len(":") - len(lastWord(words))
			cause := badText(l.text[begin:f.end()], reason)
			return faultAt(l, l.text[begin:], cause)
		}
	}
	return nil
}

// cutLabel returns l.text without its label, if it has one. A label begins with a letter.
// It ends at the first mark that a number follows, or an enclosure that ends the line.
// If a word follows that number, the line has no label. If another mark follows it, either
// value could be the game.
//
//	label    Player 1: 0,3
//	label    Day: 15, 0,3
//	label    x = [⏎0,3]
//	title    Part 2: 30M turns⏎0,3
//	title    Saved: 12:30⏎0,3
//	refused  Input (n=3): 0,3
func cutLabel(l line) (string, *fault) {
	if !beginsWith(skip(l.text, isBlank), unicode.IsLetter) {
		return l.text, nil
	}
	for f := range figures(l.text) {
		lead, isValue := f.asValue()
		switch {
		case !isValue:
			continue
		case hasMark(l.text[f.end():]):
			return "", headingFault(l, f.offset, f.text, "is a value with another label after it")
		case f.beginsPhrase():
			return l.text, nil
		}
		return l.text[f.offset-len(lead):], nil
	}
	lead, followsMark := cutLead(l.text)
	opensQuote := lead == quote && strings.Count(l.text, quote) == 1
	if followsMark && (opensQuote || strings.ContainsAny(lead, openers)) {
		return lead, nil
	}
	return l.text, nil
}

// asValue reports whether f could be the value of a label. It must follow a mark, and be
// no date and no time. lead is the brackets, quotes and signs between the mark and f.
func (f figure) asValue() (lead string, ok bool) {
	lead, followsMark := cutLead(f.before)
	return lead, followsMark && !f.isDate() && !f.isTime()
}

// cutLead returns the brackets, quotes and signs that end s, and reports whether a
// mark stands before them.
func cutLead(s string) (lead string, followsMark bool) {
	label := strings.TrimRightFunc(s, func(r rune) bool {
		return isBlank(r) || strings.ContainsRune(openers+signs+`"'`, r)
	})
	lead = skip(s[len(label):], isBlank)
	return lead, endsWith(label, isMark) || strings.HasSuffix(label, "=>")
}

// hasMark reports whether s holds a mark, other than the colon of a time.
func hasMark(s string) bool {
	for f := range figures(s) {
		if strings.ContainsFunc(f.before, isMark) {
			return true
		}
		s = f.after // in the end, what follows the last figure
	}
	return strings.ContainsFunc(s, isMark)
}

// isTitle reports whether text begins with a letter, and has words. A quote, a rule
// such as --- or the bracket of a [section] may come first.
func isTitle(text string) bool {
	text = strings.TrimPrefix(skip(trimPadding(text), isSpace), quote)
	isBracketed := strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]")
	if isBracketed && !strings.ContainsFunc(text, isSeparator) {
		text = strings.Trim(text, "[]")
	}
	rest := skip(text, func(r rune) bool { return isRule(r) || isSpace(r) })
	if rule := upTo(text, rest); utf8.RuneCountInString(rule) > 1 {
		text = rest // a lone - or = is no rule, since it may begin -inf or a formula
	}
	return beginsWith(text, unicode.IsLetter) && hasWords(text)
}

// hasWords reports whether text holds more than numbers, missing values, and numbers
// that were typed with O, o, l or I for a digit.
func hasWords(text string) bool {
	isUnlikeDigit := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("OolI", r) }
	for cell := range strings.FieldsFuncSeq(text, isGapOrQuote) {
		if strings.ContainsFunc(cell, isUnlikeDigit) && !isOneOf(cell, missingValues) {
			return true
		}
	}
	return false
}

func isRule(r rune) bool { return r == '-' || r == '=' || r == '＝' }

// isUnderline reports whether text is a rule, such as may stand under a title.
func isUnderline(text string) bool {
	rule := trimPadding(text)
	return len(rule) >= len("---") && holdsOnly(rule, isRule)
}

// checkHeading checks a title or a label, which begins l.text, for a list of its own.
//
//	refused  Go 0 -> 3⏎2020
//	refused  x = list(⏎0,⏎3,
//	read     Day 15, 2020⏎0,3
func checkHeading(l line, heading string) *fault {
	var last figure
	for f := range figures(heading) {
		if isList(last, f) { // never so for the first figure, since words stand before it
			return headingFault(l, last.offset, heading[last.offset:f.end()], "looks like a list inside other text")
		}
		last = f
	}
	if text := strings.TrimRightFunc(heading, isGap); endsWith(text, isOpener) {
		bracket := len(text) - 1
		return headingFault(l, bracket, text[bracket:], "could open the list inside other text")
	}
	return nil
}

// isList reports whether f and the figure before it could be two numbers of a list.
func isList(last, f figure) bool {
	if !f.isLoose() || hasLetter(f.before) || hasMark(f.before) {
		return false
	}
	// After a name such as "Day 15", only what separates cells makes a list.
	separates := func(r rune) bool { return isGapOrQuote(r) || r == '\'' || r == '，' }
	return last.isLoose() || holdsOnly(strings.TrimRight(f.before, signs), separates)
}

// checkJoinsList refuses a number in the last title that could begin the list below.
func checkJoinsList(title line, below *list) *fault {
	for f := range figures(title.text) {
		if beginsColumn(f, below) || beginsWrap(f, below) {
			return headingFault(title, f.offset, f.text, "could end a title or begin the list")
		}
	}
	return nil
}

// beginsColumn reports whether f could be the first number of a column below it. It could
// not if a word follows it, or if a mark or a bracket shows that it ends a name.
//
//	refused  seed 7⏎2020
//	refused  Game 1:20⏎9
//	read     Top 7 starts⏎0⏎3
//	read     Player 7:⏎0⏎3
//	read     Input (7)⏎0⏎3
func beginsColumn(f figure, below *list) bool {
	endsName := beginsWith(f.after, isMark) || strings.HasPrefix(f.after, ")") // as in "Player 1:"
	mayBeNumber := f.isLoose() || f.mayBeLabelled()
	return below.isColumn() && mayBeNumber && !f.beginsPhrase() && !endsName
}

// beginsWrap reports whether f and one comma end the title, as if the list wrapped there.
//
//	refused  Numbers 0,⏎3,6
//	read     Day 15,⏎0,3
func beginsWrap(f figure, below *list) bool {
	if !f.isLast || !isOneComma(f.after) {
		return false
	}
	if f.isPuzzleDay() {
		return false // the comma is a spreadsheet's padding
	}
	// Even "Game 0,", "Player 1:20," or "Numbers 2020," could begin a list, if the rows
	// below complete it.
	mayBeNumber := f.isCounted() || f.isTime() || f.isYear() || endsWith(f.before, isSign)
	endsQuotedTitle := strings.HasPrefix(f.after, quote)
	return f.isLoose() || (mayBeNumber && !endsQuotedTitle && below.isWrapped())
}
