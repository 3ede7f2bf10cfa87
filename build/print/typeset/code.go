package typeset

import (
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// smallestCode is how far code is shrunk, as a percentage, before its lines are wrapped.
const smallestCode = 80

func (b *builder) code(code doc.Code, in scope) {
	lines := codeLines(code)
	b.inStyle(&b.styles.code, in, func(in scope) {
		st := in.text
		if widest := b.widest(lines); widest > in.width {
			st = st.shrunk(max(percentage(in.width, widest), smallestCode))
		}
		tag := in.tag.Child(frame.TagParagraph).Child(frame.TagCode)
		room := lineRoom{left: in.left, width: in.width, hang: st.hang}
		start := len(b.boxes)
		for _, line := range lines {
			set := b.measure(doc.Text{line}, st).lines(room, tag)
			if len(set) == 0 {
				set = []*box{{height: st.lineHeight(), baseline: st.baseline()}}
			}
			b.add(in, set...)
		}
		keepEnds(b.boxes[start:], 2)
	})
}

// widest measures lines of code at full size.
func (s *typesetter) widest(lines []doc.Span) frame.Length {
	var widest frame.Length
	for _, line := range lines {
		text := s.code.run(line.Text)
		widest = max(widest, s.Fonts.Width(&text))
	}
	return widest
}

// codeLines returns each line of a listing, with its own place in the source.
func codeLines(code doc.Code) []doc.Span {
	var lines []doc.Span
	at := code.At
	for line := range strings.Lines(code.Text) {
		lines = append(lines, doc.Span{Text: strings.TrimRight(expandTabs(line), " \r\n"), At: at})
		if at.Line > 0 {
			at.Line++
		}
	}
	return lines
}

func expandTabs(line string) string {
	const tabStop = 8 // as on the typewriters and terminals that tables in plain text come from
	if !strings.Contains(line, "\t") {
		return line
	}
	var out []rune
	for _, c := range line {
		if c != '\t' {
			out = append(out, c)
			continue
		}
		for range tabStop - len(out)%tabStop {
			out = append(out, ' ')
		}
	}
	return string(out)
}
