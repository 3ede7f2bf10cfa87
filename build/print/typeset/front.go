package typeset

import (
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// frontMatter is the top of the first page: the masthead, which is the zine's name
// and date; the colophon, which says who publishes it and on what terms; and the contents.
func (s *typesetter) frontMatter() []*band {
	in := s.sectionScope()
	listed := s.listedSections()
	top := s.band(1, in, func(b *builder, in scope) {
		b.logo(in)
		b.nameplate(in)
		b.datelineBar(in)
		b.inStyle(&b.colophon, in, func(in scope) {
			in.text.after = b.colophon.after / 3
			b.blocks(b.document.Colophon, in)
		})
		if len(listed) > 0 {
			heading := strings.ReplaceAll(b.ornaments.contents, "{contents}", b.document.Words.Say("page.contents"))
			b.styledText(doc.Plain(heading), &b.subheading, in, headingTag(2))
		}
	})
	if len(listed) == 0 {
		return []*band{top}
	}
	in.tag = in.tag.Child(frame.TagContents)
	contents := s.band(s.page.contentsColumns, in, func(b *builder, in scope) {
		for _, section := range listed {
			b.contentsLine(section, in)
		}
	})
	return []*band{top, contents}
}

// tallestLogo leaves most of the first page for reading.
const tallestLogo = 54 * frame.Pt

// logo adds the zine's logo, if it has one, in line with its title. The title says all that it does, so it has no tag.
func (b *builder) logo(in scope) {
	image := b.document.Masthead.Logo
	if image == nil {
		return
	}
	natural := pictureSize(image)
	height := max(min(natural.H, tallestLogo, scaled(natural.H, in.width, natural.W)), 1)
	size := frame.Size{W: max(scaled(natural.W, height, natural.H), 1), H: height}
	var at frame.Point
	switch b.masthead.align {
	case center:
		at.X = (in.width - size.W) / 2
	case right:
		at.X = in.width - size.W
	}
	logo := &box{height: height, keepWithNext: true}
	logo.Add(frame.Picture{At: at, Size: size, Image: image})
	b.add(in, logo)
	b.space(b.body.lineHeight() / 3)
}

// nameplate adds the zine's title, shrunk to one line if it can be, and its subtitle.
func (b *builder) nameplate(in scope) {
	const smallest = 50 // percent
	m := b.document.Masthead
	st := &b.masthead
	room := in.width - st.padding()
	if _, width := b.measure(doc.Plain(m.Title), st).widthRange(); width > room {
		st = st.shrunk(max(percentage(room, width), smallest))
	}
	b.styledText(doc.Plain(m.Title), st, in, headingTag(1))
	b.styledText(doc.Plain(m.Subtitle), &b.subtitle, in, frame.TagParagraph)
}

// datelineBar adds the number, date and price, between two rules.
func (b *builder) datelineBar(in scope) {
	pad := b.dateline.size / 2
	top := &box{height: thick + pad, keepWithNext: true}
	top.Add(b.rule(frame.Point{}, in.width, thick, b.body.color))
	bottom := &box{height: pad + hairline}
	bottom.Add(b.rule(frame.Point{Y: pad}, in.width, hairline, b.body.color))

	b.space(b.dateline.before)
	b.add(in, top)
	b.add(in, b.datelineRows(in)...)
	b.add(in, bottom)
	b.space(b.dateline.after)
}

// datelineRows sets the number, date and price at the left, middle and right.
func (b *builder) datelineRows(in scope) []*box {
	m := b.document.Masthead
	alignments := []alignment{left, center, right}
	var rows []*box
	for i, words := range []string{m.Number, m.Date, m.Price} {
		st := b.dateline
		st.align = alignments[i]
		if st.align == right { // the price: "50p" must not become "50P"
			st.caps = false
		}
		third := lineRoom{left: frame.Length(i) * (in.width / 3), width: in.width / 3}
		for n, line := range b.measure(doc.Plain(words), &st).lines(third, in.tag.Child(frame.TagParagraph)) {
			if n == len(rows) {
				rows = append(rows, &box{height: line.height, keepWithNext: true})
			}
			rows[n].stack(frame.Point{}, []*box{line})
		}
	}
	return rows
}
