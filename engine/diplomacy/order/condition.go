package order

import "jikai/engine/diplomacy/board"

// A conditionReader reads one condition. A method that returns nil may have consumed tokens.
type conditionReader struct {
	*parser
	depth   int
	tests   int
	tooBig  bool
	guesses []guessedName
}

// wholeCondition reads a condition up to where its orders could start. It is nil, and nothing is
// consumed, unless every word is understood.
func (p *parser) wholeCondition() *Condition {
	start := p.i
	c := conditionReader{parser: p}
	whole := c.either()
	if c.tooBig || c.tests > MaxTests {
		p.fault(p.toks[start].Span, "", "a condition may hold at most %d tests, nested at most %d deep", MaxTests, MaxNesting)
	}
	if whole == nil || !p.endsCondition() {
		p.i = start
		return nil
	}
	for _, g := range c.guesses {
		written := g.In(p.letter.Value)
		p.warn(g.Span, RuleOn(written, g.meant), "%q in this condition is read as %s (houserule 9)", written, g.meant)
	}
	return whole
}

// endsCondition reports whether what follows is surely no part of a condition.
func (p *parser) endsCondition() bool {
	switch t := p.tok(); {
	case t.shape != word:
		return t.shape != number && t.shape != slash && t.role != wordAnd && (t.shape != opening || p.peek(1).role != wordAnd && p.peek(1).role != wordOr)
	case p.unitAt(0):
		_, whole := p.orderAhead()
		return whole
	case t.role.isVerb():
		return p.letterAt(1) || t.role == wordRetreat && p.peek(1).role == wordTo || t.role == wordWaive
	}
	return p.at(wordThen) || p.at(wordElse) || p.at(wordMe) || p.letterlessOrderFollows()
}

// wrap passes over a line's end within a condition, which shows by the conjunction beside it.
func (p *parser) wrap() {
	if !p.is(endOfLine) || p.i+1 == len(p.toks) {
		return
	}
	before, after := p.toks[p.i-1].role, p.toks[p.i+1].role
	if before == wordAnd || before == wordOr || after == wordAnd || after == wordOr || after == wordThen {
		p.i++
	}
}

func negate(c *Condition) *Condition {
	if c == nil {
		return nil
	}
	return &Condition{Logic: None, Parts: []*Condition{c}}
}

func join(logic Logic, parts []*Condition) *Condition {
	if len(parts) == 1 {
		return parts[0]
	}
	return &Condition{Logic: logic, Parts: parts}
}

// either reads conditions joined by "or", which binds less tightly than "and".
func (c *conditionReader) either() *Condition {
	if c.say("neither") {
		return negate(c.series(Any, "nor", c.both))
	}
	c.say("either")
	return c.series(Any, "or", c.both)
}

func (c *conditionReader) both() *Condition { return c.series(All, "and", c.factor) }

func (c *conditionReader) series(logic Logic, conjunction string, part func() *Condition) *Condition {
	var parts []*Condition
	for {
		next := part()
		if next == nil {
			return nil
		}
		parts = append(parts, next)
		after := c.i
		c.mark(comma)
		if c.wrap(); !c.say(conjunction) && (logic != All || !c.say("&", "but")) {
			c.i = after
			return join(logic, parts)
		}
		c.wrap()
		c.eat(wordIf)
	}
}

func (c *conditionReader) factor() *Condition {
	if c.tests++; c.depth == MaxNesting || c.tests > MaxTests {
		c.tooBig = true
		return nil
	}
	c.depth++
	defer func() { c.depth-- }()
	start := c.i
	if c.say("not") {
		return negate(c.factor())
	}
	if c.mark(opening) {
		if inner := c.either(); inner != nil && c.mark(closing) {
			return inner
		}
		c.i = start
	}
	guesses := len(c.guesses)
	for _, form := range [...]func() *Condition{c.ofPower, c.ofPresence, c.ofProvince, c.ofUnit} {
		if test := form(); test != nil {
			return test
		}
		c.i, c.guesses = start, c.guesses[:guesses]
	}
	return nil
}

// negation reads the words between a subject and its verb, and reports whether they say "not".
func (c *conditionReader) negation() (negated bool) {
	for {
		switch t := c.tok(); {
		case t.text == "isnt" || t.text == "wasnt" || t.text == "arent" || t.text == "hasnt" || t.text == "havent" || t.role == wordNot:
			negated = !negated
		case t.text == "fails" && c.peek(1).role == wordTo:
			negated = !negated
			c.i++
		case t.role == wordDo, t.text == "still", t.text == "been", isCopula(t.text):
		case (t.text == "has" || t.text == "have") && (c.peek(1).role.isVerb() || c.peek(1).text == "not" || c.peek(1).text == "been"):
		default:
			return negated
		}
		c.i++
	}
}

func isCopula(w string) bool {
	switch w {
	case "is", "am", "are", "was", "were", "gets":
		return true
	}
	return false
}

func negateIf(negated bool, c *Condition) *Condition {
	if negated {
		return negate(c)
	}
	return c
}

// objects reads what a verb is said of, one or several: "F Kie or F Ber". A conjunction that
// starts a whole new test is left alone.
func (c *conditionReader) objects(object func() *Condition) *Condition {
	neither := c.say("neither")
	c.say("either", "both")
	first := object()
	if first == nil {
		return nil
	}
	parts, logic := []*Condition{first}, Simple
	for ; c.tests <= MaxTests; c.tests++ {
		after, guesses := c.i, len(c.guesses)
		listed, next := c.mark(comma), Simple
		if c.wrap(); c.eat(wordAnd) {
			next = All
		} else if c.eat(wordOr) || neither && c.say("nor") {
			next = Any
		}
		var part *Condition
		c.wrap()
		if (listed || next != Simple) && (logic == Simple || next == logic) {
			part = object()
		}
		if part == nil || !c.endsObject(next == Simple) {
			c.i, c.guesses = after, c.guesses[:guesses]
			break
		}
		parts, logic = append(parts, part), next
	}
	if len(parts) > 1 && logic == Simple {
		return nil
	}
	return negateIf(neither, join(logic, parts))
}

// endsObject reports whether what was just read has no verb of its own.
func (c *conditionReader) endsObject(unjoined bool) bool {
	if unjoined {
		return c.is(comma) || c.at(wordAnd) || c.at(wordOr)
	}
	power := c.toks[c.i-1].power != board.Nobody // the Eng of "and Eng builds F Lon"
	ownVerb := c.tok().role.isVerb() && (power || !c.letterAt(1)) || c.at(wordResult)
	return c.endsOrder(0) && !ownVerb
}
