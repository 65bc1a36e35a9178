package input

import (
	"strings"
	"unicode"
)

const (
	// marks are what data tools write in a cell that failed. Skipping one as a
	// title would drop a turn from the game.
	marks = `(?i:nan|inf|infinity|na|n/a|null|none|nil|undefined|missing|true|false)`
	pad   = `[` + padding + `]`
)

var (
	wordyTitle    = pattern(`^` + space + `*"?\pL` + pad + `*[^` + padding + `]`)
	twoLetters    = pattern(`^` + space + `*"?([-=][-=` + space + `]+)?\pL\pL`)
	failedCells   = pattern(`^` + pad + `*((` + marks + `|[-+]?\d[^` + padding + `]*)(` + pad + `+|$))+$`)
	twoNumbers    = pattern(`\d` + pad + `+[-+]?\d`)
	labelText     = pattern(`^[` + blank + `]*\pL.*[:=][` + blank + `]*`)
	labelledValue = pattern(`[:=][[({` + padding + `]*([[({]$|[-+]?\d+(\.\d+)?["` + space + `]*([]}),;\t]|$))`)
)

// parse skips the titles and the label, and reads the list.
func parse(text string) ([]int, error) {
	// Grown by append, the numbers would leave several times their size in garbage.
	count := 0
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		count++
	}
	p := parser{text: text, numbers: make([]int, 0, count)}
	opener := 0 // the place of the bracket, if the last title was like "start = ["
	for pos, line := range lines(text, 0) {
		label, rest := cutLabel(content(line))
		if !isTitle(line) {
			numbers, err := p.list(pos+len(label), label != "")
			if err != nil && opener > 0 {
				return p.list(opener, true) // so it was no title
			}
			return numbers, err
		}
		if opener = 0; rest == "[" || rest == "(" || rest == "{" {
			opener = pos + len(label)
		}
	}
	return nil, nil
}

// cutLabel splits line after its label, if it has one and something follows.
func cutLabel(line string) (label, rest string) {
	if label = labelText().FindString(line); isSkipped(line[len(label):]) || twoNumbers().MatchString(label) {
		return "", line
	}
	return label, line[len(label):]
}

// isTitle reports whether line is a title or a row of column headers.
func isTitle(line string) bool {
	if !strings.ContainsFunc(line, unicode.IsDigit) {
		return (wordyTitle().MatchString(line) || twoLetters().MatchString(line)) && !failedCells().MatchString(line)
	}
	line = content(line)
	return twoLetters().MatchString(line) &&
		!failedCells().MatchString(line) && !twoNumbers().MatchString(line) && !labelledValue().MatchString(line)
}
