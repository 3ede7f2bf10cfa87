package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/build/graphics/frame"
	"jikai/build/print/typeset/hyphen"
)

// A piece is part of a run that no line break divides: a word, or a syllable of one.
type piece struct {
	run      int32        // its index among the paragraph's runs
	from, to int32        // its bytes in that run's text
	after    breakKind    // the kind of place that follows it
	width    frame.Length // of the piece alone
	space    frame.Length // after it, unless the line ends there
}

// A breakKind is a kind of place between two pieces. Some make better ends of lines than others.
type breakKind uint8

const (
	noBreak breakKind = iota
	atSpace
	insideOrder // a space within one of a player's orders, such as "A Mun S A Par-Bur"
	insidePair  // a space that is better not broken, as in "Italy 4," or "F Brest"
	atDash      // after a dash that was typed, or a slash in an address
	atSyllable  // a hyphen is added
	anywhere    // in a word that is longer than the line
	atNewline
)

func (k breakKind) isSpace() bool { return k == atSpace || k == insideOrder || k == insidePair }

// Lengths, in bytes.
const (
	shortestHyphenated = 6
	shortestSyllable   = 3  // at the start of a word
	shortestName       = 10 // a capitalised word may be someone's name, so it must be longer to be hyphenated
	shortestAddress    = 16 // a shorter word is not divided at its punctuation
)

const (
	softHyphen     = '\u00ad'
	zeroWidthSpace = '\u200b'
)

// cutRun adds the pieces of a run.
func (p *measuredText) cutRun(index int) {
	r := &p.runs[index]
	text := r.Text.Text
	for from := 0; from < len(text); {
		to := from
		for to < len(text) && text[to] != ' ' && text[to] != '\n' {
			to++
		}
		// A space before a line break is dropped.
		if from == to && text[to] == '\n' && p.endsInSpace() {
			p.lastPiece().after = atNewline
			from++
			continue
		}
		p.cutWord(index, from, to)
		last := p.lastPiece()
		switch {
		case to == len(text):
			// The word may go on in the next run.
		case text[to] == '\n':
			last.after = atNewline
		default:
			last.after = p.kindOfSpace(text[from:to], text[to+1:])
			last.space = r.spaceWidth
		}
		from = to + 1
	}
}

// kindOfSpace judges the space between a word and the rest of its run.
func (p *measuredText) kindOfSpace(word, rest string) breakKind {
	isUnitLetter := word == "A" || word == "F" // an army or a fleet, before the name of its province
	switch {
	case p.style.breaking == asOrders && mayBeInsideOrder(word, rest):
		return insideOrder
	case isUnitLetter || startsWithCount(rest):
		return insidePair
	}
	return atSpace
}

// mayBeInsideOrder reports whether the space after a word follows no punctuation, and is not between two plain words.
func mayBeInsideOrder(word, rest string) bool {
	if word != "" && strings.ContainsRune(",;:.)", rune(word[len(word)-1])) {
		return false
	}
	next, _, _ := strings.Cut(rest, " ")
	return !isPlainWord(word) || !isPlainWord(strings.TrimRight(next, ",;:."))
}

// isPlainWord tells a word of English from the parts of an order, such as "A", "Par" and "Par-Bur".
func isPlainWord(word string) bool {
	const longestAbbreviation = 3
	if word == "" || strings.ContainsFunc(word, notLetter) {
		return false
	}
	return len(word) > longestAbbreviation || !isCapital(word[0])
}

func notLetter(c rune) bool { return !unicode.IsLetter(c) }

// isCapital is for the first byte of a letter. Only A to Z count.
func isCapital(b byte) bool { return b < 'a' }

// startsWithCount reports whether text starts with a digit or two, and then punctuation or nothing.
func startsWithCount(text string) bool {
	digits := 0
	for digits < min(len(text), 2) && '0' <= text[digits] && text[digits] <= '9' {
		digits++
	}
	if digits == 0 {
		return false
	}
	return digits == len(text) || strings.IndexByte(",;.)", text[digits]) >= 0
}

func (p *measuredText) lastPiece() *piece { return &p.pieces[len(p.pieces)-1] }

func (p *measuredText) endsInSpace() bool {
	return len(p.pieces) > 0 && p.lastPiece().after.isSpace()
}

func (p *measuredText) addPiece(index, from, to int, after breakKind) {
	r := &p.runs[index]
	if after == atSyllable && r.hyphenWidth == 0 {
		r.hyphenWidth = p.width(r, "-")
	}
	p.pieces = append(p.pieces, piece{
		run:   int32(index),
		from:  int32(from),
		to:    int32(to),
		after: after,
		width: p.width(r, r.Text.Text[from:to]),
	})
}

