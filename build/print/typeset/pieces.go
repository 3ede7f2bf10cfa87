package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/build/graphics/frame"
	"jikai/build/print/typeset/hyphen"
)

// A piece is part of a run that no line break divides.
type piece struct {
	run, from, to int32
	joint         joint        // what follows it
	width         frame.Length // of the piece alone
	space         frame.Length // after it, unless the line ends there
}

// A joint is a place between pieces, and says how willing it is to be the end of a line.
type joint uint8

const (
	glued joint = iota
	atSpace
	insideOrder // a space, but a poor place
	insidePair  // a space that is better not broken, as in "Italy 4," or "F Brest"
	atDash      // after a dash that was typed, or a slash in an address
	atSyllable  // a hyphen is added
	anywhere    // in a word that is longer than the line
	atNewline
)

func (j joint) isSpace() bool { return j == atSpace || j == insideOrder || j == insidePair }

const (
	shortestHyphenated = 6
	shortestSyllable   = 3  // at the start of a word
	shortestName       = 10 // a capitalised word may be someone's name, so it must be longer
	shortestAddress    = 16 // a shorter word is not divided at its punctuation
)

// cut adds the pieces of a run.
func (p *prose) cut(index int) {
	r := &p.runs[index]
	text := r.Text.Text
	for from := 0; from < len(text); {
		to := from
		for to < len(text) && text[to] != ' ' && text[to] != '\n' {
			to++
		}
		if from == to && text[to] == '\n' && p.endsInSpace() {
			p.pieces[len(p.pieces)-1].joint = atNewline
			from++
			continue
		}
		p.cutWord(index, from, to)
		switch last := &p.pieces[len(p.pieces)-1]; {
		case to == len(text):
		case text[to] == '\n':
			last.joint = atNewline
		case p.style.breaking == asOrders && mayBeInsideOrder(text[from:to], text[to+1:]):
			last.joint, last.space = insideOrder, r.space
		case text[from:to] == "A" || text[from:to] == "F" || startsWithFigure(text[to+1:]):
			last.joint, last.space = insidePair, r.space
		default:
			last.joint, last.space = atSpace, r.space
		}
		from = to + 1
	}
}

// mayBeInsideOrder reports whether the space after a word follows no stop, and is not between two plain words.
func mayBeInsideOrder(word, rest string) bool {
	const shortestPlain = 4 // longer than a province's abbreviation
	isPlain := func(word string) bool {
		long := len(word) >= shortestPlain || word != "" && word[0] >= 'a'
		return long && !strings.ContainsFunc(word, func(c rune) bool { return !unicode.IsLetter(c) })
	}
	if word != "" && strings.ContainsRune(",;:.)", rune(word[len(word)-1])) {
		return false
	}
	next, _, _ := strings.Cut(rest, " ")
	return !isPlain(word) || !isPlain(strings.TrimRight(next, ",;:."))
}

// startsWithFigure reports whether text starts with a digit or two, and then a stop.
func startsWithFigure(text string) bool {
	n := 0
	for n < min(len(text), 2) && '0' <= text[n] && text[n] <= '9' {
		n++
	}
	return n > 0 && (n == len(text) || strings.IndexByte(",;.)", text[n]) >= 0)
}

func (p *prose) endsInSpace() bool {
	return len(p.pieces) > 0 && p.pieces[len(p.pieces)-1].joint.isSpace()
}

func (p *prose) endParagraph() {
	if len(p.pieces) > 0 {
		p.pieces[len(p.pieces)-1].joint = atNewline
	}
}

func (p *prose) add(index, from, to int, after joint) {
	r := &p.runs[index]
	if after == atSyllable && r.hyphen == 0 {
		r.hyphen = p.width(r, "-")
	}
	p.pieces = append(p.pieces, piece{int32(index), int32(from), int32(to), after, p.width(r, r.Text.Text[from:to]), 0})
}

