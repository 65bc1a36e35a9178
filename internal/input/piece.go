package input

// filler is what people put between the numbers of a list, in this format or not.
const filler = gap | quote | otherQuote | wideComma | bar

// A piece is a token of a heading that is not filler, with a summary of what
// came before it. That lets each rule decide from two pieces in a row, so a
// heading is read once however many rules there are.
type piece struct {
	scanner
	filler    kind // the kinds of filler just before it
	commas    int  // the commas in that filler
	before    kind // of the piece before it
	afterMark bool // only filler and opening brackets part it from a label's mark
}

// firstPiece returns the first piece of a line.
func firstPiece(line scanner) piece {
	line.skip(filler)
	return piece{scanner: line}
}

// next moves to the next piece.
func (p *piece) next() {
	p.before = p.kind
	p.afterMark = p.is(labelMark) || p.is(opener) && p.afterMark
	p.filler = 0
	p.commas = 0
	for p.advance(); p.is(filler); p.advance() {
		p.filler |= p.kind
		if p.is(comma | wideComma) {
			p.commas++
		}
	}
}

// beginsCell reports whether a separator stands in the filler before the piece.
func (p *piece) beginsCell() bool { return p.filler&(separator|wideComma) != 0 }

// endsHeading reports whether the heading may have ended before the piece. A #
// with no space after it may begin a comment, or be part of a name as in
// "Game #1". So the rules take it as an end, and also read past it.
func (p *piece) endsHeading() bool { return p.is(lineEnd | comment | hash) }
