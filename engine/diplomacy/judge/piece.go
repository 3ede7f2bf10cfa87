package judge

import (
	"iter"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A pieceID is a piece's place in movement.pieces, from 1. Pieces refer to each other by ID and hold no
// pointers, which spares the garbage collector a fifth of the cost of a phase.
type pieceID uint16

const noPiece pieceID = 0

// A piece is a unit, with its order and all that has been worked out about it in one movement phase.
type piece struct {
	board.Unit
	id pieceID

	orderNumber int32          // the place of its order among the results, from 1; 0 if it has none
	action      order.Kind     // Hold if it has no order
	target      board.Location // where its order takes it, or the unit that it helps, in the end
	failure     Reason         // why its order failed, where that is not a matter of strength
	stop        board.Location // see Result.Stop

	// Its attack. An army that lands from a fleet attacks from the fleet's sea, and not from its own province.
	from, to board.Province // to is Nowhere if it makes no attack

	absent   bool // it left its province before the moves, by boarding a fleet or going Off the Board
	byConvoy bool
	mayMarch bool // it goes by land if its convoy is broken
	onRoute  bool // of an army, its convoy is ordered all the way; of a fleet, that convoy needs it
	paradox  bool // its convoy was failed to break a paradox

	// Links to other pieces. Supporters, convoying fleets and attackers are linked lists, to save allocations.
	helps          pieceID // the piece that it supports or convoys, if that one is so ordered
	firstSupporter pieceID
	firstConvoyer  pieceID
	nextHelper     pieceID // the next that supports, or convoys, the same piece
	nextAttacker   pieceID // the next that attacks the same province

	// Army/Fleets only.
	carrier   pieceID // of an army, the fleet that it is aboard
	passenger pieceID // of a fleet, the army aboard it
	ferry     pieceID // of a convoyed army, its own power's fleet, which keeps it aboard if it cannot land

	move, crossing, support decision
}

// cancel leaves p with no order.
func (p *piece) cancel(why Reason) {
	p.orderNumber = 0
	p.action = order.Hold
	p.target = board.Location{}
	p.failure = why
}

// hasFailed reports whether p's order has failed for some reason other than strength.
func (p *piece) hasFailed() bool { return p.failure.Cause != None }

func (p *piece) attacks() bool { return p.to != board.Nowhere }

func (p *piece) isAboard() bool { return p.carrier != noPiece }

// needsCrossing reports whether p's attack is to be made from the sea.
func (p *piece) needsCrossing() bool { return p.byConvoy || p.isAboard() }

func (p *piece) movedTo(at board.Location) board.Unit {
	u := p.Unit
	u.Location = at
	return u
}

// piece returns the piece with an ID, or nil for noPiece.
func (m *movement) piece(id pieceID) *piece {
	if id == noPiece {
		return nil
	}
	return &m.pieces[id-1]
}

// order returns the order of a piece that has one.
func (m *movement) order(p *piece) *order.Order { return &m.results[p.orderNumber-1].Order }

// pieceOf returns the piece of a unit that a legal order names, which may be an army aboard a fleet.
func (m *movement) pieceOf(u board.Unit) *piece {
	p := m.piece(m.startsIn[u.Province])
	if p.Kind != u.Kind {
		return m.piece(p.passenger)
	}
	return p
}

// occupant returns the piece that is in a province as the moves begin, or nil.
func (m *movement) occupant(province board.Province) *piece {
	if p := m.piece(m.startsIn[province]); p != nil && !p.absent {
		return p
	}
	return nil
}

// attackers yields the pieces that attack a province.
func (m *movement) attackers(province board.Province) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		for p := m.piece(m.firstAttacker[province]); p != nil; p = m.piece(p.nextAttacker) {
			if !yield(p) {
				return
			}
		}
	}
}

// helpers yields a piece's supporters or its convoying fleets, given the first.
func (m *movement) helpers(first pieceID) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		for p := m.piece(first); p != nil; p = m.piece(p.nextHelper) {
			if !yield(p) {
				return
			}
		}
	}
}

// convoyingFleet returns the fleet in a sea if it is ordered to carry the army, or nil.
func (m *movement) convoyingFleet(sea board.Province, army *piece) *piece {
	if p := m.piece(m.startsIn[sea]); p != nil && p.helps == army.id && p.action == order.Convoy {
		return p
	}
	return nil
}

// oncoming returns the piece that is ordered to p's province from p's target, or nil.
func (m *movement) oncoming(p *piece) *piece {
	if other := m.occupant(p.to); other != nil && other.to == p.Province && !p.absent {
		return other
	}
	return nil
}
