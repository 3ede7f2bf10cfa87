package order

import "jikai/engine/diplomacy/board"

// action reads what s's unit is to do. It reports false if no verb follows the unit.
func (p *parser) action(s *Statement) bool {
	start := p.pos
	p.acceptIf(p.leadsToVerb())
	dashed := p.toward()
	if dashed && p.move(s) {
		return true
	}
	afterDash := p.pos
	if p.startsChain() {
		s.Kind = Hold
		return true
	}
	verb, mended := p.verb()
	ok := p.afterVerb(s, verb)
	switch {
	case verb != noRole && verb != wordWaive:
		s.Mended = s.Mended || mended
	case dashed:
		s.Kind = Move
		p.pos = afterDash
		ok = false
	case p.at(wordVia) && p.transport(s) && p.toward():
		s.Kind = Move
		ok = p.move(s)
	default:
		p.pos = start
		if !p.adjoiningName(s) {
			return false
		}
		s.Kind = Move
		ok = true
	}
	if !ok {
		s.Form = Garbled
		if n, unknown := p.unknownName(); unknown {
			s.To, s.Form = n, Whole
		}
	}
	return true
}

// leadsToVerb reports whether this token only joins a unit to its verb, as in "A Mar will hold",
// "A Mar to hold", "A Mar in support of" and "A Mar, hold".
func (p *parser) leadsToVerb() bool {
	t, next := p.tok(), p.peek(1).role
	switch {
	case t.role == wordWill || t.shape == colon:
		return true
	case !next.isVerb() || p.startsAnyName(1):
		return false
	case t.shape == comma && next == wordSupport:
		return p.letterAt(2)
	case t.shape == comma:
		return next == wordHold && p.peek(2).shape != word
	case t.role == wordAt || t.text == "gives":
		return next == wordSupport
	}
	return t.role == wordTo
}

// startsChain reports whether the unit is named only to start a chain: "A(Vie) MS A(Bud)".
func (p *parser) startsChain() bool {
	if p.at(wordMutual) {
		return p.letterAt(1) || p.peek(1).named || p.peek(1).role == wordSupport
	}
	return p.at(wordSupport) && p.peek(1).text == "by"
}

// verb reads a verb, which may be in brackets, cut short with a full stop, or misspelt.
func (p *parser) verb() (r role, mended bool) {
	start := p.pos
	bracket := p.peek(2).shape == closing && p.acceptMark(opening)
	t := p.tok()
	switch {
	case t.role.isVerb() && (!p.startsAnyName(0) || p.letterAt(1)):
		r = t.role
	case t.shape == word && t.sense == &noSense:
		r, mended = p.misspeltVerb(t.text), true
	}
	if r == noRole {
		return noRole, p.backTo(start)
	}
	p.pos++
	takesObject := r != wordHold && r != wordDisband && r != wordOTB
	if bracket {
		p.pos++
	} else if takesObject && len(t.text) <= longestAbbreviation {
		p.acceptText(".")
	}
	return r, mended
}

// misspeltVerb returns the verb that w is one slip away from, if any.
func (x *Lexicon) misspeltVerb(w string) role {
	if len(w) <= longestAbbreviation {
		return noRole
	}
	for _, verb := range longVerbs {
		if w[0] == verb[0] && len(w) >= len(verb)-1 && slipOf(w, verb) {
			return x.sense(verb).role
		}
	}
	return noRole
}

// startsName reports whether one of the variant's own names is n tokens ahead.
func (p *parser) startsName(n int) bool { return p.peek(n).shape == word && p.nameAt(p.pos+n) }

// startsAnyName is startsName for a word that may also begin a misspelt name, as the St of "St Petersberg" does.
func (p *parser) startsAnyName(n int) bool {
	if t := p.peek(n); t.begins && len(t.text) > 1 {
		defer p.backTo(p.pos)
		p.pos += n
		return p.province(new(Name))
	}
	return p.startsName(n)
}

