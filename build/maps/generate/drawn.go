package generate

import (
	"slices"

	"jikai/build/maps/outline"
)

// drawn is what a reader would take the neighbours to be, from the map alone.
type drawn struct {
	touch map[pair]float64 // the length of each border, on the sheet that shows most of it
	sail  map[passage]bool
	// crossed holds the pairs that a crossing joins, which says nothing of fleets.
	crossed map[pair]bool
}

func readMap(m *outline.Map, r *rules) drawn {
	d := drawn{map[pair]float64{}, map[passage]bool{}, map[pair]bool{}}
	for _, s := range m.Sheets {
		borders := legible(m, s)
		shown := func(p pair) bool { return p[0] != p[1] && s.Province(p[0]) != nil && s.Province(p[1]) != nil }
		for p, length := range contacts(borders) {
			if shown(p) {
				d.touch[p] = max(d.touch[p], length)
			}
		}
		for _, way := range passages(borders) {
			if shown(way.pair()) {
				d.sail[way] = true
			}
		}
		for _, c := range s.Crossings {
			d.crossed[pairOf(c.From, c.To)] = true
			d.touch[pairOf(c.From, c.To)] = outline.MaxExtent
		}
	}
	d.addAnchorages(r)
	return d
}

// legible returns a sheet's borders, less those of the main sheet that an inset enlarges.
func legible(m *outline.Map, s *outline.Sheet) []outline.Border {
	var windows []outline.Ring
	for _, inset := range m.Sheets[1:] {
		if s == m.Sheets[0] {
			windows = append(windows, inset.Window)
		}
	}
	return slices.DeleteFunc(append(seam(s), s.Borders...), func(b outline.Border) bool { return enlarged(b.Line, windows) })
}

// contacts measures the border of each pair.
func contacts(borders []outline.Border) map[pair]float64 {
	lengths := map[pair]float64{}
	for _, b := range borders {
		for i, p := range b.Line[1:] {
			lengths[pairOf(b.Left.Province, b.Right.Province)] += vecOf(p).minus(vecOf(b.Line[i])).length()
		}
	}
	return lengths
}

// seam returns the borders that a wrapping sheet would have where its edges meet.
func seam(s *outline.Sheet) (borders []outline.Border) {
	if !s.Wraps {
		return nil
	}
	type span struct {
		side        outline.Side
		top, bottom int
	}
	edges := map[int][]span{}
	for _, b := range s.Borders {
		side := b.Left
		if side.Ground == outline.Outside {
			side = b.Right
		}
		for i, p := range b.Line[1:] {
			if q := b.Line[i]; b.Edge() && p.X == q.X {
				edges[p.X] = append(edges[p.X], span{side, min(p.Y, q.Y), max(p.Y, q.Y)})
			}
		}
	}
	for _, edge := range edges {
		slices.SortStableFunc(edge, func(a, b span) int { return a.top - b.top })
	}
	for left, right := edges[s.Frame.Min.X], edges[s.Frame.Max.X]; len(left) > 0 && len(right) > 0; {
		if top, bottom := max(left[0].top, right[0].top), min(left[0].bottom, right[0].bottom); top < bottom {
			borders = append(borders, outline.Border{Left: left[0].side, Right: right[0].side, Line: outline.Line{{Y: top}, {Y: bottom}}})
		}
		if left[0].bottom < right[0].bottom {
			left = left[1:]
		} else {
			right = right[1:]
		}
	}
	return borders
}

// passages lists the moves that borders show to be open to a fleet: over water, between
// a shore and its water, and along the shore from one province to the next.
func passages(borders []outline.Border) (ways []passage) {
	at := shoresAt(borders)
	for _, b := range borders {
		land, water := b.Ashore()
		switch {
		case b.Left.Ground == outline.Water && b.Right.Ground == outline.Water:
			ways = append(ways, passageOf(berth{province: b.Left.Province}, berth{province: b.Right.Province}))
		case navigable(b):
			from := berth{land.Province, b.Coast}
			ways = append(ways, passageOf(from, berth{province: water.Province}))
			for _, p := range ends(b) {
				for _, i := range at[p] {
					next, _ := borders[i].Ashore()
					ways = append(ways, passageOf(from, berth{next.Province, borders[i].Coast}))
				}
			}
		}
	}
	return ways
}

// addAnchorages joins each anchorage to the seas of its zone, to all that they touch,
// and to the anchorages of the next zones.
func (d drawn) addAnchorages(r *rules) {
	var ways []passage
	for way := range d.sail {
		for n, near := range way {
			if own := r.anchorage(near.province); own != "" {
				far := way[1-n]
				for _, to := range []berth{near, far, {province: r.anchorage(far.province)}} {
					if to.province != "" && to.province != own {
						ways = append(ways, passageOf(berth{province: own}, to))
					}
				}
			}
		}
	}
	for _, way := range ways {
		d.sail[way], d.touch[way.pair()] = true, outline.MaxExtent
	}
}
