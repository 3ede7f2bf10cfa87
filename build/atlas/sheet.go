package atlas

import (
	"slices"

	"jikai/build/anchor"
	"jikai/build/frame"
	"jikai/build/outline"
	"jikai/build/sketch"
)

// A sheet is one view of the board, with the parts of it that are the same on every map.
type sheet struct {
	*outline.Sheet
	zoom zoom
	box  box
	grid *anchor.Ground

	ground *frame.Frame // what lies under the provinces' colours
	lines  *frame.Frame // what lies over them
	names  []name       // where they are when no order is in their way
	dots   []box        // centres and anchors
}

func sheetBox(s *outline.Sheet) box { return box{point(s.Frame.Min), point(s.Frame.Max)} }

func newSheet(drawn *outline.Sheet) *sheet {
	return &sheet{Sheet: drawn, grid: anchor.NewGround(drawn), zoom: zoomOf(drawn), box: sheetBox(drawn)}
}

// furnish draws the unchanging parts of a sheet whose anchors are placed.
func (a *Atlas) furnish(s *sheet) {
	s.dots = a.dotBoxes(s)
	a.letter(s)
	for _, n := range s.names {
		a.clutter.cover(n.box, n.worth())
	}
	for _, b := range s.dots {
		a.clutter.cover(b, overDot)
	}
	s.ground = a.shared(s.drawGround()...)
	s.lines = a.shared(clipped(s.box.outline(), slices.Concat(a.drawWays(s), a.drawBorders(s), a.drawFrame(s))...))
}

func (a *Atlas) dotBoxes(s *sheet) (boxes []box) {
	for _, p := range s.Provinces {
		if marked(a.space(p.Code)) && placed(p.Anchors.Dot) {
			boxes = append(boxes, s.dotBox(p))
		}
	}
	return boxes
}

func (s *sheet) dotBox(p *outline.Province) box {
	return boxAt(point(p.Anchors.Dot), s.zoom.of(dotWidth), s.zoom.of(dotWidth))
}

func (s *sheet) unitBox(at frame.Point) box {
	return boxAt(at, s.zoom.of(unitWidth), s.zoom.of(unitHeight))
}

// unitBoxes returns every place in which a province's unit may stand.
func (s *sheet) unitBoxes(p *outline.Province) []box {
	if p.Minor {
		return nil
	}
	boxes := []box{s.unitBox(point(p.Anchors.Unit))}
	for _, berth := range p.Anchors.Fleets {
		boxes = append(boxes, s.unitBox(point(berth.At)))
	}
	return boxes
}

// fixtures returns the room that is kept for dots and units.
func (a *Atlas) fixtures(s *sheet) []box {
	boxes := a.dotBoxes(s)
	for _, p := range s.Provinces {
		boxes = append(boxes, s.unitBoxes(p)...)
	}
	return boxes
}

// covered returns the parts of a sheet that its title and any later inset hide.
func (a *Atlas) covered(s *outline.Sheet) (boxes []box) {
	for _, inset := range a.outlines.Sheets[slices.Index(a.outlines.Sheets, s)+1:] {
		boxes = append(boxes, sheetBox(inset))
	}
	if s.Title != "" {
		boxes = append(boxes, titleBox(s))
	}
	return boxes
}

func (s *sheet) provinceAt(p frame.Point) *outline.Province { return s.grid.Province(unpoint(p)) }

// over reports whether a box is on the sheet, and all that lies under it suits. Impassable ground is nil.
func (s *sheet) over(b box, suits func(*outline.Province) bool) bool {
	if !s.box.grown(-2*pt).holds(b) || !suits(s.provinceAt(b.max)) {
		return false
	}
	w, h := b.max.X-b.min.X, b.max.Y-b.min.Y
	cols, rows := 1+2*w/mm, 1+h/mm
	for col := range cols + 1 {
		for row := range rows + 1 {
			if !suits(s.provinceAt(sketch.Add(b.min, sketch.At(w*col/cols, h*row/rows)))) {
				return false
			}
		}
	}
	return true
}

// A site says where a thing may go: with its middle on one kind of ground, and all of it on another.
type site struct{ middle, whole func(*outline.Province) bool }

func only(p *outline.Province) func(*outline.Province) bool {
	return func(q *outline.Province) bool { return q == p }
}

// room returns the middle of the nearest place to a box that is on a site and clear of what is taken.
func (s *sheet) room(b box, on site, taken []box) (at frame.Point, found bool) {
	taken = b.grown(farthest).among(taken)
	from := b.middle()
	for _, shift := range shifts() {
		if at = sketch.Add(from, shift); !on.middle(s.provinceAt(at)) {
			continue
		}
		moved := box{sketch.Add(b.min, shift), sketch.Add(b.max, shift)}
		if i := slices.IndexFunc(taken, moved.meets); i >= 0 {
			taken[0], taken[i] = taken[i], taken[0] // it is likely to be in the way of the next try too
		} else if s.over(moved.grown(-pt/2), on.whole) {
			return at, true
		}
	}
	return at, false
}
