package order

import "slices"

// blocks tracks the conditions that stand over the line being read. They form a stack. Players seldom
// mark where a condition ends, so each block ends according to its layout. A block that is over stays
// on the stack until the next order, in case an Otherwise comes first.
type blocks struct {
	open       []block   // the outermost first
	conditions []*Branch // every one that could be read
	indent     int       // of this line
	afterBlank bool      // a blank line came before this one
	lastEnd    int       // the token of the letter's last "End", once looked for; -1 if it has none
	tooDeep    bool
}

// A block is a branch and how far it runs.
type block struct {
	*Branch
	indent  int
	layout  layout
	lines   int  // of a flat block
	over    bool // it takes no more orders, but an Otherwise may still follow it
	chained bool // it is the If of an "Otherwise if"
	runsOn  bool // its line ended as if there were more to come
	chatty  bool // its condition cannot be read, and says nothing of the game
}

// A layout says where a block's orders stand, which decides where the block ends.
type layout uint8

const (
	awaited  layout = iota // nothing has followed the condition yet
	inline                 // its orders are on the condition's line
	indented               // they are on deeper lines
	flat                   // they are on lines no deeper, up to End
)

// column gives how far the line is indented.
func (p *parser) column() int {
	const tab = 8
	from := int32(0)
	if p.pos > 0 {
		from = p.previous().End
	}
	n := 0
	for _, r := range p.Text.Value[from:max(from, p.tok().Start)] {
		if r == '\t' {
			n += tab - n%tab
		} else if r != '*' && r != '_' && r != '"' {
			n++
		}
	}
	return n
}

// followIndent ends the blocks that this line is outside.
func (p *parser) followIndent() {
	blank := p.afterBlank
	p.afterBlank = false
	if len(p.open) == 0 {
		return
	}
	first := p.peek(p.bullet())
	if first.role == wordElse || p.isEnd(p.pos) {
		return
	}
	outside := false
	for i := range p.open {
		b := &p.open[i]
		outside = outside || !b.over && !p.extend(b, blank, first)
		b.over = b.over || outside
	}
}

// extend adds this line to a block, and reports false if the line is outside it.
func (p *parser) extend(b *block, afterBlank bool, first *token) bool {
	deeper := p.indent > b.indent
	switch b.layout {
	case awaited:
		if deeper {
			b.layout = indented
			return true
		}
		surelyCondition := b.Condition != nil || b.runsOn
		if p.indent < b.indent || !surelyCondition {
			return false
		}
		b.layout, b.lines = flat, 1
		return true
	case inline:
		return deeper || b.runsOn && !afterBlank
	case flat:
		interrupted := afterBlank || first.role == wordIf
		if p.indent < b.indent || interrupted && !p.endAhead() {
			return false
		}
		b.lines++
		return true
	}
	return deeper
}

func (p *parser) endLine() {
	last := &p.tokens[max(p.pos-1, 0)]
	for i := range p.open {
		p.open[i].runsOn = last.is(comma, colon) || last.plays(wordAnd, wordThen)
	}
	if p.headingInline {
		p.heading.Ended = true
		p.headingInline = false
	}
}

// isEnd reports whether the token at i closes a block, as "End", "End if" and "Endif." do.
func (p *parser) isEnd(i int) bool {
	if p.tokens[i].role != wordEnd {
		return false
	}
	if p.tokens[i+1].role == wordIf {
		i++
	}
	return p.tokens[i+1].shape != word && p.tokens[i+1].shape != number
}

// endAhead reports whether some later line is an End.
func (p *parser) endAhead() bool {
	if p.lastEnd == 0 {
		for p.lastEnd = len(p.tokens) - 1; p.lastEnd >= 0; p.lastEnd-- {
			if p.lastEnd > 0 && p.tokens[p.lastEnd-1].shape == endOfLine && p.isEnd(p.lastEnd) {
				break
			}
		}
	}
	return p.lastEnd > p.pos
}

// endSentence ends the one-line conditions at a full stop, unless their Otherwise is still to come.
func (p *parser) endSentence() {
	if next := p.peek(1).shape; len(p.open) == 0 || next == comma || next == semicolon {
		return
	}
	const farthest = 200 // tokens
	for i := p.pos; i < p.pos+farthest && p.tokens[i].shape != endOfLine && p.tokens[i].role != wordIf; i++ {
		if p.tokens[i].role == wordElse {
			return
		}
	}
	p.endInline()
}

func (p *parser) endInline() {
	for i := len(p.open) - 1; i >= 0 && p.open[i].layout == inline; i-- {
		p.open[i].over = true
	}
}

func (p *parser) closeFlatBlocks() {
	if i := slices.IndexFunc(p.open, func(b block) bool { return b.layout == flat }); i >= 0 && !p.endAhead() {
		p.closeBlocks(i)
	}
}

// closeBlocks drops all but the outermost n blocks.
func (p *parser) closeBlocks(n int) {
	for _, b := range p.open[n:] {
		unclear := b.layout == flat && b.lines > 1
		if unclear && b.Condition != nil && b.dislodged() == nil {
			p.warn(b.Span, "indent the orders that depend on it, or put End after them",
				"this condition has no indent and no End, so it is taken to cover the %d lines after it", b.lines)
		}
	}
	p.open = p.open[:n]
}

// innermost returns the branch that an order here falls under.
func (p *parser) innermost() *Branch {
	if i := slices.IndexFunc(p.open, func(b block) bool { return b.over }); i >= 0 {
		p.closeBlocks(i)
	}
	if len(p.open) == 0 {
		return nil
	}
	return p.open[len(p.open)-1].Branch
}

// dropChattyCondition closes a condition such as "If you can read this," when chat follows it. It has
// nothing to do with the game, and must not come to govern the orders below.
func (p *parser) dropChattyCondition() {
	if n := len(p.open); n > 0 && p.open[n-1].chatty && p.open[n-1].layout == inline {
		p.open = p.open[:n-1]
	}
}

// noteIdleConditions warns of each condition that was read, and has no order under it. Its orders may
// be in words that were taken for chat.
func (p *parser) noteIdleConditions() {
	if len(p.conditions) == 0 {
		return
	}
	governs := map[*Condition]bool{}
	for i := range p.Statements {
		for b := p.Statements[i].Branch; b != nil; b = b.Outer {
			governs[b.Condition] = governs[b.Condition] || !b.Otherwise
		}
	}
	for _, b := range p.conditions {
		if !governs[b.Condition] {
			p.warn(b.Span, "if it has one, give it with read_as", "no order was found under the condition %q", b.In(p.Text.Value))
			p.Chat = append(p.Chat, b.Span)
		}
	}
	slices.SortFunc(p.Chat, func(a, b Span) int { return int(a.Start - b.Start) })
}

// listsAdjustments reports whether a unit named here with no verb is a build or a removal.
func (p *parser) listsAdjustments() bool {
	underDue := slices.ContainsFunc(p.open, func(b block) bool { return !b.over && b.due() != nil })
	return underDue || p.heading.Adjusts() && !p.heading.Ended
}

// push opens a block for a branch.
func (p *parser) push(b block) {
	if len(p.open) == MaxNesting {
		if !p.tooDeep {
			p.fault(b.Span, "", "conditions may be nested at most %d deep", MaxNesting)
		}
		p.tooDeep = true
		p.closeBlocks(MaxNesting - 1)
	}
	b.Outer = p.innermost()
	p.open = append(p.open, b)
}
