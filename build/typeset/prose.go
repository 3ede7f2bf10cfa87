package typeset

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"jikai/build/doc"
	"jikai/build/font"
	"jikai/build/frame"
	"jikai/engine/diag"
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
		warnOfMissing(s.log, s.Fonts, r.Face, words, cmp.Or(span.At, s.document.Masthead.At))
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

// warnOfMissing gives one warning for all that no font has in some text.
func warnOfMissing(log *diag.Log, fonts *font.Set, face frame.Face, text string, at diag.Place) {
	missing := fonts.Missing(face, text)
	if len(missing) == 0 {
		return
	}
	const mostNamed = 5
	var names []string
	for _, r := range missing[:min(len(missing), mostNamed)] {
		if unicode.IsGraphic(r) {
			names = append(names, fmt.Sprintf("%c (%U)", r, r))
		} else {
			names = append(names, fmt.Sprintf("%U", r))
		}
	}
	list := strings.Join(names, ", ")
	if len(missing) > mostNamed {
		list += fmt.Sprintf(" or %d more", len(missing)-mostNamed)
	}
	log.Add(diag.Message{
		Severity: diag.Warning, At: at, Mark: string(missing[0]),
		Text: fmt.Sprintf("no font has %s; the PDF shows %c instead", list, font.StandIn),
		Hint: "spell it another way, or add a font under [families] in your theme",
	})
}
