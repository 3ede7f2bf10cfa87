package bourse

import (
	"slices"
	"strings"
)

// An item is one currency and how much of it, on its way to being an order.
type item struct {
	verb    kind // sell, buy or keep
	amount  Amount
	counted bool // the amount was written
	currencyName
	named  bool // the currency was written
	every  bool // it is for every currency that the letter does not name
	phrase int  // the index of the sentence that it came from
}

// hasCurrency reports whether the item knows what it is for.
func (it item) hasCurrency() bool { return it.named || it.every }

// isCountedIn reports whether the item's amount was written, and is in this measure.
func (it item) isCountedIn(m Measure) bool { return it.counted && it.amount.Measure == m }

func (it *item) setAmount(a Amount) {
	it.amount = a
	it.counted = true
}

// readItems reads a clause that is known to be an order. It reports whether that made sense.
//
// The words may come in any order, so each fills its own part of the current item. A word whose
// part is already filled finishes that item and starts the next.
func (r *sentenceReader) readItems(clause []token) bool {
	r.current = item{}
	before := len(r.made)
	hasVerb := r.underHeading || has(clause, sell, buy)
	for i := 0; i < len(clause) && len(r.made) <= MaxOrders; i++ {
		t, rest := clause[i], clause[i+1:]
		ok := true
		skip := 0
		switch t.kind {
		case sell, buy, keep:
			ok = r.takeVerb(t)
		case minus, plus:
			if !hasVerb { // after a verb, a dash is a bullet
				r.takeSign(t.kind)
			}
		case quantity:
			ok = r.takeQuantity(t, rest)
		case currency:
			ok = r.takeCurrency(t.name)
		case every:
			r.current.every = !r.current.named
		case at:
			if startsWith(rest, quantity) { // a price, which is the trader's own arithmetic
				skip = 1
				ok = !isMultiplier(t, rest[0])
			}
		case into, with:
			skip, ok = r.takeLink(t, rest)
		case hedge, condition:
			ok = false
		case unknown, pat:
			skip, ok = r.takeUnknown(t, rest)
		}
		if !ok {
			return false
		}
		i += skip
	}
	return r.endClause(clause, before)
}

// isMultiplier tells "200 Marks x 2" from "200 Marks x .95".
func isMultiplier(sign, number token) bool {
	isTimes := sign.word != "at" && sign.word != "@"
	return isTimes && number.amount.Measure == Units && number.amount.N < 10
}

// finishItem keeps the current item if it has a currency, and starts the next.
func (r *sentenceReader) finishItem() {
	if r.current.hasCurrency() {
		r.current.verb = r.verb
		r.made = append(r.made, r.current)
	}
	r.current = item{}
}

func (r *sentenceReader) takeVerb(verb token) bool {
	c := r.current
	lacksCurrency := c.verb != noVerb && !c.hasCurrency()
	sellsAll := c.verb == sell && (c.isCountedIn(All) || verb.kind == keep)
	switch {
	case c.verb == noVerb && c.named: // "Marks: sell 500"
	case lacksCurrency && sellsAll: // "sell all and buy Lira", "sell all but Lira"
		r.current.every = true
		r.finishItem()
	case lacksCurrency && c.counted: // "sell 500 buy Lira"
		return false
	default:
		r.finishItem()
	}
	r.verb = verb.kind
	r.current.verb = verb.kind
	return true
}

// takeSign takes a minus for a sale or a plus for a purchase.
func (r *sentenceReader) takeSign(sign kind) {
	if r.current.counted {
		r.finishItem()
	}
	r.verb = sell
	if sign == plus {
		r.verb = buy
	}
}

// leastSum is the fewest cents that, beside a currency with no amount, are a sum to spend and not a price.
const leastSum = 1000

// takeQuantity takes a number. After a complete item, one with no currency of its own is the
// trader's arithmetic. "1.000 Marks" and "1 000 Marks" are refused: either could be a slip.
func (r *sentenceReader) takeQuantity(t token, rest []token) bool {
	c := &r.current
	complete := c.hasCurrency() && c.counted
	spellsOutAll := c.isCountedIn(All) && t.amount.Measure == Units && !has(rest, currency)
	isArithmetic := t.amount.Measure == Worth && (c.counted || t.amount.N < leastSum)
	switch {
	case complete && spellsOutAll: // "all my Marks (400)"
		if r.verb == sell || !t.bracketed { // "as many Lira as possible (526)" stays as many as possible
			c.amount = t.amount
		}
		return true
	case c.hasCurrency() && isArithmetic: // "100 Lira ($110)"
		return true
	case complete && !has(rest, currency, unknown):
		return t.bracketed || t.amount.Measure == All
	case complete:
		r.finishItem()
	case c.counted && t.amount.Measure == All: // "all the rest", "half of what is left"
		return true
	case c.counted && c.amount.Measure != All: // "100-200 Marks", "half of 500 Marks"
		return false
	}
	c.setAmount(t.amount)
	bareDecimal := t.amount.Measure == Worth && strings.Contains(t.word, ".") && !strings.ContainsAny(t.word, "$£€¢cp")
	return !bareDecimal || c.verb == noVerb
}

