package typeset

import (
	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// A grid is a table whose cells have been measured.
type grid struct {
	head    []*prose // nil if the table has none
	rows    [][]*prose
	columns []gridColumn
	pad     frame.Length // at each side of a cell
}

// A gridColumn's widths include its padding.
type gridColumn struct {
	index       int
	least, most frame.Length
	width       frame.Length
}

// tableSizes are the percentages of the theme's size that are tried, in turn, for a table that is too wide.
var tableSizes = []int{100, 88, 78}

func (s *setter) measureTable(t doc.Table, percent int) *grid {
	count := max(len(t.Head), len(t.Align))
	for _, row := range t.Rows {
		count = max(count, len(row))
	}
	g := &grid{columns: make([]gridColumn, count), pad: share(s.table.pad, percent*percent/100)}
	body, head := make([]*style, count), make([]*style, count)
	for i := range count {
		g.columns[i] = gridColumn{index: i, least: 2*g.pad + s.table.size, most: 2*g.pad + s.table.size}
		body[i], head[i] = s.table.shrunk(percent), s.tableHead.shrunk(percent)
		if i < len(t.Align) && t.Align[i] != doc.Left {
			body[i].align = map[doc.Align]alignment{doc.Center: center, doc.Right: right}[t.Align[i]]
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
		g.rows = append(g.rows, g.measureRow(s, row, body))
	}
	return g
}

func (g *grid) measureRow(s *setter, row []doc.Text, styles []*style) []*prose {
	cells := make([]*prose, len(g.columns))
	for i := range cells {
		var text doc.Text
		if i < len(row) {
			text = row[i]
		}
		cells[i] = s.prose(text, styles[i])
		least, most := cells[i].extent()
		c := &g.columns[i]
		c.least, c.most = max(c.least, least+2*g.pad), max(c.most, most+2*g.pad)
	}
	return cells
}

// extent returns the narrowest that some columns can be in a measure, and their width with no cell wrapped.
func extent(columns []gridColumn, measure frame.Length) (least, most frame.Length) {
	for _, c := range columns {
		least, most = least+c.narrowest(measure), most+c.most
	}
	return least, most
}

// narrowest lets one very long word be divided, rather than squeeze all the other columns.
func (c gridColumn) narrowest(measure frame.Length) frame.Length {
	return min(c.least, measure*2/5)
}

// fitTable measures a table at the largest size that fits, and divides its columns among as many parts as it needs.
func (s *setter) fitTable(t doc.Table, measure frame.Length) (*grid, [][]gridColumn) {
	var g *grid
	for _, percent := range tableSizes {
		g = s.measureTable(t, percent)
		if least, _ := extent(g.columns, measure); least <= measure {
			return g, [][]gridColumn{g.columns}
		}
	}
	g = s.measureTable(t, tableSizes[1])
	repeated, rest := g.columns[:1:1], g.columns[1:] // the first column nearly always names the row
	fixed, _ := extent(repeated, measure)
	total, _ := extent(rest, measure)
	even := total / (total/(measure-fixed) + 1) // so that the last part is not a stub
	var parts [][]gridColumn
	for len(rest) > 0 {
		n, width := 1, rest[0].narrowest(measure)
		for ; n < len(rest) && width < even && fixed+width+rest[n].narrowest(measure) <= measure; n++ {
			width += rest[n].narrowest(measure)
		}
		parts, rest = append(parts, append(repeated, rest[:n]...)), rest[n:]
	}
	return g, parts
}

// shareWidth gives each column its width, and returns the table's.
func shareWidth(columns []gridColumn, measure frame.Length) (used frame.Length) {
	least, most := extent(columns, measure)
	width := measure
	if measure > 2*most && measure > 3*narrowest {
		width = most * 3 / 2 // the eye cannot follow a row across too much space
	}
	// A column of names or numbers needs little more to wrap nowhere, and is served first.
	spare := width - least
	fair := spare / max(frame.Length(len(columns)-1), 1)
	for i := range columns {
		c := &columns[i]
		c.width = c.narrowest(measure)
		if need := c.most - c.width; most <= width || need <= min(fair, spare) {
			c.width, spare = c.most, spare-need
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
