package diplomacy

import (
	"slices"

	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

func (r Review) Awaited(_ int, w *words.Book) (awaited []kind.Awaited) {
	for _, seat := range r.Seats {
		if r.Forces[seat.Power].Eliminated || !r.owesAnything(seat.Power) {
			continue
		}
		for _, a := range seated.Awaited(seat, w, r.toOrder(seat.Power, w)) {
			wrote := slices.ContainsFunc(r.Receipts, func(l seats.Receipt) bool { return l.From == a.Person })
			a.OnFile = r.Forces[seat.Power].OnFile && wrote
			awaited = append(awaited, a)
		}
	}
	return awaited
}

// owesAnything is false for a power with nothing to do at a deadline that is for retreats or builds alone.
func (r Review) owesAnything(power seats.Power) bool {
	forces := r.Forces[power]
	moves := slices.ContainsFunc(r.Coming, func(p board.Phase) bool { return p.Kind() == board.Movement })
	return moves || len(forces.Retreats)+forces.Builds+forces.Removals+len(r.Proposals) > 0
}

// toOrder says what a power has on the board, and what else it must decide.
func (r Review) toOrder(name seats.Power, w *words.Book) []string {
	v := r.Position.Variant
	power, _ := v.ParsePower(string(name))
	lines := []string{w.Say("email.seasons_due", "seasons", game.SeasonsIn(w, r.Coming))}
	if units := r.Position.UnitsOf(power); len(units) > 0 {
		lines = append(lines, w.Say("email.units", "units", unitList(w, v, units)))
	}
	for _, dislodged := range r.Position.Dislodged {
		if dislodged.Power != power {
			continue
		}
		var places []string
		for _, to := range dislodged.Options {
			places = append(places, v.LocationIn(w, to, board.Abbreviations))
		}
		lines = append(lines, w.Say("email.must_retreat", "unit", v.UnitIn(w, dislodged.Unit, board.Abbreviations), "places", w.Or(places)))
	}
	forces := r.Forces[name]
	if forces.Builds > 0 {
		lines = append(lines, w.Say("email.builds", "count", forces.Builds))
	} else if forces.Removals > 0 {
		lines = append(lines, w.Say("email.removals", "count", forces.Removals))
	}
	if forces.Provisional && forces.Builds+forces.Removals > 0 {
		lines = append(lines, w.Say("email.retreats_may_change"))
	}
	for _, proposal := range r.Proposals {
		lines = append(lines, w.Say("email.vote_due", "proposal", proposal.In(w), "id", proposal.ID))
	}
	return lines
}

func unitList(w *words.Book, v *board.Variant, units []board.Unit) string {
	var names []string
	for _, unit := range units {
		names = append(names, v.UnitIn(w, unit, board.Abbreviations))
	}
	return w.And(names)
}
