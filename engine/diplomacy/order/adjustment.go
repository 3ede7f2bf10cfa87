package order

import (
	"strconv"

	"jikai/engine/diplomacy/board"
)

// mostCounted bounds a number of units written in an order.
const mostCounted = 20

// adjustments reads the units after a verb: "Build F Bre, A Par", "build armies in Paris and Marseilles".
func (p *parser) adjustments(start int, kind Kind) bool {
	if (p.is(colon) || p.is(dash) || p.is(opening)) && p.letterAt(1) && p.peek(2).shape != closing {
		p.i++
	}
	plural := board.NoKind
	for n := 0; len(p.Statements) <= MaxOrders; n++ {
		from := p.i
		if n > 0 {
			for p.mark(comma) || p.mark(semicolon) || p.mark(slash) || p.eat(wordAnd) || p.eat(wordOr) || p.eat(wordThen) {
			}
			start = p.i
		}
		p.count()
		letter := p.tok()
		s := Statement{Kind: kind}
		var ok bool
		if s.Unit, ok = p.piece(); !ok || !p.standsAlone(s.Unit, n == 0) {
			p.i = from
			return n > 0
		}
		switch {
		case letter.text == "armies" || letter.text == "fleets":
			plural = s.Unit.Kind
		case s.Unit.Kind == board.NoKind:
			s.Unit.Kind = plural
		}
		if !p.endsOrder(0) && p.is(word) {
			s.Footing = Passing
		}
		p.add(s, start)
	}
	return true
}

// standsAlone reports whether the unit just read is an item of an adjustment, with no order of its own.
func (p *parser) standsAlone(u Piece, first bool) bool {
	r := p.tok().role
	if r == wordBe || r == wordWill || r == wordLater {
		return false
	}
	if first {
		return u.exact() && (u.Kind != board.NoKind || p.endsOrder(0)) || p.endsOrder(0) && (u.Kind != board.NoKind || p.spelledOut(u))
	}
	ownVerb := r.isVerb() && !(r >= wordBuild || r == wordDisband && p.letterAt(1)) || p.is(colon) ||
		p.is(opening) && p.peek(1).role.isVerb()
	return (p.endsOrder(0) || p.is(dash) && p.unitAt(1)) && !ownVerb && !u.Unknown && (u.Kind != board.NoKind || u.exact())
}

// signed reads "+F Bre" and "-A Gas". A dash with a space after it may be only a bullet.
func (p *parser) signed() bool {
	start := p.i
	sign := p.tok()
	if sign.shape != plus && (sign.shape != dash || sign.text[len(sign.text)-1] == '>') {
		return false
	}
	p.i++
	tight := p.tok().Start == sign.End
	u, ok := p.piece()
	if !ok || u.Kind == board.NoKind && !(tight && u.exact()) || !p.standsAlone(u, false) {
		return p.back(start)
	}
	s := Statement{Kind: Remove, Unit: u}
	if sign.shape == plus {
		s.Kind = Build
	} else if !tight || p.heading.Topic == OfBuilds {
		s.Kind, s.Form = Hold, Dashed
	}
	p.add(s, start)
	return true
}

// waive reads "Waive", "waive two builds", "one build waived" and "no build".
func (p *parser) waive() bool {
	start := p.i
	if p.tok().text == "i" {
		p.i++
	}
	first := p.eat(wordWaive) || p.tok().text == "no" && p.peek(1).role == wordBuild && p.take(true)
	count := p.count()
	for p.say("a", "the", "my", "all", "other", "remaining", "second", "third", "last") {
	}
	built := p.eat(wordBuild)
	if !first && !(built && p.eat(wordWaive)) || !p.endsOrder(0) || p.unitAt(0) {
		return p.back(start)
	}
	for range max(count, 1) {
		p.add(Statement{Kind: Waive}, start)
	}
	return true
}

// count reads a small number, in figures or in words. It is 0 if there is none.
func (p *parser) count() int {
	n := numerals[p.tok().text]
	if p.is(number) {
		n, _ = strconv.Atoi(p.tok().text)
	}
	if !p.take(0 < n && n <= mostCounted) {
		return 0
	}
	return n
}
