package order

import "jikai/engine/diplomacy/board"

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
	case wordFast:
		p.eat(wordMove)
		p.mark(colon)
		fallthrough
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
	case lead == wordFast && s.Kind == Move:
		s.Kind = FastMove
	case lead == wordConvoy:
		s.ViaConvoy = true
	}
	p.alternatives(&s)
	if !p.isOrder(&s) {
		return p.back(from)
	}
	p.shareVerb(&s, start)
	p.add(s, start)
	if p.subject = s.Unit; s.Form == Whole && s.Kind <= Convoy {
		p.chain(s, start)
	} else if s.Form == Garbled {
		p.rubble()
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
		return p.isBareOrder(s)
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

// isBareOrder is isOrder for a unit with no verb.
func (p *parser) isBareOrder(s *Statement) bool {
	u := s.Unit
	lettered, listed := u.Kind != board.NoKind, p.heading.Adjusts() && !p.heading.Lapsed
	if p.endsOrder(0) {
		return !u.Unknown && (lettered && (listed || u.exact() || p.spelledOut(u)) || listed && u.exact())
	}
	// "F Nth helps A Yor" is an order in unknown words, but "A den of thieves" is not.
	if s.Footing = Passing; !listed {
		s.Form = Garbled
	}
	return lettered && u.exact() && p.capitalised(u.Span)
}

// spelledOut reports whether a guessed name is too long to be a chance likeness, or someone's initials.
func (p *parser) spelledOut(u Piece) bool {
	return !u.Unknown && u.Matches[0].Fit == Shortened && u.End-u.Start > 3
}

func (p *parser) letterlessOrderFollows() bool {
	next := p.peek(1)
	return p.tok().named && (next.shape == dash || next.role.isVerb()) || p.tok().power != board.Nobody && next.shape == colon
}
