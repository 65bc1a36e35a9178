package input

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

var game = []int{0, 3, 6}

var accepted = []struct {
	name, text string
	want       []int
}{
	{"commas", "0,3,6\n", game},
	{"no line end", "0,3,6", game},
	{"one number", "12", []int{12}},
	{"signs and zeros", "-4,+5,09,-0", []int{-4, 5, 9, 0}},
	{"ends of int", fmt.Sprint(math.MinInt, math.MaxInt), []int{math.MinInt, math.MaxInt}},
	{"ends of int after many zeros", fmt.Sprintf("%040d %+040d %040d", math.MinInt, math.MaxInt, 0), []int{math.MinInt, math.MaxInt, 0}},

	{"spaces around commas", "  0 ,3 ,  6 ", game},
	{"runs of spaces", " 0   3 6 ", game},
	{"semicolons", "0; 3; 6", game},
	{"tabs", "0\t 3 \t6", game},
	{"bars, as sqlite3 writes them", "0|3|6", game},
	{"no-break spaces", "0\u00a03\u202f6", game},
	{"empty cells at the end", "0,3,6,, ,", game},
	{"stray tab at the end", "0,3,6\t\n", game},
	{"three digits", "1,234,100", []int{1, 234, 100}},
	{"every number padded with zeros", "000,003,006", game},
	{"padded number after a comma and a space", "5, 009", []int{5, 9}},
	{"padded number after a semicolon", "5;009", []int{5, 9}},
	{"signed number after a no-break space", "1\u00a0-23", []int{1, -23}},

	{"column", "0\n3\n6\n", game},
	{"column with CRLF", "0\r\n3\r\n6\r\n", game},
	{"column with CR", "0\r3\r6", game},
	{"padded column", "0,,\n3,,\n6,,\n", game},
	{"column with commas", "0,\n3,\n6,\n", game},
	{"column of two", "10\n5692", []int{10, 5692}},
	{"column that begins with a repeat", "0\n0\n3\n6", []int{0, 0, 3, 6}},
	{"column with an empty line", "0\n3\n\n1\n2", []int{0, 3, 1, 2}},
	{"wrapped", "0,3, \n\n# 4,5,\n6,1,\n2", []int{0, 3, 6, 1, 2}},
	{"wrapped after one number", "0,\n3,6,1", []int{0, 3, 6, 1}},
	{"wrapped before one number", "0,3,\n6", game},
	{"wrapped in equal rows", "0,3,\n6,1", []int{0, 3, 6, 1}},
	{"wrapped in ever wider rows", "0,\n3,6,\n1,2,4", []int{0, 3, 6, 1, 2, 4}},
	{"wrapped with a wider row in the middle", "0,\n3,6,\n1", []int{0, 3, 6, 1}},
	{"wrapped with a narrow row in the middle", "0,3,\n6,\n1,2", []int{0, 3, 6, 1, 2}},
	{"wrapped with the mean width of a rectangle", "0,\n3,6,1,\n2,4,5", []int{0, 3, 6, 1, 2, 4, 5}},
	{"wrapped with the mean width of a rectangle, and a narrow row", "0,3,\n6,\n1,2,4,\n5,7,8", []int{0, 3, 6, 1, 2, 4, 5, 7, 8}},
	{"rectangle after a label", "start: 0,3,\n6,1,2", []int{0, 3, 6, 1, 2}},
	{"rectangle in brackets", "[0,\n3,6]", game},
	{"rectangle in one quote", "\"0,\n3,6\"", game},
	{"wrapped before a large number", "0,3,6,\n2020", []int{0, 3, 6, 2020}},
	{"wrapped after a quoted number", "\"0\",\"3\",\n\"6\"", game},

	{"square brackets", "[0,3,6]", game},
	{"round brackets", " ( 0, 3, 6, ) ", game},
	{"braces", "{0 3 6}", game},
	{"wrapped in brackets", "[0 3\n 6 1]", []int{0, 3, 6, 1}},
	{"JSON indented with tabs", "[\n\t0,\n\t3,\n\t6\n]\n", game},
	{"Go literal", "{\n\t0, 3,\n\t6,\n}", game},
	{"bracket in a comment", "[0,\n# not ] yet\n3, 6]", game},
	{"quoted numbers", `"0", " 3",6`, game},
	{"quoted column", "\"0\"\n\"3\"\n\"6\"", game},
	{"quoted numbers in brackets", `["0","3","6"]`, game},
	{"quoted list", `"0, 3, 6"`, game},
	{"quoted list, padded", `"0,3,6";;`, game},
	{"quoted brackets", `"[0, 3, 6]",`, game},
	{"quoted brackets, one number", `"[5]"`, []int{5}},
	{"quoted lines", "\"0\n3\n6\"", game},

	{"skipped lines", "\n \t\n;;\n# 2020 turns\n0,3,6\n, ,\n  # 436\n", game},
	{"titles", "Memory game\n\nNone of these repeat:\n0,3,6", game},
	{"column headers", "a,b,c\n0,3,6", game},
	{"quoted header", "\"start\"\n0\n3\n6", game},
	{"title in Greek", "Αριθμοί\n[0,3,6]", game},

	{"wrap that ends in a semicolon", "0,3,\n6;", game},
	{"quoted round brackets, one number", `"(5)"`, []int{5}},

	{"comment indented by a tab", "\t# 5\n0,3,6", game},
	{"game commented out", "#1,2,3\n0\n#9\n3\n6", game},
	{"comments of several marks", "## Day 15\n#\n#,,\n### 1,2\n0,3,6", game},
	{"comment after the list", "0 3 6 # not 1,2 # or 7", game},
	{"comments in a column", "0 # a\n3\t# b\n6 #", game},
	{"comments in brackets", "[ # 1\n0, 3, # 2]\n6] # 3", game},
	{"comments with no space", "#example\n0,3,6 #mine\n#TODO check", game},
	{"comments with no space in a column", "0\t#first\n#1\n3 #2\n6 ##last", game},
	{"comment with no space in a wrap", "0,3, #more\n6", game},
	{"comments with no letters", "#-----\n#[1,2]\n#-1,2\n0,3,6", game},
	{"heading in capitals", "## DAY 15\n0,3,6", game},
	{"comments that begin like an error value", "#Error in the first try\n#Error 404\n#Deleted 1,2\n#error\n0,3,6 #done!", game},
	{"comment like an error value after commas", "0,3,6 #Error 404", game},
	{"comment like an error value in a column", "0 #Deleted 1,2\n3 #Locked for now\n6", game},
	{"comment with a lone dash", "0,3,6 #### - 2", game},
	{"comment after an opening quote", "\" # \"\n0\n3\n6\"", game},
	{"comment after empty cells", ",, # none\n[0,3,6]", game},
	{"capitals above a row", "#INPUT\n0,3,6", game},
	{"capitals after a row", "0,3,6 #TODO", game},
	{"capitals below a row", "0,3,6\n#END", game},
	{"capitals after a column's number", "0 #First\n3\n6", game},
	{"capitals after brackets", "[0 3 6] #Mine", game},
	{"capitals after a bracket's number", "[0, #Turn 1\n3, 6]", game},
	{"capitals above brackets", "#Input\n[0\n3\n6]", game},
	{"capitals above a label", "#Input\nstart: 0 3 6", game},
	{"capitals above a wrap", "#Input\n0,3,\n6", game},
	{"capitals above a title", "#Input\nstart\n0\n3\n6", game},
	{"capitals after two marks", "##Input\n0\n3\n6", game},
	{"capitals before a number", "#Day 15\n0\n3\n6", game},
	{"capitals that begin a sentence", "#Note, see below\n0\n3\n6", game},
	{"small letters above a column", "#input\n0\n3\n6", game},
	{"capitals after semicolons", "0;3;6 #TODO", game},
	{"capitals inside a wrapped bracket", "[0, 3, #Turn 1\n6]", game},
	{"two marks before words", "## Day 15\n0\n3\n6", game},
	{"question in a comment", "#Why ? Nobody knows\n0\n3\n6", game},
	{"sentence that begins with an error value", "#N/A values are left out\n0\n3\n6", game},
	{"remark that begins with a missing value", "#Note, missing turns are left out\n0\n3\n6", game},
	{"capitals in a comment of two words", "#My Input\n0\n3\n6", game},
	{"capitals after digits", "#30M\n0\n3\n6", game},
	{"capitals after a title's comma", "Start, #Mine\n0,3,6", game},
	{"capitals that begin a sentence after spaces", "0 3 6 #My own numbers", game},
	{"capitals above spaces", "#Day 15\n0 3 6", game},
	{"capitals after a column's last number", "0\n3\n6 #Last", game},
	{"capitals above a padded row", "#Input,\n0,3,6,", game},
	{"number commented out of a column", "0\n#4\n3\n6", game},
	{"notes beside and below a column", "0 # first\n3 # second\n6\n# end", game},
	{"notes beside a column with an empty line", "0 # first\n\n3 # second\n6", game},
	{"notes beside a wrap", "0, # first\n3, # second\n6 # third", game},
	{"number commented out of a wrap", "0,3,\n#4,\n6", game},
	{"number commented out on an empty row", "0\n,, # 4\n3\n6", game},
	{"note in a bracketed wrap", "[0,3,\n# more\n6]", game},
	{"note in brackets after a label", "start = (0,3,\n,, # more\n6)", game},
	{"note in quoted brackets", "\"[0,3,\n# more\n6]\"", game},
	{"note below a stray comma", "0,3,6,\n# end\n,,", game},
	{"notes around a label's wrap", "# mine\nstart: 0,3,\n6\n# end", game},
	{"note in a bracketed column", "[0\n# more\n3\n6]", game},
	{"number commented out of a headed column", "# mine\n0\n#4\n3\n6\n# end", game},
	{"number commented out of a headed wrap", "# mine\n0,3,\n#4,\n6", game},
	{"notes in headed brackets", "# mine\n[0,\n# more\n3,\n6]", game},

	{"title that ends in a number sign", "Example, #2\n0\n3\n6", game},
	{"number sign and words", "Example # 2: small\n0,3,6", game},
	{"number sign and a phrase", "Example, #2: 2020 turns\n0\n3\n6", game},
	{"number sign and a date", "Example, #2: 2020-12-15\n0,3,6", game},
	{"number sign and a time", "Example, #2: 12:30\n0,3,6", game},
	{"number sign and another comment", "Example, #2 #was: 1,3,2\n0,3,6", game},
	{"numbers in a title's comment above a row", "Day 15 # 2020 turns give 436\n0,3,6", game},
	{"setting in a title's comment", "Input # n: 3\nDay 15 # n=3\n0,3,6", game},
	{"label's game commented out", "start: #1,3,2\n0\n3\n6", game},
	{"label's old game in a comment", "start: #was: 1,3,2\n0,3,6", game},
	{"label's old game after a Cyrillic word", "start: #да: 1,3,2\n0,3,6", game},
	{"old game after an ideograph", "Example, #旧: 1,3,2\n0,3,6", game},
	{"old game in a title's comment", "Example, #old: 1,3,2\n0,3,6", game},
	{"old game and a comma in a comment line", "Example\n# old: 1,3,\n0,3,6", game},
	{"old game and padding", "Example, #old: 1,3,,\n0,3,6", game},
	{"old game in brackets, and a comma", "Example, #old: [1,3],\n0,3,6", game},
	{"old game and a comma above brackets", "Example, #old: 1,3,\n[0,3,6]", game},
	{"old game and a comma above a label", "Example, #old: 1,3,\nstart: 0,3,6", game},
	{"old game and a comma above a title", "Example, #old: 1,3,\nMine\n0,3,6", game},
	{"old game and a comma above a padded row", "Example, #old: 1,3,\n0,3,6,", game},
	{"one old number and a comma above a padded row", "Example, #two: 0,\n1,7,", []int{1, 7}},
	{"old game and a comma above a column", "Example, #old: 1,3,\n0\n3\n6", game},
	{"setting, words and a comma in a title's comment", "Example # n: 3, see page 2,\n0,3,6", game},
	{"date and a comma in a title's comment", "Example # saved: 2020-12-15,\n0,3,6", game},
	{"time and a comma in a title's comment", "Example # saved: 12:30,\n0,3,6", game},
	{"number sign that begins a line", "Day 15 # mine\n#2: 7\n0\n3\n6", game},
	{"note on an underline", "Day 15\n--- # mine\n0,3,6", game},
	{"number sign in the list's comment", "Day 15 # mine\n0,3,6 #2: 7", game},

	{"missing value and prose", "None, really\n0\n3\n6", game},
	{"missing value and words", "None repeat\n0\n3\n6", game},
	{"missing value after a label", "Seed: NaN\n0\n3\n6", game},
	{"missing value in another language", "FALSCH\n0\n3\n6", game},
	{"missing value and a note above a header", "NaN,no data\nstart\n0\n3\n6", game},
	{"missing value and a note above a row", "None | really\n0,3,6", game},

	{"empty quotes above a header", "A report\n\"\"\nstart\n0\n3\n6", game},
	{"rows of empty quoted cells", "\"\",\"\",\"\"\nTitle\n\"\";\" \"\n0,3,6\n\"\"", game},
	{"column padded with quoted cells", "\"0\",\"\"\n\"3\",\"\"\n\"6\",\"\"", game},
	{"row of empty quoted cells in a column", "0\n\"\",\"\"\n3\n6", game},
	{"quoted list, padded with quoted cells", `"0,3,6","",""`, game},

	{"label", "Start: 0,3,6", game},
	{"label with digits", "Day 15, part 2:\t0 3 6 # a: 1,2", game},
	{"one-letter label", "  x=[0,3,6];", game},
	{"label before a wrap", "Title\nstart = 0,3,\n6", game},
	{"label before one number in brackets", "start: [5]", []int{5}},
	{"label before a bracket and a line end", "start = [ # mine\n\t0,\n\t3, 6,\n]", game},
	{"label with digits before a line end", "day15 = (\n0,3,6)", game},
	{"label before lines in brackets", "start = [0,\n3,\n6]", game},
	{"label alone", "Day 15:\n0,3,6", game},
	{"label before a brace and a line end", "start = {\n0,3,6}", game},
	{"label before a quote and a line end", "x1 = \"\n0\n3\n6\"", game},
	{"label with an arrow", "start => 0,3,6", game},
	{"label with a full-width colon", "开始：0,3,6", game},
	{"numbered label", "Game #1: 0,3,6", game},
	{"numbered label before a wrap", "Example #2: 0,3,\n6", game},
	{"numbered label in any words", "Player 1: 0,3,6", game},
	{"label before a large number", "Day: 15, 0,3,6", []int{15, 0, 3, 6}},
	{"label that begins with a missing value", "Missing 2: 0 3 6", game},
	{"label with a tag", "Game #a: 0,3,6", game},
	{"label with a date", "Saved: 2020-12-15 start: 0,3,6", game},
	{"label with a time", "Saved 12:30 PM (or 13:30): 0,3,6", game},
	{"label that ends in a digit, and no time", "Part 1:0,3,6", game},
	{"label above a label in a comment", "start: 0,3,6 #was: 1,2", game},

	{"label and a space before an error's number", "Err: 502,3,6", []int{502, 3, 6}},
	{"label before another hundred", "x:422,3,6", []int{422, 3, 6}},
	{"label before four digits", "Err:5021,3,6", []int{5021, 3, 6}},
	{"label before a sign and two digits", "Err:-50,3,6", []int{-50, 3, 6}},
	{"title that begins with an error code", "Err:502 is fixed\n0,3,6", game},

	{"one-letter title", "x\n0,3,6", game},
	{"one-letter title, as R writes it", "\"x\"\n0\n3\n6", game},
	{"one-letter title, padded and with a comment", "n,, # column 1\n0,,\n3,,\n6,,", game},
	{"numbered headers", "x1,x2,x3\n0,3,6", game},
	{"numbered headers in quotes", "\"V1\",\"V2\",\"V3\",\"\"\n0,3,6,", game},
	{"numbered headers between spaces", "x1 x2 x3\n0 3 6", game},
	{"numbered headers with units", "t1 (s)\tt2 (s)\tt3 (s)\n0\t3\t6", game},
	{"numbered headers, one like a number", "H1;I1;J1\n0;3;6", game},
	{"R's name for one column", "\"V1\"\n0\n3\n6", game},
	{"name with a joint", "column_1\n0\n3\n6", game},
	{"word that could be a number", "six\n0\n3\n6", game},
	{"section", "[input]\n0,3,6", game},
	{"section, padded", "[input],,\n0,3,6", game},
	{"underlined title", "Input\n-----\n0,3,6", game},
	{"shortest underline, padded", "Input,,\n---,,\n0,3,6", game},
	{"full-width underline", "开始\n＝＝＝\n0,3,6", game},
	{"title that ends in a mark and a quote", "Copied from \"Start:\"\n0,3,6", game},
	{"title that ends in a mark and a dash", "Notes on the 5\" disk: -\n0,3,6", game},

	{"titles with digits", "Day 15\nSaved: 2020-12-15\nPart 2: 30M turns\n0,3,6", game},
	{"title with a comment", "Day 15 # not 1,2\n0,3,6", game},
	{"default headers", "\"Column1\",\"Column2\",\"Column3\"\n0,3,6", game},
	{"ruled titles", "--- Day 15: Memory ---\n== Start\n- Mine -\n0,3,6", game},
	{"titles that begin with a missing value", "True story\nNil by 2\n0,3,6", game},
	{"phrases above a column", "Saved: 2020-12-15\nPart 2: 30000000 turns\n0\n3\n6", game},
	{"day and year", "Day 15, 2020\n0,3,6", game},
	{"year in brackets above a column", "Advent of Code (2020)\n0\n3\n6", game},
	{"number set apart from a day", "Day 15 (1)\nDay 15 - 2\n0,3,6", game},
	{"day and part", "Day 15, part 1\n0\n3\n6", game},
	{"day with a joint", "Day-15\n0\n3\n6", game},
	{"day in another language above a row", "Tag 15\n0,3,6", game},
	{"numbered name and a mark above a column", "Player 1:\n0\n3\n6", game},
	{"number after a # above a column", "Run #4\n0\n3\n6", game},
	{"address above a column", "https://adventofcode.com/2020/day/15\n0\n3\n6", game},
	{"date and time", "Exported 2020-12-15 12:30:05\n0\n3\n6", game},
	{"date and time in words", "Date: 15 December 2020 at 12:30\n0\n3\n6", game},
	{"date with a month's name", "Saved 15-Dec-2020\n0\n3\n6", game},
	{"month", "Saved 2020-12\n0\n3\n6", game},
	{"time above a column", "Saved 12:30\n0\n3\n6", game},
	{"last minute of an hour", "Saved 9:59\n0\n3\n6", game},
	{"time after a date and a T", "Saved 2020-12-15T12:30\n0\n3\n6", game},
	{"counted time with seconds", "Test 12:30:05\n0\n3\n6", game},
	{"counted time above a row", "Game 1:20\n0,3,6", game},
	{"year above a column", "AoC 2020\n0\n3\n6", game},
	{"year above a padded column", "AoC 2020,\n0,\n3,\n6,", game},
	{"year above a padded row", "AoC 2020,\n0,3,6,", game},
	{"counted example above a column", "Example 1\n0\n3\n6", game},
	{"counted test above a column", "Test 2\n0\n3\n6", game},
	{"number that ends a bracketed name", "Input (set 1)\n0\n3\n6", game},
	{"time after a mark", "Saved: 12:30\n0,3,6", game},
	{"date with points", "Saved 15.12.2020\n0\n3\n6", game},
	{"year that opens a bracket", "AoC (2020, day 15)\n0\n3\n6", game},
	{"number and letter after a day", "Day 15, 30M\n0,3,6", game},
	{"number and joint after a day", "Day 15, 1-based\n0,3,6", game},
	{"phrase with a joint after a mark", "Part 1: 2020-turn game\n0,3,6", game},
	{"numbers with a mark between them", "Table 1: 30 turns\n0,3,6", game},
	{"numbers with a word between them", "Table 1 of 2\n0,3,6", game},
	{"numbered title above a padded column", "Day 15,\n0,\n3,\n6,", game},
	{"numbered title above a column", "Day 15,\n0\n3\n6", game},
	{"numbered title, padded", "Day 15,,\n0,3,6", game},
	{"numbered title above a padded row", "Day 15,\n0,3,6,", game},
	{"the puzzle's day, padded to two columns", "Day 15,\r\n0,3\r\n", []int{0, 3}},
	{"the puzzle's day in a padded title's last cell", "Advent of Code,Day 15,\n0,3,6", game},
	{"the puzzle's day after words, padded", "AoC 2020 DAY 15,\n0,3", []int{0, 3}},
	{"the puzzle's day with no space, padded", "day15,\n0,3", []int{0, 3}},
	{"the puzzle's day in two cells, padded", "Day,15,\n0,3,6", game},
	{"the puzzle's day in two quoted cells, padded", "\"Day\",\"15\",\n0,3,6", game},
	{"the puzzle's day two cells past the row's width", "AoC,2020,input,Day 15\n0,3", []int{0, 3}},
	{"the puzzle's day above a wrap", "Day 15,\n0,3,\n6", game},
	{"numbered title above brackets", "Day 15,\n[0,3,6]", game},
	{"numbered title above a label", "Day 15,\nstart: 0,3,6", game},
	{"numbered title above another", "Day,15\nstart\n0\n3\n6", game},
	{"quoted title and a comma", "\"Day 15\",\n0,3,6", game},
	{"name and a comma", "Column1,\n0,3,6", game},
	{"date and a comma", "Saved 15/12/2020,\n0,3,6", game},
	{"comma after a number that does not end the title", "Set 7, 30M\n0,3,6", game},
	{"number in the last cell above a row", "Day,15\n0,3,6", game},
	{"name in the last cell above a column", "Puzzle,Day 15\n0\n3\n6", game},
	{"title with brackets", "Numbers (day 15) []\n0,3,6", game},

	// Each of these lacks one clue to a row index, or to a missing last cell.
	{"R's write.table without row names", "\"V1\" \"V2\" \"V3\"\n0 3 6\n", game},
	{"every number quoted", "\"a\",\"b\",\"c\"\n\"0\",\"3\",\"6\"", game},
	{"lone quoted number", "\"x\"\n\"5\"", []int{5}},
	{"first number quoted in a wrap", "\"a\",\"b\"\n\"0\",3,\n6", game},
	{"one name above two numbers", "start\n5,9", []int{5, 9}},
	{"two words above three spaced numbers", "Starting numbers\n0 3 6\n", game},
	{"three words above four spaced numbers", "My starting numbers\n1 0 3 6", []int{1, 0, 3, 6}},
	{"four words above three spaced numbers", "My own starting numbers\n0 3 6", game},
	{"prose with a comma", "Numbers, my own\n0,3,6", game},
	{"prose that begins with index", "Index of numbers\n0 3 6", game},
	{"column named id", "id\n0\n3\n6", game},
	{"indented title above commas", " Starting numbers\n0,3,6\n", game},
	{"indented title with a comma", " Numbers, mine\n0 3 6", game},
	{"title and row both indented", "  Starting numbers\n  0 3 6\n", game},
	{"indented title with a number", " Day 15\n0 3 6", game},
	{"indented name for every number", " a b c\n0 3 6", game},
	{"indented names above a row with a comment", " a b c\n0 3 6 # mine ", game},
	{"printed names above wider numbers", " a  b\n10 30", []int{10, 30}},
	{"no-break indent above wider numbers", "\u00a0a  b\n10  30", []int{10, 30}},
	{"names and row both indented", "  a b\n  1 7", []int{1, 7}},
	{"indented names above commas", "   a,b,c\n0,3,6", game},
	{"indented names with spaces above commas", "    a b\n1,7", []int{1, 7}},
	{"indented names above a row that ends in a tab", " a b\n1 7\t", []int{1, 7}},
	{"indented names with commas above spaces", "   a,b,c\n0 3 6", game},
	{"indented, padded name above one number", "   start,\n7", []int{7}},
	{"indented name above one number", "   start\n7", []int{7}},
	{"indented phrase above one indented number", "  Starting number\n  0", []int{0}},
	{"phrase above one number and a space", "Starting number\n0 ", []int{0}},
	{"spaced phrases above one number alone", "Memory game  Input\n7", []int{7}},
	{"spaced phrases above one number and a comma", "Memory game  Input\n 7,", []int{7}},
	{"spaced setting above one indented number", "Turns  2020\n  7", []int{7}},
	{"the puzzle's day, spaced, above one indented number", "Day 15  Input\n  7", []int{7}},
	{"names above brackets", " a b\n[0 3 6]", game},
	{"names above a label", " a b\nstart: 0 3 6", game},
	{"two words and a comma", "Example, small\n0,3,6", game},
	{"two words and a comma above a spaced row", "Example, small\n0, 3, 6", game},
	{"word and short name", "Example, v2\n0,3,6", game},
	{"spaced words above a row with no spaces", "Memory, game, input, mine\n0,3,6", game},
	{"two counted phrases", "Day 15, part 1\n0,3,6", game},
	{"spaced header of the right width", "a, b, c\n7, 3, 6", []int{7, 3, 6}},
	{"spaced words of the right width", "first | second | third\n0 | 3 | 6", game},
	{"columns named like an index", "row1,row2,row3\n0,3,6", game},
	{"title that begins with row", "Row A\n0 3 6", game},
	{"prose that begins with row", "Row of numbers\n0 3 6", game},
	{"prose that begins with idx", "idx is not in this file\n0 3 6", game},
	{"comment that names every number", "# a,b,c\n0,3,6", game},
	{"comment that names every number after a tab", "#\ta\tb\tc\n0\t3\t6", game},
	{"comment of as many words as numbers", "# my numbers\n0 3 6", game},
	{"comment narrower than its row", "#,note\n0,3,6", game},
	{"# header above a title", "#,a,b\nStart\n0,3,6", game},
	{"# header below the row", "0,3,6\n#,a,b", game},
	{"# header after the row", "0,3,6 #,a,b", game},
	{"one padded name above two numbers", "start,\n5,9", []int{5, 9}},
	{"id alone above a row", "id\n0,3,6", game},
	{"id alone, padded", "id,,\n0,3,6", game},
	{"letter and number above a spaced row", "Q 1\n0 3 6", game},
	{"indented prose above commas", " Numbers, mine\n0,3,6", game},
	{"spaced words above an indented row", "Memory, game, input, mine\n 0,3,6", game},

	{"UTF-8 with a mark", "\ufeff# 1\n0,3,6", game},
	{"UTF-16LE", inUTF16(binary.LittleEndian, "Start 🎲\r\n0,3,6\r\n"), game},
	{"UTF-16BE", inUTF16(binary.BigEndian, "0\n3\n6"), game},
}

