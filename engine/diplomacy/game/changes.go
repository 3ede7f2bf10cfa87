package game

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/seats"
)

// changes says in sentences how one account of a turn differs from another. It leaves out whatever
// may change with no change to the turn: names, standby calls and the wording of reasons.
func changes(v *board.Variant, was, is Account) (list []string) {
	before, after := was.Report.phases(), is.Report.phases()
	list = contrast("The turn", plays, before, after, board.Phase.Name)
	for _, step := range is.Report.Steps {
		if i := slices.Index(before, step.Phase); i >= 0 {
			list = append(list, orderChanges(v, was.Report.Steps[i], step)...)
		}
	}
	if was.Report.Position != nil && is.Report.Position != nil {
		list = append(list, positionChanges(v, *was.Report.Position, *is.Report.Position)...)
	}
	for _, verdict := range is.Report.Verdicts {
		reverses := func(old Verdict) bool { return old.ID == verdict.ID && old.Passes != verdict.Passes }
		if slices.ContainsFunc(was.Report.Verdicts, reverses) {
			list = append(list, capitalize(verdict.String()))
		}
	}
	return append(list, seats.EndingChanges(was.Seating, is.Seating)...)
}

func capitalize(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// orderChanges compares two playings of one phase, by the orders as they were read.
func orderChanges(v *board.Variant, was, is record.Step) (list []string) {
	if was.SameRulings(&is) { // as nearly every sealed turn is, so it is not worth decoding
		return nil
	}
	playings, err := record.Decode(v, []record.Step{was, is})
	if err != nil {
		return []string{"Its orders do not fit the game's variant: " + err.Error()}
	}
	for power := range v.Powers() {
		name := v.Nation(power).Name
		before, succeeded := ordersOf(playings[0], power)
		after, succeeds := ordersOf(playings[1], power)
		list = append(list, contrast(name, orders, before, after, func(text string) string { return text })...)
		for _, text := range after {
			if !slices.Contains(before, text) || succeeded[text] == succeeds[text] {
				continue
			}
			if succeeds[text] {
				list = append(list, name+"'s "+text+" succeeds")
			} else {
				list = append(list, name+"'s "+text+" fails")
			}
		}
	}
	return list
}

// ordersOf lists a power's legal orders as a report prints them, and says which succeeded.
func ordersOf(played record.Played, power board.Power) (texts []string, ok map[string]bool) {
	ok = map[string]bool{}
	for _, ruling := range played.Orders {
		if ruling.Unit.Power == power && !ruling.Void {
			text := ruling.Text(played.Before.Variant, board.Abbreviations)
			texts = append(texts, text)
			ok[text] = ok[text] || ruling.OK
		}
	}
	return texts, ok
}

// positionChanges says in sentences how one position differs from another.
func positionChanges(v *board.Variant, was, is board.Snapshot) (list []string) {
	if (len(was.Dislodged) == 0) != (len(is.Dislodged) == 0) {
		was.Centers = likelyCenters(v, was)
		is.Centers = likelyCenters(v, is)
	}
	unit := func(text string) string { return UnitName(v, text) }
	center := func(code string) string { return PlaceName(v, code) }
	for _, power := range v.PowerNames() {
		list = slices.Concat(list,
			contrast(power, has, was.Units[power], is.Units[power], unit),
			contrast(power, mustRetreat, was.Dislodged[power], is.Dislodged[power], unit),
			contrast(power, owns, was.Centers[power], is.Centers[power], center))
	}
	return list
}

// likelyCenters counts the centres ahead of any Fall retreats, so that a position that waits for one
// can be compared with a position that does not.
func likelyCenters(v *board.Variant, s board.Snapshot) map[string][]string {
	if p, err := v.Restore(s); err == nil && awaitsFallRetreats(p) {
		return judge.Provisional(p).Snapshot().Centers
	}
	return s.Centers
}

// A verb has the two forms that contrast needs.
type verb struct{ does, doesNot string }

var (
	plays       = verb{"plays", "does not play"}
	orders      = verb{"orders", "does not order"}
	has         = verb{"has", "does not have"}
	mustRetreat = verb{"must retreat", "need not retreat"}
	owns        = verb{"owns", "does not own"}
)

// contrast gives one sentence on how a list has changed, such as "France owns Bel, not Hol".
// It gives none if the list has not changed.
func contrast[T comparable](subject string, verb verb, was, is []T, name func(T) string) []string {
	added := diag.Series(namesNotIn(is, was, name), "and")
	dropped := diag.Series(namesNotIn(was, is, name), "or")
	switch {
	case added != "" && dropped != "":
		return []string{subject + " " + verb.does + " " + added + ", not " + dropped}
	case added != "":
		return []string{subject + " " + verb.does + " " + added}
	case dropped != "":
		return []string{subject + " " + verb.doesNot + " " + dropped}
	}
	return nil
}

// namesNotIn names the items of one list that are not in another.
func namesNotIn[T comparable](items, other []T, name func(T) string) (names []string) {
	for _, item := range items {
		if !slices.Contains(other, item) {
			names = append(names, name(item))
		}
	}
	return names
}
