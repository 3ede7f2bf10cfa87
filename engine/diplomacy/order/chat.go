package order

// A chatScan is what has been noticed in a stretch of chat.
type chatScan struct {
	headingScan
	words   int
	mine    bool // it says "my"
	foreign bool // it names another power
	later   bool // it speaks of another turn, or of press
	denies  bool // it says "not"
	order   Span // of the first thing in it that looks like an order
}

// pointsElsewhere reports whether orders that follow the chat may not be the writer's orders for now.
func (r chatScan) pointsElsewhere() bool {
	saysMyOrders := r.mine && r.found()
	disowns := r.foreign || r.denies
	return r.later || disowns && !saysMyOrders
}

func (r chatScan) holdsOrder() bool { return r.order != Span{} }

// chat passes over words that are no order, up to where orders could start again.
func (p *parser) chat() {
	start := p.pos
	var r chatScan
	if p.acceptMark(opening) {
		for !p.is(endOfLine) && !p.atRuledOrder() && !p.acceptMark(closing) {
			p.noteChatWord(&r)
		}
	} else {
		p.skipSentence(&r)
	}
	p.keepChat(start)
	if !p.lineHasOrders() && !r.found() {
		p.heading.Ended = true
	}
	if r.holdsOrder() {
		p.governingBranch() // an order under a condition that cannot be read is a fault even here
		written := r.order.In(p.letter.Value)
		p.warn(r.order, RuleOn(written, written), "%q looks like an order, but stands in a sentence, so it is not played", written)
	}
}

// skipSentence passes over chat up to the end of its sentence, or to a condition or a colon that brings in orders.
func (p *parser) skipSentence(r *chatScan) {
	const shortRemark = 3 // words, as in "Sorry, Mark, A Par-Bur"
	start := p.pos
	// After an order too mangled to read, the next in its list is still an order.
	mangled := p.letterAt(0) && p.peek(1).shape == opening || p.misspeltUnitAt(0)
	for !p.is(endOfLine) {
		begun := p.pos > start
		if begun && !r.holdsOrder() && p.conditionInChat() {
			p.doubtLine()
			return
		}
		if begun && p.atRuledOrder() {
			return
		}
		if p.atIntroduction(*r) {
			p.pos++
			if p.introduces(*r) {
				return
			}
			continue
		}
		brief := r.words <= shortRemark || mangled
		endsAtComma := brief && !r.pointsElsewhere() && !r.holdsOrder()
		ends := p.is(stop, semicolon) || p.is(comma) && endsAtComma
		if begun && ends {
			if !p.lineHasOrders() || p.is(stop) {
				p.doubtLine()
			}
			return
		}
		p.noteChatWord(r)
	}
}

// atRuledOrder reports whether an order that the GM's read_as picked out of chat starts here.
func (p *parser) atRuledOrder() bool {
	startsRuling := p.tok().ruled && !p.previous().ruled
	return startsRuling && (p.unitAt(0) || p.tok().role.isVerb())
}

// atIntroduction reports whether this is a colon, or the "are" of "My orders are A Par-Bur".
func (p *parser) atIntroduction(r chatScan) bool {
	if p.is(colon) {
		return p.peek(1).shape != number // a time of day
	}
	speaksOfOrders := r.orders || r.topics > 0
	return p.at(wordBe) && speaksOfOrders && p.unitAt(1)
}

// skipBrokenOrder passes over the rest of an order that broke off, lest a part of it be taken for another order.
func (p *parser) skipBrokenOrder() {
	start := p.pos
	for !p.is(endOfLine, comma, semicolon, stop) && !p.at(wordElse, wordIf) {
		if p.is(slash) && p.tok().Start > p.previous().End && p.unitAt(1) { // " / A Par H"
			break
		}
		p.pos++
	}
	if p.pos > start {
		p.keepChat(start)
	}
}

func (p *parser) keepChat(start int) {
	span := p.spanFrom(start)
	if last := len(p.Chat) - 1; last >= 0 && p.Chat[last].Line == span.Line && !p.orderedSince(p.Chat[last]) {
		p.Chat[last].End = span.End
	} else {
		p.Chat = append(p.Chat, span)
	}
}

func (p *parser) orderedSince(s Span) bool {
	return len(p.Statements) > 0 && p.Statements[len(p.Statements)-1].End > s.End
}

// noteChatWord consumes a token of chat, or a whole order within it.
func (p *parser) noteChatWord(r *chatScan) {
	start, t := p.pos, p.tok()
	if !r.holdsOrder() && p.quotedOrder() {
		r.order = p.spanFrom(start)
		return
	}
	if t.shape == word {
		r.words++
	}
	r.mine = r.mine || t.says("my", "our")
	r.foreign = r.foreign || p.isForeign(t.power)
	r.later = r.later || t.role == wordLater || t.text == "press"
	r.denies = r.denies || t.role == wordNot
	if t.says("original", "forwarded") && p.peek(1).text == "message" {
		p.remainder = InChat
	}
	if !p.headingWord(&r.headingScan) {
		p.pos++
	}
}

// quotedOrder reads something in chat that would be an order if it stood alone.
func (p *parser) quotedOrder() bool {
	start := p.pos
	if p.at(wordBuild, wordRemove, wordDisband) && p.unitAt(1) {
		p.pos++
		if u, ok := p.writtenUnit(); ok && u.exact() {
			return true
		}
		return p.backTo(start)
	}
	if !p.unitAt(0) {
		return false
	}
	end, whole := p.orderAhead()
	if whole {
		p.pos = end
	}
	return whole
}

// introduces takes chat that ends in a colon as a heading, and reports whether orders may follow on its line.
func (p *parser) introduces(r chatScan) bool {
	if r.found() && !r.pointsElsewhere() {
		p.setHeading(r.headingScan)
	}
	if r.pointsElsewhere() && p.is(endOfLine) {
		p.paragraph = InChat
		if r.foreign && !r.mine {
			p.paragraph = Quoted
		}
	}
	if !r.found() && r.words > 3 {
		p.doubtLine()
	}
	return !r.pointsElsewhere()
}
