package game

import (
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
)

// changes says in sentences how one account of a turn differs from another. It leaves out whatever
// may change with no change to the turn: names, standby calls and the wording of reasons.
func (g *Game) changes(was, is Account) (list []string) {
	v := g.setup.Variant
	before, after := phasesOf(was.Report.Play), phasesOf(is.Report.Play)
	list = contrast("The turn", "plays", "does not play", before, after, board.Phase.Name)
	for _, step := range is.Report.Steps {
		if i := slices.Index(before, step.Phase); i >= 0 {
			list = append(list, orderChanges(was.Report.Steps[i], step, v)...)
		}
	}
	if was.Report.Position != nil && is.Report.Position != nil {
		list = append(list, differences(*was.Report.Position, *is.Report.Position, v)...)
	}
	for _, verdict := range is.Report.Verdicts {
		if slices.ContainsFunc(was.Report.Verdicts, func(w Verdict) bool { return w.ID == verdict.ID && w.Passes != verdict.Passes }) {
			list = append(list, capital(verdict.String()))
		}
	}
	if a, b := resultOf(was.Seating), resultOf(is.Seating); a != b {
		list = append(list, fmt.Sprintf("The game is %s, not %s", b, a))
	}
	return list
}

func phasesOf(p Play) (phases []board.Phase) {
	for _, step := range p.Steps {
		phases = append(phases, step.Phase)
	}
	return phases
}

func resultOf(s Seating) string {
	switch {
	case s.Ending == nil:
		return "still in play"
	case len(s.Winners) == 0:
		return "over"
	case s.Ending.Kind == Draw:
		return "drawn by " + diag.Series(s.Winners, "and")
	}
	return "won by " + diag.Series(s.Winners, "and")
}

func capital(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// orderChanges compares two plays of one phase, by the orders as they were read.
func orderChanges(was, is record.Step, v *board.Variant) (list []string) {
	if was.SameRulings(&is) { // as nearly every sealed turn is, so it is not worth decoding
		return nil
	}
	plays, err := record.Decode(v, []record.Step{was, is})
	if err != nil {
		return []string{"Its orders do not fit the game's variant: " + err.Error()}
	}
	for power := range v.Powers() {
		name := v.Nation(power).Name
		before, worked := ordersOf(plays[0], power)
		after, works := ordersOf(plays[1], power)
		list = append(list, contrast(name, "orders", "does not order", before, after, func(text string) string { return text })...)
		for _, text := range after {
			switch {
			case !slices.Contains(before, text) || worked[text] == works[text]:
			case works[text]:
				list = append(list, name+"'s "+text+" succeeds")
			default:
				list = append(list, name+"'s "+text+" fails")
			}
		}
	}
	return list
}

// ordersOf lists a power's legal orders as a report prints them, and says which succeeded.
func ordersOf(played record.Played, power board.Power) (orders []string, ok map[string]bool) {
	ok = map[string]bool{}
	for _, ruling := range played.Orders {
		if ruling.Unit.Power == power && !ruling.Void {
			text := ruling.Text(played.Before.Variant, board.Abbreviations)
			orders = append(orders, text)
			ok[text] = ok[text] || ruling.OK
		}
	}
	return orders, ok
}

// contrast gives one sentence on how a list has changed, or none if it has not.
func contrast[T comparable](subject, does, doesNot string, was, is []T, name func(T) string) []string {
	switch added, dropped := missing(is, was, name), missing(was, is, name); {
	case added != nil && dropped != nil:
		return []string{subject + " " + does + " " + diag.Series(added, "and") + ", not " + diag.Series(dropped, "or")}
	case added != nil:
		return []string{subject + " " + does + " " + diag.Series(added, "and")}
	case dropped != nil:
		return []string{subject + " " + doesNot + " " + diag.Series(dropped, "or")}
	}
	return nil
}

// differences says in sentences how a position departs from another.
func differences(from, to board.Snapshot, v *board.Variant) (list []string) {
	if (len(from.Dislodged) == 0) != (len(to.Dislodged) == 0) {
		from.Centers, to.Centers = likelyCenters(from, v), likelyCenters(to, v)
	}
	unit := func(text string) string { return UnitName(v, text) }
	center := func(code string) string { return PlaceName(v, code) }
	for _, power := range v.PowerNames() {
		list = slices.Concat(list,
			contrast(power, "has", "does not have", from.Units[power], to.Units[power], unit),
			contrast(power, "must retreat", "need not retreat", from.Dislodged[power], to.Dislodged[power], unit),
			contrast(power, "owns", "does not own", from.Centers[power], to.Centers[power], center))
	}
	return list
}

// likelyCenters counts the centres ahead of any Fall retreats, so that a position that waits for one
// can be set beside a position that does not.
func likelyCenters(s board.Snapshot, v *board.Variant) map[string][]string {
	if p, err := v.Restore(s); err == nil && awaitsFallRetreats(p) {
		return judge.Provisional(p).Snapshot().Centers
	}
	return s.Centers
}

// missing names the items of one list that are not in another.
func missing[T comparable](items, from []T, name func(T) string) (names []string) {
	for _, item := range items {
		if !slices.Contains(from, item) {
			names = append(names, name(item))
		}
	}
	return names
}

// UnitName turns a unit as the facts have it, "F stp/sc", into the form of a report, "F StP(sc)".
func UnitName(v *board.Variant, text string) string {
	if u, err := v.ParseUnit(board.Nobody, text); err == nil {
		return v.UnitText(u, board.Abbreviations)
	}
	return text
}

// PlaceName does the same for a province or coast.
func PlaceName(v *board.Variant, code string) string {
	if at, err := v.ParseLocation(code); err == nil {
		return v.LocationText(at, board.Abbreviations)
	}
	return code
}
