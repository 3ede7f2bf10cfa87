package interpret

import (
	"cmp"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A phaseReader reads a set for one phase.
type phaseReader struct {
	*Set
	*board.Position
	phase   board.PhaseKind
	past    []Past
	due     judge.Due
	answers map[*order.Branch]answer
	main    mainList
	// onePhase is set when the text comes with no earlier phases and no GM, as in "jikai judge".
	onePhase bool
}

func (s *Set) readerFor(p *board.Position, earlier []Past) *phaseReader {
	t := &phaseReader{Set: s, Position: p, phase: p.Phase.Kind(), past: sinceMoves(earlier)}
	if t.phase == board.Adjustments {
		t.due = judge.AdjustmentsDue(p, s.power)
	}
	return t
}

// A reading is an entry with where it came from.
type reading struct {
	Entry
	index int // of its statement
	claim claim
	mark  order.Span  // the words that a warning is about
	meant order.Order // what to suggest to the GM, if it is void
}

func (r reading) tentative() bool { return r.claim != firm }

// read gives the phase's entries, and marks their statements as used.
func (t *phaseReader) read() []Entry {
	readings := t.dropUnwanted(t.readClaimed())
	entries := make([]Entry, len(readings))
	for i := range readings {
		entries[i] = readings[i].Entry
		t.used[readings[i].index] = true
	}
	voidClashes(entries)
	if !t.onePhase {
		for i := range readings {
			readings[i].Void = entries[i].Void
			t.warnOf(&readings[i])
		}
		t.warnOfUnordered(entries)
	}
	return entries
}

// readClaimed resolves the statements that the phase claims, in the branches that are taken.
func (t *phaseReader) readClaimed() []reading {
	claims := t.claims()
	readings := make([]reading, 0, len(claims))
	for i, c := range claims {
		if c == unclaimed {
			continue
		}
		st := &t.script.Statements[i]
		sure := st.Branch != nil && t.surelyOrder(st, c)
		taken := t.taken(st, sure)
		if taken == yes {
			readings = append(readings, reading{index: i, claim: c})
			t.resolve(st, &readings[len(readings)-1])
			continue
		}
		t.used[i] = sure
		t.doubted[i] = t.doubted[i] || taken == unanswerable
		if taken == unanswerable && sure && t.onePhase {
			r := reading{Entry: t.entry(st.Span), index: i, claim: c}
			r.Void = &Reason{Cause: Undecided}
			readings = append(readings, r)
		}
	}
	return readings
}

func (t *phaseReader) entry(span order.Span) Entry {
	return Entry{Power: t.power, Text: t.words(span), At: t.place(span)}
}

// dropUnwanted drops the readings that may be talk, that are replaced, or that were sent only in case of need.
func (t *phaseReader) dropUnwanted(readings []reading) []reading {
	readings = t.dropReplaced(t.dropDoubtful(readings))
	switch t.phase {
	case board.Retreats:
		return t.dropLaterChoices(readings)
	case board.Adjustments:
		return t.dropSpare(readings)
	}
	return readings
}

// dropDoubtful drops each tentative reading, unless it is the best order for one of the power's units.
func (t *phaseReader) dropDoubtful(readings []reading) []reading {
	if !slices.ContainsFunc(readings, reading.tentative) {
		return readings
	}
	best := map[order.Subject]claim{}
	anySurer := false
	for _, r := range readings {
		if r.Void != nil && r.Void.Cause == Undecided { // a zine would not read it, so it outranks nothing
			continue
		}
		best[r.Unit] = max(best[r.Unit], r.claim)
		anySurer = anySurer || r.claim > remote && t.isWriters(&t.script.Statements[r.index])
	}
	return slices.DeleteFunc(readings, func(r reading) bool {
		st := &t.script.Statements[r.index]
		switch {
		case !r.tentative():
			return false
		case r.claim == remote && anySurer, st.Certainty == order.Quoted:
			return true
		case r.Void != nil && !t.mayPrintVoid(r):
			return true
		case t.phase == board.Adjustments:
			return !t.isWriters(st)
		}
		corrects := st.Instead && r.Void == nil
		return r.claim < best[r.Unit] && !corrects || !t.ownUnit(r.Unit.Province).Exists()
	})
}

// dropReplaced drops the orders that a later one says it replaces: "A Gal-Sil, but if ... then A Gal-War".
func (t *phaseReader) dropReplaced(readings []reading) []reading {
	replacements := t.replacements(readings)
	if len(replacements) == 0 {
		return readings
	}
	return slices.DeleteFunc(readings, func(r reading) bool {
		replaced := t.isReplaced(r, replacements)
		t.used[r.index] = t.used[r.index] || replaced
		return replaced
	})
}

// replacements gives, for each unit that has one, the last statement that replaces its earlier orders.
func (t *phaseReader) replacements(readings []reading) map[order.Subject]int {
	last := map[order.Subject]int{}
	for _, r := range readings {
		if t.script.Statements[r.index].Instead && r.Unit.Province != board.Nowhere {
			last[r.Unit] = r.index
		}
	}
	return last
}

func (t *phaseReader) isReplaced(r reading, replacements map[order.Subject]int) bool {
	return r.index < replacements[r.Unit] && !t.script.Statements[r.index].Instead
}

// dropLaterChoices keeps, of a unit's numbered retreats, the first that is legal, or else the first.
func (t *phaseReader) dropLaterChoices(readings []reading) []reading {
	chosen := map[order.Subject]reading{}
	ranked := func(r reading) bool { return t.script.Statements[r.index].Ranked && r.Unit.Province != board.Nowhere }
	for _, r := range readings {
		earlier, seen := chosen[r.Unit]
		firstLegal := earlier.Void != nil && r.Void == nil
		if ranked(r) && (!seen || firstLegal) {
			chosen[r.Unit] = r
		}
	}
	return slices.DeleteFunc(readings, func(r reading) bool {
		passed := ranked(r) && chosen[r.Unit].index != r.index
		t.used[r.index] = t.used[r.index] || passed
		return passed
	})
}

// dropSpare keeps, of the adjustments that were only sent in case of need, those that are needed.
// The rest would give away a plan. Those written for "If +2" come before those for "If +1".
func (t *phaseReader) dropSpare(readings []reading) []reading {
	inCaseOfNeed := func(r reading) bool {
		st := &t.script.Statements[r.index]
		spare := st.ForCount > 0 || st.Ranked && r.Void == nil
		return t.moved || r.tentative() || spare
	}
	if !slices.ContainsFunc(readings, inCaseOfNeed) {
		return readings
	}
	slices.SortStableFunc(readings, func(a, b reading) int {
		first, second := &t.script.Statements[a.index], &t.script.Statements[b.index]
		return cmp.Or(cmp.Compare(second.ForCount, first.ForCount), cmp.Compare(b.claim, a.claim))
	})
	var orders []order.Order
	for _, r := range readings {
		if r.Void == nil {
			orders = append(orders, r.Order)
		}
	}
	results := judge.Adjudicate(t.Position, t.rules, orders).Results
	var kept, void []reading
	for _, r := range readings {
		needed := false
		if r.Void == nil {
			needed, results = results[0].OK(), results[1:]
			t.used[r.index] = !r.tentative()
		}
		if needed || !inCaseOfNeed(r) {
			kept = append(kept, r)
		} else if r.Void != nil && r.Void.Cause != Illegal && !r.tentative() {
			void = append(void, r)
		}
	}
	if len(kept) < t.due.Builds+t.due.Removals { // an order that cannot be read would have been needed
		return append(kept, void...)
	}
	return kept
}

// ownUnit returns the power's unit that could take an order in a province, in this phase.
func (t *phaseReader) ownUnit(p board.Province) board.Unit {
	u := t.UnitAt(p)
	if t.phase == board.Retreats {
		d, _ := t.DislodgedAt(p)
		u = d.Unit
	}
	if u.Power != t.power {
		return board.Unit{}
	}
	return u
}
