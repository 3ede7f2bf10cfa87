package judge

import (
	"cmp"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// winner returns the piece whose attack on a province succeeded, or nil.
func (f *field) winner(province board.Province) *piece {
	for p := range f.attackers(province) {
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
	const usualMoves = 32
	for _, p := range f.departed {
		if out.After.Clear(p.Province); p.does == order.OffBoard {
			out.After.OffBoard = append(out.After.OffBoard, p.Unit)
		}
	}
	winners, losers := make([]*piece, 0, usualMoves), make([]*piece, 0, usualMoves)
	for _, p := range f.moving {
		if p.move.truth == yes {
			winners = append(winners, p)
		} else {
			losers = append(losers, p)
		}
		if !p.absent && (p.move.truth == yes || f.ferried(p) == yes) {
			out.After.Clear(p.Province)
		}
	}
	for _, p := range winners {
		if loser := out.After.UnitAt(p.to); loser.Exists() {
			out.Dislodgements = append(out.Dislodgements, Dislodgement{board.Dislodged{Unit: loser}, p.Unit})
		}
		out.After.Place(p.movedTo(p.target))
	}
	for _, p := range losers {
		if !out.After.UnitAt(p.to).Exists() && f.prevention(p) != nothing && !slices.Contains(out.Standoffs, p.to) {
			out.Standoffs = append(out.Standoffs, p.to)
		}
	}
	slices.Sort(out.Standoffs)
	slices.SortFunc(out.Dislodgements, func(a, b Dislodgement) int { return cmp.Compare(a.Province, b.Province) })
}

// offerRetreats lists where each dislodged unit may go, and destroys those with nowhere.
func (f *field) offerRetreats(out *Outcome) {
	out.After.Dislodged = slices.Grow(out.After.Dislodged, len(out.Dislodgements))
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
	case p.voided():
		return p.void
	case p.to != board.Nowhere:
		return f.moveVerdict(p)
	case p.does == order.Support:
		return f.supportVerdict(p)
	}
	if by := f.dislodger(p); by != nil {
		return Reason{Cause: Dislodged, Unit: by.Unit}
	}
	if p.does == order.Convoy {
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
	for rival := range f.attackers(p.to) {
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
	case army.carrier != none:
		return Reason{Cause: NotBeside, Place: board.At(army.to)}
	}
	for fleet := range f.helpers(army.convoy) {
		if fleet.routed && f.winner(fleet.Province) != nil {
			return Reason{Cause: ConvoyBroken, Unit: fleet.Unit}
		}
	}
	return Reason{Cause: NotConvoyed}
}

func (f *field) supportVerdict(s *piece) Reason {
	if s.helps == none {
		other := f.named(f.order(s).Other)
		if other.does == order.FastMove || other.carrier == s.ref || other.carrier != none && f.piece(other.carrier).does == order.FastMove {
			return Reason{Cause: Unsupportable, Unit: other.Unit}
		}
		return Reason{Cause: NotSoOrdered, Unit: other.Unit}
	}
	if by := f.dislodger(s); by != nil {
		return Reason{Cause: Dislodged, Unit: by.Unit}
	}
	for attacker := range f.attackers(s.Province) {
		if f.cuts(attacker, s) == yes {
			return Reason{Cause: Cut, Unit: attacker.Unit}
		}
	}
	return Reason{}
}

func (f *field) convoyVerdict(fleet *piece) Reason {
	switch army := f.piece(fleet.helps); {
	case army == nil:
		return Reason{Cause: NotSoOrdered, Unit: f.order(fleet).Other}
	case !army.byConvoy:
		return Reason{Cause: Marched, Unit: army.Unit}
	case !fleet.routed:
		return Reason{Cause: NotConvoyed}
	case army.route.truth == no:
		return f.crossingVerdict(army)
	}
	return Reason{}
}
