package typeset

import (
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// prose is a paragraph that has been measured, but not yet broken into lines.
type prose struct {
	fonts  *font.Set
	style  *style
	runs   []run
	pieces []piece
}

// A run is a span, with its look worked out. Its Y is from the baseline.
type run struct {
	frame.Text
	underline, struck bool
	literal           bool // not English: never hyphenated
	link              string
	linkAlt           string
	note              *note

	space, hyphen frame.Length // widths
}

func (s *setter) prose(text doc.Text, st *style) *prose {
	p := &prose{fonts: s.Fonts, style: st, runs: make([]run, 0, len(text))}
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
		r.space = p.width(&r, " ")
		p.runs = append(p.runs, r)
		p.cut(len(p.runs) - 1)
	}
	p.endParagraph()
	return p
}

func (s *setter) run(span doc.Span, st *style) run {
	r := run{
		Text: st.run(span.Text), link: span.Link, linkAlt: strings.TrimSpace(span.Text),
		underline: st.underline || span.Style&doc.Failed != 0, struck: span.Style&doc.Struck != 0,
		literal: span.Style&(doc.Mono|doc.Failed) != 0 || span.Link != "",
	}
	if span.Style&doc.Aside != 0 {
		r.Face, r.Color = s.aside.face, s.aside.color
		r.Size = scaled(r.Size, s.aside.size, s.body.size)
		r.underline, r.Caps = r.underline || s.aside.underline, s.aside.caps
	}
	if span.Style&doc.Mono != 0 && r.Face.Family != s.code.face.Family {
		r.Face.Family, r.Size = s.code.face.Family, share(r.Size, 88) // fixed-width letters look larger
	}
	r.Face.Bold = r.Face.Bold || span.Style&doc.Bold != 0
	r.Face.Italic = r.Face.Italic != (span.Style&doc.Italic != 0)
	if span.Link != "" {
		r.Color = s.ornaments.link
	}
	if span.Note != nil {
		r.note = s.note(span.Note)
		r.Text.Text = strconv.Itoa(r.note.number)
		r.At.Y, r.Size, r.Color = -share(r.Size, 33), share(r.Size, 68), s.ornaments.accent
		r.link, r.linkAlt, r.underline = "#"+r.note.target(), "Note "+r.Text.Text, false
	}
	return r
}

func (p *prose) width(r *run, words string) frame.Length {
	text := r.Text
	text.Text = words
	return p.fonts.Width(&text)
}

// singleSpaced makes each stretch of blanks one space, or none at the start of a line or after a space.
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
