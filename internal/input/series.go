package input

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// In a series, each name is the one before it, with the same part counted up by exactly one.
// A larger step may lead to an answer, as in Turn 3,Turn 2020. The part is one of these:
//
//   - A number, as in V1,V2 or n09,n10.
//   - A letter from a to z that is a word of its own, as in A1,B1 or colA,colB but not xa,xb.
//   - An English number word up to twenty, as in one,two or first try,second try.
//
// Names are compared word by word, in either case. A capital after a small letter begins a
// new word, so myCol has two words and mycol has one.
//
//	read     Col1,col2⏎7,3
//	refused  myCol1,mycol2⏎7,3

// difference returns the part in which two names differ, other than by case, and the stem
// that stands before it. If they differ in a later part too, it returns nothing.
func difference(name, next string) (stem, part, nextPart string) {
	rest := name
	for strings.EqualFold(part, nextPart) && rest != "" {
		stem = upTo(name, rest)
		part, rest = cutPart(rest)
		nextPart, next = cutPart(next)
	}
	if !strings.EqualFold(rest, next) {
		return "", "", ""
	}
	return stem, part, nextPart
}

// cutPart slices name after its first part: a number, a word, or any other character.
// A capital that follows a small letter begins a word, as in colA.
func cutPart(name string) (part, rest string) {
	first, size := utf8.DecodeRuneInString(name)
	rest = name[size:]
	if isDigit(first) {
		rest = skip(rest, isDigit)
	} else if unicode.IsUpper(first) || unicode.IsLower(first) {
		rest = skip(skip(name, unicode.IsUpper), unicode.IsLower)
	}
	return upTo(name, rest), rest
}

// sequences are what names count by, other than digits.
var sequences = [][]string{
	{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"},
	{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
		"thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"},
	{"zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
		"twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth", "twentieth"},
}

// countsUp reports whether next is the number, the letter or the number word after part.
func countsUp(part, next string) bool {
	if isCount(part) && isCount(next) {
		n, _ := strconv.Atoi(part)
		m, _ := strconv.Atoi(next)
		return m == n+1
	}
	for _, sequence := range sequences {
		for i, word := range sequence[1:] {
			if len(next) == len(word) && strings.EqualFold(next, word) {
				return strings.EqualFold(part, sequence[i])
			}
		}
	}
	return false
}

// isCount reports whether part is a number that fits an int of any size.
func isCount(part string) bool { return beginsWith(part, isDigit) && len(part) < len("2147483647") }
