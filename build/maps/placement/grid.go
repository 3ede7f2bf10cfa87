package placement

import (
	"slices"

	"jikai/build/maps/outline"
)

// cellSize is the side of a square of the grid on which room is measured.
const cellSize = mm / 4

// What lies in a cell that is in no province.
const (
	impassable = -1 // land or water that is not part of the game
	forbidden  = -2 // off the sheet, or reserved
)

// A Grid says what lies in each cell of a sheet.
type Grid struct {
	sheet  *outline.Sheet
	origin outline.Point
	w, h   int
	owner  []int16 // the index of a province, or one of the constants above

	crossings [][]int // paint's working space for each row, kept to save allocating it again
}

// NewGrid rasterises a sheet.
func NewGrid(s *outline.Sheet) *Grid {
	g := &Grid{
		sheet:  s,
		origin: s.Frame.Min,
		w:      s.Frame.Width() / cellSize,
		h:      s.Frame.Height() / cellSize,
	}
	g.crossings = make([][]int, g.h)
	g.owner = slices.Repeat([]int16{impassable}, g.w*g.h)
	for i, p := range s.Provinces {
		g.paint(p.Rings, int16(i))
		g.paint(p.Straits, int16(i))
	}
	return g
}

// Province returns the province at a point, or nil if there is none.
func (g *Grid) Province(p outline.Point) *outline.Province {
	if i := g.ownerAt((p.X-g.origin.X)/cellSize, (p.Y-g.origin.Y)/cellSize); i >= 0 {
		return g.sheet.Provinces[i]
	}
	return nil
}

// paint gives an owner the cells inside some rings. It finds where the rings cross each row, and
// fills from the first crossing to the second, from the third to the fourth, and so on.
func (g *Grid) paint(rings []outline.Ring, owner int16) {
	for _, ring := range rings {
		for i, a := range ring {
			g.addCrossings(a, ring[(i+1)%len(ring)])
		}
	}
	for y, row := range g.crossings {
		slices.Sort(row)
		for i := 0; i+1 < len(row); i += 2 {
			from := min(max(0, row[i]), g.w)
			to := min(max(0, row[i+1]), g.w)
			cells := g.owner[y*g.w:][from:to]
			for x := range cells {
				cells[x] = owner
			}
		}
		g.crossings[y] = row[:0]
	}
}

// addCrossings notes the column at which the segment ab crosses the middle of each row.
func (g *Grid) addCrossings(a, b outline.Point) {
	if a.Y > b.Y {
		a, b = b, a
	}
	for y := max(0, (a.Y-g.origin.Y)/cellSize); y < g.h; y++ {
		level := g.cellMiddle(0, y).Y
		if level >= b.Y {
			break
		}
		if level >= a.Y {
			x := a.X + (b.X-a.X)*(level-a.Y)/(b.Y-a.Y)
			g.crossings[y] = append(g.crossings[y], (x-g.origin.X+cellSize/2)/cellSize)
		}
	}
}

func (g *Grid) cellMiddle(x, y int) outline.Point {
	return outline.Point{X: g.origin.X + x*cellSize + cellSize/2, Y: g.origin.Y + y*cellSize + cellSize/2}
}

func (g *Grid) ownerAt(x, y int) int16 {
	if !inRange(x, g.w) || !inRange(y, g.h) {
		return forbidden
	}
	return g.owner[y*g.w+x]
}

func inRange(i, length int) bool { return 0 <= i && i < length }

// A window is a rectangle of the grid's cells. It numbers them row by row, from 0 at its top left.
type window struct {
	*Grid
	left, top, cols, rows int
}

