// Package legal lists the orders that can be given, for a player to choose from.
//
// It has no rules of its own. It proposes orders, and keeps those that judge.Check allows.
package legal

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A lister lists the orders of one position.
type lister struct {
	*board.Position
	rules    judge.Rules
	journeys map[board.Unit][]order.Order // remembered, since every helper asks for them
	courses  map[board.Unit][]order.Order // Fast Moves, which take long to find
}

func newLister(p *board.Position, rules judge.Rules) *lister {
	return &lister{Position: p, rules: rules, journeys: map[board.Unit][]order.Order{}, courses: map[board.Unit][]order.Order{}}
}

// with returns a lister for the position with some more of one power's units. They block none of
// that power's Fast Moves, so those need not be found again.
func (l *lister) with(units ...board.Unit) *lister {
	changed := newLister(l.Clone(), l.rules)
	changed.courses = l.courses
	for _, u := range units {
		changed.Place(u)
	}
	return changed
}

// allows reports whether an order is legal just as it stands.
func (l *lister) allows(o order.Order) bool {
	completed, why := judge.Check(l.Position, l.rules, o)
	return why.Cause == judge.None && completed.Equal(o)
}

func (l *lister) allowed(orders ...order.Order) []order.Order {
	return slices.DeleteFunc(orders, func(o order.Order) bool { return !l.allows(o) })
}

func (l *lister) atSea(p board.Province) bool { return l.Variant.Space(p).Terrain.Water() }

// alone lists the orders in which a unit helps no other. An Army/Fleet's include those of its army.
func (l *lister) alone(u board.Unit) []order.Order {
	return slices.Concat(
		l.allowed(order.Order{Kind: order.Hold, Unit: u}),
		l.journeysOf(u),
		l.fastMoves(u),
		l.allowed(order.Order{Kind: order.OffBoard, Unit: u}),
	)
}

// journeysOf lists the ways for a unit to go somewhere, but for Fast Moves, which nobody can help.
func (l *lister) journeysOf(u board.Unit) []order.Order {
	if known, found := l.journeys[u]; found {
		return known
	}
	orders := l.steps(u)
	if u.Kind == board.Army {
		orders = slices.Concat(orders, l.crossings(u), l.boardings(u))
	}
	if u.Laden() {
		for _, shore := range l.shores(u) {
			orders = append(orders, l.allowed(order.Order{Kind: order.Land, Unit: u.Passenger(), To: board.At(shore)})...)
		}
	}
	l.journeys[u] = orders
	return orders
}

// steps lists a unit's moves to its neighbours.
func (l *lister) steps(u board.Unit) (orders []order.Order) {
	for _, to := range l.Variant.Neighbors(u.Kind, u.Location) {
		orders = append(orders, order.Order{Kind: order.Move, Unit: u, To: to})
	}
	return l.allowed(orders...)
}

// crossings lists an army's moves by convoy.
func (l *lister) crossings(army board.Unit) (orders []order.Order) {
	v := l.Variant
	hasFleet := func(sea board.Province) bool { return l.UnitAt(sea).Exists() }
	if !slices.ContainsFunc(v.Space(army.Province).Seas, hasFleet) {
		return nil
	}
	for to := range v.Provinces() {
		o := order.Order{Kind: order.Move, Unit: army, To: board.At(to), ViaConvoy: v.Reaches(army, to)}
		// Some rulebooks overlook "via convoy" where there is no fleet. It is not worth offering there.
		if _, why := judge.Check(l.Position, judge.Modern(), o); why.Cause == judge.None {
			orders = append(orders, o)
		}
	}
	return l.allowed(orders...)
}

// boardings lists the ways for an army to go aboard a fleet, and perhaps to land again.
func (l *lister) boardings(army board.Unit) (orders []order.Order) {
	for _, sea := range l.Variant.Space(army.Province).Seas {
		o := order.Order{Kind: order.Embark, Unit: army, To: board.At(sea)}
		if !l.allows(o) {
			continue
		}
		orders = append(orders, o)
		laden := l.UnitAt(sea)
		laden.Aboard = 1
		for _, shore := range l.with(laden).shores(laden) {
			o.Landing = shore
			orders = append(orders, l.allowed(o)...)
		}
	}
	return orders
}

// shores lists the provinces beside any sea in which an Army/Fleet could end its move.
func (l *lister) shores(fleet board.Unit) []board.Province {
	shores := l.Variant.Adjacent(fleet.Province)
	for _, voyage := range slices.Concat(l.steps(fleet), l.fastMoves(fleet)) {
		shores = append(shores, l.Variant.Adjacent(voyage.To.Province)...)
	}
	slices.Sort(shores)
	return slices.Compact(slices.DeleteFunc(shores, l.atSea))
}

// helping lists the supports and convoys that one unit could give another.
func (l *lister) helping(u, other board.Unit) []order.Order {
	orders := []order.Order{{Kind: order.Support, Unit: u, Other: other}}
	var supported, convoyed board.ProvinceSet
	for _, journey := range l.journeysOf(other) {
		to := journey.To.Province
		if journey.Kind == order.Embark {
			to = journey.Landing
		}
		help := order.Order{Unit: u, Other: journey.Unit, To: board.At(to)}
		if l.Variant.Reaches(u, to) && !supported.Has(to) {
			supported.Add(to)
			help.Kind = order.Support
			orders = append(orders, help)
		}
		mayConvoy := l.atSea(u.Province) && other.Kind == board.Army
		if mayConvoy && journey.Kind == order.Move && !convoyed.Has(to) {
			convoyed.Add(to)
			help.Kind = order.Convoy
			orders = append(orders, help)
		}
	}
	return l.allowed(orders...)
}
