package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file splits a line into tokens, for the rules on headings. Those rules look
// for any list that a person might write, so tokens know more kinds of digit, sign
// and separator than the format accepts.

// A token is a word, a number or a symbol.
type token struct {
	kind   kind
	text   string
	filler string // what stands between it and the token before
	start  int    // in the line
}

type kind int

const (
	symbol      kind = iota
	word             // a run of letters
	integer          // 15 or -2
	otherNumber      // 3.5, or a number with a typeset sign or full-width digits
	date             // digits joined in any other way, as in 2020-12-15 or 1.2.3
	mark             // what ends a label: a colon, = or =>
	opener
	closer
	tag     // a # with no space after it, which begins a comment or a name as in "Game #1"
	lineEnd // the end of the line, or a # with a space after it
)

func isAnyDigit(r rune) bool { return isDigit(r) || '０' <= r && r <= '９' }
func isAnySign(r rune) bool  { return isSign(r) || r == '−' || r == '–' || r == '－' }
func isJoint(r rune) bool    { return r == '.' || r == '-' || r == '/' }
func isColon(r rune) bool    { return r == ':' || r == '：' }
func isEquals(r rune) bool   { return r == '=' || r == '＝' }
func beginsMark(r rune) bool { return isColon(r) || isEquals(r) }
func isBar(r rune) bool      { return r == '|' || r == '｜' }

// isComma counts the commas and the semicolon of Chinese and Japanese text.
func isComma(r rune) bool { return r == ',' || r == '，' || r == '、' || r == '；' }

// isFiller reports whether people put r between the numbers of a list.
func isFiller(r rune) bool {
	switch r {
	case '"', '\'', '`', '‘', '’', '“', '”', '„':
		return true
	}
	return isGap(r) || isComma(r) || isBar(r)
}

func (t *token) end() int       { return t.start + len(t.text) }
func (t *token) isNumber() bool { return t.kind == integer || t.kind == otherNumber }

func (t *token) isNumberOrDate() bool { return t.isNumber() || t.kind == date }

// mayEndLine reports whether t is the line's end, or may begin a comment. The rules
// take a tag both ways: they treat it as an end, and they also read past it.
func (t *token) mayEndLine() bool { return t.kind == lineEnd || t.kind == tag }

// beginsCell reports whether a separator stands before t.
func (t *token) beginsCell() bool {
	filler := t.filler
	if t.mayEndLine() {
		filler = strings.TrimRightFunc(filler, isBlank) // a tab here separates nothing
	}
	return strings.ContainsFunc(filler, isSeparator) || strings.ContainsFunc(filler, isComma)
}

// A cursor stands on one token of a line, and knows its neighbours. To look
// further ahead, advance a copy.
type cursor struct {
	token
	next     token
	previous kind

	afterMark bool // the token follows a mark, with at most opening brackets between them
	afterHour bool // the token follows an integer and a colon, such as "12:"

	line string
}

// scan returns a cursor on the first token of line.
func scan(line string) cursor {
	first := tokenAt(line, 0)
	return cursor{token: first, next: tokenAt(line, first.end()), line: line}
}

// advance moves to the next token.
func (c *cursor) advance() {
	c.afterMark = c.kind == mark || c.kind == opener && c.afterMark
	c.afterHour = c.previous == integer && c.filler == "" && beginsWith(c.text, isColon)
	c.previous = c.kind
	c.token = c.next
	c.next = tokenAt(c.line, c.end())
}

// tokenAt returns the first token of line from the given offset on.
func tokenAt(line string, offset int) token {
	filler, rest := cutRun(line[offset:], isFiller)
	kind, length := classify(rest, filler)
	return token{kind: kind, text: rest[:length], filler: filler, start: offset + len(filler)}
}

// classify returns the kind and the length of the token that begins s, after filler.
func classify(s, filler string) (kind, int) {
	first, size := utf8.DecodeRuneInString(s)
	isFreeHash := first == '#' && endsWith(filler, isBlank)
	switch {
	case s == "", isFreeHash && isSpacedComment(s):
		return lineEnd, 0
	case isFreeHash:
		hashes, _ := cutRun(s, isHash)
		return tag, len(hashes)
	case unicode.IsLetter(first):
		letters, _ := cutRun(s, unicode.IsLetter)
		return word, len(letters)
	case isEquals(first) && strings.HasPrefix(s[size:], ">"):
		return mark, size + len(">")
	case beginsMark(first):
		return mark, size
	case isOpener(first):
		return opener, size
	case isCloser(first):
		return closer, size
	case beginsWithNumber(s):
		return classifyNumber(s)
	}
	return symbol, size
}

// classifyNumber is classify for text that begins with a number or a date.
func classifyNumber(s string) (kind, int) {
	rest := skip(skipSign(s), isAnyDigit)
	joints := 0
	isDecimal := strings.HasPrefix(rest, ".")
	for beginsWith(rest, isJoint) && beginsWith(rest[1:], isAnyDigit) {
		rest = skip(rest[1:], isAnyDigit)
		joints++
	}
	length := len(s) - len(rest)
	switch {
	case isInteger(s[:length]):
		return integer, length
	case joints == 0, joints == 1 && isDecimal:
		return otherNumber, length
	}
	return date, length
}

// beginsWithNumber reports whether s begins with a number or a date.
func beginsWithNumber(s string) bool { return beginsWith(skipSign(s), isAnyDigit) }

// skipSign returns s without its sign, if it has one.
func skipSign(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if isAnySign(first) {
		return s[size:]
	}
	return s
}

// isSpacedComment reports whether s begins with a # that has a space or nothing
// after it. Such a # is never part of a name or of an error value.
func isSpacedComment(s string) bool {
	rest, ok := strings.CutPrefix(s, "#")
	return ok && (rest == "" || beginsWith(rest, isSpace))
}
