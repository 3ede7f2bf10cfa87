package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// shareVerb gives s's order to the bare units joined to it: "A(Mar) & A(Gas) S A(Par)-Bur".
func (p *parser) shareVerb(s *Statement, start int) {
	shareable := s.Kind == Hold || s.Kind == Support || s.Kind == Convoy
	last := len(p.Statements) - 1
	if s.Form != Whole || !shareable || !p.joinedToBareUnit(start) {
		return
	}
	for i := last; i >= p.lineStart; i-- {
		bare := &p.Statements[i]
		if bare.Form != Bare || bare.Heading.Adjusts() {
			break
		}
		bare.Form, bare.Kind = Whole, s.Kind
		bare.Other, bare.To = s.Other, s.To
		if i == last {
			bare.End = p.previous().End
		}
	}
}

// chain reads the orders that British zines attach to another: "S by A(Mar)", or "MS A(War)" for mutual support.
func (p *parser) chain(s Statement, start int) {
	for limit := len(p.Statements) + MaxNames; len(p.Statements) < limit && !p.is(endOfLine); {
		from := p.pos
		next, ok := p.chainLink(s, start)
		if !ok {
			p.pos = from
			return
		}
		s = next
	}
}

// chainLink reads one link after s, and returns the order that a further link would attach to.
// If it reports false it may have consumed tokens.
func (p *parser) chainLink(s Statement, start int) (Statement, bool) {
	from := p.pos
	p.acceptMark(comma)
	bracket := p.acceptMark(opening)
	with := p.acceptText("with")
	if with {
		p.accept(wordThe)
	}
	setApart := p.pos > from
	verb, _ := p.verb()
	helps := verb == wordSupport || verb == wordConvoy
	if helps && p.acceptBy(with) {
		return s, p.helpers(s, verb, start, bracket)
	}
	subject := s.Unit // in "A Mar S A Bur MS A Gas", it is A Bur that A Gas is paired with
	if s.Kind == Support && !s.To.Given() {
		subject = s.Other
	}
	switch {
	case setApart:
		return s, false
	case verb == wordMutual:
		return p.mutual(subject, start)
	case !helps || subject.Span == s.Unit.Span:
		return s, false
	}
	next := Statement{Unit: subject, Certainty: Implied}
	p.pos = from
	if !p.action(&next) || next.Form != Whole {
		return s, false
	}
	p.add(next, start)
	return next, true
}

// acceptBy reads the last word of "supported by", or of "with support from".
func (p *parser) acceptBy(afterWith bool) bool {
	return p.acceptText("by") || afterWith && p.acceptText("from", "of")
}

// helpers reads the units after "S by" or "C by", and gives each its order.
func (p *parser) helpers(s Statement, verb role, start int, bracket bool) bool {
	help := Statement{Kind: Support, Other: s.Unit}
	if verb == wordConvoy {
		help.Kind = Convoy
	}
	if s.Kind == Move {
		help.To = s.To
	}
	for n := range MaxNames {
		from := p.pos
		if n > 0 && !p.accept(wordAnd) && !p.acceptMark(comma, plus) {
			break
		}
		u, ok := p.writtenUnit()
		if !ok || n > 0 && !p.isFurtherHelper(u, help.Unit) {
			p.pos = from
			return n > 0
		}
		closed := bracket && p.acceptMark(closing)
		help.Unit, help.Certainty = u, Firm
		if p.isForeign(u.Nation) {
			help.Certainty = Implied
		}
		p.add(help, start)
		if closed {
			break
		}
	}
	return true
}

// isFurtherHelper reports whether the unit just read continues a list of helpers, and has no order
// of its own. If it has one, that has been consumed.
func (p *parser) isFurtherHelper(u, previous WrittenUnit) bool {
	if u.Kind == board.NoKind && (previous.Kind != board.NoKind || !u.exact()) {
		return false
	}
	anotherList := p.tok().role.isVerb() && p.peek(1).text == "by"
	return anotherList || !p.action(new(Statement))
}

// mutual reads the unit after "MS", and orders it and u to support each other.
func (p *parser) mutual(u WrittenUnit, start int) (Statement, bool) {
	p.accept(wordSupport)
	p.acceptText("with")
	other, ok := p.writtenUnit()
	if !ok {
		return Statement{}, false
	}
	s := Statement{Kind: Support, Unit: u, Other: other}
	// "A(Vie) MS A(Bud)" has been recorded so far as a hold, for want of another verb.
	if last := len(p.Statements) - 1; p.Statements[last].Kind == Hold && p.Statements[last].Unit.Span == u.Span {
		p.Statements = slices.Delete(p.Statements, last, last+1)
	}
	p.add(s, start)
	p.add(Statement{Kind: Support, Unit: other, Other: u}, start)
	return s, true
}

// eachOther reads the end of "A Mar & A Gas MS" or "A Mar and A Gas support each other", whose first
// unit has been recorded with no verb, and second is the other.
func (p *parser) eachOther(second WrittenUnit, start int) bool {
	if !p.joinedToBareUnit(start) {
		return false
	}
	from := p.pos
	mutual := p.accept(wordMutual)
	supports := p.accept(wordSupport)
	if words := p.longestOf(eachOtherPhrases, 0); words > 0 {
		p.pos += words
		mutual = mutual || supports
	}
	if !mutual || !p.endsOrder(0) || p.unitAt(0) {
		return p.backTo(from)
	}
	first := &p.Statements[len(p.Statements)-1]
	first.Form, first.Kind, first.Other = Whole, Support, second
	first.End = p.previous().End
	p.add(Statement{Kind: Support, Unit: second, Other: first.Unit}, start)
	return true
}

var eachOtherPhrases = phrases("each other", "one another")

// joinedToBareUnit reports whether the token at start follows a unit with no verb, and "and".
func (p *parser) joinedToBareUnit(start int) bool {
	if !p.lineHasOrders() {
		return false
	}
	last := &p.Statements[len(p.Statements)-1]
	return last.Form == Bare && p.tokens[start-1].role == wordAnd && p.tokens[start-2].End == last.End
}