// afterVerb reads what follows a verb, and reports whether it is all there.
func (p *parser) afterVerb(s *Statement, verb role) bool {
	switch verb {
	case wordHold:
		if p.alsoHelps() {
			return p.afterVerb(s, p.previous().role)
		}
		s.Kind = Hold
		if !p.inPlace() {
			p.acceptText("position", "fast", "firm", "pat", "put", "still", "unordered")
		}
		return !p.is(dash) || !p.peek(1).named
	case wordMove:
		s.Kind = Move
		if p.offBoard() {
			s.Kind = OffBoard
			return true
		}
		p.origin(s)
		if p.at(wordVia) {
			p.transport(s)
		}
		p.toward()
		return p.move(s)
	case wordSupport, wordMutual:
		s.Kind = Support
		return p.bracketed(func() bool { return p.supported(s) })
	case wordConvoy:
		return p.bracketed(func() bool { return p.convoyed(s) })
	case wordRetreat:
		s.Kind = Retreat
		return p.retreat(s)
	case wordDisband:
		s.Kind = Disband
	case wordRemove:
		s.Kind = Remove
	case wordBuild:
		s.Kind = Build
		if p.peek(1).says("army", "fleet") {
			p.acceptText("a", "an")
		}
		if s.Unit.Kind == board.NoKind { // Moscow: build an army
			s.Unit.Kind = p.trailingLetter()
		}
	case wordOTB:
		s.Kind = OffBoard
	case wordOff:
		p.pos--
		s.Kind = OffBoard
		return p.offBoard()
	case wordFast:
		s.Kind = FastMove
		return p.fastMove(s)
	case wordBoard:
		s.Kind = Embark
		return p.embark(s)
	case wordLand:
		s.Kind = Land
		return p.landing(&s.To)
	}
	return true
}

// alsoHelps reads the second verb of "holds and supports" or "H S". A unit that helps another stays where it is anyway.
func (p *parser) alsoHelps() bool {
	if p.at(wordAnd) && p.peek(1).plays(wordSupport, wordConvoy) && !p.peek(1).named {
		p.pos++
	}
	helps := p.at(wordSupport, wordConvoy) && !p.tok().named
	return p.acceptIf(helps && (p.letterAt(1) || p.peek(1).named))
}

// bracketed reads a verb's object, which may be in brackets: "S (A Par-Bur)".
func (p *parser) bracketed(object func() bool) bool {
	bracket := p.is(opening) && p.unitAt(1) && p.acceptMark(opening)
	return object() && (!bracket || p.acceptMark(closing))
}

// origin passes over "from Paris", if that is where s's unit is.
func (p *parser) origin(s *Statement) {
	start := p.pos
	if !p.accept(wordFrom) {
		return
	}
	if n, ok := p.name(); !ok || !n.sameProvince(s.Unit.Name) {
		p.pos = start
	}
}

// toward reads the dash or the "to" before a destination, or both, as in "- >" and "-to-".
func (p *parser) toward() bool {
	start := p.pos
	p.acceptMark(dash)
	p.accept(wordTo)
	if p.pos > start && p.is(dash) && !p.unitAt(1) {
		p.pos++
	}
	return p.pos > start
}

// towardAt reports whether a dash or "to" is n tokens ahead.
func (p *parser) towardAt(n int) bool { return p.peek(n).shape == dash || p.peek(n).role == wordTo }

// towardOrAt passes over the word before a destination, which after "lands" or "boards" may be "in".
func (p *parser) towardOrAt() {
	if !p.toward() {
		p.accept(wordAt)
	}
}

// offBoard reads "OTB", "off the board" or "the box".
func (p *parser) offBoard() bool {
	if p.accept(wordOff) {
		if p.at(wordThe) && p.peek(1).says("board", "map") {
			p.pos++
		}
		p.acceptText("board", "map")
		return true
	}
	if p.at(wordThe) && p.peek(1).text == "box" {
		p.pos += 2
		return true
	}
	return p.accept(wordOTB)
}
