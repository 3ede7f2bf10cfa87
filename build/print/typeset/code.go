package typeset

import (
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// smallestCode is how far code is shrunk, as a percentage, before its lines are wrapped.
const smallestCode = 80

func (g *galley) code(code doc.Code, in setting) {
	lines := codeLines(code)
	g.boxed(&g.styles.code, in, func(in setting) {
		st := in.text
		if widest := g.widest(lines); widest > in.width {
			st = st.shrunk(max(int(in.width*100/widest), smallestCode))
		}
		tag := in.tag.Child(frame.TagParagraph).Child(frame.TagCode)
		start := len(g.slabs)
		for _, line := range lines {
			set := g.prose(doc.Text{line}, st).lines(measure{left: in.left, width: in.width, hang: st.hang}, tag)
			if len(set) == 0 {
				set = []*slab{{height: st.lineHeight(), baseline: st.baseline()}}
			}
			g.add(in, set...)
		}
		keepEnds(g.slabs[start:], 2)
	})
}

// widest measures lines of code at full size.
func (s *setter) widest(lines []doc.Span) frame.Length {
	var widest frame.Length
	for _, line := range lines {
		text := s.code.run(line.Text)
		widest = max(widest, s.Fonts.Width(&text))
	}
	return widest
}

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

// keepEnds forbids a break that would leave fewer than n slabs on either side.
func keepEnds(slabs []*slab, n int) {
	keepTogether(slabs[:min(n, len(slabs))])
	keepTogether(slabs[max(len(slabs)-n, 0):])
}
