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
	case c.say("i", "we"):
	case c.say("anyone", "anybody", "someone", "somebody"):
		t.Power = board.Nobody
	case c.say("nobody"):
		return negate(c.deed(Test{}))
	default:
		c.eat(wordThe)
		if t.Power = c.namedPower(); t.Power == board.Nobody {
			return nil
		}
	}
	return c.objects(func() *Condition { return c.deed(t) })
}

func (c *conditionReader) namedPower() board.Power {
	power, t := c.power(), c.tok()
	if power == board.Nobody && t.sense == &noSense && t.shape == word && len(t.text) > 2 {
		if power, _ = c.powerStarting(t.text); power != board.Nobody {
			c.guesses = append(c.guesses, guessedName{t.Span, c.variant.Nation(power).Name})
			c.i++
		}
	}
	return power
}

// deed reads what a power is said to have done.
func (c *conditionReader) deed(t Test) *Condition {
	negated := c.negation()
	var object func(Test) *Condition
	switch {
	case c.eat(wordBuild):
		t.Event, object = Builds, c.sited
	case c.eat(wordRemove):
		t.Event, object = Removes, c.sited
	case c.eat(wordDisband):
		t.Event, object = Disbands, c.sited
	case c.eat(wordRetreat):
		t.Event, object = Retreats, c.travelled
	case c.eat(wordMove) || c.say("orders"):
		t.Event, object = Moves, c.travelled
	case c.say("owns", "own", "controls", "control", "keeps", "keep"):
		t.Event, object = Owns, c.held
	case c.say("loses", "lose", "lost"):
		t.Event, object, negated = Owns, c.held, !negated
	case c.say("takes", "take", "took", "captures", "capture", "gains", "gain", "get"), c.i > 0 && c.toks[c.i-1].text == "gets":
		t.Event, object = Takes, c.sited
	case c.say("has", "have", "holds", "hold"):
		object = c.had
	case c.say("occupies", "occupy"), c.eat(wordAt):
		t.Event, object = Occupies, c.sited
	default:
		return nil
	}
	if c.say("nothing") || c.tok().text == "no" && c.take(true) {
		negated = !negated
	}
	c.say("anything")
	bare := c.endsOrder(0) && !c.letterAt(0) && !c.at(wordOTB) && !c.at(wordOff)
	if bare && t.Event >= Retreats {
		return negateIf(negated, simple(t))
	}
	return negateIf(negated, c.objects(func() *Condition { return object(t) }))
}

// unit reads a unit, any part of which may be left out: "F Kie", "two fleets", "a German army in Bur".
func (c *conditionReader) unit(t *Test) (Name, bool) {
	start := c.i
	c.say("any")
	if n := c.count(); n > 1 {
		t.Count = n
	}
	if c.tok().text == "a" && c.peek(1).role == wordUnit {
		c.i++
	}
	u := c.describe()
	described := c.i > start
	if u.Nation != board.Nobody {
		if t.Power != board.Nobody && t.Power != u.Nation {
			return Name{}, false
		}
		t.Power = u.Nation
	}
	if u.Kind != board.NoKind {
		t.Kind = u.Kind
	}
	after := c.i
	if !c.eat(wordAt) {
		c.eat(wordFrom)
	}
	n, ok := c.destination()
	if !ok {
		c.i = after
		c.say("anywhere")
	}
	return n, ok || described
}

// sited reads a unit and where it is, or was.
func (c *conditionReader) sited(t Test) *Condition {
	n, ok := c.unit(&t)
	if !ok || !n.Given() && t.Event < Builds && t.Event != Disbands {
		return nil
	}
	at, ok := c.settle(n, t, func(p board.Province) bool { return t.Event != Builds || c.variant.Space(p).Home == t.Power })
	if !ok {
		return nil
	}
	if t.Place = at; t.Event == Removes || t.Event == Disbands {
		t.From, t.Place = at.Province, board.Location{}
	}
	return simple(t)
}

// held reads a centre.
func (c *conditionReader) held(t Test) *Condition {
	n, ok := c.name()
	if !ok {
		return nil
	}
	isCenter := func(p board.Province) bool { return c.variant.Space(p).Center }
	at, ok := c.settle(n, t, isCenter)
	if !ok || !isCenter(at.Province) {
		return nil
	}
	t.Place = board.At(at.Province)
	return simple(t)
}

// had reads what a power has: a centre if one is named alone, or else a unit somewhere.
func (c *conditionReader) had(t Test) *Condition {
	start := c.i
	if t.Event = Owns; c.startsName(0) {
		if owned := c.held(t); owned != nil {
			return owned
		}
	}
	c.i, t.Event = start, Occupies
	return c.sited(t)
}

// travelled reads "A Mun to Bur", "to Bur" or "A Mun OTB".
func (c *conditionReader) travelled(t Test) *Condition {
	if !c.at(wordTo) && !c.at(wordOTB) && !c.at(wordOff) {
		n, ok := c.unit(&t)
		at, settled := c.settle(n, t, nil)
		if !ok || !settled {
			return nil
		}
		t.From = at.Province
	}
	return c.destinations(t)
}

// destinations reads where a unit went, if that is said.
func (c *conditionReader) destinations(t Test) *Condition {
	if !c.toward() && !c.startsName(0) && !c.at(wordOTB) && !c.at(wordOff) {
		return simple(t)
	}
	return c.objects(func() *Condition {
		t := t
		if c.offBoard() {
			t.Event = Disbands
			return simple(t)
		}
		c.eat(wordTo)
		n, ok := c.name()
		if !ok {
			return nil
		}
		near := func(p board.Province) bool { return slices.Contains(c.variant.Adjacent(p), t.From) }
		if t.Place, ok = c.settle(n, t, near); !ok {
			return nil
		}
		return simple(t)
	})
}
