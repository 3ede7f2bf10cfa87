package bourse

import (
	"slices"
	"strings"
)

// startsLikeOrder reports whether nothing but the words of an order comes before a verb.
func startsLikeOrder(clause []token) bool {
	verb := indexOf(clause, sell, buy)
	return verb >= 0 && !has(clause[:verb], unknown, hedge, condition)
}

// hintsAtOrder reports whether words that are passed over have a verb of trade, or an amount and a currency.
func hintsAtOrder(tokens []token) bool {
	return has(tokens, sell, buy) || has(tokens, quantity) && has(tokens, currency)
}

// speaksOfAnotherTurn recognises "sell Marks next time".
func speaksOfAnotherTurn(tokens []token) bool {
	return says(tokens, "next", "later", "last", "previous")
}

// A sentenceReader goes through the clauses of one sentence.
type sentenceReader struct {
	*letterReader
	sentence
	made       []item  // so far, in this sentence
	current    item    // the one being filled
	passedOver bool    // some words that may have been an order were taken as chat
	clause     []token // the one being read, with all its words
}

func (r *letterReader) readClauses(s sentence) {
	sr := &sentenceReader{letterReader: r, sentence: s}
	sr.readAll()
	sr.fillAmounts()
	switch {
	case sr.passedOver && len(sr.made) > 0:
		r.doubt(s, s.tokens, "part of %q is taken as chat, not as an order", shorten(s.written(s.tokens)))
	case sr.passedOver:
		r.passOver(s)
	}
	r.items = append(r.items, sr.made...)
	// "Hold everything" is an order to stand pat, but "hold Pounds" alone orders nothing.
	r.given = r.given || slices.ContainsFunc(sr.made, func(it item) bool { return it.verb != keep || it.every })
}

func (r *sentenceReader) readAll() {
	clauses := r.clauses()
	for i := 0; i < len(clauses) && len(r.made) <= MaxOrders; i++ {
		r.clause = clauses[i]
		// "Sell 500 Marks, or 300" is one order, which cannot be read.
		for startsLikeOrder(r.clause) && i+1 < len(clauses) && takesBack(clauses[i+1]) {
			i++
			r.clause = slices.Concat(r.clause, clauses[i])
		}
		clause := meaningful(r.clause)
		if len(clause) == 0 {
			continue
		}
		isOrder := r.readClause(clause)
		if isOrder {
			continue
		}
		mayQualify := len(r.made) > 0 && mayQualifyOrder(clause)
		r.passedOver = r.passedOver || hintsAtOrder(clause) || mayQualify
		r.forgetVerb()
		// The rest of the sentence is chat too in "I told him to sell Marks, and buy Lira" and in
		// "Next turn, sell Marks".
		isShortHedge := has(clause, hedge) && len(clause) <= 3
		if has(clause, sell, buy) || isShortHedge {
			r.passedOver = r.passedOver || has(slices.Concat(clauses[i:]...), sell, buy)
			return
		}
	}
}

// takesBack recognises a clause that makes the order before it unsure: "or 300", "maybe" or "next turn".
func takesBack(clause []token) bool {
	clause = meaningful(clause)
	if !startsWith(clause, hedge) || !says(clause[:1], "or", "maybe", "perhaps", "next", "later") {
		return false
	}
	isShort := len(clause) <= 2
	return clause[0].word == "or" && has(clause, quantity, currency) || isShort
}

// mayQualifyOrder reports whether chat that follows an order in its sentence could have been more of it.
func mayQualifyOrder(clause []token) bool {
	isProviso := startsWith(clause, hedge) || has(clause, condition)
	isOneWord := len(clause) == 1 && clause[0].isStrange() // "Sell 500 Marks, twice"
	namesTrade := hasNumeral(clause) || namesCurrency(clause)
	return isProviso || isOneWord || namesTrade
}

// namesCurrency reports whether a currency is named in a way that could hardly be chat.
func namesCurrency(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == currency && !t.name.weak })
}

// hasNumeral reports whether a clause has an amount in figures.
func hasNumeral(clause []token) bool {
	return slices.ContainsFunc(clause, func(t token) bool { return t.kind == quantity && t.amount.Measure != All })
}

// readClause takes a clause's items. It reports false if the clause is chat.
func (r *sentenceReader) readClause(clause []token) bool {
	first := clause[0]
	switch {
	case len(clause) > longestClause:
		return false
	case len(clause) == 1 && first.isVerb():
		r.verb = first.kind
		r.underHeading = len(first.word) > 1 // a lone "S" or "B" may be an initial
		return true
	case r.standsPat(clause):
		r.given = true
		return true
	case r.speaksLoosely(clause):
		return false
	case startsLikeOrder(clause) || first.kind == keep:
		r.underHeading = false
	case !r.underHeading && usesSigns(clause):
	case !r.continuesList(clause):
		return false
	}
	before := len(r.made)
	understood := r.readItems(clause)
	if understood {
		return true
	}
	r.made = r.made[:before]
	if !wasMeantAsOrder(clause) {
		return false
	}
	r.given = true
	r.unread++
	r.doubt(r.sentence, r.clause, "%q holds an order that cannot be read, which is void", shorten(r.written(r.clause)))
	return true
}

// wasMeantAsOrder tells an order gone wrong, "Buy 200 Zlotys", from chat that starts like one:
// "Buy me a drink", "Sell Marks next turn" or "Sell Marks if I were you".
func wasMeantAsOrder(clause []token) bool {
	hasFigures := slices.ContainsFunc(clause, func(t token) bool { return startsWithDigit(t.word) })
	namesTrade := has(clause, currency, quantity, every) || hasFigures
	isAdvice := says(clause, "if") || says(clause, otherPeople...) && !hasFigures
	isOther := clause[0].kind == keep || speaksOfAnotherTurn(clause) || isAdvice
	return namesTrade && !isOther
}