// These are parts of the messages.
const (
	notAnInteger = "is not an integer"
	failedCell   = "looks like a failed cell"
	errorCode    = "may be a spreadsheet's error code"
	thousands    = "may end a larger number"
	secondLabel  = "is a value with another label after it"
	joinsList    = "could end a title or begin the list"
	rowIndex     = "may stand above a row index"
	quotedIndex  = "the first number may be a row index"
	printedIndex = "the first number may be a row index, under the header's indent"
	noSeries     = "may name an index or an answer"
	numberSign   = "this # begins a comment, but may be a number sign"
	noteBeside   = "looks like a failed cell with a note"
	tableRows    = "the lines may be rows of a table"
	headsList    = "this comment may head a second list"
	shortRow     = "names more columns than this row has"
	titleCure    = "if this line is a title, begin it with # and a space"
)

var refused = []struct {
	name, text   string
	line, column int
	cause        string
}{
	{"two games", "0,3,6\n1,3,2", 2, 1, "a second list"},
	{"two games, CRLF", "0 3 6\r\n\r\n 1 3 2", 3, 2, "a second list"},
	{"two games, CR", "0,3,6\r1,3,2", 2, 1, "a second list"},
	{"two padded games", "0,3,6,\n1,3,2,", 2, 1, "a second list"},
	{"turn count below", "0,3,6\n30000000", 2, 1, "a second list"},
	{"turn count below, padded", "0,3,6,\n2020,,,\n", 2, 1, "a second list"},
	{"length above", "3\n0 3 6", 2, 1, "a second list"},
	{"length above, padded", "3,,\n0,3,6", 2, 1, "a second list"},
	{"pair in a column", "0\n3\n1,2\nx", 3, 1, "a second list"},
	{"wrap that goes on", "0,3,\n6\n7", 3, 1, "a second list"},
	{"wrap at a semicolon", "0;3;\n6", 2, 1, "a second list"},
	{"two games in one quote", "\"0,3\n1,2\"", 2, 1, "a second list"},
	{"two bracketed games", "[0,3,6]\n[1,3,2]", 2, 1, `"[1,3,2]" follows the end of the list`},
	{"answer after the bracket", "[0,3,6] 436", 1, 9, `"436" follows the end of the list`},
	{"quoted decimal comma", `"0,5",3`, 1, 7, `"3" follows the end of the list`},
	{"two columns under their own comments", "# start\n0\n3\n6\n# turns\n2020", 5, 1, headsList},
	{"answer below a column", "0\n3\n6\n# answer\n436\n", 4, 1, headsList},
	{"answer below one number", "7\r\n  # Lösung\r\n436", 2, 3, headsList},
	{"answer below a padded column", "0,\n3,\n# answer,\n436,", 3, 1, headsList},
	{"second game below a titled column", "Example\n0\n3\n6\n\n# mine\n8\n0\n17", 6, 1, headsList},
	{"note in a column", "0\n# note\n3\n6", 2, 1, headsList},
	{"note with no space in a column", "0\t#first\n#or 1\n3 #2\n6 ##last", 2, 1, headsList},
	{"note in a wrap", "0,3,\n# more\n6", 2, 1, headsList},
	{"notes in a headed wrap", "# mine\n0,3,\n# more\n6", 3, 1, headsList},
	{"answer below a stray comma", "0,3,6,\n# answer\n436\n", 2, 1, headsList},
	{"second game below a stray comma", "# example\n0,3,6,\n# mine\n8,0,17,4,1,12\n", 3, 1, headsList},
	{"answer below a label's list", "start: 0,3,6,\n# answer\n436\n", 2, 1, headsList},
	{"answer inside a wrap's quotes", "\"0,3,6,\n# answer\n436\"", 2, 1, headsList},
	{"answer inside a column's quotes", "\"0\n3\n# answer\n436\"", 3, 1, headsList},
	{"comment on an empty row of a column", "0\n3\n6\n,, # answer\n436\n", 4, 4, headsList},
	{"comment on a row of empty quotes", "0\n\"\";\"\" # answer\n436", 2, 7, headsList},
	{"answer below a wrap whose first row is hidden", "Example, #two: 0,\n3,6,\n# answer\n436", 1, 10, numberSign},
	{"labelled bars above the turn", "start: 0|3|6\n2020", 2, 1, "a second list"},

	{"games of six and seven numbers", "2,9,4,1,8,0,\n5,6,0,12,18,3,1\n", 2, 1, tableRows},
	{"short game and long game under a header", "n1,n2,n3,n4\n0,3,6,\n1,3,2,5\n", 3, 1, tableRows},
	{"padded turn above a game", "Day 15,\n2020,\n0,3\n", 3, 1, tableRows},
	{"three games among comments", "0,3, # a\r\n,,\r\n1,2,\r\n 6,1,2\r\n# end", 4, 2, tableRows},
	{"games in quotes", "\"0\",\"3\",\n\"6\",\"1\",\"2\"", 2, 1, tableRows},
	{"rectangle of two columns", "0,\n3,6", 2, 1, tableRows},

	{"thousands", "1,000", 1, 3, `"000" ` + thousands},
	{"thousands within a list", "0, 3, 1,050", 1, 9, thousands},
	{"thousands in a column", "0\n1,000", 2, 3, thousands},
	{"thousands with a space", "0 1 000", 1, 5, thousands},
	{"thousands with a no-break space", "1\u00a0234", 1, 4, thousands},
	{"thousands with a narrow no-break space", "1\u202f234", 1, 5, thousands},
	{"thousands with a thin space", "1\u2009234", 1, 5, thousands},
	{"thousands with a figure space", "1\u2007234", 1, 5, thousands},

	{"comma, then space", "0,3 6", 1, 5, "mixed separators"},
	{"space, then comma", "1 000,3", 1, 3, "mixed separators"},
	{"bar, then comma", "0|3,6", 1, 4, "mixed separators, a bar and a comma"},
	{"decimal commas", "1,5;2,5", 1, 4, "mixed separators"},
	{"padded decimal comma", "1,5;;", 1, 4, "mixed separators"},
	{"empty cell", "0, ,6", 1, 4, "a number is missing"},
	{"two empty cells", "0,,,6", 1, 3, "a number is missing"},
	{"empty tab cell", "0\t\t6", 1, 3, "a number is missing"},
	{"empty first cell", "\t3\t6", 1, 1, "a number is missing"},
	{"empty cell in brackets", "[0,\n,6]", 2, 1, "a number is missing"},
	{"column with a row indented by a tab", "0\n\t3\n6", 2, 1, "a number is missing"},
	{"empty quoted cell", `"0","","6"`, 1, 5, "a number is missing between these quotes"},
	{"empty quoted cell between spaces", `0 "" 6`, 1, 3, "a number is missing between these quotes"},
	{"empty quoted first cell", `"",3,6`, 1, 1, "a number is missing between these quotes"},
	{"empty quotes in a column", "\"0\"\n\"\"\n\"6\"", 2, 1, "a number is missing between these quotes"},
	{"empty quotes above a column", "x\n\"\"\n3\n6", 2, 1, "a number is missing between these quotes"},
	{"empty quotes below a column", "0\n3\n\"\"", 3, 1, "a number is missing between these quotes"},
	{"empty quotes in JSON", "[\n  0,\n  \"\",\n  6\n]", 3, 3, "a number is missing between these quotes"},
	{"empty quotes in a wrap", "0,3,\n\"\",\n6", 2, 1, "a number is missing between these quotes"},
	{"turn count below quoted padding", "0,3,6,\"\"\n2020", 2, 1, "a second list"},

	{"list in a title", "Try 15, 20\n0,3,6", 1, 5, `"15, 20" looks like a list inside other text`},
	{"list after a day", "Day 15, 7\n0,3,6", 1, 5, `"15, 7" looks like a list`},
	{"list with a sign after a name", "Game 1,-2\n0,3,6", 1, 6, `"1,-2" looks like a list`},
	{"list with a full-width comma after a name", "Game 0，3\n1,2", 1, 6, "looks like a list"},
	{"list with arrows in a title", "Start 0 -> 3 -> 6\n2020", 1, 7, `"0 -> 3" looks like a list`},
	{"list after a time", "Saved 12:30, 0,3,6", 1, 7, `"12:30, 0" looks like a list`},
	{"list after what may be a time", "Part 1:20,9", 1, 6, `"1:20,9" looks like a list`},
	{"list with dashes above the turn", "start: 0-3-6\n2020", 1, 8, `"0-3-6" is not an integer`},
	{"list with a sign in a title", "Try 1,-2\n0,3,6", 1, 5, `"1,-2" looks like a list`},
	{"list with a typeset sign in a title", "Try 1,−2\n0,3,6", 1, 5, `"1,−2" looks like a list`},
	{"list in a label", "Try 1,2 or: 0,3,6", 1, 5, `"1,2" looks like a list`},
	{"list in single quotes in a title", "Try '0' '3'\n2020", 1, 6, "looks like a list"},
	{"list in single quotes after a name", "Game 0,'3'\n1,2", 1, 6, "looks like a list"},
	{"list with bars in a title", "Try 0 | 3\n2020", 1, 5, `"0 | 3" looks like a list`},
	{"list with full-width commas in a title", "Try 0，3\n2020", 1, 5, `"0，3" looks like a list`},
	{"list in single quotes above the turns", "start = ['0','3','6']\nturns = [2020, 30000000]", 1, 10, `"'0'" is not an integer`},
	{"list in typeset quotes above the turn", "start: “0”,“3”\n2020", 1, 11, "looks like a list"},
	{"list in full-width digits above the turn", "start: ０，３\n2020", 1, 8, "is not an integer"},

	{"two settings", "start=7 turns=2020,30000000", 1, 7, `"7" is a value with another label after it`},
	{"two settings and a comma", "start=7, turns=2020,30000000", 1, 7, secondLabel},
	{"two settings, one of two words", "start: 7 last turns: 2020, 30000000", 1, 8, `"7" is a value`},
	{"two settings, one below", "start: 7 max_turns:\n2020,30000000", 1, 8, `"7" is a value`},
	{"two settings with arrows", "a => '7' | b => 1,3,2", 1, 7, `"7" is a value`},
	{"two settings, the turns first", "turns=2020 start=0,3,6", 1, 7, `"2020" is a value`},
	{"two settings, the turns above", "Part 2: 30000000 turns:\n0,3,6", 1, 9, `"30000000" is a value`},
	{"two settings, one value in brackets", "start=[7] turns=2020,30000000", 1, 8, secondLabel},
	{"start inside a label", "Game (start: 0): 436, 175594", 1, 14, secondLabel},
	{"count inside a label", "Input (n=3): 0,3,6", 1, 10, secondLabel},
	{"setting in a title", "play(start=7)\n2020", 1, 12, `"7)" is not an integer`},
	{"value with a remark", "start: 0 (first)\n3\n6", 1, 10, `"(first)" is not an integer`},
	{"value after words", "Starting numbers 0\n3\n6", 1, 18, `"0" could end a title or begin the list`},
	{"value after a word, above the turn", "seed 7\n2020", 1, 6, `"7" could end a title`},
	{"value after a full-width colon", "开始：0\n3\n6", 1, 10, "if it begins the game, remove the label; " + titleCure},
	{"value before a comment with no space", "start: 0 #first\n3\n6", 1, 8, "remove the label"},
	{"value in single quotes", "start: '0'\n3\n6", 1, 8, `"'0'" is not an integer`},
	{"value with a typeset sign", "start: −1,\n3,6", 1, 8, `"−1" is not an integer`},
	{"value in a title", "Day: 15, a title\n0,3,6", 1, 10, titleCure},
	{"value in the last cell", "numbers,0\n3\n6", 1, 9, `"0" could end a title or begin the list`},
	{"value in the last cell, padded", "\"numbers\"\t\"0\"\t\t#first\n3\n6", 1, 12, `"0" could end a title`},
	{"value after a bracket", "start [0\n3\n6", 1, 8, `"0" could end a title`},
	{"value after a bar", "start | 0\n3\n6", 1, 9, `"0" could end a title`},
	{"value after a label that ends in a digit", "Part 1:0\n3\n6", 1, 8, "one number after a label"},
	{"value that passes for a time", "Game 1:20\n9\n11", 1, 6, `"1:20" ` + joinsList},
	{"value that passes for a time, after a name", "p1:20\n9\n11", 1, 2, joinsList},
	{"value too large for a time", "Player 1:60\n9\n11", 1, 8, joinsList},
	{"value of three digits after a colon", "Part 1:200\n3\n6", 1, 8, "one number after a label"},
	{"value of four digits that is no recent year", "seed 1234\n3\n6", 1, 6, joinsList},
	{"value like a year that touches a comma", "start,2020\n3\n6", 1, 7, joinsList},
	{"value of four characters that is no year", "seed 20.5\n3\n6", 1, 6, joinsList},
	{"value before a full stop", "Numbers 0.\n3\n6", 1, 9, `"0" ` + joinsList},
	{"value that is no error code", "Version:5.1\n0,3,6", 1, 9, `"5.1" ` + notAnInteger},
	{"error code with no word", "0,3:500", 1, 3, `"3:500" ` + notAnInteger},

	{"title that runs on", "Starting numbers 0,\n3,6", 1, 18, `"0" could end a title or begin the list`},
	{"title that runs on past a comment", "Starting numbers 0, #or 1\n\n3,\n6", 1, 18, `"0" could end a title`},
	{"title that runs on in quotes", "Start \"0\" ,\n\"3\",\"6\"", 1, 8, `"0" could end a title`},
	{"title that runs on from a sign", "start-1,\n3,6", 1, 7, `"1" could end a title`},
	{"title that runs on from a count", "Game 0,\n3,6", 1, 6, `"0" could end a title`},
	{"title that runs on from another day", "Day 16,\n3,6", 1, 5, `"16" ` + joinsList},
	{"title that runs on from another 15", "Game 15,\n3,6", 1, 6, `"15" ` + joinsList},
	{"title that runs on from a word that ends in day", "Monday 15,\n3,6", 1, 8, `"15" ` + joinsList},
	{"the puzzle's day beside an index, padded", "id,Day 15,\n1,7,3", 2, 1, noSeries},
	{"title that runs on from what may be a time", "Player 1:20,\n9,3", 1, 8, `"1:20" could end a title`},
	{"title that runs on from what may be a year", "Starting numbers 2020,\n3,6", 1, 18, `"2020" ` + joinsList},
	{"title that runs on from a bracket", "start = np.array([0,\n3,6,", 1, 19, `"0" could end a title`},
	{"arrow before a wrap", "start => 0,\n3,6", 1, 10, "remove the label"},
	{"title that ends in a bracket", "start = [\n0,3,6", 1, 9, "the bracket is never closed"},
	{"title with a bracket, above another", "start = [\n[0,3,6]", 2, 1, `"[0" is not an integer`},
	{"title that ends in a brace", "start = { #mine\n0,\n3,", 1, 9, "the bracket is never closed"},
	{"title that ends in a call", "start = list(,\nmore\n0,3", 1, 13, `"(" could open the list`},
	{"title with no mark before its bracket", "start [\n0,3,6]", 1, 7, `"[" could open the list`},
	{"section that is never closed", "[start\n0\n3]", 1, 2, `"start" ` + notAnInteger},
	{"section that is never opened", "]start]\n0,3,6", 1, 1, notAnInteger},
	{"section with cells", "[one,two]\n0,3,6", 1, 2, `"one" ` + notAnInteger},
	{"dashes too short for an underline", "start\n--\n3\n6", 2, 1, `"--" ` + notAnInteger},
	{"title that begins with a number", "2020 day\n0,3,6", 1, 6, `"day" is not an integer; write only the starting numbers, like 0,3,6; ` + titleCure},

	{"number sign after a comma", "Example, #2: 0,3,\n6", 1, 10, numberSign},
	{"number sign after a semicolon", "Example; #2 = 0,3,\n6", 1, 10, numberSign},
	{"number sign after a mark", "Example: #2 0 3\n6", 1, 10, numberSign},
	{"number sign and a space", "Example # 2: 7\n3\n6", 1, 9, numberSign},
	{"number sign in quotes", "\"Example #2\": 7,3,6\n1,3,2", 1, 10, numberSign},
	{"number sign in a quoted cell", "\"Example #2\",7,3,6\n1,3,2", 1, 10, numberSign},
	{"number sign and a letter", "Example, #A: 0,3,\n6", 1, 10, numberSign},
	{"number sign and a Cyrillic letter", "Example, #Б: 0,3,\n6", 1, 10, numberSign},
	{"number sign and a Greek letter in quotes", "\"Example #β\": 7\n3,6", 1, 10, numberSign},
	{"number sign and a letter in Latin-1", "Example, #\xc4: 0,3,\n6", 1, 10, numberSign},
	{"number sign and a symbol", "Example, #*: 0,3,\n6", 1, 10, numberSign},
	{"number sign and a letter in quotes", "\"Example #A\": 7\n3,6", 1, 10, numberSign},
	{"number sign before one value above a row", "Example, #2: 7\n3,6", 1, 10, numberSign},
	{"number sign before brackets", "Example, #2: [0,\n3,6]", 1, 10, numberSign},
	{"number sign, a comma and a label", "Example, #2, start: 0,3,\n6", 1, 10, numberSign},
	{"number sign and words above a column", "Example, #2 is 7\n3\n6", 1, 10, numberSign},
	{"number sign and words above a wrap", "Example, #2 is 7,\n3,6", 1, 10, numberSign},
	{"number sign and a word", "Example, #two: 0,3,\n6\n", 1, 10, numberSign},
	{"number sign and a word above a column", "Example, #two: 0,\n3\n6", 1, 10, numberSign},
	{"number sign and a word before a no-break space", "Example, #two: 0,\u00a0\n7", 1, 10, numberSign},
	{"number sign and a word before a no-break space and a comment", "Example, #two: 0,\u00a0# more\n7", 1, 10, numberSign},
	{"number sign and a word above a rectangle", "Example, #two: 0,\n7,\n3,7", 1, 10, numberSign},
	{"number sign and a word before quoted numbers", "Example, #two: \"0\",\"3\",\n\"6\"", 1, 10, numberSign},
	{"number sign and a name that passes for a time", "Example, #v2:10,\n3,6", 1, 10, numberSign},
	{"number sign and words that pass for a time", "Example, #run 2:10,3,\n6", 1, 10, numberSign},
	{"number sign above another title", "Day 15 # mine\nExample, #1: 0,3,6\nAnswer\n436", 2, 10, numberSign},
	{"number sign on an underline", "Day 15\n--- #2: 0,3,\n6", 2, 5, numberSign},
	{"number sign on an underline above a comment", "Day 15\n=== #2: 0,3,6\nAnswer # mine\n436", 2, 5, numberSign},
	{"number sign above a label", "Example, #1: 0,3,6\nturns: 2020, 30000000", 1, 10, numberSign},

	{"missing value with a note", "NaN,no data\n3,\n6,", 1, 1, `"NaN" ` + noteBeside},
	{"missing value with a note, in quotes", "\"NA\",\"no data\"\n3,\n6,", 1, 1, `"NA" ` + noteBeside},
	{"missing value with a note, in quotes and spaced", "\"NA\", \"no data\"\n3,\n6,", 1, 1, noteBeside},
	{"missing value with a note after a tab", "value\tnote\nNULL\tno data\n3\t\n6\t", 2, 1, noteBeside},
	{"missing value with a note after a bar", " nan | no data\n3 |\n6 |", 1, 2, noteBeside},
	{"missing value with a note after a space", "NA \"no data\"\n3 \"\"\n6 \"\"", 1, 1, noteBeside},
	{"missing value with a note above one number", "NaN;no data\n3;", 1, 1, noteBeside},

	{"R's write.table", "\"V1\" \"V2\" \"V3\"\n\"1\" 0 3 6\n", 2, 1, quotedIndex},
	{"R's write.table with commas", "\"V1\",\"V2\",\"V3\"\n\"1\",0,3,6\n", 2, 1, quotedIndex},
	{"R's write.table with tabs and CRLF", "\"V1\"\t\"V2\"\r\n\"1\"\t0\t3\r\n", 2, 1, quotedIndex},
	{"R's write.table of one number", "\"x\"\n\"1\" 7\n", 2, 1, quotedIndex},
	{"R's write.table, padded", "\"a\";\"b\";\"\";\"\"\n\"1\";0;3;\"\"", 2, 1, quotedIndex},
	{"R's write.table, indented", " \"a\" \"b\"\n \"1\" 0 3", 2, 2, quotedIndex},
	{"R's printed row", "  V1 V2 V3\n1  0  3  6\n", 2, 1, noSeries},
	{"pandas' printed row", "   a  b  c\n0  0  3  6\n", 2, 1, noSeries},
	{"pandas' to_csv with spaces", " a b c\n0 0 3 6\n", 2, 1, noSeries},
	{"printed row among comments", "Day 15\n   a  b # mine, new\n\n0  0  3 # 1, 2\n", 4, 1, noSeries},
	{"R's printed row with an empty cell", "  n1 n2 n3\n1  7    16\n", 2, 1, printedIndex},
	{"R's printed row with an empty last cell", "  a b\n1 7  \n", 2, 1, printedIndex},
	{"R's printed row, trimmed", "  a b\n1 7", 2, 1, printedIndex},
	{"R's printed row with a long name", "    a b\n436 7  ", 2, 1, printedIndex},
	{"pandas' printed row with an empty cell", "   turn 1  turn 2 turn 3\n0       7       3       \n", 2, 1, printedIndex},
	{"pandas' names of two words and an empty cell", "   first try  second try\n0          7          ", 2, 1, printedIndex},
	{"printed row with only its last number", "turn A  turn B\n            19\n", 2, 15, shortRow},
	{"printed row with only its first number", "turn A  turn B\n    19        \n", 2, 7, shortRow},
	{"printed row with only one wide number", "turn A  turn B\n175594        \n", 2, 7, shortRow},
	{"printed row with only its index", "   turn A  turn B\n0                ", 2, 2, shortRow},
	{"printed row with one number under single words", "Ann  Bob\n      19", 2, 9, shortRow},
	{"printed row with one number under wide gaps", "my turn   his turn\n                19", 2, 19, shortRow},
	{"series beside the puzzle's day, above one number", "Day 15  a b\n 7", 2, 3, shortRow},
	{"pandas' named index and an empty cell", "    a b  c\nid        \n1   7    3", 3, 1, printedIndex},
	{"pandas' to_csv with spaces and an empty cell", " a b c\n0 7  3\n", 2, 1, printedIndex},
	{"pandas' to_csv with spaces and an empty last cell", " a b c\r\n0 7 3 \r\n", 2, 1, printedIndex},
	{"printed row with no-break spaces", "\u00a0\u00a0a b\n1 7", 2, 1, printedIndex},
	{"R's write.table without quotes", "V1 V2 V3\n1 0 3 6", 2, 1, noSeries},
	{"R's write.table without a header", `"1" 7 3 6`, 1, 1, quotedIndex},
	{"printed row of one number", " Column1\n5 9", 2, 1, noSeries},
	{"header one narrower than its row", "a,b,c\n0,0,3,6", 2, 1, noSeries},
	{"pandas' reset_index", "index,a,b,c\n0,7,3,6", 2, 1, noSeries},
	{"index between spaces", "index a b c\n0 7 3 6", 2, 1, noSeries},
	{"quoted id before prose", "\"ID\",first number,second number\n1,7,3", 2, 1, noSeries},
	{"last cell missing", "a,b,c\n7,3,", 2, 5, shortRow},
	{"last cell missing between spaces", "a b c\n7 3", 2, 4, shortRow},
	{"sqlite3's rowid", "rowid|first|second|third\n1|0|3|6", 2, 1, noSeries},
	{"sqlite3's rowid between spaces", "rowid first second third\n1 0 3 6", 2, 1, noSeries},
	{"index named idx", "idx,n1,n2,n3\n0,7,3,6", 2, 1, noSeries},
	{"index named row", "Row,first,second\n1,7,3", 2, 1, noSeries},
	{"indented id", " id  a  b\n  1  7  3", 2, 3, noSeries},
	{"id with spaces round the bars", "id | a | b | c\n1 | 0 | 3 | 6", 2, 1, noSeries},
	{"index headed #", "#,a,b,c\n1,0,3,6", 2, 1, rowIndex},
	{"index headed #, with tabs", "Day 15\n#\ta\tb\n\n1\t0\t3", 4, 1, rowIndex},
	{"index headed #, with spaces", "# | a | b\n1 | 0 | 3", 2, 1, rowIndex},
	{"index headed #, and the last cell missing", "#,a,b,c\n1,0,3,", 2, 1, rowIndex},
	{"spaced row wider than its header", "a, b, c\n0, 0, 3, 6", 2, 1, noSeries},
	{"spaced header above a row with no spaces", "x1, x2\n0,7,3", 2, 1, noSeries},
	{"spaced header in quotes", "\"my a\", \"my b\"\n0, 7, 3", 2, 1, noSeries},
	{"spaced header of words", "first, second, third\n0, 0, 3, 6", 2, 1, noSeries},
	{"spaced header of two words and a bar", "first | second\n0 | 7 | 3", 2, 1, noSeries},
	{"indented header of words", " first,second\n0,7,3", 2, 1, noSeries},
	{"spaced row with its last cell missing", "a, b, c\n7, 3,", 2, 6, shortRow},
	{"R's write.table without a header, padded", `"1",0,3,""`, 1, 1, quotedIndex},
	{"R's write.table without a header, indented", ` "1" 7 3`, 1, 2, quotedIndex},
	{"padded header one narrower than its row", "\"a\",\"b\",\"\"\n0,7,3", 2, 1, noSeries},
	{"pandas' unnamed index in quotes", "\"Unnamed: 0\",\"a\",\"b\"\n0,7,3", 2, 1, noSeries},

	{"word", "0,three,6", 1, 3, `"three" is not an integer`},
	{"rule alone", "---\n0,3,6", 1, 1, `"---" is not an integer; write only the starting numbers, like 0,3,6`},
	{"label before one number", "start: 5\n3\n6", 1, 8, "remove the label"},
	{"label before one number, padded", "n=\"-5\",,\n0,3,6", 1, 3, "remove the label"},
	{"label before a fraction", "start: 5.0\n3\n6", 1, 8, `"5.0" is not an integer`},
	{"quoted label before one number", "\"start: 5\"\n3\n6", 1, 9, `"5" could end a title`},
	{"label before a bad list", "start: 0,x,6\n1,2", 1, 10, `"x" is not an integer`},
	{"label before a list cut short", "day15 = [\n0,\n3,", 1, 9, "the bracket is never closed"},
	{"label before a bad list in brackets", "start = [\n0,\nx]", 3, 1, `"x" is not an integer`},
	{"label before a comment mark", "start:#1,2\n0,3,6", 1, 8, `"1,2" looks like a list`},
	{"two labelled games", "a: 0,3,6\nb: 1,3,2", 2, 1, "a second list"},
	{"two labelled games on a line", "a: 0,3,6 b: 1,3,2", 1, 4, secondLabel},
	{"list in a sentence", "Try 0, 3 and 6\n1,2", 1, 5, `"0, 3" looks like a list`},
	{"header beside quoted numbers", "\"ab\",\"0\",\"3\"\n1,2", 1, 7, "looks like a list"},
	{"letter for a digit", "l5\n3\n6", 1, 1, `"l5" is not an integer`},
	{"formula", "=SUM(A1)\n3\n6", 1, 1, `"=SUM(A1)" is not an integer`},
	{"negative infinity", "-inf\n3\n6", 1, 1, `"-inf" is not an integer`},
	{"mark beside a number", "NaN,5\n3,6", 1, 1, `"NaN" is not an integer`},
	{"narrow column", "#### \n3", 1, 1, `"####" ` + failedCell},
	{"title below", "0,3,6\nend", 2, 1, `"end" is not an integer`},
	{"title in brackets", "[\nstart\n0]", 2, 1, `"start" is not an integer`},
	{"one letter", "l,,\n3,,", 1, 1, `"l" is not an integer`},
	{"one letter between rules", "-- O --\n3\n6", 1, 1, `"--" is not an integer`},
	{"mistyped digits", "O,l5\n3,6", 1, 1, `"O" is not an integer`},
	{"mistyped digit beside a missing value", "I0,NaN\n3,6", 1, 1, `"I0" is not an integer`},
	{"empty quotes that touch", "\"\"\"\"\n6", 1, 1, "is not an integer"},
	{"missing value", "n/a,\n3,", 1, 1, `"n/a" is not an integer`},
	{"missing values", "NULL nan\n3 6", 1, 1, `"NULL" is not an integer`},
	{"quoted missing value", "\"None\"\n3", 1, 1, `"None" is not an integer`},
	{"spreadsheet error", "#N/A\n3", 1, 1, `"#N/A" ` + failedCell},
	{"spreadsheet error after numbers", "0 3 #N/A", 1, 5, `"#N/A" ` + failedCell},
	{"spreadsheet error in Spanish", "0\n#¡DIV/0!\n6", 2, 1, `"#¡DIV/0!" ` + failedCell},
	{"spreadsheet error beside a word", "#WERT!;erste\n3", 1, 1, `"#WERT!" ` + failedCell},
	{"spreadsheet error with a comment", "#N/A #first\n3", 1, 1, `"#N/A" ` + failedCell},
	{"narrow column with a comment", "####\t# first\n3", 1, 1, `"####" ` + failedCell},
	{"narrow column between spaces", "0 #### 6", 1, 3, `"####" ` + failedCell},
	{"narrow column before a sign", "0 #### -2", 1, 3, `"####" ` + failedCell},
	{"missing value after a #", "0\n#n/a\n6", 2, 1, `"#n/a" ` + failedCell},
	{"error value after a bar", "0| #N/A|6", 1, 4, failedCell},
	{"error value before a number and a wrap", "#Error,-3,\n6,7", 1, 1, failedCell},
	{"error value before a wrap", "#Error,\n3,6", 1, 1, failedCell},
	{"error value after a wrap", "0,3,\n#Error", 2, 1, failedCell},
	{"error value in spaced brackets", "[0 1\n#N/A 3\n6]", 2, 1, failedCell},
	{"error value after a label's one number", "start: 0, #N/A, 6", 1, 11, failedCell},
	{"error value in a headed column", "# start\n0\n#N/A\n6", 3, 1, failedCell},
	{"error value before a missing value", "0 #N/A NaN 6", 1, 3, failedCell},
	{"other error value before a missing value", "0 #DIV/0! NaN 6", 1, 3, failedCell},
	{"error value before a number and a missing value", "#Error, 3, NaN,\n6,7", 1, 1, failedCell},
	{"error value after a label, above the turns", "start: #N/A, 3, 6\nturns: [2020]", 1, 8, failedCell},
	{"error value after an opening bracket", "[ #N/A,\n3, 6]", 1, 3, failedCell},
	{"error value that hides a closing bracket", "[0, 3\n#N/A]", 2, 1, failedCell},
	{"error value after a last semicolon", "0; 3; #N/A", 1, 7, failedCell},
	{"French error value", "0\n#NOM ?\n6", 2, 1, failedCell},
	{"French error value with a no-break space", "0; #VALEUR\u00a0!; 6", 1, 4, failedCell},
	{"French error value before a wrap", "#NOM ?,\n3,6", 1, 1, failedCell},
	{"French error value before a bracket", "[0, 3, #REF !]", 1, 8, failedCell},
	{"very narrow column", "0\t##\t6", 1, 3, `"##" ` + failedCell},
	{"failed row of two cells", "0\n#N/A N/A\n6", 2, 1, failedCell},
	{"failed row of two cells and a comma", "0\n#Error, NaN\n6", 2, 1, failedCell},
	{"failed row that begins with a word", "0\n#Error NaN\n6", 2, 1, failedCell},
	{"error value with its reason", "0\n#N/A Invalid Field\n6", 2, 1, failedCell},
	{"error value with a note beside it", "0\n#N/A,no data\n6", 2, 1, failedCell},
	{"error value with a spaced note beside it", "0\n#N/A, no data\n6", 2, 1, failedCell},
	{"error value of one word with a note beside it", "0\n#Fehler;keine Daten\n6", 2, 1, failedCell},
	{"pandas' missing time", "NaT\n3\n6", 1, 1, `"NaT" is not an integer`},
	{"saved error page", "Error\n404", 1, 1, `"Error" is not an integer`},
	{"missing value with a comment", "NaN # first\n3\n6", 1, 1, `"NaN" is not an integer`},
	{"missing value with a comment, before a wrap", "NaN, #first\n3,6", 1, 1, `"NaN" is not an integer`},
	{"one letter with a numbered comment", "O # turn 1\n3", 1, 1, `"O" is not an integer`},
	{"letter for a digit after a label", "start: O,3,6", 1, 10, "looks like a list inside other text"},
	{"comment that touches a number", "0 3# x", 1, 3, `"3#" is not an integer`},
	{"decimal point", "0.0,3.0", 1, 1, `"0.0" is not an integer`},
	{"exponent", "0E+00", 1, 1, `"0E+00" is not an integer`},
	{"hexadecimal", "0x10", 1, 1, `"0x10" is not an integer`},
	{"underscore", "1_000", 1, 1, `"1_000" is not an integer`},
	{"lone sign", "0 - 3", 1, 3, `"-" is not an integer`},
	{"list in the second cell", `"0","3,6"`, 1, 5, `"3,6" is not an integer`},
	{"quotes that touch", `"0""3"`, 1, 1, "is not an integer"},
	{"too large", "1,9223372036854775808", 1, 3, `"9223372036854775808" does not fit an int`},
	{"too large after many zeros", strings.Repeat("0", 40) + "9223372036854775808", 1, 1, "does not fit an int"},
	{"too large, and nearly all zeros", "-1" + strings.Repeat("0", 40), 1, 1, "does not fit an int"},

	{"open bracket", "\n [0,\n3", 2, 2, "the bracket is never closed"},
	{"open quote", `"0,3,6`, 1, 1, "the quote is never closed"},
	{"wrong bracket", "[0,3)", 1, 4, `"3)" is not an integer`},
	{"round bracket closed by a square one", "(0,3]", 1, 4, `"3]" is not an integer`},
	{"brace closed by a round bracket", "{0,3)", 1, 4, `"3)" is not an integer`},
	{"nested brackets", "[[0,3]]", 1, 2, `"[0" is not an integer`},
	{"closing bracket alone", "0,3]", 1, 3, `"3]" is not an integer`},

	{"column after a mark", "\ufeff0,x", 1, 3, `"x" is not an integer`},
	{"column in UTF-16", inUTF16(binary.LittleEndian, "0,\u00a0x"), 1, 5, `"x" is not an integer`},
	{"half a UTF-16 character", inUTF16(binary.BigEndian, "0\n3") + "\x00", 2, 1, "\"3\ufffd\" is not an integer"},
	{"UTF-16 without a mark", "0\x00,\x003\x00", 1, 1, `"0\x00" is not an integer`},
	{"control characters", "0,\x1bc\x07\xff", 1, 3, `"\x1bc\a\xff" is not an integer`},
	{"long text", "1" + strings.Repeat("é", 500), 1, 1, `"1` + strings.Repeat("é", 15) + `"... is not an integer`},
	{"long text with a bad byte", "1\xff" + strings.Repeat("2", 40), 1, 1, `"1\xff` + strings.Repeat("2", 30) + `"... is not`},
	{"long text with a bad byte at the cut", strings.Repeat("1", 31) + "\xc3x", 1, 1, `1\xc3"... is not`},
	{"long text with a late bad byte", "1" + strings.Repeat("x", 40) + "\xffyyyy", 1, 1, `x"..."\xffyyy"... is not`},
	{"long number with a late letter", strings.Repeat("0", 40) + "x", 1, 1, `0"..."x" is not`},
}

