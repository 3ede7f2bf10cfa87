package order

import "jikai/engine/diplomacy/board"

// supported reads what a support is for.
func (p *parser) supported(s *Statement) bool {
	if p.sameAsAbove(s) {
		return true
	}
	if p.is(dash, colon, slash) || p.at(wordThe) && p.peek(1).role.isVerb() {
		p.pos++
	}
	if p.at(wordHold, wordMove) && !p.startsAnyName(0) { // "supports the move to Bur from Par"
		p.pos++
		if p.previous().role == wordMove && p.destinationFirst(s) {
			return true
		}
	}
	if !p.accept(wordTo, wordAt, wordOf, wordFrom) {
		p.acceptText("for")
	}
	var ok bool
	s.Other, ok = p.writtenUnit()
	if !ok {
		return false
	}
	onlyGuessed := s.Other.Kind == board.NoKind && !s.Other.exact()
	if onlyGuessed && !p.endsOrder(0) && !p.towardAt(0) {
		return false
	}
	p.beforeDestination()
	return p.supportedAction(s)
}

// supportedAction reads what the supported unit does: it moves, or else it holds.
func (p *parser) supportedAction(s *Statement) bool {
	start := p.pos
	moving := p.toward() || p.at(wordMove, wordLand)
	if (!moving || !p.startsName(0)) && p.holdWords() {
		return true
	}
	if !moving {
		return p.adjoiningName(s) || !p.destinationFollows()
	}
	if p.accept(wordMove, wordLand) {
		p.towardOrAt()
	}
	if p.path(s) {
		p.transport(new(Statement))
		if p.tokens[start-1].shape == opening {
			p.acceptMark(closing)
		}
		return true
	}
	if p.tokens[start].shape != dash {
		p.pos = start
	}
	return false
}

// beforeDestination passes over what may part another's unit from where it goes: "A Mun (G) - Bur",
// "A Par (to Bur)".
func (p *parser) beforeDestination() {
	const longestAside = 4 // words
	if !p.is(opening) {
		return
	}
	leadsOn := func(n int) bool { return p.towardAt(n) && p.startsName(n+1) }
	n := 1
	for n <= longestAside && p.peek(n).shape == word {
		n++
	}
	if leadsOn(1) {
		p.pos++
	} else if p.peek(n).shape == closing && leadsOn(n+1) {
		p.pos += n + 1
	}
}

// destinationFollows reports whether the words after a supported unit may say where it goes, in some
// way that the grammar lacks. The support must then not be taken for one to hold.
func (p *parser) destinationFollows() bool {
	const farthest = 6 // tokens
	n := 0
	if p.is(opening, comma) {
		if !p.towardAt(1) {
			return false
		}
		n++
	} else if p.endsOrder(0) || p.letterlessOrderFollows() {
		return false
	}
	for ; n < farthest && p.peek(n).is(word, dash) && !p.unitAt(n); n++ {
		if p.startsName(n) {
			return true
		}
	}
	return false
}

// holdWords reads the "H" or "in place" after a supported unit.
func (p *parser) holdWords() bool {
	start := p.pos
	if p.inPlace() {
		return true
	}
	if verb, _ := p.verb(); verb == wordHold {
		p.inPlace()
		return true
	}
	return p.backTo(start)
}

func (p *parser) inPlace() bool {
	if !p.at(wordAt) || !p.peek(1).says("place", "position") {
		return false
	}
	p.pos += 2
	return true
}

// destinationFirst reads "to Burgundy from Paris".
func (p *parser) destinationFirst(s *Statement) bool {
	start := p.pos
	if !p.accept(wordTo, wordAt) {
		return false
	}
	to, ok := p.name()
	if !ok || !p.accept(wordFrom) && !p.acceptText("by") {
		return p.backTo(start)
	}
	s.Other, ok = p.writtenUnit()
	if !ok {
		return p.backTo(start)
	}
	s.To = to
	return true
}

// convoyed reads what a convoy is for. Said of an army, the verb means that it goes by convoy.
func (p *parser) convoyed(s *Statement) bool {
	s.Kind = Convoy
	if p.sameAsAbove(s) || p.destinationFirst(s) {
		return true
	}
	start := p.pos
	if s.Unit.Kind == board.Army && !p.letterAt(0) {
		p.toward()
		if p.move(s) && s.Route == nil {
			s.ViaConvoy = true
			return true
		}
		s.Kind, s.Route = Convoy, nil
		p.pos = start
	}
	p.accept(wordFrom)
	var ok bool
	s.Other, ok = p.writtenUnit()
	if !ok {
		return false
	}
	p.beforeDestination()
	moves := p.accept(wordMove)
	if !p.toward() && !moves {
		return p.adjoiningName(s)
	}
	return p.path(s)
}

// sameAsAbove reads "the above", "it" or "ditto" as what the order before this one does, or helps.
func (p *parser) sameAsAbove(s *Statement) bool {
	start := p.pos
	p.accept(wordThe)
	if len(p.Statements) == 0 || !p.acceptText("above", "same", "ditto", "it", "that", "this") {
		return p.backTo(start)
	}
	p.acceptText("move", "attack", "order")
	above := &p.Statements[len(p.Statements)-1]
	if above.Form != Whole || !above.Kind.isStandardMove() || !p.endsOrder(0) {
		return p.backTo(start)
	}
	s.Other, s.To = above.Unit, above.To
	if above.Kind == Support || above.Kind == Convoy {
		s.Other = above.Other
		s.Mended = true
	}
	return true
}
