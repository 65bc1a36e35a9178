package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	quote    = `"`
	spaceRun = "  " // separates the cells of a printed table
	openers  = "[({"
	closers  = "])}" // in the order of openers
	signs    = "+-−" // the typeset minus is no part of an integer, but may be meant as one
)

// A class reports whether a character belongs to it.
type class func(rune) bool

// isSpace counts no-break spaces and the spaces of typesetting, but not tabs.
func isSpace(r rune) bool { return r == ' ' || (r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r)) }

func isBlank(r rune) bool      { return r == '\t' || isSpace(r) }
func isLineEnd(r rune) bool    { return r == '\n' || r == '\r' }
func isPunct(r rune) bool      { return r == ',' || r == ';' || r == '|' }
func isSeparator(r rune) bool  { return r == '\t' || isPunct(r) }
func isGap(r rune) bool        { return isSeparator(r) || isSpace(r) }
func isGapOrQuote(r rune) bool { return isGap(r) || r == '"' }
func isOpener(r rune) bool     { return strings.ContainsRune(openers, r) }
func isMark(r rune) bool       { return r == ':' || r == '=' || r == '：' || r == '＝' }
func isSign(r rune) bool       { return r == '+' || r == '-' }
func isDigit(r rune) bool      { return '0' <= r && r <= '9' }

// beginsWith reports whether the first character of s is in the class.
func beginsWith(s string, in class) bool {
	r, size := utf8.DecodeRuneInString(s)
	return size > 0 && in(r)
}

// endsWith reports whether the last character of s is in the class.
func endsWith(s string, in class) bool {
	r, size := utf8.DecodeLastRuneInString(s)
	return size > 0 && in(r)
}

// skip returns s from its first character that is not in the class.
func skip(s string, in class) string { return strings.TrimLeftFunc(s, in) }

// holdsOnly reports whether every character of s is in the class.
func holdsOnly(s string, in class) bool { return skip(s, in) == "" }

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

// isOneLetter reports whether s is one letter that has a case, in any alphabet.
// An ideograph has none, and counts as a word.
func isOneLetter(s string) bool {
	r, size := utf8.DecodeRuneInString(s)
	return size == len(s) && unicode.In(r, unicode.Upper, unicode.Lower, unicode.Title)
}

// isOneOf reports whether s is one of words, in either case.
func isOneOf(s string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(s, word) })
}

// lastWord returns the letters that end s.
func lastWord(s string) string { return s[len(strings.TrimRightFunc(s, unicode.IsLetter)):] }

// trimPadding returns s without the empty cells and the quote that may end it.
func trimPadding(s string) string { return strings.TrimRightFunc(s, isGapOrQuote) }

// upTo returns s as far as rest, which must be a suffix of s. Unlike strings.TrimSuffix,
// it does not read rest, so a loop may call it for each cell of a long line.
func upTo(s, rest string) string { return s[:len(s)-len(rest)] }

// paddingOf returns what trimPadding removes.
func paddingOf(s string) string { return s[len(trimPadding(s)):] }

// cutAt slices s before its first character in the class, or else at its end.
func cutAt(s string, in class) (before, rest string) {
	i := strings.IndexFunc(s, in)
	if i < 0 {
		return s, ""
	}
	return s[:i], s[i:]
}

// cutCell returns the cell that begins s, without its quotes, and the text after it.
func cutCell(s string) (cell, rest string) {
	if inside, opens := strings.CutPrefix(s, quote); opens {
		cell, rest, closes := strings.Cut(inside, quote)
		if closes && (rest == "" || beginsWith(rest, isGap)) {
			return strings.TrimFunc(cell, isSpace), rest
		}
	}
	return cutAt(s, isGap)
}
