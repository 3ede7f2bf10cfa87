package bourse

import "slices"

// Traders tell of other people's trades, and of those that they did not make, in the form of orders.
// Only the words round such a list can show what it is.

var (
	reportingWords = []string{"told", "tells", "said", "says", "suggests", "suggested", "advises", "advised"}
	// regretWords take back what follows, even beside "this" or "these".
	regretWords = []string{"old", "cancelled", "canceled", "nearly", "almost", "considered", "was", "were"}
	// claimingWords bring in the writer's orders.
	claimingWords = []string{"these", "this", "here", "instead", "now", "new", "revised", "following"}
)

// disownsWhatFollows recognises the headings "Next turn:", "Last time I sent:" and "Bob told me to:".
func (s sentence) disownsWhatFollows() bool {
	if s.has(condition) {
		return false
	}
	// "Ignore my last letter, and use these instead:" brings in the orders. Only the last clause is asked
	// for regrets, since "My old orders were wrong, so use these:" brings them in too.
	clauses := slices.DeleteFunc(s.clauses(), func(clause []token) bool { return len(clause) == 0 })
	if len(clauses) > 0 && regrets(clauses[len(clauses)-1]) {
		return true
	}
	pointsElsewhere := says(s.tokens, reportingWords...) || speaksOfAnotherTurn(s.tokens)
	return pointsElsewhere && !says(s.tokens, claimingWords...)
}

// regrets recognises "Old orders" and "I was going to do this".
func regrets(clause []token) bool {
	const longest = 7 // tokens
	replaces := says(clause, "instead", "now", "new", "revised", "replace", "use", "so", "here", "these")
	return len(clause) <= longest && says(clause, regretWords...) && !replaces
}

// doubtSecondList warns of trades that were counted, though they come under a heading of chat after
// the letter's first trades, or are given as someone's words. The trades start in s, below the sentence above.
func (r *letterReader) doubtSecondList(above, s sentence) {
	isTitle := above.afterGap && !above.closed && !above.has(currency)
	unknownTitle := isTitle && slices.ContainsFunc(above.tokens, token.isStrange)
	if unknownTitle || says(s.tokens, reportingWords...) {
		r.doubt(s, s.tokens, "%q is counted with the trades above it, though it may be only talk", shorten(s.written(s.tokens)))
	}
}
