package judge

import (
	"strings"

	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// Phrase is the key, in the catalogue of words, of the clause that says what a code means.
func (code Code) Phrase() string { return "reasons." + strings.ReplaceAll(string(code), "-", "_") }

// causePhrases holds the Phrase of each cause's code. A fifth of all orders fail, so the keys are spelt once.
var causePhrases = func() (keys [causeCount]string) {
	for cause, code := range codes {
		keys[cause] = code.Phrase()
	}
	return keys
}()

// Text is In with the built-in words.
func (r Reason) Text(v *board.Variant) string { return r.In(nil, v) }

// In puts r in a zine's words, as a clause with no capital or full stop. It is empty if nothing went wrong.
func (r Reason) In(w *words.Book, v *board.Variant) string {
	if r.Cause == None {
		return ""
	}
	adjective := v.Nation(r.Unit.Power).Adjective
	return w.Say(causePhrases[r.Cause],
		"unit", w.Say("diplomacy.owned_unit", "adjective", adjective, "unit", v.UnitIn(w, r.Unit, board.Abbreviations)),
		"kind", w.Say("reasons."+r.Unit.Kind.String()),
		"place", v.LocationIn(w, r.Place, board.Names),
		"for", int(r.For),
		"against", int(r.Against))
}
