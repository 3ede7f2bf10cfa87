package atlas

import (
	"slices"

	"jikai/build/frame"
	"jikai/build/outline"
	"jikai/build/sketch"
	"jikai/engine/board"
)

// drawWays marks the crossings of straits, and each border that a railway crosses.
func (a *Atlas) drawWays(s *sheet) []frame.Item {
	var items []frame.Item
	for _, c := range s.Crossings {
		items = append(items, crossing(point(c.Start), point(c.End)))
	}
	taken := slices.Concat(s.names, s.dots)
	for _, border := range a.railwayBorders(s) {
		from, to := levelCrossing(border, s.zoom.of(3*mm/2), taken)
		items, taken = append(items, railway(from, to)), append(taken, spanning(from, to))
	}
	return items
}

// railwayBorders returns the longest border between each two provinces that a railway joins.
func (a *Atlas) railwayBorders(s *sheet) (borders []sketch.Track) {
	index := map[[2]board.Province]int{}
	for _, b := range s.Borders {
		one, other := a.provinces[b.Left.Province], a.provinces[b.Right.Province]
		if b.Left.Ground != outline.Land || b.Right.Ground != outline.Land || !a.joinedByRail(one, other) ||
			s.Province(b.Left.Province).Minor && s.Province(b.Right.Province).Minor {
			continue
		}
		pair, line := [2]board.Province{min(one, other), max(one, other)}, track(b.Line)
		if i, met := index[pair]; !met {
			index[pair], borders = len(borders), append(borders, line)
		} else if line.Length() > borders[i].Length() {
			borders[i] = line
		}
	}
	return borders
}

func (a *Atlas) joinedByRail(one, other board.Province) bool {
	rules := a.variant.Special.FastMoves
	return rules != nil && a.variant.Space(one).Railway && a.variant.Space(other).Railway &&
		!slices.Contains(rules.RailBreaks, [2]board.Province{one, other}) && !slices.Contains(rules.RailBreaks, [2]board.Province{other, one})
}

// levelCrossing returns a line across a border, as near its middle as is clear of what is taken.
func levelCrossing(border sketch.Track, reach frame.Length, taken []box) (from, to frame.Point) {
	for _, percent := range []frame.Length{50, 40, 60, 30, 70, 20, 80, 12, 88, 50} {
		along := border.Length() * percent / 100
		at, _ := border.Along(along)
		before, _ := border.Along(along - mm)
		after, _ := border.Along(along + mm)
		half := sketch.Resize(sketch.Left(sketch.Step(before, after)), reach)
		if from, to = sketch.Step(half, at), sketch.Add(at, half); !slices.ContainsFunc(taken, spanning(from, to).meets) {
			break
		}
	}
	return from, to
}
