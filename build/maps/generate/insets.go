package generate

import (
	"slices"

	"jikai/build/maps/outline"
)

// chooseUnitSheets decides on which sheet each province's unit is drawn, and marks the province
// as minor on the others. An inset that holds the whole province wins. Failing that a sheet that
// shows its city does, and then the one with the most room.
func chooseUnitSheets(drafts []*draft) {
	type choice struct {
		province *outline.Province
		score    int
	}
	const outweighsRoom = maxHeight // more cells than any square has to a side
	chosen := map[string]choice{}
	for n, d := range drafts {
		squares := d.largestSquares()
		clipped := clippedProvinces(d.sheet)
		for _, p := range d.sheet.Provinces {
			score := squares[outline.Side{Province: p.Code, Ground: p.Ground}]
			switch {
			case n == 0:
				score += score / 4 // an inset that only clips a province should not win it narrowly
			case !clipped[p.Code]:
				score += 2 * outweighsRoom
			}
			if p.City != (outline.Point{}) {
				score += outweighsRoom
			}
			p.Minor = true
			if score > chosen[p.Code].score {
				chosen[p.Code] = choice{p, score}
			}
		}
	}
	for _, c := range chosen {
		c.province.Minor = false
	}
}

// clippedProvinces returns the codes of those that run off a sheet's edge.
func clippedProvinces(s *outline.Sheet) map[string]bool {
	clipped := map[string]bool{}
	for _, b := range s.Borders {
		if b.Edge() {
			clipped[b.Left.Province] = true
			clipped[b.Right.Province] = true
		}
	}
	return clipped
}

// largestSquares measures the biggest square of cells within each side.
func (g *grid) largestSquares() map[outline.Side]int {
	byTerritory := make([]int, len(g.sides))
	above, row := make([]int, g.w), make([]int, g.w) // the squares whose bottom right corner is each cell
	for y := range g.h {
		for x := range g.w {
			t := g.ownerAt(x, y)
			row[x] = 1
			if t == g.ownerAt(x-1, y) && t == g.ownerAt(x, y-1) && t == g.ownerAt(x-1, y-1) {
				row[x] += min(row[x-1], above[x], above[x-1])
			}
			byTerritory[t] = max(byTerritory[t], row[x])
		}
		above, row = row, above
	}
	squares := map[outline.Side]int{}
	for t, size := range byTerritory {
		squares[g.sides[t]] = size
	}
	return squares
}

// insetWindow returns the edge of an inset, as it falls on the main sheet.
func insetWindow(main, inset *view) (ring outline.Ring) {
	const steps = 12 // to a side, since a straight edge of the inset is a curve on the main sheet
	w, h := float64(inset.w), float64(inset.h)
	corners := []vec{{0, 0}, {w, 0}, {w, h}, {0, h}}
	for n, from := range corners {
		to := corners[(n+1)%len(corners)]
		for step := range steps {
			place := inset.invert(from.towards(to, float64(step)/steps))
			c := main.cell(main.wrapLongitude(place))
			c.x = min(max(c.x, 0), float64(main.w))
			c.y = min(max(c.y, 0), float64(main.h))
			ring = append(ring, main.point(c))
		}
	}
	return ring
}

// invert is the inverse of cell. Lenses have no formula for that, so it closes in on the answer by
// short steps of Newton's method.
func (v *view) invert(goal vec) vec {
	const nudge, stride, rounds = 0.01, 2, 80
	p := v.middle
	for range rounds {
		at := v.cell(p)
		byX := v.cell(vec{p.x + nudge, p.y}).minus(at)
		byY := v.cell(vec{p.x, p.y + nudge}).minus(at)
		determinant := byX.cross(byY)
		if determinant == 0 {
			break
		}
		miss := goal.minus(at)
		step := vec{miss.cross(byY), byX.cross(miss)}.times(nudge / determinant)
		p = p.plus(step.times(stride / max(step.length(), stride)))
		if v.projection != page {
			p.y = min(max(p.y, -89), 89)
		}
	}
	return p
}

// enlarged reports whether both ends of a line lie in one inset's window.
func enlarged(line outline.Line, windows []outline.Ring) bool {
	return slices.ContainsFunc(windows, func(w outline.Ring) bool {
		return ringContains(w, line[0]) && ringContains(w, line[len(line)-1])
	})
}

// ringContains reports whether a ray going right from p crosses the ring an odd number of times.
func ringContains(ring outline.Ring, p outline.Point) (inside bool) {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		spansRay := (a.Y > p.Y) != (b.Y > p.Y)
		toTheRight := ((p.X-a.X)*(b.Y-a.Y) < (b.X-a.X)*(p.Y-a.Y)) == (b.Y > a.Y)
		if spansRay && toTheRight {
			inside = !inside
		}
	}
	return inside
}
