package order

import (
	"slices"
	"strings"
)

// A chatScan is what has been noticed in a stretch of chat.
type chatScan struct {
	headingScan
	words    int
	mine     bool   // it says "my"
	foreign  bool   // it names another power
	reports  bool   // it has a verb by which another power's orders are told: "says", "will"
	later    bool   // it speaks of another turn, or takes something back
	next     bool   // of those words, it has only "next", which may mean the coming deadline
	turn     bool   // it has a word such as "turn" or "year"
	press    bool   // it says "press"
	denies   bool   // it says "not"
	supposes bool   // it has a word such as "would" or "suggest"
	corrects bool   // it has words such as "make that" or "correction"
	mentions []Span // what looks like orders in it
}

// pointsElsewhere reports whether orders that follow the chat may not be the writer's orders for now.
func (r chatScan) pointsElsewhere() bool {
	saysMyOrders := r.mine && r.found()
	disowns := r.foreign || r.denies || r.next
	notForNow := r.later || r.press
	return notForNow || disowns && !saysMyOrders
}

func (r chatScan) holdsOrder() bool { return r.mentions != nil }

// certainty says how far to trust the orders that the chat introduces.
func (r chatScan) certainty() Certainty {
	switch {
	case r.foreign && r.reports && !r.mine:
		return Quoted
	case r.later, r.press, r.supposes, r.next && r.pointsElsewhere():
		return InChat
	case r.pointsElsewhere():
		return Annotated
	}
	return Firm
}

// chat passes over words that are no order, up to where orders could start again.
func (p *parser) chat() {
	start := p.pos
	p.dropChattyCondition()
	p.awaitsRetreat = false
	p.correcting = false
	startsLikeOrder := p.startsLikeOrder()
	var r chatScan
	if p.acceptMark(opening) {
		for !p.is(endOfLine) && !p.atRuledOrder() && !p.acceptMark(closing) {
			p.noteChatWord(&r)
		}
	} else {
		p.skipSentence(&r)
	}
	p.keepChat(start)
	if slices.ContainsFunc(p.open, func(b block) bool { return !b.over }) {
		p.Governed = append(p.Governed, p.spanFrom(start))
	}
	p.chatWords += r.words
	if !p.lineHasOrders() && !r.found() {
		p.heading.Ended = true
	}
	if p.isTitle(r, start) {
		p.introduces(r)
	} else if p.runsIntoOrders(r, start) {
		p.paragraph, p.introducedAt = InChat, len(p.Statements)
	}
	for _, span := range r.mentions {
		p.warnOfMention(span)
	}
	if span := p.spanFrom(start); startsLikeOrder && !r.holdsOrder() {
		written := span.In(p.Text.Value)
		p.warn(span, RuleOn(written, "..."), "%q starts like an order, but cannot be read as one, so it is taken for chat", written)
	}
}

// isTitle reports whether the chat from start is a heading with no colon, over orders that are not for
// now: "Press", or "Plans for next year".
func (p *parser) isTitle(r chatScan, start int) bool {
	const longestTitle = 5 // words
	ownLine := p.is(endOfLine) && !p.lineHasOrders()
	hasColon := slices.ContainsFunc(p.tokens[start:p.pos], func(t token) bool { return t.shape == colon })
	if !ownLine || hasColon || r.words > longestTitle {
		return false
	}
	namesTurn := r.seasons > 0 || r.turn
	otherTurn := namesTurn && (r.next || r.later)
	return r.press || otherTurn
}

// runsIntoOrders reports whether the chat from start brings in someone else's ideas on the lines below,
// though it has no colon: "Germany wants me to play".
func (p *parser) runsIntoOrders(r chatScan, start int) bool {
	ownLine := p.is(endOfLine) && !p.lineHasOrders()
	unfinished := p.previous().says("play", "do", "order", "try", "go", "be", "are", "were", "suggests", "suggested", "wants")
	saysI := slices.ContainsFunc(p.tokens[start:p.pos], func(t token) bool { return t.says("i", "ill", "id") })
	othersIdea := !saysI && r.certainty() >= InChat
	return ownLine && unfinished && othersIdea
}

// startsLikeOrder reports whether a capital A or F is here, and then what may be the start of a province.
func (p *parser) startsLikeOrder() bool {
	if !p.letterAt(0) || len(p.tok().text) > 1 || !p.capitalised(p.tok().Span) {
		return false
	}
	return p.unitAt(0) && p.capitalised(p.peek(1).Span) || p.misspeltUnitAt(0)
}

func (p *parser) warnOfMention(span Span) {
	written := span.In(p.Text.Value)
	p.warn(span, RuleOn(written, written), "%q looks like an order, but stands in a sentence, so it is not played", written)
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
		if r.corrects && p.atCorrectedOrder(*r) {
			p.correcting = true
			return
		}
		if p.atIntroduction(*r) {
			p.pos++
			if p.introduces(*r) {
				return
			}
			continue
		}
		inHeading := r.found() && !p.unitAt(1) // "Builds, in order of preference:"
		brief := r.words <= shortRemark && !inHeading || mangled
		endsAtComma := brief && !r.pointsElsewhere() && !r.holdsOrder()
		ends := p.is(stop, semicolon) || p.is(comma) && endsAtComma
		if begun && ends {
			if !p.lineHasOrders() || p.is(stop) {
				p.doubtLine()
			}
			if p.is(comma) && r.supposes { // "Maybe, A Par-Bur"
				p.certainty = max(p.certainty, InChat)
			}
			return
		}
		p.noteChatWord(r)
	}
}

