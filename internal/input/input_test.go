package input

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

	{"wrap that ends in a semicolon", "0,3,\n6;", game},
	{"quoted round brackets, one number", `"(5)"`, []int{5}},

	{"comment indented by a tab", "\t# 5\n0,3,6", game},
	{"game commented out", "#1,2,3\n0\n#9\n3\n6", game},
	{"comments of several marks", "## Day 15\n#\n#,,\n### 1,2\n0,3,6", game},
	{"comment after the list", "0 3 6 # not 1,2 # or 7", game},
	{"comments in a column", "0 # a\n3\t# b\n6 #", game},
	{"comments in brackets", "[ # 1\n0, 3, # 2]\n6] # 3", game},

	{"label", "Start: 0,3,6", game},
	{"label with digits", "Day 15, part 2:\t0 3 6 # a: 1,2", game},
	{"one-letter label", "  x=[0,3,6];", game},
	{"label before a wrap", "Title\nstart = 0,3,\n6", game},
	{"label before one number in brackets", "start: [5]", []int{5}},
	{"label before a bracket and a line end", "start = [ # mine\n\t0,\n\t3, 6,\n]", game},
	{"label with digits before a line end", "day15 = (\n0,3,6)", game},
	{"label before lines in brackets", "start = [0,\n3,\n6]", game},
	{"label alone", "Day 15:\n0,3,6", game},
	{"title that ends in a bracket", "start = [\n0,3,6", game},
	{"title with a bracket, above another", "start = [\n[0,3,6]", game},

	{"titles with digits", "Day 15\nSaved: 2020-12-15\nPart 2: 30M turns\n0,3,6", game},
	{"title with a comment", "Day 15 # not 1,2\n0,3,6", game},
	{"default headers", "\"Column1\",\"Column2\"\n0,3,6", game},
	{"ruled titles", "--- Day 15: Memory ---\n== Start\n- Mine -\n0,3,6", game},
	{"titles that begin with a mark", "True story\nNA # none\nNil by 2\n0,3,6", game},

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
	{"two empty cells", "0,,,6", 1, 3, "a number is missing"},
	{"empty tab cell", "0\t\t6", 1, 3, "a number is missing"},
	{"empty first cell", "\t3\t6", 1, 1, "a number is missing"},
	{"empty cell in brackets", "[0,\n,6]", 2, 1, "a number is missing"},

	{"word", "0,three,6", 1, 3, `"three" is not an integer`},
	{"rule alone", "---\n0,3,6", 1, 1, `"---" is not an integer (invalid syntax); a file holds only the starting numbers, like 0,3,6`},
	{"label before one number", "start: 5\n3\n6", 1, 8, "remove the label"},
	{"label before one number, padded", "n=\"-5\",,\n0,3,6", 1, 3, "remove the label"},
	{"label before a fraction", "start: 5.0\n3\n6", 1, 8, `"5.0" is not an integer`},
	{"quoted label before one number", "\"start: 5\"\n3\n6", 1, 2, `"start:" is not an integer`},
	{"label before a bad list", "start: 0,x,6\n1,2", 1, 10, `"x" is not an integer`},
	{"label before a list cut short", "day15 = [\n0,\n3,", 1, 9, "the bracket is never closed"},
	{"label before a bad list in brackets", "start = [\n0,\nx]", 3, 1, `"x" is not an integer`},
	{"label before a comment mark", "start:#1,2\n0,3,6", 1, 1, `"start:#1" is not an integer`},
	{"label before empty cells", "x1: ,,\n0,3,6", 1, 1, `"x1:" is not an integer`},
	{"two labelled games", "a: 0,3,6\nb: 1,3,2", 2, 1, "a second list"},
	{"two labelled games on a line", "a: 0,3,6 b: 1,3,2", 1, 1, `"a:" is not an integer`},
	{"list in a sentence", "Try 0, 3 and 6\n1,2", 1, 1, `"Try" is not an integer`},
	{"header beside quoted numbers", "\"ab\",\"0\",\"3\"\n1,2", 1, 1, `"ab" is not an integer`},
	{"letter for a digit", "l5\n3\n6", 1, 1, `"l5" is not an integer`},
	{"formula", "=SUM(A1)\n3\n6", 1, 1, `"=SUM(A1)" is not an integer`},
	{"negative infinity", "-inf\n3\n6", 1, 1, `"-inf" is not an integer`},
	{"mark beside a number", "NaN,5\n3,6", 1, 1, `"NaN" is not an integer`},
	{"narrow column", "#### \n3", 1, 1, `"####" is not an integer`},
	{"title below", "0,3,6\nend", 2, 1, `"end" is not an integer`},
	{"title in brackets", "[\nstart\n0]", 2, 1, `"start" is not an integer`},
	{"one letter", "l,,\n3,,", 1, 1, `"l" is not an integer`},
	{"missing value", "n/a,\n3,", 1, 1, `"n/a" is not an integer`},
	{"missing values", "NULL nan\n3 6", 1, 1, `"NULL" is not an integer`},
	{"quoted missing value", "\"None\"\n3", 1, 1, `"None" is not an integer`},
	{"spreadsheet error", "#N/A\n3", 1, 1, `"#N/A" is not an integer`},
	{"spreadsheet error after numbers", "0 3 #N/A", 1, 5, `"#N/A" is not an integer`},
	{"comment that touches a number", "0 3# x", 1, 3, `"3#" is not an integer`},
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
	{"half a UTF-16 character", inUTF16(binary.BigEndian, "0\n3") + "\x00", 2, 1, "\"3\ufffd\" is not an integer"},
	{"UTF-16 without a mark", "0\x00,\x003\x00", 1, 1, `"0\x00" is not an integer`},
	{"control characters", "0,\x1bc\x07\xff", 1, 3, `"\x1bc\a\xff" is not an integer`},
	{"long text", "1" + strings.Repeat("é", 500), 1, 1, `"1` + strings.Repeat("é", 15) + `"... is not an integer`},
}

