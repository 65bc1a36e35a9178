package input

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A writer saves a list as people do, in styles that the format may or may not accept.
type writer struct{ *rand.Rand }

// pick returns one of the choices. The first is the most common.
func (w writer) pick(choices ...string) string {
	if w.IntN(2) == 0 {
		return choices[0]
	}
	return choices[w.IntN(len(choices))]
}

func (w writer) numbers() []int {
	numbers := make([]int, 2+w.IntN(4))
	for i := range numbers {
		numbers[i] = w.IntN(25) - 3
	}
	return numbers
}

// lineBreak ends a line, and may add a comment or a line with no numbers.
func (w writer) lineBreak() string {
	return w.pick("", " ", "\t", " # turn 1, or 2", " #first", " #2", " #was: 4,5") +
		w.pick("\n", "\r\n", "\r") +
		w.pick("", "\n", ",,\n", `"",""`+"\n", "# 8,9\n", "#8\n", "#note\n")
}

func (w writer) title() string {
	return w.pick("Day 15", "Starting numbers", "--- Day 15: Memory ---", "Column1", "Saved: 2020-12-15",
		"Part 2: 30000000 turns", "Day 15, 2020", "Day: 15", "Day,15", "Game #1", `"start"`, "turns = 2020",
		`"x"`, "x1,x2,x3") +
		w.pick("", ",", ",,", ":") + w.lineBreak()
}

// list writes numbers after some words, on one line, in a column, or wrapped.
func (w writer) list(numbers []int) string {
	lead := w.pick("", "start: ", "start=", "x = ", "start => ", "开始：", "Game #1: ", "Input (n=3): ",
		"Starting numbers ", "numbers,", "numbers\t", "start = np.array",
		"Example, #2: ", "Example # 2: ", `"Example #2": `, "Run; #14 = ", "Example, #B: ", "Example, #Б: ")
	brackets := w.pick("  ", "[]", "()", "{}")
	if strings.HasSuffix(lead, "array") {
		brackets = "()"
	}
	quote := w.pick("", `"`, "'")
	minus := w.pick("-", "−")
	separator := w.pick(",", ", ", ";", " ", "\t", "|", "，")
	layout := w.pick("line", "column", "wrapped")

	text := lead + strings.TrimSpace(brackets[:1])
	if brackets != "  " && w.IntN(3) == 0 {
		text += w.lineBreak()
	}
	for i, number := range numbers {
		switch {
		case i == 0:
		case layout == "column":
			text += w.lineBreak()
		case layout == "wrapped" && w.IntN(2) == 0:
			text += "," + w.lineBreak()
		case layout == "wrapped":
			text += ","
		default:
			text += separator
		}
		text += quote + strings.Replace(fmt.Sprint(number), "-", minus, 1) + quote
	}
	if w.IntN(8) == 0 {
		return text // cut short, if it is in brackets
	}
	return text + strings.TrimSpace(brackets[1:])
}

// file writes numbers with titles above them, and perhaps the turns after them.
func (w writer) file(numbers []int) string {
	var text string
	for range w.IntN(3) {
		text += w.title()
	}
	text += w.list(numbers)
	switch w.IntN(8) {
	case 0:
		text += " turns=2020,30000000"
	case 1:
		text += w.lineBreak() + "turns = [2020, 30000000]"
	}
	return text + w.lineBreak()
}

// series returns names that count up.
func (w writer) series(count int) []string {
	format := w.pick("%s", "col%s", "n_%s", "turn %s", "%s number")
	steps := strings.Fields(w.pick("1 2 3 4 5", "0 1 2 3 4", "08 09 10 11 12", "A B C D E", "First Second Third Fourth Fifth"))
	if !hasLetter(steps[0]) && strings.HasPrefix(format, "%s") {
		format = "x%s" // a title begins with a letter
	}
	var names []string
	for _, step := range steps[:count] {
		names = append(names, fmt.Sprintf(format, step))
	}
	return names
}

// otherName returns a name that continues no series.
func (w writer) otherName() string {
	name := make([]byte, 2+w.IntN(6))
	for i := range name {
		name[i] = "bcdfghjkmpqsvwxz"[w.IntN(16)]
	}
	return w.pick(string(name), "X", "No", "game", "answer", "turn 2020", "col99", "game "+string(name))
}

func asCells(numbers []int) []string { return strings.Fields(strings.Trim(fmt.Sprint(numbers), "[]")) }

