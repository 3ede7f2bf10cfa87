package bourse

import (
	"slices"
	"strings"
)

func (t token) isVerb() bool { return t.kind == sell || t.kind == buy }

// clauses cuts a sentence at its commas, and after a label such as "Spring 1901:".
func (s sentence) clauses() (clauses [][]token) {
	start, labelled := 0, false
	for i, t := range s.tokens {
		labelled = labelled || t.kind == other || t.kind == hedge
		switch {
		case t.kind == comma:
			clauses, start, labelled = append(clauses, s.tokens[start:i]), i+1, false
		case t.kind == label && labelled, (t.word == "then" || t.word == "please") && labelled:
			clauses, start, labelled = append(clauses, s.tokens[start:i]), i+1, false
		}
	}
	return append(clauses, s.tokens[start:])
}

// startsLikeOrder reports whether nothing but the words of an order comes before a verb.
func startsLikeOrder(clause []token) bool {
	verb := slices.IndexFunc(clause, token.isVerb)
	return verb >= 0 && !has(clause[:verb], other, hedge, cond)
}

// hintsAtOrder reports whether words that are passed over have a verb of trade, or an amount and a currency.
func hintsAtOrder(tokens []token) bool {
	return has(tokens, sell, buy) || has(tokens, quantity) && has(tokens, currency)
}

// A draft is one sentence's items, kept back until the sentence is known to be orders.
type draft struct {
	*reader
	sentence
	made    []item
	current item
	each    bool
	stray   bool // some of the sentence was passed over
	failed  bool // some of it started like an order and could not be read
}

func (r *reader) readClauses(s sentence) {
	d := &draft{reader: r, sentence: s, each: s.has(each)}
	clauses := s.clauses()
	for i, clause := range clauses {
		clause = slices.DeleteFunc(slices.Clone(clause), func(t token) bool { return t.kind == filler || t.kind == label })
		if len(clause) == 0 || len(d.made) > MaxOrders || d.readClause(clause) {
			continue
		}
		// "I told him to sell Marks and buy Lira" and "Next turn, sell Marks" order nothing.
		d.stray = d.stray || hintsAtOrder(clause)
		r.side, r.heading = other, false
		if has(clause, sell, buy) || has(clause, hedge) && len(clause) <= 3 {
			d.stray = d.stray || has(slices.Concat(clauses[i:]...), sell, buy)
			break
		}
	}
	d.fillAmounts()
	switch {
	case d.failed:
		r.given = true
		r.unread++
		r.doubt(s, "%q holds an order that cannot be read, which is void", shorten(s.written))
	case d.stray && len(d.made) > 0:
		r.doubt(s, "part of %q is taken as chat, not as an order", shorten(s.written))
	case d.stray:
		r.chat(s)
	}
	r.items = append(r.items, d.made...)
	r.given = r.given || slices.ContainsFunc(d.made, func(it item) bool { return it.side != keep || it.every })
}

// readClause takes a clause's items, or reports that it is chat.
func (d *draft) readClause(clause []token) bool {
	switch first := clause[0]; {
	case len(clause) > longestClause:
		return false
	case len(clause) == 1 && first.isVerb():
		d.side, d.heading = first.kind, len(first.word) > 1
		return true
	case d.standsPat(clause):
		d.given = true
		return true
	case d.speaksLoosely(clause):
		return false
	case startsLikeOrder(clause) || first.kind == keep:
		d.heading = false
	case !d.heading && has(clause, minus, plus) && has(clause, currency) && !has(clause, other, hedge):
	case !d.continues(clause):
		return false
	}
	before := len(d.made)
	if !d.readItems(clause) {
		d.made = d.made[:before]
		// "Buy me a drink" is chat, but "Buy 200 Zlotys" is an order gone wrong.
		meant := clause[0].kind != keep && has(clause, currency, quantity, every) && !putsOff(clause)
		d.failed = d.failed || meant
		return meant
	}
	return true
}

// speaksLoosely recognises "I bought Pounds in the spring" and "Put me down for France".
func (d *draft) speaksLoosely(clause []token) bool {
	unknown := slices.IndexFunc(clause, func(t token) bool { return t.kind == other })
	if unknown < 0 || !clause[0].isVerb() || !slices.Contains(looseVerbs, clause[0].word) {
		return false
	}
	_, slip := d.guess(clause[unknown].word)
	return !slip
}

// putsOff reports whether a clause speaks of some other turn.
func putsOff(clause []token) bool {
	return slices.ContainsFunc(clause, func(t token) bool { return t.word == "next" || t.word == "later" || t.word == "last" })
}

// standsPat recognises "stands pat", "no trades", "hold" and "sell nothing". "Pat" alone may be a signature.
func (d *draft) standsPat(clause []token) bool {
	if has(clause, currency, hedge) {
		return false
	}
	if len(clause) == 1 && clause[0].end-clause[0].start == len("pat") && clause[0].word == "pat" {
		return len(d.phrases) == 0
	}
	if has(clause, other) {
		return slices.ContainsFunc(clause, func(t token) bool { return t.kind == pat && t.end-t.start > len(t.word) && t.word != "no" })
	}
	return has(clause, pat) || strings.HasPrefix(clause[0].word, "hold") && !has(clause, every) && !d.has(other)
}

// continues reports whether a clause with no verb goes on from the last one.
func (d *draft) continues(clause []token) bool {
	first := clause[0]
	if d.side == other || has(clause, hedge) || !has(clause[:1], quantity, currency, every, minus, plus, with, each, evenly) {
		return false
	}
	sameSentence := len(d.made) > 0
	switch unknown := slices.IndexFunc(clause, func(t token) bool { return t.kind == other }); {
	case unknown >= 0 && has(clause[:unknown], quantity) && has(clause[:unknown], currency):
		return sameSentence
	case unknown >= 0:
		_, slip := d.guess(clause[unknown].word)
		counted := first.kind == quantity && first.amount.Measure == Units
		return len(clause) == 2 && counted && (slip || sameSentence || d.heading)
	case has(clause, quantity):
		return sameSentence || has(clause, currency, every)
	}
	return (sameSentence || d.heading) && !first.weak
}

// fillAmounts gives an amount to each currency that was named without one.
func (d *draft) fillAmounts() {
	var shares []*item
	for i := range d.made {
		it := &d.made[i]
		if it.side == buy && it.amount.Measure == All && it.named && d.has(evenly) {
			shares = append(shares, it)
		}
		if it.counted || it.side == keep {
			continue
		}
		switch last := len(d.made) - 1; {
		case i > 0 && d.made[i-1].side == it.side && d.made[i-1].counted && (d.each || it.side == sell):
			it.amount, it.counted = d.made[i-1].amount, true
		case d.each && d.made[last].side == it.side && d.made[last].counted:
			it.amount, it.counted = d.made[last].amount, true
		}
		if it.side == sell && it.named && !(it.counted && (d.each || it.amount.Measure == All)) {
			o := Order{Sell, it.currency, it.amount}
			d.doubt(d.sentence, "no amount of %s is given; it is read as %q", d.currencies[it.currency].Name, o.words(d.currencies))
		}
	}
	for _, it := range shares {
		it.amount = Amount{Percent, 100 / len(shares)}
	}
}
