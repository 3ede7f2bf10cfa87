package interpret

import (
	"fmt"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/houserule"
)

// A phaseReader reads a set for one phase.
type phaseReader struct {
	*Set
	*board.Position
	phase   board.PhaseKind
	past    []Past
	due     judge.Due
	answers map[*order.Branch]answer
	// onePhase is set when the text is known to be for this phase and no other.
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
		taken := t.taken(st, c == firm)
		if taken == yes {
			readings = append(readings, reading{index: i, claim: c})
			t.resolve(st, &readings[len(readings)-1])
			continue
		}
		t.used[i] = c == firm
		if taken == unanswerable && t.onePhase {
			r := reading{Entry: t.entry(st.Span), index: i, claim: c}
			r.Void = &Reason{Cause: Undecided}
			readings = append(readings, r)
		}
	}
	return readings
}

func (t *phaseReader) entry(span order.Span) Entry {
	return Entry{Power: t.power, Text: span.In(t.text.Value), At: t.place(span)}
}

// dropUnwanted drops each tentative reading, unless it is the best order for one of the power's units.
func (t *phaseReader) dropUnwanted(readings []reading) []reading {
	if t.phase == board.Adjustments {
		return t.dropSpare(readings)
	}
	readings = t.dropReplaced(readings)
	if !slices.ContainsFunc(readings, reading.tentative) {
		return readings
	}
	best := map[order.Subject]claim{}
	for _, r := range readings {
		best[r.Unit] = max(best[r.Unit], r.claim)
	}
	return slices.DeleteFunc(readings, func(r reading) bool {
		return r.tentative() && (r.claim < best[r.Unit] || !t.ownUnit(r.Unit.Province).Exists())
	})
}

// dropReplaced drops the orders that a later one says it replaces: "A Gal-Sil, but if ... then A Gal-War".
func (t *phaseReader) dropReplaced(readings []reading) []reading {
	replacement := map[order.Subject]int{}
	for _, r := range readings {
		if t.script.Statements[r.index].Instead && r.claim == firm && r.Unit.Province != board.Nowhere {
			replacement[r.Unit] = r.index
		}
	}
	if len(replacement) == 0 {
		return readings
	}
	return slices.DeleteFunc(readings, func(r reading) bool {
		replaced := r.index < replacement[r.Unit] && !t.script.Statements[r.index].Instead
		t.used[r.index] = t.used[r.index] || replaced
		return replaced
	})
}

// dropSpare keeps, of the adjustments that were only sent in case of need, those that are needed.
// The rest would give away a plan.
func (t *phaseReader) dropSpare(readings []reading) []reading {
	if !t.moved && !slices.ContainsFunc(readings, reading.tentative) {
		return readings
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return int(b.claim) - int(a.claim) })
	var orders []order.Order
	for _, r := range readings {
		if r.Void == nil {
			orders = append(orders, r.Order)
		}
	}
	results := judge.Adjudicate(t.Position, t.rules, orders).Results
	var kept []reading
	for _, r := range readings {
		needed := false
		if r.Void == nil {
			needed, results = results[0].OK(), results[1:]
		} else if t.moved && r.Void.Cause != Illegal {
			needed = t.due.Builds+t.due.Removals > 0
		}
		if needed || r.claim == firm && !t.moved {
			kept = append(kept, r)
		}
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

// warnOf warns the GM of a void order or a guess.
func (t *phaseReader) warnOf(r *reading) {
	if r.Void == nil && r.Guess == "" {
		return
	}
	st := &t.script.Statements[r.index]
	if r.mark == (order.Span{}) {
		r.mark = st.Span
	}
	meant := "..."
	if r.meant.Unit.Exists() {
		meant = r.meant.Text(t.variant, board.Abbreviations)
	}
	switch {
	case r.Void == nil:
		hint := fmt.Sprintf("if it was miswritten on purpose, add: as_written = [%q]", r.Text)
		if st.Certainty.Doubtful() {
			hint = fmt.Sprintf("if it was not meant as an order, add: read_as = { %q = \"\" }", r.Text)
		}
		t.warn(r.mark, hint, houserule.BadlyWritten.Cite("%q is read as %s: %s"), r.Text, r.Order.Text(t.variant, board.Names), r.Guess)
	case !st.Literal:
		t.warn(r.mark, order.RuleOn(r.Text, meant), "%q is void: %s%s", r.Text, r.Void.Text(t.variant), t.consequence(r))
	}
}

func (t *phaseReader) consequence(r *reading) string {
	u := t.ownUnit(r.Unit.Province)
	if !u.Exists() || t.phase == board.Adjustments {
		return ""
	}
	if t.phase == board.Retreats {
		return fmt.Sprintf("; with no other order the %s disbands", u.Kind)
	}
	return fmt.Sprintf("; with no other order the %s holds", u.Kind)
}
