package input

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// A kind is a class of token. Each is one bit, so a kind can also be a set.
type kind uint32

const (
	endOfText kind = 1 << iota
	newline        // LF or CR
	comment        // a # with a blank before it and a space after it, and the rest of the line
	hash           // any other run of # that begins a line or follows a blank

	space     // a run of spaces, or all the blanks before a line's end or a #
	tab       // any other tab
	comma     // ,
	semicolon // ;
	quote     // "
	opener    // [ ( {
	closer    // ] ) }

	integer     // ASCII digits, perhaps after + or -
	otherNumber // 3.5, or a number with a typeset sign or full-width digits
	date        // digits joined in any other way, as in 2020-12-15 or 1.2.3

	word   // a run of letters
	colon  // : and its full-width form
	equals // = and its full-width form
	arrow  // =>
	dash   // a - that is not a sign

	// People write lists with these too, though the format does not.
	wideComma  // the commas and the semicolon of Chinese and Japanese text
	bar        // | and its full-width form
	otherQuote // single and typeset quotes

	symbol // any other character, or a byte that is not UTF-8
)

const (
	lineEnd   = endOfText | newline
	blank     = space | tab
	separator = comma | semicolon | tab
	gap       = separator | space
	number    = integer | otherNumber
	labelMark = colon | equals | arrow
)

// A scanner stands on one token of a text. It is the only part of the package
// that knows characters. To look ahead, advance a copy.
type scanner struct {
	text       []byte
	start, end int  // the token is text[start:end]
	kind       kind // of this token
	previous   kind // of the token before it
}

func newScanner(text []byte) scanner {
	s := scanner{text: text, kind: newline}
	s.advance()
	return s
}

// is reports whether the token is of one of the kinds.
func (s *scanner) is(kinds kind) bool { return s.kind&kinds != 0 }

// follows reports whether the token before this one is of one of the kinds.
func (s *scanner) follows(kinds kind) bool { return s.previous&kinds != 0 }

// token returns the text of the token.
func (s *scanner) token() []byte { return s.text[s.start:s.end] }

// textTo returns the text from this token up to a later one.
func (s *scanner) textTo(later scanner) []byte { return s.text[s.start:later.start] }

// accept moves past the token if it is of one of the kinds, and reports whether it was.
func (s *scanner) accept(kinds kind) bool {
	if !s.is(kinds) {
		return false
	}
	s.advance()
	return true
}

// skip moves past all tokens of the kinds, which must not include endOfText.
func (s *scanner) skip(kinds kind) {
	for s.is(kinds) {
		s.advance()
	}
}

// find moves to the next token of one of the kinds, or else to the line's end.
// It reports whether there was such a token.
func (s *scanner) find(kinds kind) bool {
	s.skip(^(kinds | lineEnd))
	return s.is(kinds)
}

// nextLine moves to the first token of the next line.
func (s *scanner) nextLine() {
	if !s.is(lineEnd) {
		s.end = s.endOfLine()
		s.advance()
	}
	s.advance()
}

// moveTo goes back to the token that begins at pos.
func (s *scanner) moveTo(pos int) {
	s.kind = symbol
	s.end = pos
	s.advance()
}

// advance moves to the next token.
func (s *scanner) advance() {
	s.previous = s.kind
	s.start = s.end
	if s.start < len(s.text) && s.text[s.start] < utf8.RuneSelf {
		s.kind = asciiKinds[s.text[s.start]] // as classify does, but without a call
		s.end++
	} else {
		first, size := s.classify(s.start)
		s.kind = first
		s.end += size
	}
	switch s.kind {
	case space, tab:
		s.scanBlanks()
	case hash:
		s.scanHash()
	case integer, otherNumber:
		s.scanNumber()
	case dash, symbol:
		s.scanSign()
	case word:
		s.end = s.endOfRun(word)
	case equals:
		if s.byteAt(s.end) == '>' {
			s.kind = arrow
			s.end++
		}
	}
}

