package bourse

import (
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

// A Recognizer tells a trader's orders from other words, with no market to play them in.
type Recognizer struct{ lexicon *lexicon }

// NewRecognizer knows the names of some currencies.
func NewRecognizer(currencies []Currency) Recognizer { return Recognizer{newLexicon(currencies)} }

// Recognize reports whether a text has anything that would be taken for an order, such as "No trades",
// and whether it has a sale or a purchase that can be read.
func (r Recognizer) Recognize(text, company string) (ordered, trades bool) {
	read := r.lexicon.read(Letter{Letter: letter.Letter{Text: diag.Text{Value: text}}}, company, new(diag.Log))
	return read.given, len(read.orders) > 0
}
