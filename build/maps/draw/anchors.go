package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/maps/outline"
	"jikai/build/maps/placement"
	"jikai/engine/diplomacy/board"
)

// marked reports whether a province has a dot or an anchor.
func marked(s *board.Space) bool { return s.Center || s.Opens != 0 || s.Terrain == board.Anchorage }

func placed(p outline.Point) bool { return p != outline.Point{} }

// anchored reports whether the outlines have a place for everything.
func (a *Atlas) anchored() bool {
	for code := range a.provinces {
		_, p := a.outlines.Find(code)
		if !placed(p.Anchors.Unit) || !placed(p.Anchors.Name) || marked(a.space(code)) && !placed(p.Anchors.Dot) {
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
			if p.Minor || placed(p.Anchors.Dot) || !marked(a.space(p.Code)) {
				continue
			}
			dot := boxAt(point(p.Anchors.Name), s.zoom.of(dotWidth), s.zoom.of(dotWidth)).grown(2 * grain)
			if at, found := s.room(dot, site{only(p), orOffshore(p, only(p))}, slices.Concat(a.fixtures(s), nameBoxes(a.abbreviated(s)))); found {
				p.Anchors.Dot = unpoint(at)
			}
		}
	}
}

// hundredths converts to the outlines' unit.
func hundredths(l frame.Length) int { return int(int64(l) * 2540 / int64(frame.Inch)) }

func unpoint(p frame.Point) outline.Point {
	return outline.Point{X: hundredths(p.X), Y: hundredths(p.Y)}
}

func needs(w, h frame.Length) placement.Size {
	return placement.Size{W: hundredths(w + grain), H: hundredths(h + grain)}
}

// placeAnchors finds room for everything that is drawn on the outlines.
func (a *Atlas) placeAnchors() (crowded []string) {
	const bridge = outline.MM / 2 // the middle of a crossing, which must stay in sight
	for _, s := range a.outlines.Sheets {
		z := zoomOf(s)
		var reserved []outline.Rect
		for _, b := range a.covered(s) {
			reserved = append(reserved, outline.Rect{Min: unpoint(b.min), Max: unpoint(b.max)})
		}
		for _, c := range s.Crossings {
			x, y := (c.Start.X+c.End.X)/2, (c.Start.Y+c.End.Y)/2
			reserved = append(reserved, outline.Rect{Min: outline.Point{X: x - bridge, Y: y - bridge}, Max: outline.Point{X: x + bridge, Y: y + bridge}})
		}
		crowded = append(crowded, placement.Place(s, func(p *outline.Province) placement.Needs { return a.needs(p, z) }, reserved)...)
	}
	return crowded
}

func (a *Atlas) needs(p *outline.Province, z zoom) placement.Needs {
	var names []placement.Size
	for _, l := range a.labels(p, z) {
		names = append(names, needs(l.size()))
	}
	n := placement.Needs{Unit: needs(z.of(unitWidth), z.of(unitHeight)), Name: names[len(names)-1], LongNames: names[:len(names)-1]}
	if marked(a.space(p.Code)) {
		n.Dot = needs(z.of(dotWidth), z.of(dotWidth))
	}
	return n
}
