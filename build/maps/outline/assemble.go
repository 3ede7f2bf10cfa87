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

	var sides []Side
	around := map[Side][]Line{} // each with the side on its left
	add := func(side Side, line Line) {
		if around[side] == nil {
			sides = append(sides, side)
		}
		around[side] = append(around[side], line)
	}
	for _, b := range s.Borders {
		back := slices.Clone(b.Line)
		slices.Reverse(back)
		add(b.Left, b.Line)
		add(b.Right, back)
		s.addShore(b)
	}
	for _, side := range sides {
		if side.Ground == Outside {
			continue
		}
		rings, closed := join(around[side])
		p := s.Province(side.Province)
		switch {
		case !closed:
			return fmt.Errorf("the borders of %q do not close", side)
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
	}
	for _, p := range s.Provinces {
		if len(p.Rings) == 0 {
			return fmt.Errorf("%q has no borders", p.Code)
		}
	}
	return nil
}

func (s *Sheet) addShore(b Border) {
	land, _ := b.Ashore()
	p := s.Province(land.Province)
	if b.Coast == "" || p == nil {
		return
	}
	i, found := slices.BinarySearchFunc(p.Coasts, b.Coast, func(c Coast, name string) int { return strings.Compare(c.Name, name) })
	if !found {
		p.Coasts = slices.Insert(p.Coasts, i, Coast{Name: b.Coast})
	}
	p.Coasts[i].Shore = append(p.Coasts[i].Shore, b.Line)
}

// join links lines end to start into rings.
func join(lines []Line) (rings []Ring, closed bool) {
	points := 0
	leaving := make(map[Point][]Line, len(lines))
	for _, l := range lines {
		leaving[l[0]] = append(leaving[l[0]], l)
		points += len(l) - 1
	}
	room := make(Ring, 0, points) // for all the rings
	for _, first := range lines {
		start := first[0]
		if len(leaving[start]) == 0 {
			continue
		}
		ring := room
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
		rings, room = append(rings, slices.Clip(ring)), ring[len(ring):]
	}
	return rings, true
}
