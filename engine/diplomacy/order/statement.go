package order

import "jikai/engine/diplomacy/board"

// order reads one order, with any others that are written into it.
func (p *parser) order() bool {
	start := p.pos
	if p.unitAt(0) {
		return p.unitFirst(start, noRole)
	}
	if p.retreatOfLastUnit() || p.waive() {
		return true
	}
	certainty := p.certainty
	if p.leadIn() || p.wish() {
		return true
	}
	saysWill := p.acceptText("ill") // I'll
	hasPronoun := saysWill || p.acceptText("i", "we")
	if saysWill || hasPronoun && p.accept(wordWill) {
		p.doubtLine()
	}
	if !p.atStrayVerb() && p.verbFirst(p.pos) {
		return true
	}
	if !hasPronoun && (p.signedAdjustment() || p.unitFirst(start, noRole)) {
		return true
	}
	p.certainty = certainty
	return p.backTo(start)
}

var leadInPhrases = phrases("order", "orders", "i order", "we order", "i am ordering", "im ordering", "i would like to order", "id like to order")

// leadIn passes over words that only bring in an order: "I order", "France orders", or "with" after another order.
func (p *parser) leadIn() bool {
	start := p.pos
	if power := p.power(); power != p.writer {
		p.pos = start
	}
	words := p.longestOf(leadInPhrases, 0)
	if p.tok().text == "with" && p.lineHasOrders() && p.previous().shape == comma {
		words = 1
	}
	if words == 0 || !p.unitAt(words) {
		return p.backTo(start)
	}
	p.pos += words
	return true
}

var (
	choosingPhrases = phrases("ill go with", "i will go with", "im going with", "ill play", "i will play", "i play")
	// These are mostly talk, unless they come straight after a condition.
	wishingPhrases = phrases("ill take", "i will take", "ill have", "i will have", "ill do", "i will do", "ill order", "i will order",
		"id like", "i would like", "i want", "i choose", "its", "make it", "give me", "put", "place")
)

// wishWords counts the tokens here of a phrase such as "I'll take", if a unit follows it.
func (p *parser) wishWords() int {
	words := max(p.longestOf(choosingPhrases, 0), p.longestOf(wishingPhrases, 0))
	hasArticle := p.peek(words).says("a", "an") && p.unitAt(words+1)
	if !hasArticle && !p.unitAt(words) {
		return 0
	}
	return words
}

// wish passes over the "I'll take" of "If I get a build I'll take A Par". Plans are told in the same
// words, so the order gives way to any that is surer.
func (p *parser) wish() bool {
	words := p.wishWords()
	if words == 0 {
		return false
	}
	if !p.startsArm() && p.longestOf(choosingPhrases, 0) == 0 {
		return false
	}
	p.pos += words
	p.doubtLine()
	return true
}

// startsArm reports whether we are under a condition that was read, on a line with no chat so far.
func (p *parser) startsArm() bool {
	if len(p.open) == 0 || p.chatWords > 0 {
		return false
	}
	b := p.open[len(p.open)-1]
	return b.Condition != nil && b.layout == inline && !b.over
}

// atStrayVerb reports whether a move's verb comes hard on the last order, as the C does in "A Par-Bur C A Mar-Spa".
// It is more of that order, and does not start another.
func (p *parser) atStrayVerb() bool {
	if !p.at(wordHold, wordConvoy) {
		return false
	}
	adjacent, _ := p.followsOrder()
	return adjacent && len(p.tok().text) == 1
}

// verbFirst reads "Build F Bre", "retreats F Nap-Ion", "Move A Par to Bur" and the like.
func (p *parser) verbFirst(start int) bool {
	if p.tok().named {
		return false
	}
	verb, mended := p.verb()
	before := len(p.Statements)
	ok := false
	switch verb {
	case wordBuild:
		ok = p.adjustments(start, Build)
	case wordRemove:
		ok = p.adjustments(start, Remove)
	case wordDisband:
		ok = p.adjustments(start, Disband)
	case wordRetreat:
		ok = p.unitFirst(start, verb) || p.tokens[start].text == "r" && p.adjustments(start, Remove)
	case wordFast:
		p.accept(wordMove)
		p.acceptMark(colon)
		fallthrough
	case wordMove, wordHold, wordConvoy:
		ok = p.unitFirst(start, verb)
	}
	if !ok {
		return p.backTo(start)
	}
	if mended {
		p.Statements[before].Mended = true
	}
	return true
}

