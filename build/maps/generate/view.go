package generate

import (
	"cmp"
	"math"
	"slices"

	"jikai/build/maps/outline"
)

const (
	earthRadius = 6371.0 // km
	kmPerDegree = earthRadius * math.Pi / 180
	// cellSize is the side of a cell of the grid, in the outlines' units.
	cellSize = 12
	// cellsPerMM is rounded; it sizes brushes and thresholds, not positions.
	cellsPerMM = outline.MM / cellSize
	// The bounds on the height of a map, which must fit a page.
	minHeight, maxHeight = 50 * outline.MM, 240 * outline.MM
)

// A view carries the points of a config onto one sheet's grid: it flattens, magnifies, then frames them.
type view struct {
	projection projection
	middle     vec     // of what is shown, before it is flattened
	lenses     []lens  // flattened
	origin     vec     // the flat point at the grid's top left corner
	scale      float64 // cells to a flat unit
	frame      outline.Rect
	w, h       int // in cells
}

// newView frames a sheet round the points that it is to show.
func newView(s sheetConfig) *view {
	v := &view{projection: s.projection, middle: middleOf(s.show)}
	if s.projection == world {
		v.middle.x = s.show[0].x + 180
	}
	for _, it := range s.lenses {
		l := it.value
		l.from = v.project(v.wrapLongitude(l.from))
		l.to = v.project(v.wrapLongitude(l.to))
		v.lenses = append(v.lenses, l)
	}
	var shown []vec
	for _, p := range s.show {
		shown = append(shown, v.project(v.wrapLongitude(p)))
	}
	lo, hi := bounds(shown)
	if s.projection == world {
		lo.x, hi.x = -180*kmPerDegree, 180*kmPerDegree
	}
	v.fit(lo, hi, s)
	return v
}

// fit sizes the grid, and chooses the scale at which the box from lo to hi fills it.
func (v *view) fit(lo, hi vec, s sheetConfig) {
	span := vec{max(hi.x-lo.x, 1), max(hi.y-lo.y, 1)}
	if s.margin {
		room := mul(max(span.x, span.y), 0.25)
		span = span.plus(vec{room, room})
	}
	v.frame = s.box
	if v.frame == (outline.Rect{}) {
		height := min(max(mul(outline.Width, span.y/span.x), minHeight), float64(cmp.Or(s.height, maxHeight)))
		v.frame.Max = outline.Point{X: outline.Width, Y: int(height)}
	}
	v.w = v.frame.Width() / cellSize
	v.h = v.frame.Height() / cellSize
	size := vec{float64(v.w), float64(v.h)}
	v.scale = min(size.x/span.x, size.y/span.y)
	v.origin = lo.towards(hi, 0.5).minus(size.times(0.5 / v.scale))
}

// middleOf returns the middle of some points, which may lie astride the date line.
func middleOf(points []vec) vec {
	points = slices.Clone(points)
	for i, p := range points {
		points[i].x = points[0].x + normalAngle(p.x-points[0].x)
	}
	lo, hi := bounds(points)
	return lo.towards(hi, 0.5)
}

// wrapLongitude gives p the longitude that falls between the edges of a world map.
func (v *view) wrapLongitude(p vec) vec {
	if v.projection == world {
		p.x = v.middle.x + normalAngle(p.x-v.middle.x)
	}
	return p
}

// project flattens p and passes it through each lens. The result is in kilometres right and down.
func (v *view) project(p vec) vec {
	switch v.projection {
	case region: // Lambert's azimuthal equal-area projection
		east := p.x - v.middle.x
		k := mul(earthRadius, math.Sqrt(2/max(1+v.cosFromMiddle(p), 0.01)))
		north := mul(cos(v.middle.y), sin(p.y)) - mul(sin(v.middle.y), mul(cos(p.y), cos(east)))
		p = vec{mul(cos(p.y), sin(east)), -north}.times(k)
	case world: // Gall's stereographic cylinder
		p = vec{mul(p.x-v.middle.x, kmPerDegree), mul(-earthRadius*(1+math.Sqrt2), sin(p.y)/(1+cos(p.y)))}
	}
	for _, l := range v.lenses {
		p = p.plus(l.push(p).times(v.lensFreedom(p)))
	}
	return p
}

// cosFromMiddle is the cosine of the arc from the view's middle to p.
func (v *view) cosFromMiddle(p vec) float64 {
	return mul(sin(v.middle.y), sin(p.y)) + mul(cos(v.middle.y), mul(cos(p.y), cos(p.x-v.middle.x)))
}

// lensFreedom is how freely a lens may move p. It dies away at a world map's edges, which must meet.
func (v *view) lensFreedom(p vec) float64 {
	if v.projection != world {
		return 1
	}
	out := p.x / (180 * kmPerDegree)
	for range 2 {
		out = mul(out, out)
	}
	return max(1-out, 0)
}

// push is how far the lens moves p. It falls off as the inverse of the distance,
// so far lands make way without changing their size.
func (l lens) push(p vec) vec {
	away := p.fromSegment(l.from, l.to)
	return away.times((l.by - 1) / (1 + away.dot(away)/mul(l.reach, l.reach)))
}

// cell returns where p falls on the grid.
func (v *view) cell(p vec) vec { return v.project(p).minus(v.origin).times(v.scale) }

// cells returns where a stroke falls on the grid.
func (v *view) cells(s stroke) []vec {
	line := make([]vec, len(s))
	for i, p := range s {
		line[i] = v.cell(v.wrapLongitude(p))
	}
	return line
}

// shows reports whether a point of the grid lies within the sheet.
func (v *view) shows(c vec) bool {
	across := c.x >= 0 && c.x < float64(v.w)
	down := c.y >= 0 && c.y < float64(v.h)
	return across && down
}

// point returns where a point of the grid lies on the map.
func (v *view) point(c vec) outline.Point {
	along := func(at float64, cells, lo, hi int) int {
		return lo + int(math.Round(mul(at, float64(hi-lo))/float64(cells)))
	}
	f := v.frame
	return outline.Point{X: along(c.x, v.w, f.Min.X, f.Max.X), Y: along(c.y, v.h, f.Min.Y, f.Max.Y)}
}

// cellAt is the inverse of point.
func (v *view) cellAt(p outline.Point) vec {
	at, size := vecOf(p).minus(vecOf(v.frame.Min)), vecOf(v.frame.Max).minus(vecOf(v.frame.Min))
	return vec{mul(at.x, float64(v.w)) / size.x, mul(at.y, float64(v.h)) / size.y}
}
