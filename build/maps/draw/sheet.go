package draw

import (
	"slices"
	"sync"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/build/maps/placement"
)

// A sheet is one view of the board, with the parts of it that are the same on every map.
type sheet struct {
	*outline.Sheet
	zoom zoom
	box  box
	grid *placement.Grid

	ground *frame.Frame // what lies under the provinces' colours
	lines  *frame.Frame // what lies over them
	names  []name       // where they are when no order is in their way
	dots   []box        // centres and anchors

	brief func() *briefSheet // the ground and lines again, for an SVG file
}

func sheetBox(s *outline.Sheet) box { return box{point(s.Frame.Min), point(s.Frame.Max)} }

func newSheet(drawn *outline.Sheet) *sheet {
	return &sheet{Sheet: drawn, grid: placement.NewGrid(drawn), zoom: zoomOf(drawn), box: sheetBox(drawn)}
}

// prepare draws the unchanging parts of a sheet whose anchors are placed.
func (a *Atlas) prepare(s *sheet) {
	s.dots = a.dotBoxes(s)
	a.nameProvinces(s)
	for _, n := range s.names {
		a.clutter.cover(n.box, n.crossingCost())
	}
	for _, b := range s.dots {
		a.clutter.cover(b, overDot)
	}
	s.ground = a.shared(s.drawGround()...)
	rails := a.drawRailsAndCrossings(s)
	s.lines = a.shared(a.drawLines(s, rails, a.sortBorders(s.Borders)))
	s.brief = sync.OnceValue(func() *briefSheet { return a.newBriefSheet(s, rails) })
}

func (a *Atlas) drawLines(s *sheet, rails []frame.Item, borders borderLines) frame.Item {
	return clipped(s.box.outline(), slices.Concat(rails, borders.draw(s.zoom), a.drawFrame(s))...)
}

func (a *Atlas) dotBoxes(s *sheet) (boxes []box) {
	for _, p := range s.Provinces {
		if hasDot(a.space(p.Code)) && isPlaced(p.Anchors.Dot) {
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

// reservedBoxes returns the room that is kept for dots and units.
func (a *Atlas) reservedBoxes(s *sheet) []box {
	boxes := a.dotBoxes(s)
	for _, p := range s.Provinces {
		boxes = append(boxes, s.unitBoxes(p)...)
	}
	return boxes
}

// hiddenBoxes returns the parts of a sheet that its title and any later inset hide.
func (a *Atlas) hiddenBoxes(s *outline.Sheet) (boxes []box) {
	for _, inset := range a.outlines.Sheets[slices.Index(a.outlines.Sheets, s)+1:] {
		boxes = append(boxes, sheetBox(inset))
	}
	if s.Title != "" {
		boxes = append(boxes, titleBox(s))
	}
	return boxes
}

func (s *sheet) provinceAt(p frame.Point) *outline.Province { return s.grid.Province(outlinePoint(p)) }

// nearest returns p, or on a sheet that wraps, the copy of it that is nearest to another point.
func (s *sheet) nearest(p, to frame.Point) frame.Point {
	if !s.Wraps {
		return p
	}
	width := s.box.max.X - s.box.min.X
	switch {
	case p.X-to.X > width/2:
		p.X -= width
	case to.X-p.X > width/2:
		p.X += width
	}
	return p
}

// wrapped returns a track, and if it runs off a sheet that wraps, its copy at the other edge.
func (s *sheet) wrapped(t shape.Track) []shape.Track {
	i := slices.IndexFunc(t, func(p frame.Point) bool { return p.X < s.box.min.X || p.X > s.box.max.X })
	if !s.Wraps || i < 0 {
		return []shape.Track{t}
	}
	shift := shape.Step(t[i], s.nearest(t[i], s.box.middle()))
	other := make(shape.Track, len(t))
	for j, p := range t {
		other[j] = shape.Add(p, shift)
	}
	return []shape.Track{t, other}
}
