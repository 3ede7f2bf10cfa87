package judge

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// explainResults gives each legal order that failed its Reason, once every question has been answered.
func (m *movement) explainResults() {
	for i := range m.results {
		r := &m.results[i]
		if !r.OK() {
			continue
		}
		p := m.pieceOf(r.Order.Unit)
		r.Stop = p.stop
		if succeeded := p.move.answer == yes || p.support.answer == yes; !succeeded {
			r.Reason = m.explain(p)
		}
	}
}

// explain says what stopped an order, if anything did. It is not for a move or support that succeeded.
func (m *movement) explain(p *piece) Reason {
	switch {
	case p.hasFailed():
		return p.failure
	case p.attacks():
		return m.explainMove(p)
	case p.action == order.Support:
		return m.explainSupport(p)
	}
	if by := m.dislodger(p); by != nil {
		return Reason{Cause: Dislodged, Unit: by.Unit}
	}
	if p.action == order.Convoy {
		return m.explainConvoy(p)
	}
	return Reason{}
}

func (m *movement) explainMove(p *piece) Reason {
	if m.arrives(p) == no {
		return m.explainCrossing(p)
	}
	headOn := m.headOn(p) == yes
	why := Reason{
		Place:   board.At(p.to),
		For:     m.attackStrength(p, headOn).least,
		Against: m.defendStrength(p, headOn).least,
	}
	if why.For <= why.Against {
		defender := m.occupant(p.to)
		why.Cause, why.Unit = Repelled, defender.Unit
		if defender.Power == p.Power {
			why.Cause = OwnUnit
		} else if headOn {
			why.Cause = HeadToHead
		}
		return why
	}
	// It beat any defender, so the strongest rival for the province stopped it.
	why.Cause = Bounced
	why.Against = 0
	for rival := range m.attackers(p.to) {
		if against := m.preventStrength(rival).least; rival != p && against > why.Against {
			why.Unit, why.Against = rival.Unit, against
		}
	}
	return why
}

// explainCrossing says why an army did not get across.
func (m *movement) explainCrossing(army *piece) Reason {
	switch {
	case army.paradox:
		return Reason{Cause: Paradox}
	case army.isAboard():
		return Reason{Cause: NotBeside, Place: board.At(army.to)}
	}
	for fleet := range m.helpers(army.firstConvoyer) {
		if fleet.onRoute && m.winner(fleet.Province) != nil {
			return Reason{Cause: ConvoyBroken, Unit: fleet.Unit}
		}
	}
	return Reason{Cause: NotConvoyed}
}

func (m *movement) explainSupport(s *piece) Reason {
	if s.helps == noPiece {
		other := m.pieceOf(m.order(s).Other)
		ridesFastMove := other.isAboard() && m.piece(other.carrier).action == order.FastMove
		if other.action == order.FastMove || ridesFastMove || other.carrier == s.id {
			return Reason{Cause: Unsupportable, Unit: other.Unit}
		}
		return Reason{Cause: NotSoOrdered, Unit: other.Unit}
	}
	if by := m.dislodger(s); by != nil {
		return Reason{Cause: Dislodged, Unit: by.Unit}
	}
	for attacker := range m.attackers(s.Province) {
		if m.cuts(attacker, s) == yes {
			return Reason{Cause: Cut, Unit: attacker.Unit}
		}
	}
	return Reason{}
}

func (m *movement) explainConvoy(fleet *piece) Reason {
	switch army := m.piece(fleet.helps); {
	case army == nil:
		return Reason{Cause: NotSoOrdered, Unit: m.order(fleet).Other}
	case !army.byConvoy:
		return Reason{Cause: Marched, Unit: army.Unit}
	case !fleet.onRoute:
		return Reason{Cause: NotConvoyed}
	case army.crossing.answer == no:
		return m.explainCrossing(army)
	}
	return Reason{}
}
