package order

// branching reads If, Unless, Otherwise or End.
func (p *parser) branching() bool {
	switch t := p.tok(); {
	case p.isEnd(p.i):
		p.end()
	case t.role == wordElse:
		p.otherwise(1)
	case t.role == wordIf && p.peek(1).role == wordNot && (p.peek(2).shape != word && p.peek(2).shape != opening || p.peek(2).role == wordThen):
		p.otherwise(2)
	case t.role == wordIf && isProviso(p.peek(1).text):
		p.i += 2
	case t.role == wordIf && p.peek(1).text == "dislodged":
		p.i += 2
		p.heading.Topic, p.heading.Lapsed, p.headingInline = OfRetreats, false, !p.is(endOfLine) && p.peek(1).shape != endOfLine
	case p.ifWords() > 0:
		p.conditional()
	default:
		return false
	}
	return true
}

// ifWords counts the tokens here that open a condition.
func (p *parser) ifWords() int {
	t, next := p.tok(), p.peek(1)
	switch {
	case t.text == "only" && next.role == wordIf, t.role == wordAt && next.text == "case", t.role == wordIf && next.text == "that":
		return 2
	case t.role == wordIf, t.role == wordUnless, t.text == "should":
		return 1
	}
	return 0
}

// conditional reads a condition, and opens its block or puts it over the order before it.
func (p *parser) conditional() {
	start := p.i
	unless := p.at(wordUnless)
	p.i += p.ifWords()
	b := &Branch{Condition: p.wholeCondition()}
	if b.Condition == nil {
		p.skipCondition()
		p.keepChat(start)
	} else if unless {
		b.Condition = negate(b.Condition)
	}
	b.Span = p.spanFrom(start)
	if p.trails(start) {
		p.coverLastOrder(b)
		return
	}
	chained := len(p.open) > 0 && start > 0 && p.followsOtherwise(start)
	if len(p.Statements) > p.lineStart && !chained && !p.justOpened(start) {
		p.endInline()
	}
	layout := p.layoutAhead()
	if chained {
		p.open[len(p.open)-1].layout = layout
	}
	p.push(block{Branch: b, indent: p.indent, layout: layout, chained: chained})
}

func (p *parser) followsOtherwise(i int) bool {
	if i > 1 && p.toks[i-1].shape == comma {
		i--
	}
	return p.toks[i-1].role == wordElse
}

// justOpened reports whether the token at i comes straight after "then".
func (p *parser) justOpened(i int) bool {
	return p.toks[i-1].role == wordThen || p.toks[i-1].shape == colon
}

// layoutAhead passes over the "then" or colon after a condition, and sees whether its orders are on this line.
func (p *parser) layoutAhead() layout {
	p.mark(comma)
	if p.is(endOfLine) && p.i+1 < len(p.toks) && p.toks[p.i+1].role == wordThen {
		p.i++
	}
	for p.mark(comma) || p.mark(colon) || p.eat(wordThen) || p.is(dash) && p.peek(1).shape == endOfLine && p.mark(dash) {
	}
	if p.is(endOfLine) {
		return awaited
	}
	return inline
}

// skipCondition passes over a condition that cannot be read, up to the orders that it would govern.
func (p *parser) skipCondition() {
	for !p.is(endOfLine) && !p.is(comma) && !p.is(colon) && !p.is(semicolon) && !p.is(stop) && !p.at(wordThen) && !p.at(wordElse) {
		if p.closingOrder() {
			return
		}
		p.i++
	}
}

// closingOrder reports whether an order starts here, and the line's words end with it.
func (p *parser) closingOrder() bool {
	if !p.unitAt(0) || p.toks[p.i-1].role == wordIf {
		return false
	}
	end, whole := p.orderAhead()
	return whole && (p.toks[end].shape == endOfLine || p.toks[end].shape == stop)
}

// orderAhead reports whether a whole order starts here with its unit, and where it ends. It consumes nothing.
func (p *parser) orderAhead() (end int, whole bool) {
	defer p.back(p.i)
	var s Statement
	s.Unit, whole = p.piece()
	whole = whole && s.Unit.exact() && p.predicate(&s) && s.Form == Whole && !s.To.Unknown
	return p.i, whole
}

// conditionInChat reports whether the "if" in the middle of a sentence governs orders.
func (p *parser) conditionInChat() bool {
	start, messages := p.i, len(p.Messages)
	defer func() { p.i, p.Messages = start, p.Messages[:messages] }()
	p.i++
	if p.wholeCondition() != nil {
		return true
	}
	const farthest = 40 // tokens
	for ; p.i < start+farthest && !p.is(endOfLine) && !p.is(stop); p.i++ {
		if p.is(colon) || p.at(wordThen) {
			return true
		}
	}
	return false
}

// trails reports whether the condition just read comes after its order: "A Par-Bur if ...".
func (p *parser) trails(start int) bool {
	if len(p.Statements) == p.lineStart {
		return false
	}
	last, before := &p.Statements[len(p.Statements)-1], start-1
	joined := p.toks[before].End == last.End
	for p.toks[before].End > last.End && (p.toks[before].shape == comma || p.toks[before].shape == opening || p.toks[before].role == wordFiller) {
		before--
	}
	if p.toks[before].End != last.End || p.at(wordThen) || p.is(colon) {
		return false
	}
	n := 0
	if p.is(comma) {
		n++
	}
	next := p.peek(n)
	return next.shape != word || next.role == wordElse || joined && p.toks[start].role != wordIf || joined && next.role != wordRetreat
}

// coverLastOrder puts a trailing condition over the order before it.
func (p *parser) coverLastOrder(b *Branch) {
	p.push(block{Branch: b, indent: p.indent, layout: inline})
	p.guard()
	p.open[len(p.open)-1].over = true
	last := len(p.Statements) - 1
	first := last
	for first > p.lineStart && p.Statements[first-1].Start == p.Statements[last].Start {
		first--
	}
	if first > p.lineStart && p.Statements[first-1].Branch == b.Outer && b.Condition != nil {
		written := p.Statements[last].In(p.letter.Value)
		p.warn(b.Span, "", "this condition is taken to govern only the order before it, %q", written)
	}
	for i := first; i <= last; i++ {
		p.Statements[i].Branch = b
	}
}

// otherwise opens the other arm of the nearest condition that lacks one.
func (p *parser) otherwise(words int) {
	start := p.i
	p.i += words
	n := len(p.open)
	for n > 0 && (p.open[n-1].Otherwise || n > 1 && p.open[n-1].indent > p.indent) {
		n--
	}
	other := block{Branch: &Branch{Span: p.spanFrom(start), Otherwise: true}, indent: p.indent}
	if n > 0 {
		p.closeBlocks(n)
		other = p.open[n-1]
		other.Branch = &Branch{Span: other.Span, Condition: other.Condition, Otherwise: true}
		other.over, other.lines = false, 0
		p.open = p.open[:n-1]
		for i := range p.open {
			p.open[i].over = false
		}
	}
	other.layout = p.layoutAhead()
	p.push(other)
}

// end closes the block that an End is written for.
func (p *parser) end() {
	ownLine := p.i == 0 || p.toks[p.i-1].shape == endOfLine
	p.i++
	p.eat(wordIf)
	n := len(p.open)
	for ownLine && n > 1 && (p.open[n-1].layout == inline && !p.open[n-1].chained || p.open[n-1].indent > p.indent) {
		n--
	}
	for n > 1 && p.open[n-1].chained {
		n--
	}
	p.open = p.open[:max(n-1, 0)]
}
