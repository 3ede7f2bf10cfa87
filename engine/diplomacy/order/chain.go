package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// shareVerb gives s's order to the bare units joined to it: "A(Mar) & A(Gas) S A(Par)-Bur".
func (p *parser) shareVerb(s *Statement, start int) {
	last := len(p.Statements) - 1
	if s.Form != Whole || s.Kind != Hold && s.Kind != Support && s.Kind != Convoy ||
		last < p.lineStart || p.toks[start-1].role != wordAnd || p.toks[start-2].End != p.Statements[last].End {
		return
	}
	for i := last; i >= p.lineStart && p.Statements[i].Form == Bare && !p.Statements[i].Heading.Adjusts(); i-- {
		b := &p.Statements[i]
		b.Form, b.Kind, b.Other, b.To = Whole, s.Kind, s.Other, s.To
		if i == last {
			b.End = p.toks[p.i-1].End
		}
	}
}

// chain reads the orders that British zines hang on another: "S by A(Mar)", "MS A(War)".
func (p *parser) chain(s Statement, start int) {
	for limit := len(p.Statements) + MaxNames; len(p.Statements) < limit; {
		from := p.i
		p.mark(comma)
		bracket := p.mark(opening)
		with := p.say("with")
		verb, _ := p.verb()
		held := s.Unit
		if s.Kind == Support && !s.To.Given() {
			held = s.Other
		}
		ok := false
		switch {
		case (verb == wordSupport || verb == wordConvoy) && (p.say("by") || with && p.say("from", "of")):
			ok = p.helpers(s, verb, start, bracket)
		case bracket || with || p.toks[from].shape == comma:
		case verb == wordMutual:
			if s, ok = p.mutual(held, start); ok {
				continue
			}
		case (verb == wordSupport || verb == wordConvoy) && held.Span != s.Unit.Span:
			next := Statement{Unit: held, Footing: Implied}
			if p.i = from; p.predicate(&next) && next.Form == Whole {
				p.add(next, start)
				s, ok = next, true
			}
		}
		if !ok {
			p.i = from
			return
		}
	}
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
		from := p.i
		if n > 0 && !p.eat(wordAnd) && !p.mark(comma) && !p.mark(plus) {
			break
		}
		u, ok := p.piece()
		var own Statement
		if !ok || n > 0 && (u.Kind == board.NoKind || !p.helpFollows() && p.predicate(&own)) {
			p.i = from
			return n > 0
		}
		closed := bracket && p.mark(closing)
		if help.Unit, help.Footing = u, Firm; u.Nation != board.Nobody && u.Nation != p.writer {
			help.Footing = Implied
		}
		if p.add(help, start); closed {
			break
		}
	}
	return true
}

func (p *parser) helpFollows() bool { return p.tok().role.isVerb() && p.peek(1).text == "by" }

// mutual reads the unit after "MS", and orders it and u to support each other.
func (p *parser) mutual(u Piece, start int) (Statement, bool) {
	p.eat(wordSupport)
	p.say("with")
	other, ok := p.piece()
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
