package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// To lose a province is to lose a centre, or to have a unit driven out of it. The order under the
// condition shows which is meant: "If Hol is lost, retreat to Hel" is about the unit.

var (
	lostPhrases   = phrases("lost", "falls", "taken", "captured", "attacked and dislodged")
	oustedPhrases = phrases("forced out", "driven out", "kicked out", "thrown out", "pushed out", "knocked out")
)

// ofLoss reads "I lose Hol", "Hol falls" and "I am thrown out of Hol", where a retreat follows.
func (c *conditionReader) ofLoss() *Condition {
	t := Test{Event: IsDislodged}
	writerLoses := c.writerLoses()
	n, ok := c.unit(&t)
	if !ok || !n.exact() {
		return nil
	}
	if !writerLoses && (c.negation() || !c.acceptPhrase(lostPhrases)) {
		return nil
	}
	at, ok := c.pickProvince(n, t, nil)
	if !ok || !c.retreatFollows() {
		return nil
	}
	c.lastUnit = WrittenUnit{Name: n, Kind: t.Kind}
	t.From = at.Province
	return simple(t)
}

// writerLoses reads "I lose" or "I am thrown out of".
func (c *conditionReader) writerLoses() bool {
	start := c.pos
	if !c.acceptText("i", "we", "im") {
		return false
	}
	c.acceptText("am", "are", "get")
	if c.acceptText("lose") || c.acceptPhrase(oustedPhrases) && c.accept(wordOf, wordFrom) {
		return true
	}
	return c.backTo(start)
}

// retreatFollows reports whether the next verb in this sentence is that of a retreat.
func (p *parser) retreatFollows() bool {
	const farthest = 10 // tokens
	for n := 0; n < farthest && !p.peek(n).is(endOfLine, stop); n++ {
		if t := p.peek(n); t.role.isVerb() && !t.named {
			return t.role == wordRetreat
		}
	}
	return false
}

// recallLostUnit finds the unit for the retreat in "If England takes Hol, retreat to Hel" or "If Hol is
// lost, retreat to Hel". It is the one that the letter has ordered in Hol, whose A or F was given there.
func (p *parser) recallLostUnit(test Test) {
	at := test.From
	switch {
	case test.Event == Takes && test.Power != p.writer:
		at = test.Place.Province
	case test.Event != IsDislodged || p.lastUnit.Kind != board.NoKind:
		return
	}
	isThere := func(s Statement) bool { return s.Kind.Phase() == board.Movement && s.Unit.mayMean(at) }
	i := slices.IndexFunc(p.Statements, isThere)
	switch {
	case i < 0:
	case test.Event == Takes:
		p.lastUnit = p.Statements[i].Unit
	default:
		p.lastUnit.Kind = p.Statements[i].Unit.Kind
	}
}