func TestAccepted(t *testing.T) {
	for _, tt := range accepted {
		t.Run(tt.name, func(t *testing.T) {
			got, err := Read(strings.NewReader(tt.text))
			if diff := cmp.Diff(tt.want, got); err != nil || diff != "" {
				t.Errorf("Read(%q): error %v (-want +got):\n%s", tt.text, err, diff)
			}
		})
	}
}

func TestRefused(t *testing.T) {
	for _, tt := range refused {
		t.Run(tt.name, func(t *testing.T) {
			got, err := Read(strings.NewReader(tt.text))
			var e *Error
			if !errors.As(err, &e) || e.Line != tt.line || e.Column != tt.column || !strings.Contains(e.Err.Error(), tt.cause) {
				t.Errorf("Read(%q) = %v, %v; want line %d, column %d: %s", tt.text, got, err, tt.line, tt.column, tt.cause)
			}
		})
	}
}

// Each line in turn is given a blank at its end, which nobody can see.
func TestBlankAtLineEndHidesNoNumbers(t *testing.T) {
	tests := []struct{ text, cause string }{
		{"Day 15\n--- #2: 0,3,\n6", numberSign},
		{"Day 15\nMine\n---\n=== #2 0 3\n6", numberSign},
		{"Example, #2 is 7,\n3,6", numberSign},
		{"Example, #two: 0,3,\n6", numberSign},
		{"#Error,\n3,6", failedCell},
		{"0\n# answer\n436", headsList},
		{"0,3,\n,, # answer\n436", headsList},
	}
	for _, tt := range tests {
		for _, blank := range []string{"", " ", "\t", "\u00a0"} {
			for i := range strings.Count(tt.text, "\n") + 1 {
				lines := strings.Split(tt.text, "\n")
				lines[i] += blank
				text := strings.Join(lines, "\n")
				if got, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), tt.cause) {
					t.Errorf("Read(%q) = %v, %v; want %q", text, got, err, tt.cause)
				}
			}
		}
	}
}

