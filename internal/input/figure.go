package input

import (
	"iter"
	"strings"
	"unicode"
)

// A figure is digits in a heading, which may be joined as in 3.5, 2020-12-15 or 12:30.
//
// It holds the heading only as far as the figures on either side. So a rule may ask
// anything about each figure, and still take linear time.
type figure struct {
	before string // the text since the figure before
	text   string
	after  string // the text up to the next figure
	offset int    // of text, in the heading
	isLast bool   // so after ends the heading
}

// figures yields the figures of heading.
func figures(heading string) iter.Seq[figure] {
	return func(yield func(figure) bool) {
		before, rest := cutAt(heading, unicode.IsDigit)
		for rest != "" {
			f := figure{before: before, offset: len(heading) - len(rest)}
			f.text, rest = cutFigure(rest)
			f.after, rest = cutAt(rest, unicode.IsDigit)
			f.isLast = rest == ""
			if !yield(f) {
				return
			}
			before = f.after
		}
	}
}

// end returns the offset of what follows f.
func (f figure) end() int { return f.offset + len(f.text) }

// cutFigure slices s after the figure that begins it.
func cutFigure(s string) (text, rest string) {
	rest = skip(s, unicode.IsDigit)
	for beginsWithJoint(rest) {
		rest = skip(rest[1:], unicode.IsDigit)
	}
	return upTo(s, rest), rest
}

func isDateJoint(r rune) bool { return r == '-' || r == '/' || r == '.' }

// beginsWithJoint reports whether s, which follows digits, continues their figure.
func beginsWithJoint(s string) bool {
	if rest, isColon := strings.CutPrefix(s, ":"); isColon {
		minutes := upTo(rest, skip(rest, unicode.IsDigit))
		return len(minutes) == len("59")
	}
	return beginsWith(s, isDateJoint) && beginsWith(s[1:], unicode.IsDigit)
}

// isLoose reports whether f could be a starting number. It could not if the text round it
// shows that it is something else.
func (f figure) isLoose() bool {
	return !f.touchesLetter() && !f.isDate() && !f.isTime() && !f.isYear() && !f.isCounted()
}

// nameJoints are what may join the parts of a name, as in column_1 or 15-Dec.
const nameJoints = "_-/"

// touchesLetter reports whether f is part of a name, such as Column1 or 30M.
func (f figure) touchesLetter() bool {
	before := strings.TrimRight(f.before, nameJoints)
	after := strings.TrimLeft(f.after, nameJoints)
	return endsWith(before, unicode.IsLetter) || beginsWith(after, unicode.IsLetter)
}

// isDate reports whether f is like 2020-12-15, 2020-12 or 1/2/20, and not 0-3-6.
func (f figure) isDate() bool {
	joints := strings.Count(f.text, "-") + strings.Count(f.text, "/") + strings.Count(f.text, ".")
	if first, _ := cutAt(f.text, isDateJoint); joints == 1 {
		return isRecentYear(first)
	}
	return joints == 2 && len(f.text) > len("0-3-6")
}

func (f figure) isTime() bool { return strings.Contains(f.text, ":") }

// mayBeLabelled reports whether f only passes for a time. In "Game 1:20", the colon
// may end a label, and 20 may be a starting number.
func (f figure) mayBeLabelled() bool {
	_, minutes, _ := strings.Cut(f.text, ":")
	if len(minutes) != len("59") {
		return false
	}
	endsName := endsWith(f.before, unicode.IsLetter) && f.before != "T" // not 2020-12-15T12:30
	return f.isCounted() || endsName || minutes > "59"
}

// isYear reports whether f is a year among words, as in "Dec 15, 2020" or "AoC (2020)".
func (f figure) isYear() bool {
	return isRecentYear(f.text) && endsWith(strings.TrimSuffix(f.before, "("), isSpace)
}

func isRecentYear(s string) bool {
	return len(s) == len("2020") && strings.HasPrefix(s, "20") && isInteger(s)
}

// countingWords are those after which a number says which one is meant.
var countingWords = []string{"day", "part", "game", "example", "test"}

// isCounted reports whether f is like the number of "Day 15" or "Run #4".
func (f figure) isCounted() bool {
	words := strings.TrimRightFunc(f.before, isSpace)
	return strings.HasSuffix(words, "#") || isOneOf(lastWord(words), countingWords)
}

// isPuzzleDay reports whether f is the number of the puzzle's own "Day 15", which a
// spreadsheet may hold in one cell or in two.
func (f figure) isPuzzleDay() bool {
	words := strings.TrimRightFunc(f.before, isGapOrQuote)
	return f.text == "15" && strings.EqualFold(lastWord(words), "day")
}

// beginsPhrase reports whether a word follows f, as in "30000000 turns".
func (f figure) beginsPhrase() bool {
	after := strings.TrimLeft(f.after, nameJoints)
	return beginsWith(skip(after, isSpace), unicode.IsLetter)
}
