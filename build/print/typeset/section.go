package typeset

import (
	"cmp"
	"slices"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/whitespace"
)

// A band is a stretch of a section that takes the page's whole width, in one number of columns.
// An article with a wide map in it is four bands: the title, text in columns, the map, and more text.
type band struct {
	kind       bandKind
	boxes      []*box
	columns    int
	after      frame.Length // the least gap below it
	section    *doc.Section // nil in the front matter
	block      doc.Block    // what it holds, if that is one block across the page
	hasOrders  bool         // so no float may still be waiting when it starts
	startsPage bool         // the writer put a page break before it

	// inColumns is the same text in columns, if it runs across the page only for being short.
	// The pager uses it when the text turns out to follow other columns.
	inColumns *band
}

// A bandKind tells the pager how it may place a band.
type bandKind int

const (
	textBand     bandKind = iota
	titleBand             // a title or headline, which must not end a page
	floatBand             // a map or a short table, which may wait for the next page while the text goes on
	longBand              // a table or listing across the page, too long to float, which no float may interrupt
	deadlineBand          // it ends its section, after any float, and should not start a page
	guestBand             // a guest's pages, each of which takes a page of ours; it has no boxes
)

// isPicture reports whether the band is a float that ends with a picture, and so can shrink.
func (b *band) isPicture() bool {
	return b.kind == floatBand && lastOf(b.boxes).illustration != nil
}

func (b *band) isTitle() bool { return b.kind == titleBand }

// band sets whatever fill adds, in a number of columns.
func (s *typesetter) band(columns int, in scope, fill func(*builder, scope)) *band {
	b := &builder{typesetter: s}
	in.width = s.area.columnWidth(columns)
	fill(b, in)
	if len(b.boxes) > 0 {
		b.space(lastOf(b.boxes).after)
	}
	return &band{
		boxes:     s.limitKeeps(b.boxes),
		columns:   columns,
		after:     b.gap,
		hasOrders: slices.ContainsFunc(b.boxes, func(b *box) bool { return b.isOrders }),
	}
}

// sectionScope is the scope in which a new section starts.
func (s *typesetter) sectionScope() scope {
	return scope{text: &s.body, tag: &frame.Tag{Kind: frame.TagSection}, headingLevel: 1}
}

// section divides a section into bands.
func (s *typesetter) section(section *doc.Section) []*band {
	if nameOf(section) == "" && len(section.Blocks) == 0 {
		return nil
	}
	if guest, ok := guestIn(section); ok {
		s.pageBreakDue = false // its pages are new ones anyway
		return []*band{{kind: guestBand, section: section, block: guest}}
	}
	if len(section.Title) > 0 && section.Title[0].At.File != "" {
		s.missing.near = section.Title[0].At
	}
	s.numberNotes(section)
	in := s.sectionScope()
	title := s.band(1, in, func(b *builder, in scope) { b.sectionTitle(section, in) })
	if len(section.Blocks) > 0 && isPageBreak(section.Blocks[0]) { // it takes the title over too
		s.pageBreakDue = true
	}
	s.takePageBreak(title)
	if nameOf(section) != "" {
		in.headingLevel++
	}
	bands := append([]*band{title}, s.bandsOf(section, in)...)
	if isReport(section) {
		useOneLayout(bands)
	}
	// A title with nothing after it, or one that is very long, is placed like any text.
	if len(bands) > 1 && heightOf(title.boxes) < s.area.height/3 {
		title.kind = titleBand
	}
	for _, b := range bands {
		b.section = section
	}
	return bands
}

// bandsOf gives a band to each block that spans the page, and one to each run of blocks between those.
func (s *typesetter) bandsOf(section *doc.Section, in scope) []*band {
	blocks := section.Blocks
	var bands []*band
	start := 0
	for i, block := range blocks {
		if isPageBreak(block) {
			bands = append(bands, s.takePageBreak(s.inColumns(blocks[start:i], in)))
			s.pageBreakDue = i > 0 // one at the very start has been given to the title
			start = i + 1
			continue
		}
		if !s.spansPage(block, section) {
			continue
		}
		// A heading goes with what it heads.
		first := i
		for first > start && isHeading(blocks[first-1]) {
			first--
		}
		bands = append(bands, s.takePageBreak(s.inColumns(blocks[start:first], in)))
		bands = append(bands, s.takePageBreak(s.acrossPage(blocks[first:i+1], in)))
		start = i + 1
	}
	bands = append(bands, s.takePageBreak(s.inColumns(blocks[start:], in)))
	return slices.DeleteFunc(bands, func(b *band) bool { return len(b.boxes) == 0 })
}

