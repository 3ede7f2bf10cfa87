package judge

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// A crossing is an army's way over the sea, from coast to coast.
type crossing struct{ from, to board.Province }

func beside(v *board.Variant, sea, p board.Province) bool {
	return slices.Contains(v.Space(p).Seas, sea)
}

// chainsAllowed is false where Army/Fleets limit a convoy to one sea.
func chainsAllowed(v *board.Variant) bool { return v.Special.ArmyFleets == nil }

// direct reports whether one sea spans the crossing.
func (x crossing) direct(v *board.Variant, sea board.Province) bool {
	return beside(v, sea, x.from) && beside(v, sea, x.to)
}

// linked reports whether a chain of open seas spans the crossing. The caller says which are open.
func (x crossing) linked(v *board.Variant, open func(board.Province) bool) bool {
	var seen board.ProvinceSet
	queue := append(make([]board.Province, 0, 32), x.from)
	for i := 0; i < len(queue); i++ {
		for _, sea := range v.Space(queue[i]).Seas {
			if seen.Has(sea) || !open(sea) {
				continue
			}
			if beside(v, sea, x.to) {
				return true
			}
			seen.Add(sea)
			if chainsAllowed(v) {
				queue = append(queue, sea)
			}
		}
	}
	return false
}

// maxRouteSteps bounds the search for routes, which is exponential on an open ocean. The standard
// board, full of fleets, needs a few hundred.
const maxRouteSteps = 5000

// neededSeas returns the open seas that some route needs: a chain from which no fleet could be left
// out. If there are too many chains to trace, every open sea counts as long as the coasts are linked.
func (x crossing) neededSeas(v *board.Variant, open func(board.Province) bool) *board.ProvinceSet {
	s := routeSearch{Variant: v, crossing: x, open: open, needed: new(board.ProvinceSet)}
	if !x.linked(v, open) {
		return s.needed
	}
	s.extend(x.from)
	if s.steps > maxRouteSteps {
		for p := range v.Provinces() {
			if v.Space(p).Terrain.Water() && open(p) {
				s.needed.Add(p)
			}
		}
	}
	return s.needed
}

// A routeSearch tries every chain of seas, depth first. It never adds a sea that borders an earlier
// link than the last, since the links between could then be left out.
type routeSearch struct {
	*board.Variant
	crossing
	open    func(board.Province) bool
	touches [board.MaxProvinces + 1]uint8 // how many links of the chain so far border each sea
	needed  *board.ProvinceSet
	steps   int
}

// extend tries each way to go on from the last link of a chain, and reports whether any arrives.
func (s *routeSearch) extend(last board.Province) (arrives bool) {
	seas := s.Space(last).Seas
	s.touches[last]++
	for _, sea := range seas {
		s.touches[sea]++
	}
	for _, sea := range seas {
		if s.touches[sea] > 1 || !s.open(sea) || s.steps > maxRouteSteps {
			continue
		}
		s.steps++
		if beside(s.Variant, sea, s.to) || chainsAllowed(s.Variant) && s.extend(sea) {
			s.needed.Add(sea)
			arrives = true
		}
	}
	s.touches[last]--
	for _, sea := range seas {
		s.touches[sea]--
	}
	return arrives
}

// checkCrossing says whether the fleets on the board, but for the one in busy, could carry an army to a province.
func (c *checker) checkCrossing(army board.Unit, to, busy board.Province) *Reason {
	if !c.coastal(army.Province) || !c.coastal(to) {
		return because(OutOfReach, army, board.At(to))
	}
	free := func(sea board.Province) bool { return sea != busy && c.UnitAt(sea).Exists() }
	if !(crossing{army.Province, to}).linked(c.Variant, free) {
		return because(NoFleets, army, board.At(to))
	}
	return nil
}

// needs reports whether some route over the fleets on the board needs this one.
func (c *checker) needs(fleet board.Unit, x crossing) bool {
	if x.direct(c.Variant, fleet.Province) {
		return true
	}
	if c.routes == nil {
		c.routes = map[crossing]*board.ProvinceSet{}
	}
	if c.routes[x] == nil {
		p := c.Position
		c.routes[x] = x.neededSeas(p.Variant, func(sea board.Province) bool { return p.UnitAt(sea).Exists() })
	}
	return c.routes[x].Has(fleet.Province)
}
