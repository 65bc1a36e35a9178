package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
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

// readRow passes the numbers in s, which is a suffix of l.text, to add.
func readRow(l line, s string, add func(int)) *fault {
	separator := separatorOf(s)
	s = skip(s, isSpace)
	first, _ := cutCell(s)
	gap := "" // between the last cell and s
	for !isEmptyRow(s) {
		cell, rest := cutCell(s)
		if cell == "" {
			return faultAt(l, s, emptyCellError(s))
		}
		number, err := parseInteger(cell)
		if err != nil {
			return faultAt(l, s, err)
		}
		if isThousands(first, gap, cell) {
			return faultAt(l, s, badText(cell, "may end a larger number, as in 1,000; write it with no separator for thousands, or part two numbers with a comma and a space"))
		}
		add(number)

		s = skip(rest, isSpace)
		if err := checkOneSeparator(s, separator); err != nil {
			return faultAt(l, s, err)
		}
		s = skip(strings.TrimPrefix(s, separator), isSpace)
		gap = strings.TrimSuffix(rest, s)
	}
	return nil
}

// checkOneSeparator checks s, which follows a number and its spaces, against the
// row's separator. It lets a bad cell pass, since that has a message of its own.
func checkOneSeparator(s, separator string) error {
	next, _ := cutCell(s)
	if !beginsWith(s, isSeparator) && !isInteger(next) {
		return nil
	}
	if found := separatorOf(s[:1]); found != separator {
		const format = "mixed separators, a %s and a %s; a line uses only one kind"
		return fmt.Errorf(format, separatorNames[separator], separatorNames[found])
	}
	return nil
}

// isThousands reports whether cell may end the number that stands before gap. The
// row's first cell shows whether its numbers are padded with zeros.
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

// parseInteger is strconv.Atoi, with errors that stay short for a long cell.
func parseInteger(cell string) (int, error) {
	if !isInteger(cell) {
		return 0, badText(cell, "is not an integer (invalid syntax); the input must hold only the starting numbers, like 0,3,6")
	}
	number, err := strconv.Atoi(cell)
	if err != nil {
		return 0, fmt.Errorf("%s does not fit an int: %w", show(cell), strconv.ErrRange)
	}
	return number, nil
}

// emptyCellError describes the empty cell that the first character of s ends, or quotes.
func emptyCellError(s string) error {
	switch s[0] {
	case '"':
		return errors.New("a number is missing between these quotes")
	case '\t':
		return errors.New("a number is missing before this separator, which is a tab")
	}
	return errors.New("a number is missing before this separator")
}
