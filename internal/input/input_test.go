package input

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"regexp"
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
	{"signs and zeros", "-4,+5,009,-0", []int{-4, 5, 9, 0}},
	{"ends of int", fmt.Sprint(math.MinInt, math.MaxInt), []int{math.MinInt, math.MaxInt}},

	{"spaces around commas", "  0 ,3 ,  6 ", game},
	{"runs of spaces", " 0   3 6 ", game},
	{"semicolons", "0; 3; 6", game},
	{"tabs", "0\t 3 \t6", game},
	{"no-break spaces", "0\u00a03\u202f6", game},
	{"empty cells at the end", "0,3,6,, ,", game},
	{"stray tab at the end", "0,3,6\t\n", game},

	{"column", "0\n3\n6\n", game},
	{"column with CRLF", "0\r\n3\r\n6\r\n", game},
	{"column with CR", "0\r3\r6", game},
	{"padded column", "0,,\n3,,\n6,,\n", game},
	{"column with commas", "0,\n3,\n6,\n", game},
	{"wrapped", "0,3, \n\n# more\n6,1,\n2", []int{0, 3, 6, 1, 2}},
	{"wrapped after one number", "0,\n3,6", game},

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

	{"UTF-8 with a mark", "\ufeff# 1\n0,3,6", game},
	{"UTF-16LE", inUTF16(binary.LittleEndian, "Start 🎲\r\n0,3,6\r\n"), game},
	{"UTF-16BE", inUTF16(binary.BigEndian, "0\n3\n6"), game},

	{"empty", "", nil},
	{"only a mark", "\xff\xfe", nil},
	{"empty brackets", "[ ]", nil},
	{"only words", "Please log in.\n", nil},
}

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
	{"pair in a column", "0\n3\n1,000\nx", 3, 1, "a second list"},
	{"wrap that goes on", "0,3,\n6\n7", 3, 1, "a second list"},
	{"wrap at a semicolon", "0;3;\n6", 2, 1, "a second list"},
	{"two games in one quote", "\"0,3\n1,2\"", 2, 1, "a second list"},
	{"two bracketed games", "[0,3,6]\n[1,3,2]", 2, 1, `"[1,3,2]" follows the end of the list`},
	{"answer after the bracket", "[0,3,6] 436", 1, 9, `"436" follows the end of the list`},
	{"quoted decimal comma", `"0,5",3`, 1, 7, `"3" follows the end of the list`},

	{"comma, then space", "0,3 6", 1, 5, "mixed separators"},
	{"space, then comma", "1 000,3", 1, 6, "mixed separators"},
	{"decimal commas", "1,5;2,5", 1, 4, "mixed separators"},
	{"padded decimal comma", "1,5;;", 1, 4, "mixed separators"},
	{"empty cell", "0, ,6", 1, 4, "a number is missing"},
	{"empty tab cell", "0\t\t6", 1, 3, "a number is missing"},
	{"empty first cell", "\t3\t6", 1, 1, "a number is missing"},
	{"empty cell in brackets", "[0,\n,6]", 2, 1, "a number is missing"},

	{"word", "0,three,6", 1, 3, `"three" is not an integer`},
	{"label", "Start: 0,3,6", 1, 1, `"Start:" is not an integer`},
	{"title with a digit", "Day 15\n0,3,6", 1, 1, `"Day" is not an integer`},
	{"title below", "0,3,6\nend", 2, 1, `"end" is not an integer`},
	{"title in brackets", "[\nstart\n0]", 2, 1, `"start" is not an integer`},
	{"one letter", "l,,\n3,,", 1, 1, `"l" is not an integer`},
	{"missing value", "n/a,\n3,", 1, 1, `"n/a" is not an integer`},
	{"missing values", "NULL nan\n3 6", 1, 1, `"NULL" is not an integer`},
	{"quoted missing value", "\"None\"\n3", 1, 1, `"None" is not an integer`},
	{"spreadsheet error", "#N/A\n3", 1, 1, `"#N/A" is not an integer`},
	{"comment after numbers", "0 3 # x", 1, 5, `"#" is not an integer`},
	{"decimal point", "0.0,3.0", 1, 1, `"0.0" is not an integer`},
	{"exponent", "0E+00", 1, 1, `"0E+00" is not an integer`},
	{"hexadecimal", "0x10", 1, 1, `"0x10" is not an integer`},
	{"underscore", "1_000", 1, 1, `"1_000" is not an integer`},
	{"lone sign", "0 - 3", 1, 3, `"-" is not an integer`},
	{"empty quotes", "0\n\"\"\n6", 2, 1, `"" is not an integer`},
	{"list in the second cell", `"0","3,6"`, 1, 5, `"3,6" is not an integer`},
	{"quotes that touch", `"0""3"`, 1, 1, "is not an integer"},
	{"too large", "1,9223372036854775808", 1, 3, `"9223372036854775808" does not fit an int`},

	{"open bracket", "\n [0,\n3", 2, 2, "the bracket is never closed"},
	{"open quote", `"0,3,6`, 1, 1, "the quote is never closed"},
	{"wrong bracket", "[0,3)", 1, 4, `"3)" is not an integer`},
	{"nested brackets", "[[0,3]]", 1, 2, `"[0" is not an integer`},
	{"closing bracket alone", "0,3]", 1, 3, `"3]" is not an integer`},

	{"column after a mark", "\ufeff0,x", 1, 3, `"x" is not an integer`},
	{"column in UTF-16", inUTF16(binary.LittleEndian, "0,\u00a0x"), 1, 5, `"x" is not an integer`},
	{"half a UTF-16 character", inUTF16(binary.BigEndian, "0\n3") + "\x00", 2, 2, "the middle of a character"},
	{"UTF-16 without a mark", "0\x00,\x003\x00", 1, 1, `"0\x00" is not an integer`},
	{"control characters", "0,\x1bc\x07\xff", 1, 3, `"\x1bc\a\xff" is not an integer`},
	{"long text", "1" + strings.Repeat("é", 500), 1, 1, `"1` + strings.Repeat("é", 15) + `"... is not an integer`},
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

