package order

import "jikai/engine/diplomacy/board"

// The parser reads as much of an order as it can. If the words after that are more of the order, in
// some form that the grammar lacks, then playing the part that was read would be a wrong ruling.

// A tailScan is what has been noticed in the words after an order.
type tailScan struct {
	end       int  // the token after them
	foreign   bool // one of them is not in the vocabulary of orders
	place     bool // one names a province or a coast
	verb      bool
	order     bool // they hold another order, of which the GM is warned anyway
	offersOne bool // the first is "or"
}

// leftover deals with words that come after an order in its sentence. Words that are all of the kind
// that orders are made of void it, and are consumed. Others are left to be chat, but the GM is warned.
func (p *parser) leftover() bool {
	adjacent, sameSentence := p.followsOrder()
	if !sameSentence {
		return false
	}
	last := &p.Statements[len(p.Statements)-1]
	if last.Form != Whole {
		return false
	}
	tail := p.scanTail()
	orderly := !tail.foreign && (tail.place || tail.verb)
	addsPlace := tail.place && p.previous().plays(wordAnd, wordThen) && last.Kind.Phase() == board.Movement
	switch {
	case tail.offersOne && (orderly || tail.place):
		last.Form = Hedged
	case orderly && (adjacent || addsPlace):
		last.Form = Overlong
	default:
		soundsLikeMore := p.at(wordOr) || p.tok().role.isVerb() || !tail.foreign
		runsOn := adjacent && (soundsLikeMore || last.Certainty == Implied)
		mayBear := tail.place || orderly || runsOn
		if mayBear && !tail.order {
			p.markUnread()
		}
		return false
	}
	if !orderly {
		return false
	}
	p.pos = tail.end
	last.End = p.previous().End
	if last.Certainty == Annotated && p.certainty == Firm {
		last.Certainty = Firm
	}
	return true
}

// markUnread notes that the last order goes on in chat, and so do any others that are chained to it.
func (p *parser) markUnread() {
	start := p.Statements[len(p.Statements)-1].Start
	for i := len(p.Statements) - 1; i >= 0 && p.Statements[i].Start == start; i-- {
		p.Statements[i].Unread = true
	}
}

// followsOrder reports whether the line's last order ends just here, or at least in this sentence with no chat since.
func (p *parser) followsOrder() (adjacent, sameSentence bool) {
	if !p.lineHasOrders() {
		return false, false
	}
	end := p.Statements[len(p.Statements)-1].End
	adjacent = !p.is(opening)
	for i := p.pos - 1; p.tokens[i].End > end; i-- {
		t := &p.tokens[i]
		isLink := t.plays(wordAnd, wordThen, wordFiller)
		if t.is(stop, semicolon, number) || t.shape == word && !isLink {
			return false, false
		}
		adjacent = adjacent && t.is(dash, slash, plus)
	}
	return adjacent, true
}

// scanTail looks at the words from here to the end of their clause, or to the next order.
func (p *parser) scanTail() (tail tailScan) {
	defer p.backTo(p.pos)
	p.acceptMark(opening)
	start := p.pos
	tail.offersOne = p.at(wordOr)
	for !p.is(endOfLine, comma, semicolon, stop, opening, closing) && p.ifWords(0) == 0 && !p.at(wordElse) {
		t := p.tok()
		if p.pos > start && p.unitAt(0) && p.previous().named {
			break
		}
		if p.unitAt(0) && !tail.order {
			_, tail.order = p.orderAhead()
		}
		if known, end := p.phrase(p.pos, func(s *sense) bool { return s.named }); known != nil {
			tail.place = true
			p.pos = end
			continue
		}
		isCoast := t.coast != board.NoCoast && len(t.text) == 2
		tail.place = tail.place || isCoast
		tail.verb = tail.verb || t.role.isVerb()
		joins := t.role.isPreposition() || t.plays(wordArmy, wordFleet, wordOr, wordAnd, wordNot)
		known := isCoast || t.role.isVerb() || joins
		tail.foreign = tail.foreign || !known && !t.is(dash, slash)
		p.pos++
	}
	tail.end = p.pos
	return tail
}
