package order

import (
	"slices"

	"jikai/engine/board"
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