// atCorrectedOrder reports whether the order of "Actually, make that F Bre-Eng" starts here.
func (p *parser) atCorrectedOrder(r chatScan) bool {
	const longestLeadIn = 5 // words
	plain := r.words <= longestLeadIn && r.certainty() == Firm && !r.holdsOrder()
	orderFollows := p.unitAt(0) || p.is(comma) && p.unitAt(1)
	return plain && len(p.Statements) > 0 && orderFollows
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
	for !p.is(endOfLine, comma, semicolon, stop) && !p.at(wordElse, wordIf) && !p.atListItem(0) {
		if p.is(slash) && p.tok().Start > p.previous().End && p.unitAt(1) { // " / A Par H"
			break
		}
		if p.pos > start && p.atRuledOrder() {
			break
		}
		if from := p.pos; p.quotedOrder() {
			p.warnOfMention(p.spanFrom(from))
			continue
		}
		if p.is(word) {
			p.chatWords++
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

// noteChatWord consumes a token of chat, or a whole order within it.
func (p *parser) noteChatWord(r *chatScan) {
	start, t := p.pos, p.tok()
	if len(r.mentions) < MaxNames && p.quotedOrder() {
		r.mentions = append(r.mentions, p.spanFrom(start))
		return
	}
	if t.shape == word {
		r.words++
	}
	if words := p.longestOf(correctionPhrases, 0); words > 0 {
		r.corrects = true
		p.pos += words
		return
	}
	if words := p.longestOf(idlePhrases, 0); words > 0 {
		r.words += words - 1
		p.pos += words
		return
	}
	if p.changeOfOrder() {
		r.corrects = true
		return
	}
	p.noteMention()
	r.mine = r.mine || t.says("my", "our")
	r.foreign = r.foreign || p.isForeign(t.power)
	r.reports = r.reports || t.says(reportingWords...)
	r.next = r.next || t.text == "next"
	r.later = r.later || t.role == wordLater && t.text != "next"
	r.turn = r.turn || t.says("turn", "year", "season", "move", "moves", "orders")
	r.press = r.press || t.text == "press"
	r.denies = r.denies || t.role == wordNot
	r.supposes = r.supposes || t.says(supposingWords...)

	if !p.headingWord(&r.headingScan) {
		p.pos++
	}
}

// changeOfOrder reads "change F Bre-Eng to", if another order follows.
func (p *parser) changeOfOrder() bool {
	start := p.pos
	if !p.acceptText("change", "amend", "replace") {
		return false
	}
	const longestOrder = 12 // tokens
	for n := 0; p.unitAt(0) && n < longestOrder; n++ {
		if p.peek(n).says("to", "with", "by") && p.unitAt(n+1) {
			p.pos += n + 1
			return true
		}
	}
	return p.backTo(start)
}

// noteMention records a province that the next token of chat names. Press names them all the time.
func (p *parser) noteMention() {
	if t := p.tok(); t.named && p.remainder != InChat {
		p.Mentions = append(p.Mentions, Name{Matches: t.matches, Span: t.Span})
	}
}

var (
	reportingWords = strings.Fields("says said swears promised promises told tells asks asked wants plans intends will orders moves ordered")
	supposingWords = strings.Fields(`would id could might maybe perhaps suggest suggests suggested suggestion advice advise recommend
		usual usually thought considered considering nearly almost expect predict prediction guess idea ideas example`)
	// idlePhrases have a word such as "last" or "old", but do not put the orders after them in another turn.
	idlePhrases = phrases("last minute", "at last", "at long last", "old chap", "old boy", "old man", "old friend",
		"ignore my last letter", "ignore my last email", "ignore my previous letter", "ignore my previous email")
	correctionPhrases = phrases("make that", "make it", "change that to", "correction", "on second thoughts", "on second thought",
		"changed my mind", "i mean", "i meant", "scratch that", "no wait", "no , wait", "oops", "actually", "change these to", "change them to", "change those to")
)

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
	certainty := r.certainty()
	if r.next && len(p.Statements) > 0 { // below this turn's orders, "my orders for next turn" are not this turn's
		certainty = max(certainty, InChat)
	}
	p.correcting = r.corrects && len(p.Statements) > 0
	if p.is(endOfLine) {
		p.paragraph = certainty
		p.introducedAt = len(p.Statements)
	}
	if r.press && p.is(endOfLine) { // press under a heading of its own may run to several paragraphs
		p.remainder = InChat
	}
	p.certainty = max(p.certainty, certainty)
	if !r.found() && r.words > proseWords {
		p.doubtLine()
	}
	return !r.pointsElsewhere()
}
