package order

// fastMove reads "FM Bur-Pic", "FM Bur, Pic", "FM Bur Pic" or "fast moves to Pic via Bur".
func (p *parser) fastMove(s *Statement) bool {
	if !p.eat(wordMove) {
		p.say("movement")
	}
	p.mark(colon)
	if p.eat(wordVia) && !p.waypoints(s) {
		return false
	}
	if p.toward(); !p.move(s) {
		return s.Route != nil && p.lastWaypoint(s)
	}
	for from := p.i; len(s.Route) < MaxNames && (p.mark(comma) || p.mark(slash) || p.startsName(0)); from = p.i {
		next, ok := p.listedName()
		if !ok && p.startsName(0) && p.peek(1).named {
			next, ok = p.name()
		}
		if !ok {
			p.i = from
			break
		}
		s.Route, s.To = append(s.Route, s.To), next
	}
	return true
}

// lastWaypoint makes the end of a route its destination: "FM via Bur-Pic".
func (p *parser) lastWaypoint(s *Statement) bool {
	last := len(s.Route) - 1
	s.To, s.Route = s.Route[last], s.Route[:last]
	return true
}

// embark reads "boards F Eng", and then perhaps "and lands in Por".
func (p *parser) embark(s *Statement) bool {
	if !p.toward() {
		p.eat(wordAt)
	}
	fleet, ok := p.piece()
	if !ok {
		return false
	}
	s.To = fleet.Name
	after := p.i
	for p.mark(comma) || p.eat(wordAnd) || p.eat(wordThen) {
	}
	if p.eat(wordLand) || p.i == after && p.is(dash) {
		return p.landing(&s.Landing)
	}
	p.i = after
	return true
}

func (p *parser) landing(at *Name) (ok bool) {
	if !p.toward() {
		p.eat(wordAt)
	}
	*at, ok = p.destination()
	return ok
}
