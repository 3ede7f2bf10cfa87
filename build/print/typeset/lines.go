package typeset

import (
	"strings"
	"unicode/utf8"

	"jikai/build/graphics/frame"
)

// lines breaks the paragraph and sets each line as a slab, with no widow or orphan allowed.
// With no tag the lines are decoration, and have no links or footnotes.
func (p *prose) lines(m measure, tag *frame.Tag) []*slab {
	broken := p.breakLines(m)
	setter := lineSetter{prose: p, tag: tag}
	slabs := make([]*slab, len(broken))
	for i, pieces := range broken {
		x, width := m.line(i == 0)
		slabs[i] = setter.line(pieces, x, width)
		slabs[i].keep = i < len(broken)-1 && (i == 0 || i == len(broken)-2)
		// A reader should not have to turn the page in the middle of a word.
		if pieces[len(pieces)-1].joint == atSyllable && i > 0 && i < len(broken)-3 && !slabs[i-1].keep {
			slabs[i].keep = true
		}
	}
	return slabs
}

type lineSetter struct {
	*prose
	tag     *frame.Tag
	link    string // of the last stretch
	linkTag *frame.Tag
	scratch []stretch
}

// A stretch is the part of a run that is on one line.
type stretch struct {
	*run
	words  string
	width  frame.Length
	spaces frame.Length // how many
}

func (l *lineSetter) line(pieces []piece, x, width frame.Length) *slab {
	last := pieces[len(pieces)-1]
	stretches := l.stretches(pieces)
	short, spaces := width-l.hyphenAfter(last), frame.Length(0)
	for _, s := range stretches {
		short, spaces = short-s.width, spaces+s.spaces
	}
	var spacing frame.Length
	switch {
	case l.style.align == justify && last.joint != atNewline && spaces > 0:
		// A line that would need wider gaps than this looks better short.
		if spacing = (short + l.overhang(last)) / spaces; spacing > l.style.size*5/4 {
			spacing = 0
		}
	case short < 0 && spaces > 0:
		spacing = short / spaces
	case l.style.align == center:
		x += short / 2
	case l.style.align == right:
		x += short
	}

	out := &slab{height: l.style.lineHeight(), baseline: l.style.baseline(), elastic: true}
	for i, s := range stretches {
		s.width += spacing * s.spaces
		text := s.Text
		text.At, text.Text, text.Spacing = frame.Point{X: x, Y: out.baseline + text.At.Y}, s.words, spacing
		if i == len(stretches)-1 && (last.space > 0 || last.joint == atNewline) {
			text.Text += " " // so that words stay apart when they are copied or read aloud
		}
		l.draw(out, s, text)
		x += s.width
	}
	if last.joint == atSyllable {
		hyphen := l.runs[last.run].Text
		hyphen.At, hyphen.Text, hyphen.Caps = frame.Point{X: x, Y: out.baseline}, "-", false
		out.Add(hyphen)
	}
	return out
}

func (l *lineSetter) stretches(pieces []piece) []stretch {
	l.scratch = l.scratch[:0]
	for from := 0; from < len(pieces); {
		to := from
		for to+1 < len(pieces) && pieces[to+1].run == pieces[from].run {
			to++
		}
		r, end := &l.runs[pieces[from].run], pieces[to].to
		if to+1 < len(pieces) && pieces[to].joint.isSpace() {
			end++
		}
		words := r.Text.Text[pieces[from].from:end]
		l.scratch = append(l.scratch, stretch{r, words, l.width(r, words), frame.Length(strings.Count(words, " "))})
		from = to + 1
	}
	return l.scratch
}

// overhang is how far light punctuation reaches into the margin, so that the edge looks straight.
func (l *lineSetter) overhang(last piece) frame.Length {
	r := &l.runs[last.run]
	if last.joint == atSyllable {
		return r.hyphen / 2
	}
	if c, _ := utf8.DecodeLastRuneInString(r.Text.Text[:last.to]); c == '.' || c == ',' || c == '-' {
		return l.width(r, string(c)) / 2
	}
	return 0
}

// draw adds a stretch to its line, with its link, footnote and rules.
func (l *lineSetter) draw(out *slab, s stretch, text frame.Text) {
	text.Tag = l.tag
	if s.link != "" && l.tag != nil {
		if s.link != l.link {
			l.linkTag = &frame.Tag{Kind: frame.TagLink, Parent: l.tag, Alt: s.linkAlt}
		}
		text.Tag = l.linkTag
	}
	l.link = s.link
	out.Add(text)
	if text.Tag != l.tag {
		out.Add(frame.Link{At: frame.Point{X: text.At.X}, Size: frame.Size{W: s.width, H: out.height}, URL: s.link, Tag: text.Tag})
	}
	if s.note != nil && l.tag != nil {
		out.notes = append(out.notes, s.note)
	}
	strike := func(below int) {
		at := frame.Point{X: text.At.X, Y: text.At.Y + share(text.Size, below)}
		out.Add(box(at, frame.Size{W: s.width, H: max(text.Size/16, frame.Pt/2)}, text.Color))
	}
	if s.underline && s.width > 0 {
		strike(12)
	}
	if s.struck && s.width > 0 {
		strike(-28)
	}
}
