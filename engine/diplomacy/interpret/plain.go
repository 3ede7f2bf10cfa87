package interpret

import (
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// Programs send orders in the plain form that the judge prints, "A par - bur", and nearly all are legal.
// Such a set leaves nothing to interpret, and is read here several times quicker than a letter is.
// This is only a short cut: it must give the very entries that reading the letter would, and a test holds
// it to that. In any doubt it gives up, and the whole set is read as a letter.

// readPlain reads texts that are each a legal order for p's phase, in plain form, and each for another unit.
func readPlain(p *board.Position, power board.Power, texts []string, rules judge.Rules) (entries []Entry, ok bool) {
	// On a board that the test has not seen, a province's code may be a word of the grammar, such as "off".
	if !isStandard(p.Variant) {
		return nil, false
	}
	entries = make([]Entry, len(texts))
	var ordered board.ProvinceSet
	for i, text := range texts {
		o, ok := legalAsWritten(p, power, text, rules)
		if !ok || ordered.Has(o.Unit.Province) {
			return nil, false
		}
		ordered.Add(o.Unit.Province)
		entries[i] = Entry{Power: power, Text: text, At: diag.Place{Line: i + 1}, Source: i, Unit: o.Subject(), Order: o}
	}
	return entries, true
}

func isStandard(v *board.Variant) bool {
	return v.ID == "standard" && v.Sources[len(v.Sources)-1].BuiltIn
}

// legalAsWritten reads a plain order, and completes it. It reports false if the judge had to mend any of its words.
func legalAsWritten(p *board.Position, power board.Power, text string, rules judge.Rules) (order.Order, bool) {
	written, ok := order.Plain(p.Variant, power, text)
	if !ok {
		return written, false
	}
	o, why := judge.Check(p, rules, written)
	// The plain form leaves out the other unit's owner, and may say "via convoy" where there is no other way.
	written.Other.Power, written.ViaConvoy = o.Other.Power, o.ViaConvoy
	return o, !why.Illegal() && o.Equal(written)
}
