package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// ofPresence reads "there is a German army in Bur" and "there is no fleet in Kie".
func (c *conditionReader) ofPresence() *Condition {
	if !c.say("there", "theres") && c.tok().text != "no" {
		return nil
	}
	negated := c.negation()
	start := c.i
	if found := c.objects(func() *Condition { return c.sited(Test{Event: Occupies}) }); found != nil && c.endsObject(false) {
		return negateIf(negated, found)
	}
	c.i = start
	return negateIf(negated, c.ofUnit())
}

// ofProvince reads "Bur is empty", "Bur is occupied by Germany" and "Bel is French".
func (c *conditionReader) ofProvince() *Condition {
	start := c.i
	n, ok := c.name()
	if !ok || !isCopula(c.tok().text) && c.tok().text != "isnt" {
		return nil
	}
	negated := c.negation()
	t := Test{Event: Occupies}
	switch {
	case c.say("empty", "vacant", "unoccupied", "open", "free"):
		negated = !negated
	case c.say("occupied"):
		if c.say("by") && !c.occupier(&t) {
			return nil
		}
	case c.say("neutral", "unowned"):
		t.Event, negated = Owns, !negated
	case c.say("mine", "ours"):
		t.Event, t.Power = Owns, c.writer
	default:
		if c.say("owned", "held", "controlled") && !c.say("by") {
			return nil
		}
		if t.Event, t.Power = Owns, c.namedPower(); t.Power == board.Nobody {
			return nil
		}
	}
	if t.Event == Owns {
		end := c.i
		c.i = start
		owned := c.held(t)
		c.i = end
		return negateIf(negated, owned)
	}
	if t.Place, ok = c.settle(n, t, nil); !ok {
		return nil
	}
	return negateIf(negated, simple(t))
}

func (c *conditionReader) occupier(t *Test) bool {
	start := c.i
	if u := c.describe(); u.Kind != board.NoKind {
		t.Power, t.Kind = u.Nation, u.Kind
		return true
	}
	c.i = start
	t.Power = c.namedPower()
	return t.Power != board.Nobody
}

// ofUnit reads a test whose subject is a unit: "German A Mun retreats to Bur", "a French fleet is in Eng".
func (c *conditionReader) ofUnit() *Condition {
	start := c.i
	var t Test
	n, ok := c.unit(&t)
	if !ok {
		return nil
	}
	at, ok := c.settle(n, t, nil)
	if !ok || t.Kind == board.NoKind && n.Given() && !n.exact() {
		return nil
	}
	if c.subject = (Piece{Name: n, Kind: t.Kind}); n.Given() && c.endsOrder(0) && !c.tok().role.isVerb() && !c.at(wordResult) &&
		slices.ContainsFunc(c.toks[start:c.i], func(t token) bool { return t.role == wordAt }) {
		t.Place = at // "German A in Bur"
		return simple(t)
	}
	t.From = at.Province
	return c.objects(func() *Condition { return c.fate(t, at) })
}

// fate reads what is said to have become of a unit.
func (c *conditionReader) fate(t Test, at board.Location) *Condition {
	negated := c.negation()
	var test *Condition
	switch {
	case c.eat(wordRetreat):
		t.Event = Retreats
		test = c.destinations(t)
	case c.eat(wordDisband) || c.offBoard() || c.at(wordMove) && c.peek(1).role >= wordOTB && c.peek(1).role <= wordOff && c.take(true) && c.offBoard():
		t.Event = Disbands
	case c.eat(wordRemove):
		t.Event = Removes
	case c.say("dislodged"):
		t.Event = IsDislodged
	case c.say("built"):
		t.Event, t.From = Builds, board.Nowhere
		if t.Place = at; c.at(wordAt) {
			test = c.objects(func() *Condition { return c.sited(t) })
			if test == nil {
				return nil
			}
		}
	case c.eat(wordAt):
		if test = c.objects(func() *Condition { return c.sited(t) }); test == nil {
			return nil
		}
	case c.is(dash) || c.at(wordTo) || c.eat(wordMove):
		t.Event = Moves
		test = c.destinations(t)
		if c.say("fails", "failed", "bounces", "bounced") {
			negated = !negated
		} else {
			c.say("succeeds", "succeeded", "works")
		}
	default:
		return nil
	}
	if test == nil && t.Event != Retreats && t.Event != Moves {
		test = simple(t)
	}
	return negateIf(negated, test)
}

// settle picks the one province that a name in a condition can mean: the closest in which such a unit
// could be, or of several, the one that is likely. No name gives no location.
func (c *conditionReader) settle(n Name, t Test, likely func(board.Province) bool) (board.Location, bool) {
	if !n.Given() {
		return board.Location{}, true
	}
	matches := slices.DeleteFunc(slices.Clone(n.Matches), func(m Match) bool {
		terrain := c.variant.Space(m.Province).Terrain
		return t.Kind == board.Army && terrain.Water() || t.Kind == board.Fleet && terrain == board.Inland
	})
	if likely != nil && len(matches) > 1 {
		if some := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return !likely(m.Province) }); len(some) > 0 {
			matches = some
		}
	}
	if len(matches) == 0 || len(matches) > 1 && matches[1].Fit == matches[0].Fit {
		return board.Location{}, false
	}
	at := board.Location{Province: matches[0].Province}
	if slices.Contains(c.variant.Space(at.Province).Coasts, n.Coast) && t.Kind != board.Army {
		at.Coast = n.Coast
	}
	if matches[0].Fit.Guessed() {
		c.guesses = append(c.guesses, guessedName{n.Span, c.variant.Space(at.Province).Name})
	}
	return at, true
}
