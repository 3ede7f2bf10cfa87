package judge

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// checkFastMove tests a Fast Move's course, the spaces on its way, and completes their coasts.
// A course runs by rail, along the home coast or by sea.
func (c *checker) checkFastMove(o *order.Order) *Reason {
	u, rule := o.Unit, c.Variant.Special.FastMoves
	if rule == nil {
		return &Reason{Cause: NotInVariant}
	}
	if o.To.Province == u.Province || c.Variant.Reaches(u, o.To.Province) {
		o.Kind, o.Course = order.Move, nil
		return c.checkMove(o)
	}
	if len(o.Course) > 0 && o.Course[0].Province == u.Province {
		o.Course = o.Course[1:]
	}
	if len(o.Course) == 0 {
		return &Reason{Cause: NoCourse}
	}
	path := pathOf(o)
	if why := c.checkSteps(u, path); why != nil {
		return why
	}
	o.Course = path[1 : len(path)-1]
	o.To = path[len(path)-1]
	if !slices.ContainsFunc(path, func(at board.Location) bool { return c.water(at.Province) }) {
		return c.checkRailway(u, path)
	}
	if why := c.checkSeaway(path); why != nil {
		return why
	}
	if why := c.checkLaden(u, o); why != nil {
		return why
	}
	return c.checkZones(o, rule.Zones)
}

// pathOf lists the spaces of a move, from its start to its target.
func pathOf(o *order.Order) []board.Location {
	return slices.Concat([]board.Location{o.Unit.Location}, o.Course, []board.Location{o.To})
}

// checkSteps tests that each space of a path borders the last, and that none comes twice.
func (c *checker) checkSteps(u board.Unit, path []board.Location) *Reason {
	var seen board.ProvinceSet
	for i := 1; i < len(path); i++ {
		seen.Add(path[i-1].Province)
		if seen.Has(path[i].Province) {
			return &Reason{Cause: CourseRepeats, Place: board.At(path[i].Province)}
		}
		if why := chooseCoast(u, c.Variant.Neighbors(u.Kind, path[i-1]), &path[i]); why != nil {
			if why.Cause == OutOfReach {
				why.Cause = CourseGap
			}
			return why
		}
	}
	return nil
}

// checkRailway tests that a course by land keeps to provinces whose railways the power may use.
func (c *checker) checkRailway(u board.Unit, path []board.Location) *Reason {
	breaks := c.Variant.Special.FastMoves.RailBreaks
	for i, at := range path {
		if c.RailwayUser(at.Province) != u.Power {
			return &Reason{Cause: NotOwnRailway, Place: board.At(at.Province)}
		}
		if i > 0 && u.Kind == board.Army {
			a, b := path[i-1].Province, at.Province
			if slices.Contains(breaks, [2]board.Province{a, b}) || slices.Contains(breaks, [2]board.Province{b, a}) {
				return &Reason{Cause: RailBreak, Place: at}
			}
		}
	}
	return nil
}

// checkSeaway tests that a course touches land only at one end, or in a channel between two seas.
func (c *checker) checkSeaway(path []board.Location) *Reason {
	last := len(path) - 1
	if !c.water(path[0].Province) && !c.water(path[last].Province) {
		return &Reason{Cause: CoastToCoast}
	}
	for i := 1; i < last; i++ {
		p := path[i].Province
		throughChannel := c.Variant.Space(p).Channel && c.water(path[i-1].Province) && c.water(path[i+1].Province)
		if !c.water(p) && !throughChannel {
			return &Reason{Cause: NotBySea, Place: board.At(p)}
		}
		if c.water(p) && c.Variant.Space(p).Zone == "" {
			return &Reason{Cause: NotInVariant}
		}
	}
	return nil
}

// checkZones counts the zone borders that a fleet's move crosses.
func (c *checker) checkZones(o *order.Order, limit int) *Reason {
	crossed, zone := 0, ""
	for _, at := range pathOf(o) {
		if s := c.Variant.Space(at.Province); s.Terrain.Water() {
			if zone != "" && s.Zone != zone {
				crossed++
			}
			zone = s.Zone
		}
	}
	if crossed > limit {
		return &Reason{Cause: TooFar, For: int16(crossed), Against: int16(limit)}
	}
	return nil
}
