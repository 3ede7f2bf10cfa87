package placement

import (
	"slices"

	"jikai/build/maps/outline"
)

// cell is the side of a square of the grid on which room is measured.
const cell = mm / 4

// What lies in a cell that is in no province.
const (
	impassable = -1
	forbidden  = -2
)

// A Ground says what lies in each cell of a sheet.
type Ground struct {
	sheet  *outline.Sheet
	origin outline.Point
	w, h   int
	owner  []int16 // the index of a province, or one of the constants above

	crossings [][]int // of each row, kept between paintings for its memory
}

// NewGround rasterises a sheet.
func NewGround(s *outline.Sheet) *Ground {
	g := &Ground{sheet: s, origin: s.Frame.Min, w: (s.Frame.Max.X - s.Frame.Min.X) / cell, h: (s.Frame.Max.Y - s.Frame.Min.Y) / cell}
	g.crossings = make([][]int, g.h)
	g.owner = slices.Repeat([]int16{impassable}, g.w*g.h)
	for i, p := range s.Provinces {
		g.paint(p.Rings, int16(i))
		g.paint(p.Straits, int16(i))
	}
	return g
}

// Province returns the province at a point, or nil if there is none.
func (g *Ground) Province(p outline.Point) *outline.Province {
	if i := g.at((p.X-g.origin.X)/cell, (p.Y-g.origin.Y)/cell); i >= 0 {
		return g.sheet.Provinces[i]
	}
	return nil
}

// paint fills rings by the even-odd rule.
func (g *Ground) paint(rings []outline.Ring, owner int16) {
	crossings := g.crossings
	for _, ring := range rings {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			if a.Y > b.Y {
				a, b = b, a
			}
			for y := max(0, (a.Y-g.origin.Y)/cell); y < g.h && g.middle(0, y).Y < b.Y; y++ {
				if level := g.middle(0, y).Y; level >= a.Y {
					x := a.X + (b.X-a.X)*(level-a.Y)/(b.Y-a.Y)
					crossings[y] = append(crossings[y], (x-g.origin.X+cell/2)/cell)
				}
			}
		}
	}
	for y, row := range crossings {
		slices.Sort(row)
		for i := 0; i+1 < len(row); i += 2 {
			cells := g.owner[y*g.w:][min(max(0, row[i]), g.w):min(max(0, row[i+1]), g.w)]
			for x := range cells {
				cells[x] = owner
			}
		}
		crossings[y] = row[:0]
	}
}

func (g *Ground) middle(x, y int) outline.Point {
	return outline.Point{X: g.origin.X + x*cell + cell/2, Y: g.origin.Y + y*cell + cell/2}
}

func (g *Ground) at(x, y int) int16 {
	if x < 0 || y < 0 || x >= g.w || y >= g.h {
		return forbidden
	}
	return g.owner[y*g.w+x]
}

// A window is a rectangle of the ground's cells.
type window struct {
	*Ground
	left, top, cols, rows int
}

// round returns the window that holds some rings, with a margin.
func (g *Ground) round(rings []outline.Ring, margin int) window {
	low, high := rings[0][0], rings[0][0]
	for _, ring := range rings {
		for _, p := range ring {
			low, high = outline.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, outline.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	return window{
		g, (low.X - margin - g.origin.X) / cell, (low.Y - margin - g.origin.Y) / cell,
		(high.X - low.X + 2*margin) / cell, (high.Y - low.Y + 2*margin) / cell,
	}
}

func (w window) point(i int) outline.Point { return w.middle(w.left+i%w.cols, w.top+i/w.cols) }

func (w window) cellOf(p outline.Point) (x, y int) {
	return (p.X-w.origin.X)/cell - w.left, (p.Y-w.origin.Y)/cell - w.top
}

// A mask picks out some of a window's cells.
type mask []bool

func (w window) mask(picks func(owner int16) bool) mask {
	m := make(mask, 0, w.cols*w.rows)
	for y := range w.rows {
		for x := range w.cols {
			m = append(m, picks(w.at(w.left+x, w.top+y)))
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
			steps := distance(a, b)/cell + 1
			for s := range steps {
				x, y := w.cellOf(outline.Point{X: a.X + (b.X-a.X)*s/steps, Y: a.Y + (b.Y-a.Y)*s/steps})
				if 0 <= x && x < w.cols && 0 <= y && y < w.rows {
					m[y*w.cols+x] = true
				}
			}
		}
	}
	return m
}

// distances returns roughly how far each cell is from the nearest that the mask picks.
func (w window) distances(m mask) []int {
	const straight, slant = cell, cell * 141 / 100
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

// A tally counts a mask's cells in any box at once: each entry is the count above and to the left.
type tally struct {
	window
	sums []int32
}

func (w window) tally(m mask) tally {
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
	return tally{w, sums}
}

// percent returns how much of a box is picked, rounded up. What is outside the window counts as picked.
func (t tally) percent(box outline.Rect) int {
	x0, y0 := t.cellOf(box.Min)
	x1, y1 := t.cellOf(box.Max)
	x1, y1 = x1+1, y1+1
	if x0 < 0 || y0 < 0 || x1 > t.cols || y1 > t.rows {
		return 100
	}
	stride, area := t.cols+1, (x1-x0)*(y1-y0)
	picked := int(t.sums[y1*stride+x1] - t.sums[y0*stride+x1] - t.sums[y1*stride+x0] + t.sums[y0*stride+x0])
	return (100*picked + area - 1) / area
}
