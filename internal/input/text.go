package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// missingValues are what data tools write for an absent number, in lower case.
// Skipping one as a title would drop a turn from the game.
var missingValues = []string{"nan", "inf", "na", "n/a", "null", "none"}

// isSpace includes the no-break spaces of text copied from a web page.
func isSpace(r rune) bool     { return r == ' ' || r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r) }
func isBlank(r rune) bool     { return r == '\t' || isSpace(r) }
func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '\t' }
func isGap(r rune) bool       { return isSeparator(r) || isSpace(r) }
func isLineEnd(r rune) bool   { return r == '\n' || r == '\r' }

// before returns s up to the first rune that satisfies stop, or all of s.
func before(s string, stop func(rune) bool) string {
	if i := strings.IndexFunc(s, stop); i >= 0 {
		return s[:i]
	}
	return s
}

func isEmpty(line string) bool { return strings.TrimLeftFunc(line, isGap) == "" }

func isComment(line string) bool {
	return strings.HasPrefix(strings.TrimLeftFunc(line, isBlank), "# ")
}

// isTitle reports whether line is a title or a row of column headers.
func isTitle(line string) bool {
	isPadding := func(r rune) bool { return r == '"' || isGap(r) }
	title := strings.TrimPrefix(strings.TrimLeftFunc(line, isSpace), `"`)
	title = strings.TrimRightFunc(title, isPadding)
	first, size := utf8.DecodeRuneInString(title)
	if !unicode.IsLetter(first) || size == len(title) || strings.ContainsFunc(title, unicode.IsDigit) {
		return false
	}
	for word := range strings.FieldsFuncSeq(title, isPadding) {
		if !slices.ContainsFunc(missingValues, func(mark string) bool { return strings.EqualFold(word, mark) }) {
			return true
		}
	}
	return false
}