// cutWord divides what lies between two spaces at its dashes, and then at its syllables.
func (p *prose) cutWord(index, from, to int) {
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
		if after := p.jointAfter(c, text[start:end], text[end:to], isAddress); after != glued {
			p.add(index, start, end, after)
			start = end
		}
	}
	if start == from && !isAddress && p.style.hyphenate && !p.runs[index].literal {
		start = p.cutSyllables(index, from, to)
	}
	p.add(index, start, to, glued)
}

func (p *prose) jointAfter(c rune, before, after string, isAddress bool) joint {
	const marks = "/.-_?&=#"
	switch {
	case c == '\u00ad':
		return atSyllable
	case c == '\u200b':
		return atDash
	case isAddress && strings.ContainsRune(marks, c) && !strings.ContainsRune(marks, rune(after[0])):
		return atDash
	case p.style.breaking != asProse:
		return glued
	}
	next, _ := utf8.DecodeRuneInString(after)
	// "A Par-Bur" and "1901-02" stay whole, but "well-known" need not.
	if c == '—' && unicode.IsLetter(next) || (c == '-' || c == '–') && unicode.IsLower(next) && len(before) > 2 && len(after) > 3 {
		return atDash
	}
	return glued
}

// cutSyllables adds all of a word but its last syllable, and returns where that starts.
func (p *prose) cutSyllables(index, from, to int) int {
	if to-from < shortestHyphenated {
		return from
	}
	word := p.runs[index].Text.Text[from:to]
	notLetter := func(c rune) bool { return !unicode.IsLetter(c) }
	letters := strings.TrimLeftFunc(word, notLetter)
	first := to - len(letters)
	letters = strings.TrimRightFunc(letters, notLetter)
	if len(letters) < shortestHyphenated || letters[0] < 'a' && (len(letters) < shortestName || letters[1] < 'a') {
		return from
	}
	points := hyphen.Find(letters)
	for i := shortestSyllable; points>>i != 0; i++ {
		if points.Before(i) {
			p.add(index, from, first+i, atSyllable)
			from = first + i
		}
	}
	return from
}

// extent returns the widths of the longest part that cannot be divided, and of the longest line if none is.
func (p *prose) extent() (least, most frame.Length) {
	var word, line frame.Length
	for _, piece := range p.pieces {
		word, line = word+piece.width, line+piece.width
		least, most = max(least, word), max(most, line)
		line += piece.space
		switch piece.joint {
		case glued, atSyllable:
		case atNewline:
			word, line = 0, 0
		default:
			word = 0
		}
	}
	return least, most
}

// divideLongWords returns the pieces, with any word that is wider than a line cut into letters.
func (p *prose) divideLongWords(measure frame.Length) []piece {
	var divided []piece
	var width frame.Length
	start, copied := 0, 0
	for i, piece := range p.pieces {
		if width += piece.width; piece.joint == glued {
			continue
		}
		if width+p.hyphenAfter(piece) > measure {
			divided = append(divided, p.pieces[copied:start]...)
			for _, long := range p.pieces[start : i+1] {
				divided = p.appendLetters(divided, long)
			}
			copied = i + 1
		}
		width, start = 0, i+1
	}
	if copied == 0 {
		return p.pieces
	}
	return append(divided, p.pieces[copied:]...)
}

func (p *prose) appendLetters(pieces []piece, word piece) []piece {
	r := &p.runs[word.run]
	text, from := r.Text.Text, word.from
	for i, c := range text[word.from:word.to] {
		// An accent stays with its letter.
		if to := word.from + int32(i); i > 0 && (c < utf8.RuneSelf || p.width(r, string(c)) > 0) {
			pieces = append(pieces, piece{word.run, from, to, anywhere, p.width(r, text[from:to]), 0})
			from = to
		}
	}
	word.from, word.width = from, p.width(r, text[from:word.to])
	if word.joint == glued || word.joint == atSyllable {
		word.joint = anywhere
	}
	return append(pieces, word)
}

// hyphenAfter is the width that a line gains by ending after a piece.
func (p *prose) hyphenAfter(last piece) frame.Length {
	if last.joint != atSyllable {
		return 0
	}
	return p.runs[last.run].hyphen
}
