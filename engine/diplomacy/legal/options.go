package legal

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// Changes are what a power's own retreats and adjustments, sent in the same letter, may do before its moves.
type Changes struct {
	Arrivals []board.Unit // units that may be there, and are not yet
	Removals bool         // some that are there may be gone
}

// An Option is an order for a movement phase.
type Option struct {
	order.Order
	// Needs lists the power's units without which the order is illegal, of those that are in doubt.
	// An order that is legal in several ways is listed once for each.
	Needs []board.Unit
}

// mostPaired is how many arrivals are tried two at a time. It bounds the work on a vast variant.
const mostPaired = 40

// Moves lists a power's orders for a movement phase, in p and in what its own changes could make of p.
// It leaves out an order that rests on three or more arrivals at once.
func Moves(p *board.Position, rules judge.Rules, power board.Power, changes Changes) []Option {
	s := survey{base: newLister(p, rules), power: power, removals: changes.Removals, seen: map[string][][]board.Unit{}}
	s.suppose()
	for _, u := range changes.Arrivals {
		s.suppose(u)
	}
	paired := changes.Arrivals[:min(len(changes.Arrivals), mostPaired)]
	for i, u := range paired {
		for _, other := range paired[:i] {
			if other.Province != u.Province {
				s.suppose(other, u)
			}
		}
	}
	return s.options
}

// A survey gathers one power's options over several positions.
type survey struct {
	base     *lister
	power    board.Power
	removals bool

	options []Option
	seen    map[string][][]board.Unit // by an order's text, the sets of arrivals with which it has been listed
}

// suppose adds the orders that some arrivals make legal.
func (s *survey) suppose(arrivals ...board.Unit) {
	l := s.base.with(arrivals...)
	// Only a fleet at sea bears on orders that do not name it.
	anyAtSea := slices.ContainsFunc(arrivals, func(u board.Unit) bool { return l.atSea(u.Province) })
	mayBeNew := func(named ...board.Unit) bool { return anyAtSea || within(arrivals, named) }
	for _, u := range l.UnitsOf(s.power) {
		if mayBeNew(u) {
			s.add(l, arrivals, l.alone(u))
		}
		for other := range l.Units() {
			if mayBeNew(u, other) {
				s.add(l, arrivals, l.helping(u, other))
			}
		}
	}
}

func (s *survey) add(l *lister, arrivals []board.Unit, orders []order.Order) {
	for _, o := range orders {
		text := o.Text(l.Variant, board.Codes)
		if slices.ContainsFunc(s.seen[text], func(fewer []board.Unit) bool { return within(fewer, arrivals) }) {
			continue
		}
		s.seen[text] = append(s.seen[text], arrivals)
		needs := arrivals
		if s.removals {
			needs = l.reliedOn(o)
		}
		s.options = append(s.options, Option{o, needs})
	}
}

// reliedOn finds units of the power's own that are enough to make an order legal, by taking away all that it can.
func (l *lister) reliedOn(o order.Order) (needed []board.Unit) {
	bare := l.with()
	for _, u := range l.UnitsOf(o.Unit.Power) {
		bare.Clear(u.Province)
		if !bare.allows(o) {
			bare.Place(u)
			needed = append(needed, u)
		}
	}
	return needed
}

func within(some, all []board.Unit) bool {
	return !slices.ContainsFunc(some, func(u board.Unit) bool { return !slices.Contains(all, u) })
}

// Retreats lists a dislodged unit's orders. The last is to disband.
func Retreats(p *board.Position, rules judge.Rules, d board.Dislodged) []order.Order {
	var orders []order.Order
	for _, to := range d.Options {
		orders = append(orders, order.Order{Kind: order.Retreat, Unit: d.Unit, To: to})
	}
	return newLister(p, rules).allowed(append(orders, order.Order{Kind: order.Disband, Unit: d.Unit})...)
}

// Builds lists the units that a power could build in Winter, each if it built no other.
func Builds(p *board.Position, rules judge.Rules, power board.Power) []order.Order {
	var orders []order.Order
	for province := range p.Variant.Provinces() {
		build := func(kind board.UnitKind, coast board.Coast) {
			at := board.Location{Province: province, Coast: coast}
			orders = append(orders, order.Order{Kind: order.Build, Unit: board.Unit{Location: at, Power: power, Kind: kind}})
		}
		build(board.Army, board.NoCoast)
		build(board.Fleet, board.NoCoast)
		for _, coast := range p.Variant.Space(province).Coasts {
			build(board.Fleet, coast)
		}
	}
	return newLister(p, rules).allowed(orders...)
}
