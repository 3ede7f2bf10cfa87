package interpret

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/houserule"
)

// An answer says whether a branch is taken. Of two answers over one order, the greater decides.
type answer uint8

const (
	unasked answer = iota
	yes
	no
	unanswerable
)

// taken says whether every branch over st is taken. If st is surely an order, a condition that cannot
// be answered is a fault, even in a branch that is not reached.
func (t *phaseReader) taken(st *order.Statement, sure bool) answer {
	all := yes
	for b := st.Branch; b != nil; b = b.Outer {
		if t.answers[b] == unasked {
			if t.answers == nil {
				t.answers = map[*order.Branch]answer{}
			}
			t.answers[b] = t.ask(b)
		}
		all = max(all, t.answers[b])
		if t.answers[b] == unanswerable && sure {
			t.faultCondition(b)
		}
	}
	return all
}

func (t *phaseReader) faultCondition(b *order.Branch) {
	written := t.words(b.Span)
	cite := houserule.Conditions.Cite
	switch {
	case b.Orphan:
		t.report(diag.Error, b.Span, order.RuleOn(written, ""), cite("%q has no If before it"), written)
	case b.Condition == nil:
		t.report(diag.Error, b.Span, order.RuleOn(written, "If ..."), cite("cannot read the condition %q"), written)
	default:
		t.report(diag.Error, b.Span, order.RuleOn(written, "If ..."),
			cite("%q tests its own phase, or a later one: a condition may ask only about what was played before %s"), written, t.Phase.Name())
	}
}

// amount counts what a test asks about: centres, or the builds or removals that are due, or in Spring, were made.
func (t *phaseReader) amount(test order.Test) int {
	if test.Event == order.HasCenters {
		return t.CenterCount(test.Power)
	}
	due, made := t.due.Builds, order.Builds
	if test.Event == order.MustRemove {
		due, made = t.due.Removals, order.Removes
	}
	if t.phase == board.Adjustments {
		return due
	}
	return t.times(order.Test{Event: made, Power: test.Power})
}

// times counts the happenings since the last moves that fit a test.
func (t *phaseReader) times(test order.Test) (n int) {
	for _, past := range t.past {
		for _, h := range past.Happenings {
			sameEvent := h.Event == test.Event || h.Event == order.Removes && test.Event == order.Disbands
			if sameEvent && fits(test, h.Unit, h.To) {
				n++
			}
		}
	}
	return n
}

func (t *phaseReader) ask(b *order.Branch) answer {
	switch {
	case b.Condition == nil || t.premature(b.Condition):
		return unanswerable
	case t.holds(b.Condition) != b.Otherwise:
		return yes
	}
	return no
}

// premature reports whether c asks about something that this phase, or a later one, will decide.
func (t *phaseReader) premature(c *order.Condition) bool {
	if c.Logic != order.Simple {
		return slices.ContainsFunc(c.Parts, t.premature)
	}
	switch c.Test.Event {
	case order.Takes, order.Moves:
		return t.phase == board.Movement
	case order.IsDislodged:
		// Unless it was dislodged last time, the player is asking about these moves.
		return t.phase == board.Movement && !t.passes(c.Test)
	case order.Retreats, order.Disbands:
		return t.phase == board.Retreats
	case order.MayBuild, order.MustRemove:
		return t.phase != board.Adjustments && t.Phase.Stage != board.SpringMoves
	case order.Builds, order.Removes:
		return t.phase != board.Movement
	}
	return false
}

func (t *phaseReader) holds(c *order.Condition) bool {
	switch c.Logic {
	case order.All:
		return !slices.ContainsFunc(c.Parts, func(part *order.Condition) bool { return !t.holds(part) })
	case order.Any:
		return slices.ContainsFunc(c.Parts, t.holds)
	case order.None:
		return !t.holds(c.Parts[0])
	}
	return t.passes(c.Test)
}

func (t *phaseReader) passes(test order.Test) bool {
	switch test.Event {
	case order.Owns:
		owner := t.Owner(test.Place.Province)
		return owner != board.Nobody && matches(test.Power, owner)
	case order.Occupies, order.Takes:
		u := t.UnitAt(test.Place.Province)
		if !u.Exists() {
			return false
		}
		if matches(test.From, u.Province) {
			return fits(test, u, u.Location)
		}
		return t.arrived(test, u)
	case order.MayBuild, order.MustRemove, order.HasCenters:
		n, wanted := t.amount(test), max(test.Count, 1)
		return n == wanted || n > wanted && !test.Exactly
	}
	return t.times(test) >= max(test.Count, 1)
}

// arrived answers "A Mun is in Bur", where u is the unit in Bur: it must have moved or retreated from Mun.
func (t *phaseReader) arrived(test order.Test, u board.Unit) bool {
	moved, retreated := test, test
	moved.Event, retreated.Event = order.Moves, order.Retreats
	stillThere := matches(test.Power, u.Power) && matches(test.Kind, u.Kind)
	return t.passes(retreated) || t.passes(moved) && stillThere
}

// fits reports whether a unit, and where it ended, are all that a test asks for.
func fits(test order.Test, u board.Unit, at board.Location) bool {
	unitFits := matches(test.Power, u.Power) && matches(test.Kind, u.Kind) && matches(test.From, u.Province)
	return unitFits && matches(test.Place.Province, at.Province) && matches(test.Place.Coast, at.Coast)
}

// matches compares a field of a test, in which zero stands for anything.
func matches[T comparable](wanted, actual T) bool {
	var anything T
	return wanted == anything || wanted == actual
}
