package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// A guessedName is a name in a condition that the GM should check.
type guessedName struct {
	Span
	meant string
}

func simple(t Test) *Condition { return &Condition{Test: t} }

// ofPower reads a test whose subject is a power: "Germany builds F Kie", "I own Bel".
func (c *conditionReader) ofPower() *Condition {
	t := Test{Power: c.writer}
	switch {
	case c.acceptText("i", "we"):
	case c.acceptText("anyone", "anybody", "someone", "somebody"):
		t.Power = board.Nobody
	case c.acceptText("nobody"):
		return negate(c.powerAction(Test{}))
	default:
		c.accept(wordThe)
		t.Power = c.namedPower()
		if t.Power == board.Nobody {
			return nil
		}
	}
	return c.objects(func() *Condition { return c.powerAction(t) })
}

// namedPower reads a power's name, which may be shortened or misspelt.
func (c *conditionReader) namedPower() board.Power {
	if power := c.power(); power != board.Nobody {
		return power
	}
	t := c.tok()
	if t.sense != &noSense || t.shape != word || len(t.text) <= 2 {
		return board.Nobody
	}
	power, _ := c.powerStarting(t.text)
	if power != board.Nobody {
		c.guesses = append(c.guesses, guessedName{t.Span, c.variant.Nation(power).Name})
		c.pos++
	}
	return power
}

// powerAction reads what a power is said to have done.
func (c *conditionReader) powerAction(t Test) *Condition {
	negated := c.negation()
	var object func(Test) *Condition
	switch {
	case c.accept(wordBuild):
		t.Event, object = Builds, c.unitInPlace
	case c.accept(wordRemove):
		t.Event, object = Removes, c.unitInPlace
	case c.accept(wordDisband):
		t.Event, object = Disbands, c.unitInPlace
	case c.acceptText("dislodged"): // "I am dislodged from Hol"
		n, ok := c.unit(&t)
		at, picked := c.pickProvince(n, t, nil)
		if !ok || !picked {
			return nil
		}
		c.lastUnit = WrittenUnit{Name: n, Kind: t.Kind}
		t.Event, t.From = IsDislodged, at.Province
		return negateIf(negated, simple(t))
	case c.accept(wordRetreat):
		t.Event, object = Retreats, c.unitAndDestination
	case c.accept(wordMove) || c.acceptText("orders"):
		t.Event, object = Moves, c.unitAndDestination
	case c.acceptText("owns", "own", "controls", "control", "keeps", "keep"):
		t.Event, object = Owns, c.ownedCenter
	case c.acceptText("loses", "lose", "lost"):
		t.Event, object = Owns, c.ownedCenter
		negated = !negated
	case c.acceptText("takes", "take", "took", "captures", "capture", "gains", "gain", "get"), c.pos > 0 && c.tokens[c.pos-1].text == "gets":
		t.Event, object = Takes, c.unitInPlace
	case c.acceptText("has", "have", "holds", "hold"):
		object = c.possession
	case c.acceptText("occupies", "occupy"), c.accept(wordAt):
		t.Event, object = Occupies, c.unitInPlace
	default:
		return nil
	}
	if c.acceptText("nothing", "no") {
		negated = !negated
	}
	c.acceptText("anything")
	noObject := c.endsOrder(0) && !c.at(wordArmy, wordFleet, wordOTB, wordOff)
	if noObject && t.Event >= Retreats {
		return negateIf(negated, simple(t))
	}
	return negateIf(negated, c.objects(func() *Condition { return object(t) }))
}

// unit reads a unit, any part of which may be left out: "F Kie", "two fleets", "a German army in Bur".
func (c *conditionReader) unit(t *Test) (Name, bool) {
	start := c.pos
	c.acceptText("any")
	if n := c.count(); n > 1 {
		t.Count = n
	}
	if c.tok().text == "a" && c.peek(1).role == wordUnit {
		c.pos++
	}
	u := c.unitDescription()
	described := c.pos > start
	if u.Nation != board.Nobody {
		if t.Power != board.Nobody && t.Power != u.Nation {
			return Name{}, false
		}
		t.Power = u.Nation
	}
	if u.Kind != board.NoKind {
		t.Kind = u.Kind
	}
	after := c.pos
	c.accept(wordAt, wordFrom)
	n, ok := c.destination()
	if !ok {
		c.pos = after
		c.acceptText("anywhere")
	}
	return n, ok || described
}

// unitInPlace reads a unit and where it is, or was.
func (c *conditionReader) unitInPlace(t Test) *Condition {
	n, ok := c.unit(&t)
	needsPlace := t.Event < Builds && t.Event != Disbands
	if !ok || needsPlace && !n.Given() {
		return nil
	}
	possible := func(p board.Province) bool { return t.Event != Builds || c.variant.Space(p).Home == t.Power }
	at, ok := c.pickProvince(n, t, possible)
	if !ok {
		return nil
	}
	if t.Event == Removes || t.Event == Disbands {
		t.From = at.Province
		t.Place = board.Location{}
	} else {
		t.Place = at
	}
	return simple(t)
}

// ownedCenter reads a centre.
func (c *conditionReader) ownedCenter(t Test) *Condition {
	n, ok := c.name()
	if !ok {
		return nil
	}
	isCenter := func(p board.Province) bool { return c.variant.Space(p).Center }
	at, ok := c.pickProvince(n, t, isCenter)
	if !ok || !isCenter(at.Province) {
		return nil
	}
	t.Place = board.At(at.Province)
	return simple(t)
}

// possession reads what a power has: a centre if one is named alone, or else a unit somewhere.
func (c *conditionReader) possession(t Test) *Condition {
	start := c.pos
	t.Event = Owns
	if c.startsName(0) {
		if owned := c.ownedCenter(t); owned != nil {
			return owned
		}
	}
	c.pos = start
	t.Event = Occupies
	return c.unitInPlace(t)
}

// unitAndDestination reads "A Mun to Bur", "to Bur" or "A Mun OTB".
func (c *conditionReader) unitAndDestination(t Test) *Condition {
	if !c.at(wordTo, wordOTB, wordOff) {
		n, ok := c.unit(&t)
		at, settled := c.pickProvince(n, t, nil)
		if !ok || !settled {
			return nil
		}
		t.From = at.Province
	}
	return c.destinations(t)
}

// destinations reads where a unit went, if that is said.
func (c *conditionReader) destinations(t Test) *Condition {
	if !c.toward() && !c.startsName(0) && !c.at(wordOTB, wordOff) {
		return simple(t)
	}
	return c.objects(func() *Condition {
		t := t
		if c.offBoard() {
			t.Event = Disbands
			return simple(t)
		}
		c.accept(wordTo)
		n, ok := c.name()
		if !ok {
			return nil
		}
		near := func(p board.Province) bool { return slices.Contains(c.variant.Adjacent(p), t.From) }
		t.Place, ok = c.pickProvince(n, t, near)
		if !ok {
			return nil
		}
		return simple(t)
	})
}
