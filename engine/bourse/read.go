package bourse

// This file and its neighbours read a trader's letter, which is orders mixed with chat.
//
// Each line becomes tokens (lex.go), whose meanings come from a fixed vocabulary (vocabulary.go) and
// from the names of the game's currencies (lexicon.go). The tokens are cut into sentences and
// clauses (sentence.go). A clause is an order only if it starts like one, with a verb of trade
// before any word that we do not know (clause.go). Its words then fill items, each a currency and an
// amount (item.go), and once the whole letter is read the items become orders.
//
// A wrong trade is worse than none. So whatever is guessed, or passed over though it may have been
// an order, goes to the GM as a doubt.

import (
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// MaxOrders is how many sales and purchases one letter may hold.
const MaxOrders = 100

// A Phrase is one sentence of a letter, beside how it was read. It is private.
type Phrase struct {
	At      diag.Place
	Written string
	Read    []string // its orders in the plain form; none for chat
}

// parsed is a letter's meaning.
type parsed struct {
	instructions
	phrases []Phrase
	doubts  []diag.Message // for the GM, if the letter counts
}

// noVerb stands where a verb is wanted and none has been read.
const noVerb = unknown

// A letterReader goes through the sentences of one letter.
type letterReader struct {
	*lexicon
	parsed
	items        []item
	verb         kind // the one that a bare "200 Lira" continues
	underHeading bool // that verb stood alone, above a list
	inPress      bool // below a "Press:" heading
}

// read makes out the orders in a letter from the trader who is printed as company.
func (l *lexicon) read(letter Letter, company string, log *diag.Log) parsed {
	r := &letterReader{lexicon: l}
	sentences := l.sentences(letter.withRulings(log), wordsOf(company))
	for i, s := range sentences {
		first := len(r.items)
		r.readSentence(s, sentences[i+1:])
		if len(r.items) > MaxOrders {
			log.Errorf(s.at, "a letter may hold at most %d sales and purchases", MaxOrders)
			return parsed{}
		}
		for j := first; j < len(r.items); j++ {
			r.items[j].phrase = len(r.phrases)
		}
		r.phrases = append(r.phrases, Phrase{At: s.at, Written: s.written})
	}
	r.makeOrders()
	if !r.given {
		// Doubts are logged when a letter is chosen to count, and one with no orders never is.
		log.Add(r.doubts...)
		log.Warnf(letter.At, "no Bourse orders were found in this letter")
	}
	return r.parsed
}

// withRulings returns a letter's text with the GM's readings in place of what was written.
func (l Letter) withRulings(log *diag.Log) diag.Text {
	text := l.Text
	var pairs []string
	for _, r := range l.ReadAs {
		if r.Written.Value == "" || !strings.Contains(text.Value, r.Written.Value) {
			log.Errorf(r.Written.At, "read_as names %q, which is not in this letter's text", r.Written.Value)
			continue
		}
		pairs = append(pairs, r.Written.Value, strings.ReplaceAll(r.Meant, "\n", "; "))
	}
	if len(pairs) > 0 {
		text.Value = strings.NewReplacer(pairs...).Replace(text.Value)
	}
	return text
}

func (r *letterReader) readSentence(s sentence, following []sentence) {
	switch s.tokens[0].word {
	case "press":
		r.inPress = true
	case "orders", "bourse":
		r.inPress = false
	}
	if s.afterGap && !r.underHeading {
		r.forgetVerb()
	}
	switch {
	case r.inPress || s.question:
		r.passOver(s)
	case isCondition(s, following):
		r.given = true
		r.conditional = true
		r.doubt(s, "conditional orders are not allowed, so this whole set is void (Bourse rule 11)")
	default:
		r.readClauses(s)
	}
}

// forgetVerb ends a list, so that a later "200 Lira" is no order.
func (r *letterReader) forgetVerb() {
	r.verb = noVerb
	r.underHeading = false
}

// isCondition tells "If Paris falls, sell Francs" from "If it rains I will stay home".
func isCondition(s sentence, following []sentence) bool {
	i := indexOf(s.tokens, condition)
	switch {
	case i < 0:
		return false
	case s.tokens[i].word == "should" && i > 0 && !has(s.tokens[:i], sell, buy):
		return false // "I should have sold"
	case s.speaksOfTrading():
		return slices.ContainsFunc(s.clauses(), func(clause []token) bool {
			verb := indexOf(clause, sell, buy)
			return startsLikeOrder(clause) || verb >= 0 && has(clause[:verb], condition)
		})
	}
	// "If Paris falls:" on a line of its own governs the orders just below it.
	isHeading := i == 0 && !s.closed
	ordersFollow := len(following) > 0 && !following[0].afterGap && startsLikeOrder(following[0].tokens)
	return isHeading && ordersFollow
}

// passOver takes a sentence as chat. The GM hears of it only if it may have been meant as an order.
func (r *letterReader) passOver(s sentence) {
	r.forgetVerb()
	namesCurrency := slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == currency && !t.name.weak })
	if s.speaksOfTrading() || s.has(quantity) && namesCurrency {
		r.doubt(s, "%q is taken as chat, not as an order", shorten(s.written))
	}
}

func (r *letterReader) doubt(s sentence, format string, args ...any) {
	r.doubts = append(r.doubts, diag.Message{
		Severity: diag.Warning,
		At:       s.at,
		Text:     fmt.Sprintf(format, args...),
		Mark:     s.written,
		Hint:     fmt.Sprintf(`to rule on it, add: read_as = { %q = "Sell ..., buy ..." }`, shorten(s.written)),
	})
}

func shorten(written string) string {
	const longest = 100
	if len(written) <= longest {
		return written
	}
	return strings.ToValidUTF8(written[:longest], "") + "…"
}

// makeOrders turns the letter's items into orders.
func (r *letterReader) makeOrders() {
	for _, it := range r.items {
		if it.verb == keep {
			continue
		}
		side := Sell
		if it.verb == buy {
			side = Buy
		}
		for _, c := range r.currenciesOf(it) {
			o := Order{Side: side, Currency: c, Amount: it.amount}
			r.orders = append(r.orders, o)
			r.phrases[it.phrase].Read = append(r.phrases[it.phrase].Read, o.words(r.currencies))
		}
	}
	r.pat = r.given && len(r.orders) == 0 && r.unread == 0
}

// currenciesOf lists what an item is for. "Everything" is each currency that the letter does not name.
func (r *letterReader) currenciesOf(it item) (currencies []int) {
	if it.named {
		return []int{it.currency}
	}
	for c := range r.currencies {
		names := func(other item) bool { return other.named && other.currency == c }
		if !slices.ContainsFunc(r.items, names) {
			currencies = append(currencies, c)
		}
	}
	return currencies
}