func (r *sentenceReader) takeCurrency(name currencyName) bool {
	switch c := r.current; {
	case c.named && c.currency == name.currency: // "German Marks"
		return true
	case c.named && c.weak && !name.weak: // "Turkish Lira"
		return false
	case c.named:
		r.finishItem()
	}
	r.current.currencyName = name
	r.current.named = true
	r.current.every = false
	return true
}

// takeLink takes the "for" of "Sell Marks for Lira" or the "with" of "Buy Lira with 500 Marks".
// It returns how many more tokens to skip.
func (r *sentenceReader) takeLink(link token, rest []token) (skip int, ok bool) {
	if !r.current.hasCurrency() {
		return 0, true
	}
	next := slices.IndexFunc(rest, func(t token) bool { return t.kind != quantity })
	if next < 0 || rest[next].kind != currency {
		return r.takeSum(link, rest)
	}
	sold := rest[next].name.currency
	isSale := func(it item) bool { return it.verb == sell && it.named && it.currency == sold }
	alreadySold := slices.ContainsFunc(r.items, isSale) || slices.ContainsFunc(r.made, isSale)
	switch {
	case r.verb == sell && link.kind == into:
		r.finishItem()
		r.verb = buy
	case r.verb != buy:
		return 0, false
	case next == 0 || alreadySold: // "Buy Lira with the Marks" only says where the money comes from
		return next + 1, true
	default:
		r.finishItem()
		r.verb = sell
	}
	return 0, true
}

// takeSum takes a link that leads to a number with no currency of its own.
func (r *sentenceReader) takeSum(link token, rest []token) (skip int, ok bool) {
	if link.kind != into || !startsWith(rest, quantity) {
		return 0, true
	}
	switch {
	case r.current.counted: // "100 Lira for $110" is arithmetic
		return 1, true
	case link.word == "=" || rest[0].amount.Measure != Units: // "Lira = 100" and "Lira for $100" give the amount
		return 0, true
	}
	return 0, false // "Sell Marks to 200"
}

// takeUnknown deals with a word outside the vocabulary. One that is not harmless, nor a season, nor a
// misspelt currency, makes the order void, since it might have changed anything. It returns how many
// more tokens to skip.
func (r *sentenceReader) takeUnknown(t token, rest []token) (skip int, ok bool) {
	if t.kind == unknown && !t.isStrange() {
		return 0, true
	}
	if slices.Contains(seasonWords, t.word) {
		r.doubt(r.sentence, r.clause, "%q is taken to be for this turn", shorten(r.written(r.clause)))
		if startsWith(rest, quantity) && !has(rest, currency) { // its year
			return 1, true
		}
		return 0, true
	}
	if r.current.hasCurrency() || startsWith(rest, currency) {
		return 0, false
	}
	c, ok := r.guess(t.word)
	if ok {
		r.doubt(r.sentence, []token{t}, "%q is read as %s", t.word, r.currencies[c].Name)
		r.takeCurrency(currencyName{currency: c})
	}
	return 0, ok
}

// endClause finishes the last item of a clause, whose items start at r.made[first].
func (r *sentenceReader) endClause(clause []token, first int) bool {
	c := r.current
	forEveryCurrency := c.isCountedIn(All) || c.counted && has(clause, each)
	switch {
	case c.hasCurrency():
		r.finishItem()
	case c.verb == sell && forEveryCurrency: // "sell all", "sell 100 of each"
		r.current.every = true
		r.finishItem()
	case c.counted && c.verb == noVerb: // "Marks and Francs, 200 each"
		for i := len(r.made) - 1; i >= 0 && !r.made[i].counted && r.made[i].verb == r.verb; i-- {
			r.made[i].setAmount(c.amount)
		}
	case c.counted:
		return false
	}
	// "Sell all but 200 Marks" is more than we can be sure of.
	keepsSome := slices.ContainsFunc(r.made[first:], func(it item) bool { return it.verb == keep && it.counted })
	return !has(clause, sell) || !keepsSome
}