// windowAround returns the window that holds some rings, with a margin.
func (g *Grid) windowAround(rings []outline.Ring, margin int) window {
	bounds := outline.Rect{Min: rings[0][0], Max: rings[0][0]}
	for _, ring := range rings {
		for _, p := range ring {
			bounds = bounds.Union(outline.Rect{Min: p, Max: p})
		}
	}
	return window{
		Grid: g,
		left: (bounds.Min.X - margin - g.origin.X) / cellSize,
		top:  (bounds.Min.Y - margin - g.origin.Y) / cellSize,
		cols: (bounds.Width() + 2*margin) / cellSize,
		rows: (bounds.Height() + 2*margin) / cellSize,
	}
}

// point returns the middle of the window's cell i.
func (w window) point(i int) outline.Point { return w.cellMiddle(w.left+i%w.cols, w.top+i/w.cols) }

func (w window) cellOf(p outline.Point) (x, y int) {
	return (p.X-w.origin.X)/cellSize - w.left, (p.Y-w.origin.Y)/cellSize - w.top
}

// A mask picks out some of a window's cells.
type mask []bool

func (w window) mask(picks func(owner int16) bool) mask {
	m := make(mask, 0, w.cols*w.rows)
	for y := range w.rows {
		for x := range w.cols {
			m = append(m, picks(w.ownerAt(w.left+x, w.top+y)))
		}
	}
	return m
}

// along picks the cells that lines pass through.
func (w window) along(lines []outline.Line) mask {
	m := make(mask, w.cols*w.rows)
	for _, line := range lines {
		for i, b := range line[1:] {
			a := line[i]
			steps := distance(a, b)/cellSize + 1
			for s := range steps {
				x, y := w.cellOf(outline.Point{X: a.X + (b.X-a.X)*s/steps, Y: a.Y + (b.Y-a.Y)*s/steps})
				if inRange(x, w.cols) && inRange(y, w.rows) {
					m[y*w.cols+x] = true
				}
			}
		}
	}
	return m
}

// distances returns roughly how far each cell is from the nearest that the mask picks.
// One pass carries distances right and down, and a second carries them left and up.
func (w window) distances(m mask) []int {
	const straight, slant = cellSize, cellSize * 141 / 100
	d := make([]int, len(m))
	for i, picked := range m {
		if !picked {
			d[i] = outline.Width
		}
	}
	for i, row := w.cols+1, w.cols; i < len(d); i++ {
		d[i] = min(d[i], d[i-1]+straight, d[i-row]+straight, d[i-row-1]+slant, d[i-row+1]+slant)
	}
	for i, row := len(d)-w.cols-2, w.cols; i >= 0; i-- {
		d[i] = min(d[i], d[i+1]+straight, d[i+row]+straight, d[i+row+1]+slant, d[i+row-1]+slant)
	}
	return d
}

// A boxCounter counts the cells that a mask picks in any box, in constant time. It is a summed-area
// table: each entry is the count for all the cells above it and to its left.
type boxCounter struct {
	window
	sums []int32
}

func (w window) counter(m mask) boxCounter {
	stride := w.cols + 1
	sums := make([]int32, stride*(w.rows+1))
	for y := range w.rows {
		var row int32
		for x := range w.cols {
			if m[y*w.cols+x] {
				row++
			}
			sums[(y+1)*stride+x+1] = sums[y*stride+x+1] + row
		}
	}
	return boxCounter{w, sums}
}

// percent returns how much of a box is picked, rounded up. A box that leaves the window counts as all picked.
func (c boxCounter) percent(box outline.Rect) int {
	left, top := c.cellOf(box.Min)
	right, bottom := c.cellOf(box.Max)
	right, bottom = right+1, bottom+1
	fitsAcross := left >= 0 && right <= c.cols
	fitsDown := top >= 0 && bottom <= c.rows
	if !fitsAcross || !fitsDown {
		return 100
	}
	sum := func(x, y int) int { return int(c.sums[y*(c.cols+1)+x]) }
	picked := sum(right, bottom) - sum(right, top) - sum(left, bottom) + sum(left, top)
	cells := (right - left) * (bottom - top)
	return (100*picked + cells - 1) / cells
}
