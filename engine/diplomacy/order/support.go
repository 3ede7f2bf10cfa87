package order

import "jikai/engine/diplomacy/board"

// supported reads what a support is for.
func (p *parser) supported(s *Statement) bool {
	if p.at(wordThe) && p.peek(1).role.isVerb() || p.is(dash) || p.is(colon) || p.is(slash) {
		p.i++
	}
	if !p.startsAnyName(0) && (p.eat(wordHold) || p.eat(wordMove)) && p.toks[p.i-1].role == wordMove && p.reversed(s) {
		return true
	}
	if p.at(wordTo) || p.at(wordAt) || p.at(wordOf) || p.at(wordFrom) || p.tok().text == "for" {
		p.i++
	}
	var ok bool
	if s.Other, ok = p.piece(); !ok || s.Other.Kind == board.NoKind && !s.Other.exact() && !p.endsOrder(0) && !p.is(dash) && !p.at(wordTo) {
		return false
	}
	p.beforeDestination()
	after := p.i
	moving := p.toward() || p.at(wordMove) || p.at(wordLand)
	if (!moving || !p.startsName(0)) && p.stays() {
		return true
	}
	if !moving {
		return p.adjoiningName(s) || !p.destinationFollows()
	}
	if p.eat(wordMove) || p.eat(wordLand) {
		if !p.toward() {
			p.eat(wordAt)
		}
	}
	if p.path(s) {
		s.Route = nil
		p.means(new(Statement))
		p.take(p.toks[after-1].shape == opening && p.is(closing))
		return true
	}
	if p.toks[after].shape != dash {
		p.i = after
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
	leadsOn := func(n int) bool { return (p.peek(n).shape == dash || p.peek(n).role == wordTo) && p.startsName(n+1) }
	n := 1
	for n <= longestAside && p.peek(n).shape == word {
		n++
	}
	if leadsOn(1) {
		p.i++
	} else if p.peek(n).shape == closing && leadsOn(n+1) {
		p.i += n + 1
	}
}

// destinationFollows reports whether the words after a supported unit may say where it goes, in some
// way that the grammar lacks. The support must then not be taken for one to hold.
func (p *parser) destinationFollows() bool {
	const farthest = 6 // tokens
	n := 0
	if p.is(opening) || p.is(comma) {
		if next := p.peek(1); next.role != wordTo && next.shape != dash {
			return false
		}
		n++
	} else if p.endsOrder(0) || p.letterlessOrderFollows() {
		return false
	}
	for ; n < farthest && (p.peek(n).shape == word || p.peek(n).shape == dash) && !p.unitAt(n); n++ {
		if p.startsName(n) {
			return true
		}
	}
	return false
}

// stays reads the "H" or "in place" after a supported unit.
func (p *parser) stays() bool {
	start := p.i
	if p.inPlace() {
		return true
	}
	if verb, _ := p.verb(); verb == wordHold {
		return true
	}
	return p.back(start)
}

func (p *parser) inPlace() bool {
	if !p.at(wordAt) || p.peek(1).text != "place" && p.peek(1).text != "position" {
		return false
	}
	p.i += 2
	return true
}

// reversed reads "to Burgundy from Paris".
func (p *parser) reversed(s *Statement) bool {
	start := p.i
	if !p.eat(wordTo) && !p.eat(wordAt) {
		return false
	}
	to, ok := p.name()
	if ok && (p.eat(wordFrom) || p.say("by")) {
		if s.Other, ok = p.piece(); ok {
			s.To = to
			return true
		}
	}
	return p.back(start)
}

// convoyed reads what a convoy is for. Said of an army, the verb means that it goes by convoy.
func (p *parser) convoyed(s *Statement) bool {
	if s.Kind = Convoy; p.reversed(s) {
		return true
	}
	start := p.i
	if s.Unit.Kind == board.Army && !p.letterAt(0) {
		if p.toward(); p.move(s) && s.Route == nil {
			s.ViaConvoy = true
			return true
		}
		s.Kind, s.Route, p.i = Convoy, nil, start
	}
	p.eat(wordFrom)
	var ok bool
	if s.Other, ok = p.piece(); !ok {
		return false
	}
	p.beforeDestination()
	if moves := p.eat(wordMove); !p.toward() && !moves {
		return p.adjoiningName(s)
	}
	ok = p.path(s)
	s.Route = nil
	return ok
}