// isHeading is true of a game's headline too.
func isHeading(block doc.Block) bool {
	_, is := block.(doc.Heading)
	return is || hasRole(block, doc.Headline)
}

// How much wider than a column a table would like to be, as a percentage, before it spans the page.
// A report's cells may wrap more, since a table across the page would break its columns in two.
const (
	widestInColumn       = 120
	widestInReportColumn = 160
)

// spansPage reports whether a block is too wide for a column, or belongs to no one column.
func (s *typesetter) spansPage(block doc.Block, section *doc.Section) bool {
	oneColumn := s.page.columns == 1
	column := s.area.columnWidth(s.page.columns)
	switch block := block.(type) {
	case doc.Figure:
		return oneColumn || block.Frame.Size.W > percentOf(column, 115)
	case doc.Picture:
		if block.Width != (doc.Width{}) {
			return oneColumn || block.Width.Length > percentOf(column, 115)
		}
		size := pictureSize(block.Image)
		isPanorama := size.W >= s.area.width && size.W >= 2*size.H
		return oneColumn || isPanorama
	case doc.Table:
		least, most := widthRange(s.measureTable(block, fullSize).columns, s.area.width)
		widest := widestInColumn
		if isReport(section) {
			widest = widestInReportColumn
		}
		tooWide := least > column || most > percentOf(column, widest)
		return !oneColumn && tooWide
	case doc.Code:
		return !oneColumn && percentOf(s.widest(codeLines(block)), smallestCode) > column-s.code.padding()
	case doc.Paragraph:
		return block.Role == doc.Headline || block.Role == doc.Deadline
	}
	return false
}

// fewestInColumns is how many lines it takes for text to look well in columns. Fewer run across the page.
const fewestInColumns = 8

// inColumns sets blocks in the theme's columns, unless they could not be shared out evenly.
func (s *typesetter) inColumns(blocks []doc.Block, in scope) *band {
	fill := func(b *builder, in scope) { b.blocks(blocks, in) }
	columns := s.band(s.page.columns, in, fill)
	if columns.columns == 1 {
		return columns
	}
	height := heightOf(columns.boxes)
	tooShort := height < fewestInColumns*s.body.lineHeight()
	lopsided := tallestUnbreakable(columns.boxes) > percentOf(height, 75)
	if !tooShort && !lopsided {
		return columns
	}
	across := s.band(1, in, fill)
	across.inColumns = columns
	return across
}

// acrossPage sets a block that spans the page, with any headings above it.
func (s *typesetter) acrossPage(blocks []doc.Block, in scope) *band {
	across := s.band(1, in, func(b *builder, in scope) { b.blocks(blocks, in) })
	across.block = lastOf(blocks)
	across.kind = s.kindOf(lastOf(blocks), across.boxes)
	return across
}

func (s *typesetter) kindOf(block doc.Block, boxes []*box) bandKind {
	height := heightOf(boxes)
	unbreakable := tallestUnbreakable(boxes) == height
	switch {
	case hasRole(block, doc.Deadline):
		return deadlineBand
	case isHeading(block) && unbreakable:
		return titleBand
	case isHeading(block):
		return textBand
	case len(boxes) == 0 || !unbreakable:
		return longBand
	case height <= s.area.height || lastOf(boxes).illustration != nil:
		return floatBand
	}
	return longBand
}

// nameOf is a section's line in the contents, or empty if it has none.
func nameOf(section *doc.Section) string {
	return cmp.Or(whitespace.Collapse(section.Title.String()), whitespace.Collapse(section.Kicker))
}

// sectionTitle adds a section's separator, its kicker, which is the small line above a title, and its title.
func (b *builder) sectionTitle(section *doc.Section, in scope) {
	separator := b.separator(in.width)
	separator.target = section.ID
	if name := nameOf(section); name != "" {
		separator.bookmark = &frame.Bookmark{Title: name}
	}
	b.space(b.title.before)
	b.add(in, separator)

	kicker := doc.Plain(section.Kicker)
	if whitespace.Collapse(section.Title.String()) == "" {
		b.styledText(kicker, &b.kicker, in, headingTag(2))
	} else {
		title := b.title
		title.before = 0 // that space is above the separator
		b.styledText(kicker, &b.kicker, in, frame.TagParagraph)
		b.styledText(section.Title, &title, in, headingTag(2))
	}
	keepTogether(b.boxes)
}
