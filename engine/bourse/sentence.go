package bourse

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

// longestClause is the most tokens that are read as orders with no comma or stop among them.
const longestClause = 200

// A sentence is the tokens of a line, up to a stop.
type sentence struct {
	line     letter.Line
	tokens   []token
	question bool
	closed   bool // by a stop, not by the end of its line
	afterGap bool // a blank line comes before it
}

// written gives the words of some of the sentence's tokens, as they were typed.
func (s sentence) written(tokens []token) string {
	text := s.line.Text[tokens[0].start:tokens[len(tokens)-1].end]
	if strings.HasPrefix(s.line.Text[tokens[len(tokens)-1].end:], ")") && strings.Contains(text, "(") {
		text += ")"
	}
	return text
}

func (s sentence) at() diag.Place { return s.line.PlaceOf(s.tokens[0].start) }

// isHeading reports whether a sentence ends in a colon, and so brings in the lines below it.
func (s sentence) isHeading() bool { return s.tokens[len(s.tokens)-1].kind == label }

func (s sentence) has(kinds ...kind) bool { return has(s.tokens, kinds...) }

// sentences cuts the new text of a letter from a company into sentences.
func (l *lexicon) sentences(body letter.Body, company []string) (all []sentence) {
	afterGap := false
	for _, line := range body {
		var found []sentence
		if line.Part == letter.New {
			found = l.sentencesOf(line, company)
		}
		if len(found) > 0 {
			found[0].afterGap = afterGap
		}
		all = append(all, found...)
		afterGap = len(found) == 0
	}
	return all
}

func (l *lexicon) sentencesOf(line letter.Line, company []string) (all []sentence) {
	for tokens := l.lex(line.Text, company); len(tokens) > 0; {
		s := sentence{line: line, tokens: tokens}
		tokens = nil
		if end := indexOf(s.tokens, stop, question); end >= 0 {
			s.closed = true
			s.question = s.tokens[end].kind == question
			s.tokens, tokens = s.tokens[:end:end], s.tokens[end+1:]
		}
		if len(s.tokens) > 0 {
			all = append(all, s)
		}
	}
	return all
}

// speaksOfTrading reports whether a sentence speaks of buying or selling a currency, as an order or not.
func (s sentence) speaksOfTrading() bool {
	verb := indexOf(s.tokens, sell, buy)
	return verb >= 0 && has(s.tokens[verb:], currency, every)
}

// clauses cuts a sentence at its commas. It also cuts off words that only lead up to an order, as in
// "Spring 1901: sell ...", and a remark that follows one.
func (s sentence) clauses() (clauses [][]token) {
	start := 0
	var hasChat, hasVerb, hasCurrency bool // since start
	for i, t := range s.tokens {
		hasChat = hasChat || t.is(unknown, hedge)
		endsLeadIn := t.kind == label || t.word == "then" || t.word == "please"
		parts := t.kind == comma || hasChat && endsLeadIn
		followsOrder := hasVerb && hasCurrency
		if parts || followsOrder && startsRemark(s.tokens, i) {
			clauses = append(clauses, s.tokens[start:i])
			start = i
			if parts {
				start++
			}
			hasChat, hasVerb, hasCurrency = !parts && t.kind == unknown, false, false
			continue
		}
		hasVerb = hasVerb || t.isVerb()
		hasCurrency = hasCurrency || t.is(currency, every)
	}
	return append(clauses, s.tokens[start:])
}

// startsRemark reports whether token i starts "because Munich is lost", "- Munich is lost" or "(Munich is lost)".
func startsRemark(tokens []token, i int) bool {
	const longestLook = 20 // tokens
	t, rest := tokens[i], tokens[i:min(len(tokens), i+longestLook)]
	if t.kind == unknown && slices.Contains(remarkOpeners, t.word) {
		return t.word != "as" || !says(rest[1:min(len(rest), 3)], "possible") // not a mangled "as many as possible"
	}
	opensBracket := t.bracketed && !tokens[i-1].bracketed
	if !opensBracket && t.kind != label {
		return false
	}
	for _, next := range rest {
		if next.is(sell, buy, comma) || opensBracket && !next.bracketed {
			break
		}
		if next.isStrange() || next.kind == hedge && t.name.weak { // "(France is next)"
			return true
		}
	}
	return false
}

// isStrange reports whether a token is a word that has no place in an order.
func (t token) isStrange() bool { return t.kind == unknown && !slices.Contains(harmlessWords, t.word) }

// says reports whether any of the tokens starts with one of these words.
func says(tokens []token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(words, t.word) })
}

// meaningful returns a clause without the words and colons that change nothing.
func meaningful(clause []token) []token {
	return slices.DeleteFunc(slices.Clone(clause), func(t token) bool { return t.is(filler, label) })
}
