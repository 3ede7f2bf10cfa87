package bourse

import (
	"slices"
	"strings"
)

// A condition voids a whole set of orders (rule 11), so the reader must be sure that it governs one.
// "If Paris falls, sell Francs" does. "Sell Francs, and tell me if this arrives" does not.

// isCondition reports whether a sentence puts an order under a condition.
func (s sentence) isCondition(following []sentence) bool {
	i := indexOf(s.tokens, condition)
	switch {
	case i < 0:
		return false
	case s.tokens[i].word == "should" && i > 0 && !has(s.tokens[:i], sell, buy):
		return false // "I should have sold"
	case s.plansAhead():
		return false
	case !s.speaksOfTrading():
		return i == 0 && s.headsOrders(following)
	}
	var hasOrder, governs bool
	for _, clause := range s.clauses() {
		clause = meaningful(clause)
		isOrder := startsLikeOrder(clause) && !musesOnTrading(clause) || endsInCommand(s.tokens, clause)
		hasOrder = hasOrder || isOrder
		if has(clause, condition) {
			opensClause := startsWith(clause, condition)
			aboutTheTrade := isOrder || has(clause, currency, hedge)
			governs = governs || opensClause || aboutTheTrade
		}
	}
	return hasOrder && governs
}

// plansAhead recognises "If Munich falls I'll sell Marks next turn", whose trade is not for now.
func (s sentence) plansAhead() bool {
	verb := indexOf(s.tokens, sell, buy)
	if verb < 0 || verb < indexOf(s.tokens, condition) {
		return false
	}
	trade := s.tokens[verb:]
	return says(trade, "next", "later") && !has(trade, comma)
}

// musesOnTrading recognises "Selling Francs is wise".
func musesOnTrading(clause []token) bool {
	return strings.HasSuffix(clause[0].word, "ing") && !hasNumeral(clause) && slices.ContainsFunc(clause, token.isStrange)
}

// endsInCommand recognises "if Paris falls sell Francs", with no comma. In "if you want to buy Francs"
// and "if Bob sells Francs" the verb is part of the condition.
func endsInCommand(sentence, clause []token) bool {
	i := indexOf(clause, condition)
	if i < 0 {
		return false
	}
	for j := i + 1; j < len(clause); j++ {
		verb := clause[j]
		if !verb.isVerb() || !slices.Contains(commands, verb.word) {
			continue
		}
		before := sentence[slices.IndexFunc(sentence, func(t token) bool { return t.start == verb.start })-1]
		isCourtesy := before.word == "if" && before.isPhrase() // "if you want to"
		hasSubject := isCourtesy || slices.Contains(otherPeople, before.word) || slices.Contains(auxiliaries, before.word)
		if !hasSubject && has(clause[j:], currency, every) {
			return true
		}
	}
	return false
}

// headsOrders reports whether "If Paris falls:", on a line of its own, governs orders just below it.
func (s sentence) headsOrders(following []sentence) bool {
	ordersFollow := len(following) > 0 && !following[0].afterGap && startsLikeOrder(following[0].tokens)
	if s.closed || !ordersFollow {
		return false
	}
	last := s.tokens[len(s.tokens)-1]
	if last.is(label, comma) || last.word == "then" {
		return true
	}
	if len(s.tokens) > 1 && says(s.tokens[1:2], "is", "are", "do", "does", "will", "can") {
		return false // "When is the deadline", with no question mark
	}
	// "If it rains I will stay home" is whole as it is.
	isWhole := says(s.tokens, "i", "i'll", "we", "we'll") || says(s.tokens, otherPeople...) || s.isAddressedToGM()
	return !isWhole || s.has(currency)
}

// mayQualifyOrders recognises "But only if Italy takes Trieste", in a sentence of its own after some orders.
func (s sentence) mayQualifyOrders() bool {
	i := indexOf(s.tokens, condition)
	if i < 0 {
		return false
	}
	isStrict := s.tokens[i].word == "unless" || i > 0 && s.tokens[i-1].word == "only"
	asksTheGM := says(s.tokens, otherPeople...)
	opensOnTheGame := !has(s.tokens[:i], unknown) && s.has(currency)
	return isStrict && !asksTheGM || opensOnTheGame
}
