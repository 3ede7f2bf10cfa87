package game

import (
	"cmp"
	"slices"
	"strings"

	"jikai/engine/board"
	"jikai/engine/diag"
	"jikai/engine/judge"
)

// followPrinted makes the board what a historical issue printed, and lists where the rules say otherwise.
func (r *round) followPrinted() {
	if r.turn.Printed == nil {
		return
	}
	byRules := cmp.Or(r.latest, r.position)
	printed := r.turn.Printed.Amend(byRules, r.log)
	printed.Dislodged = slices.DeleteFunc(printed.Dislodged, func(d board.Dislodged) bool {
		return printed.UnitAt(d.Province).Power == d.Power // printed as having held
	})
	if r.counted == byRules {
		printed = r.turn.Printed.Amend(recount(printed, r.fall), new(diag.Log))
		r.counted = printed
	} else if r.counted != nil {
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

// recount gives the centres to the units of p, a position after a Fall phase, starting from the owners in before.
func recount(p, before *board.Position) *board.Position {
	p = withOwners(p, before)
	if !p.Counted() {
		return p
	}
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
