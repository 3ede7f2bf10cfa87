package bourse

import (
	"slices"
	"strings"
	"unicode"

	"jikai/engine/base/diag"
)

// longestClause is the most tokens that are read as orders with no comma or stop among them.
const longestClause = 200

// A sentence is the tokens of one line, or of several that were wrapped, up to a stop.
type sentence struct {
	at       diag.Place
	written  string
	tokens   []token
	question bool
	closed   bool // by a stop, not by the end of its line
	afterGap bool // a blank line comes before it
}

func (s sentence) has(kinds ...kind) bool { return has(s.tokens, kinds...) }

// sentences cuts the text of a letter from a company into sentences.
func (l *lexicon) sentences(text diag.Text, company []string) (all []sentence) {
	afterGap := false
	for n, line := range strings.Split(text.Value, "\n") {
		tokens := l.lex(line, company)
		if strings.HasPrefix(strings.TrimSpace(line), ">") && len(tokens) > 0 {
			// A quoted line orders nothing, but the GM is told of it, as of "don't sell ...".
			tokens[0].kind = hedge
			tokens = slices.Insert(tokens, 1, token{kind: sell, start: tokens[0].end, end: tokens[0].end})
		}
		blank := len(tokens) == 0
		for opensLine := true; len(tokens) > 0; opensLine = false {
			var s sentence
			s, tokens = cutSentence(tokens, line)
			s.at = text.LineAt(n)
			s.afterGap = afterGap && opensLine
			followsLine := opensLine && !afterGap && len(all) > 0
			switch {
			case len(s.tokens) == 0:
			case followsLine && all[len(all)-1].runsOnInto(s):
				all[len(all)-1].join(s)
			default:
				all = append(all, s)
			}
		}
		afterGap = blank
	}
	return all
}

// cutSentence takes the first sentence from a line's tokens.
func cutSentence(tokens []token, line string) (s sentence, rest []token) {
	s.tokens = tokens
	if end := indexOf(tokens, stop, question); end >= 0 {
		s = sentence{tokens: tokens[:end:end], closed: true, question: tokens[end].kind == question}
		rest = tokens[end+1:]
	}
	if len(s.tokens) > 0 {
		s.written = line[s.tokens[0].start:s.tokens[len(s.tokens)-1].end]
	}
	return s, rest
}

// runsOnInto reports whether a line broke off in mid-sentence, so that next is the rest of it.
func (s sentence) runsOnInto(next sentence) bool {
	last := s.tokens[len(s.tokens)-1]
	switch {
	case s.closed || len(s.tokens) > longestClause:
		return false
	case next.has(condition) && !next.has(sell, buy):
		return unicode.IsLower([]rune(next.written)[0])
	case last.kind == quantity:
		return s.has(sell, buy) && s.awaitsCurrency() && !next.tokens[0].isVerb()
	case last.isVerb(): // unless it stands alone, as the heading of a list
		return s.has(unknown, hedge, currency)
	}
	return last.is(into, hedge) || last.word == "and" || last.word == "of"
}

// awaitsCurrency reports whether the number that ends a sentence is a quantity whose currency is still to come.
func (s sentence) awaitsCurrency() bool {
	last, before := s.tokens[len(s.tokens)-1], s.tokens[len(s.tokens)-2]
	return last.amount.Measure != Worth && !before.is(currency, at, label, minus, plus, into)
}

func (s *sentence) join(next sentence) {
	s.tokens = append(s.tokens, next.tokens...)
	s.written += " " + next.written
	s.question = next.question
	s.closed = next.closed
}

// speaksOfTrading reports whether a sentence speaks of buying or selling a currency, as an order or not.
func (s sentence) speaksOfTrading() bool {
	verb := indexOf(s.tokens, sell, buy)
	return verb >= 0 && has(s.tokens[verb:], currency, every)
}

// clauses cuts a sentence at its commas. It also cuts off words that only lead up to the orders, as
// in "Spring 1901: sell ..." and "For the spring please sell ...".
func (s sentence) clauses() (clauses [][]token) {
	start := 0
	hasChat := false // since start
	for i, t := range s.tokens {
		hasChat = hasChat || t.is(unknown, hedge)
		endsLeadIn := t.kind == label || t.word == "then" || t.word == "please"
		if t.kind == comma || hasChat && endsLeadIn {
			clauses = append(clauses, s.tokens[start:i])
			start = i + 1
			hasChat = false
		}
	}
	return append(clauses, s.tokens[start:])
}
