package order

import "jikai/engine/diplomacy/board"

// predicate reads what s's unit is to do. It reports false if no verb follows the unit.
func (p *parser) predicate(s *Statement) bool {
	start := p.i
	p.take(p.leadsToVerb())
	dashed := p.toward()
	if dashed && p.move(s) {
		return true
	}
	afterDash := p.i
	if p.hangsOn() {
		s.Kind = Hold
		return true
	}
	verb, mended := p.verb()
	ok := p.complement(s, verb)
	switch {
	case verb != noRole && verb != wordWaive:
		s.Mended = s.Mended || mended
	case dashed:
		s.Kind, p.i, ok = Move, afterDash, false
	case p.at(wordVia) && p.means(s) && p.toward():
		s.Kind = Move
		ok = p.move(s)
	default:
		if p.i = start; !p.adjoiningName(s) {
			return false
		}
		s.Kind, ok = Move, true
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
	case t.shape == comma:
		return next == wordSupport && p.letterAt(2) || next == wordHold && p.peek(2).shape != word
	}
	return t.role == wordTo || next == wordSupport && (t.role == wordAt || t.text == "gives")
}

// hangsOn reports whether the unit is named only to have a chain hung on it: "A(Vie) MS A(Bud)".
func (p *parser) hangsOn() bool {
	if p.at(wordMutual) {
		return p.letterAt(1) || p.peek(1).named || p.peek(1).role == wordSupport
	}
	return p.at(wordSupport) && p.peek(1).text == "by"
}

// verb reads a verb, which may be in brackets, cut short with a full stop, or misspelt.
func (p *parser) verb() (r role, mended bool) {
	start := p.i
	bracket := p.is(opening) && p.peek(2).shape == closing && p.mark(opening)
	t := p.tok()
	switch {
	case t.role.isVerb() && (!p.startsAnyName(0) || p.letterAt(1)):
		r = t.role
	case t.shape == word && t.sense == &noSense:
		for _, v := range longVerbs {
			if t.text[0] == v[0] && len(t.text) > 4 && len(t.text) >= len(v)-1 && slipOf(t.text, v) {
				r, mended = p.sense(v).role, true
				break
			}
		}
	}
	if r == noRole {
		return noRole, p.back(start)
	}
	p.i++
	if bracket {
		p.i++
	} else if p.tok().text == "." && r != wordHold && r != wordDisband && r != wordOTB && len(t.text) <= 4 {
		p.i++
	}
	return r, mended
}

// startsName reports whether one of the variant's own names is n tokens ahead.
func (p *parser) startsName(n int) bool { return p.peek(n).shape == word && p.nameAt(p.i+n) }

// startsAnyName is startsName for a word that may also begin a misspelt name, as the St of "St Petersberg" does.
func (p *parser) startsAnyName(n int) bool {
	if t := p.peek(n); t.begins && len(t.text) > 1 {
		defer p.back(p.i)
		p.i += n
		return p.province(new(Name))
	}
	return p.startsName(n)
}

// complement reads what follows a verb, and reports whether it is all there.
func (p *parser) complement(s *Statement, verb role) bool {
	switch verb {
	case wordHold:
		if p.at(wordAnd) && (p.peek(1).text == "supports" || p.peek(1).text == "convoys") {
			p.i += 2
			return p.complement(s, p.toks[p.i-1].role)
		}
		s.Kind = Hold
		if !p.inPlace() {
			p.say("position", "fast", "firm", "pat", "put", "still", "unordered")
		}
		return !p.is(dash) || !p.peek(1).named
	case wordMove:
		s.Kind = Move
		if p.offBoard() {
			s.Kind = OffBoard
			return true
		}
		if p.origin(s); p.at(wordVia) {
			p.means(s)
		}
		p.toward()
		return p.move(s)
	case wordSupport, wordMutual:
		s.Kind = Support
		return p.bracketed(s, p.supported)
	case wordConvoy:
		return p.bracketed(s, p.convoyed)
	case wordRetreat:
		s.Kind = Retreat
		return p.retreat(s)
	case wordDisband:
		s.Kind = Disband
	case wordRemove:
		s.Kind = Remove
	case wordBuild:
		s.Kind = Build
		if p.peek(1).text == "army" || p.peek(1).text == "fleet" {
			p.say("a", "an")
		}
		if s.Unit.Kind == board.NoKind { // Moscow: build an army
			s.Unit.Kind = p.trailingLetter()
		}
	case wordOTB:
		s.Kind = OffBoard
	case wordOff:
		p.i--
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

// bracketed reads a verb's object, which may be in brackets: "S (A Par-Bur)".
func (p *parser) bracketed(s *Statement, object func(*Statement) bool) bool {
	bracket := p.is(opening) && p.unitAt(1) && p.mark(opening)
	return object(s) && (!bracket || p.mark(closing))
}

// origin passes over "from Paris", if that is where s's unit is.
func (p *parser) origin(s *Statement) {
	start := p.i
	if !p.eat(wordFrom) {
		return
	}
	if n, ok := p.name(); !ok || !n.exact() || !s.Unit.exact() || n.Matches[0] != s.Unit.Matches[0] {
		p.i = start
	}
}

// toward reads the dash or the "to" before a destination, or both, as in "- >" and "-to-".
func (p *parser) toward() bool {
	start := p.i
	p.mark(dash)
	if p.eat(wordTo); p.i > start && p.is(dash) && !p.unitAt(1) {
		p.i++
	}
	return p.i > start
}

func (p *parser) offBoard() bool {
	if p.eat(wordOff) {
		if p.at(wordThe) && (p.peek(1).text == "board" || p.peek(1).text == "map") {
			p.i++
		}
		p.say("board", "map")
		return true
	}
	if p.at(wordThe) && p.peek(1).text == "box" {
		p.i += 2
		return true
	}
	return p.eat(wordOTB)
}