func FuzzParse(f *testing.F) {
	for _, tt := range accepted {
		f.Add([]byte(tt.text))
	}
	for _, tt := range refused {
		f.Add([]byte(tt.text))
	}
	lineEnd, digits := regexp.MustCompile("\r\n|\r|\n"), regexp.MustCompile("[-+]?[0-9]+")
	f.Fuzz(func(t *testing.T, data []byte) {
		numbers, err := Read(bytes.NewReader(data))
		text, undecodable := decode(data)
		if undecodable != nil {
			text, _ = decode(data[:len(data)-1])
		}
		lines := lineEnd.Split(text, -1)

		if err != nil {
			var e *Error
			if !errors.As(err, &e) || e.Line < 1 || e.Line > len(lines) || e.Column < 1 || e.Column > len(lines[e.Line-1])+1 {
				t.Fatalf("the error has no place in the input: %v", err)
			}
			if msg := err.Error(); len(msg) > 250 || strings.ContainsFunc(msg, unicode.IsControl) {
				t.Fatalf("the error is not fit to print: %q", msg)
			}
			return
		}

		// Every run of digits outside the comments must have been read.
		var written []int
		for _, line := range lines {
			if !isComment(line) {
				for _, run := range digits.FindAllString(line, -1) {
					number, _ := strconv.Atoi(run)
					written = append(written, number)
				}
			}
		}
		if diff := cmp.Diff(written, numbers); diff != "" {
			t.Fatalf("misread (-written +read):\n%s", diff)
		}

		clean := strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ",")
		again, err := Read(strings.NewReader(clean))
		if diff := cmp.Diff(numbers, again); err != nil || diff != "" {
			t.Fatalf("Read(%q): error %v (-first +again):\n%s", clean, err, diff)
		}
	})
}

// BenchmarkRead shows that cost is linear: at ten times the size, MB/s should
// hold and B/op grow about tenfold.
func BenchmarkRead(b *testing.B) {
	shapes := []struct{ name, unit string }{
		{"line", "15,"},
		{"column", "0\n"},
		{"quoted numbers", `"1",`},
		{"one token", "0"},
		{"brackets", "["},
		{"blank lines", "\n"},
		{"titles", "ab\n"},
		{"missing values", "NA "},
	}
	for _, shape := range shapes {
		for _, mib := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%dMiB", shape.name, mib), func(b *testing.B) {
				text := strings.Repeat(shape.unit, mib<<20/len(shape.unit))
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Read(strings.NewReader(text)); errors.Is(err, ErrTooLarge) {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
