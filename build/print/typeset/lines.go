package typeset

import (
	"strings"
	"unicode/utf8"

	"jikai/build/graphics/frame"
)

// lines breaks the paragraph and sets each line as a box.
// With no tag the lines are decoration, and have no links or footnotes.
func (p *measuredText) lines(room lineRoom, tag *frame.Tag) []*box {
	broken := p.breakLines(room)
	setter := lineSetter{measuredText: p, tag: tag}
	boxes := make([]*box, len(broken))
	for i, pieces := range broken {
		x, width := room.line(i == 0)
		boxes[i] = setter.line(pieces, x, width)
		if i > 0 && lastOf(broken[i-1]).after == atSyllable {
			p.copyWordWhole(boxes[i-1], boxes[i])
		}
	}
	// No column starts or ends with a lone line of a paragraph.
	keepEnds(boxes, 2)
	// Nor should a reader have to turn the page in the middle of a word, if a line beside it will do.
	for i := 1; i < len(boxes)-3; i++ {
		if lastOf(broken[i]).after == atSyllable && !boxes[i-1].keepWithNext {
			boxes[i].keepWithNext = true
		}
	}
	return boxes
}

// A lineSetter sets the lines of one paragraph, in order.
type lineSetter struct {
	*measuredText
	tag     *frame.Tag
	link    string     // of the last fragment
	linkTag *frame.Tag // which the fragments of one link share, from line to line
	scratch []fragment
}

// A fragment is the part of a run that is on one line.
type fragment struct {
	*run
	words  string
	width  frame.Length
	spaces frame.Length // how many
}

func (l *lineSetter) line(pieces []piece, x, width frame.Length) *box {
	last := lastOf(pieces)
	fragments := l.fragments(pieces)
	indent, spacing := l.align(fragments, last, width)
	x += indent

	out := &box{height: l.style.lineHeight(), baseline: l.style.baseline(), elastic: true}
	endsWord := last.space > 0 || last.after == atNewline
	for i, f := range fragments {
		f.width += spacing * f.spaces
		text := f.Text
		text.At = frame.Point{X: x, Y: out.baseline + text.At.Y}
		text.Text = f.words
		text.Spacing = spacing
		if i == len(fragments)-1 && endsWord {
			text.Text += " " // so that words stay apart when they are copied or read aloud
		}
		if i == len(fragments)-1 && last.after == atSyllable {
			text.Text += "-"
			text.Hyphen = true
		}
		l.draw(out, f, text)
		x += f.width
	}
	return out
}

// align returns how far right a line starts in its room, and how much to add to each of its spaces.
func (l *lineSetter) align(fragments []fragment, last piece, width frame.Length) (indent, spacing frame.Length) {
	short := width - l.hyphenAfter(last)
	var spaces frame.Length
	for _, f := range fragments {
		short -= f.width
		spaces += f.spaces
	}
	switch {
	case l.style.align == justify && last.after != atNewline && spaces > 0:
		spacing = (short + l.overhang(last)) / spaces
		if spacing > l.style.size*5/4 {
			return 0, 0 // with gaps so wide, the line looks better short
		}
		return 0, spacing
	case short < 0 && spaces > 0:
		return 0, short / spaces
	case l.style.align == center:
		return short / 2, 0
	case l.style.align == right:
		return short, 0
	}
	return 0, 0
}

// fragments joins the pieces of a line that belong to one run. The result is good until the next call.
func (l *lineSetter) fragments(pieces []piece) []fragment {
	l.scratch = l.scratch[:0]
	for first := 0; first < len(pieces); {
		last := first
		for last+1 < len(pieces) && pieces[last+1].run == pieces[first].run {
			last++
		}
		r := &l.runs[pieces[first].run]
		end := pieces[last].to
		if last+1 < len(pieces) && pieces[last].after.isSpace() {
			end++
		}
		words := r.Text.Text[pieces[first].from:end]
		spaces := frame.Length(strings.Count(words, " "))
		l.scratch = append(l.scratch, fragment{run: r, words: words, width: l.width(r, words), spaces: spaces})
		first = last + 1
	}
	return l.scratch
}

// overhang is how far light punctuation reaches into the margin, so that the edge looks straight.
func (l *lineSetter) overhang(last piece) frame.Length {
	r := &l.runs[last.run]
	if last.after == atSyllable {
		return r.hyphenWidth / 2
	}
	if c, _ := utf8.DecodeLastRuneInString(r.Text.Text[:last.to]); strings.ContainsRune(".,-", c) {
		return l.width(r, string(c)) / 2
	}
	return 0
}

// draw adds a fragment to its line, with its link, footnote and rules.
func (l *lineSetter) draw(out *box, f fragment, text frame.Text) {
	isLink := f.link != "" && l.tag != nil
	text.Tag = l.tag
	if isLink {
		if f.link != l.link {
			l.linkTag = &frame.Tag{Kind: frame.TagLink, Parent: l.tag, Alt: f.linkAlt}
		}
		text.Tag = l.linkTag
	}
	l.link = f.link
	out.Add(text)
	if isLink {
		size := frame.Size{W: f.width, H: out.height}
		out.Add(frame.Link{At: frame.Point{X: text.At.X}, Size: size, URL: f.link, Tag: text.Tag})
	}
	if f.note != nil && l.tag != nil {
		out.notes = append(out.notes, f.note)
	}
	if f.underline && f.width > 0 {
		out.Add(ruleAlong(text, f.width, underlineDrop))
	}
	if f.struck && f.width > 0 {
		out.Add(ruleAlong(text, f.width, strikeDrop))
	}
}

// How far below the baseline a rule is drawn, as a percentage of the type's size.
const (
	underlineDrop = 12
	strikeDrop    = -28
)

func ruleAlong(text frame.Text, width frame.Length, drop int) frame.Path {
	at := frame.Point{X: text.At.X, Y: text.At.Y + percentOf(text.Size, drop)}
	return filledRect(at, frame.Size{W: width, H: max(text.Size/16, frame.Pt/2)}, text.Color)
}
