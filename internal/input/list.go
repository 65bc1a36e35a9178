package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

var (
	errSecondList = errors.New("a second list of numbers; a file holds one game, on one line or one number to a line")
	errMixed      = errors.New("mixed separators; a line uses only commas, only semicolons, only tabs or only spaces")
	errMissing    = errors.New("a number is missing before this separator")
	errLoneNumber = errors.New("one number after a label could be a title or the first of a column; remove the label")

	quotedNumber = pattern(`^"` + space + `*[^[({` + padding + `]*` + space + `*"`)
	closers      = strings.NewReplacer("[", "]", "(", ")", "{", "}")
)

// A parser reads the list line by line. A row is a line with numbers.
type parser struct {
	text     string
	pos, end int // the unread part of the current line is text[pos:end]
	numbers  []int
	closer   string // the bracket or quote, or both, that must end the list
	closed   bool   // closer has been read

	rows, wraps    int // the rows, and those that follow exactly one comma
	rowPos, commas int // where the latest row begins, and the commas that end it
}

// In brackets, lines may break anywhere. Other lists are a column or wrapped.
func (p *parser) isBracketed() bool { return p.closer != "" && p.closer != `"` }
func (p *parser) isColumn() bool    { return len(p.numbers) == p.rows }
func (p *parser) isWrapped() bool   { return p.wraps == p.rows-1 }

// isPadded reports whether a spreadsheet's commas, on every row, only look like a wrap.
func (p *parser) isPadded() bool { return p.rows > 1 && p.commas > 0 }

func (p *parser) rest() string           { return p.text[p.pos:p.end] }
func (p *parser) skip(f func(rune) bool) { p.pos = p.end - len(strings.TrimLeftFunc(p.rest(), f)) }

// list reads the list that begins at text[first], on a copy of p.
func (p parser) list(first int, labelled bool) ([]int, error) {
	opening := first
	for pos, line := range lines(p.text, first) {
		if p.pos, p.end = pos, pos+len(content(line)); pos == first {
			opening = p.open()
		} else if p.isBracketed() {
			p.skip(isBlank) // here a tab is indentation, not an empty cell
		}
		switch err := p.cells(); {
		case err != nil:
			return nil, err
		case p.pos < p.end:
			return nil, errorAt(p.text, p.pos, fmt.Errorf("%s follows the end of the list; a file holds one game", quote(p.rest())))
		case labelled && pos == first && len(p.numbers) == 1 && !p.isBracketed():
			return nil, errorAt(p.text, first, errLoneNumber)
		}
	}
	switch {
	case p.isBracketed() && !p.closed:
		return nil, errorAt(p.text, opening, errors.New("the bracket is never closed"))
	case p.closer != "" && !p.closed:
		return nil, errorAt(p.text, opening, errors.New("the quote is never closed"))
	case p.isPadded() && !p.isBracketed() && !p.isColumn():
		return nil, errorAt(p.text, p.rowPos, errSecondList)
	}
	return p.numbers, nil
}

// open reads the quote and the bracket, if any, that begin the list, and returns their place.
func (p *parser) open() int {
	p.skip(isSpace)
	opening := p.pos
	if strings.HasPrefix(p.rest(), `"`) && !quotedNumber().MatchString(p.rest()) {
		p.closer, p.pos = `"`, p.pos+1
	}
	if strings.IndexAny(p.rest(), "[({") == 0 {
		p.closer, p.pos = closers.Replace(p.rest()[:1])+p.closer, p.pos+1
	}
	return opening
}

// cells reads numbers and separators up to the end of the line or of the list.
func (p *parser) cells() error {
	var kind byte           // the separator that the line uses
	count, trailing := 0, 0 // the numbers, and the separators after the last
	empty := -1             // where the first empty cell ends
	for p.skip(isSpace); p.pos < p.end && !p.closed; p.skip(isSpace) {
		pos, separator := p.pos, kind
		switch c := p.text[pos]; {
		case p.closer != "" && strings.HasPrefix(p.rest(), p.closer):
			p.closed, p.pos = true, pos+len(p.closer)
		case isSeparator(rune(c)):
			if empty < 0 && (count == 0 || trailing > 0) {
				empty = pos
			}
			separator, trailing, p.pos = c, trailing+1, pos+1
		case empty >= 0:
			return errorAt(p.text, empty, errMissing)
		default:
			if err := p.number(); err != nil {
				return errorAt(p.text, pos, err)
			} else if count == 0 {
				p.rowPos = pos
			} else if trailing == 0 {
				separator = ' '
			}
			count, trailing = count+1, 0
		}
		if kind != 0 && separator != kind {
			return errorAt(p.text, pos, errMixed)
		}
		kind = separator
	}
	if p.skip(isGap); count == 0 {
		return nil
	}
	if p.rows++; p.commas == 1 {
		p.wraps++
	}
	if p.commas = 0; kind == ',' {
		p.commas = trailing
	}
	if !p.isBracketed() && !p.isColumn() && !p.isWrapped() {
		return errorAt(p.text, p.rowPos, errSecondList)
	}
	return nil
}

// number reads one number, with its quotes if it has any.
func (p *parser) number() error {
	rest := p.rest()
	cell := before(rest, isGap)
	if p.closer != "" {
		cell, _, _ = strings.Cut(cell, p.closer)
	}
	digits := cell
	if rest[0] == '"' {
		inside, after, closes := strings.Cut(rest[1:], `"`)
		next := before(after, isGap)
		if closes && (next == "" || p.closer != "" && strings.HasPrefix(next, p.closer)) {
			cell, digits = rest[:len(inside)+2], strings.TrimFunc(inside, isSpace)
		}
	}
	number, err := strconv.Atoi(digits)
	if err == nil {
		p.numbers, p.pos = append(p.numbers, number), p.pos+len(cell)
		return nil
	} else if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("%s does not fit an int: %w", quote(digits), strconv.ErrRange)
	} else if label, list := cutLabel(rest); label != "" && p.rows > 0 && twoNumbers().MatchString(list) {
		return errSecondList
	}
	return fmt.Errorf("%s is not an integer (%w); a file holds only the starting numbers, like 0,3,6", quote(digits), strconv.ErrSyntax)
}
