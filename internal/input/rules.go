package input

// This file holds the rules for headings. A heading is a title, which is a whole
// line above the list, or a label, which stands before the list on its line.
// Skipping one is the only way to read a wrong list, so most of these rules say
// what a heading cannot hold. Those take a piece p and the next one.

// beginsLikeLabel reports whether the line begins with a letter.
func beginsLikeLabel(s scanner) bool {
	s.skip(blank)
	return s.is(word)
}

// beginsLikeTitle reports whether the line begins as a title does. One letter is
// not enough beside a digit, since O and l5 may be mistyped numbers.
func beginsLikeTitle(line scanner) bool {
	s := line
	s.skip(space)
	s.accept(quote)
	isRuled := acceptRule(&s)
	if !s.is(word) {
		return false
	}
	if !s.isOneCharacter() {
		return true
	}
	s.advance()
	s.skip(gap | quote)
	return !isRuled && !s.is(lineEnd) && !line.lineHasDigit()
}

// acceptRule moves past a rule such as ---, and reports whether there was one.
// A single - or = is no rule, since it may begin -inf or a formula.
func acceptRule(s *scanner) bool {
	if !s.is(dash | equals) {
		return false
	}
	after := *s
	after.advance()
	if !after.is(dash | equals | space) {
		return false
	}
	after.skip(dash | equals | space)
	*s = after
	return true
}

// isFailedRow reports whether the line holds only numbers and missing values,
// and whether a comment follows them.
func isFailedRow(s scanner) (failed, commented bool) {
	for s.skip(gap | quote); !s.is(lineEnd | comment | hash); s.skip(gap | quote) {
		if s.is(number | date) {
			s.find(gap | quote)
		} else if !acceptMissingValue(&s) {
			return false, false
		}
	}
	return true, !s.is(lineEnd)
}

// holdsList reports whether the pieces are two numbers with filler between them.
func holdsList(p, next *piece) bool {
	return p.is(number|date) && next.is(number|date) && next.filler != 0
}

// holdsValue reports whether p is a number that stands alone after a label's mark.
func holdsValue(p, next *piece) bool {
	return p.is(number) && p.afterMark && (next.endsHeading() || next.beginsCell() || next.is(closer))
}

// holdsValueInLastCell reports whether p is a number with the last cell to itself.
// An opening bracket begins a cell too.
func holdsValueInLastCell(p, next *piece) bool {
	return p.is(number) && next.endsHeading() && (p.beginsCell() || p.filler&bar != 0 || p.before == opener)
}

// endsInBracket reports whether p is an opening bracket that ends the line.
func endsInBracket(p, next *piece) bool {
	return p.is(opener) && next.endsHeading() && next.filler&^gap == 0
}

// endsInQuote reports whether p is a label's mark, and a quote ends the line.
func endsInQuote(p, next *piece) bool {
	return p.is(labelMark) && next.is(lineEnd|comment) && next.filler&quote != 0
}

// endsInComma reports whether exactly one comma ends the line, before next.
func endsInComma(next *piece) bool {
	return next.endsHeading() && next.commas == 1 && next.filler&(semicolon|bar) == 0
}

// endsInNumberAndComma reports whether p is a number, and one comma ends the line.
func endsInNumberAndComma(p, next *piece) bool {
	if !p.is(number) || !endsInComma(next) {
		return false
	}
	endsName := p.follows(word) && p.beginsWithDigit() // as in Column1
	endsQuotedTitle := next.filler&quote != 0 && p.filler&quote == 0
	return !endsName && !endsQuotedTitle
}

// isClockTime reports whether p is the minutes of a time such as 12:30, given the
// last mark before it.
func isClockTime(mark *scanner, p *piece) bool {
	return mark.follows(integer) && p.follows(colon) && p.is(integer) && len(p.token()) == 2
}

// A phrase is a number after a label's mark, and the names after that number. If
// it ends at another mark, as in "a: 7 b:", then the names are a second label and
// the number stands alone after all.
type phrase struct {
	isOpen     bool
	start, end int // of the number
	names      int
}

// beginsPhrase reports whether p begins a phrase. The 30 of 30M is part of a name.
func beginsPhrase(p, next *piece) bool {
	return p.is(number) && p.afterMark && !(next.is(word) && next.filler == 0)
}

// add extends the phrase by one piece, or abandons it where its cell ends.
func (ph *phrase) add(p *piece) {
	switch {
	case p.beginsCell() || p.is(opener|closer):
		*ph = phrase{}
	case p.is(labelMark): // it ends the phrase, and is no name
	case ph.names == 0 && p.is(word), ph.names > 0 && p.filler != 0:
		ph.names++
	}
}
