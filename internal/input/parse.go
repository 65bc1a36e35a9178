package input

import "cmp"

// parse skips the titles and the label, and returns the numbers of the list.
func parse(text []byte) ([]int, error) {
	s := newScanner(text)
	lastTitle, line := new(heading), new(heading)
	for {
		skipEmptyLines(&s)
		line.read(s)
		if !line.isTitle() {
			break
		}
		lastTitle, line = line, lastTitle
		s.nextLine()
	}

	switch {
	case line.hasLabel:
		if err := line.asLabel.err(text); err != nil {
			return nil, err
		}
		s = line.mark
		s.advance()
		s.skip(blank)
	case line.mayBeTitle:
		return nil, line.asTitle.err(text)
	}

	list, err := readList(s, line.hasLabel)
	if err != nil {
		return nil, err
	}
	if err := checkLastTitle(lastTitle, list, text); err != nil {
		return nil, err
	}
	return list.numbers, nil
}

// checkLastTitle applies the rules that depend on the list below the title. They
// do not apply if a label, a bracket or a quote shows where the list begins.
func checkLastTitle(title *heading, below *list, text []byte) error {
	if !below.isBare() {
		return nil
	}
	doubt := title.aboveAny
	if below.isColumn() {
		doubt = cmp.Or(doubt, title.aboveColumn)
	}
	if below.isWrapped() {
		doubt = cmp.Or(doubt, title.aboveWrapped)
	}
	return doubt.err(text)
}
