package typeset

import (
	"slices"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// Heights, as percentages of the page inside its margins.
const (
	tallestWholeTable = 32 // a taller table may break between rows
	tallestWholeRow   = 20 // a taller row may break between lines, and a taller head is not repeated
)

func (g *galley) table(t doc.Table, in setting) {
	cells, parts := g.fitTable(t, in.width)
	for i, columns := range parts {
		part := tablePart{galley: g, grid: cells, columns: columns, left: in.left, rowHeads: t.RowHeads}
		part.width = shareWidth(columns, in.width)
		in := in
		in.tag = in.tag.Child(frame.TagTable)
		start := len(g.slabs)
		g.space(g.styles.table.before)
		if i == 0 && len(columns) > 0 {
			g.text(t.Caption, &g.tableCaption, in, frame.TagCaption)
			g.keepWithNext(start)
		}
		if len(columns) > 0 {
			g.add(in, part.slabs(in.tag)...)
		}
		if heightOf(g.slabs[start:]) <= share(g.sheet.height, tallestWholeTable) {
			keepTogether(g.slabs[start:])
		}
		g.space(g.styles.table.after)
	}
}

// A tablePart is a table, or as many of its columns as fit across.
type tablePart struct {
	*galley
	grid        *grid
	columns     []gridColumn
	left, width frame.Length
	rowHeads    bool
}

func (t tablePart) slabs(tag *frame.Tag) []*slab {
	var head, body []*slab
	var repeated *slab
	if t.grid.head != nil {
		head = t.headRow(tag.Child(frame.TagRow))
		if len(head) == 1 {
			repeated = t.headRow(nil)[0]
			head[0].head, head[0].startsTable = repeated, true
		}
		head[len(head)-1].keep = len(t.grid.rows) > 0
	}
	for i, cells := range t.grid.rows {
		stripe := paint{}
		if i%2 == 1 {
			stripe = t.ornaments.stripe
		}
		body = append(body, t.row(cells, tag.Child(frame.TagRow), frame.TagCell, stripe)...)
	}
	for _, s := range body {
		s.head = repeated
	}
	keepEnds(body, 2)
	all := append(head, body...)
	if len(all) > 0 {
		t.ruleAt(all[len(all)-1], all[len(all)-1].height-thin, thin)
	}
	if len(head) == 0 && len(all) > 0 {
		t.ruleAt(all[0], 0, thin)
	}
	return all
}

func (t tablePart) headRow(tag *frame.Tag) []*slab {
	row := t.row(t.grid.head, tag, frame.TagColumnHead, t.tableHead.tint)
	t.ruleAt(row[0], 0, thin)
	t.ruleAt(row[len(row)-1], row[len(row)-1].height-hairline, hairline)
	return row
}

func (t tablePart) ruleAt(s *slab, y, weight frame.Length) {
	s.Add(t.rule(frame.Point{X: t.left, Y: y}, t.width, weight, t.styles.table.color))
}

// row sets a row as one slab, or as several if it is very tall. With no tag it is decoration.
func (t tablePart) row(cells []*prose, tag *frame.Tag, kind frame.TagKind, tint paint) []*slab {
	st := cells[0].style
	lines, tags := t.cellLines(cells, tag, kind)
	count := max(len(slices.MaxFunc(lines, func(a, b []*slab) int { return len(a) - len(b) })), 1)
	step := count
	if frame.Length(count)*st.lineHeight() > share(t.sheet.height, tallestWholeRow) {
		step = 2
	}
	pad := st.size / 4
	var row []*slab
	for from := 0; from < count; from += step {
		to := min(from+step, count)
		var top frame.Length
		if from == 0 {
			top = pad
		}
		s := &slab{height: top + frame.Length(to-from)*st.lineHeight(), baseline: top + st.baseline()}
		if to == count {
			s.height += pad
		}
		if tint.on {
			s.Add(box(frame.Point{X: t.left}, frame.Size{W: t.width, H: s.height}, tint.color))
		}
		for i, cell := range lines {
			at := frame.Point{Y: top}
			if kind == frame.TagColumnHead && step == count {
				at.Y += frame.Length(count-len(cell)) * st.lineHeight() // heads sit on their rule
			}
			if len(cell) == 0 && from == 0 {
				s.Add(frame.Text{Tag: tags[i]})
			}
			s.stack(at, cell[min(from, len(cell)):min(to, len(cell))])
		}
		row = append(row, s)
	}
	return row
}

func (t tablePart) cellLines(cells []*prose, row *frame.Tag, kind frame.TagKind) ([][]*slab, []*frame.Tag) {
	lines, tags := make([][]*slab, len(t.columns)), make([]*frame.Tag, len(t.columns))
	x := t.left
	for i, c := range t.columns {
		if row != nil {
			tags[i] = row.Child(kind)
			if kind == frame.TagCell && t.rowHeads && c.index == 0 {
				tags[i].Kind = frame.TagRowHead
			}
		}
		pad := min(t.grid.pad, c.width/4)
		lines[i] = cells[c.index].lines(measure{left: x + pad, width: c.width - 2*pad}, tags[i])
		x += c.width
	}
	return lines, tags
}
