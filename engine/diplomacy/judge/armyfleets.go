package judge

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Army/Fleets are a special rule for boards with wide oceans, where a convoy may cross only one sea.
// An army boards its own power's fleet before the moves, rides with it, and may land beside the sea that
// it reaches. The fleet is "laden" meanwhile. On the board the pair is one Unit; here it is two pieces.

// passengerOf returns the army aboard a fleet, and lets "A/F" as written stand for it.
func passengerOf(fleet board.Unit, written *board.Unit) board.Unit {
	if written.Laden() {
		written.Kind = board.Army
	}
	return fleet.Passenger()
}

func (c *checker) checkEmbark(o *order.Order) *Reason {
	army, fleet := o.Unit, c.UnitAt(o.To.Province)
	o.To.Coast = board.NoCoast
	switch {
	case c.Variant.Special.ArmyFleets == nil:
		return &Reason{Cause: NotInVariant}
	case army.Kind != board.Army:
		return &Reason{Cause: NotAnArmy, Unit: army}
	case fleet.Power != army.Power || !c.water(o.To.Province):
		return &Reason{Cause: NoOwnFleet, Place: o.To}
	case !beside(c.Variant, o.To.Province, army.Province):
		return because(OutOfReach, army, o.To)
	case fleet.Laden():
		return &Reason{Cause: AlreadyLaden, Unit: fleet}
	case o.Landing == board.Nowhere:
		return nil
	}
	return c.checkLanding(army, o.Landing)
}

func (c *checker) checkLand(o *order.Order) *Reason {
	o.To.Coast, o.ViaConvoy = board.NoCoast, false
	switch {
	case c.Variant.Special.ArmyFleets == nil:
		return &Reason{Cause: NotInVariant}
	case o.Unit.Kind != board.Army || !c.water(o.Unit.Province):
		return &Reason{Cause: NotAboard, Unit: o.Unit}
	}
	return c.checkLanding(o.Unit, o.To.Province)
}

// checkLanding says whether any voyage could land an army in a province. Where its fleet goes is
// another order's business.
func (c *checker) checkLanding(army board.Unit, to board.Province) *Reason {
	switch {
	case to == army.Province:
		return because(OwnProvince, army, board.At(to))
	case !c.coastal(to) || c.Variant.Space(army.Province).Terrain == board.Inland:
		return because(OutOfReach, army, board.At(to))
	}
	return nil
}

// checkLaden holds a fleet's order to the limits of an Army/Fleet, if it is one.
func (c *checker) checkLaden(fleet board.Unit, o *order.Order) *Reason {
	switch {
	case !fleet.Laden():
		return nil
	case o.Kind == order.Convoy:
		return &Reason{Cause: AlreadyLaden, Unit: o.Unit}
	case o.Kind != order.Move && o.Kind != order.FastMove:
		return nil
	case !c.water(o.To.Province):
		return &Reason{Cause: StaysAtSea, Place: board.At(o.To.Province)}
	}
	return c.checkZones(o, c.Variant.Special.ArmyFleets.Zones)
}

func putAboard(fleet, army *piece) {
	fleet.passenger = army.id
	army.carrier = fleet.id
	army.absent = true
}

// embark puts the armies aboard, and sets up their landings.
func (m *movement) embark(c *checker) {
	boarders := map[board.Province]int{}
	for i := range m.pieces {
		if army := &m.pieces[i]; army.action == order.Embark {
			boarders[army.target.Province]++
		}
	}
	for i := range m.pieces {
		if army := &m.pieces[i]; army.action == order.Embark {
			if fleet := m.occupant(army.target.Province); boarders[fleet.Province] > 1 {
				army.cancel(Reason{Cause: AlreadyLaden, Unit: fleet.Unit})
			} else {
				m.takeAboard(c, fleet, army)
			}
		}
	}
	for i := range m.pieces {
		if army := &m.pieces[i]; army.isAboard() && army.target.Province != board.Nowhere {
			m.aimLanding(army)
		}
	}
}

