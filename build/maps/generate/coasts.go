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
// Where one sea washes both, as the Atlantic does Spain's, the rest of the same stretch decides.
func (r *rules) nameCoasts(borders []outline.Border) {
	at := shoresAt(borders)
	for i, b := range borders {
		land, water := b.Ashore()
		if !navigable(b) || len(r.space(land.Province).coasts) == 0 {
			continue
		}
		met := metAlong(borders, at, i)
		best := -1
		for _, coast := range r.space(land.Province).coasts {
			from := berth{land.Province, coast}
			score := 0
			for _, other := range met {
				if r.sails(from, other) {
					score++
				}
			}
			if r.sails(from, water.Province) {
				score += len(met) + 1
			}
			if score > best {
				best, borders[i].Coast = score, coast
			}
		}
	}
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
		borders[i].Zone = b.Left.Ground == outline.Water && !b.Shore() && left != "" && right != "" && left != right
	}
}
