package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/maps/outline"
	"jikai/build/maps/placement"
	"jikai/engine/diplomacy/board"
)

// hasDot reports whether a province has a small mark: it is a supply centre, will become one, or is an anchorage.
func hasDot(s *board.Space) bool { return s.Center || s.Opens != 0 || s.Terrain == board.Anchorage }

func isPlaced(p outline.Point) bool { return p != outline.Point{} }

// hasAnchors reports whether the outlines have a place for everything.
func (a *Atlas) hasAnchors() bool {
	for code := range a.provinces {
		_, p := a.outlines.Find(code)
		lacksDot := hasDot(a.space(code)) && !isPlaced(p.Anchors.Dot)
		if lacksDot || !isPlaced(p.Anchors.Unit) || !isPlaced(p.Anchors.Name) {
			return false
		}
	}
	return true
}

// addDots finds room for the centres that a variant adds to a borrowed map. Unlike placeAnchors it
// moves nothing else, and so is quick.
func (a *Atlas) addDots() {
	for _, s := range a.sheets {
		for _, p := range s.Provinces {
			if p.Minor || isPlaced(p.Anchors.Dot) || !hasDot(a.space(p.Code)) {
				continue
			}
			width := s.zoom.of(dotWidth)
			dot := boxAt(point(p.Anchors.Name), width, width).grown(2 * grain)
			where := site{middle: only(p), whole: orOffshore(p, only(p))}
			taken := slices.Concat(a.reservedBoxes(s), nameBoxes(a.abbreviated(s)))
			if at, found := s.nearestRoom(dot, where, taken); found {
				p.Anchors.Dot = outlinePoint(at)
			}
		}
	}
}

// hundredths converts a length to the outlines' unit, hundredths of a millimetre.
func hundredths(l frame.Length) int { return int(int64(l) * 2540 / int64(frame.Inch)) }

func outlinePoint(p frame.Point) outline.Point {
	return outline.Point{X: hundredths(p.X), Y: hundredths(p.Y)}
}

// roomFor returns the space to keep for something, allowing for the rounding of its place.
func roomFor(w, h frame.Length) placement.Size {
	return placement.Size{W: hundredths(w + grain), H: hundredths(h + grain)}
}

// placeAnchors finds room for everything that is drawn on the outlines.
func (a *Atlas) placeAnchors() (crowded []string) {
	for _, s := range a.outlines.Sheets {
		z := zoomOf(s)
		needs := func(p *outline.Province) placement.Needs { return a.needs(p, z) }
		crowded = append(crowded, placement.Place(s, needs, a.keepClear(s))...)
	}
	return crowded
}

// keepClear returns the parts of a sheet where no anchor may go: those that are hidden, and the
// middle of each crossing, which must stay in sight.
func (a *Atlas) keepClear(s *outline.Sheet) (rects []outline.Rect) {
	for _, b := range a.hiddenBoxes(s) {
		rects = append(rects, outline.Rect{Min: outlinePoint(b.min), Max: outlinePoint(b.max)})
	}
	const reach = outline.MM / 2
	for _, c := range s.Crossings {
		middle := outline.Midpoint(c.Start, c.End)
		rects = append(rects, outline.Rect{
			Min: outline.Point{X: middle.X - reach, Y: middle.Y - reach},
			Max: outline.Point{X: middle.X + reach, Y: middle.Y + reach},
		})
	}
	return rects
}

func (a *Atlas) needs(p *outline.Province, z zoom) placement.Needs {
	var names []placement.Size
	for _, l := range a.labels(p, z) {
		names = append(names, roomFor(l.size()))
	}
	shortest := len(names) - 1
	needs := placement.Needs{
		Unit:      roomFor(z.of(unitWidth), z.of(unitHeight)),
		Name:      names[shortest],
		LongNames: names[:shortest],
	}
	if hasDot(a.space(p.Code)) {
		needs.Dot = roomFor(z.of(dotWidth), z.of(dotWidth))
	}
	return needs
}
