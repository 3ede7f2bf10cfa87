package order

import "jikai/engine/diplomacy/board"

// retreat reads the first choice after the verb. Leaving the board is a Retreat with no destination.
func (p *parser) retreat(s *Statement) bool {
	p.mark(colon)
	if p.toward(); p.is(opening) && p.peek(2).shape != closing && p.startsName(1) { // a list in brackets
		p.i++
	}
	if p.offBoard() || p.eat(wordDisband) {
		return true
	}
	var ok bool
	s.To, ok = p.destination()
	return ok
}

// ownRetreat reads a retreat that names no unit, and so is for the last one: "(retreat: Pru, Kie)".
func (p *parser) ownRetreat() bool {
	start := p.i
	if !p.subject.Given() || !p.eat(wordRetreat) {
		return false
	}
	p.say("it")
	s := Statement{Kind: Retreat, Unit: p.subject}
	if last := len(p.Statements) - 1; last >= 0 && p.Statements[last].Unit.Span == s.Unit.Span {
		if p.Statements[last].Kind.Phase() != board.Movement {
			return p.back(start)
		}
		s.Footing = Provisional
	}
	if p.letterAt(0) || !p.retreat(&s) || !p.endsOrder(0) || p.tok().role.isVerb() || s.To.Unknown {
		return p.back(start)
	}
	p.alternatives(&s)
	p.add(s, start)
	return true
}

// alternatives reads the further choices of a retreat. After any other order they are a hedge.
func (p *parser) alternatives(s *Statement) {
	if s.Form != Whole || p.is(endOfLine) {
		return
	}
	listable := s.Kind == Retreat || s.Kind == Move && s.Route == nil
	for len(s.Choices) < MaxNames {
		from := p.i
		or, ok := p.choiceSeparator(s.Kind == Retreat)
		if !ok {
			return
		}
		if or && listable {
			p.repeatedUnit(s)
		}
		choice, ok := p.choice(or)
		switch {
		case ok && listable:
			if s.Choices == nil {
				s.Choices = []Choice{{s.To, p.toks[from-1].End}}
			}
			s.Choices = append(s.Choices, Choice{choice, p.toks[p.i-1].End})
			continue
		case ok && or, or && (p.tok().role.isVerb() || p.unitAt(0)) && s.Kind.Phase() == board.Movement && p.hedge(s):
			s.Form = Hedged
		default:
			p.i = from
		}
		return
	}
}

// choiceSeparator reads what parts two choices, and reports whether it said so in words.
func (p *parser) choiceSeparator(retreating bool) (or, ok bool) {
	start := p.i
	for {
		switch {
		case p.eat(wordOr):
			or = true
		case p.mark(comma), p.mark(slash):
		case p.is(opening) && p.peek(1).role == wordOr:
			p.i++
		case retreating && p.at(wordIf) && (p.peek(1).role == wordNot || isProviso(p.peek(1).text)):
			p.i += 2
			p.say("possible")
		case retreating && p.tok().text == "failing" && p.peek(1).text == "that":
			p.i += 2
		case retreating && (p.at(wordThen) || p.is(dash) || p.is(semicolon) || p.at(wordElse) && !p.inlineIf()), or && p.at(wordElse):
			p.i++
		default:
			return or, p.i > start
		}
	}
}

// repeatedUnit passes over the "A Bur R" of "A Bur R Gas or A Bur R Pic".
func (p *parser) repeatedUnit(s *Statement) {
	start := p.i
	if p.unitAt(0) {
		if u, ok := p.piece(); !ok || !u.exact() || !s.Unit.exact() || u.Matches[0] != s.Unit.Matches[0] {
			p.i = start
			return
		}
	}
	if p.eat(wordRetreat); !p.toward() && p.i > start && p.toks[p.i-1].role != wordRetreat {
		p.i = start
	}
}

// choice reads a province, or words for leaving the board, which give no Name.
func (p *parser) choice(or bool) (Name, bool) {
	start := p.i
	if p.offBoard() || p.eat(wordDisband) {
		if !p.endsOrder(0) || p.letterAt(0) {
			return Name{}, p.back(start)
		}
		return Name{}, true
	}
	p.eat(wordTo)
	n, ok := p.listedName()
	if !ok && or {
		n, ok = p.destination()
	}
	if !ok {
		return Name{}, p.back(start)
	}
	return n, true
}

// listedName reads a province in a list, where it must be told from the next order and from a signature.
func (p *parser) listedName() (Name, bool) {
	start := p.i
	n, ok := p.name()
	if !ok || n.Unknown && !n.Impassable || !p.endsOrder(0) || p.tok().role.isVerb() || p.is(colon) ||
		p.is(opening) && p.peek(1).role.isVerb() || p.toks[start].power != board.Nobody && p.letterAt(0) ||
		len(n.Matches) > 0 && n.Matches[0].Fit > Shortened && n.End-n.Start < longName {
		return Name{}, p.back(start)
	}
	return n, true
}

// hedge passes over the other order in "A Par-Bur or H".
func (p *parser) hedge(s *Statement) bool {
	other := Statement{Unit: s.Unit}
	if p.unitAt(0) {
		other.Unit, _ = p.piece()
	}
	return p.predicate(&other) || other.Unit.Span != s.Unit.Span
}

// isProviso reports whether "if" and w together add nothing to an order.
func isProviso(w string) bool {
	switch w {
	case "possible", "necessary", "needed", "legal", "allowed", "required", "forced":
		return true
	}
	return false
}
