package order

import "slices"

// blocks tracks the conditions that stand over the line being read.
type blocks struct {
	open       []block // the outermost first
	indent     int     // of this line
	afterBlank bool    // a blank line came before this one
	lastEnd    int     // the token of the letter's last "End", once looked for; -1 if it has none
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
	faulted bool
}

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
	if p.i > 0 {
		from = p.toks[p.i-1].End
	}
	n := 0
	for _, r := range p.letter.Value[from:max(from, p.tok().Start)] {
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
	if first.role == wordElse || p.isEnd(p.i) {
		return
	}
	for i := range p.open {
		b := &p.open[i]
		switch {
		case b.over:
		case p.indent > b.indent && b.layout != flat:
			if b.layout == awaited {
				b.layout = indented
			}
		case b.layout == inline && b.runsOn && !blank:
		case b.layout == awaited && p.indent == b.indent && (b.Condition != nil || b.runsOn):
			b.layout, b.lines = flat, 1
		case b.layout == flat && p.indent >= b.indent && (p.endAhead() || !blank && first.role != wordIf):
			b.lines++
		default:
			for j := i; j < len(p.open); j++ {
				p.open[j].over = true
			}
		}
	}
}

func (p *parser) endLine() {
	last := &p.toks[max(p.i-1, 0)]
	for i := range p.open {
		p.open[i].runsOn = last.shape == comma || last.shape == colon || last.role == wordAnd || last.role == wordThen
	}
	if p.headingInline {
		p.heading.Lapsed, p.headingInline = true, false
	}
}

// isEnd reports whether the token at i closes a block, as "End", "End if" and "Endif." do.
func (p *parser) isEnd(i int) bool {
	if p.toks[i].role != wordEnd {
		return false
	}
	if p.toks[i+1].role == wordIf {
		i++
	}
	return p.toks[i+1].shape != word && p.toks[i+1].shape != number
}

func (p *parser) endAhead() bool {
	if p.lastEnd == 0 {
		for p.lastEnd = len(p.toks) - 1; p.lastEnd >= 0; p.lastEnd-- {
			if p.lastEnd > 0 && p.toks[p.lastEnd-1].shape == endOfLine && p.isEnd(p.lastEnd) {
				break
			}
		}
	}
	return p.lastEnd > p.i
}

// endSentence ends the one-line conditions at a full stop, unless their Otherwise is still to come.
func (p *parser) endSentence() {
	if next := p.peek(1).shape; len(p.open) == 0 || next == comma || next == semicolon {
		return
	}
	const farthest = 200 // tokens
	for i := p.i; i < p.i+farthest && p.toks[i].shape != endOfLine && p.toks[i].role != wordIf; i++ {
		if p.toks[i].role == wordElse {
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

// inlineIf reports whether an Otherwise here would belong to a condition on this line.
func (p *parser) inlineIf() bool {
	return slices.ContainsFunc(p.open, func(b block) bool { return b.layout == inline && !b.over && !b.Otherwise })
}

func (p *parser) closeFlatBlocks() {
	if i := slices.IndexFunc(p.open, func(b block) bool { return b.layout == flat }); i >= 0 && !p.endAhead() {
		p.closeBlocks(i)
	}
}

// closeBlocks drops all but the outermost n blocks.
func (p *parser) closeBlocks(n int) {
	for _, b := range p.open[n:] {
		if b.layout == flat && b.lines > 1 && b.Condition != nil {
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

// guard is innermost for an order that has been found. Only now is it a fault that a condition cannot be
// read: until then, "If you have questions, call me" is chat.
func (p *parser) guard() *Branch {
	branch := p.innermost()
	for i := range p.open {
		if b := &p.open[i]; b.Condition == nil && !b.faulted {
			b.faulted = true
			p.unreadable(b.Branch)
		}
	}
	return branch
}

func (p *parser) unreadable(b *Branch) {
	written := b.In(p.letter.Value)
	if b.Otherwise && p.sense(fold(written)).role == wordElse {
		p.fault(b.Span, RuleOn(written, ""), "%q has no If before it (houserule 4)", written)
		return
	}
	p.fault(b.Span, RuleOn(written, "If ..."), "cannot read the condition %q (houserule 4)", written)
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
