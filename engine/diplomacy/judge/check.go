package judge

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Check says whether an order can be given in p, whatever else is ordered. A legal order comes back
// completed, so that two ways of writing it are Equal: letters, owners and coasts are filled in,
// and the kind is settled. A move in a retreat phase is a Retreat; a Disband in Winter is a Remove,
// and the reverse; a Fast Move to a neighbour is a Move; an army's move to or from its own power's
// fleet is an Embark or a Land.
func Check(p *board.Position, rules Rules, o order.Order) (order.Order, Reason) {
	c := checker{Position: p, rules: rules}
	completed := o
	if why := c.check(&completed); why != nil {
		return o, *why
	}
	return completed, Reason{}
}

// A checker tests orders against one position, and remembers the convoy routes that it has traced.
// Its methods complete an order in place, and return nil if it is legal.
type checker struct {
	*board.Position
	rules  Rules
	routes map[crossing]*board.ProvinceSet
}

// because makes a Reason that names both a unit and a place.
func because(cause Cause, u board.Unit, place board.Location) *Reason {
	return &Reason{Cause: cause, Unit: u, Place: place}
}

func (c *checker) check(o *order.Order) *Reason {
	switch c.Phase.Kind() {
	case board.Retreats:
		return c.checkRetreat(o)
	case board.Adjustments:
		return c.checkAdjustment(o)
	}
	if o.Kind.Phase() != board.Movement {
		return &Reason{Cause: WrongPhase}
	}
	actual := c.UnitAt(o.Unit.Province)
	movesArmy := o.Kind == order.Move && o.Unit.Kind == board.Army
	if actual.Laden() && (o.Kind == order.Land || movesArmy) { // the order is for the army aboard
		o.Kind = order.Land
		actual = passengerOf(actual, &o.Unit)
	}
	if why := c.identify(&o.Unit, actual); why != nil {
		return why
	}
	switch o.Kind {
	case order.Move:
		return c.checkMove(o)
	case order.Support:
		return c.checkSupport(o)
	case order.Convoy:
		return c.checkConvoy(o)
	case order.OffBoard:
		return c.checkOffBoard(o)
	case order.FastMove:
		return c.checkFastMove(o)
	case order.Embark:
		return c.checkEmbark(o)
	case order.Land:
		return c.checkLand(o)
	}
	return nil
}

// identify replaces the ordered unit, as written, with the actual one.
func (c *checker) identify(written *board.Unit, actual board.Unit) *Reason {
	switch {
	case !actual.Exists():
		return &Reason{Cause: NoSuchUnit, Place: board.At(written.Province)}
	case actual.Power != written.Power:
		return &Reason{Cause: ForeignUnit, Unit: actual}
	case c.rules.LetterRequired && written.Kind == board.NoKind:
		return &Reason{Cause: MissingLetter}
	case c.rules.LetterRequired && written.Kind != actual.Kind:
		return &Reason{Cause: WrongLetter, Unit: actual}
	}
	*written = actual
	return nil
}

// identifyOther does the same for a unit that is supported or convoyed. Its letter may be left
// out, and its nationality is never held against the order.
func (c *checker) identifyOther(written *board.Unit, actual board.Unit) *Reason {
	written.Power = actual.Power
	if written.Kind == board.NoKind {
		written.Kind = actual.Kind
	}
	return c.identify(written, actual)
}

func (c *checker) checkMove(o *order.Order) *Reason {
	switch {
	case o.To.Province == o.Unit.Province:
		return because(OwnProvince, o.Unit, board.At(o.Unit.Province))
	case o.Unit.Kind == board.Fleet:
		return c.checkFleetMove(o)
	}
	return c.checkArmyMove(o)
}

func (c *checker) checkFleetMove(o *order.Order) *Reason {
	u, v := o.Unit, c.Variant
	if o.ViaConvoy {
		return &Reason{Cause: NotAnArmy, Unit: u}
	}
	if v.Space(o.To.Province).Coasts == nil && v.Reaches(u, o.To.Province) {
		o.To.Coast = board.NoCoast
	} else if why := chooseCoast(u, v.Neighbors(board.Fleet, u.Location), &o.To); why != nil {
		return why
	}
	return c.checkLaden(u, o)
}

