package order

import (
	"slices"
	"strings"
)

// The phrases that do the work of If, Unless and Otherwise, and those that add nothing to an order.
var (
	ifPhrases = phrases("only if", "in the event that", "in the event", "provided that", "providing that",
		"assuming that", "as long as", "so long as", "on condition that")
	// These are as often mere talk, as in "just in case" and "(should bounce)", so they count only at the head of a clause.
	leadingIfPhrases = phrases("in case", "should", "suppose", "supposing")
	unlessPhrases    = phrases("except if", "except when")
	otherwisePhrases = phrases("if not", "if he doesnt", "if she doesnt", "if they dont", "if it doesnt", "if he does not",
		"if she does not", "if they do not", "if it does not", "in any other case", "in all other cases")
	provisoPhrases = phrases("if", "if not", "if thats not", "if that is not", "if that isnt", "if its", "if it is")
)

func phrases(list ...string) (split [][]string) {
	for _, phrase := range list {
		split = append(split, strings.Fields(phrase))
	}
	return split
}

// longestOf counts the words of the longest of some phrases that starts n tokens ahead.
func (p *parser) longestOf(list [][]string, n int) (words int) {
	for _, phrase := range list {
		same := 0
		for same < len(phrase) && p.peek(n+same).text == phrase[same] {
			same++
		}
		if same == len(phrase) {
			words = max(words, same)
		}
	}
	return words
}

// branching reads If, Unless, Otherwise or End.
func (p *parser) branching() bool {
	proviso := p.longestOf(provisoPhrases, 0)
	switch {
	case p.isEnd(p.i):
		p.end()
	case p.otherwiseWords() > 0:
		p.otherwise(p.otherwiseWords())
	case proviso > 0 && isProviso(p.peek(proviso).text):
		p.i += proviso + 1
	case p.at(wordIf) && p.peek(1).text == "dislodged":
		p.i += 2
		p.heading.Topic, p.heading.Lapsed, p.headingInline = OfRetreats, false, !p.is(endOfLine) && p.peek(1).shape != endOfLine
	case p.ifWords(0) > 0 || p.longestOf(leadingIfPhrases, 0) > 0:
		p.conditional()
	default:
		return false
	}
	return true
}

// ifWords counts the tokens that open a condition, n ahead.
func (p *parser) ifWords(n int) int {
	words := max(p.longestOf(ifPhrases, n), p.longestOf(unlessPhrases, n))
	if r := p.peek(n).role; r == wordIf || r == wordUnless {
		return max(words, 1)
	}
	return words
}

// otherwiseWords counts the tokens here that open a condition's other arm.
func (p *parser) otherwiseWords() int {
	if p.at(wordElse) {
		return 1
	}
	words := p.longestOf(otherwisePhrases, 0)
	if next := p.peek(words); p.at(wordIf) && (next.shape == opening || next.shape == word && next.role != wordThen) {
		return 0 // the condition goes on: "If not A Mun ..."
	}
	return words
}

// conditional reads a condition, and opens its block or puts it over the order before it.
func (p *parser) conditional() {
	start := p.i
	unless := p.at(wordUnless) || p.longestOf(unlessPhrases, 0) > 0
	p.i += max(p.ifWords(0), p.longestOf(leadingIfPhrases, 0))
	b := &Branch{Condition: p.wholeCondition()}
	if b.Condition == nil {
		p.skipCondition()
		p.keepChat(start)
	} else if unless {
		b.Condition = negate(b.Condition)
	}
	b.Span, b.exception = p.spanFrom(start), p.followsBut(start)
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

func (p *parser) followsBut(i int) bool {
	if i > 1 && p.toks[i-1].shape == comma {
		i--
	}
	return i > 0 && (p.toks[i-1].text == "but" || p.toks[i-1].text == "however")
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
	p.i += p.ifWords(0)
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
	p.sameUnit(other.Span)
}

// sameUnit reads an other arm that leaves out its unit, as "otherwise hold" and "otherwise to Den" do.
// The first arm, whose condition is at test, must be one order on this line.
func (p *parser) sameUnit(test Span) {
	arm := slices.IndexFunc(p.Statements[p.lineStart:], func(s Statement) bool { return s.Branch != nil && s.Branch.Span == test })
	if arm < 0 || p.lineStart+arm != len(p.Statements)-1 {
		return
	}
	start, first := p.i, p.Statements[p.lineStart+arm]
	if first.Kind > Convoy {
		return
	}
	s := Statement{Unit: first.Unit, Mended: true}
	read := p.predicate(&s) || first.Kind == Move && p.move(&s)
	if !read || s.Form != Whole || s.Kind > Convoy || s.To.Unknown || !p.is(endOfLine) && !p.is(stop) {
		p.i = start
		return
	}
	p.add(s, start)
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