// usesSigns recognises "Lira -100" and "+115 Marks".
func usesSigns(clause []token) bool {
	return has(clause, minus, plus) && has(clause, currency) && !has(clause, unknown, hedge)
}

// speaksLoosely recognises "I bought Pounds in the spring" and "Put me down for France".
func (r *sentenceReader) speaksLoosely(clause []token) bool {
	if isInitial(clause) {
		return true
	}
	looseVerb := clause[0].isVerb() && slices.Contains(looseVerbs, clause[0].word)
	if !looseVerb {
		return false
	}
	tellsOfThePast := says(clause[:1], "sold", "bought") && says(r.clause[:1], "i", "we")
	namesOnlyAPower := len(clause) == 2 && clause[1].name.weak // "Get Germany!"
	if tellsOfThePast || namesOnlyAPower || has(clause, hedge) {
		return true
	}
	strange := slices.IndexFunc(clause, token.isStrange)
	if strange < 0 || hasNumeral(clause[:strange]) && has(clause[:strange], currency) {
		return false
	}
	_, misspelt := r.guess(clause[strange].word)
	return !misspelt
}

// isInitial tells the S of "Mark S. Keller" from those of "S Marks" and "Marks S 500".
func isInitial(clause []token) bool {
	verb := indexOf(clause, sell, buy)
	return verb >= 0 && len(clause[verb].word) == 1 && !has(clause[verb:], quantity, currency)
}

// standsPat recognises "stands pat", "no trades", "hold" and "sell nothing".
func (r *sentenceReader) standsPat(clause []token) bool {
	first := clause[0]
	switch {
	case has(clause, currency, hedge):
		return false
	case len(clause) == 1 && first.word == "pat" && !first.isPhrase():
		return len(r.phrases) == 0 // further down, it is a signature
	case has(clause, unknown): // among other words, only a phrase such as "stands pat" is sure
		return slices.ContainsFunc(clause, func(t token) bool { return t.kind == pat && t.isPhrase() && t.word != "no" })
	}
	justHolds := strings.HasPrefix(first.word, "hold") && !has(clause, every) && !r.has(unknown)
	return has(clause, pat) || justHolds
}

// continuesList reports whether a clause with no verb goes on from the last one.
func (r *sentenceReader) continuesList(clause []token) bool {
	first := clause[0]
	startsLikeItem := first.is(quantity, currency, every, minus, plus, with, each, evenly)
	if r.verb == noVerb || has(clause, hedge) || !startsLikeItem {
		return false
	}
	if r.verb == sell && says(r.clause, "in", "on", "proceeds", "money") { // "Sell 500 Marks, all in Lira" sells no Lira
		return false
	}
	sameSentence := len(r.made) > 0
	inList := sameSentence || r.underHeading
	strange := indexOf(clause, unknown)
	switch {
	case strange >= 0 && has(clause[:strange], quantity) && has(clause[:strange], currency):
		return sameSentence // "200 Francs as well", but not "500 Francs is too many" on its own
	case strange >= 0: // "200 Makrs" or "200 Zlotys"
		_, misspelt := r.guess(clause[strange].word)
		isCountAndWord := len(clause) == 2 && first.kind == quantity && first.amount.Measure == Units
		return isCountAndWord && (misspelt || inList)
	case has(clause, quantity):
		return sameSentence || has(clause, currency, every)
	}
	return inList && !first.name.weak
}

// fillAmounts gives an amount to each currency that was named without one.
func (r *sentenceReader) fillAmounts() {
	var shares []*item
	for i := range r.made {
		it := &r.made[i]
		buysAll := it.verb == buy && it.amount.Measure == All && it.named
		if buysAll && (r.has(evenly) || says(r.tokens, "split", "divide")) {
			shares = append(shares, it)
		}
		if it.counted || it.verb == keep {
			continue
		}
		r.borrowAmount(i)
		sure := it.counted && (r.has(each) || it.amount.Measure == All)
		if it.verb == sell && it.named && !sure {
			o := Order{Sell, it.currency, it.amount}
			r.doubt(r.sentence, r.tokens, "no amount of %s is given; it is read as %q", r.currencies[it.currency].Name, o.words(r.currencies, r.moneySign))
		}
	}
	r.doubtIfStarved(len(shares) > 0)
	for _, it := range shares {
		it.amount = Amount{Percent, 100 / len(shares) * (wholeShare / 100)}
	}
}

// doubtIfStarved warns of "buy Lira and Francs", in which the Lira take all the money.
func (r *sentenceReader) doubtIfStarved(shared bool) {
	takesAll := func(it item) bool { return it.verb == buy && it.amount.Measure == All && it.named }
	first := slices.IndexFunc(r.made, takesAll)
	if shared || first < 0 {
		return
	}
	if slices.ContainsFunc(r.made[first+1:], func(it item) bool { return takesAll(it) && !it.counted }) {
		r.doubt(r.sentence, r.tokens, "no amount of %s is given, so they take all the money", r.currencies[r.made[first].currency].Name)
	}
}

// borrowAmount gives item i a neighbour's amount: the one before in "Sell 500 Marks and Francs",
// or the last in "Marks and Francs, 200 each".
func (r *sentenceReader) borrowAmount(i int) {
	it := &r.made[i]
	canLend := func(j int) bool { return j >= 0 && r.made[j].verb == it.verb && r.made[j].counted }
	last := len(r.made) - 1
	switch {
	case canLend(i-1) && (r.has(each) || it.verb == sell):
		it.setAmount(r.made[i-1].amount)
	case canLend(last) && r.has(each):
		it.setAmount(r.made[last].amount)
	}
}
