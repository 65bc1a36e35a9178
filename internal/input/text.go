package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file holds the classes of character, and the cuts that use them.

const (
	quote   = `"`
	openers = "[({"
	closers = "])}" // in the order of openers
)

// A class reports whether a character belongs to it.
type class func(rune) bool

// isSpace counts no-break spaces and the spaces of typesetting, but not tabs.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' '
	}
	return unicode.Is(unicode.Zs, r)
}

func isBlank(r rune) bool      { return r == '\t' || isSpace(r) }
func isSeparator(r rune) bool  { return r == ',' || r == ';' || r == '\t' }
func isGap(r rune) bool        { return isSeparator(r) || isSpace(r) }
func isGapOrQuote(r rune) bool { return isGap(r) || r == '"' }
func isOpener(r rune) bool     { return strings.ContainsRune(openers, r) }
func isCloser(r rune) bool     { return strings.ContainsRune(closers, r) }
func isHash(r rune) bool       { return r == '#' }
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

// cutRun slices s after the characters of the class that begin it.
func cutRun(s string, in class) (run, rest string) {
	rest = skip(s, in)
	return s[:len(s)-len(rest)], rest
}

// cutAt slices s before its first character in the class, or else at its end.
func cutAt(s string, in class) (before, rest string) {
	i := strings.IndexFunc(s, in)
	if i < 0 {
		return s, ""
	}
	return s[:i], s[i:]
}

// isInteger reports whether s is ASCII digits, perhaps after + or -.
func isInteger(s string) bool {
	if beginsWith(s, isSign) {
		s = s[1:]
	}
	return s != "" && holdsOnly(s, isDigit)
}

// isOneCharacter reports whether s is a single character.
func isOneCharacter(s string) bool { return utf8.RuneCountInString(s) == 1 }
