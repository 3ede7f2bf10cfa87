package generate

import (
	"slices"

	"jikai/build/maps/outline"
)

// navigable reports whether b is the shore of a province, on water that a fleet can sail.
func navigable(b outline.Border) bool {
	return b.Shore() && b.Left.Province != "" && b.Right.Province != ""
}

func ends(b outline.Border) [2]outline.Point {
	return [2]outline.Point{b.Line[0], b.Line[len(b.Line)-1]}
}

// shoresAt lists, for each junction, the navigable shores that end there.
func shoresAt(borders []outline.Border) map[outline.Point][]int {
	at := map[outline.Point][]int{}
	for i, b := range borders {
		if navigable(b) {
			for _, p := range ends(b) {
				if len(at[p]) < len(headings) { // only a damaged file has more
					at[p] = append(at[p], i)
				}
			}
		}
	}
	return at
}

// nameCoasts tells, from the rules, which coast each shore of a two-coasted province is.
func (r *rules) nameCoasts(borders []outline.Border) {
	at := shoresAt(borders)
	for i, b := range borders {
		land, water := b.Ashore()
		if navigable(b) && len(r.space(land.Province).coasts) > 0 {
			borders[i].Coast = r.likeliestCoast(land.Province, water.Province, metAlong(borders, at, i))
		}
	}
}

// likeliestCoast returns the coast of a province from which a fleet may sail to a sea. Where the sea
// touches both, as the Atlantic does Spain's, it is the one that leads to more of the provinces met
// along the same stretch of shore.
func (r *rules) likeliestCoast(province, sea string, met []string) (likeliest string) {
	best := -1
	for _, coast := range r.space(province).coasts {
		from := berth{province, coast}
		score := 0
		for _, other := range met {
			if r.sails(from, other) {
				score++
			}
		}
		if r.sails(from, sea) {
			score += len(met) + 1 // outweighs all the rest
		}
		if score > best {
			likeliest, best = coast, score
		}
	}
	return likeliest
}

// metAlong lists the provinces that a fleet meets on the unbroken stretch of coast that holds a shore.
func metAlong(borders []outline.Border, at map[outline.Point][]int, shore int) (met []string) {
	own, _ := borders[shore].Ashore()
	stretch := []int{shore}
	for n := 0; n < len(stretch); n++ {
		_, water := borders[stretch[n]].Ashore()
		met = append(met, water.Province)
		for _, p := range ends(borders[stretch[n]]) {
			for _, next := range at[p] {
				if land, _ := borders[next].Ashore(); land != own {
					met = append(met, land.Province)
				} else if !slices.Contains(stretch, next) {
					stretch = append(stretch, next)
				}
			}
		}
	}
	return met
}

// markZones marks the lines at sea that divide two ocean zones.
func (r *rules) markZones(borders []outline.Border) {
	for i, b := range borders {
		left, right := r.space(b.Left.Province).zone, r.space(b.Right.Province).zone
		atSea := b.Left.Ground == outline.Water && !b.Shore()
		differentZones := left != "" && right != "" && left != right
		borders[i].Zone = atSea && differentZones
	}
}