func TestNoNumbers(t *testing.T) {
	tests := []struct{ text, more string }{
		{"", ""},
		{"\xff\xfe", ""},
		{"[ ]", ""},
		{"# none\n,,\n", ""},
		{"\n# 1\nPlease log in.\nThank you.", `; line 3 was skipped as a title: "Please log in."`},
		{"Day 15\n[]", `; line 1 was skipped as a title: "Day 15"`},
		{"start: #was: 1,3,2", `; line 1 was skipped as a title: "start:"`},
		{"Day 15\nExample, #2: 0,3,6", "; on line 2, " + numberSign},
		{"Day 15\n--- #2: 0,3,6", "; on line 2, " + numberSign},
		{"Sign in first, then download your input.", `; line 1 was skipped as a title: "Sign in first, then download you"...`},
	}
	for _, tt := range tests {
		want := "no starting numbers" + tt.more
		if tt.more != "" {
			want += "; write only the starting numbers, like 0,3,6"
		}
		got, err := Read(strings.NewReader(tt.text))
		if got != nil || !errors.Is(err, ErrNoNumbers) || err.Error() != want {
			t.Errorf("Read(%q) = %v, %v; want the error %q", tt.text, got, err, want)
		}
	}
}

func TestFailedCellIsNoTitle(t *testing.T) {
	for _, mark := range strings.Fields("NaN NaT inf Infinity NA n.a. n/a NULL None nil undefined Missing Error TRUE false") {
		for _, line := range []string{mark, `"` + mark + `",,`, mark + " 7", mark + "\t" + mark} {
			got, err := Read(strings.NewReader(line + "\n3\n6"))
			if e, ok := err.(*Error); !ok || e.Line != 1 || !errors.Is(e.Err, strconv.ErrSyntax) {
				t.Errorf("below %q: got %v, %v; want a syntax error", line, got, err)
			}
		}
	}
}

