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
)

// A parser reads the list line by line.
type parser struct {
	text     string
	pos, end int // the unread part of the current line is text[pos:end]
	numbers  []int

	begun   bool   // the list has begun, so titles are over
	opening int    // where it began
	closer  string // the bracket or quote, or both, that must end it
	closed  bool   // closer has been read

	last      row  // the latest line with numbers
	notColumn bool // some line held several numbers
	notWrap   bool // some line before the latest did not end in one comma
}

// A row describes the numbers on one line.
type row struct {
	pos       int  // where the first one is
	count     int  // how many there are
	separator byte // the kind that the line uses, or 0
	trailing  int  // the separators after the last one
}

func parse(text string) ([]int, error) {
	p := parser{text: text}
	for next := 0; next < len(text); {
		line := before(text[next:], isLineEnd)
		p.pos, p.end = next, next+len(strings.TrimRightFunc(line, isBlank))
		next += len(line) + 1
		if isEmpty(line) || isComment(line) || !p.begun && isTitle(line) {
			continue
		}
		if err := p.line(); err != nil {
			return nil, err
		}
	}
	switch {
	case p.bracketed() && !p.closed:
		return nil, errorAt(text, p.opening, errors.New("the bracket is never closed"))
	case p.closer != "" && !p.closed:
		return nil, errorAt(text, p.opening, errors.New("the quote is never closed"))
	case !p.bracketed() && p.notColumn && len(p.numbers) > p.last.count && p.last.separator == ',' && p.last.trailing > 0:
		// Commas that end every line are a spreadsheet's padding, not a wrap.
		return nil, errorAt(text, p.last.pos, errSecondList)
	}
	return p.numbers, nil
}

// bracketed reports whether the list is in brackets, where lines may break anywhere.
func (p *parser) bracketed() bool { return p.closer != "" && p.closer != `"` }

func (p *parser) rest() string { return p.text[p.pos:p.end] }

func (p *parser) skip(f func(rune) bool) {
	p.pos = p.end - len(strings.TrimLeftFunc(p.rest(), f))
}

// line reads a line that is not skipped.
func (p *parser) line() error {
	if !p.begun {
		p.open()
	} else if p.bracketed() {
		p.skip(isBlank) // here a tab is indentation, not an empty cell
	}
	if !p.closed {
		r, err := p.cells()
		if err != nil {
			return err
		}
		if r.count > 0 && !p.fits(r) {
			return errorAt(p.text, r.pos, errSecondList)
		}
	}
	if p.skip(isGap); p.pos == p.end {
		return nil
	}
	return errorAt(p.text, p.pos, fmt.Errorf("%s follows the end of the list; a file holds one game", quote(p.rest())))
}

// open reads the quote and the bracket, if any, that begin the list.
func (p *parser) open() {
	p.skip(isSpace)
	p.begun, p.opening = true, p.pos
	if rest, ok := strings.CutPrefix(p.rest(), `"`); ok {
		inside, _, closes := strings.Cut(rest, `"`)
		inside = strings.TrimFunc(inside, isSpace)
		if closes && !strings.ContainsFunc(inside, isGap) && !strings.ContainsAny(inside, "[({") {
			return // these quotes are around the first number alone
		}
		p.closer = `"`
		p.pos++
	}
	for _, pair := range []string{"[]", "()", "{}"} {
		if strings.HasPrefix(p.rest(), pair[:1]) {
			p.closer = pair[1:] + p.closer
			p.pos++
			return
		}
	}
}

// cells reads numbers and separators up to the end of the line or of the list.
func (p *parser) cells() (r row, err error) {
	empty := -1 // where the first empty cell ends
	for p.skip(isSpace); p.pos < p.end; p.skip(isSpace) {
		if p.closer != "" && strings.HasPrefix(p.rest(), p.closer) {
			p.closed = true
			p.pos += len(p.closer)
			break
		}
		pos, separator := p.pos, p.text[p.pos]
		if isSeparator(rune(separator)) {
			if empty < 0 && (r.count == 0 || r.trailing > 0) {
				empty = pos
			}
			r.trailing++
			p.pos++
		} else {
			if empty >= 0 {
				return r, errorAt(p.text, empty, errMissing)
			}
			if err := p.number(); err != nil {
				return r, errorAt(p.text, pos, err)
			}
			separator = r.separator
			if r.count == 0 {
				r.pos = pos
			} else if r.trailing == 0 {
				separator = ' '
			}
			r.count, r.trailing = r.count+1, 0
		}
		if r.separator != 0 && separator != r.separator {
			return r, errorAt(p.text, pos, errMixed)
		}
		r.separator = separator
	}
	return r, nil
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
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("%s does not fit an int: %w", quote(digits), strconv.ErrRange)
	} else if err != nil {
		return fmt.Errorf("%s is not an integer: %w", quote(digits), strconv.ErrSyntax)
	}
	p.numbers = append(p.numbers, number)
	p.pos += len(cell)
	return nil
}

// fits adds r to the lines read, and reports whether they can still be one list.
func (p *parser) fits(r row) bool {
	if r.count > 1 {
		p.notColumn = true
	}
	if p.last.count > 0 && (p.last.separator != ',' || p.last.trailing != 1) {
		p.notWrap = true
	}
	p.last = r
	return p.bracketed() || !p.notColumn || !p.notWrap
}