// scanBlanks finishes a token that begins with a blank. Blanks at the end of a
// line separate nothing, so there a tab counts as a space.
func (s *scanner) scanBlanks() {
	if !s.follows(blank) {
		end := s.endOfRun(blank)
		if next, _ := s.classify(end); next&(lineEnd|hash) != 0 {
			s.kind = space
			s.end = end
			return
		}
	}
	if s.is(space) {
		s.end = s.endOfRun(space)
	}
}

// scanHash finishes a token that begins with #.
func (s *scanner) scanHash() {
	if !s.follows(blank | newline) {
		s.kind = symbol
		return
	}
	if next, _ := s.classify(s.end); next&(space|lineEnd) != 0 {
		s.kind = comment
		s.end = s.endOfLine()
		return
	}
	s.end = s.endOfRun(hash)
}

// scanSign makes a sign the beginning of a number, if a digit follows.
func (s *scanner) scanSign() {
	var signed kind
	switch string(s.token()) {
	case "+", "-":
		signed = integer
	case "−", "–", "－":
		signed = otherNumber
	default:
		return
	}
	if s.isDigit(s.end) {
		s.kind = signed
		s.scanNumber()
	}
}

// scanNumber finishes a number or a date.
func (s *scanner) scanNumber() {
	next := s.byteAt(s.end)
	for '0' <= next && next <= '9' {
		s.end++
		next = s.byteAt(s.end)
	}
	if next < utf8.RuneSelf && !isJoint(next) {
		return
	}
	if s.isDigit(s.end) {
		s.kind = otherNumber
		s.end = s.endOfRun(number)
	}
	for joints := 0; isJoint(s.byteAt(s.end)) && s.isDigit(s.end+1); joints++ {
		s.kind = date
		if joints == 0 && s.byteAt(s.end) == '.' {
			s.kind = otherNumber
		}
		s.end++
		s.end = s.endOfRun(number)
	}
}

// isJoint reports whether c can join digits to more digits.
func isJoint(c byte) bool { return c == '.' || c == '-' || c == '/' }

// isDigit reports whether the character at text[pos] is a digit, ASCII or full-width.
func (s *scanner) isDigit(pos int) bool {
	k, _ := s.classify(pos)
	return k&number != 0
}

// endOfRun returns where the characters of the kinds end, after the token.
func (s *scanner) endOfRun(kinds kind) int {
	end := s.end
	for {
		next, size := s.classify(end)
		if next&kinds == 0 {
			return end
		}
		end += size
	}
}

// endOfLine returns where the token's line ends.
func (s *scanner) endOfLine() int {
	end := s.start
	for end < len(s.text) && s.text[end] != '\n' && s.text[end] != '\r' {
		end++
	}
	return end
}

// byteAt returns text[pos], or 0 at the end of the text.
func (s *scanner) byteAt(pos int) byte {
	if pos == len(s.text) {
		return 0
	}
	return s.text[pos]
}

// classify returns the kind of token that the character at text[pos] begins,
// and the size of the character.
func (s *scanner) classify(pos int) (kind, int) {
	if pos == len(s.text) {
		return endOfText, 0
	}
	if c := s.text[pos]; c < utf8.RuneSelf {
		return asciiKinds[c], 1
	}
	r, size := utf8.DecodeRune(s.text[pos:])
	return unicodeKind(r), size
}

