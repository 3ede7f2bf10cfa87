package judge

import (
	"iter"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A ref is a piece's place in its field, from 1. Pieces hold no pointers, which spares the
// collector a fifth of the cost of a phase.
type ref uint16

const none ref = 0

// A piece is a unit, with its part in one movement phase.
type piece struct {
	board.Unit
	ref ref

	given  int32          // the place of its order among the results, from 1; 0 if it has none
	does   order.Kind     // Hold if it has no order
	target board.Location // where its order takes it, or the unit that it helps, in the end
	void   Reason         // why its order failed, where that is not a matter of strength
	stop   board.Location

	absent   bool           // it left its province before the moves, by boarding or Off the Board
	from, to board.Province // of its attack; to is Nowhere if it makes none
	byConvoy bool
	mayMarch bool // it goes by land if its convoy is broken
	routed   bool // an army's convoy is ordered all the way; a fleet is needed in that convoy
	paradox  bool

	helps              ref // the piece that it supports or convoys, if that one is so ordered
	supporter, convoy  ref // the first of each
	nextHelper         ref
	nextAttacker       ref
	carrier, passenger ref // the two halves of an Army/Fleet
	ferry              ref // its own fleet, which keeps it aboard if its convoy cannot land

	move, route, support decision
}

// cancel leaves p with no order.
func (p *piece) cancel(why Reason) {
	p.given, p.does, p.target, p.void = 0, order.Hold, board.Location{}, why
}

// voided reports whether p's order has already failed.
func (p *piece) voided() bool { return p.void.Cause != None }

func (p *piece) movedTo(at board.Location) board.Unit {
	u := p.Unit
	u.Location = at
	return u
}

// piece returns the piece that r refers to, or nil.
func (f *field) piece(r ref) *piece {
	if r == none {
		return nil
	}
	return &f.pieces[r-1]
}

// order returns the order of a piece that has one.
func (f *field) order(p *piece) *order.Order { return &f.results[p.given-1].Order }

// named returns the piece of a completed unit, which may be an army aboard.
func (f *field) named(u board.Unit) *piece {
	p := f.piece(f.at[u.Province])
	if p.Kind != u.Kind {
		return f.piece(p.passenger)
	}
	return p
}

// occupant returns the piece that is in a province as the moves begin, or nil.
func (f *field) occupant(province board.Province) *piece {
	if p := f.piece(f.at[province]); p != nil && !p.absent {
		return p
	}
	return nil
}

// attackers yields the pieces that attack a province.
func (f *field) attackers(province board.Province) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		for p := f.piece(f.attacker[province]); p != nil && yield(p); p = f.piece(p.nextAttacker) {
		}
	}
}

// helpers yields a piece's supporters or its convoying fleets, given the first.
func (f *field) helpers(first ref) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		for p := f.piece(first); p != nil && yield(p); p = f.piece(p.nextHelper) {
		}
	}
}

// convoying returns the fleet in a sea if it is ordered to carry the army, or nil.
func (f *field) convoying(sea board.Province, army *piece) *piece {
	if p := f.piece(f.at[sea]); p != nil && p.helps == army.ref && p.does == order.Convoy {
		return p
	}
	return nil
}

// opposite returns the piece that is ordered to p's province from p's target, or nil.
func (f *field) opposite(p *piece) *piece {
	if other := f.occupant(p.to); other != nil && other.to == p.Province && !p.absent {
		return other
	}
	return nil
}
