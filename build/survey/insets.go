package survey

import (
	"jikai/build/outline"
)

// rankSheets leaves each province's unit to the sheet that shows its city, or failing that the most of it.
func rankSheets(drafts []*draft) {
	type best struct {
		province *outline.Province
		room     int
	}
	chosen := map[string]best{}
	for _, d := range drafts {
		cells := make([]int, len(d.sides))
		for _, t := range d.owner {
			cells[t]++
		}
		for _, p := range d.sheet.Provinces {
			room := cells[d.tract(outline.Side{Province: p.Code, Ground: p.Ground})]
			if p.City != (outline.Point{}) {
				room += outline.Width * tallest / (cellSize * cellSize)
			}
			p.Minor = true
			if room > chosen[p.Code].room {
				chosen[p.Code] = best{p, room}
			}
		}
	}
	for _, b := range chosen {
		b.province.Minor = false
	}
}

// window returns the box on the main sheet that holds the points which an inset shows.
func window(main *view, show stroke) outline.Ring {
	lo, hi := bounds(main.cells(show))
	size := vec{float64(main.w), float64(main.h)}
	var ring outline.Ring
	for _, c := range []vec{lo, {hi.x, lo.y}, hi, {lo.x, hi.y}} {
		ring = append(ring, main.point(vec{min(max(c.x, 0), size.x), min(max(c.y, 0), size.y)}))
	}
	return ring
}
