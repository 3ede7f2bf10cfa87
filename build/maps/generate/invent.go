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

// invent draws a place with no real geography. Land and sea grow together, so coasts fall where they meet.
// Having no coasts to respect, it bends the map to the rules.
func (d *draft) invent() {
	d.sowSpokes()
	d.sow(false)
	d.grow(false)
	if len(d.plan.land)+len(d.plan.water)+len(d.plan.claims) > 0 {
		clear(d.owner)
		d.reshape()
		d.sow(true)
		d.claim()
		d.grow(true)
	}
	d.wallOffStrangers()
}

// A spoke is the shortest line between the seeds of two neighbours.
type spoke struct {
	pair pair
	ends [2]vec
}

func (s spoke) length() float64 { return s.ends[0].minus(s.ends[1]).length() }

// crosses reports whether two segments cut each other. Sharing an end is not enough.
func crosses(a, b [2]vec) bool {
	parts := func(line, points [2]vec) bool {
		along := line[1].minus(line[0])
		return mul(along.cross(points[0].minus(line[0])), along.cross(points[1].minus(line[0]))) < 0
	}
	return parts(a, b) && parts(b, a)
}

// sowSpokes sends neighbours out to meet each other, wherever the way is clear.
func (d *draft) sowSpokes() {
	points := map[string][]vec{}
	for _, it := range d.plan.seeds {
		points[it.name.Value] = d.view.cells(slices.Concat(it.value...))
	}
	var spokes []spoke
	for _, p := range d.rules.pairs {
		best, found := spoke{}, false
		for _, a := range points[p[0]] {
			for _, b := range points[p[1]] {
				if s := (spoke{p, [2]vec{a, b}}); !found || s.length() < best.length() {
					best, found = s, true
				}
			}
		}
		if found {
			spokes = append(spokes, best)
		}
	}
	slices.SortStableFunc(spokes, func(a, b spoke) int { return cmp.Compare(a.length(), b.length()) })
	var sown []spoke
	for _, s := range spokes {
		if slices.ContainsFunc(sown, func(other spoke) bool { return crosses(s.ends, other.ends) }) {
			continue
		}
		sown = append(sown, s)
		for n, code := range s.pair {
			t := d.tract(d.rules.space(code).side())
			for i := range d.under([]vec{s.ends[n], s.ends[n].towards(s.ends[1-n], 0.4)}, spokeWidth*cellsPerMM) {
				d.owner[i] = t
			}
		}
	}
}

// wallOffStrangers raises impassable land between provinces that touch but are not neighbours.
func (d *draft) wallOffStrangers() {
	var wall []int
	for i, own := range d.owner {
		near := d.beside(i)
		for _, j := range []int{near[1], near[3]} {
			if d.owner[j] == own {
				continue
			}
			if p := pairOf(d.sides[own].Province, d.sides[d.owner[j]].Province); p[0] != "" && p[0] != p[1] && !d.rules.joined[p] {
				wall = append(wall, i)
			}
		}
	}
	for _, at := range wall {
		for i := range d.under([]vec{d.centreOf(at)}, wallWidth*cellsPerMM) {
			d.owner[i], d.ground[i] = scenery, outline.Land
		}
	}
}
