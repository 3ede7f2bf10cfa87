package order

// This file holds the parser's primitives. Those named accept consume the next token if it fits, and
// report whether it did.

func (p *parser) tok() *token      { return &p.tokens[p.pos] }
func (p *parser) previous() *token { return &p.tokens[p.pos-1] }

// peek looks n tokens ahead, but never past the end of the line.
func (p *parser) peek(n int) *token {
	i := p.pos
	for ; n > 0 && p.tokens[i].shape != endOfLine; n-- {
		i++
	}
	return &p.tokens[i]
}

// is reports whether the next token has one of the shapes.
func (p *parser) is(shapes ...shape) bool { return p.tok().is(shapes...) }

// at reports whether the next token plays one of the roles.
func (p *parser) at(roles ...role) bool { return p.tok().plays(roles...) }

// atLineBreak reports whether this is the end of a line, and not of the letter.
func (p *parser) atLineBreak() bool { return p.is(endOfLine) && p.pos+1 < len(p.tokens) }

func (p *parser) lineHasOrders() bool { return len(p.Statements) > p.lineStart }

func (p *parser) acceptIf(ok bool) bool {
	if ok {
		p.pos++
	}
	return ok
}

func (p *parser) accept(roles ...role) bool       { return p.acceptIf(p.at(roles...)) }
func (p *parser) acceptMark(shapes ...shape) bool { return p.acceptIf(p.is(shapes...)) }
func (p *parser) acceptText(words ...string) bool { return p.acceptIf(p.tok().says(words...)) }

// backTo returns to the token at start. It reports false, so that a method can give up in one line.
func (p *parser) backTo(start int) bool {
	p.pos = start
	return false
}

// spanFrom covers the tokens from start up to here, and always the one at start.
func (p *parser) spanFrom(start int) Span {
	first, last := &p.tokens[start], &p.tokens[max(p.pos-1, start)]
	return Span{first.Start, last.End, first.Line}
}
