package typeset

import (
	"strconv"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

func (b *builder) list(list doc.List, in scope) {
	if len(list.Items) == 0 {
		return
	}
	around := max(in.text.after, in.text.lineHeight()/3) // the space above and below the list
	text := *in.text
	text.indent = 0
	text.before, text.after = 0, around
	if list.Tight {
		text.after = text.lineHeight() / 8
	}
	if in.listDepth > 0 {
		around = in.text.after
	}
	widest := b.label(list, len(list.Items)-1, in)
	labelGap := text.size / 2
	indent := max(b.Fonts.Width(&widest)+labelGap, text.size*5/4)

	b.space(around)
	tag := in.tag.Child(frame.TagList)
	for i, blocks := range list.Items {
		item := tag.Child(frame.TagListItem)
		label := b.label(list, i, in)
		label.Tag = item.Child(frame.TagLabel)
		label.At.X = in.left + max(indent-labelGap-b.Fonts.Width(&label), 0)
		label.Text += " "
		b.labels = append(b.labels, label)

		inner := in
		inner.text = &text
		inner.tag = item.Child(frame.TagListBody)
		inner.listDepth++
		if in.width-indent >= narrowestText {
			inner.left += indent
			inner.width -= indent
		} else {
			b.labelsAlone(inner, true) // there is no room beside the label
		}
		b.blocks(blocks, inner)
		b.labelsAlone(inner, false)
	}
	b.space(around)
}

// label returns the bullet or number of a list's item i.
func (b *builder) label(list doc.List, i int, in scope) frame.Text {
	label := in.text.run(b.ornaments.bullets[in.listDepth%len(b.ornaments.bullets)])
	if list.Numbered {
		label.Text = strconv.Itoa(list.Start+i) + "."
	}
	label.Color = b.ornaments.accent
	label.Face.Italic = false
	return label
}

// attachLabels draws the labels that wait beside a line, and ahead of it in the order of reading.
func (b *builder) attachLabels(line *box) {
	items := make([]frame.Item, 0, len(b.labels)+len(line.Items))
	for _, label := range b.labels {
		label.At.Y += line.baseline
		items = append(items, label)
	}
	line.Items = append(items, line.Items...)
	b.labels = b.labels[:0]
}

// labelsAlone gives a line of their own to any labels that found none to stand beside.
func (b *builder) labelsAlone(in scope, keepWithNext bool) {
	if len(b.labels) > 0 {
		b.add(in, &box{height: in.text.lineHeight(), baseline: in.text.baseline(), keepWithNext: keepWithNext})
	}
}
