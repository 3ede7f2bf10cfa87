package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// branching reads If, Unless, Otherwise or End, or words that do their work.
func (p *parser) branching() bool {
	switch {
	case p.isEnd(p.pos):
		p.end()
	case p.eitherWay():
	case p.provisoWords() > 0:
		p.pos += p.provisoWords()
	case p.otherwiseWords() > 0:
		p.otherwise(p.otherwiseWords())
	case p.ifDislodged():
	case p.ifWords(0) > 0, p.longestOf(leadingIfPhrases, 0) > 0, p.atSignedCount():
		p.conditional()
	default:
		return false
	}
	return true
}

// atSignedCount reports whether a condition such as "+1:" is here, with no If before it.
func (p *parser) atSignedCount() bool {
	return p.is(plus, dash) && p.peek(1).shape == number && p.peek(2).shape == colon
}

// eitherWay reads "In either case", which ends a condition and its other arm.
func (p *parser) eitherWay() bool {
	words := p.longestOf(eitherWayPhrases, 0)
	if words == 0 || len(p.open) == 0 {
		return false
	}
	p.pos += words
	n := len(p.open)
	for n > 0 && (p.open[n-1].indent >= p.indent || n == len(p.open)) {
		n--
	}
	p.open = p.open[:n]
	return true
}

// ifDislodged reads "if dislodged". After a move it makes that a retreat; otherwise it works as the heading "Retreats:".
func (p *parser) ifDislodged() bool {
	words := p.longestOf(dislodgedPhrases, 0)
	if words == 0 || p.peek(words).role == wordFrom {
		return false
	}
	adjacent, _ := p.followsOrder()
	bracketed := p.pos > 0 && p.previous().shape == opening
	p.pos += words
	if adjacent && p.is(endOfLine, stop, semicolon) {
		last := &p.Statements[len(p.Statements)-1]
		if last.Kind == Move {
			last.Kind = Retreat
		}
		if last.Kind.Phase() == board.Retreats {
			return true
		}
	}
	for p.is(comma, colon) || p.at(wordThen) {
		p.pos++
	}
	p.awaitsRetreat = true
	if p.retreatOfLastUnit() {
		return true
	}
	before := p.heading
	p.heading.Topic = OfRetreats
	p.heading.Ended = false
	if bracketed && p.order() {
		p.heading = before
		return true
	}
	p.headingInline = !p.is(endOfLine)
	return true
}

// conditional reads a condition, and opens its block or puts it over the order before it.
func (p *parser) conditional() {
	start := p.pos
	unless := p.at(wordUnless) || p.longestOf(unlessPhrases, 0) > 0
	p.pos += max(p.ifWords(0), p.longestOf(leadingIfPhrases, 0))
	b := &Branch{Condition: p.wholeCondition()}
	if b.Condition == nil {
		p.skipCondition()
		p.keepChat(start)
		p.unreadCondition = true
	} else {
		b.Condition = negateIf(unless, b.Condition)
		p.conditions = append(p.conditions, b)
		p.recallLostUnit(b.Condition.Test)
	}
	b.Span = p.spanFrom(start)
	b.exception = p.followsBut(start)
	chatty := b.Condition == nil && !slices.ContainsFunc(p.tokens[start:p.pos], isAboutGame)
	courtesy := chatty && slices.ContainsFunc(p.tokens[start:p.pos], isCourtesy)
	if p.followsItsOrder(start) {
		if courtesy { // "F Bre-Mid, if you please"
			p.markUnread()
		} else {
			p.coverLastOrder(b)
		}
		return
	}
	if courtesy && p.peek(1).shape == endOfLine && !p.is(colon) {
		return
	}
	chained := len(p.open) > 0 && start > 0 && p.followsOtherwise(start)
	if p.lineHasOrders() && !chained && !p.justOpened(start) {
		p.endInline()
	}
	layout := p.layoutAhead()
	if chained {
		p.open[len(p.open)-1].layout = layout
	}
	p.push(block{Branch: b, indent: p.indent, layout: layout, chained: chained, chatty: chatty})
	p.awaitsRetreat = b.dislodged() != nil
}

