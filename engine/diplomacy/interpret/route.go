package interpret

import (
	"fmt"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// applyRoute fills in what the spaces named on the way make of o: a convoy, a voyage or a Fast Move.
func (t *phaseReader) applyRoute(st *order.Statement, o *order.Order) (void *Reason) {
	water := func(p board.Province) bool { return t.variant.Space(p).Terrain.Water() }
	if o.Kind == order.Embark {
		var at board.Location
		at, void = t.waypoint(st, st.Landing, func(p board.Province) bool { return !water(p) })
		o.Landing = at.Province
		return void
	}
	allWater := true
	for _, n := range st.Route {
		allWater = allWater && slices.ContainsFunc(n.Matches, func(m order.Match) bool { return water(m.Province) })
	}
	if o.Kind == order.Support || o.Kind == order.Convoy { // the route is the other unit's, and need only be possible
		if allWater || t.variant.Special.FastMoves != nil {
			return nil
		}
		return &Reason{Cause: TwoSteps}
	}
	bySea := allWater && o.Kind == order.Move && t.UnitAt(o.Unit.Province).Kind == board.Army
	switch {
	case t.phase != board.Movement:
	case bySea && (len(st.Route) == 1 || t.variant.Special.ArmyFleets == nil):
		o.ViaConvoy = true
		return nil
	case bySea:
		o.Kind, o.Landing = order.Embark, o.To.Province
		o.To, void = t.waypoint(st, st.Route[0], func(p board.Province) bool { return water(p) && t.ownUnit(p).Exists() })
		return void
	case o.Kind == order.FastMove || t.variant.Special.FastMoves != nil:
		o.Kind = order.FastMove
		return t.fastRoute(st, o)
	}
	return &Reason{Cause: TwoSteps}
}

// fastRoute reads the spaces of a Fast Move, each by its neighbour before.
func (t *phaseReader) fastRoute(st *order.Statement, o *order.Order) *Reason {
	last := o.Unit.Province
	for _, n := range st.Route {
		at, void := t.waypoint(st, n, func(p board.Province) bool { return slices.Contains(t.variant.Adjacent(last), p) })
		if void != nil {
			return void
		}
		o.Course = append(o.Course, at)
		last = at.Province
	}
	return nil
}

// waypoint picks the closest meaning of a name that is possible, or failing that the closest.
func (t *phaseReader) waypoint(st *order.Statement, n order.Name, possible func(board.Province) bool) (board.Location, *Reason) {
	matches := slices.DeleteFunc(slices.Clone(n.Matches), func(m order.Match) bool { return st.Literal && m.Fit.Guessed() })
	if len(matches) == 0 {
		return board.Location{}, t.unknown(n)
	}
	closest := matches[0]
	matches = slices.DeleteFunc(matches, func(m order.Match) bool { return !possible(m.Province) })
	if len(matches) > 1 && matches[0].Fit == matches[1].Fit {
		meanings := []board.Province{matches[0].Province, matches[1].Province}
		return board.Location{}, &Reason{Cause: Ambiguous, Name: t.words(n.Span), Meanings: meanings}
	}
	if len(matches) > 0 {
		closest = matches[0]
	}
	return board.Location{Province: closest.Province, Coast: n.Coast}, nil
}

func (t *phaseReader) noteRoute(st *order.Statement, r *reading) {
	note := func(n order.Name, p board.Province) {
		if slices.ContainsFunc(n.Matches, func(m order.Match) bool { return m.Province == p && m.Fit.Guessed() }) {
			r.guess(n.Span, fmt.Sprintf("%q is taken for %s", t.words(n.Span), province(t.variant, p)))
		}
	}
	note(st.Landing, r.Order.Landing)
	for i, at := range r.Order.Course[:min(len(r.Order.Course), len(st.Route))] {
		note(st.Route[i], at.Province)
	}
	if st.Kind == order.Move && r.Order.Kind != order.Move {
		r.guess(st.Span, "it names several spaces but not how they are crossed")
	}
}
