package input

import (
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// isSpace includes the no-break spaces of text copied from a web page.
func isSpace(r rune) bool     { return r == ' ' || r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r) }
func isBlank(r rune) bool     { return r == '\t' || isSpace(r) }
func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '\t' }
func isGap(r rune) bool       { return isSeparator(r) || isSpace(r) }
func isLineEnd(r rune) bool   { return r == '\n' || r == '\r' }

// The same kinds of character, for a [class] in a pattern. Padding adds the quote.
const space, blank, gap, padding = `\p{Zs}`, space + `\t`, blank + `,;`, gap + `"`

var (
	// A spreadsheet's #N/A and #### are not comments.
	commentLine = pattern(`^[` + blank + `]*#(\d|[` + gap + `]*$|#*` + space + `.*[^` + gap + `])`)
	commentMark = pattern(`[` + blank + `]#(` + space + `|$)`)
)

// pattern compiles expr on first use, so that importers pay nothing at start-up.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// before returns s up to the first rune that satisfies stop, or all of s.
func before(s string, stop func(rune) bool) string {
	if i := strings.IndexFunc(s, stop); i >= 0 {
		return s[:i]
	}
	return s
}

// isSkipped reports whether line is empty or a comment.
func isSkipped(line string) bool {
	return strings.TrimLeftFunc(line, isGap) == "" || strings.Contains(line, "#") && commentLine().MatchString(line)
}

// lines yields the other lines from text[pos] on, with their places.
func lines(text string, pos int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for pos < len(text) {
			line := before(text[pos:], isLineEnd)
			if !isSkipped(line) && !yield(pos, line) {
				return
			}
			pos += len(line) + 1
		}
	}
}

// content returns line without the comment and the blanks at its end.
func content(line string) string {
	if strings.Contains(line, "#") {
		line = commentMark().Split(line, 2)[0]
	}
	return strings.TrimRightFunc(line, isBlank)
}
