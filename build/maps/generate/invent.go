package generate

import (
	"cmp"
	"slices"

	"jikai/build/maps/outline"
)

const (
	wallWidth  = 1.6 // mm
	spokeWidth = 1.5 // mm
)

// growInvented draws a place with no real geography. Land and sea grow together, so coasts fall where
// they meet. With no real coasts to respect, it can make neighbours touch and keep the others apart.
func (d *draft) growInvented() {
	d.plantSpokes()
	d.plantSeeds(anyGround)
	d.grow(anyGround)
	if len(d.config.land)+len(d.config.water)+len(d.config.claims) > 0 {
		// Keep the coasts just made, change them as the GM asks, and grow the provinces again.
		clear(d.owner)
		d.paintLandAndWater()
		d.plantSeeds(ownGround)
		d.paintClaims()
		d.grow(ownGround)
	}
	d.separateNonNeighbours()
}

// A spoke is the shortest line between the seeds of two neighbours.
type spoke struct {
	pair pair
	ends [2]vec
}

func (s spoke) length() float64 { return s.ends[0].minus(s.ends[1]).length() }

// crosses reports whether two segments cut each other. Sharing an end is not enough.
func crosses(a, b [2]vec) bool {
	separates := func(line, points [2]vec) bool {
		along := line[1].minus(line[0])
		firstSide := along.cross(points[0].minus(line[0]))
		secondSide := along.cross(points[1].minus(line[0]))
		return mul(firstSide, secondSide) < 0
	}
	return separates(a, b) && separates(b, a)
}

// plantSpokes seeds each province along its spokes, most of the way to the middle, so that neighbours
// are sure to meet. Of two spokes that cross, only the shorter is planted.
func (d *draft) plantSpokes() {
	var planted []spoke
	for _, s := range d.spokes() {
		if slices.ContainsFunc(planted, func(other spoke) bool { return crosses(s.ends, other.ends) }) {
			continue
		}
		planted = append(planted, s)
		for n, code := range s.pair {
			t := d.territoryOf(d.rules.space(code).side())
			line := []vec{s.ends[n], s.ends[n].towards(s.ends[1-n], 0.4)}
			for i := range d.underBrush(line, spokeWidth*cellsPerMM) {
				d.owner[i] = t
			}
		}
	}
}

// spokes returns the spoke of each pair of seeded neighbours, shortest first.
func (d *draft) spokes() (spokes []spoke) {
	points := map[string][]vec{}
	for _, it := range d.config.seeds {
		points[it.name.Value] = d.view.cells(slices.Concat(it.value...))
	}
	for _, p := range d.rules.pairs {
		var shortest spoke
		found := false
		for _, a := range points[p[0]] {
			for _, b := range points[p[1]] {
				s := spoke{p, [2]vec{a, b}}
				if !found || s.length() < shortest.length() {
					shortest, found = s, true
				}
			}
		}
		if found {
			spokes = append(spokes, shortest)
		}
	}
	slices.SortStableFunc(spokes, func(a, b spoke) int { return cmp.Compare(a.length(), b.length()) })
	return spokes
}

// separateNonNeighbours puts a wall of impassable land between provinces that touch but should not.
func (d *draft) separateNonNeighbours() {
	var wall []int
	for i, own := range d.owner {
		near := d.neighbours(i)
		right, below := near[1], near[3]
		for _, j := range []int{right, below} {
			if d.owner[j] == own {
				continue
			}
			p := pairOf(d.sides[own].Province, d.sides[d.owner[j]].Province)
			twoProvinces := p[0] != "" && p[0] != p[1]
			if twoProvinces && !d.rules.joined[p] {
				wall = append(wall, i)
			}
		}
	}
	for _, at := range wall {
		for i := range d.underBrush([]vec{d.centreOf(at)}, wallWidth*cellsPerMM) {
			d.owner[i] = scenery
			d.ground[i] = outline.Land
		}
	}
}