func TestAccepted(t *testing.T) {
	for _, tt := range accepted {
		t.Run(tt.name, func(t *testing.T) {
			got, err := Read(strings.NewReader(tt.text))
			if diff := cmp.Diff(tt.want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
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

func TestFailedCellIsNoTitle(t *testing.T) {
	for _, mark := range strings.Fields("NaN inf Infinity NA n/a NULL None nil undefined Missing TRUE false") {
		for _, line := range []string{mark, `"` + mark + `",,`, mark + " 7", mark + "\t" + mark} {
			got, err := Read(strings.NewReader(line + "\n3\n6"))
			if e, ok := err.(*Error); !ok || e.Line != 1 || !errors.Is(e.Err, strconv.ErrSyntax) {
				t.Errorf("below %q: got %v, %v; want a syntax error", line, got, err)
			}
		}
	}
}

// TestMemory reads the densest list that there can be.
func TestMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("too long for -short")
	}
	r := strings.NewReader(strings.Repeat("1,", MaxSize/2))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	numbers, err := Read(r)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || len(numbers) != MaxSize/2 || used > 8*MaxSize {
		t.Errorf("got %d numbers and %v in %d MiB; want %d in at most 128", len(numbers), err, used>>20, MaxSize/2)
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
	list := regexp.MustCompile("[0-9][,; \t]+[-+]?[0-9]")
	f.Fuzz(func(t *testing.T, data []byte) {
		numbers, err := Read(bytes.NewReader(data))
		text, _, _ := transform.String(textunicode.BOMOverride(transform.Nop), string(data))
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

		// Outside the comments, the list must be every run of digits from some
		// point on. What it leaves out must be in words, and hold no list.
		var written []int
		var owners []int // the line of each
		for i, line := range lines {
			if lines[i] = content(line); !commentLine().MatchString(line) {
				for _, run := range digits.FindAllString(lines[i], -1) {
					number, _ := strconv.Atoi(run)
					written, owners = append(written, number), append(owners, i)
				}
			}
		}
		skipped := len(written) - len(numbers)
		if skipped < 0 || !slices.Equal(written[skipped:], numbers) {
			t.Fatalf("read %v where %v is written", numbers, written)
		}
		for _, i := range owners[:skipped] {
			heading := lines[i]
			if len(numbers) > 0 && i == owners[skipped] {
				heading = heading[:strings.LastIndexAny(heading, ":=")+1]
			}
			if !strings.ContainsFunc(heading, unicode.IsLetter) || list.MatchString(heading) {
				t.Fatalf("skipped the numbers in %q", lines[i])
			}
		}

		clean := strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ",")
		again, err := Read(strings.NewReader(clean))
		if diff := cmp.Diff(numbers, again, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Fatalf("Read(%q): error %v (-first +again):\n%s", clean, err, diff)
		}
	})
}

// BenchmarkRead shows that cost is linear, as MB/s holds from 1 MiB to 16, and how
// many bytes are allocated for each one read. Garbage counts, so that bounds the peak.
func BenchmarkRead(b *testing.B) {
	shapes := []struct{ name, unit string }{
		{"line", "1,"},
		{"column", "0\n"},
		{"quoted numbers", `"1",`},
		{"one token", "0"},
		{"brackets", "["},
		{"blank lines", "\n"},
		{"titles", "ab\n"},
		{"missing values", "NA "},
	}
	for _, shape := range shapes {
		for _, mib := range []int{1, 16} {
			b.Run(fmt.Sprintf("%s/%dMiB", shape.name, mib), func(b *testing.B) {
				text := strings.Repeat(shape.unit, mib<<20/len(shape.unit))
				b.SetBytes(int64(len(text)))
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				for b.Loop() {
					if _, err := Read(strings.NewReader(text)); errors.Is(err, ErrTooLarge) {
						b.Fatal(err)
					}
				}
				runtime.ReadMemStats(&after)
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N)/float64(len(text)), "B/byte")
			})
		}
	}
}
