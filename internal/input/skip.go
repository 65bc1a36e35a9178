package input

import "bytes"

// This file holds the rules for comments and empty rows, which are skipped
// wherever they stand, and for the failed cells that must never be.

// missingValues are what data tools write in a cell that has no number.
var missingValues = []string{
	"nan", "inf", "infinity", "na", "n/a", "null", "none", "nil",
	"undefined", "missing", "true", "false",
}

// skipEmptyLines moves from the beginning of a line past empty rows and comment lines.
func skipEmptyLines(s *scanner) {
	for !s.is(endOfText) {
		if s.is(integer | word) { // the usual case, which needs no looking ahead
			return
		}
		rest := *s
		if !isEmptyRow(&rest) && !isCommentLine(*s) {
			return
		}
		rest.nextLine()
		*s = rest
	}
}

// isEmptyRow moves past empty cells, and reports whether the line has no others.
func isEmptyRow(s *scanner) bool {
	s.skip(gap)
	for acceptEmptyQuotes(s) {
		s.skip(gap)
	}
	return isRowEnd(s)
}

// acceptEmptyQuotes moves past a cell that is "", and reports whether there was one.
func acceptEmptyQuotes(s *scanner) bool {
	if !s.is(quote) {
		return false
	}
	after := *s
	after.advance()
	after.skip(space)
	if !after.accept(quote) || !after.is(gap|closer|lineEnd) {
		return false
	}
	*s = after
	return true
}

// isRowEnd reports whether nothing is left on the line, or only a comment.
func isRowEnd(s *scanner) bool {
	return s.is(lineEnd|comment) || s.is(hash) && !isErrorValue(*s)
}

// isCommentLine reports whether the line is one of the comments that need a line
// of their own: a lone # in a padded row, or a Markdown heading such as "## DAY 15".
func isCommentLine(s scanner) bool {
	s.skip(blank)
	if !s.is(hash) {
		return false
	}
	isLone := s.isOneCharacter()
	s.advance()
	if s.is(space) && !s.beginsWithTab() {
		s.skip(gap)
		return !s.is(lineEnd) || isLone
	}
	s.skip(gap)
	return isLone && s.is(lineEnd)
}

// isErrorValue reports whether the cell at a # is a spreadsheet's error value,
// such as #N/A or ####, and so no comment.
func isErrorValue(s scanner) bool {
	isLone := s.isOneCharacter()
	s.advance()
	if isLone && s.is(number|date) {
		return false
	}
	if acceptMissingValue(&s) {
		return true
	}
	var holds kind
	for ; !s.is(separator | hash | comment | lineEnd); s.advance() {
		if s.is(word) && s.hasLowerCase() {
			return false
		}
		holds |= s.kind
	}
	isRuleOrList := holds&word == 0 && holds&(dash|equals|opener|quote) != 0
	return !isRuleOrList
}

// acceptMissingValue moves past a cell that is one of missingValues, and reports
// whether there was one.
func acceptMissingValue(s *scanner) bool {
	if !s.is(word) || s.isOneCharacter() && !s.precedesSlash() {
		return false
	}
	after := *s
	after.advance()
	if after.accept(symbol) { // the slash of n/a
		after.accept(word)
	}
	if !after.is(gap | quote | lineEnd) {
		return false
	}
	cell := s.textTo(after)
	for _, value := range missingValues {
		if len(cell) == len(value) && bytes.EqualFold(cell, []byte(value)) {
			*s = after
			return true
		}
	}
	return false
}
