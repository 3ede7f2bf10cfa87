package interpret

import (
	"fmt"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

type answer uint8

const (
	unasked answer = iota
	yes
	no
	unanswerable
)

// taken says whether every branch over st is taken. A condition that asks about this phase or a
// later one is a fault if the order is surely for this phase, even in a branch that is not reached.
func (t *turn) taken(st *order.Statement, sure bool) answer {
	all := yes
	for b := st.Branch; b != nil; b = b.Outer {
		if t.answers[b] == unasked {
			if t.answers == nil {
				t.answers = map[*order.Branch]answer{}
			}
			t.answers[b] = t.ask(b)
		}
		all = max(all, t.answers[b])
		if t.answers[b] == unanswerable && b.Condition != nil && (sure || t.phase == board.Movement && !bare(st)) {
			written := b.In(t.text.Value)
			t.log.Add(diag.Message{
				At: t.place(b.Span), Mark: written, Hint: order.RuleOn(written, "If ..."),
				Text: fmt.Sprintf("%q tests its own phase, or a later one: a condition may ask only about what was played before %s (houserule 4)",
					written, t.Phase.Name()),
			})
		}
	}
	return all
}

func (t *turn) ask(b *order.Branch) answer {
	switch {
	case b.Condition == nil || t.premature(b.Condition):
		return unanswerable
	case t.holds(b.Condition) != b.Otherwise:
		return yes
	}
	return no
}

func (t *turn) premature(c *order.Condition) bool {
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
	case order.Builds, order.Removes:
		return t.phase != board.Movement
	}
	return false
}

func (t *turn) holds(c *order.Condition) bool {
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

func (t *turn) passes(test order.Test) bool {
	switch test.Event {
	case order.Owns:
		owner := t.Owner(test.Place.Province)
		return owner != board.Nobody && (test.Power == board.Nobody || test.Power == owner)
	case order.Occupies, order.Takes:
		u := t.UnitAt(test.Place.Province)
		if test.From != board.Nowhere && test.From != u.Province { // "A Mun is in Bur"
			moved, retreated := test, test
			moved.Event, retreated.Event = order.Moves, order.Retreats
			return u.Exists() && (t.passes(retreated) || t.passes(moved) && fits(order.Test{Power: test.Power, Kind: test.Kind}, u, u.Location))
		}
		return u.Exists() && fits(test, u, u.Location)
	}
	n := 0
	for _, past := range t.past {
		for _, h := range past.Happenings {
			if (h.Event == test.Event || h.Event == order.Removes && test.Event == order.Disbands) && fits(test, h.Unit, h.To) {
				n++
			}
		}
	}
	return n >= max(test.Count, 1)
}

// fits reports whether a unit, and where it ended, are all that a test asks for.
func fits(test order.Test, u board.Unit, at board.Location) bool {
	return (test.Power == board.Nobody || test.Power == u.Power) &&
		(test.Kind == board.NoKind || test.Kind == u.Kind) &&
		(test.From == board.Nowhere || test.From == u.Province) &&
		(test.Place.Province == board.Nowhere || test.Place.Province == at.Province) &&
		(test.Place.Coast == board.NoCoast || test.Place.Coast == at.Coast)
}
