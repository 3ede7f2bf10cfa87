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
			}
		case into, with:
			skip = r.takeLink(t, rest)
		case hedge:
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

// takeQuantity takes a number. After a complete item, one with no currency of its own is the
// trader's arithmetic. "1.000 Marks" and "1 000 Marks" are refused: either could be a slip.
func (r *sentenceReader) takeQuantity(t token, rest []token) bool {
	c := &r.current
	complete := c.hasCurrency() && c.counted
	spellsOutAll := c.isCountedIn(All) && t.amount.Measure == Units && !has(rest, currency)
	switch {
	case complete && spellsOutAll: // "all my Marks (400)"
		if r.verb == sell { // a purchase stays as many as possible
			c.amount = t.amount
		}
		return true
	case c.hasCurrency() && t.amount.Measure == Worth: // "100 Lira ($110)"
		return true
	case complete && !has(rest, currency, unknown):
		return true
	case complete:
		r.finishItem()
	case c.counted && t.amount.Measure != Units: // "all the rest", "half of what is left"
		return true
	case c.isCountedIn(Units):
		return false
	}
	c.setAmount(t.amount)
	bareDecimal := strings.Contains(t.word, ".") && !strings.ContainsAny(t.word, "$¢c")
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
func (r *sentenceReader) takeLink(link token, rest []token) (skip int) {
	if !r.current.hasCurrency() {
		return 0
	}
	next := slices.IndexFunc(rest, func(t token) bool { return t.kind != quantity })
	if next < 0 || rest[next].kind != currency {
		// In "100 Lira for $110" the sum is arithmetic, but in "Lira = 100" it is the amount.
		givesAmount := link.word == "=" && !r.current.counted
		if link.kind == into && startsWith(rest, quantity) && !givesAmount {
			return 1
		}
		return 0
	}
	switch {
	case link.kind == into && r.verb == sell:
		r.finishItem()
		r.verb = buy
	case link.kind == with && r.verb == buy && next > 0:
		r.finishItem()
		r.verb = sell
	default: // "Buy Lira with the Marks" only says where the money comes from
		return next + 1
	}
	return 0
}

// takeUnknown deals with a word outside the vocabulary: an adjective, a misspelt currency, or the
// start of a remark. It returns how many more tokens to skip.
func (r *sentenceReader) takeUnknown(t token, rest []token) (skip int, ok bool) {
	if !r.current.hasCurrency() {
		if startsWith(rest, currency) { // "500 worthless Marks"
			return 0, true
		}
		c, ok := r.guess(t.word)
		if ok {
			r.doubt(r.sentence, "%q is read as %s", t.word, r.currencies[c].Name)
			r.takeCurrency(currencyName{currency: c})
		}
		return 0, ok
	}
	// A remark runs to the next verb, or else to the end of the clause.
	skip = indexOf(rest, sell, buy)
	if skip < 0 || has(rest[:skip], hedge) {
		r.passedOver = r.passedOver || hintsAtOrder(rest)
		return len(rest), !speaksOfAnotherTurn(rest)
	}
	return skip, true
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
