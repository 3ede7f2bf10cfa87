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
	p.means(s)
	return true
}

// path reads provinces joined by dashes. The last is the destination.
func (p *parser) path(s *Statement) bool {
	to, ok := p.destination()
	if !ok {
		return false
	}
	for len(s.Route) < MaxNames {
		from := p.i
		if p.tok().text == "." && p.peek(1).shape == dash {
			p.i++
		}
		if !p.toward() && !p.say("m") {
			p.i = from
			break
		}
		next, ok := p.destination()
		// After a plain destination, a loose likeness is more likely a signature: "A Par-Bur - Mark".
		if !ok || !next.exact() && (next.Unknown || next.Matches[0].Fit > Shortened && next.End-next.Start < longName) {
			p.i = from
			break
		}
		s.Route, to = append(s.Route, to), next
	}
	s.To = to
	return true
}

// means reads "via convoy", "(by convoy)", "via Nth", "by FM" and "(FM)".
func (p *parser) means(s *Statement) bool {
	start := p.i
	bracket := p.mark(opening)
	via := p.eat(wordVia)
	t := p.tok()
	switch {
	case t.text == "vc" || t.role == wordConvoy && !t.named && (via || bracket && p.peek(1).shape == closing || p.peek(1).shape == endOfLine):
		s.ViaConvoy = p.take(true)
	case via && (t.text == "sea" || t.text == "ship"):
		s.ViaConvoy = p.take(true)
	case via && t.text == "land":
		p.i++
	case t.role == wordFast || via && (t.text == "rail" || t.text == "railway"):
		p.i++
		p.eat(wordMove)
		s.Kind = FastMove
		if p.eat(wordVia) {
			p.waypoints(s)
		}
	case !via || !p.waypoints(s):
		return p.back(start)
	}
	if bracket {
		p.mark(closing)
	}
	return true
}

// waypoints reads the list after "via".
func (p *parser) waypoints(s *Statement) bool {
	for n := 0; len(s.Route) < MaxNames; n++ {
		from := p.i
		listed := n > 0 && (p.mark(comma) || p.eat(wordAnd))
		if n > 0 && !listed && !p.mark(dash) {
			break
		}
		u, ok := p.piece()
		if !ok || u.Unknown || listed && (!u.exact() || p.tok().role.isVerb() || p.is(dash)) {
			p.i = from
			return n > 0
		}
		s.Route = append(s.Route, u.Name)
	}
	return true
}

// adjoiningName reads a destination that has lost its dash: "A Par Bur".
func (p *parser) adjoiningName(s *Statement) bool {
	start := p.i
	p.say(":", "/", "\\", "\ufffd") // the last is an arrow lost in the post
	if !p.startsName(0) || s.Unit.Kind == board.NoKind {
		return p.back(start)
	}
	to, ok := p.name()
	if !ok || !p.endsOrder(0) || p.tok().role.isVerb() {
		return p.back(start)
	}
	s.To, s.Mended = to, true
	return true
}
