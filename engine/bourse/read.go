package bourse

// This file and its neighbours read a trader's letter, which is orders mixed with chat.
//
// Package letter sets old text and the signature aside, and wrapped lines are joined (wrap.go).
// Each line becomes tokens (lex.go), whose meanings come from a fixed vocabulary (vocabulary.go) and
// from the names of the game's currencies (lexicon.go). The tokens are cut into sentences and
// clauses (sentence.go). A clause is an order only if it starts like one, with a verb of trade
// before any word that we do not know (clause.go). Its words then fill items, each a currency and an
// amount (item.go), and once the whole letter is read the items become orders.
//
// A wrong trade is worse than none, so the reader keeps three rules:
//
//  1. An order is read whole or is void. Whatever is guessed, or passed over though it may have been
//     part of an order, goes to the GM as a doubt.
//  2. Chat orders nothing and spoils nothing. Only a condition on an order voids a set (condition.go).
//  3. The GM hears of anything else that the letter asks for (requests.go).

import (
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

// MaxOrders is how many sales and purchases one letter may hold.
const MaxOrders = 100

// A Phrase is one sentence of a letter, or a passage that was set aside, beside how it was read. It is private.
type Phrase struct {
	At      diag.Place
	Written string
	Read    []string    // its orders in the plain form; none for chat
	Part    letter.Part // only new text is read
	Void    bool        // it holds an order that cannot be read, or is part of a conditional set
	Doubts  []string    // what the GM is warned of
}

// parsed is a letter's meaning.
type parsed struct {
	instructions
	phrases  []Phrase
	doubts   []diag.Message // for the GM, if the letter counts
	requests []diag.Message // for the GM, even if it does not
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
	notForNow    bool // in the paragraph below a heading such as "Next turn:"
}

// read makes out the orders in a letter from the trader who is printed as company.
func (l *lexicon) read(mail Letter, company string, log *diag.Log) parsed {
	r := &letterReader{lexicon: l}
	companyWords := wordsOf(company)
	body := l.open(mail, companyWords, log)
	sentences := l.sentences(body, companyWords)
	for i, s := range sentences {
		first := len(r.items)
		phrase := r.readPhrase(s, sentences[:i], sentences[i+1:])
		if len(r.items) > MaxOrders {
			log.Errorf(s.at(), "a letter may hold at most %d sales and purchases", MaxOrders)
			return parsed{}
		}
		for j := first; j < len(r.items); j++ {
			r.items[j].phrase = len(r.phrases)
		}
		r.phrases = append(r.phrases, phrase)
	}
	r.makeOrders()
	r.noteSetAside(body, companyWords)
	log.Add(r.requests...)
	if !r.given {
		// Doubts are logged when a letter is chosen to count, and one with no orders never is.
		log.Add(r.doubts...)
		log.Warnf(mail.At, "no Bourse orders were found in this letter")
	}
	return r.parsed
}

// readPhrase reads a sentence, and notes what went wrong with it.
func (r *letterReader) readPhrase(s sentence, earlier, following []sentence) Phrase {
	before, itemsBefore := r.parsed, len(r.items)
	r.readSentence(s, following)
	if itemsBefore > 0 && len(r.items) > itemsBefore {
		r.doubtSecondList(earlier[len(earlier)-1], s)
	}
	phrase := Phrase{At: s.at(), Written: s.written(s.tokens)}
	phrase.Void = r.unread > before.unread || r.conditional != before.conditional
	for _, doubt := range r.doubts[len(before.doubts):] {
		phrase.Doubts = append(phrase.Doubts, doubt.Text)
	}
	return phrase
}

// open sorts and joins a letter's lines, with the GM's readings in place of what was written. The GM
// may have copied the words from the file, or from a warning, which quotes the lines as they were joined.
func (l *lexicon) open(mail Letter, company []string, log *diag.Log) letter.Body {
	var asTyped, asJoined []Reading
	for _, r := range mail.ReadAs {
		if r.isIn(mail.Text.Value) {
			asTyped = append(asTyped, r)
		} else {
			asJoined = append(asJoined, r)
		}
	}
	text := mail.Text
	text.Value = replacer(asTyped).Replace(text.Value)
	body := letter.Open(text).Join(func(above, below letter.Line) bool { return l.goesOn(above, below, company) })
	for _, r := range asJoined {
		if !slices.ContainsFunc(body, func(line letter.Line) bool { return r.isIn(line.Text) }) {
			log.Errorf(r.Written.At, "read_as names %q, which is not in this letter's text", r.Written.Value)
		}
	}
	replace := replacer(asJoined).Replace
	for i := range body {
		body[i].Text = replace(body[i].Text)
	}
	return body
}

func (r Reading) isIn(text string) bool {
	return r.Written.Value != "" && strings.Contains(text, r.Written.Value)
}

func replacer(readings []Reading) *strings.Replacer {
	var pairs []string
	for _, r := range readings {
		if r.Written.Value != "" {
			pairs = append(pairs, r.Written.Value, strings.ReplaceAll(r.Meant, "\n", "; "))
		}
	}
	return strings.NewReplacer(pairs...)
}

// noteSetAside lists each passage that is not new text, and warns of any that has a trade in it.
func (r *letterReader) noteSetAside(body letter.Body, company []string) {
	for _, passage := range body.SetAside() {
		r.phrases = append(r.phrases, Phrase{At: passage[0].At(), Written: passage.String(), Part: passage[0].Part})
		for _, line := range passage {
			if slices.ContainsFunc(r.sentencesOf(line, company), sentence.speaksOfTrading) {
				r.doubts = append(r.doubts, line.Unread())
				break
			}
		}
	}
}

func (r *letterReader) readSentence(s sentence, following []sentence) {
	switch first := s.tokens[0].word; {
	case first == "press" && (len(s.tokens) <= 2 || s.has(label)):
		r.inPress = true
	case first == "orders" || first == "bourse":
		r.inPress = false
		r.notForNow = false
	}
	if s.afterGap && !r.underHeading {
		r.forgetVerb()
		r.notForNow = false
	}
	if !r.inPress {
		r.noteRequests(s)
	}
	switch {
	case r.inPress || s.question:
		r.passOver(s)
	case s.isHeading() && s.disownsWhatFollows():
		r.passOver(s)
		r.notForNow = true
		r.underHeading = true // so that a blank line may come before its paragraph
	case r.notForNow && !s.isHeading():
		r.passOver(s)
	case s.isCondition(following):
		r.given = true
		r.conditional = true
		r.doubt(s, s.tokens, "conditional orders are not allowed, so this whole set is void (Bourse rule 11)")
	case len(r.items) > 0 && !s.speaksOfTrading() && s.mayQualifyOrders():
		r.forgetVerb()
		r.doubt(s, s.tokens, "%q is taken as chat; if it is a condition on the orders, they are void (Bourse rule 11)", shorten(s.written(s.tokens)))
	default:
		r.notForNow = false
		r.readClauses(s)
	}
}

// forgetVerb ends a list, so that a later "200 Lira" is no order.
func (r *letterReader) forgetVerb() {
	r.verb = noVerb
	r.underHeading = false
}

// passOver takes a sentence as chat. The GM hears of it only if it may have been meant as an order.
func (r *letterReader) passOver(s sentence) {
	r.forgetVerb()
	if s.speaksOfTrading() || s.has(quantity) && namesCurrency(s.tokens) {
		r.doubt(s, s.tokens, "%q is taken as chat, not as an order", shorten(s.written(s.tokens)))
	}
}

// doubt warns the GM of some words of a sentence.
func (r *letterReader) doubt(s sentence, words []token, format string, args ...any) {
	written := s.written(words)
	r.doubts = append(r.doubts, diag.Message{
		Severity: diag.Warning,
		At:       s.line.PlaceOf(words[0].start),
		Text:     fmt.Sprintf(format, args...),
		Mark:     written,
		Hint:     fmt.Sprintf(`to rule on it, add: read_as = { %q = "Sell ..., buy ..." }`, written),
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
			phrase := &r.phrases[it.phrase]
			phrase.Read = append(phrase.Read, o.words(r.currencies, r.moneySign))
			phrase.Void = phrase.Void || r.conditional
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
