package order

import (
	"fmt"
	"strings"
	"sync"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// A parser works through a letter's tokens. A method that reports false has consumed none.
type parser struct {
	*Lexicon
	Script
	letter diag.Text
	writer board.Power
	toks   []token
	i      int

	heading       Heading
	headed        bool    // an order has come under the heading
	headingInline bool    // the heading had more on its own line
	remainder     Footing // of the orders from here on, once an enclosed letter has begun
	paragraph     Footing // of the orders from here to a blank line
	footing       Footing // of the orders from here to the end of the line
	lineStart     int     // the first of this line's statements
	subject       Piece   // the unit that "retreat to Pru" would be about
	blocks
}

var tokenBuffers = sync.Pool{New: func() any { return new([]token) }}

// Parse takes apart a letter from a power.
func (x *Lexicon) Parse(l Letter, writer board.Power) Script {
	p := parser{Lexicon: x, letter: l.Text, writer: writer}
	if len(l.Text.Value) > MaxLetter {
		p.fault(Span{}, "", "this set of orders is longer than the limit of %d KB", MaxLetter>>10)
		p.TooBig = true
		return p.Script
	}
	buffer := tokenBuffers.Get().(*[]token)
	defer tokenBuffers.Put(buffer)
	*buffer = x.tokens((*buffer)[:0], l.Text.Value)
	p.toks = *buffer
	p.applyRulings(l)
	p.Statements = make([]Statement, 0, min(strings.Count(l.Text.Value, "\n")+1, 32))
	for ; p.i < len(p.toks) && len(p.Statements) <= MaxOrders; p.i++ {
		p.line()
	}
	p.closeBlocks(0)
	if len(p.Statements) > MaxOrders {
		p.fault(p.Statements[MaxOrders].Span, "", "a set may hold at most %d orders", MaxOrders)
		p.Statements, p.TooBig = nil, true
	}
	return p.Script
}

// line reads up to the end of a line.
func (p *parser) line() {
	if p.is(endOfLine) {
		p.paragraph, p.afterBlank = Firm, true
		p.heading.Lapsed = p.heading.Lapsed || p.headed
		return
	}
	p.footing, p.lineStart = max(p.paragraph, p.remainder), len(p.Statements)
	p.indent = p.column()
	if p.is(dash) && p.tok().text[0] == '>' {
		p.footing = max(p.footing, Passing)
	}
	p.followIndent()
	for p.i += p.bullet(); !p.is(endOfLine) && len(p.Statements) <= MaxOrders; {
		if !p.order() && !p.separator() && !p.branching() && !p.newHeading() && !p.label() {
			p.chat()
		}
	}
	p.endLine()
}

// bullet counts the tokens that number or quote the line, as in "1)", "b." and "> >".
func (p *parser) bullet() int {
	n := 0
	for p.peek(n).shape == symbol || p.peek(n).shape == dash && p.peek(n).text[0] == '>' {
		n++
	}
	mark := n
	if p.peek(mark).shape == opening {
		mark++
	}
	t, after := p.peek(mark), p.peek(mark+1).shape
	switch {
	case t.shape == number && len(t.text) <= 2 && (after == closing || after == stop || after == colon || after == dash):
		return mark + 2
	case t.shape == number && len(t.text) <= 2 && p.letterAt(mark+1):
		return mark + 1
	case t.shape == word && (len(t.text) == 1 || strings.Trim(t.text, "ivx") == "") && (after == closing || after == stop) && p.letterAt(mark+2):
		return mark + 2
	case t.text == "o" && p.letterAt(mark+1): // Word's hollow bullet
		return mark + 1
	}
	return n
}

// separator passes over what stands between orders.
func (p *parser) separator() bool {
	switch t := p.tok(); {
	case t.shape == stop:
		p.endSentence()
	case t.shape == opening && !p.opensClause():
		return false
	case t.role == wordResult && (p.endsOrder(1) || p.peek(1).role == wordResult):
	case t.shape == word && t.role != wordAnd && t.role != wordThen && t.role != wordFiller, t.shape == number:
		return false
	}
	p.i++
	return true
}

// opensClause reports whether a bracket holds an order or a condition, and not a remark.
func (p *parser) opensClause() bool {
	r := p.peek(1).role
	if p.unitAt(1) {
		p.footing = max(p.footing, Passing)
		return true
	}
	return r == wordRetreat || r == wordElse || r == wordFiller && p.ifWords(2) > 0 || p.ifWords(1) > 0
}

// add records a statement, which runs from the token at start to here.
func (p *parser) add(s Statement, start int) {
	s.Span, s.Heading, s.Branch = p.spanFrom(start), p.heading, p.guard()
	s.Footing = max(s.Footing, p.footing)
	s.Instead = s.Branch != nil && s.Branch.exception || p.tok().text == "instead" && p.peek(1).role != wordOf
	if s.Footing != Implied && s.Unit.Nation != board.Nobody && s.Unit.Nation != p.writer {
		s.Footing = max(s.Footing, Quoted)
	}
	for i := start; i < p.i; i++ {
		s.Literal = s.Literal || p.toks[i].literal
		if p.toks[i].ruled && s.Footing.Doubtful() {
			s.Footing = Firm
		}
	}
	p.Statements, p.headed = append(p.Statements, s), true
}

func (p *parser) tok() *token { return &p.toks[p.i] }

// peek looks n tokens ahead, but never past the end of the line.
func (p *parser) peek(n int) *token {
	i := p.i
	for ; n > 0 && p.toks[i].shape != endOfLine; n-- {
		i++
	}
	return &p.toks[i]
}

func (p *parser) is(s shape) bool { return p.toks[p.i].shape == s }
func (p *parser) at(r role) bool  { return p.toks[p.i].role == r }

func (p *parser) take(ok bool) bool {
	if ok {
		p.i++
	}
	return ok
}

func (p *parser) mark(s shape) bool { return p.take(p.is(s)) }
func (p *parser) eat(r role) bool   { return p.take(p.at(r)) }

// say consumes one of the given words.
func (p *parser) say(words ...string) bool {
	for _, w := range words {
		if p.tok().text == w {
			return p.take(true)
		}
	}
	return false
}

// back returns to the token at start, and reports false.
func (p *parser) back(start int) bool {
	p.i = start
	return false
}

func (p *parser) spanFrom(start int) Span {
	return Span{p.toks[start].Start, p.toks[max(p.i-1, start)].End, p.toks[start].Line}
}

// endsOrder reports whether an order could stop before the token n ahead.
func (p *parser) endsOrder(n int) bool {
	switch t := p.peek(n); t.shape {
	case word:
		return t.role.isVerb() && t.role != wordMove || t.role >= wordIf && t.role != wordNot || t.role == wordResult ||
			t.role == wordFiller || p.unitAt(n) || p.misspeltUnitAt(n) || p.ifWords(n) > 1
	case number, dash:
		return false
	}
	return true
}

func (p *parser) report(severity diag.Severity, at Span, hint, format string, args ...any) {
	p.Messages = append(p.Messages, diag.Message{
		Severity: severity, At: p.letter.LineAt(int(at.Line)), Text: fmt.Sprintf(format, args...),
		Mark: at.In(p.letter.Value), Hint: hint,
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
