package typeset

import (
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// A measuredText is a paragraph that has been measured, but not yet broken into lines.
type measuredText struct {
	fonts  *font.Set
	style  *style
	runs   []run
	pieces []piece
}

// A run is a span of the document, with its look worked out. Its Y is from the baseline.
type run struct {
	frame.Text
	underline, struck bool
	literal           bool // not English, so never hyphenated
	link              string
	linkAlt           string // what a screen reader calls the link
	note              *note  // if it is a footnote's mark

	spaceWidth, hyphenWidth frame.Length
}

// measure prepares text to be broken into lines, and notes the characters that no font has.
func (s *typesetter) measure(text doc.Text, st *style) *measuredText {
	p := &measuredText{fonts: s.Fonts, style: st, runs: make([]run, 0, len(text))}
	p.pieces = make([]piece, 0, likelyPieces(text))
	afterSpace := true
	for _, span := range text {
		r := s.run(span, st)
		if st.breaking != asTyped {
			r.Text.Text = singleSpaced(r.Text.Text, afterSpace)
		}
		words := r.Text.Text
		if words == "" {
			continue
		}
		s.missing.add(s.Fonts.Missing(r.Face, words), span.At)
		afterSpace = strings.HasSuffix(words, " ") || strings.HasSuffix(words, "\n")
		r.spaceWidth = p.width(&r, " ")
		p.runs = append(p.runs, r)
		p.cutRun(len(p.runs) - 1)
	}
	if len(p.pieces) > 0 {
		p.lastPiece().after = atNewline
	}
	return p
}

// likelyPieces is enough for most English, so that a paragraph's pieces are seldom copied as they grow.
func likelyPieces(text doc.Text) int {
	const bytesInPiece = 4
	size := 0
	for _, span := range text {
		size += len(span.Text)
	}
	return size/bytesInPiece + len(text)
}

// run lays a span's own styles over those of its paragraph.
func (s *typesetter) run(span doc.Span, st *style) run {
	is := func(style doc.Style) bool { return span.Style&style != 0 }
	r := run{
		Text:      st.run(span.Text),
		underline: st.underline || is(doc.Failed) || is(doc.Underlined),
		struck:    is(doc.Struck),
		literal:   is(doc.Mono) || is(doc.Failed) || span.Link != "",
		link:      s.address(span.Link),
		linkAlt:   strings.TrimSpace(span.Text),
	}
	if is(doc.Aside) {
		r.Face = s.aside.face
		r.Color = s.aside.color
		r.Size = scaled(r.Size, s.aside.size, s.body.size)
		r.Caps = s.aside.caps
		r.underline = r.underline || s.aside.underline
	}
	if is(doc.Mono) && r.Face.Family != s.code.face.Family {
		r.Face.Family = s.code.face.Family
		r.Size = percentOf(r.Size, 88) // fixed-width letters look larger
	}
	if is(doc.Bold) {
		r.Face.Bold = true
	}
	if is(doc.Italic) {
		r.Face.Italic = !r.Face.Italic // emphasis within italics is upright
	}
	if r.link != "" {
		r.Color = s.ornaments.link
	}
	if span.Note != nil {
		s.makeNoteMark(&r, s.note(span.Note))
	}
	return r
}

// makeNoteMark turns a run into the small, raised number that links to a footnote.
func (s *typesetter) makeNoteMark(r *run, n *note) {
	r.note = n
	r.Text.Text = strconv.Itoa(n.number)
	r.At.Y = -percentOf(r.Size, 33)
	r.Size = percentOf(r.Size, 68)
	r.Color = s.ornaments.accent
	r.underline = false
	r.link = "#" + n.target()
	r.linkAlt = s.document.Words.Say("page.note", "number", n.number)
}

// width measures some words in a run's face and size.
func (p *measuredText) width(r *run, words string) frame.Length {
	text := r.Text
	text.Text = words
	return p.fonts.Width(&text)
}

// singleSpaced makes each run of blanks one space, or none at the start of a line or after a space.
func singleSpaced(text string, afterSpace bool) string {
	if afterSpace {
		text = strings.TrimLeft(text, " ")
	}
	if !strings.ContainsAny(text, "\t\r\n") && !strings.Contains(text, "  ") {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := range len(text) {
		blank := text[i] == ' ' || text[i] == '\t' || text[i] == '\r'
		switch {
		case !blank:
			out = append(out, text[i])
		case !afterSpace:
			out = append(out, ' ')
		}
		afterSpace = blank || text[i] == '\n'
	}
	return string(out)
}
