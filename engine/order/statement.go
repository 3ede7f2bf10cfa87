package order

import (
	"slices"

	"jikai/engine/board"
)

// order reads one order, with any others that are written into it.
func (p *parser) order() bool {
	start := p.i
	if p.unitAt(0) {
		return p.unitFirst(start, noRole)
	}
	if p.ownRetreat() || p.waive() {
		return true
	}
	footing := p.footing
	if p.tok().text == "i" || p.tok().text == "we" {
		if p.i++; p.eat(wordWill) {
			p.footing = max(p.footing, Passing)
		}
	}
	verb := p.i
	if p.verbFirst(verb) || verb == start && p.signed() || verb == start && p.unitFirst(start, noRole) {
		return true
	}
	p.footing = footing
	return p.back(start)
}

// verbFirst reads "Build F Bre", "retreats F Nap-Ion", "Move A Par to Bur" and the like.
func (p *parser) verbFirst(start int) bool {
	if p.tok().named {
		return false
	}
	verb, mended := p.verb()
	before := len(p.Statements)
	ok := false
	switch verb {
	case wordBuild:
		ok = p.adjustments(start, Build)
	case wordRemove:
		ok = p.adjustments(start, Remove)
	case wordDisband:
		ok = p.adjustments(start, Disband)
	case wordRetreat:
		ok = p.unitFirst(start, verb) || p.toks[start].text == "r" && p.adjustments(start, Remove)
	case wordMove, wordHold, wordConvoy:
		ok = p.unitFirst(start, verb)
	}
	if !ok {
		return p.back(start)
	}
	if mended {
		p.Statements[before].Mended = true
	}
	return true
}

// unitFirst reads a unit and what it is to do. The verb may have come before it, as lead.
func (p *parser) unitFirst(start int, lead role) bool {
	from := p.i
	var s Statement
	var ok bool
	if s.Unit, ok = p.piece(); !ok {
		return false
	}
	switch {
	case p.predicate(&s):
	case lead == wordHold:
		s.Kind = Hold
	case lead != noRole && lead != wordRetreat || lead == wordRetreat && p.toks[start].text == "r":
		return p.back(from)
	default:
		s.Form = Bare
	}
	switch {
	case lead == wordRetreat && s.Kind == OffBoard:
		s.Kind = Retreat
	case lead == wordRetreat && (s.Kind == Move || s.Form == Bare):
		if s.Kind = Retreat; s.Form == Bare {
			s.Form = Garbled
		}
	case lead == wordConvoy:
		s.ViaConvoy = true
	}
	p.alternatives(&s)
	if !p.isOrder(&s) {
		return p.back(from)
	}
	p.shareVerb(&s)
	p.add(s, start)
	if p.subject = s.Unit; s.Form == Whole && s.Kind <= Convoy {
		p.chain(s, start)
	}
	return true
}

// isOrder tells an order from chat that starts like one, by how much of it is plain and by what follows.
func (p *parser) isOrder(s *Statement) bool {
	lettered, whole := s.Unit.Kind != board.NoKind, s.Form == Whole || s.Form == Hedged
	trailing := !p.endsOrder(0) && p.is(word) && !p.letterlessOrderFollows()
	anchored := s.Unit.exact() || s.To.exact() || s.Other.exact()
	switch r := p.tok().role; {
	case r == wordBe || r == wordWill || r == wordLater || r == wordDo:
		return false
	case s.Form == Bare:
		listed := p.heading.Adjusts() && !p.heading.Lapsed
		return p.endsOrder(0) && !s.Unit.Unknown && (lettered && (listed || s.Unit.exact() || p.spelledOut(s.Unit)) || listed && s.Unit.exact())
	case !lettered:
		if !whole || !anchored || p.is(colon) || trailing && (!p.endsOrder(1) || !s.Unit.exact()) {
			return false
		}
	case !s.Unit.exact():
		if trailing || !anchored && (!whole || s.Unit.Unknown && s.Kind != Hold) {
			return false
		}
	}
	if trailing && whole || p.tok().text == "?" {
		s.Footing = Passing
	}
	return true
}

// spelledOut reports whether a guessed name is too long to be a chance likeness, or someone's initials.
func (p *parser) spelledOut(u Piece) bool {
	return u.Matches[0].Fit == Shortened && u.End-u.Start > 3
}

func (p *parser) letterlessOrderFollows() bool {
	next := p.peek(1)
	return p.tok().named && (next.shape == dash || next.role.isVerb()) || p.tok().power != board.Nobody && next.shape == colon
}

// shareVerb gives s's order to the bare units joined to it: "A(Mar) & A(Gas) S A(Par)-Bur".
func (p *parser) shareVerb(s *Statement) {
	if s.Form != Whole || s.Kind != Hold && s.Kind != Support && s.Kind != Convoy {
		return
	}
	first, end := len(p.Statements), p.toks[p.i-1].End
	for first > p.lineStart && p.Statements[first-1].Form == Bare && !p.Statements[first-1].Heading.Adjusts() {
		first--
	}
	if first == len(p.Statements) || !p.joinedByAnd(p.Statements[len(p.Statements)-1].End) {
		return
	}
	for i := first; i < len(p.Statements); i++ {
		b := &p.Statements[i]
		b.Form, b.Kind, b.Other, b.To = Whole, s.Kind, s.Other, s.To
		if i == len(p.Statements)-1 {
			b.End = end
		}
	}
}

// joinedByAnd reports whether "and" alone stands between the text up to offset and this order.
func (p *parser) joinedByAnd(offset int32) bool {
	i := p.i - 1
	for i > 0 && p.toks[i-1].Start >= offset {
		i--
	}
	return p.toks[i].role == wordAnd && p.toks[i+1].role.letter() != board.NoKind
}

// chain reads the orders that British zines hang on another: "S by A(Mar)", "MS A(War)".
func (p *parser) chain(s Statement, start int) {
	for limit := len(p.Statements) + MaxNames; len(p.Statements) < limit; {
		from := p.i
		p.mark(comma)
		bracket := p.mark(opening)
		verb, _ := p.verb()
		held := s.Unit
		if s.Kind == Support && !s.To.Given() {
			held = s.Other
		}
		ok := false
		switch {
		case (verb == wordSupport || verb == wordConvoy) && p.say("by"):
			ok = p.helpers(s, verb, start, bracket)
		case bracket || p.toks[from].shape == comma:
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
		if after := p.i; !ok || n > 0 && (u.Kind == board.NoKind || !p.helpFollows() && p.predicate(&own)) {
			p.i = from
			return n > 0
		} else {
			p.i = after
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
