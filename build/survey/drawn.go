package survey

import (
	"jikai/build/outline"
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
	for n, s := range m.Sheets {
		// Where an inset enlarges two provinces, the main sheet is too small to be read.
		legible := func(p pair) bool {
			a, b := s.Province(p[0]), s.Province(p[1])
			return a != nil && b != nil && a != b && (n > 0 || !a.Minor || !b.Minor)
		}
		for p, length := range contacts(s) {
			if legible(p) {
				d.touch[p] = max(d.touch[p], length)
			}
		}
		for _, way := range passages(s) {
			if legible(way.pair()) {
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

// contacts measures each border of a sheet.
func contacts(s *outline.Sheet) map[pair]float64 {
	lengths := map[pair]float64{}
	for _, b := range s.Borders {
		for i, p := range b.Line[1:] {
			lengths[pairOf(b.Left.Province, b.Right.Province)] += vecOf(p).minus(vecOf(b.Line[i])).length()
		}
	}
	for _, b := range seam(s) {
		lengths[pairOf(b.Left.Province, b.Right.Province)] += float64(b.Line[1].Y - b.Line[0].Y)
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
	for _, left := range edges[s.Frame.Min.X] {
		for _, right := range edges[s.Frame.Max.X] {
			if top, bottom := max(left.top, right.top), min(left.bottom, right.bottom); top < bottom {
				borders = append(borders, outline.Border{Left: left.side, Right: right.side, Line: outline.Line{{Y: top}, {Y: bottom}}})
			}
		}
	}
	return borders
}

// passages lists the moves that a sheet shows to be open to a fleet: over water, between
// a shore and its water, and along the shore from one province to the next.
func passages(s *outline.Sheet) (ways []passage) {
	at := shoresAt(s.Borders)
	for _, b := range append(seam(s), s.Borders...) {
		land, water := b.Ashore()
		switch {
		case b.Left.Ground == outline.Water && b.Right.Ground == outline.Water:
			ways = append(ways, passageOf(berth{province: b.Left.Province}, berth{province: b.Right.Province}))
		case navigable(b):
			from := berth{land.Province, b.Coast}
			ways = append(ways, passageOf(from, berth{province: water.Province}))
			for _, p := range ends(b) {
				for _, i := range at[p] {
					next, _ := s.Borders[i].Ashore()
					ways = append(ways, passageOf(from, berth{next.Province, s.Borders[i].Coast}))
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
