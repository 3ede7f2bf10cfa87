package bourse

import (
	"slices"
	"strings"
)

// An item is one currency and how much of it, on its way to being an order.
type item struct {
	side     kind // sell, buy or keep
	amount   Amount
	counted  bool // the amount was written
	currency int
	named    bool // else the item is for every currency not named
	weak     bool
	every    bool
	phrase   int
}

func (it item) whole() bool { return it.named || it.every }

// readItems reads a clause that is known to be an order. It reports whether that made sense.
func (d *draft) readItems(clause []token) bool {
	d.current = item{}
	before, spoken := len(d.made), d.heading || has(clause, sell, buy)
	for i := 0; i < len(clause) && len(d.made) <= MaxOrders; i++ {
		t, rest := clause[i], clause[i+1:]
		switch t.kind {
		case sell, buy, keep:
			if !d.turnTo(t) {
				return false
			}
		case minus, plus:
			if !spoken {
				d.sign(t.kind)
			}
		case quantity:
			if !d.count(t, rest) {
				return false
			}
		case currency:
			if !d.name(t.name) {
				return false
			}
		case every:
			d.current.every = !d.current.named
		case at:
			if startsWith(rest, quantity) {
				i++
			}
		case into, with:
			i += d.link(t, rest)
		case hedge:
			return false
		case other, pat:
			skip, ok := d.unknown(t, rest)
			if i += skip; !ok {
				return false
			}
		}
	}
	return d.endClause(clause, before)
}

func (d *draft) flush() {
	if d.current.whole() {
		d.current.side = d.side
		d.made = append(d.made, d.current)
	}
	d.current = item{}
}

// turnTo starts a new verb. In "Marks: sell 500" the currency has come first.
func (d *draft) turnTo(verb token) bool {
	switch c := d.current; {
	case c.side == other && c.named:
	case c.side == sell && !c.whole() && (c.counted && c.amount.Measure == All || verb.kind == keep):
		d.current.every = true // "sell all and buy Lira", "sell all but Lira"
		d.flush()
	case c.side != other && !c.whole() && c.counted:
		return false
	default:
		d.flush()
	}
	d.side, d.current.side = verb.kind, verb.kind
	return true
}

func (d *draft) sign(k kind) {
	if d.current.counted {
		d.flush()
	}
	if d.side = sell; k == plus {
		d.side = buy
	}
}

// count takes a quantity. After a whole item, one with no currency of its own is the trader's arithmetic.
// "1.000 Marks" and "1 000 Marks" are refused: either could be a slip.
func (d *draft) count(t token, rest []token) bool {
	c, amount := &d.current, t.amount
	switch {
	case c.whole() && c.counted && amount.Measure == Units && c.amount.Measure == All && !has(rest, currency):
		if d.side == sell { // "all my Marks (400)"; a purchase stays as many as possible
			c.amount = amount
		}
		return true
	case c.whole() && (amount.Measure == Worth || c.counted && !has(rest, currency, other)):
		return true
	case c.whole() && c.counted:
		d.flush()
	case c.counted && amount.Measure != Units:
		return true // "all the rest", "half of what is left"
	case c.counted && c.amount.Measure == Units:
		return false
	}
	c.amount, c.counted = amount, true
	bareDecimal := strings.Contains(t.word, ".") && !strings.ContainsAny(t.word, "$¢c")
	return !bareDecimal || d.current.side == other
}

// name takes a currency. "German Marks" names one twice, and "Turkish Lira" makes no sense.
func (d *draft) name(n name) bool {
	switch c := d.current; {
	case c.named && c.currency == n.currency:
		return true
	case c.named && c.weak && !n.weak:
		return false
	case c.named:
		d.flush()
	}
	d.current.currency, d.current.weak, d.current.named, d.current.every = n.currency, n.weak, true, false
	return true
}

// link handles "Sell Marks for Lira" and "Buy Lira with 500 Marks". It returns how many tokens to skip.
func (d *draft) link(t token, rest []token) int {
	next := slices.IndexFunc(rest, func(t token) bool { return t.kind != quantity })
	leads := next >= 0 && rest[next].kind == currency && d.current.whole()
	switch {
	case leads && t.kind == into && d.side == sell:
		d.flush()
		d.side = buy
	case leads && t.kind == with && d.side == buy && next > 0:
		d.flush()
		d.side = sell
	case leads:
		return next + 1
	case t.kind == into && (d.current.counted || t.word != "=") && d.current.whole() && startsWith(rest, quantity):
		return 1
	}
	return 0
}

// unknown deals with a word outside the vocabulary: a misspelt currency, an adjective, or the start
// of a remark. It returns how many more tokens to skip.
func (d *draft) unknown(t token, rest []token) (skip int, ok bool) {
	if !d.current.whole() {
		if startsWith(rest, currency) {
			return 0, true
		}
		c, ok := d.guess(t.word)
		if ok {
			d.doubt(d.sentence, "%q is read as %s", t.word, d.currencies[c].Name)
			d.name(name{currency: c})
		}
		return 0, ok
	}
	skip = slices.IndexFunc(rest, token.isVerb)
	if skip < 0 || has(rest[:skip], hedge) {
		d.stray = d.stray || hintsAtOrder(rest)
		return len(rest), !putsOff(rest)
	}
	return skip, true
}

// endClause takes the last item. A quantity on its own belongs to the currencies before it.
func (d *draft) endClause(clause []token, before int) bool {
	c := d.current
	switch {
	case c.whole():
		d.flush()
	case c.side == sell && c.counted && (c.amount.Measure == All || has(clause, each)):
		d.current.every = true
		d.flush()
	case c.counted && c.side == other:
		for i := len(d.made) - 1; i >= 0 && !d.made[i].counted && d.made[i].side == d.side; i-- {
			d.made[i].amount, d.made[i].counted = c.amount, true
		}
	case c.counted:
		return false
	}
	// "Sell all but 200 Marks" is more than we can be sure of.
	return !has(clause, sell) || !slices.ContainsFunc(d.made[before:], func(it item) bool { return it.side == keep && it.counted })
}

func startsWith(tokens []token, k kind) bool { return len(tokens) > 0 && tokens[0].kind == k }
