package judge

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// An Outcome is all that happened in one phase.
type Outcome struct {
	// Results has one entry for each order given, in the same order.
	Results []Result
	// Defaults holds what the rules ordered in a player's stead: disbands and removals.
	// A unit with no legal move simply holds, and is not listed.
	Defaults []Result
	// Dislodgements holds every unit that was dislodged, whether or not it can retreat.
	Dislodgements []Dislodgement
	// Losses holds the units that were destroyed with no order to disband or remove them.
	Losses []Loss
	// Standoffs holds the provinces left empty by a standoff.
	Standoffs []board.Province
	// After is the position at the very next phase, which may have nothing to order: see Advance.
	After *board.Position
}

// A Result is what came of one order.
type Result struct {
	Order  order.Order // completed if it is legal, else as it was given
	Reason Reason
	// Stop is where a Fast Move ended, which may be short of its target or at its start.
	// It is also the sea in which an army was left aboard.
	Stop board.Location
}

// OK reports whether the order did what it said.
func (r Result) OK() bool { return r.Reason.Cause == None }

// A Dislodgement is a unit driven out by another. With no Options it was annihilated.
type Dislodgement struct {
	board.Dislodged
	By board.Unit
}

// A Loss is a unit destroyed, and why.
type Loss struct {
	Unit   board.Unit
	Reason Reason
}

// Adjudicate plays p's phase. Illegal orders are ignored, and reported. The sequence of the orders
// matters only among one power's builds and removals, where the first are taken.
func Adjudicate(p *board.Position, rules Rules, orders []order.Order) Outcome {
	var out Outcome
	AdjudicateInto(&out, p, rules, orders)
	return out
}

// AdjudicateInto is Adjudicate for a caller that plays phase after phase. It writes over out, and uses the room
// in its lists again, so of an earlier outcome only the position After stays good.
func AdjudicateInto(out *Outcome, p *board.Position, rules Rules, orders []order.Order) {
	*out = Outcome{
		Results:       append(out.Results[:0], make([]Result, len(orders))...),
		Defaults:      out.Defaults[:0],
		Dislodgements: out.Dislodgements[:0],
		Losses:        out.Losses[:0],
		Standoffs:     out.Standoffs[:0],
		After:         p.Clone(),
	}
	for i := range orders {
		out.Results[i].Order = orders[i]
	}
	c := checker{Position: p, rules: rules}
	for i := range orders {
		r := &out.Results[i]
		if why := c.check(&r.Order); why != nil {
			r.Order = orders[i] // check may have completed part of it
			r.Reason = *why
		}
	}
	out.After.Phase = p.Phase.Next()
	switch p.Phase.Kind() {
	case board.Movement:
		playMoves(&c, out)
	case board.Retreats:
		playRetreats(p, out)
	case board.Adjustments:
		playAdjustments(p, rules, out)
	}
	settleOffBoard(out)
	if out.After.Counted() {
		out.After.ChangeCenters(func() { takeCenters(out.After) })
	}
}

// Advance plays the phases in which nobody has anything to order, and returns the position at the
// first in which someone has. It stops at a movement phase even if the board is empty.
func Advance(p *board.Position, rules Rules) *board.Position {
	for p.Phase.Kind() != board.Movement && !Pending(p) {
		p = Adjudicate(p, rules, nil).After
	}
	return p
}

// Pending reports whether any power has something to order in p's phase.
func Pending(p *board.Position) bool {
	for power := range p.Variant.Powers() {
		if HasOrders(p, power) {
			return true
		}
	}
	return false
}

// HasOrders reports whether a power has something to order in p's phase.
func HasOrders(p *board.Position, power board.Power) bool {
	switch p.Phase.Kind() {
	case board.Retreats:
		for _, d := range p.Dislodged {
			if d.Power == power {
				return true
			}
		}
		return false
	case board.Adjustments:
		due := AdjustmentsDue(p, power)
		return due.Builds > 0 || due.Removals > 0 || len(due.OffBoard) > 0
	}
	return p.UnitCount(power) > 0
}
