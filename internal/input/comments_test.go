package input

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	taggedExample = regexp.MustCompile(`^\s*//\t(\w+) +(.+)$`)
	notation      = regexp.MustCompile(`\S[⏎⇥␣]|[⏎⇥␣]\S`) // a symbol on its own is only being explained

	// fromNotation turns an example into the file that it stands for.
	fromNotation = strings.NewReplacer("⏎", "\n", "⇥", "\t", "␣", " ")
)

// claims has what each tag says about a file. The last four speak of its first line.
var claims = map[string]func(file string) bool{
	"read":    isRead,
	"refused": isRefused,
	"label":   func(file string) bool { return isRead(file) && beginsWithLabel(firstLine(file)) },
	"title":   func(file string) bool { return isRead(file) && beginsWithTitle(file) },
	"header":  beginsWithHeader,
	"prose":   func(file string) bool { return isRead(file) && beginsWithTitle(file) && !beginsWithHeader(file) },
}

func isRead(file string) bool {
	_, err := Read(strings.NewReader(file))
	return err == nil
}

func isRefused(file string) bool {
	_, err := Read(strings.NewReader(file))
	return errors.As(err, new(*Error))
}

func firstLine(file string) line {
	l := line{below: file}
	l.advance()
	return l
}

func beginsWithTitle(file string) bool {
	start, f := skipHeading(firstLine(file))
	return f == nil && start == ""
}

func beginsWithHeader(file string) bool {
	title := firstLine(file)
	below, f := findList(title.below)
	if f != nil {
		return false
	}
	row, isRow := below.asTableRow()
	if !isRow {
		return false
	}
	_, isHeader := row.asHeader(title.text)
	return isHeader
}

// checkExamplesIn checks the examples in the comments of a source file, and counts them.
func checkExamplesIn(t *testing.T, path string) (count int) {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i, text := range lineEnds.Split(string(source), -1) {
		match := taggedExample.FindStringSubmatch(text)
		if match == nil {
			if notation.MatchString(text) {
				t.Errorf("%s:%d: this example has no tag, so it would go unchecked", path, i+1)
			}
			continue
		}
		count++
		tag, example := match[1], match[2]
		holds, isKnown := claims[tag]
		if !isKnown {
			t.Errorf("%s:%d: the tag %q is unknown", path, i+1, tag)
		} else if !holds(fromNotation.Replace(example)) {
			t.Errorf("%s:%d: the tag %q is not true of %s", path, i+1, tag, example)
		}
	}
	return count
}

func TestCommentExamples(t *testing.T) {
	paths, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	for _, path := range paths {
		if !strings.HasSuffix(path, "_test.go") {
			count += checkExamplesIn(t, path)
		}
	}
	if count == 0 {
		t.Error("the comments have no examples")
	}
}
