package draw

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
)

// A Turn is what one map shows: a position, and any phases that led to it.
type Turn struct {
	After  *board.Position
	phases []phase
}

// A phase is one round of orders: moves, retreats or adjustments.
type phase struct {
	before, after *board.Position
	orders        []playedOrder // the legal ones
	overboard     []board.Unit  // armies lost from aboard their fleets
}

// A playedOrder is an order and its outcome.
type playedOrder struct {
	order.Order
	ok bool
	// stopped is how far a blocked Fast Move got, or the sea in which an army was left aboard.
	stopped board.Location
}

// stoppedShort reports whether the unit got only part of the way.
func (o playedOrder) stoppedShort() bool { return o.stopped.Province != board.Nowhere }

// NewTurn shows the phases that led to a position.
func NewTurn(phases []record.Played, after *board.Position) Turn {
	turn := Turn{After: after}
	for i := range phases {
		turn.phases = append(turn.phases, phase{
			before:    phases[i].Before,
			after:     phases[i].After,
			orders:    legalOrders(phases[i].Orders),
			overboard: armiesLostAtSea(&phases[i]),
		})
	}
	return turn
}

// legalOrders leaves out an order that is written a second time, which would move its unit twice.
func legalOrders(rulings []record.Ruling) (orders []playedOrder) {
	for _, ruling := range rulings {
		isSame := func(earlier playedOrder) bool { return earlier.Equal(ruling.Order) }
		if ruling.Void || slices.ContainsFunc(orders, isSame) {
			continue
		}
		o := playedOrder{Order: ruling.Order, ok: ruling.OK}
		if !ruling.OK && ruling.Stop.Province != ruling.Unit.Province {
			o.stopped = ruling.Stop
		}
		orders = append(orders, o)
	}
	return orders
}

func armiesLostAtSea(p *record.Played) []board.Unit {
	var gone []board.Unit
	for _, lost := range p.Losses {
		gone = append(gone, lost.Unit)
	}
	for _, ruling := range slices.Concat(p.Orders, p.Defaults) {
		if ruling.OK && ruling.Kind == order.Remove {
			gone = append(gone, ruling.Unit)
		}
	}
	return slices.DeleteFunc(gone, func(u board.Unit) bool {
		return u.Kind != board.Army || !p.Before.Variant.Space(u.Province).Terrain.Water()
	})
}