func (p *parser) followsOtherwise(i int) bool {
	if i > 1 && p.tokens[i-1].shape == comma {
		i--
	}
	return p.tokens[i-1].role == wordElse
}

func (p *parser) followsBut(i int) bool {
	if i > 1 && p.tokens[i-1].shape == comma {
		i--
	}
	return i > 0 && p.tokens[i-1].says("but", "however")
}

// justOpened reports whether the token at i comes straight after "then".
func (p *parser) justOpened(i int) bool {
	return p.tokens[i-1].role == wordThen || p.tokens[i-1].shape == colon
}

// layoutAhead passes over the "then" or colon after a condition, and sees whether its orders are on this line.
func (p *parser) layoutAhead() layout {
	p.acceptMark(comma)
	if p.atLineBreak() && p.tokens[p.pos+1].role == wordThen {
		p.pos++
	}
	for p.is(comma, colon) || p.at(wordThen) {
		p.pos++
	}
	if p.peek(1).shape == endOfLine {
		p.acceptMark(dash)
	}
	if p.is(endOfLine) {
		return awaited
	}
	return inline
}

// skipCondition passes over a condition that cannot be read, up to the orders that it would govern.
func (p *parser) skipCondition() {
	for !p.is(endOfLine, comma, colon, semicolon, stop) && !p.at(wordThen, wordElse) && !p.closingOrder() {
		p.noteMention()
		p.pos++
	}
}

// closingOrder reports whether an order starts here, and the line's words end with it.
func (p *parser) closingOrder() bool {
	if !p.unitAt(0) || p.previous().role == wordIf {
		return false
	}
	end, whole := p.orderAhead()
	return whole && p.tokens[end].is(endOfLine, stop)
}

// orderAhead reports whether a whole order starts here with its unit, and where it ends. It consumes nothing.
func (p *parser) orderAhead() (end int, whole bool) {
	defer p.backTo(p.pos)
	u, ok := p.writtenUnit()
	s := Statement{Unit: u}
	if !ok || !u.exact() || !p.action(&s) {
		return p.pos, false
	}
	return p.pos, s.Form == Whole && !s.To.Unknown
}

// conditionInChat reports whether there is an "if" here, in the middle of a sentence, that governs orders.
func (p *parser) conditionInChat() bool {
	words := p.ifWords(0)
	if words == 0 || p.provisoWords() > 0 {
		return false
	}
	start, messages, lastUnit := p.pos, len(p.Messages), p.lastUnit
	defer func() {
		p.pos = start
		p.Messages = p.Messages[:messages]
		p.lastUnit = lastUnit
	}()
	p.pos += words
	if p.wholeCondition() != nil {
		return true
	}
	const farthest = 40 // tokens
	aboutGame := false
	for ; p.pos < start+farthest && !p.is(endOfLine, stop); p.pos++ {
		if p.is(colon) && aboutGame || p.at(wordThen) {
			return true
		}
		aboutGame = aboutGame || isAboutGame(*p.tok())
	}
	return false
}

// followsItsOrder reports whether the condition just read, from start, comes after its order: "A Par-Bur if ...".
func (p *parser) followsItsOrder(start int) bool {
	if !p.lineHasOrders() {
		return false
	}
	orderEnd := p.Statements[len(p.Statements)-1].End
	before := start - 1
	adjacent := p.tokens[before].End == orderEnd
	for t := &p.tokens[before]; t.End > orderEnd && (t.is(comma, opening) || t.role == wordFiller); t = &p.tokens[before] {
		before--
	}
	if p.tokens[before].End != orderEnd || p.at(wordThen) || p.is(colon) {
		return false
	}
	next := p.tok()
	if next.shape == comma {
		next = p.peek(1)
	}
	if next.shape != word || next.role == wordElse {
		return true
	}
	governsRetreat := p.tokens[start].role == wordIf && next.role == wordRetreat
	return adjacent && !governsRetreat
}