// table writes numbers as one row under a header, most often with one more column.
func (w writer) table(numbers []int) string {
	names := w.series(len(numbers))
	row := asCells(numbers)
	if w.IntN(3) > 0 {
		place := w.IntN(len(row) + 1)
		names = slices.Insert(names, place, w.otherName())
		row = slices.Insert(row, place, w.pick("1", "0", "436"))
	}
	separator := w.pick(",", ", ", ";", "\t", "|", " | ", " ", "  ")
	quotesAll := w.IntN(4) == 0
	for i, name := range names {
		if quotesAll || (separator == " " && strings.Contains(name, " ")) {
			names[i] = `"` + name + `"`
		}
	}
	return strings.Join(names, separator) + w.pick("", " # mine") + w.pick("\n", "\r\n", "\n\n") + strings.Join(row, separator) + w.lineBreak()
}

// games writes numbers as a row of a table, most often among other games. The shorter
// ones are padded with empty cells.
func (w writer) games(numbers []int) string {
	rows := [][]string{asCells(numbers)}
	width := len(numbers)
	for range w.IntN(3) {
		other := asCells(w.numbers())
		rows = slices.Insert(rows, w.IntN(len(rows)+1), other)
		width = max(width, len(other))
	}
	if w.IntN(2) == 0 {
		rows = slices.Insert(rows, 0, w.series(width))
	}
	separator := w.pick(",", ", ", ";", "\t", "|")
	var text string
	for _, row := range rows {
		padding := strings.Repeat(separator, width-len(row))
		text += strings.Join(row, separator) + padding + w.lineBreak()
	}
	return text
}

// sections writes numbers as a column, or with a comma after each row but the last. A comment
// often heads an answer or another game below them.
func (w writer) sections(numbers []int) string {
	rows := asCells(numbers)
	lead := w.pick("", `"`)
	joint := w.pick("", ",")
	if joint == "," && w.IntN(2) == 0 {
		rows = []string{strings.Join(rows, ",")}
		lead = w.pick(lead, "start: ")
	}
	text := w.pick("", "Example\n", "# mine\n") + lead + w.rows(rows, joint)
	if w.IntN(2) == 0 {
		comment := w.pick("# answer", "#mine", "## Part 2", "\t# 2020 turns", "\n# 答", ",, # answer")
		text += joint + w.lineBreak() + comment + w.lineBreak() + w.rows(asCells(w.numbers())[1:], joint)
	}
	if lead == `"` {
		text += lead
	}
	return text + w.lineBreak()
}

// rows puts a joint and a line break between each two rows.
func (w writer) rows(rows []string, joint string) string {
	text := rows[0]
	for _, row := range rows[1:] {
		text += joint + w.lineBreak() + row
	}
	return text
}

// printed writes numbers as one row between spaces, as R and pandas do. It often has an
// index with no name, and often an empty cell.
func (w writer) printed(numbers []int) string {
	names := w.series(len(numbers))
	row := asCells(numbers)
	if w.IntN(2) == 0 {
		row[w.IntN(len(row))] = ""
	}
	isAligned := w.IntN(4) > 0
	hasIndex := w.IntN(2) == 0
	if hasIndex {
		index := w.pick("0", "1")
		if isAligned {
			index = w.pick(index, "12", "436")
		}
		names = slices.Insert(names, 0, "")
		row = slices.Insert(row, 0, index)
	}
	gap := " "
	if isAligned {
		gap = w.pick(" ", "  ")
	}
	// R puts dots in place of a name's spaces, and pandas keeps them.
	keepsSpaces := gap == spaceRun
	for i := range row {
		if !keepsSpaces {
			names[i] = strings.ReplaceAll(names[i], " ", ".")
		}
		if isAligned {
			width := max(len(names[i]), len(row[i]))
			names[i] = fmt.Sprintf("%*s", width, names[i])
			row[i] = fmt.Sprintf("%*s", width, row[i])
		}
	}
	end := w.pick("\n", "\r\n")
	return strings.Join(names, gap) + end + strings.Join(row, gap) + end
}

// TestNeverAnotherList tests the principle of the format: the result is the list
// that was written, or an error.
func TestNeverAnotherList(t *testing.T) {
	const files = 50_000
	kinds := []struct {
		name  string
		write func(writer, []int) string
	}{
		{"file", writer.file},
		{"table", writer.table},
		{"games", writer.games},
		{"sections", writer.sections},
		{"printed", writer.printed},
	}
	for _, kind := range kinds {
		t.Run(kind.name, func(t *testing.T) {
			w := writer{rand.New(rand.NewPCG(2020, 15))}
			read := 0
			for range files {
				numbers := w.numbers()
				text := kind.write(w, numbers)
				got, err := Read(strings.NewReader(text))
				if err != nil {
					continue
				}
				if !slices.Equal(got, numbers) {
					t.Fatalf("Read(%q) = %v, want %v or an error", text, got, numbers)
				}
				read++
			}
			if read < files/5 {
				t.Errorf("only %d files of %d were read, so the test shows little", read, files)
			}
		})
	}
}
