package generate

import (
	"slices"

	"jikai/build/maps/outline"
)

// rankSheets leaves each province's unit to an inset that holds all of it,
// or else to the sheet with most room for it, of those that show its city.
func rankSheets(drafts []*draft) {
	type best struct {
		province *outline.Province
		room     int
	}
	chosen := map[string]best{}
	for n, d := range drafts {
		squares, clipped := d.largestSquares(), map[string]bool{}
		for _, b := range d.sheet.Borders {
			if b.Edge() {
				clipped[b.Left.Province], clipped[b.Right.Province] = true, true
			}
		}
		for _, p := range d.sheet.Provinces {
			room := squares[outline.Side{Province: p.Code, Ground: p.Ground}]
			switch {
			case n == 0:
				room += room / 4 // an inset that only clips a province should not win it narrowly
			case !clipped[p.Code]:
				room += 2 * tallest
			}
			if p.City != (outline.Point{}) {
				room += tallest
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

// largestSquares measures the biggest square of cells within each side.
func (g *grid) largestSquares() map[outline.Side]int {
	byTract := make([]int, len(g.sides))
	above, row := make([]int, g.w), make([]int, g.w) // the squares whose bottom right corner is each cell
	for y := range g.h {
		for x := range g.w {
			t := g.ownerAt(x, y)
			row[x] = 1
			if t == g.ownerAt(x-1, y) && t == g.ownerAt(x, y-1) && t == g.ownerAt(x-1, y-1) {
				row[x] += min(row[x-1], above[x], above[x-1])
			}
			byTract[t] = max(byTract[t], row[x])
		}
		above, row = row, above
	}
	squares := map[outline.Side]int{}
	for t, size := range byTract {
		squares[g.sides[t]] = size
	}
	return squares
}

// window returns the edge of an inset, as it falls on the main sheet.
func window(main, inset *view) (ring outline.Ring) {
	const steps = 12 // to a side
	w, h := float64(inset.w), float64(inset.h)
	corners := []vec{{0, 0}, {w, 0}, {w, h}, {0, h}}
	for n, from := range corners {
		for step := range steps {
			c := main.cell(main.near(inset.source(from.towards(corners[(n+1)%4], float64(step)/steps))))
			ring = append(ring, main.point(vec{min(max(c.x, 0), float64(main.w)), min(max(c.y, 0), float64(main.h))}))
		}
	}
	return ring
}

// source finds the point that falls on a given place of the grid, by short steps of Newton's method.
func (v *view) source(goal vec) vec {
	const nudge, stride, rounds = 0.01, 2, 80
	p := v.middle
	for range rounds {
		at := v.cell(p)
		byX, byY := v.cell(vec{p.x + nudge, p.y}).minus(at), v.cell(vec{p.x, p.y + nudge}).minus(at)
		miss, area := goal.minus(at), byX.cross(byY)
		if area == 0 {
			break
		}
		step := vec{miss.cross(byY), byX.cross(miss)}.times(nudge / area)
		p = p.plus(step.times(stride / max(step.length(), stride)))
		if v.projection != page {
			p.y = min(max(p.y, -89), 89)
		}
	}
	return p
}

// enlarged reports whether a line lies in a window, from end to end.
func enlarged(line outline.Line, windows []outline.Ring) bool {
	return slices.ContainsFunc(windows, func(w outline.Ring) bool { return holds(w, line[0]) && holds(w, line[len(line)-1]) })
}

func holds(ring outline.Ring, p outline.Point) (inside bool) {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		if (a.Y > p.Y) != (b.Y > p.Y) && ((p.X-a.X)*(b.Y-a.Y) < (b.X-a.X)*(p.Y-a.Y)) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}
