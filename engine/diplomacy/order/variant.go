package order

// fastMove reads "FM Bur-Pic", "FM Bur, Pic", "FM Bur Pic" or "fast moves to Pic via Bur".
func (p *parser) fastMove(s *Statement) bool {
	if !p.accept(wordMove) {
		p.acceptText("movement")
	}
	p.acceptMark(colon)
	if p.accept(wordVia) && !p.waypoints(s) {
		return false
	}
	p.toward()
	if !p.move(s) {
		return s.Route != nil && p.lastWaypoint(s)
	}
	for len(s.Route) < MaxNames {
		from := p.pos
		if !p.acceptMark(comma, slash) && !p.startsName(0) {
			break
		}
		next, ok := p.listedName()
		if !ok && p.startsName(0) && p.peek(1).named {
			next, ok = p.name()
		}
		if !ok {
			p.pos = from
			break
		}
		s.Route = append(s.Route, s.To)
		s.To = next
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
	p.towardOrAt()
	fleet, ok := p.writtenUnit()
	if !ok {
		return false
	}
	s.To = fleet.Name
	after := p.pos
	for p.is(comma) || p.at(wordAnd, wordThen) {
		p.pos++
	}
	if p.accept(wordLand) || p.pos == after && p.is(dash) {
		return p.landing(&s.Landing)
	}
	p.pos = after
	return true
}

func (p *parser) landing(at *Name) (ok bool) {
	p.towardOrAt()
	*at, ok = p.destination()
	return ok
}
