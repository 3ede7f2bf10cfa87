package order

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/houserule"
)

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
	start := p.pos
	c := conditionReader{parser: p}
	whole := c.disjunction()
	if c.tooBig || c.tests > MaxTests {
		p.fault(p.tokens[start].Span, "", "a condition may hold at most %d tests, nested at most %d deep", MaxTests, MaxNesting)
	}
	if whole == nil || !p.endsCondition() {
		p.pos = start
		return nil
	}
	for _, g := range c.guesses {
		written := g.In(p.Text.Value)
		p.warn(g.Span, RuleOn(written, g.meant), houserule.BadlyWritten.Cite("%q in this condition is read as %s"), written, g.meant)
	}
	return whole
}

// endsCondition reports whether what follows is surely no part of a condition.
func (p *parser) endsCondition() bool {
	switch t := p.tok(); {
	case p.previous().says("dislodged", "retreat") && (t.says("it", "he", "she") || t.plays(wordRetreat, wordDisband, wordOTB, wordTo)):
		return true // "If A Bur is dislodged it retreats to Gas"
	case p.atListItem(0), t.says("ill", "id"), p.wishWords() > 0:
		return true
	case t.shape == opening:
		return !p.peek(1).plays(wordAnd, wordOr)
	case t.shape != word:
		return !t.is(number, slash) && t.role != wordAnd
	case p.unitAt(0):
		_, whole := p.orderAhead()
		return whole || p.previous().shape == number // "If +1 F Bre"
	case t.role.isVerb():
		retreatsTo := t.role == wordRetreat && p.peek(1).role == wordTo
		adjusts := t.role.isAdjustmentVerb() && p.peek(1).named
		hasObject := p.letterAt(1) || retreatsTo || adjusts
		return hasObject || t.role == wordWaive
	}
	return p.at(wordThen, wordElse, wordMe) || p.letterlessOrderFollows()
}

// skipLineBreak passes over a line's end within a condition, which shows by the conjunction beside it.
func (p *parser) skipLineBreak() {
	if !p.atLineBreak() {
		return
	}
	if p.previous().plays(wordAnd, wordOr) || p.tokens[p.pos+1].plays(wordAnd, wordOr, wordThen) {
		p.pos++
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

// disjunction reads conditions joined by "or", which binds less tightly than "and".
func (c *conditionReader) disjunction() *Condition {
	if c.acceptText("neither") {
		return negate(c.series(Any, "nor", c.conjunction))
	}
	c.acceptText("either")
	return c.series(Any, "or", c.conjunction)
}

func (c *conditionReader) conjunction() *Condition { return c.series(All, "and", c.factor) }

// series reads parts joined by a conjunction.
func (c *conditionReader) series(logic Logic, conjunction string, part func() *Condition) *Condition {
	var parts []*Condition
	for {
		next := part()
		if next == nil {
			return nil
		}
		parts = append(parts, next)
		after := c.pos
		c.acceptMark(comma)
		c.skipLineBreak()
		joined := c.acceptText(conjunction) || logic == All && c.acceptText("&", "but")
		if !joined {
			c.pos = after
			return join(logic, parts)
		}
		c.skipLineBreak()
		c.accept(wordIf)
	}
}

// factor reads one test, or a condition after "not" or in brackets.
func (c *conditionReader) factor() *Condition {
	c.tests++
	if c.depth == MaxNesting || c.tests > MaxTests {
		c.tooBig = true
		return nil
	}
	c.depth++
	defer func() { c.depth-- }()
	start := c.pos
	if c.acceptText("not") {
		return negate(c.factor())
	}
	if c.acceptMark(opening) {
		if inner := c.disjunction(); inner != nil && c.acceptMark(closing) {
			return inner
		}
		c.pos = start
	}
	guesses := len(c.guesses)
	for _, form := range [...]func() *Condition{c.ofLoss, c.ofDue, c.ofPower, c.ofPresence, c.ofProvince, c.ofUnit} {
		if test := form(); test != nil {
			return test
		}
		c.pos = start
		c.guesses = c.guesses[:guesses]
	}
	return nil
}

// negation reads the words between a subject and its verb, and reports whether they say "not".
func (c *conditionReader) negation() (negated bool) {
	for {
		switch t, next := c.tok(), c.peek(1); {
		case t.role == wordNot, t.says("isnt", "wasnt", "arent", "hasnt", "havent"):
			negated = !negated
		case t.text == "fails" && next.role == wordTo:
			negated = !negated
			c.pos++
		case t.role == wordDo, t.says("still", "be", "been"), isCopula(t.text):
		case t.says("has", "have") && (next.role.isVerb() || next.says("not", "been")):
		default:
			return negated
		}
		c.pos++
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
	neither := c.acceptText("neither")
	c.acceptText("either", "both")
	first := object()
	if first == nil {
		return nil
	}
	if first.Test.Event == IsDislodged && !c.at(wordAnd, wordOr) { // what follows the comma is the retreat itself
		return negateIf(neither, first)
	}
	parts := []*Condition{first}
	logic := Simple // until a conjunction has been seen
	for ; c.tests <= MaxTests; c.tests++ {
		after, guesses := c.pos, len(c.guesses)
		listed := c.acceptMark(comma)
		next := c.listConjunction(neither)
		separated := listed || next != Simple
		consistent := logic == Simple || next == logic
		var part *Condition
		if separated && consistent {
			part = object()
		}
		if part == nil || !c.endsObject(next == Simple) {
			c.pos = after
			c.guesses = c.guesses[:guesses]
			break
		}
		parts = append(parts, part)
		logic = next
	}
	if len(parts) > 1 && logic == Simple {
		return nil
	}
	return negateIf(neither, join(logic, parts))
}

// listConjunction reads the "and", "or" or "nor" in a list. It gives Simple if there is none.
func (c *conditionReader) listConjunction(afterNeither bool) Logic {
	logic := Simple
	c.skipLineBreak()
	if c.accept(wordAnd) {
		logic = All
	} else if c.accept(wordOr) || afterNeither && c.acceptText("nor") {
		logic = Any
	}
	c.skipLineBreak()
	return logic
}

// endsObject reports whether what was just read has no verb of its own.
func (c *conditionReader) endsObject(unjoined bool) bool {
	if unjoined {
		return c.is(comma) || c.at(wordAnd, wordOr)
	}
	power := c.previous().power != board.Nobody // the Eng of "and Eng builds F Lon"
	ownVerb := c.tok().role.isVerb() && (power || !c.letterAt(1))
	return c.endsOrder(0) && !ownVerb && !c.at(wordResult)
}
