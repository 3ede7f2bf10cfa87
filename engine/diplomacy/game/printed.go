package game

// An archivist who types in an old zine may find that its GM ruled wrongly, and that the game went on
// from that ruling. A turn's [printed] table gives the units or centres as they were printed. The turn
// is first played by the rules; then the board is made to agree, and the report lists the departures.

import (
	"cmp"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/seats"
)

// followPrinted applies the turn's [printed] table, if it has one.
func (r *round) followPrinted() {
	if r.turn.Printed == nil {
		return
	}
	byRules := cmp.Or(r.latest, r.position)
	printed := r.printedPosition(byRules)
	r.report.Departures = PositionChanges(r.issue.Words, byRules, printed)
	warnOfDepartures(r.turn.Printed.At, r.report.Departures, r.log)
	if n := len(r.report.Steps); n > 0 {
		r.report.Steps[n-1].SetAfter(printed)
	}
	if ending := r.seats.Ending(); ending != nil && !wonOnTheBoard(ending) {
		r.advanceTo(printed, r.rules)
		return
	}
	// Whether the game is won must be decided again, on the printed board.
	r.seats.Reopen()
	r.history = withTally(r.history, lastCount(printed))
	r.arriveAt(printed)
}

func warnOfDepartures(at diag.Place, departures []string, log *diag.Log) {
	if len(departures) > 0 {
		log.Warnf(at, "the game follows what was printed, which differs from the rules: %s", strings.Join(departures, "; "))
	}
}

func wonOnTheBoard(ending *seats.Ending) bool {
	return ending.Kind == seats.Victory || ending.Kind == seats.PartialVictory
}

// printedPosition amends the position that the rules gave, and makes the turn's count follow it.
func (r *round) printedPosition(byRules *board.Position) *board.Position {
	printed := amend(byRules, r.turn.Printed, r.log)
	if r.afterCount == nil {
		return printed
	}
	if r.afterCount != byRules { // the turn went on past the count
		r.afterCount = withOwners(r.afterCount, printed)
		return printed
	}
	r.afterCount = countPrinted(printed, r.beforeCount, r.turn.Printed, r.log)
	return r.afterCount
}

// amend lays a [printed] table over the position that the rules gave.
func amend(byRules *board.Position, table *board.Setup, log *diag.Log) *board.Position {
	printed := table.Amend(byRules, log)
	printed.Dislodged = slices.DeleteFunc(printed.Dislodged, func(d board.Dislodged) bool {
		return alreadyPlaced(d, printed, byRules)
	})
	return printed
}

// countPrinted gives the centres to the printed units after a Fall, unless the table says otherwise.
func countPrinted(printed, before *board.Position, table *board.Setup, log *diag.Log) *board.Position {
	printed = Recount(printed, before)
	if awaitsFallRetreats(printed) {
		return followProvisional(printed, table, log)
	}
	return table.Amend(printed, new(diag.Log))
}

func isFall(phase board.Phase) bool {
	return phase.Stage == board.FallMoves || phase.Stage == board.FallRetreats
}

// alreadyPlaced reports whether the printed units include a dislodged one, as having held or retreated.
func alreadyPlaced(d board.Dislodged, printed, byRules *board.Position) bool {
	if printed.UnitAt(d.Province).Power == d.Power {
		return true
	}
	if printed.UnitCount(d.Power) <= byRules.UnitCount(d.Power) {
		return false
	}
	dislodged, _ := byRules.DislodgedAt(d.Province)
	return slices.ContainsFunc(dislodged.Options, func(to board.Location) bool {
		u := printed.UnitAt(to.Province)
		return u.Power == d.Power && u.Kind == d.Kind
	})
}

// followProvisional takes a chart that was printed before the Fall retreats as a forecast of the count.
// Only where it differs from the true forecast does a centre change hands now.
func followProvisional(p *board.Position, table *board.Setup, log *diag.Log) *board.Position {
	expected := judge.Provisional(p)
	stated := table.Amend(expected, new(diag.Log))
	for center := range p.Variant.Provinces() {
		if !p.IsCenter(center) || stated.Owner(center) == expected.Owner(center) {
			continue
		}
		p.SetController(center, stated.Owner(center))
		if p.UnitAt(center).Exists() {
			log.Warnf(table.At,
				"%s goes to the unit in it once the retreats are made; to follow what was printed, give the centers again in the next turn",
				p.Variant.Space(center).Name)
		}
	}
	return p
}

// Recount settles who owns the centres in p, which is what became of before in one phase. After a Fall with no
// retreat left to make, the units of p take them. Otherwise they keep their owners.
func Recount(p, before *board.Position) *board.Position {
	uncounted := withOwners(p, before)
	if !isFall(before.Phase) || awaitsFallRetreats(p) {
		return uncounted
	}
	uncounted.Phase.Stage = board.FallRetreats
	counted := judge.Provisional(uncounted)
	counted.Phase = p.Phase
	return counted
}

// withOwners returns a copy of p whose centres are owned as in another position.
func withOwners(p, other *board.Position) *board.Position {
	p = p.Clone()
	for province := range p.Variant.Provinces() {
		if p.IsCenter(province) {
			p.SetController(province, other.Owner(province))
		}
	}
	return p
}
