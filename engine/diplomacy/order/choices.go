package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// retreat reads the first choice after the verb. Leaving the board is a Retreat with no destination.
func (p *parser) retreat(s *Statement) bool {
	p.acceptText("preferences", "preference", "choices", "options")
	p.acceptMark(colon)
	p.toward()
	p.acceptMark(colon)
	if p.atListItem(0) {
		p.pos += p.listNumber(0)
	}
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
// After "If A Mun is dislodged" it needs no verb either.
func (p *parser) retreatOfLastUnit() bool {
	start := p.pos
	if !p.lastUnit.Given() {
		return false
	}
	hasVerb := p.retreatVerb()
	if !hasVerb && !p.awaitsRetreat {
		return p.backTo(start)
	}
	s := Statement{Kind: Retreat, Unit: p.lastUnit}
	listed := p.awaitsRetreat && p.numbered // its choices are on lines of their own
	if last := len(p.Statements) - 1; last >= 0 && p.Statements[last].Unit.Span == s.Unit.Span {
		switch above := &p.Statements[last]; {
		case above.Kind.Phase() == board.Movement:
			s.Certainty = Contingent
		case listed:
			s.Certainty = above.Certainty
		default:
			return p.backTo(start)
		}
	}
	startsOther := p.letterAt(0) || p.is(colon) && !hasVerb
	if startsOther || !p.retreat(&s) {
		return p.backTo(start)
	}
	if !s.To.Given() {
		p.acceptText("it")
	}
	onlyGuessed := !hasVerb && s.To.Given() && !s.To.exact()
	ends := p.endsWithoutVerb() || p.atFailingThat()
	if !ends || s.To.Unknown || onlyGuessed {
		return p.backTo(start)
	}
	p.alternatives(&s)
	p.add(s, start)
	p.awaitsRetreat = listed
	return true
}

var retreatSubjects = phrases("it", "he", "she", "i", "we", "ill", "itll", "id like to", "id like it to", "i want to", "i want it to")

// retreatVerb reads "retreat", "it retreats" or "I will retreat it". Where a retreat is awaited, "it goes" will do.
func (p *parser) retreatVerb() bool {
	if p.awaitsRetreat {
		p.acceptPhrase(retreatSubjects)
		p.accept(wordWill)
	}
	if !p.accept(wordRetreat) && !(p.awaitsRetreat && p.accept(wordMove)) {
		return false
	}
	p.acceptText("it")
	return true
}

func (p *parser) atNumberedChoices() bool { return p.atListItem(0) || p.is(colon) && p.atListItem(1) }

func (p *parser) atFailingThat() bool { return p.tok().text == "failing" && p.peek(1).text == "that" }

// endsWithoutVerb reports whether an order could stop here, and the name just read is not a new order's unit.
func (p *parser) endsWithoutVerb() bool { return p.endsOrder(0) && !p.tok().role.isVerb() }

// alternatives reads the further choices of a retreat. Any other order that offers a choice is Hedged.
// A move keeps its list, since it may turn out to be a retreat.
func (p *parser) alternatives(s *Statement) {
	if s.Form != Whole || p.is(endOfLine) {
		return
	}
	listable := s.Kind == Retreat || s.Kind == Move && s.Route == nil
	headed := p.awaitsRetreat || p.heading.Topic == OfRetreats && !p.heading.Ended
	retreating := s.Kind == Retreat || listable && headed
	for len(s.Choices) < MaxNames {
		from := p.pos
		link := p.choiceLink(retreating, listable)
		if link == noLink {
			return
		}
		if link != byMark && listable {
			p.repeatedUnit(s)
		}
		choice, ok := p.choice(link == byOr)
		if ok && listable {
			if s.Choices == nil {
				s.Choices = []Choice{{s.To, p.tokens[from-1].End}}
			}
			s.Choices = append(s.Choices, Choice{choice, p.previous().End})
			continue
		}
		if link == byOr && (ok || p.skipOtherOrder(s)) {
			s.Form = Hedged
		} else {
			p.pos = from
		}
		return
	}
}

// A link is what joins two choices. The greater it is, the more surely a choice follows.
type link uint8

const (
	noLink link = iota
	byMark      // a comma, or "then"
	byElse      // "else", "failing that", or a list's number
	byOr
)

// choiceLink reads what parts two choices. A retreat allows more words than a move that might be one.
func (p *parser) choiceLink(retreating, listable bool) (found link) {
	for {
		next := p.peek(1)
		switch {
		case p.accept(wordOr):
			found = byOr
		case p.is(comma, slash), p.is(opening) && next.plays(wordOr, wordElse):
			p.pos++
			found = max(found, byMark)
		case found == byOr && (p.at(wordElse) || p.tok().says("maybe", "perhaps", "possibly")):
			p.pos++
		case listable && p.at(wordElse) && !p.awaitsOtherwise():
			p.pos++
			found = max(found, byElse)
		case !retreating:
			return found
		case p.at(wordThen), p.is(dash, semicolon):
			p.pos++
			found = max(found, byMark)
		case p.failingThat():
			found = max(found, byElse)
		default:
			return found
		}
	}
}

// failingThat reads "failing that", "if not", "if that is not possible", or the number of the next choice.
func (p *parser) failingThat() bool {
	switch {
	case p.atFailingThat():
		p.pos += 2
	case p.provisoWords() > 0:
		p.pos += p.provisoWords()
	case p.at(wordIf) && p.peek(1).role == wordNot:
		p.pos += 2
	case p.atListItem(0):
		p.pos += p.listNumber(0)
	default:
		return false
	}
	return true
}

// awaitsOtherwise reports whether an "else" here would open a condition's other arm. "If A Bur is
// dislodged" has no use for one: its "else" brings the next choice.
func (p *parser) awaitsOtherwise() bool {
	return slices.ContainsFunc(p.open, func(b block) bool { return !b.over && !b.Otherwise && b.dislodged() == nil })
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
	if or {
		p.toward()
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
	ends := p.endsWithoutVerb() || p.atFailingThat()
	if !ends || hasOwnOrder || isNationality {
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
