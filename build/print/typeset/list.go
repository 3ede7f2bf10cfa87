package typeset

import (
	"strconv"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

func (g *galley) list(list doc.List, in setting) {
	if len(list.Items) == 0 {
		return
	}
	around := max(in.text.after, in.text.lineHeight()/3)
	text := *in.text
	text.indent, text.before, text.after = 0, 0, around
	if list.Tight {
		text.after = text.lineHeight() / 8
	}
	if in.depth > 0 {
		around = in.text.after
	}
	last := g.label(list, len(list.Items)-1, in)
	clear := text.size / 2
	indent := max(g.Fonts.Width(&last)+clear, text.size*5/4)

	g.space(around)
	tag := in.tag.Child(frame.TagList)
	for i, blocks := range list.Items {
		item := tag.Child(frame.TagListItem)
		label := g.label(list, i, in)
		label.Tag = item.Child(frame.TagLabel)
		inner := in
		inner.text, inner.tag, inner.depth = &text, item.Child(frame.TagListBody), in.depth+1
		label.At.X = in.left + max(indent-clear-g.Fonts.Width(&label), 0)
		label.Text += " "
		hangs := in.width-indent >= narrowest
		if hangs {
			inner.left, inner.width = in.left+indent, in.width-indent
		}
		g.labels = append(g.labels, label)
		if !hangs {
			g.labelsAlone(inner, true)
		}
		g.blocks(blocks, inner)
		g.labelsAlone(inner, false)
	}
	g.space(around)
}

func (g *galley) label(list doc.List, i int, in setting) frame.Text {
	label := in.text.run(g.ornaments.bullets[in.depth%len(g.ornaments.bullets)])
	if list.Numbered {
		label.Text = strconv.Itoa(list.Start+i) + "."
	}
	label.Color, label.Face.Italic = g.ornaments.accent, false
	return label
}

// labelsAlone gives a line of their own to any labels that found none to stand beside.
func (g *galley) labelsAlone(in setting, keep bool) {
	if len(g.labels) > 0 {
		g.add(in, &slab{height: in.text.lineHeight(), baseline: in.text.baseline(), keep: keep})
	}
}
