package order

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
)

// A parser works through a letter's tokens. A method that reports false has consumed none.
type parser struct {
	*Lexicon
	Script
	writer board.Power
	tokens []token
	pos    int // the next token to read

	heading       Heading
	headed        bool // an order has come under the heading
	headingInline bool // the heading had more on its own line

	// Chat can cast doubt on the orders after it, for the rest of its line, its paragraph or the letter.
	certainty    Certainty
	paragraph    Certainty
	remainder    Certainty
	introducedAt int  // how many statements there were when the paragraph was introduced
	correcting   bool // the orders from here on were brought in by "make that" or the like

	lines           []lineInfo // those before this one
	lineStart       int        // the first of this line's statements
	chatWords       int        // on this line
	unreadCondition bool       // this line has one
	numbered        bool       // this line is an item of a numbered list, or holds one

	lastUnit      WrittenUnit // the unit that "retreat to Pru" would be about
	awaitsRetreat bool        // the last words were "if it is dislodged"
	blocks
}

var tokenBuffers = sync.Pool{New: func() any { return new([]token) }}

// borrowTokens splits a text into a buffer, which the caller gives back to tokenBuffers.
func (x *Lexicon) borrowTokens(text string) *[]token {
	buffer := tokenBuffers.Get().(*[]token)
	*buffer = x.tokenize((*buffer)[:0], text)
	return buffer
}

// parse reads a text under a letter's rulings.
func (x *Lexicon) parse(text letter.Passage, writer board.Power, rulings Letter) Script {
	tokens := x.borrowTokens(text.Value)
	defer tokenBuffers.Put(tokens)
	return x.parseTokens(text, *tokens, writer, rulings)
}

// parseTokens is parse for a text that has been split already.
func (x *Lexicon) parseTokens(text letter.Passage, tokens []token, writer board.Power, rulings Letter) Script {
	p := parser{Lexicon: x, Script: Script{Text: text}, writer: writer, tokens: tokens}
	if strings.Contains(text.Value, "|") {
		p.tokens = withoutTableRules(p.tokens)
	}
	p.applyRulings(rulings)
	lineCount := min(strings.Count(text.Value, "\n")+1, 32)
	p.Statements = make([]Statement, 0, lineCount)
	p.lines = make([]lineInfo, 0, lineCount)
	for ; p.pos < len(p.tokens) && len(p.Statements) <= MaxOrders; p.pos++ {
		p.line()
	}
	p.closeBlocks(0)
	if len(p.Statements) > MaxOrders {
		p.fault(p.Statements[MaxOrders].Span, "", "a set may hold at most %d orders", MaxOrders)
		p.Statements = nil
		p.TooBig = true
		return p.Script
	}
	p.noteSurroundings()
	p.noteIdleConditions()
	for i := range p.Statements {
		p.Statements[i].takeVerbFromCondition()
	}
	return p.Script
}

// line reads up to the end of a line.
func (p *parser) line() {
	if p.is(endOfLine) {
		p.blankLine()
		return
	}
	p.certainty = max(p.paragraph, p.remainder)
	p.lineStart = len(p.Statements)
	p.chatWords = 0
	p.unreadCondition = false
	p.indent = p.column()
	if p.tok().isQuoteMark() {
		p.doubtLine()
	}
	p.followIndent()
	bullet := p.bullet()
	p.numbered = slices.ContainsFunc(p.tokens[p.pos:p.pos+bullet], func(t token) bool { return t.shape == number })
	p.pos += bullet
	for !p.is(endOfLine) && len(p.Statements) <= MaxOrders {
		switch {
		case p.order():
		case p.listItem():
		case p.branching():
		case p.separator():
		case p.newHeading():
		case p.powerLabel():
		case p.leftover():
		default:
			p.chat()
		}
	}
	p.endLine()
	p.lines = append(p.lines, lineInfo{
		first:      p.lineStart,
		end:        len(p.Statements),
		chatWords:  p.chatWords,
		unread:     p.unreadCondition,
		introduces: p.previous().shape == colon,
	})
}

// blankLine ends a paragraph. What an introduction said of the orders below it lasts until they have come.
func (p *parser) blankLine() {
	p.lines = append(p.lines, lineInfo{blank: true})
	if len(p.Statements) > p.introducedAt {
		p.paragraph = Firm
		p.correcting = false
	}
	p.afterBlank = true
	p.heading.Ended = p.heading.Ended || p.headed
}

// doubtLine notes that any further orders on this line may only be talk.
func (p *parser) doubtLine() { p.certainty = max(p.certainty, Annotated) }

