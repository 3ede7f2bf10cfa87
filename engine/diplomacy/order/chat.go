package order

import "jikai/engine/diplomacy/board"

// A remark is what has been noticed in a stretch of chat.
type remark struct {
	headingScan
	words   int
	mine    bool // it says "my"
	foreign bool // it names another power
	later   bool // it speaks of another turn, or of press
	denies  bool // it says "not"
	order   Span // of the first thing in it that looks like an order
}

// elsewhere reports whether orders that follow the remark may not be the writer's orders for now.
func (r remark) elsewhere() bool { return r.later || (r.foreign || r.denies) && !(r.mine && r.found()) }

// chat passes over words that are no order, up to where orders could start again.
func (p *parser) chat() {
	const shortRemark = 3 // words, as in "Sorry, Mark, A Par-Bur"
	start := p.i
	bracket := p.mark(opening)
	// After an order too mangled to read, the next in its list is still an order.
	mangled := p.letterAt(0) && p.peek(1).shape == opening || p.misspeltUnitAt(0)
	var r remark
	for !p.is(endOfLine) {
		t := p.tok()
		if p.i > start && !bracket && p.ifWords(0) > 0 && r.order == (Span{}) && p.conditionInChat() {
			p.footing = max(p.footing, Passing)
			break
		}
		picked := p.i > start && t.ruled && !p.toks[p.i-1].ruled && (p.unitAt(0) || t.role.isVerb()) // by the GM's read_as
		if picked || bracket && p.mark(closing) {
			break
		}
		if !bracket && (t.shape == colon && p.peek(1).shape != number || t.role == wordBe && (r.orders || r.topics > 0) && p.unitAt(1)) {
			if p.i++; p.introduces(r) {
				break
			}
			continue
		}
		ends := t.shape == stop || t.shape == semicolon || t.shape == comma && (r.words <= shortRemark || mangled) && !r.elsewhere() && r.order == Span{}
		if ends && !bracket && p.i > start {
			if len(p.Statements) == p.lineStart || t.shape == stop {
				p.footing = max(p.footing, Passing)
			}
			break
		}
		p.notice(&r)
	}
	p.keepChat(start)
	p.heading.Lapsed = p.heading.Lapsed || len(p.Statements) == p.lineStart && !r.found()
	if r.order != (Span{}) {
		p.guard() // an order under a condition that cannot be read is a fault even here
		written := r.order.In(p.letter.Value)
		p.warn(r.order, RuleOn(written, written), "%q looks like an order, but stands in a sentence, so it is not played", written)
	}
}

// rubble passes over the rest of an order that broke off, lest a part of it be taken for another order.
func (p *parser) rubble() {
	start := p.i
	for !p.is(endOfLine) && !p.is(comma) && !p.is(semicolon) && !p.is(stop) && !p.at(wordElse) && !p.at(wordIf) &&
		!(p.is(slash) && p.tok().Start > p.toks[p.i-1].End && p.unitAt(1)) {
		p.i++
	}
	if p.i > start {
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

// notice consumes a token of chat, or a whole order within it.
func (p *parser) notice(r *remark) {
	start, t := p.i, p.tok()
	if r.order == (Span{}) && p.quotedOrder() {
		r.order = p.spanFrom(start)
		return
	}
	if t.shape == word {
		r.words++
	}
	r.mine = r.mine || t.text == "my" || t.text == "our"
	r.foreign = r.foreign || t.power != board.Nobody && t.power != p.writer
	r.later = r.later || t.role == wordLater || t.text == "press"
	if (t.text == "original" || t.text == "forwarded") && p.peek(1).text == "message" {
		p.remainder = Passing
	}
	r.denies = r.denies || t.role == wordNot
	if !p.headingWord(&r.headingScan) {
		p.i++
	}
}

// quotedOrder reads something in chat that would be an order if it stood alone.
func (p *parser) quotedOrder() bool {
	start := p.i
	if (p.at(wordBuild) || p.at(wordRemove) || p.at(wordDisband)) && p.unitAt(1) {
		p.i++
		u, ok := p.piece()
		return ok && u.exact() || p.back(start)
	}
	if !p.unitAt(0) {
		return false
	}
	end, whole := p.orderAhead()
	if whole {
		p.i = end
	}
	return whole
}

// introduces takes chat that ends in a colon as a heading, and reports whether orders may follow on its line.
func (p *parser) introduces(r remark) bool {
	if r.found() && !r.elsewhere() {
		p.setHeading(r.headingScan)
	}
	if r.elsewhere() && p.is(endOfLine) {
		if p.paragraph = Passing; r.foreign && !r.mine {
			p.paragraph = Quoted
		}
	}
	if !r.found() && r.words > 3 {
		p.footing = max(p.footing, Passing)
	}
	return !r.elsewhere()
}
