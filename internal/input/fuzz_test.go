package input

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// These patterns check the reader's work by other means.
var (
	lineEnds   = regexp.MustCompile(`\r\n|\r|\n`)
	integers   = regexp.MustCompile(`[-+]?[0-9]+`)
	anyComment = regexp.MustCompile(`(^|[\t\p{Zs}])#.*`)
	labelMarks = regexp.MustCompile(`=>|[:=：＝]`)
	twoNumbers = regexp.MustCompile(`[0-9][,;\t\p{Zs}"'|，]+[-+]?[0-9]`)
	names      = regexp.MustCompile(`[0-9][-/.:\p{Nd}]*[-/_]*\pL`)
	years      = regexp.MustCompile(`\p{Zs}20\d\d\b`)
	datesTimes = regexp.MustCompile(`20\d\d[-/.]\p{Nd}+|\p{Nd}+([-/.]\p{Nd}+){2,}(:\p{Nd}+)*|[-/.\p{Nd}]+:\p{Nd}+`)
)

func FuzzParse(f *testing.F) {
	for _, tt := range accepted {
		f.Add([]byte(tt.text))
	}
	for _, tt := range refused {
		f.Add([]byte(tt.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		numbers, err := Read(bytes.NewReader(data))
		text, _, _ := transform.String(textunicode.BOMOverride(transform.Nop), string(data))
		lines := lineEnds.Split(text, -1)
		if errors.Is(err, ErrNoNumbers) {
			checkFitToPrint(t, err)
			checkHeadings(t, lines)
			return
		}
		if err != nil {
			checkPlace(t, err, lines)
			checkFitToPrint(t, err)
			checkShortWithCure(t, err)
			checkHashLeavesNumbers(t, lines, err)
			return
		}
		checkHeadings(t, headingsAbove(t, numbers, lines))
		clean := strings.Join(asCells(numbers), ",")
		if again, err := Read(strings.NewReader(clean)); err != nil || !slices.Equal(again, numbers) {
			t.Fatalf("Read(%q) = %v, %v", clean, again, err)
		}
	})
}

func checkPlace(t *testing.T, err error, lines []string) {
	var e *Error
	if !errors.As(err, &e) || e.Line < 1 || e.Line > len(lines) || e.Column < 1 || e.Column > len(lines[e.Line-1])+1 {
		t.Fatalf("the error has no place in the input: %v", err)
	}
}

func checkFitToPrint(t *testing.T, err error) {
	if message := err.Error(); len(message) > 350 || strings.ContainsFunc(message, unicode.IsControl) {
		t.Fatalf("the error is not fit to print: %q", message)
	}
}

// written returns the integers on a line, outside its comment.
func written(line string) []int {
	var numbers []int
	for _, digits := range integers.FindAllString(anyComment.ReplaceAllString(line, ""), -1) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

// headingsAbove checks that numbers are all the integers from some line or label
// on, and returns the text before them.
func headingsAbove(t *testing.T, numbers []int, lines []string) []string {
	for len(numbers) > 0 && len(lines) > 0 {
		line := lines[len(lines)-1]
		lines = lines[:len(lines)-1]
		if strings.ContainsFunc(anyComment.ReplaceAllString(line, ""), unicode.IsLetter) {
			for _, mark := range labelMarks.FindAllStringIndex(line, -1) {
				if slices.Equal(written(line[mark[1]:]), numbers) {
					return append(lines, line[:mark[1]])
				}
			}
			t.Fatalf("no label in %q comes before %v", line, numbers)
		}
		row := written(line)
		rest := len(numbers) - len(row)
		if rest < 0 || !slices.Equal(numbers[rest:], row) {
			t.Fatalf("read %v where %q is written", numbers, line)
		}
		numbers = numbers[:rest]
	}
	if len(numbers) > 0 {
		t.Fatalf("read %v, which are not written", numbers)
	}
	return lines
}

// checkHeadings checks that skipped numbers stand among words, and are no list.
// A year, a date, a time or a name such as 30M may follow another number.
func checkHeadings(t *testing.T, headings []string) {
	for _, heading := range headings {
		text := anyComment.ReplaceAllString(heading, "")
		if !hasLetter(text) && len(written(heading)) > 0 {
			t.Fatalf("skipped the numbers in %q", heading)
		}
		text = names.ReplaceAllString(text, "x")
		text = datesTimes.ReplaceAllString(text, "x0")
		text = years.ReplaceAllString(text, "x0")
		if twoNumbers.MatchString(text) {
			t.Fatalf("skipped the list in %q", heading)
		}
	}
}