func TestLetterLikeADigitIsNoTitle(t *testing.T) {
	for _, letter := range []string{"O", "o", "l", "I", `"O"`} {
		if got, err := Read(strings.NewReader(letter + "\n3\n6")); !errors.Is(err, strconv.ErrSyntax) {
			t.Errorf("below %s: got %v, %v; want a syntax error", letter, got, err)
		}
	}
}

func TestErrorValueIsNamed(t *testing.T) {
	places := []string{
		"%s\n3\n6", "0\n%s\n6", "0\n3\n%s", "0,,\n%s,,\n6,,", "0\n%s # second\n6", "\"%s\"\n3\n6",
		"%s,3,6", "0,%s,6", "0, %s, 6", "0, 3, %s", "0\t%s\t6", "0; %s; 6", "0 %s 6", "0 %s %[1]s 6",
		"[0, 3, %s]", "\"0, 3, %s\"", "start: %s, 3, 6", "start: 0 3 %s 6", "Day 15\n%s,3,6",
	}
	const values = "#N/A #DIV/0! #Error #Num! #Gelöscht #ЗНАЧ! #undef ## ### Err:502 Fehler:522"
	for _, value := range strings.Fields(values) {
		for _, place := range places {
			text := fmt.Sprintf(place, value)
			got, err := Read(strings.NewReader(text))
			if !errors.Is(err, strconv.ErrSyntax) || !strings.Contains(err.Error(), strconv.Quote(value)) {
				t.Errorf("Read(%q) = %v, %v; want an error that names %s", text, got, err, value)
			}
		}
	}
}

// A program that tests for strconv.ErrSyntax finds it for any line of words
// that cannot be skipped.
func TestBrokenTitleIsSyntaxError(t *testing.T) {
	if _, err := Read(strings.NewReader("Try 1,2\n0,3,6")); !errors.Is(err, strconv.ErrSyntax) {
		t.Errorf("got %v, want strconv.ErrSyntax", err)
	}
}

func TestResultHasNoSpareRoom(t *testing.T) {
	got, err := Read(strings.NewReader("Day 15\n0,3,6 #7\n# " + strings.Repeat("1,", 1000)))
	if err != nil || cap(got) != len(game) {
		t.Errorf("got %v with room for %d, and %v; want room for %d", got, cap(got), err, len(game))
	}
}

func TestEverySpaceSeparates(t *testing.T) {
	for r := range rune(unicode.MaxRune + 1) {
		if !unicode.Is(unicode.Zs, r) {
			continue
		}
		got, err := Read(strings.NewReader(fmt.Sprintf("0%c3%[1]c6", r)))
		if err != nil || !cmp.Equal(got, game) {
			t.Errorf("%U: got %v, %v; want %v", r, got, err, game)
		}
	}
}
