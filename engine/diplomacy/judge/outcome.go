package judge

import (
	"cmp"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// winner returns the piece whose attack on a province succeeded, or nil.
func (m *movement) winner(province board.Province) *piece {
	for p := range m.attackers(province) {
		if p.move.answer == yes {
			return p
		}
	}
	return nil
}

// dislodger returns the piece that drove p out, or nil.
func (m *movement) dislodger(p *piece) *piece {
	if by := m.winner(p.Province); by != nil && !p.absent && m.leaves(p) == no {
		return by
	}
	return nil
}

// moveUnits plays the solved moves on the board. All who leave are taken off first, so that whoever
// is then in a winner's way has been dislodged.
func (m *movement) moveUnits(out *Outcome) {
	for _, p := range m.departed {
		out.After.Clear(p.Province)
		if p.action == order.OffBoard {
			out.After.OffBoard = append(out.After.OffBoard, p.Unit)
		}
	}
	const usualMoves = 32 // a constant size keeps the lists off the heap
	winners := make([]*piece, 0, usualMoves)
	losers := make([]*piece, 0, usualMoves)
	for _, p := range m.moving {
		if p.move.answer == yes {
			winners = append(winners, p)
		} else {
			losers = append(losers, p)
		}
		if !p.absent && (p.move.answer == yes || m.ferried(p) == yes) {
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
		standoff := !out.After.UnitAt(p.to).Exists() && m.preventStrength(p) != noStrength
		if standoff && !slices.Contains(out.Standoffs, p.to) {
			out.Standoffs = append(out.Standoffs, p.to)
		}
	}
	slices.Sort(out.Standoffs)
	slices.SortFunc(out.Dislodgements, func(a, b Dislodgement) int { return cmp.Compare(a.Province, b.Province) })
}

// offerRetreats lists where each dislodged unit may go, and destroys those with nowhere.
func (m *movement) offerRetreats(out *Outcome) {
	out.After.Dislodged = slices.Grow(out.After.Dislodged, len(out.Dislodgements))
	const usualRetreats = 4
	places := make([]board.Location, 0, usualRetreats*len(out.Dislodgements)) // so that the lists share one allocation
	for i := range out.Dislodgements {
		d := &out.Dislodgements[i]
		attacker := m.winner(d.Province)
		barred := func(to board.Location) bool {
			if out.After.UnitAt(to.Province).Exists() || slices.Contains(out.Standoffs, to.Province) {
				return true
			}
			return to.Province == attacker.from && m.goesBySea(attacker) == no
		}
		first := len(places)
		for _, to := range m.Neighbors(d.Kind, d.Location) {
			if !barred(to) {
				places = append(places, to)
			}
		}
		open := slices.Clip(places[first:])
		if len(open) == 0 {
			out.Losses = append(out.Losses, Loss{d.Unit, Reason{Cause: NoRetreat, Unit: d.By}})
			continue
		}
		d.Options = m.RetreatOptions(d.Unit, open)
		out.After.Dislodged = append(out.After.Dislodged, d.Dislodged)
	}
}
