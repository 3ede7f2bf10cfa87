package generate

import (
	"slices"

	"jikai/build/maps/generate/earth"
	"jikai/build/maps/outline"
)

const (
	// coastSmoothing is the radius, in cells, of the least cape or inlet that is kept.
	coastSmoothing = 2
	// Islands and lakes of fewer cells are dropped, unless they are seeded.
	leastIsland = 2 * cellsPerMM * cellsPerMM
	leastLake   = 8 * cellsPerMM * cellsPerMM
)

// paintEarth divides the grid into land and water by the real coasts.
func (g *grid) paintEarth(v *view) {
	for n, country := range earth.Countries() {
		for i := range g.inside(v.rings(country)) {
			g.ground[i], g.country[i] = outline.Land, uint8(n+1)
		}
	}
}

// rings returns a country's rings on the grid.
func (v *view) rings(country earth.Country) (rings [][]vec) {
	for _, spots := range country {
		ring := make([]vec, len(spots))
		for i, s := range spots {
			ring[i] = vec{float64(s.East) / earth.PerDegree, float64(s.North) / earth.PerDegree}
		}
		for _, shift := range v.longitudeShifts(ring) {
			cells := make([]vec, len(ring))
			for i, p := range ring {
				cells[i] = v.cell(vec{p.x + shift, p.y})
			}
			rings = append(rings, cells)
		}
	}
	return rings
}

// longitudeShifts returns what to add to a ring's longitudes, once for each time that it may show.
// A ring can show at both edges of a world map; one on the far side of the globe would turn inside out.
func (v *view) longitudeShifts(ring []vec) (shifts []float64) {
	if v.projection == region {
		if slices.ContainsFunc(ring, func(p vec) bool { return v.cosFromMiddle(p) > 0 }) {
			return []float64{0}
		}
		return nil
	}
	lo, hi := bounds(ring)
	for _, shift := range []float64{-360, 0, 360, 720} {
		if hi.x+shift > v.middle.x-180 && lo.x+shift < v.middle.x+180 {
			shifts = append(shifts, shift)
		}
	}
	return shifts
}

// smoothCoasts gives each cell the ground of most cells near it, which closes fjords too fine to print.
// Land wins a near tie, so that an isthmus holds.
func (g *grid) smoothCoasts() {
	const side = 2*coastSmoothing + 1
	inRow := make([]uint8, len(g.ground)) // the land cells near each cell in its own row; then these are summed downwards
	for y := range g.h {
		row := g.ground[y*g.w:][:g.w]
		for x := range row {
			for d := -coastSmoothing; d <= coastSmoothing; d++ {
				if row[min(max(x+d, 0), g.w-1)] == outline.Land {
					inRow[y*g.w+x]++
				}
			}
		}
	}
	for y := range g.h {
		for x := range g.w {
			land := 0
			for d := -coastSmoothing; d <= coastSmoothing; d++ {
				land += int(inRow[min(max(y+d, 0), g.h-1)*g.w+x])
			}
			g.ground[y*g.w+x] = outline.Water
			if land > side*side*2/5 {
				g.ground[y*g.w+x] = outline.Land
			}
		}
	}
}

// dropSpecks sinks the small islands, and fills the small lakes, that have no seed.
func (g *grid) dropSpecks() {
	seeded := func(i int32) bool { return g.owner[i] != unclaimed }
	for patch := range patches(g, g.ground) {
		least, becomes := leastIsland, outline.Water
		if g.ground[patch[0]] == outline.Water {
			least, becomes = leastLake, outline.Land
		}
		tiny := len(patch) < leastIsland/8 // too small to see, even if it is seeded
		unwanted := len(patch) < least && !slices.ContainsFunc(patch, seeded)
		if tiny || unwanted {
			for _, i := range patch {
				g.ground[i], g.owner[i] = becomes, unclaimed
			}
		}
	}
}