// cutWord divides what lies between two spaces at its dashes or, if it has none, at its syllables.
func (p *measuredText) cutWord(index, from, to int) {
	text := p.runs[index].Text.Text
	word := text[from:to]
	isAddress := len(word) >= shortestAddress && strings.ContainsAny(word, "/@")
	start := from
	for i, c := range word {
		if 'a' <= c && c <= 'z' {
			continue
		}
		end := from + i + max(utf8.RuneLen(c), 1)
		if end >= to {
			break
		}
		if after := p.breakAfter(c, text[start:end], text[end:to], isAddress); after != noBreak {
			p.addPiece(index, start, end, after)
			start = end
		}
	}
	isEnglish := !isAddress && !p.runs[index].literal
	if start == from && isEnglish && p.style.hyphenate {
		start = p.cutSyllables(index, from, to)
	}
	p.addPiece(index, start, to, noBreak)
}

// breakAfter judges the place after a character inside a word. The text before includes the character.
func (p *measuredText) breakAfter(c rune, before, after string, isAddress bool) breakKind {
	const addressMarks = "/.-_?&=#"
	next, _ := utf8.DecodeRuneInString(after)
	switch {
	case c == softHyphen:
		return atSyllable
	case c == zeroWidthSpace:
		return atDash
	case isAddress && strings.ContainsRune(addressMarks, c) && !strings.ContainsRune(addressMarks, next):
		return atDash
	case p.style.breaking != asProse:
		return noBreak
	case c == '—' && unicode.IsLetter(next):
		return atDash
	case c == '-' || c == '–':
		// "A Par-Bur" and "1901-02" stay whole, but "well-known" need not.
		if unicode.IsLower(next) && len(before) > 2 && len(after) > 3 {
			return atDash
		}
	}
	return noBreak
}

// cutSyllables adds all of a word but its last syllable, and returns where that starts.
func (p *measuredText) cutSyllables(index, from, to int) int {
	if to-from < shortestHyphenated {
		return from
	}
	word := p.runs[index].Text.Text[from:to]
	letters := strings.TrimLeftFunc(word, notLetter)
	first := to - len(letters)
	letters = strings.TrimRightFunc(letters, notLetter)
	if !mayHyphenate(letters) {
		return from
	}
	points := hyphen.Find(letters)
	for i := shortestSyllable; points>>i != 0; i++ {
		if points.Before(i) {
			p.addPiece(index, from, first+i, atSyllable)
			from = first + i
		}
	}
	return from
}

// mayHyphenate is false of short words, of what may be a name, and of words in capitals.
func mayHyphenate(letters string) bool {
	if len(letters) < shortestHyphenated {
		return false
	}
	if isCapital(letters[0]) {
		return len(letters) >= shortestName && !isCapital(letters[1])
	}
	return true
}

// widthRange returns the width of the longest word, and that of the longest line if no line is wrapped.
func (p *measuredText) widthRange() (least, most frame.Length) {
	var word, line frame.Length
	for _, piece := range p.pieces {
		word += piece.width
		line += piece.width
		least = max(least, word)
		most = max(most, line)
		line += piece.space
		switch piece.after {
		case noBreak, atSyllable:
			// The word goes on.
		case atNewline:
			word, line = 0, 0
		default:
			word = 0
		}
	}
	return least, most
}

// divideLongWords returns the pieces, with any word that is wider than a line cut into letters.
func (p *measuredText) divideLongWords(lineWidth frame.Length) []piece {
	var divided []piece
	var width frame.Length
	start := 0  // of the word
	copied := 0 // how many pieces are in divided
	for i, piece := range p.pieces {
		width += piece.width
		if piece.after == noBreak {
			continue
		}
		if width+p.hyphenAfter(piece) > lineWidth {
			divided = append(divided, p.pieces[copied:start]...)
			for _, long := range p.pieces[start : i+1] {
				divided = p.appendLetters(divided, long)
			}
			copied = i + 1
		}
		width = 0
		start = i + 1
	}
	if copied == 0 {
		return p.pieces
	}
	return append(divided, p.pieces[copied:]...)
}

// appendLetters appends a piece for each letter of a word.
func (p *measuredText) appendLetters(pieces []piece, word piece) []piece {
	r := &p.runs[word.run]
	text := r.Text.Text
	from := word.from
	for i, c := range text[word.from:word.to] {
		isAccent := c >= utf8.RuneSelf && p.width(r, string(c)) <= 0 // which stays with its letter
		if i == 0 || isAccent {
			continue
		}
		to := word.from + int32(i)
		pieces = append(pieces, piece{run: word.run, from: from, to: to, after: anywhere, width: p.width(r, text[from:to])})
		from = to
	}
	last := word
	last.from = from
	last.width = p.width(r, text[from:word.to])
	if last.after == noBreak || last.after == atSyllable {
		last.after = anywhere
	}
	return append(pieces, last)
}

// hyphenAfter is the width that a line gains by ending after a piece.
func (p *measuredText) hyphenAfter(last piece) frame.Length {
	if last.after != atSyllable {
		return 0
	}
	return p.runs[last.run].hyphenWidth
}
