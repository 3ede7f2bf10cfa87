package order

import (
	"strconv"

	"jikai/engine/diplomacy/board"
)

// mostCounted bounds a number of units written in an order.
const mostCounted = 20

// adjustments reads the units after a verb: "Build F Bre, A Par", "build armies in Paris and Marseilles".
func (p *parser) adjustments(start int, kind Kind) bool {
	p.bracketedProviso()
	if p.letterAt(1) && p.peek(2).shape != closing {
		p.acceptMark(colon, dash, opening)
	}
	plural := board.NoKind // what "armies" or "fleets" says of the provinces after it
	for n := 0; len(p.Statements) <= MaxOrders; n++ {
		from := p.pos
		ranked := false
		for n > 0 && (p.is(comma, semicolon, slash) || p.at(wordAnd, wordOr, wordThen)) {
			ranked = ranked || p.at(wordOr, wordThen)
			p.pos++
		}
		p.listItem()
		if n > 0 {
			start = p.pos
		}
		p.count()
		letter := p.tok()
		u, ok := p.writtenUnit()
		if !ok || !p.isListItem(u, n == 0) {
			p.pos = from
			return n > 0
		}
		switch {
		case letter.says("armies", "fleets"):
			plural = u.Kind
		case u.Kind == board.NoKind:
			u.Kind = plural
		}
		s := Statement{Kind: kind, Unit: u, Ranked: ranked}
		if !p.endsOrder(0) && p.is(word) {
			s.Certainty = Annotated
		}
		p.add(s, start)
	}
	return true
}

// bracketedProviso passes over "(if possible)".
func (p *parser) bracketedProviso() {
	start := p.pos
	if !p.acceptMark(opening) {
		return
	}
	words := p.provisoWords()
	p.pos += words
	if words == 0 || !p.acceptMark(closing) {
		p.pos = start
	}
}

// isListItem reports whether the unit just read is an item of an adjustment, with no order of its own.
func (p *parser) isListItem(u WrittenUnit, first bool) bool {
	if p.at(wordBe, wordWill, wordLater) {
		return false
	}
	lettered := u.Kind != board.NoKind
	if first && !p.endsOrder(0) {
		return lettered && u.exact()
	}
	if first {
		return lettered || u.exact() || u.spelledOut()
	}
	ends := p.endsOrder(0) || p.is(dash) && p.unitAt(1)
	recognised := !u.Unknown && (lettered || u.exact())
	return ends && recognised && !p.ownVerbFollows()
}

// ownVerbFollows reports whether a verb here is for the unit before it, and starts no new adjustment.
func (p *parser) ownVerbFollows() bool {
	r := p.tok().role
	if r.isVerb() {
		startsAdjustment := r.isAdjustmentVerb() || r == wordDisband && p.letterAt(1)
		return !startsAdjustment
	}
	return p.is(colon) || p.is(opening) && p.peek(1).role.isVerb()
}

// signedAdjustment reads "+F Bre" and "-A Gas". A dash with a space after it may be only a bullet.
func (p *parser) signedAdjustment() bool {
	start := p.pos
	sign := p.tok()
	isMinus := sign.shape == dash && sign.text[len(sign.text)-1] != '>'
	if sign.shape != plus && !isMinus {
		return false
	}
	p.pos++
	tight := p.tok().Start == sign.End
	u, ok := p.writtenUnit()
	surelyUnit := u.Kind != board.NoKind || tight && u.exact()
	if !ok || !surelyUnit || !p.isListItem(u, false) {
		return p.backTo(start)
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
	start := p.pos
	p.acceptText("i")
	noBuild := p.tok().text == "no" && p.peek(1).role == wordBuild
	waived := p.acceptIf(noBuild || p.at(wordWaive))
	count := p.count()
	for p.tok().says("a", "the", "my", "all", "other", "remaining", "second", "third", "last") {
		p.pos++
	}
	if p.accept(wordBuild) && !waived {
		waived = p.accept(wordWaive)
	}
	if !waived || !p.endsOrder(0) || p.unitAt(0) {
		return p.backTo(start)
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
	if !p.acceptIf(0 < n && n <= mostCounted) {
		return 0
	}
	return n
}