// asciiKinds has the kind of each ASCII character.
var asciiKinds = func() (kinds [utf8.RuneSelf]kind) {
	set := func(k kind, characters string) {
		for _, c := range characters {
			kinds[c] = k
		}
	}
	for c := range kinds {
		kinds[c] = symbol
	}
	set(newline, "\n\r")
	set(hash, "#")
	set(space, " ")
	set(tab, "\t")
	set(comma, ",")
	set(semicolon, ";")
	set(quote, `"`)
	set(opener, "[({")
	set(closer, "])}")
	set(integer, "0123456789")
	set(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	set(colon, ":")
	set(equals, "=")
	set(dash, "-")
	set(bar, "|")
	set(otherQuote, "'`")
	return kinds
}()

func unicodeKind(r rune) kind {
	switch r {
	case '\u00a0', '\u1680', '\u202f', '\u205f', '\u3000': // no-break and other spaces
		return space
	case '：':
		return colon
	case '＝':
		return equals
	case '，', '、', '；':
		return wideComma
	case '｜':
		return bar
	case '‘', '’', '“', '”', '„':
		return otherQuote
	case utf8.RuneError:
		return symbol
	}
	switch {
	case '\u2000' <= r && r <= '\u200a': // the spaces of typesetting
		return space
	case '０' <= r && r <= '９':
		return otherNumber
	case unicode.IsLetter(r):
		return word
	}
	return symbol
}

// closes reports whether the token is the closing bracket for the opening one.
func (s *scanner) closes(opening []byte) bool {
	if !s.is(closer) {
		return false
	}
	switch string(opening) + string(s.token()) {
	case "[]", "()", "{}":
		return true
	}
	return false
}

// isOneCharacter reports whether the token is a single character.
func (s *scanner) isOneCharacter() bool {
	_, size := utf8.DecodeRune(s.token())
	return size == len(s.token())
}

// beginsWithTab reports whether the token's first character is a tab.
func (s *scanner) beginsWithTab() bool { return s.byteAt(s.start) == '\t' }

// beginsWithDigit reports whether the token is a number with no sign.
func (s *scanner) beginsWithDigit() bool { return s.isDigit(s.start) }

// precedesSlash reports whether a slash comes right after the token.
func (s *scanner) precedesSlash() bool { return s.byteAt(s.end) == '/' }

// hasLowerCase reports whether the token holds a lower-case letter.
func (s *scanner) hasLowerCase() bool { return bytes.ContainsFunc(s.token(), unicode.IsLower) }

// lineHasDigit reports whether the rest of the line holds an ASCII digit,
// even in a comment.
func (s *scanner) lineHasDigit() bool {
	for _, c := range s.text[s.start:] {
		if c == '\n' || c == '\r' {
			break
		}
		if '0' <= c && c <= '9' {
			return true
		}
	}
	return false
}

// countIntegers returns how many integers follow, if the rest of the text is a
// valid list. There every # begins a comment, and every other run of digits is an
// integer. It is several times faster than counting tokens.
func (s *scanner) countIntegers() int {
	count := 0
	inComment := false
	var previous kind
	for _, c := range s.text[s.start:] {
		var k kind
		if c < utf8.RuneSelf {
			k = asciiKinds[c]
		}
		switch {
		case k == hash:
			inComment = true
		case k == newline:
			inComment = false
		case k == integer && previous != integer && !inComment:
			count++
		}
		previous = k
	}
	return count
}

// place returns the line and the column of text[pos], both counted from 1.
func place(text []byte, pos int) (line, column int) {
	before := text[:pos]
	count := func(end string) int { return bytes.Count(before, []byte(end)) }
	line = 1 + count("\n") + count("\r") - count("\r\n")
	column = pos - max(bytes.LastIndexByte(before, '\n'), bytes.LastIndexByte(before, '\r'))
	return line, column
}

// firstWrongByte returns the index of the first byte that is not UTF-8. If there
// is none, it returns the index of the first byte that is not part of an integer.
func firstWrongByte(text []byte) int {
	if i := bytes.IndexRune(text, utf8.RuneError); i >= 0 {
		return i
	}
	return len(text) - len(bytes.TrimLeft(text, "+-0123456789"))
}

// firstCharacters returns as many whole characters of text as fit in size bytes.
func firstCharacters(text []byte, size int) []byte {
	end := 0
	for end < len(text) {
		_, next := utf8.DecodeRune(text[end:])
		if end+next > size {
			break
		}
		end += next
	}
	return text[:end]
}
