package typeset

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// A band is slabs that run in some number of columns, across the whole page.
type band struct {
	slabs   []*slab
	columns int
	after   frame.Length
	section *doc.Section // nil in the front matter
	kind    bandKind
	narrow  *band // the same text in columns, if it runs across the page only for being short
}

type bandKind int

const (
	running  bandKind = iota
	opening           // a section's title, which must not end a page
	floating          // a map or a short table, which may wait for the next page while text goes on
	long              // a table or listing across the page, too long to float, which no float may interrupt
	closing           // a deadline, which ends its section after any float, and must not start a page
)

// fewestInColumns is how many lines it takes for text to look well in columns. Fewer run across the page.
const fewestInColumns = 8

// band sets whatever fill adds, in a number of columns.
func (s *setter) band(columns int, in setting, fill func(*galley, setting)) *band {
	g := &galley{setter: s}
	in.width = s.sheet.column(columns)
	fill(g, in)
	if n := len(g.slabs); n > 0 {
		g.space(g.slabs[n-1].after)
	}
	return &band{slabs: s.loosened(g.slabs), columns: columns, after: g.gap}
}

func (s *setter) section(section *doc.Section) []*band {
	if nameOf(section) == "" && len(section.Blocks) == 0 {
		return nil
	}
	if len(section.Title) > 0 && section.Title[0].At.File != "" {
		s.missing.near = section.Title[0].At
	}
	in := setting{text: &s.body, tag: &frame.Tag{Kind: frame.TagSection}, level: 1}
	title := s.band(1, in, func(g *galley, in setting) { g.opening(section, in) })
	if nameOf(section) != "" {
		in.level++
	}
	bands := []*band{title}
	blocks := section.Blocks
	start := 0
	for i, block := range blocks {
		if !s.spansPage(block) {
			continue
		}
		// A heading goes with what it heads.
		first := i
		for first > start && leadsOn(blocks[first-1]) {
			first--
		}
		bands = append(bands, s.inColumns(blocks[start:first], in), s.across(blocks[first:i+1], in))
		start = i + 1
	}
	bands = nonEmpty(append(bands, s.inColumns(blocks[start:], in)))
	if len(bands) > 1 && heightOf(title.slabs) < s.sheet.height/3 {
		title.kind = opening
	}
	for _, b := range bands {
		b.section = section
	}
	return bands
}

func nonEmpty(bands []*band) []*band {
	return slices.DeleteFunc(bands, func(b *band) bool { return len(b.slabs) == 0 })
}

func hasRole(block doc.Block, role doc.Role) bool {
	p, isParagraph := block.(doc.Paragraph)
	return isParagraph && p.Role == role
}

func leadsOn(block doc.Block) bool {
	_, isHeading := block.(doc.Heading)
	return isHeading || hasRole(block, doc.Headline)
}

// spansPage reports whether a block is too wide for a column, or belongs to no one column.
func (s *setter) spansPage(block doc.Block) bool {
	column := s.sheet.column(s.page.columns)
	switch b := block.(type) {
	case doc.Figure:
		return s.page.columns == 1 || b.Frame.Size.W > share(column, 115)
	case doc.Picture:
		size := pictureSize(b.Image)
		return s.page.columns == 1 || size.W >= s.sheet.width && size.W >= 2*size.H
	case doc.Table:
		least, most := extent(s.measureTable(b, 100).columns, s.sheet.width)
		return s.page.columns > 1 && (least > column || most > share(column, 120))
	case doc.Code:
		return s.page.columns > 1 && share(s.widest(codeLines(b)), smallestCode) > column-s.code.inset()
	case doc.Paragraph:
		return b.Role == doc.Headline || b.Role == doc.Deadline
	}
	return false
}

// inColumns sets blocks in the theme's columns, unless they could not be shared out evenly.
func (s *setter) inColumns(blocks []doc.Block, in setting) *band {
	fill := func(g *galley, in setting) { g.blocks(blocks, in) }
	b := s.band(s.page.columns, in, fill)
	height := heightOf(b.slabs)
	if b.columns > 1 && (height < fewestInColumns*s.body.lineHeight() || tallestWhole(b.slabs) > share(height, 75)) {
		across := s.band(1, in, fill)
		across.narrow = b
		return across
	}
	return b
}

// tallestWhole is the height of the tallest part that no column may divide.
func tallestWhole(slabs []*slab) frame.Length {
	var tallest frame.Length
	start := 0
	for i, s := range slabs {
		if !s.keep || i == len(slabs)-1 {
			tallest, start = max(tallest, heightOf(slabs[start:i+1])), i+1
		}
	}
	return tallest
}

func (s *setter) across(blocks []doc.Block, in setting) *band {
	b := s.band(1, in, func(g *galley, in setting) { g.blocks(blocks, in) })
	whole := tallestWhole(b.slabs) == heightOf(b.slabs)
	switch last := blocks[len(blocks)-1]; {
	case hasRole(last, doc.Deadline):
		b.kind = closing
	case leadsOn(last):
		if whole {
			b.kind = opening
		}
	case whole && len(b.slabs) > 0 && (heightOf(b.slabs) <= s.sheet.height || b.slabs[len(b.slabs)-1].exhibit != nil):
		b.kind = floating
	default:
		b.kind = long
	}
	return b
}

// nameOf is a section's line in the contents, or empty if it has none.
func nameOf(section *doc.Section) string {
	return cmp.Or(oneLine(section.Title.String()), oneLine(section.Kicker))
}

// opening adds a section's separator, banner line and title.
func (g *galley) opening(section *doc.Section, in setting) {
	g.space(g.title.before)
	top := g.separator(in.width)
	top.target, top.separates = section.ID, true
	g.add(in, top)
	title, kicker := g.title, frame.TagParagraph
	title.before = 0
	if oneLine(section.Title.String()) == "" {
		kicker = headingTag(2)
	}
	if name := nameOf(section); name != "" {
		top.mark = &frame.Bookmark{Title: name}
	}
	g.boxed(&g.kicker, in, func(in setting) { g.text(doc.Plain(section.Kicker), in.text, in, kicker) })
	if kicker == frame.TagParagraph {
		g.boxed(&title, in, func(in setting) { g.text(section.Title, in.text, in, headingTag(2)) })
	}
	keepTogether(g.slabs)
}

// separator returns the line that parts two sections.
func (s *setter) separator(width frame.Length) *slab {
	text := s.body.run(s.ornaments.separator)
	each := s.Fonts.Width(&text)
	if each <= 0 || each > width {
		line := &slab{height: thin + s.body.size/2}
		line.Add(s.rule(frame.Point{}, width, thin, s.body.color))
		return line
	}
	line := &slab{height: s.body.lineHeight()}
	text.At.Y, text.Text, text.Color = s.body.baseline(), strings.Repeat(text.Text, int(width/each)), s.ornaments.accent
	line.Add(text)
	return line
}
