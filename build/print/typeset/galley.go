package typeset

import (
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// A galley gathers slabs into one endless column.
type galley struct {
	*setter
	slabs  []*slab
	gap    frame.Length // owed to the next slab
	labels []frame.Text // bullets and numbers, waiting for the line that they stand beside
}

// A setting is what blocks take from those around them.
type setting struct {
	left, width frame.Length
	text        *style
	tag         *frame.Tag
	strips      *strip
	level       int // of the heading that they stand under
	depth       int // in lists
}

// narrowest is the measure at which lists and insets stop moving right, however deep they go.
const narrowest = 100 * frame.Pt

func (g *galley) space(gap frame.Length) { g.gap = max(g.gap, gap) }

func (g *galley) add(in setting, slabs ...*slab) {
	for _, s := range slabs {
		if len(g.labels) > 0 && s.baseline > 0 {
			labels := make([]frame.Item, len(g.labels), len(g.labels)+len(s.Items))
			for i, label := range g.labels {
				label.At.Y += s.baseline
				labels[i] = label
			}
			s.Items, g.labels = append(labels, s.Items...), nil
		}
		s.gap, s.strips, g.gap = max(s.gap, g.gap), in.strips, 0
		g.slabs = append(g.slabs, s)
	}
}

// keepWithNext forbids a break after all that has been added since there were n slabs.
func (g *galley) keepWithNext(n int) {
	for _, s := range g.slabs[n:] {
		s.keep = true
	}
}

func (g *galley) blocks(blocks []doc.Block, in setting) {
	is := func(i int, role doc.Role) bool { return i >= 0 && i < len(blocks) && hasRole(blocks[i], role) }
	for i, block := range blocks {
		// The first and last of some entries are not left alone in a column, nor is the key under them.
		atAnEnd := is(i, doc.Entry) && (!is(i-2, doc.Entry) || !is(i+1, doc.Entry))
		if is(i-1, doc.Entry) && (atAnEnd || is(i, doc.Small)) || i > 0 && isLabel(blocks[i-1]) {
			g.keepWithNext(max(len(g.slabs)-1, 0))
		}
		switch b := block.(type) {
		case doc.Paragraph:
			g.paragraph(b, in, followsText(blocks[:i]))
		case doc.Heading:
			g.heading(b, in)
		case doc.List:
			g.list(b, in)
		case doc.Inset:
			g.inset(b, in)
		case doc.Code:
			g.code(b, in)
		case doc.Rule:
			g.pause(in)
		case doc.Table:
			g.table(b, in)
		case doc.Picture:
			g.picture(b, in)
		case doc.Figure:
			g.figure(b, in)
		}
	}
}

// followsText reports whether some blocks end with running text. A picture does not count, since it may move.
func followsText(before []doc.Block) bool {
	for _, block := range slices.Backward(before) {
		if _, isPicture := block.(doc.Picture); !isPicture {
			return hasRole(block, doc.Body)
		}
	}
	return false
}

// isLabel reports whether a block is a few bold words that head the next, as a name heads a letter.
func isLabel(block doc.Block) bool {
	const longest = 80 // bytes
	p, isParagraph := block.(doc.Paragraph)
	return isParagraph && !slices.ContainsFunc(p.Text, func(s doc.Span) bool { return s.Style&doc.Bold == 0 }) && len(p.Text.String()) <= longest
}

// text adds a paragraph in a style, and returns its lines.
func (g *galley) text(text doc.Text, st *style, in setting, kind frame.TagKind) []*slab {
	lines := g.prose(text, st).lines(measure{left: in.left, width: in.width, hang: st.hang}, in.tag.Child(kind))
	g.spaced(st, in, lines)
	return lines
}

func (g *galley) spaced(st *style, in setting, lines []*slab) {
	if len(lines) > 0 {
		g.space(st.before)
		g.add(in, lines...)
		g.space(st.after)
	}
}

func (g *galley) paragraph(p doc.Paragraph, in setting, afterText bool) {
	const longestWhole = 4 // lines of an entry
	set := func(st *style) (lines []*slab) {
		g.boxed(st, in, func(in setting) { lines = g.text(p.Text, in.text, in, frame.TagParagraph) })
		return lines
	}
	switch start := len(g.slabs); p.Role {
	case doc.Headline:
		set(&g.headline)
		g.keepWithNext(start)
	case doc.Entry:
		if lines := set(&g.entry); len(lines) <= longestWhole {
			keepTogether(lines)
		}
	case doc.Deadline:
		keepTogether(set(&g.deadline))
	case doc.Press:
		set(&g.press)
	case doc.Small:
		set(&g.small)
	default:
		m := measure{left: in.left, width: in.width, hang: in.text.hang}
		if afterText {
			m.indent = in.text.indent
		}
		g.spaced(in.text, in, g.prose(p.Text, in.text).lines(m, in.tag.Child(frame.TagParagraph)))
	}
}

func (g *galley) heading(h doc.Heading, in setting) {
	st := g.styles.heading
	if h.Level > 1 {
		st = g.subheading
		st.face.Italic = st.face.Italic != (h.Level > 2)
	}
	start := len(g.slabs)
	g.boxed(&st, in, func(in setting) { g.text(h.Text, in.text, in, headingTag(in.level+max(h.Level, 1))) })
	g.keepWithNext(start)
	if len(g.slabs) > start && h.Level <= 1 {
		g.slabs[start].mark = &frame.Bookmark{Title: oneLine(h.Text.String()), Level: max(in.level-1, 0)}
	}
}

func headingTag(level int) frame.TagKind {
	return frame.TagHeading + frame.TagKind(min(level, frame.MaxHeadingLevel)-1)
}

func oneLine(words string) string { return strings.Join(strings.Fields(words), " ") }

func (g *galley) inset(inset doc.Inset, in setting) {
	st, kind := g.quote, frame.TagQuote
	switch inset.Kind {
	case doc.Letter:
		st = g.letter
	case doc.Notice:
		st, kind = g.notice, frame.TagDivision
	}
	in.tag = in.tag.Child(kind)
	g.boxed(&st, in, func(in setting) {
		if st.indent == 0 { // then only space can part its paragraphs
			in.text.after = st.after * 2 / 3
		}
		g.blocks(inset.Blocks, in)
	})
}

// boxed adds whatever fill does, inside a style's space, padding, bar and tint.
func (g *galley) boxed(st *style, in setting, fill func(setting)) {
	inner := *st
	inner.before, inner.after = 0, 0
	in.text = &inner
	g.space(st.before)
	defer g.space(st.after)
	if in.width-st.inset() < narrowest {
		fill(in)
		return
	}
	if st.tint.on {
		in.strips = &strip{in.strips, in.left, in.width, st.tint.color}
	}
	if st.bar.on {
		in.strips = &strip{in.strips, in.left, thick, st.bar.color}
	}
	in.left, in.width = in.left+st.pad, in.width-st.inset()
	if !st.tint.on {
		fill(in)
		return
	}
	g.add(in, &slab{height: st.pad * 2 / 3, keep: true})
	start := len(g.slabs)
	fill(in)
	if len(g.slabs) > start {
		g.slabs[start].gap, g.slabs[len(g.slabs)-1].keep = 0, true
	}
	g.gap = 0
	g.add(in, &slab{height: st.pad * 2 / 3})
}

// inset is the width that a style's box takes from its text.
func (s *style) inset() frame.Length {
	if s.tint.on {
		return 2 * s.pad
	}
	return s.pad
}

// pause adds a break between thoughts.
func (g *galley) pause(in setting) {
	st := *in.text
	st.align, st.color, st.hyphenate = center, g.ornaments.accent, false
	st.before, st.after = st.lineHeight()/2, st.lineHeight()/3
	lines := g.prose(doc.Plain(g.ornaments.pause), &st).lines(measure{left: in.left, width: in.width}, nil)
	g.space(st.before)
	g.spaced(&st, in, lines)
}
