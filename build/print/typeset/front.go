package typeset

import (
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// fewestInContents is how many titled sections it takes for an issue to need contents.
const fewestInContents = 3

// frontMatter is the masthead, the colophon and the contents.
func (s *setter) frontMatter() []*band {
	in := setting{text: &s.body, tag: &frame.Tag{Kind: frame.TagSection}, level: 1}
	var listed []*doc.Section
	for i := range s.document.Sections {
		if section := &s.document.Sections[i]; nameOf(section) != "" {
			listed = append(listed, section)
		}
	}
	top := s.band(1, in, func(g *galley, in setting) {
		g.nameplate(in)
		g.boxed(&g.colophon, in, func(in setting) {
			in.text.after = g.colophon.after / 3
			g.blocks(g.document.Colophon, in)
		})
		if len(listed) >= fewestInContents {
			g.boxed(&g.subheading, in, func(in setting) { g.text(doc.Plain(g.ornaments.contents), in.text, in, headingTag(2)) })
		}
	})
	if len(listed) < fewestInContents {
		return []*band{top}
	}
	in.tag = in.tag.Child(frame.TagContents)
	return []*band{top, s.band(s.page.contentsColumns, in, func(g *galley, in setting) {
		for _, section := range listed {
			g.contentsLine(section, in)
		}
	})}
}

func (g *galley) nameplate(in setting) {
	const least = 50 // percent
	m := g.document.Masthead
	st := &g.masthead
	if _, width := g.prose(doc.Plain(m.Title), st).extent(); width > in.width-st.inset() {
		st = st.shrunk(max(int((in.width-st.inset())*100/width), least))
	}
	g.boxed(st, in, func(in setting) { g.text(doc.Plain(m.Title), in.text, in, headingTag(1)) })
	g.boxed(&g.subtitle, in, func(in setting) { g.text(doc.Plain(m.Subtitle), in.text, in, frame.TagParagraph) })

	pad := g.dateline.size / 2
	top, bottom := &slab{height: thick + pad, keep: true}, &slab{height: pad + hairline}
	top.Add(g.rule(frame.Point{}, in.width, thick, g.body.color))
	bottom.Add(g.rule(frame.Point{Y: pad}, in.width, hairline, g.body.color))
	g.space(g.dateline.before)
	g.add(in, top)
	g.add(in, g.datelineRows(in)...)
	g.add(in, bottom)
	g.space(g.dateline.after)
}

// datelineRows sets the number, date and price at the left, middle and right.
func (g *galley) datelineRows(in setting) []*slab {
	m := g.document.Masthead
	var rows []*slab
	for i, words := range []string{m.Number, m.Date, m.Price} {
		st := g.dateline
		st.align = []alignment{left, center, right}[i]
		third := measure{left: frame.Length(i) * (in.width / 3), width: in.width / 3}
		for n, line := range g.prose(doc.Plain(words), &st).lines(third, in.tag.Child(frame.TagParagraph)) {
			if n == len(rows) {
				rows = append(rows, &slab{height: line.height, keep: true})
			}
			rows[n].stack(frame.Point{}, []*slab{line})
		}
	}
	return rows
}

// A contentsLine waits for its page number.
type contentsLine struct {
	last        *slab
	from, right frame.Length // the room for dots and the number
	target      string
	tag         *frame.Tag
}

func (g *galley) contentsLine(section *doc.Section, in setting) {
	st := g.styles.contents
	st.align = left
	name := nameOf(section)
	tag := &frame.Tag{Kind: frame.TagLink, Parent: in.tag.Child(frame.TagContentsLine).Child(frame.TagParagraph), Alt: name}
	lines := g.prose(doc.Plain(name), &st).lines(measure{width: in.width - min(3*st.size, in.width/2), hang: st.hang}, tag)
	for _, line := range lines {
		line.elastic = false
		line.Add(frame.Link{Size: frame.Size{W: in.width, H: line.height}, URL: "#" + section.ID, Tag: tag})
	}
	keepTogether(lines)
	g.spaced(&st, in, lines)
	if len(lines) > 0 {
		last := lines[len(lines)-1]
		words := last.Items[0].(frame.Text)
		g.setter.contents = append(g.setter.contents, contentsLine{last, words.At.X + g.Fonts.Width(&words), in.width, section.ID, tag})
	}
}

// numberContents finishes the contents, now that the pages are known.
func (s *setter) numberContents(book *frame.Book) {
	st := &s.styles.contents
	for _, line := range s.contents {
		number := st.run(strconv.Itoa(book.Targets[line.target].Page + 1))
		number.At, number.Tag = frame.Point{X: line.right - s.Fonts.Width(&number), Y: line.last.baseline}, line.tag
		number.Text += " "
		// The dots of all lines stand in columns, because they are counted from the right.
		dots := st.run(" .")
		end := min(line.right-st.size*3/2, number.At.X-st.size/4)
		if each := s.Fonts.Width(&dots); each > 0 && end-line.from >= each {
			count := (end - line.from) / each
			dots.At, dots.Color = frame.Point{X: end - count*each, Y: line.last.baseline}, s.runningHead.color
			dots.Text = strings.Repeat(dots.Text, int(count))
			line.last.Add(dots)
		}
		line.last.Add(number)
	}
}