func (c *checker) checkArmyMove(o *order.Order) *Reason {
	u, v := o.Unit, c.Variant
	o.To.Coast = board.NoCoast
	if v.Special.ArmyFleets != nil && c.water(o.To.Province) {
		o.Kind, o.ViaConvoy = order.Embark, false
		return c.checkEmbark(o)
	}
	if v.Reaches(u, o.To.Province) && (!o.ViaConvoy || c.rules.Neighbors == OnlyToSwap) {
		return nil
	}
	why := c.checkCrossing(u, o.To.Province, board.Nowhere)
	if why == nil && !v.Reaches(u, o.To.Province) {
		o.ViaConvoy = false // there is no other way, so the words add nothing
	}
	return why
}

// chooseCoast settles which of the open locations is meant by to, which may lack its coast.
func chooseCoast(u board.Unit, open []board.Location, to *board.Location) *Reason {
	var found board.Location
	for _, at := range open {
		switch {
		case at.Province != to.Province:
		case at == *to || at.Coast == board.NoCoast:
			*to = at
			return nil
		case to.Coast != board.NoCoast: // the order names another coast
		case found.Province != board.Nowhere:
			return because(CoastNeeded, u, *to)
		default:
			found = at
		}
	}
	if found.Province == board.Nowhere {
		return because(OutOfReach, u, *to)
	}
	*to = found
	return nil
}

func (c *checker) checkSupport(o *order.Order) *Reason {
	v := c.Variant
	if o.To.Province == o.Other.Province {
		return because(OwnProvince, o.Other, board.At(o.To.Province))
	}
	actual := c.UnitAt(o.Other.Province)
	target := o.To.Province
	if target == board.Nowhere { // a support to hold
		target = o.Other.Province
	} else if actual.Laden() && !c.water(target) {
		actual = passengerOf(actual, &o.Other)
	}
	if why := c.identifyOther(&o.Other, actual); why != nil {
		return why
	}
	supportsItself := actual.Province == o.Unit.Province && actual.Kind == o.Unit.Kind
	switch {
	case target == o.Unit.Province || supportsItself:
		return because(OwnProvince, o.Unit, board.At(o.Unit.Province))
	case !v.Reaches(o.Unit, target):
		return because(OutOfReach, o.Unit, board.At(target))
	}
	if actual.Kind == board.Army || v.Space(target).Coasts == nil {
		o.To.Coast = board.NoCoast
	}
	switch {
	case o.To.Province == board.Nowhere || v.Reaches(actual, target):
		return nil
	case actual.Kind == board.Fleet:
		return because(OutOfReach, actual, board.At(target))
	case v.Special.ArmyFleets != nil:
		return c.checkLanding(actual, target)
	}
	// The supported army needs a convoy, in which the supporter can take no part.
	return c.checkCrossing(actual, target, o.Unit.Province)
}

func (c *checker) checkConvoy(o *order.Order) *Reason {
	if !c.water(o.Unit.Province) {
		return &Reason{Cause: NotAtSea}
	}
	if why := c.identifyOther(&o.Other, c.UnitAt(o.Other.Province)); why != nil {
		return why
	}
	o.To.Coast = board.NoCoast
	switch {
	case o.Other.Kind != board.Army:
		return &Reason{Cause: NotAnArmy, Unit: o.Other}
	case o.To.Province == o.Other.Province:
		return because(OwnProvince, o.Other, o.To)
	case !c.coastal(o.To.Province):
		return because(OutOfReach, o.Other, o.To)
	case !c.needs(o.Unit, crossing{o.Other.Province, o.To.Province}):
		return because(NotOnRoute, o.Other, o.To)
	}
	return c.checkLaden(o.Unit, o)
}

func (c *checker) water(p board.Province) bool { return c.Variant.Space(p).Terrain.Water() }

func (c *checker) coastal(p board.Province) bool {
	return c.Variant.Space(p).Terrain == board.Coastal
}
