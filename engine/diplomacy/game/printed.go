package game

import (
	"cmp"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// followPrinted makes the board what a historical issue printed, and lists where the rules say otherwise.
func (r *round) followPrinted() {
	if r.turn.Printed == nil {
		return
	}
	byRules := cmp.Or(r.latest, r.position)
	printed := r.turn.Printed.Amend(byRules, r.log)
	printed.Dislodged = slices.DeleteFunc(printed.Dislodged, func(d board.Dislodged) bool { return placed(d, printed, byRules) })
	switch {
	case r.counted == byRules && awaitsFallRetreats(printed):
		printed = r.followProvisional(withOwners(printed, r.fall))
		r.counted = printed
	case r.counted == byRules:
		printed = r.turn.Printed.Amend(recount(printed, r.fall), new(diag.Log))
		r.counted = printed
	case r.counted != nil:
		r.counted = withOwners(r.counted, printed)
	}
	r.report.Departures = differences(byRules.Snapshot(), printed.Snapshot(), r.setup.Variant)
	if list := r.report.Departures; list != nil {
		r.log.Warnf(r.turn.Printed.At, "the game follows what was printed, which differs from the rules: %s", strings.Join(list, "; "))
	}
	if n := len(r.report.Steps); n > 0 {
		r.report.Steps[n-1].SetAfter(printed)
	}
	if r.ending != nil && r.ending.Kind != Victory && r.ending.Kind != PartialVictory {
		r.reach(printed, r.rules)
		return
	}
	r.ending, r.winners, r.ends = nil, nil, false
	r.history = withTally(r.history, lastCount(printed))
	r.arrive(printed)
}

// placed reports whether the printed units already include a dislodged one, as having held or retreated.
func placed(d board.Dislodged, printed, byRules *board.Position) bool {
	was, _ := byRules.DislodgedAt(d.Province)
	return printed.UnitAt(d.Province).Power == d.Power ||
		printed.UnitCount(d.Power) > byRules.UnitCount(d.Power) && slices.ContainsFunc(was.Options, func(to board.Location) bool {
			u := printed.UnitAt(to.Province)
			return u.Power == d.Power && u.Kind == d.Kind
		})
}

// followProvisional takes a chart that was printed before the Fall retreats as a forecast of the count.
// Only where it says something else does a centre change hands now.
func (r *round) followProvisional(p *board.Position) *board.Position {
	expected := judge.Provisional(p)
	stated := r.turn.Printed.Amend(expected, new(diag.Log))
	for center := range p.Variant.Provinces() {
		if !p.IsCenter(center) || stated.Owner(center) == expected.Owner(center) {
			continue
		}
		if p.SetController(center, stated.Owner(center)); p.UnitAt(center).Exists() {
			r.log.Warnf(r.turn.Printed.At, "%s goes to the unit in it once the retreats are made; "+
				"to follow what was printed, give the centers again in the next turn",
				p.Variant.Space(center).Name)
		}
	}
	return p
}

// recount gives the centres to the units of p, a position with no Fall retreat left to make, starting from the owners in before.
func recount(p, before *board.Position) *board.Position {
	p = withOwners(p, before)
	phase := p.Phase
	p.Phase.Stage = board.FallRetreats
	p = judge.Provisional(p)
	p.Phase = phase
	return p
}

func withOwners(p, from *board.Position) *board.Position {
	p = p.Clone()
	for province := range p.Variant.Provinces() {
		if p.IsCenter(province) {
			p.SetController(province, from.Owner(province))
		}
	}
	return p
}
