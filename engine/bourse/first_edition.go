package bourse

import (
	"maps"
	"slices"
	"strings"

	"jikai/engine/base/lazy"
	"jikai/engine/postal/letter"
)

// A report quotes no letter, so there is no proving that the first release made a published dealing
// of the letters as they are now. But two things prove that it did not. The letters may be so plain
// that every edition reads them alike. Or the dealing may have a currency or a number that they lack.

// FirstEditionFits reports whether the first release may have made a trader's published turn of some letters.
func (m *Market) FirstEditionFits(letters []Letter, published Account) bool {
	if m.ReadAlike(letters) {
		return false
	}
	var tokens []token
	for _, l := range letters {
		for line := range strings.Lines(replacer(l.ReadAs).Replace(l.Text.Value)) {
			tokens = append(tokens, m.lexicon.lex(line, nil)...)
		}
	}
	for _, trade := range slices.Concat(published.Sold, published.Bought) {
		if !m.mentions(tokens, trade.Currency) {
			return false
		}
	}
	for _, sale := range published.Sold {
		if !addsUpTo(tokens, sale.Asked, published.heldBefore(sale)) {
			return false
		}
	}
	return true
}

// heldBefore works out how much a trader had of a currency that they then sold.
func (a Account) heldBefore(sale Trade) int {
	held := a.Holdings[sale.Currency] + sale.Units
	for _, purchase := range a.Bought {
		if purchase.Currency == sale.Currency {
			held -= purchase.Units
		}
	}
	return held
}

// plainOrder matches "sell 500 marks" and "buy as many lira as possible", and captures the currency.
var plainOrder = lazy.Compile(`^(?:(?:sell|buy) (?:all |[1-9]\d* )?(\pL+)|buy as many (\pL+) as possible)$`)

// ReadAlike reports whether every edition makes the same of one trader's letters.
func (m *Market) ReadAlike(letters []Letter) bool {
	var envelopes []letter.Letter
	for _, l := range letters {
		envelopes = append(envelopes, l.Letter)
		text := strings.ReplaceAll(strings.ToLower(l.Text.Value), " and ", ",")
		for _, order := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;.\n", r) }) {
			order = strings.TrimSpace(order)
			match := plainOrder.FindStringSubmatch(order)
			isPlain := order == "" || match != nil && m.lexicon.isSureName(match[1]+match[2])
			if !isPlain || len(l.ReadAs) > 0 {
				return false
			}
		}
	}
	return !letter.TimesMayDecide(envelopes)
}

func (l *lexicon) isSureName(word string) bool {
	name, known := l.names[word]
	return known && !name.weak
}

// mentions reports whether some token could have been taken for the currency with a name.
func (m *Market) mentions(tokens []token, name string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		switch t.kind {
		case currency:
			return m.setup.Currencies[t.name.currency].Name == name
		case quantity: // "sell all", or the £ of a sum, which was once taken for Pounds
			return t.amount.Measure == All || strings.Contains(t.word, "£")
		case every, each, keep:
			return true
		}
		c, ok := m.lexicon.guess(t.word)
		return ok && m.setup.Currencies[c].Name == name
	})
}

// addsUpTo reports whether the amounts among some tokens, and the whole holding, could make a total.
func addsUpTo(tokens []token, total, holding int) bool {
	const mostSums = 10_000
	sums := map[int]bool{0: true, holding: true, 2 * holding: true}
	add := func(n int) {
		for _, sum := range slices.Collect(maps.Keys(sums)) {
			sums[min(sum+n, total+1)] = true
		}
	}
	for _, t := range tokens {
		isAmount := t.kind == quantity && t.amount.Measure != All || startsWithDigit(t.word)
		switch {
		case !isAmount || strings.Count(t.word, "/") == 2: // or a date
		case t.amount.Measure != Units || len(sums) > mostSums:
			return true // a share or a sum of money may come to anything
		default:
			add(t.amount.N)
		}
	}
	return sums[total]
}
