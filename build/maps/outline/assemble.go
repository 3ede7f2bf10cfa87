package outline

import (
	"fmt"
	"slices"
	"strings"
)

func compareCode(p *Province, code string) int { return strings.Compare(p.Code, code) }

// Assemble sorts the provinces, and joins the borders into their rings and coasts.
// It fails if the borders round some side do not close.
func (s *Sheet) Assemble() error {
	slices.SortFunc(s.Provinces, func(a, b *Province) int { return compareCode(a, b.Code) })
	for _, p := range s.Provinces {
		p.Rings, p.Straits, p.Coasts = nil, nil, nil
	}
	s.Scenery, s.Lakes = nil, nil
	for _, b := range s.Borders {
		s.addShore(b)
	}

	sides, around := linesBySide(s.Borders)
	for _, side := range sides {
		if side.Ground == Outside {
			continue
		}
		rings, closed := joinRings(around[side])
		if !closed {
			return fmt.Errorf("the borders of %q do not close", side)
		}
		if err := s.setRings(side, rings); err != nil {
			return err
		}
	}
	for _, p := range s.Provinces {
		if len(p.Rings) == 0 {
			return fmt.Errorf("%q has no borders", p.Code)
		}
	}
	return nil
}

// Around returns the rings round all the sides that are wanted, taken together.
// The borders must be those of a sheet that assembles.
func Around(borders []Border, wanted func(Side) bool) []Ring {
	var lines []Line
	for _, b := range borders {
		switch left, right := wanted(b.Left), wanted(b.Right); {
		case left && !right:
			lines = append(lines, b.Line)
		case right && !left:
			lines = append(lines, b.Line.reversed())
		}
	}
	rings, _ := joinRings(lines)
	return rings
}

func (l Line) reversed() Line {
	back := slices.Clone(l)
	slices.Reverse(back)
	return back
}

// linesBySide lists the sides in the order in which they first appear, and the lines round each.
// Every line runs so that the side is on its left, which makes one line end where the next starts.
func linesBySide(borders []Border) (sides []Side, around map[Side][]Line) {
	around = map[Side][]Line{}
	add := func(side Side, line Line) {
		if around[side] == nil {
			sides = append(sides, side)
		}
		around[side] = append(around[side], line)
	}
	for _, b := range borders {
		add(b.Left, b.Line)
		add(b.Right, b.Line.reversed())
	}
	return sides, around
}

// setRings stores the rings round one side where they belong.
func (s *Sheet) setRings(side Side, rings []Ring) error {
	p := s.Province(side.Province)
	switch {
	case side.Province == "" && side.Ground == Land:
		s.Scenery = rings
	case side.Province == "":
		s.Lakes = rings
	case p == nil:
		return fmt.Errorf("%q has borders but is not listed as a province", side.Province)
	case side.Ground == p.Ground:
		p.Rings = rings
	default:
		p.Straits = rings
	}
	return nil
}

// addShore adds a border to the named coast that it is part of, if there is one.
func (s *Sheet) addShore(b Border) {
	land, _ := b.Ashore()
	p := s.Province(land.Province)
	if b.Coast == "" || p == nil {
		return
	}
	byName := func(c Coast, name string) int { return strings.Compare(c.Name, name) }
	i, found := slices.BinarySearchFunc(p.Coasts, b.Coast, byName)
	if !found {
		p.Coasts = slices.Insert(p.Coasts, i, Coast{Name: b.Coast})
	}
	p.Coasts[i].Shore = append(p.Coasts[i].Shore, b.Line)
}

// joinRings links lines end to start into rings. Closed is false if a line leads nowhere.
func joinRings(lines []Line) (rings []Ring, closed bool) {
	points := 0
	leaving := make(map[Point][]Line, len(lines)) // the unused lines, by where they start
	for _, l := range lines {
		leaving[l[0]] = append(leaving[l[0]], l)
		points += len(l) - 1
	}
	spare := make(Ring, 0, points) // one allocation, from which every ring is cut
	for _, first := range lines {
		start := first[0]
		if len(leaving[start]) == 0 {
			continue
		}
		ring := spare
		for at := start; len(ring) == 0 || at != start; {
			next := leaving[at]
			if len(next) == 0 {
				return nil, false
			}
			line := next[0]
			leaving[at] = next[1:]
			ring = append(ring, line[:len(line)-1]...)
			at = line[len(line)-1]
		}
		rings = append(rings, slices.Clip(ring))
		spare = ring[len(ring):]
	}
	return rings, true
}
