package input

// This file applies the rules for headings to one line, in one pass.

// The reasons why a line is no heading. Each follows the text at fault.
const (
	reasonList      = "looks like a list, but the text before it is not a label"
	reasonValue     = "stands alone after a label, so it could be a starting number"
	reasonTwoValues = "is a value with another label after it; a file holds one game, so remove one of the two"
	reasonBracket   = "ends the line, so it could open the list, but the text before it is not a label"
	reasonLastCell  = "could end a title or begin the list; if it is a starting number, remove the text before it"
	reasonFailed    = "looks like a failed cell of the list below"
)

// A doubt is a place where a line breaks a rule. The zero doubt is none.
type doubt struct {
	start, end int
	reason     string
}

// raise records the text from start to end, unless there is a doubt already.
func (d *doubt) raise(start, end int, reason string) {
	if d.reason == "" {
		*d = doubt{start, end, reason}
	}
}

// err returns the doubt as an error in text, or nil if there is no doubt.
func (d *doubt) err(text []byte) error {
	if d.reason == "" {
		return nil
	}
	return errorAt(text, d.start, titleError(show(text[d.start:d.end])+" "+d.reason))
}

// A heading is what the rules have found on a line.
type heading struct {
	mayBeTitle, mayBeLabel bool

	asTitle doubt
	asLabel doubt

	// These count only against the last title, and only above such a list.
	aboveColumn  doubt
	aboveWrapped doubt
	aboveAny     doubt

	mark     scanner // the latest label's mark
	hasLabel bool    // the list begins after mark
	phrase   phrase
}

// isTitle reports whether the line can be skipped as a title.
func (h *heading) isTitle() bool { return h.mayBeTitle && !h.hasLabel && h.asTitle.reason == "" }

// read applies the rules to a line, as far as its end or the first list.
func (h *heading) read(line scanner) {
	*h = heading{}
	h.mayBeTitle = beginsLikeTitle(line)
	h.mayBeLabel = beginsLikeLabel(line)
	if !h.mayBeTitle && !h.mayBeLabel {
		return
	}
	failed, commented := isFailedRow(line)
	if failed && !commented {
		h.mayBeTitle = false
	}

	next := firstPiece(line)
	failedCell := doubt{next.start, next.end, reasonFailed}
	if failed {
		h.aboveColumn = failedCell
	}
	for !next.is(lineEnd) && !h.hasLabel {
		p := next
		next.next()
		if p.is(labelMark) {
			h.mark = p.scanner
		}
		if holdsList(&p, &next) {
			h.foundList(&p, &next)
			return
		}
		h.checkValue(&p, &next)
		h.checkPhrase(&p, &next)
		h.checkEnd(&p, &next)
		if failed && endsInComma(&next) {
			h.aboveWrapped = failedCell
		}
	}
}

// foundList ends the label before the list, if there is a label. A list that
// begins in a later cell, as in "start: O,3,6", has a bad cell for the error to name.
func (h *heading) foundList(p, next *piece) {
	h.hasLabel = h.mayBeLabel && (p.afterMark || h.mark.is(labelMark) && p.beginsCell())
	h.asTitle.raise(p.start, next.end, reasonList)
}

// checkValue applies the rule that a heading holds no value. After a label, the
// value begins the list.
func (h *heading) checkValue(p, next *piece) {
	if holdsValue(p, next) {
		h.hasLabel = h.mayBeLabel && !isClockTime(&h.mark, p)
		h.asTitle.raise(p.start, p.end, reasonValue)
	}
	if holdsValueInLastCell(p, next) {
		h.aboveColumn.raise(p.start, p.end, reasonLastCell)
	}
}

// checkPhrase applies the same rule to a value that has another label after it.
// In a title, several names and a mark are more likely a sentence.
func (h *heading) checkPhrase(p, next *piece) {
	if beginsPhrase(p, next) && !isClockTime(&h.mark, p) {
		h.phrase = phrase{start: p.start, end: p.end, isOpen: true}
	}
	if !h.phrase.isOpen {
		return
	}
	h.phrase.add(next)
	if !next.is(labelMark) {
		return
	}
	if h.phrase.names > 0 {
		h.asLabel.raise(h.phrase.start, h.phrase.end, reasonTwoValues)
	}
	if h.phrase.names == 1 {
		h.asTitle.raise(h.phrase.start, h.phrase.end, reasonTwoValues)
	}
	h.phrase = phrase{}
}

// checkEnd applies the rule that a title does not run on into the list.
func (h *heading) checkEnd(p, next *piece) {
	switch {
	case endsInBracket(p, next):
		h.hasLabel = h.mayBeLabel && p.afterMark
		h.asTitle.raise(p.start, p.end, reasonBracket)
	case endsInQuote(p, next):
		h.hasLabel = h.mayBeLabel && !h.mayBeTitle
	case endsInNumberAndComma(p, next):
		h.aboveWrapped.raise(p.start, p.end, reasonLastCell)
		if p.before == opener {
			h.aboveAny.raise(p.start, p.end, reasonLastCell)
		}
	}
}
