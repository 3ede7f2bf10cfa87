package typeset

import (
	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// A grid is a table whose cells have been measured.
type grid struct {
	head    []*measuredText // nil if the table has none
	rows    [][]*measuredText
	columns []gridColumn
	pad     frame.Length // at each side of a cell
}

// A gridColumn's widths include its padding.
type gridColumn struct {
	index int          // in the whole table
	least frame.Length // for its longest word
	most  frame.Length // for no cell to wrap
	width frame.Length // what it is given
}

// tableSizes are the percentages of the theme's size that are tried, in turn, for a table that is too wide.
var tableSizes = []int{100, 88, 78}

var cellAlignments = map[doc.Align]alignment{doc.Center: center, doc.Right: right}

// measureTable measures every cell, at a percentage of the theme's size.
func (s *typesetter) measureTable(t doc.Table, percent int) *grid {
	return s.measureUntil(t, percent, func(*grid) bool { return false })
}

// measureUntil is measureTable for a caller who may have seen enough before the last row.
func (s *typesetter) measureUntil(t doc.Table, percent int, enough func(*grid) bool) *grid {
	count := max(len(t.Head), len(t.Align))
	for _, row := range t.Rows {
		count = max(count, len(row))
	}
	// The padding shrinks faster than the type, since it is missed less.
	g := &grid{columns: make([]gridColumn, count), pad: percentOf(s.table.pad, percent*percent/100)}
	empty := 2*g.pad + s.table.size
	body, head := make([]*style, count), make([]*style, count)
	for i := range count {
		g.columns[i] = gridColumn{index: i, least: empty, most: empty}
		body[i], head[i] = s.table.shrunk(percent), s.tableHead.shrunk(percent)
		if i < len(t.Align) && t.Align[i] != doc.Left {
			body[i].align = cellAlignments[t.Align[i]]
		}
		head[i].align = body[i].align
	}
	if t.RowHeads && count > 0 {
		body[0].face.Bold = s.tableHead.face.Bold
	}
	if len(t.Head) > 0 {
		g.head = g.measureRow(s, t.Head, head)
	}
	for _, row := range t.Rows {
		if enough(g) {
			break
		}
		g.rows = append(g.rows, g.measureRow(s, row, body))
	}
	return g
}

// measureRow measures a row's cells, and widens the columns to suit them.
func (g *grid) measureRow(s *typesetter, row []doc.Text, styles []*style) []*measuredText {
	cells := make([]*measuredText, len(g.columns))
	for i := range cells {
		var text doc.Text
		if i < len(row) {
			text = row[i]
		}
		cells[i] = s.measure(text, styles[i])
		least, most := cells[i].widthRange()
		c := &g.columns[i]
		c.least = max(c.least, least+2*g.pad)
		c.most = max(c.most, most+2*g.pad)
	}
	return cells
}

// widthRange returns the narrowestText that some columns can be in some room, and their width with no cell wrapped.
func widthRange(columns []gridColumn, room frame.Length) (least, most frame.Length) {
	for _, c := range columns {
		least += c.narrowest(room)
		most += c.most
	}
	return least, most
}

// narrowest lets one very long word be divided, rather than squeeze all the other columns.
func (c gridColumn) narrowest(room frame.Length) frame.Length {
	return min(c.least, room*2/5)
}

// fitTable measures a table at the largest size that fits, and divides its columns among as many parts as it needs.
func (s *typesetter) fitTable(t doc.Table, room frame.Length) (*grid, [][]gridColumn) {
	tooWide := func(g *grid) bool {
		least, _ := widthRange(g.columns, room)
		return least > room
	}
	for _, percent := range tableSizes {
		if g := s.measureUntil(t, percent, tooWide); !tooWide(g) {
			return g, [][]gridColumn{g.columns}
		}
	}
	g := s.measureTable(t, tableSizes[1])
	return g, splitColumns(g.columns, room)
}

// splitColumns divides a table into parts that each fit in some room.
// Every part repeats the first column, which nearly always names the row.
func splitColumns(columns []gridColumn, room frame.Length) (parts [][]gridColumn) {
	first, rest := columns[0], columns[1:]
	free := room - first.narrowest(room)
	total, _ := widthRange(rest, room)
	evenShare := total / (total/free + 1) // so that the last part is not a stub
	for len(rest) > 0 {
		n := 1
		width := rest[0].narrowest(room)
		for n < len(rest) && width < evenShare && width+rest[n].narrowest(room) <= free {
			width += rest[n].narrowest(room)
			n++
		}
		parts = append(parts, append([]gridColumn{first}, rest[:n]...))
		rest = rest[n:]
	}
	return parts
}

// shareWidth gives each column its width, and returns the table's.
func shareWidth(columns []gridColumn, room frame.Length) (used frame.Length) {
	least, most := widthRange(columns, room)
	width := room
	if room > 2*most && room > 3*narrowestText {
		width = most * 3 / 2 // the eye cannot follow a row across too much space
	}
	// A column of names or numbers needs little more to wrap nowhere, and is served first.
	spare := width - least
	fair := spare / max(frame.Length(len(columns)-1), 1)
	for i := range columns {
		c := &columns[i]
		c.width = c.narrowest(room)
		need := c.most - c.width
		if most <= width || need <= min(fair, spare) {
			c.width = c.most
			spare -= need
		}
	}
	// The others share what is left. No claim is for more than that, lest one long cell starve the rest.
	claim := func(c gridColumn) frame.Length { return min(c.most-c.width, spare) }
	var claims frame.Length
	for _, c := range columns {
		claims += claim(c)
	}
	for i, c := range columns {
		if claims > 0 {
			columns[i].width += scaled(claim(c), spare, claims)
		} else {
			columns[i].width += spare / frame.Length(len(columns))
		}
		used += columns[i].width
	}
	return used
}
