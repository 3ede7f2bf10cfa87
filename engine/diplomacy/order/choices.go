package order

import "jikai/engine/diplomacy/board"

// retreat reads the first choice after the verb. Leaving the board is a Retreat with no destination.
func (p *parser) retreat(s *Statement) bool {
	p.acceptMark(colon)
	p.toward()
	if p.is(opening) && p.peek(2).shape != closing && p.startsName(1) { // a list in brackets
		p.pos++
	}
	if p.offBoard() || p.accept(wordDisband) {
		return true
	}
	var ok bool
	s.To, ok = p.destination()
	return ok
}

// retreatOfLastUnit reads a retreat that names no unit, and so is for the last one: "(retreat: Pru, Kie)".
func (p *parser) retreatOfLastUnit() bool {
	start := p.pos
	if !p.lastUnit.Given() || !p.accept(wordRetreat) {
		return false
	}
	p.acceptText("it")
	s := Statement{Kind: Retreat, Unit: p.lastUnit}
	if last := len(p.Statements) - 1; last >= 0 && p.Statements[last].Unit.Span == s.Unit.Span {
		if p.Statements[last].Kind.Phase() != board.Movement {
			return p.backTo(start)
		}
		s.Certainty = Contingent
	}
	if p.letterAt(0) || !p.retreat(&s) {
		return p.backTo(start)
	}
	if !p.endsWithoutVerb() || s.To.Unknown {
		return p.backTo(start)
	}
	p.alternatives(&s)
	p.add(s, start)
	return true
}

// endsWithoutVerb reports whether an order could stop here, and the name just read is not a new order's unit.
func (p *parser) endsWithoutVerb() bool { return p.endsOrder(0) && !p.tok().role.isVerb() }

// alternatives reads the further choices of a retreat. Any other order that offers a choice is Hedged.
// A move keeps its list, since it may turn out to be a retreat.
func (p *parser) alternatives(s *Statement) {
	if s.Form != Whole || p.is(endOfLine) {
		return
	}
	listable := s.Kind == Retreat || s.Kind == Move && s.Route == nil
	for len(s.Choices) < MaxNames {
		from := p.pos
		or, ok := p.choiceSeparator(s.Kind == Retreat)
		if !ok {
			return
		}
		if or && listable {
			p.repeatedUnit(s)
		}
		choice, ok := p.choice(or)
		if ok && listable {
			if s.Choices == nil {
				s.Choices = []Choice{{s.To, p.tokens[from-1].End}}
			}
			s.Choices = append(s.Choices, Choice{choice, p.previous().End})
			continue
		}
		if or && (ok || p.skipOtherOrder(s)) {
			s.Form = Hedged
		} else {
			p.pos = from
		}
		return
	}
}

// choiceSeparator reads what parts two choices, and reports whether it said "or".
func (p *parser) choiceSeparator(retreating bool) (or, ok bool) {
	start := p.pos
	for {
		switch {
		case p.accept(wordOr):
			or = true
		case p.is(comma, slash), p.is(opening) && p.peek(1).role == wordOr, or && p.at(wordElse):
			p.pos++
		case retreating && p.retreatSeparator():
		default:
			return or, p.pos > start
		}
	}
}

// retreatSeparator reads what parts choices only in a retreat: "then", "failing that", "if not possible".
func (p *parser) retreatSeparator() bool {
	next := p.peek(1)
	switch {
	case p.at(wordIf) && (next.role == wordNot || isProviso(next.text)):
		p.pos += 2
		p.acceptText("possible")
	case p.tok().text == "failing" && next.text == "that":
		p.pos += 2
	case p.at(wordThen), p.is(dash, semicolon), p.at(wordElse) && !p.inlineIf():
		p.pos++
	default:
		return false
	}
	return true
}

// repeatedUnit passes over the "A Bur R" of "A Bur R Gas or A Bur R Pic".
func (p *parser) repeatedUnit(s *Statement) {
	start := p.pos
	if p.unitAt(0) {
		if u, ok := p.writtenUnit(); !ok || !u.sameProvince(s.Unit.Name) {
			p.pos = start
			return
		}
	}
	hasVerb := p.accept(wordRetreat)
	if !p.toward() && !hasVerb {
		p.pos = start
	}
}

// choice reads a province, or words for leaving the board, which give no Name.
func (p *parser) choice(or bool) (Name, bool) {
	start := p.pos
	if p.offBoard() || p.accept(wordDisband) {
		if !p.endsOrder(0) || p.letterAt(0) {
			return Name{}, p.backTo(start)
		}
		return Name{}, true
	}
	p.accept(wordTo)
	n, ok := p.listedName()
	if !ok && or {
		n, ok = p.destination()
	}
	if !ok {
		return Name{}, p.backTo(start)
	}
	return n, true
}

// listedName reads a province in a list, where it must be told from the next order and from a signature.
func (p *parser) listedName() (Name, bool) {
	start := p.pos
	n, ok := p.name()
	unknown := n.Unknown && !n.Impassable
	if !ok || unknown || n.chanceLikeness() {
		return Name{}, p.backTo(start)
	}
	hasOwnOrder := p.is(colon) || p.is(opening) && p.peek(1).role.isVerb()
	isNationality := p.tokens[start].power != board.Nobody && p.letterAt(0) // the Eng of "Eng F Lon"
	if !p.endsWithoutVerb() || hasOwnOrder || isNationality {
		return Name{}, p.backTo(start)
	}
	return n, true
}

// skipOtherOrder passes over the second order in "A Par-Bur or H".
func (p *parser) skipOtherOrder(s *Statement) bool {
	startsOrder := p.tok().role.isVerb() || p.unitAt(0)
	if !startsOrder || s.Kind.Phase() != board.Movement {
		return false
	}
	other := Statement{Unit: s.Unit}
	if p.unitAt(0) {
		other.Unit, _ = p.writtenUnit()
	}
	return p.action(&other) || other.Unit.Span != s.Unit.Span
}

// isProviso reports whether "if" and w together add nothing to an order.
func isProviso(w string) bool {
	switch w {
	case "possible", "necessary", "needed", "legal", "allowed", "required", "forced":
		return true
	}
	return false
}