// bullet counts the tokens that number or quote the line, as in "1)", "b." and "> >".
func (p *parser) bullet() int {
	margin := 0
	for p.peek(margin).shape == symbol || p.peek(margin).isQuoteMark() {
		margin++
	}
	n := margin
	if p.peek(n).shape == opening {
		n++
	}
	t, after := p.peek(n), p.peek(n+1)
	numbered := t.shape == number && len(t.text) <= 2
	lettered := t.shape == word && (len(t.text) == 1 || strings.Trim(t.text, "ivx") == "")
	switch {
	case numbered && after.is(closing, stop, colon, dash):
		return n + 2
	case numbered && p.letterAt(n+1):
		return n + 1
	case lettered && after.is(closing, stop) && p.letterAt(n+2):
		return n + 2
	case t.text == "o" && p.letterAt(n+1): // Word's hollow bullet
		return n + 1
	}
	return margin
}

// separator passes over what stands between orders.
func (p *parser) separator() bool {
	t := p.tok()
	switch t.shape {
	case stop:
		p.endSentence()
	case opening:
		return p.acceptIf(p.opensClause())
	case number:
		return false
	case word:
		isResult := t.role == wordResult && (p.endsOrder(1) || p.peek(1).role == wordResult)
		return p.acceptIf(isResult || t.plays(wordAnd, wordThen, wordFiller))
	}
	p.pos++
	return true
}

// opensClause reports whether a bracket holds an order or a condition, and not a remark.
func (p *parser) opensClause() bool {
	if p.unitAt(1) || p.misspeltUnitAt(1) {
		p.doubtLine()
		return true
	}
	first := p.peek(1)
	opensCondition := p.ifWords(1) > 0 || first.role == wordFiller && p.ifWords(2) > 0
	return first.plays(wordRetreat, wordElse) || opensCondition
}

// add records a statement, which runs from the token at start to here.
func (p *parser) add(s Statement, start int) {
	s.Span = p.spanFrom(start)
	s.Heading = p.heading
	s.Branch = p.innermost()
	s.Certainty = max(s.Certainty, p.certainty)
	s.Ranked = s.Ranked || p.numbered
	saysInstead := p.tok().text == "instead" && p.peek(1).role != wordOf
	s.Instead = saysInstead || s.Branch != nil && s.Branch.exception
	if s.Certainty != Implied && p.isForeign(s.Unit.Nation) {
		s.Certainty = max(s.Certainty, Quoted)
	}
	if p.correcting && s.Certainty <= Annotated && s.Unit.Kind != board.NoKind {
		s.Certainty = Annotated
		s.Instead = true
	}
	for i := start; i < p.pos; i++ {
		s.Literal = s.Literal || p.tokens[i].literal
		s.Ruled = s.Ruled || p.tokens[i].ruled
	}
	if s.Ruled && s.Certainty.Doubtful() {
		s.Certainty = Firm
	}
	p.Statements = append(p.Statements, s)
	p.headed = true
	p.awaitsRetreat = false
}

// isForeign reports whether a power was named, and is not the writer's.
func (p *parser) isForeign(power board.Power) bool { return power != board.Nobody && power != p.writer }

// endsOrder reports whether an order could stop before the token n ahead.
func (p *parser) endsOrder(n int) bool {
	t := p.peek(n)
	switch {
	case t.shape == endOfLine, p.atListItem(n):
		return true
	case t.shape != word:
		return !t.is(number, dash)
	case t.role.isVerb() && t.role != wordMove:
		return true
	case t.role.startsClause(), t.plays(wordResult, wordFiller):
		return true
	}
	return p.unitAt(n) || p.misspeltUnitAt(n) || p.ifWords(n) > 1
}

func (p *parser) report(severity diag.Severity, at Span, hint, format string, args ...any) {
	p.Messages = append(p.Messages, diag.Message{
		Severity: severity,
		At:       p.Text.PlaceOf(int(at.Start)),
		Text:     fmt.Sprintf(format, args...),
		Mark:     at.In(p.Text.Value),
		Hint:     hint,
	})
}

func (p *parser) fault(at Span, hint, format string, args ...any) {
	p.report(diag.Error, at, hint, format, args...)
}

func (p *parser) warn(at Span, hint, format string, args ...any) {
	p.report(diag.Warning, at, hint, format, args...)
}

// RuleOn is the hint that tells the GM how to give some words a meaning.
func RuleOn(written, meant string) string {
	return fmt.Sprintf("to rule on it, add: read_as = { %q = %q }", written, meant)
}