// takeAboard boards an army, and cancels the fleet's order if a laden fleet may not give it.
func (m *movement) takeAboard(c *checker, fleet, army *piece) {
	putAboard(fleet, army)
	army.target = board.At(m.order(army).Landing)
	if fleet.action != order.Hold {
		laden := fleet.Unit
		laden.Aboard = 1
		if why := c.checkLaden(laden, m.order(fleet)); why != nil {
			fleet.cancel(*why)
		}
	}
}

// aimLanding makes a landing an attack from the sea that the fleet is ordered to. One that follows
// a Fast Move has no strength, and waits.
func (m *movement) aimLanding(army *piece) {
	fleet, shore := m.piece(army.carrier), army.target.Province
	sea := fleet.Province
	if fleet.action == order.Move || fleet.action == order.FastMove {
		sea = fleet.target.Province
	}
	switch {
	case !beside(m.Variant, sea, shore):
		army.failure = Reason{Cause: NotBeside, Place: board.At(shore)}
	case fleet.action != order.FastMove:
		army.from, army.to = sea, shore
	}
}

// ferried says whether an army's own fleet has taken it up, so that it cannot be thrown back home.
func (m *movement) ferried(army *piece) answer {
	if army.ferry == noPiece || !army.byConvoy {
		return no
	}
	return both(m.getsAcross(army), not(m.dislodged(m.piece(army.ferry))))
}

// landAfterFastMoves lands the armies whose fleets made Fast Moves, wherever nothing opposes them.
func (m *movement) landAfterFastMoves(fleets []*fastMover, out *Outcome) {
	var landers []*piece
	for _, r := range fleets {
		army := m.piece(r.passenger)
		if army == nil || army.hasFailed() || army.target.Province == board.Nowhere {
			continue
		}
		shore := army.target
		switch holder := out.After.UnitAt(shore.Province); {
		case r.hasFailed():
			army.failure = Reason{Cause: NotBeside, Place: shore}
		case holder.Exists():
			army.failure = *because(Blocked, holder, shore)
		case slices.Contains(out.Standoffs, shore.Province):
			army.failure = Reason{Cause: Contended, Place: shore}
		default:
			landers = append(landers, army)
		}
	}
	for _, army := range landers {
		shore := army.target
		rival := slices.IndexFunc(landers, func(other *piece) bool { return other != army && other.target == shore })
		if rival >= 0 {
			army.failure = *because(Blocked, landers[rival].Unit, shore)
			continue
		}
		army.move.answer = yes
		out.After.Place(army.movedTo(shore))
	}
}

// settlePassengers notes on each fleet whether it still has an army aboard, and for how long.
func (m *movement) settlePassengers(out *Outcome) {
	for i := range m.pieces {
		if army := &m.pieces[i]; army.move.answer == no && m.ferried(army) == yes {
			m.piece(army.ferry).passenger = army.id
		}
	}
	for i := range m.pieces {
		fleet := &m.pieces[i]
		if fleet.passenger == noPiece {
			continue
		}
		u := fleet.Unit
		if fleet.move.answer == yes {
			u.Location = fleet.target
		} else if fleet.stop.Province != board.Nowhere {
			u.Location = fleet.stop
		}
		u.Aboard = m.movesAboard(u, m.piece(fleet.passenger), out)
		if d := slices.IndexFunc(out.Dislodgements, func(d Dislodgement) bool { return d.Unit == fleet.Unit }); d >= 0 {
			out.Dislodgements[d].Unit = u
		} else {
			out.After.Place(u)
		}
	}
}

// movesAboard gives a fleet's new Aboard, and loses an army that has been at sea too long.
func (m *movement) movesAboard(fleet board.Unit, army *piece, out *Outcome) uint8 {
	if army.move.answer == yes {
		return 0
	}
	army.stop = fleet.Location
	if int(fleet.Aboard) >= m.Special.ArmyFleets.MovesAboard {
		out.Losses = append(out.Losses, Loss{fleet.Passenger(), Reason{Cause: LostAtSea}})
		return 0
	}
	return fleet.Aboard + 1
}
