package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

// drawRailsAndCrossings draws the railways, and marks the crossings of straits.
func (a *Atlas) drawRailsAndCrossings(s *sheet) []frame.Item {
	var tracks []shape.Track
	for _, b := range a.railwayBorders(s) {
		tracks = append(tracks, a.layTrack(s, b))
	}
	items := railway(tracks...)
	for _, c := range s.Crossings {
		items = append(items, crossing(point(c.Start), point(c.End)))
	}
	return items
}

// railwayBorders returns the longest border between each two provinces that a railway joins.
// A crossing counts as a border with no length.
func (a *Atlas) railwayBorders(s *sheet) (borders []outline.Border) {
	all := slices.Clone(s.Borders)
	for _, c := range s.Crossings {
		all = append(all, outline.Border{
			Left:  outline.Side{Province: c.From, Ground: outline.Land},
			Right: outline.Side{Province: c.To, Ground: outline.Land},
			Line:  outline.Line{outline.Midpoint(c.Start, c.End)},
		})
	}
	index := map[[2]board.Province]int{} // into borders
	for _, b := range all {
		one, other := a.provinces[b.Left.Province], a.provinces[b.Right.Province]
		if !b.Between(outline.Land) || !a.joinedByRail(one, other) {
			continue
		}
		if s.Province(b.Left.Province).Minor && s.Province(b.Right.Province).Minor {
			continue // another sheet shows it
		}
		pair := [2]board.Province{min(one, other), max(one, other)}
		i, met := index[pair]
		switch {
		case !met:
			index[pair] = len(borders)
			borders = append(borders, b)
		case track(b.Line).Length() > track(borders[i].Line).Length():
			borders[i] = b
		}
	}
	return borders
}

func (a *Atlas) onRailway(p board.Province) bool {
	return a.variant.Special.FastMoves != nil && a.variant.Space(p).Railway
}

func (a *Atlas) joinedByRail(one, other board.Province) bool {
	broken := func(b [2]board.Province) bool {
		return b == [2]board.Province{one, other} || b == [2]board.Province{other, one}
	}
	return a.onRailway(one) && a.onRailway(other) && !slices.ContainsFunc(a.variant.Special.FastMoves.RailBreaks, broken)
}

// layTrack joins the places where two provinces' armies stand, by the clearest way over their border.
func (a *Atlas) layTrack(s *sheet, b outline.Border) shape.Track {
	left, right := s.Province(b.Left.Province), s.Province(b.Right.Province)
	border := track(b.Line)
	r := router{clutter: a.clutter, sheet: s, provinces: []*outline.Province{left, right}}
	var best cheapest[shape.Track]
	for _, percent := range []frame.Length{50, 35, 65, 20, 80} {
		over, _ := border.Along(border.Length() * percent / 100)
		t := shape.Through(point(left.Anchors.Unit), over, point(right.Anchors.Unit))
		best.offer(t, r.cost(t))
	}
	return best.choice
}

// railway draws tracks as sleepers on a pale bed. With a rail, a photocopy would make them look like borders.
func railway(tracks ...shape.Track) []frame.Item {
	const spacing, reach = 2200, 750
	var bed, sleepers frame.Outline
	for _, t := range tracks {
		bed = append(bed, shape.Line(t.Simplified(2*grain)...)...)
		length := t.Length()
		for i, n := frame.Length(1), 1+length/spacing; i < n; i++ {
			at, heading := t.Along(length * i / n)
			half := shape.Resize(shape.Left(heading), reach)
			sleepers = append(sleepers, shape.Line(shape.Add(at, half), shape.Step(half, at))...)
		}
	}
	return []frame.Item{shape.Stroked(bed, frame.White, 550), shape.Stroked(sleepers, railInk, 380)}
}
