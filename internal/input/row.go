package input

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// separatorNames lets a message name a tab, which the user cannot see.
var separatorNames = map[string]string{",": "comma", ";": "semicolon", "|": "bar", "\t": "tab", " ": "space"}

// separatorOf returns the first comma, semicolon, bar or tab in s, or else a space.
func separatorOf(s string) string {
	if _, rest := cutAt(s, isSeparator); rest != "" {
		return rest[:1]
	}
	return " "
}

// checkRow checks the numbers in s, which is a suffix of l.text, and counts them.
func checkRow(l line, s string) (count int, _ *fault) {
	separator := separatorOf(s)
	first := "" // the row's first cell
	gap := ""   // between the last cell and s
	s = skip(s, isSpace)
	for !isEmptyRow(s) {
		cell, rest := cutCell(s)
		if cell == "" {
			return 0, faultAt(l, s, emptyCellError(s, "write every starting number, like 0,3,6"))
		}
		if err := checkInteger(cell); err != nil {
			return 0, faultAt(l, s, err)
		}
		if isThousands(first, gap, cell) {
			return 0, faultAt(l, s, badText(cell, "may end a larger number; write one number like 1000, or two like 1, 000"))
		}
		if count == 0 {
			first = cell
		}
		count++

		s = skip(rest, isSpace)
		if err := checkOneSeparator(s, separator); err != nil {
			return 0, faultAt(l, s, err)
		}
		s = skip(strings.TrimPrefix(s, separator), isSpace)
		gap = upTo(rest, s)
	}
	return count, nil
}

// checkOneSeparator checks s, which follows a number and its spaces, against the
// row's separator. It lets a bad cell pass, since that has a message of its own.
func checkOneSeparator(s, separator string) error {
	hasOnlySpaces := separator == " "
	if hasOnlySpaces || strings.HasPrefix(s, separator) {
		return nil
	}
	if next, _ := cutCell(s); !beginsWith(s, isSeparator) && !isInteger(next) {
		return nil
	}
	const format = "mixed separators, a %s and a %s; " + plainCure
	return fmt.Errorf(format, separatorNames[separator], separatorNames[separatorOf(s[:1])])
}

// isThousands reports whether cell may end the number that stands before gap. After a comma
// or a space, only a cell like 000 or 050 may, so 1,234 is two numbers. The row's first cell
// shows whether all its numbers are padded with zeros, as in 000,003.
func isThousands(first, gap, cell string) bool {
	if len(cell) != len("000") || !holdsOnly(cell, isDigit) {
		return false
	}
	switch gap {
	case ",", " ":
		return isZeroPadded(cell) && !isZeroPadded(first)
	case "\u00a0", "\u2007", "\u202f", "\u2009": // the no-break spaces, and the thin one
		return true
	}
	return false
}

func isZeroPadded(cell string) bool { return cell != "0" && strings.HasPrefix(cell, "0") }

// isInteger reports whether cell is digits, perhaps after a sign.
func isInteger(cell string) bool {
	if beginsWith(cell, isSign) {
		cell = cell[1:]
	}
	return cell != "" && holdsOnly(cell, isDigit)
}

// checkInteger checks that strconv.Atoi can read cell. Its errors stay short for a long cell.
func checkInteger(cell string) error {
	if !isInteger(cell) {
		return notInteger(cell)
	}
	if !fitsInt(cell) {
		return fmt.Errorf("%s does not fit an int: %w; correct the number", show(cell), strconv.ErrRange)
	}
	return nil
}

// notInteger returns the cause for a bad number. It names the first character outside
// ASCII, since a full-width comma or a typeset minus looks like the right one.
func notInteger(cell string) error {
	for i := range cell {
		if r, size := utf8.DecodeRuneInString(cell[i:]); size > 1 {
			return badText(cell, fmt.Sprintf("is not an integer (%U is not ASCII); %s", r, plainCure))
		}
	}
	return badText(cell, "is not an integer; "+plainCure)
}

// fitsInt reports whether an integer is in the range of an int. It shortens a long one
// first, since an error from strconv holds a copy of the whole text.
func fitsInt(integer string) bool {
	const tooManyDigits = len("9223372036854775807") + 1
	if len(integer) > tooManyDigits {
		sign, digits := cutAt(integer, isDigit)
		digits = strings.TrimLeft(digits, "0")
		integer = sign + "0" + digits[:min(len(digits), tooManyDigits)]
	}
	_, err := strconv.Atoi(integer)
	return err == nil
}

// emptyCellError describes the empty cell that the first character of s ends, or quotes.
func emptyCellError(s, cure string) error {
	place := "before this separator"
	switch s[0] {
	case '"':
		place = "between these quotes"
	case '\t':
		place = "before this separator, which is a tab"
	}
	return fmt.Errorf("a number is missing %s; %s", place, cure)
}
