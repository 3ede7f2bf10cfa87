package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// ofPresence reads "there is a German army in Bur" and "there is no fleet in Kie".
func (c *conditionReader) ofPresence() *Condition {
	if !c.acceptText("there", "theres") && c.tok().text != "no" {
		return nil
	}
	negated := c.negation()
	start := c.pos
	if found := c.objects(func() *Condition { return c.unitInPlace(Test{Event: Occupies}) }); found != nil && c.endsObject(false) {
		return negateIf(negated, found)
	}
	c.pos = start
	return negateIf(negated, c.ofUnit())
}

// ofProvince reads "Bur is empty", "Bur is occupied by Germany" and "Bel is French".
func (c *conditionReader) ofProvince() *Condition {
	start := c.pos
	n, ok := c.name()
	if !ok || !isCopula(c.tok().text) && c.tok().text != "isnt" {
		return nil
	}
	negated := c.negation()
	t := Test{Event: Occupies}
	switch {
	case c.acceptText("empty", "vacant", "unoccupied", "open", "free"):
		negated = !negated
	case c.acceptText("occupied"):
		if c.acceptText("by") && !c.occupier(&t) {
			return nil
		}
	case c.acceptText("neutral", "unowned"):
		t.Event = Owns
		negated = !negated
	case c.acceptText("mine", "ours"):
		t.Event, t.Power = Owns, c.writer
	default:
		if c.acceptText("owned", "held", "controlled") && !c.acceptText("by") {
			return nil
		}
		t.Event, t.Power = Owns, c.namedPower()
		if t.Power == board.Nobody {
			return nil
		}
	}
	if t.Event == Owns {
		end := c.pos
		c.pos = start
		owned := c.ownedCenter(t)
		c.pos = end
		return negateIf(negated, owned)
	}
	t.Place, ok = c.pickProvince(n, t, nil)
	if !ok {
		return nil
	}
	return negateIf(negated, simple(t))
}

func (c *conditionReader) occupier(t *Test) bool {
	start := c.pos
	if u := c.unitDescription(); u.Kind != board.NoKind {
		t.Power, t.Kind = u.Nation, u.Kind
		return true
	}
	c.pos = start
	t.Power = c.namedPower()
	return t.Power != board.Nobody
}

// ofUnit reads a test whose subject is a unit: "German A Mun retreats to Bur", "a French fleet is in Eng".
func (c *conditionReader) ofUnit() *Condition {
	start := c.pos
	var t Test
	n, ok := c.unit(&t)
	if !ok {
		return nil
	}
	at, ok := c.pickProvince(n, t, nil)
	onlyGuessed := t.Kind == board.NoKind && n.Given() && !n.exact()
	if !ok || onlyGuessed {
		return nil
	}
	c.lastUnit = WrittenUnit{Name: n, Kind: t.Kind}
	saysIn := slices.ContainsFunc(c.tokens[start:c.pos], func(t token) bool { return t.role == wordAt })
	verbless := c.endsWithoutVerb() && !c.at(wordResult)
	if n.Given() && saysIn && verbless { // "German A in Bur"
		t.Place = at
		return simple(t)
	}
	t.From = at.Province
	return c.objects(func() *Condition { return c.unitOutcome(t, at) })
}

// unitOutcome reads what is said to have become of a unit.
func (c *conditionReader) unitOutcome(t Test, at board.Location) *Condition {
	negated := c.negation()
	places := func() *Condition { return c.objects(func() *Condition { return c.unitInPlace(t) }) }
	switch {
	case c.mustRetreat():
		t.Event = IsDislodged
	case c.accept(wordRetreat):
		t.Event = Retreats
		return negateIf(negated, c.destinations(t))
	case c.leavesBoard():
		t.Event = Disbands
	case c.accept(wordRemove):
		t.Event = Removes
	case c.acceptText("dislodged"):
		t.Event = IsDislodged
	case c.acceptText("built"):
		t.Event = Builds
		t.From, t.Place = board.Nowhere, at
		if c.at(wordAt) {
			return negateIf(negated, places())
		}
	case c.accept(wordAt):
		return negateIf(negated, places())
	case c.towardAt(0) || c.accept(wordMove):
		t.Event = Moves
		test := c.destinations(t)
		if c.acceptText("fails", "failed", "bounces", "bounced") {
			negated = !negated
		} else {
			c.acceptText("succeeds", "succeeded", "works")
		}
		return negateIf(negated, test)
	default:
		return nil
	}
	return negateIf(negated, simple(t))
}

var mustRetreatPhrases = phrases("must retreat", "has to retreat", "needs to retreat", "forced to retreat")

func (c *conditionReader) mustRetreat() bool {
	return c.acceptPhrase(mustRetreatPhrases) || c.acceptPhrase(oustedPhrases)
}

// leavesBoard reads "disbands", "OTB" or "goes off the board".
func (c *conditionReader) leavesBoard() bool {
	if c.at(wordMove) && c.peek(1).plays(wordOTB, wordOff) {
		c.pos++
	}
	return c.accept(wordDisband) || c.offBoard()
}

// pickProvince picks the one province that a name in a condition can mean: the closest in which such a unit
// could be, or of several, the one that is likely. No name gives no location.
func (c *conditionReader) pickProvince(n Name, t Test, likely func(board.Province) bool) (board.Location, bool) {
	if !n.Given() {
		return board.Location{}, true
	}
	matches := slices.DeleteFunc(slices.Clone(n.Matches), func(m Match) bool {
		terrain := c.variant.Space(m.Province).Terrain
		if t.Kind == board.Army {
			return terrain.Water()
		}
		return t.Kind == board.Fleet && terrain == board.Inland
	})
	if likely != nil && len(matches) > 1 {
		some := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return !likely(m.Province) })
		if len(some) > 0 {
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