// coverLastOrder puts a trailing condition over the order before it.
func (p *parser) coverLastOrder(b *Branch) {
	p.push(block{Branch: b, indent: p.indent, layout: inline})
	p.open[len(p.open)-1].over = true
	last := len(p.Statements) - 1
	first := last
	for first > p.lineStart && p.Statements[first-1].Start == p.Statements[last].Start {
		first--
	}
	followsAnother := first > p.lineStart && p.Statements[first-1].Branch == b.Outer
	isException := followsAnother && p.followsBut(p.firstTokenOf(p.Statements[first].Span)) // "F Bre-Gas, but F Bre-Eng if ..."
	if followsAnother && b.Condition != nil && !isException {
		written := p.Statements[last].In(p.Text.Value)
		p.warn(b.Span, "", "this condition is taken to govern only the order before it, %q", written)
	}
	for i := first; i <= last; i++ {
		p.Statements[i].Branch = b
		p.Statements[i].Instead = p.Statements[i].Instead || isException
	}
}

// firstTokenOf finds where some words that were already read start.
func (p *parser) firstTokenOf(span Span) int {
	i := p.pos
	for i > 0 && p.tokens[i].Start > span.Start {
		i--
	}
	return i
}

// otherwise opens the other arm of the nearest condition that lacks one.
func (p *parser) otherwise(words int) {
	start := p.pos
	p.pos += words
	n := len(p.open)
	for ; n > 0; n-- {
		deeper := n > 1 && p.open[n-1].indent > p.indent
		if !p.open[n-1].Otherwise && !deeper {
			break
		}
	}
	other := block{Branch: &Branch{Span: p.spanFrom(start), Otherwise: true, Orphan: true}, indent: p.indent}
	if n > 0 {
		p.closeBlocks(n)
		other = p.open[n-1]
		other.Branch = &Branch{Span: other.Span, Condition: other.Condition, Otherwise: true}
		other.over = false
		other.lines = 0
		p.open = p.open[:n-1]
		for i := range p.open {
			p.open[i].over = false
		}
	}
	other.chatty = other.chatty || other.Orphan
	other.layout = p.layoutAhead()
	p.push(other)
	p.sameUnit(other.Span)
}

// sameUnit reads an other arm that leaves out its unit, as "otherwise hold" and "otherwise to Den" do.
// The first arm, whose condition is at test, must be one order on this line.
func (p *parser) sameUnit(test Span) {
	line := p.Statements[p.lineStart:]
	arm := slices.IndexFunc(line, func(s Statement) bool { return s.Branch != nil && s.Branch.Span == test })
	if arm < 0 || arm != len(line)-1 {
		return
	}
	start, first := p.pos, line[arm]
	s := Statement{Unit: first.Unit, Mended: true}
	read := false
	switch {
	case first.Kind == Retreat:
		s.Kind = Retreat
		p.accept(wordRetreat)
		read = p.retreat(&s)
	case first.Kind.isStandardMove():
		read = p.action(&s) || first.Kind == Move && p.move(&s)
		read = read && s.Kind.isStandardMove()
	}
	whole := s.Form == Whole && !s.To.Unknown
	if !read || !whole || !p.is(endOfLine, stop) {
		p.pos = start
		return
	}
	p.add(s, start)
}

// end closes the block that an End is written for.
func (p *parser) end() {
	ownLine := p.pos == 0 || p.previous().shape == endOfLine
	p.pos++
	p.accept(wordIf)
	n := len(p.open)
	for ; ownLine && n > 1; n-- {
		b := &p.open[n-1]
		needsNoEnd := b.layout == inline && !b.chained
		if !needsNoEnd && b.indent <= p.indent {
			break
		}
	}
	for n > 1 && p.open[n-1].chained {
		n--
	}
	p.open = p.open[:max(n-1, 0)]
}
