package typeset

import (
	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// Heights, as percentages of the page inside its margins.
const (
	tallestWholeTable = 32 // a taller table may break between rows
	tallestWholeRow   = 20 // a taller row may break between lines, and a taller head is not repeated
)

// table adds a table. One that is too wide is added in several parts, one below another.
func (b *builder) table(t doc.Table, in scope) {
	cells, parts := b.fitTable(t, in.width)
	for i, columns := range parts {
		part := tablePart{typesetter: b.typesetter, grid: cells, columns: columns, left: in.left, rowHeads: t.RowHeads}
		part.width = shareWidth(columns, in.width)
		inner := in
		inner.tag = in.tag.Child(frame.TagTable)
		start := len(b.boxes)
		b.space(b.styles.table.before)
		if i == 0 && len(columns) > 0 {
			b.text(t.Caption, &b.tableCaption, inner, frame.TagCaption)
			b.keepFrom(start)
		}
		if len(columns) > 0 {
			b.add(inner, part.boxes(inner.tag)...)
		}
		if heightOf(b.boxes[start:]) <= percentOf(b.area.height, tallestWholeTable) {
			keepTogether(b.boxes[start:])
		}
		b.space(b.styles.table.after)
	}
}

// A tablePart is a table, or as many of its columns as fit across.
type tablePart struct {
	*typesetter
	grid        *grid
	columns     []gridColumn
	left, width frame.Length
	rowHeads    bool // the first column names its row
}

func (t tablePart) boxes(tag *frame.Tag) []*box {
	var head, body []*box
	var repeatedHead *box
	if t.grid.head != nil {
		head = t.headRow(tag.Child(frame.TagRow))
		if len(head) == 1 {
			repeatedHead = t.headRow(nil)[0] // with no tag, since a screen reader has met it once
			head[0].tableHead = repeatedHead
			head[0].isTableHead = true
		}
		lastOf(head).keepWithNext = len(t.grid.rows) > 0
	}
	for i, cells := range t.grid.rows {
		var stripe optionalColor
		if i%2 == 1 {
			stripe = t.ornaments.stripe
		}
		body = append(body, t.row(cells, tag.Child(frame.TagRow), frame.TagCell, stripe)...)
	}
	for _, row := range body {
		row.tableHead = repeatedHead
	}
	keepEnds(body, 2)
	all := append(head, body...)
	if len(all) == 0 {
		return nil
	}
	t.ruleBelow(lastOf(all), thin)
	if len(head) == 0 {
		t.ruleAbove(all[0], thin)
	}
	return all
}

func (t tablePart) headRow(tag *frame.Tag) []*box {
	row := t.row(t.grid.head, tag, frame.TagColumnHead, t.tableHead.tint)
	t.ruleAbove(row[0], thin)
	t.ruleBelow(lastOf(row), hairline)
	return row
}

func (t tablePart) ruleAbove(row *box, weight frame.Length) {
	row.Add(t.rule(frame.Point{X: t.left}, t.width, weight, t.table.color))
}

func (t tablePart) ruleBelow(row *box, weight frame.Length) {
	row.Add(t.rule(frame.Point{X: t.left, Y: row.height - weight}, t.width, weight, t.table.color))
}

// row sets a row as one box or, if it is very tall, as a box for every two lines. With no tag it is decoration.
func (t tablePart) row(texts []*measuredText, tag *frame.Tag, kind frame.TagKind, tint optionalColor) []*box {
	st := texts[0].style
	cells := t.setCells(texts, tag, kind)
	lines := 1
	for _, c := range cells {
		lines = max(lines, len(c.lines))
	}
	linesInBox := lines
	if frame.Length(lines)*st.lineHeight() > percentOf(t.area.height, tallestWholeRow) {
		linesInBox = 2
	}
	pad := st.size / 4
	var row []*box
	for from := 0; from < lines; from += linesInBox {
		to := min(from+linesInBox, lines)
		var top frame.Length
		if from == 0 {
			top = pad
		}
		part := &box{height: top + frame.Length(to-from)*st.lineHeight(), baseline: top + st.baseline()}
		if to == lines {
			part.height += pad
		}
		if tint.on {
			part.Add(filledRect(frame.Point{X: t.left}, frame.Size{W: t.width, H: part.height}, tint.color))
		}
		for _, c := range cells {
			n := len(c.lines)
			at := frame.Point{Y: top}
			if kind == frame.TagColumnHead && linesInBox == lines {
				at.Y += frame.Length(lines-n) * st.lineHeight() // heads sit on their rule
			}
			if n == 0 && from == 0 {
				part.Add(frame.Text{Tag: c.tag}) // a screen reader counts the empty cell too
			}
			part.stack(at, c.lines[min(from, n):min(to, n)])
		}
		row = append(row, part)
	}
	return row
}

// A cell is the lines of one cell, placed from the left of the table's column on the page.
type cell struct {
	lines []*box
	tag   *frame.Tag
}

func (t tablePart) setCells(texts []*measuredText, row *frame.Tag, kind frame.TagKind) []cell {
	cells := make([]cell, len(t.columns))
	x := t.left
	for i, column := range t.columns {
		var tag *frame.Tag
		if row != nil {
			tag = row.Child(kind)
			if kind == frame.TagCell && t.rowHeads && column.index == 0 {
				tag.Kind = frame.TagRowHead
			}
		}
		pad := min(t.grid.pad, column.width/4)
		room := lineRoom{left: x + pad, width: column.width - 2*pad}
		cells[i] = cell{lines: texts[column.index].lines(room, tag), tag: tag}
		x += column.width
	}
	return cells
}
