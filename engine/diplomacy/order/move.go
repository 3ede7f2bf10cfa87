package order

import "jikai/engine/diplomacy/board"

// move reads a destination, with any route to it and any words on how to get there.
func (p *parser) move(s *Statement) bool {
	if !p.path(s) {
		return false
	}
	if s.Kind != FastMove {
		s.Kind = Move
	}
	p.transport(s)
	return true
}

// path reads provinces joined by dashes. The last is the destination.
func (p *parser) path(s *Statement) bool {
	to, ok := p.destination()
	if !ok {
		return false
	}
	for len(s.Route) < MaxNames {
		from := p.pos
		if p.tok().text == "." && p.peek(1).shape == dash {
			p.pos++
		}
		if !p.toward() && !p.acceptText("m") {
			p.pos = from
			break
		}
		next, ok := p.destination()
		// After a plain destination, a loose likeness is more likely a signature: "A Par-Bur - Mark".
		if !ok || next.Unknown || next.chanceLikeness() {
			p.pos = from
			break
		}
		s.Route = append(s.Route, to)
		to = next
	}
	s.To = to
	return true
}

// transport reads how a unit travels: "via convoy", "(by convoy)", "via Nth", "by FM" and "(FM)".
func (p *parser) transport(s *Statement) bool {
	start := p.pos
	bracket := p.acceptMark(opening)
	via := p.accept(wordVia)
	t, next := p.tok(), p.peek(1)
	lastWord := next.shape == endOfLine || bracket && next.shape == closing
	saysConvoy := t.role == wordConvoy && !t.named
	switch {
	case t.text == "vc", saysConvoy && (via || lastWord), via && t.says("sea", "ship"):
		p.pos++
		s.ViaConvoy = true
	case via && t.text == "land":
		p.pos++
	case t.role == wordFast, via && t.says("rail", "railway"):
		p.pos++
		p.accept(wordMove)
		s.Kind = FastMove
		if p.accept(wordVia) {
			p.waypoints(s)
		}
	case !via || !p.waypoints(s):
		return p.backTo(start)
	}
	if bracket {
		p.acceptMark(closing)
	}
	return true
}

// waypoints reads the list after "via".
func (p *parser) waypoints(s *Statement) bool {
	for n := 0; len(s.Route) < MaxNames; n++ {
		from := p.pos
		listed := n > 0 && (p.acceptMark(comma) || p.accept(wordAnd))
		if n > 0 && !listed && !p.acceptMark(dash) {
			break
		}
		u, ok := p.writtenUnit()
		startsNextOrder := p.tok().role.isVerb() || p.is(dash)
		outsideList := listed && (!u.exact() || startsNextOrder)
		if !ok || u.Unknown || outsideList {
			p.pos = from
			return n > 0
		}
		s.Route = append(s.Route, u.Name)
	}
	return true
}

// adjoiningName reads a destination that has lost its dash: "A Par Bur".
func (p *parser) adjoiningName(s *Statement) bool {
	start := p.pos
	p.acceptText(":", "/", "\\", "\ufffd") // the last is an arrow lost in the post
	// Two bare names could be any words, but after "Mun S" they are a move.
	helps := s.Kind == Support || s.Kind == Convoy
	if !p.startsName(0) || s.Unit.Kind == board.NoKind && !helps {
		return p.backTo(start)
	}
	to, ok := p.name()
	if !ok || !p.endsWithoutVerb() {
		return p.backTo(start)
	}
	s.To, s.Mended = to, true
	return true
}
