package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// A Kind is what an order tells its unit to do.
type Kind uint8

const (
	Hold     Kind = iota // A vie H
	Move                 // A gas - bre
	Support              // A mun S A ber; A mun S A par - bur
	Convoy               // F nth C A yor - bel
	Retreat              // A vie R boh
	Disband              // A vie D
	Build                // Build F stp/nc
	Remove               // Remove A par
	Waive                // Waive: one build is given up
	OffBoard             // F per OTB
	FastMove             // A mar FM bur - pic
	Embark               // A lon boards eng; A lon boards eng lands por
	Land                 // A eng lands por: the army aboard the fleet in eng
)

// Phase gives the sort of phase in which k is ordered.
func (k Kind) Phase() board.PhaseKind {
	switch k {
	case Retreat, Disband:
		return board.Retreats
	case Build, Remove, Waive:
		return board.Adjustments
	}
	return board.Movement
}

// An Order is one power's order to one unit. As written it may lack unit letters and coasts;
// judge.Check completes it.
type Order struct {
	Kind      Kind
	ViaConvoy bool
	// Unit is the unit ordered or built. Its Power is the one that gives the order.
	Unit board.Unit
	// Other is the unit supported or convoyed.
	Other board.Unit
	// To is where Unit goes, or Other; for Embark, the fleet's sea. A support to hold has none.
	To board.Location
	// Landing is where an army that embarks is to land in the same move, if anywhere.
	Landing board.Province
	// Course holds the spaces between the start of a Fast Move and To.
	Course []board.Location
}

// Equal reports whether two orders are the same.
func (o Order) Equal(p Order) bool {
	sameUnits := o.Unit == p.Unit && o.Other == p.Other
	samePlaces := o.To == p.To && o.Landing == p.Landing && slices.Equal(o.Course, p.Course)
	sameAction := o.Kind == p.Kind && o.ViaConvoy == p.ViaConvoy
	return sameAction && sameUnits && samePlaces
}

// A Subject tells apart the units that orders are for, since an army aboard shares its fleet's province.
type Subject struct {
	Province board.Province
	Aboard   bool
}

// Subject says which unit a completed order is for.
func (o Order) Subject() Subject { return Subject{o.Unit.Province, o.Kind == Land} }

// isStandardMove reports whether k is one of the four orders of the standard game's movement phase.
func (k Kind) isStandardMove() bool { return k <= Convoy }
