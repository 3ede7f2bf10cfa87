package generate

import (
	"slices"

	"jikai/build/maps/outline"
)

// drawnNeighbours is what a reader would take the neighbours to be, from the map alone.
type drawnNeighbours struct {
	borderLength map[pair]float64 // on the sheet that shows most of it
	passages     map[passage]bool // the moves that look open to a fleet
	crossed      map[pair]bool    // the pairs that a crossing joins, which says nothing of fleets
}

// plainlyJoined is the length given to a border that is shown in some other way than by a line.
const plainlyJoined = outline.MaxExtent

func readNeighbours(m *outline.Map, r *rules) drawnNeighbours {
	d := drawnNeighbours{
		borderLength: map[pair]float64{},
		passages:     map[passage]bool{},
		crossed:      map[pair]bool{},
	}
	for _, s := range m.Sheets {
		borders := visibleBorders(m, s)
		shown := func(p pair) bool { return p[0] != p[1] && s.Province(p[0]) != nil && s.Province(p[1]) != nil }
		for p, length := range borderLengths(borders) {
			if shown(p) {
				d.borderLength[p] = max(d.borderLength[p], length)
			}
		}
		for _, way := range fleetPassages(borders) {
			if shown(way.pair()) {
				d.passages[way] = true
			}
		}
		for _, c := range s.Crossings {
			p := pairOf(c.From, c.To)
			d.crossed[p] = true
			d.borderLength[p] = plainlyJoined
		}
	}
	d.addAnchorages(r)
	return d
}

// visibleBorders returns a sheet's borders, less those of the main sheet that an inset enlarges.
func visibleBorders(m *outline.Map, s *outline.Sheet) []outline.Border {
	var windows []outline.Ring
	if s == m.Sheets[0] {
		for _, inset := range m.Sheets[1:] {
			windows = append(windows, inset.Window)
		}
	}
	borders := append(seam(s), s.Borders...)
	return slices.DeleteFunc(borders, func(b outline.Border) bool { return enlarged(b.Line, windows) })
}

// borderLengths measures the border of each pair.
func borderLengths(borders []outline.Border) map[pair]float64 {
	lengths := map[pair]float64{}
	for _, b := range borders {
		for i, p := range b.Line[1:] {
			lengths[pairOf(b.Left.Province, b.Right.Province)] += vecOf(p).minus(vecOf(b.Line[i])).length()
		}
	}
	return lengths
}

// seam returns the borders that a wrapping sheet would have where its left and right edges meet.
// It walks down both edges together, and makes a border wherever a span of one faces a span of the other.
func seam(s *outline.Sheet) (borders []outline.Border) {
	if !s.Wraps {
		return nil
	}
	left, right := edgeSpans(s, s.Frame.Min.X), edgeSpans(s, s.Frame.Max.X)
	for len(left) > 0 && len(right) > 0 {
		top := max(left[0].top, right[0].top)
		bottom := min(left[0].bottom, right[0].bottom)
		if top < bottom {
			line := outline.Line{{Y: top}, {Y: bottom}}
			borders = append(borders, outline.Border{Left: left[0].side, Right: right[0].side, Line: line})
		}
		if left[0].bottom < right[0].bottom {
			left = left[1:]
		} else {
			right = right[1:]
		}
	}
	return borders
}

// An edgeSpan is a stretch of a sheet's left or right edge, and what lies along it.
type edgeSpan struct {
	side        outline.Side
	top, bottom int
}

// edgeSpans returns the spans of the edge at x, from top to bottom.
func edgeSpans(s *outline.Sheet, x int) (spans []edgeSpan) {
	for _, b := range s.Borders {
		if !b.Edge() {
			continue
		}
		side := b.Left
		if side.Ground == outline.Outside {
			side = b.Right
		}
		for i, p := range b.Line[1:] {
			if q := b.Line[i]; p.X == x && q.X == x {
				spans = append(spans, edgeSpan{side, min(p.Y, q.Y), max(p.Y, q.Y)})
			}
		}
	}
	slices.SortStableFunc(spans, func(a, b edgeSpan) int { return a.top - b.top })
	return spans
}

// fleetPassages lists the moves that borders show to be open to a fleet: over water, between
// a shore and its water, and along the shore from one province to the next.
func fleetPassages(borders []outline.Border) (ways []passage) {
	at := shoresAt(borders)
	for _, b := range borders {
		land, water := b.Ashore()
		switch {
		case b.Between(outline.Water):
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
func (d drawnNeighbours) addAnchorages(r *rules) {
	var ways []passage
	for way := range d.passages {
		for n, near := range way {
			anchorage := r.anchorage(near.province)
			if anchorage == "" {
				continue
			}
			far := way[1-n]
			for _, to := range []berth{near, far, {province: r.anchorage(far.province)}} {
				if to.province != "" && to.province != anchorage {
					ways = append(ways, passageOf(berth{province: anchorage}, to))
				}
			}
		}
	}
	for _, way := range ways {
		d.passages[way] = true
		d.borderLength[way.pair()] = plainlyJoined
	}
}
