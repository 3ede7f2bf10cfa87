package judge

import (
	"cmp"
	"slices"

	"jikai/engine/board"
	"jikai/engine/order"
)

// winner returns the piece whose attack on a province succeeded, or nil.
func (f *field) winner(province board.Province) *piece {
	for p := f.arrivals[province]; p != nil; p = p.nextArrival {
		if p.move.truth == yes {
			return p
		}
	}
	return nil
}

// dislodger returns the piece that drove p out, or nil.
func (f *field) dislodger(p *piece) *piece {
	if by := f.winner(p.Province); by != nil && !p.absent && f.leaves(p) == no {
		return by
	}
	return nil
}

// moveUnits plays the standard orders on the board.
func (f *field) moveUnits(out *Outcome) {
	for i := range f.pieces {
		// An army that began aboard is part of its fleet's unit, and has no province to leave.
		if p := &f.pieces[i]; p.absent && f.at[p.Province] == p {
			out.After.Clear(p.Province)
			if p.ordered(order.OffBoard) {
				out.After.OffBoard = append(out.After.OffBoard, p.Unit)
			}
		}
	}
	for _, p := range f.movers {
		if !p.absent && f.leaves(p) == yes {
			out.After.Clear(p.Province)
		}
	}
	for _, p := range f.movers {
		if p.move.truth == yes {
			if loser := out.After.UnitAt(p.to); loser.Exists() {
				out.Dislodgements = append(out.Dislodgements, Dislodgement{board.Dislodged{Unit: loser}, p.Unit})
			}
			out.After.Place(p.movedTo(p.destination()))
		}
	}
	for _, p := range f.movers {
		if !out.After.UnitAt(p.to).Exists() && f.prevention(p) != nothing && !slices.Contains(out.Standoffs, p.to) {
			out.Standoffs = append(out.Standoffs, p.to)
		}
	}
	slices.Sort(out.Standoffs)
	slices.SortFunc(out.Dislodgements, func(a, b Dislodgement) int { return cmp.Compare(a.Province, b.Province) })
}

// destination is where p's order takes it in the end.
func (p *piece) destination() board.Location {
	if p.ordered(order.Embark) {
		return board.At(p.order.Landing)
	}
	return p.order.To
}

func (p *piece) movedTo(at board.Location) board.Unit {
	u := p.Unit
	u.Location = at
	return u
}

// offerRetreats lists where each dislodged unit may go, and destroys those with nowhere.
func (f *field) offerRetreats(out *Outcome) {
	for i := range out.Dislodgements {
		d := &out.Dislodgements[i]
		by := f.winner(d.Province)
		open := slices.DeleteFunc(slices.Clone(f.Neighbors(d.Kind, d.Location)), func(to board.Location) bool {
			return out.After.UnitAt(to.Province).Exists() || slices.Contains(out.Standoffs, to.Province) ||
				to.Province == by.from && f.sails(by) == no
		})
		if len(open) > 0 {
			d.Options = f.Havens(d.Unit, open)
			out.After.Dislodged = append(out.After.Dislodged, d.Dislodged)
		} else {
			out.Losses = append(out.Losses, Loss{d.Unit, Reason{Cause: NoRetreat, Unit: d.By}})
		}
	}
}

// prevailed spots most of the orders that succeeded, which saves looking for a verdict.
func (p *piece) prevailed() bool {
	return p.move.truth == yes || p.support.truth == yes
}

// verdict says what stopped an order that has not plainly prevailed, if anything did.
func (f *field) verdict(p *piece) Reason {
	switch {
	case p.void != nil:
		return *p.void
	case p.to != board.Nowhere:
		return f.moveVerdict(p)
	case p.ordered(order.Support):
		return f.supportVerdict(p)
	}
	if by := f.dislodger(p); by != nil {
		return Reason{Cause: Dislodged, Unit: by.Unit}
	}
	if p.ordered(order.Convoy) {
		return f.convoyVerdict(p)
	}
	return Reason{}
}

func (f *field) moveVerdict(p *piece) Reason {
	if f.arrives(p) == no {
		return f.crossingVerdict(p)
	}
	headOn := f.headOn(p) == yes
	why := Reason{Place: board.At(p.to), For: f.attack(p, headOn).least, Against: f.resistance(p, headOn).least}
	if defender := f.occupant(p.to); why.For <= why.Against {
		why.Cause, why.Unit = Repelled, defender.Unit
		if defender.Power == p.Power {
			why.Cause = OwnUnit
		} else if headOn {
			why.Cause = HeadToHead
		}
		return why
	}
	why.Cause, why.Against = Bounced, 0
	for rival := f.arrivals[p.to]; rival != nil; rival = rival.nextArrival {
		if against := f.prevention(rival).least; rival != p && against > why.Against {
			why.Unit, why.Against = rival.Unit, against
		}
	}
	return why
}

// crossingVerdict says why an army did not get across.
func (f *field) crossingVerdict(army *piece) Reason {
	switch {
	case army.paradox:
		return Reason{Cause: Paradox}
	case army.carrier != nil:
		return Reason{Cause: NotBeside, Place: board.At(army.to)}
	}
	for fleet := army.convoys; fleet != nil; fleet = fleet.nextHelper {
		if fleet.routed && f.winner(fleet.Province) != nil {
			return Reason{Cause: ConvoyBroken, Unit: fleet.Unit}
		}
	}
	return Reason{Cause: NotConvoyed}
}

func (f *field) supportVerdict(s *piece) Reason {
	if s.helps == nil {
		other := f.named(s.order.Other)
		if other.ordered(order.FastMove) || other.carrier == s || other.carrier != nil && other.carrier.ordered(order.FastMove) {
			return Reason{Cause: Unsupportable, Unit: other.Unit}
		}
		return Reason{Cause: NotSoOrdered, Unit: other.Unit}
	}
	if by := f.dislodger(s); by != nil {
		return Reason{Cause: Dislodged, Unit: by.Unit}
	}
	for attacker := f.arrivals[s.Province]; attacker != nil; attacker = attacker.nextArrival {
		if f.cuts(attacker, s) == yes {
			return Reason{Cause: Cut, Unit: attacker.Unit}
		}
	}
	return Reason{}
}

func (f *field) convoyVerdict(fleet *piece) Reason {
	switch army := fleet.helps; {
	case army == nil:
		return Reason{Cause: NotSoOrdered, Unit: fleet.order.Other}
	case !army.byConvoy:
		return Reason{Cause: Marched, Unit: army.Unit}
	case !fleet.routed:
		return Reason{Cause: NotConvoyed}
	case army.route.truth == no:
		return f.crossingVerdict(army)
	}
	return Reason{}
}