// unitFirst reads a unit and what it is to do. The verb may have come before it, as lead.
func (p *parser) unitFirst(start int, lead role) bool {
	from := p.pos
	u, ok := p.writtenUnit()
	if !ok {
		return false
	}
	if p.eachOther(u, start) {
		return true
	}
	s := Statement{Unit: u}
	switch {
	case p.action(&s):
	case p.heading.Topic == OfRetreats && p.atNumberedChoices() && p.retreat(&s): // "Retreats: F Hol (1) Nth (2) Hel"
		s.Kind = Retreat
	case lead == wordHold:
		s.Kind = Hold
	case lead == noRole, lead == wordRetreat && p.tokens[start].text != "r": // "R A Par" is a removal
		s.Form = Bare
	default:
		return p.backTo(from)
	}
	s.applyLeadingVerb(lead)
	p.alternatives(&s)
	if !p.isOrder(&s) {
		return p.backTo(from)
	}
	p.shareVerb(&s, start)
	p.add(s, start)
	p.lastUnit = s.Unit
	if s.Form == Whole && s.Kind.isStandardMove() {
		p.chain(s, start)
	} else if s.Form == Garbled {
		p.skipBrokenOrder()
	}
	return true
}

// applyLeadingVerb makes "Retreat A Bur-Gas" a retreat, and "Convoy A Lon-Bel" a move by convoy.
func (s *Statement) applyLeadingVerb(lead role) {
	switch {
	case lead == wordRetreat && s.Form == Bare:
		s.Kind, s.Form = Retreat, Garbled
	case lead == wordRetreat && (s.Kind == Move || s.Kind == OffBoard):
		s.Kind = Retreat
	case lead == wordFast && s.Kind == Move:
		s.Kind = FastMove
	case lead == wordConvoy:
		s.ViaConvoy = true
	}
}

// isOrder tells an order from chat that starts like one, by how much of it is plain and by what follows.
func (p *parser) isOrder(s *Statement) bool {
	if p.at(wordBe, wordWill, wordLater, wordDo) { // "A Par-Bur would be nice"
		return false
	}
	if s.Form == Bare {
		return p.isBareOrder(s)
	}
	whole := s.Form == Whole || s.Form == Hedged
	runsOn := !p.endsOrder(0) && p.is(word) && !p.letterlessOrderFollows()
	hasExactName := s.Unit.exact() || s.To.exact() || s.Other.exact()
	switch {
	case s.Unit.Kind == board.NoKind:
		startsSentence := runsOn && (!p.endsOrder(1) || !s.Unit.exact())
		if !whole || !hasExactName {
			return false
		}
		if p.is(colon) || startsSentence {
			return false
		}
	case !s.Unit.exact():
		plausible := whole && (!s.Unit.Unknown || s.Kind == Hold)
		if runsOn || !hasExactName && !plausible {
			return false
		}
	}
	if runsOn && whole {
		s.Certainty = Annotated
	}
	if p.tok().text == "?" {
		s.Certainty = InChat
	}
	return true
}

// isBareOrder is isOrder for a unit with no verb.
func (p *parser) isBareOrder(s *Statement) bool {
	u := s.Unit
	lettered := u.Kind != board.NoKind
	listed := p.listsAdjustments()
	if !p.endsOrder(0) {
		// "F Nth helps A Yor" is an order in unknown words, but "A den of thieves" is not.
		s.Certainty = Annotated
		if !listed {
			s.Form = Garbled
		}
		return lettered && u.exact() && p.capitalised(u.Span)
	}
	switch {
	case u.Unknown:
		return false
	case lettered:
		return listed || u.exact() || u.spelledOut()
	}
	return listed && u.exact()
}

// letterlessOrderFollows reports whether "Par-Bur", "Mar S Par" or "France:" starts here.
func (p *parser) letterlessOrderFollows() bool {
	t, next := p.tok(), p.peek(1)
	hasAction := next.shape == dash || next.role.isVerb()
	isLabel := t.power != board.Nobody && next.shape == colon
	return t.named && hasAction || isLabel
}
