package bourse

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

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

// A sentence is the tokens of one line, or of several that were wrapped, up to a stop.
type sentence struct {
	at       diag.Place
	written  string
	tokens   []token
	question bool
	closed   bool // by a stop, not by the end of its line
	afterGap bool // a blank line comes before it
}

// A reader goes through one letter. Only what starts like an order is one; the rest is chat.
type reader struct {
	*lexicon
	parsed
	items   []item
	side    kind // the verb that a bare "200 Lira" continues
	heading bool // that verb stood alone, above a list
	inPress bool // below a "Press:" heading
}

// read makes out the orders in a letter from the trader who is printed as company.
func (l *lexicon) read(letter Letter, company string, log *diag.Log) parsed {
	r := &reader{lexicon: l}
	sentences := l.sentences(letter.ruled(log), wordsOf(company))
	for i, s := range sentences {
		first := len(r.items)
		r.readSentence(s, sentences[i+1:])
		if len(r.items) > MaxOrders {
			log.Errorf(s.at, "a letter may hold at most %d sales and purchases", MaxOrders)
			return parsed{}
		}
		for j := range r.items[first:] {
			r.items[first+j].phrase = len(r.phrases)
		}
		r.phrases = append(r.phrases, Phrase{At: s.at, Written: s.written})
	}
	r.finish()
	if !r.given {
		// No set is chosen from chat, so nobody else would pass these on.
		log.Add(r.doubts...)
		log.Warnf(letter.At, "no Bourse orders were found in this letter")
	}
	return r.parsed
}

// ruled returns a letter's text with the GM's readings in place of what was written.
func (l Letter) ruled(log *diag.Log) diag.Text {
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

func (l *lexicon) sentences(text diag.Text, company []string) (all []sentence) {
	gap := false
	for n, line := range strings.Split(text.Value, "\n") {
		tokens := l.lex(line, company)
		if strings.HasPrefix(strings.TrimSpace(line), ">") && len(tokens) > 0 {
			tokens[0].kind = hedge // quoted from an earlier letter
			tokens = slices.Insert(tokens, 1, token{kind: sell, start: tokens[0].end, end: tokens[0].end})
		}
		blank := len(tokens) == 0
		for opensLine := true; len(tokens) > 0; opensLine = false {
			s := sentence{at: text.LineAt(n), afterGap: gap && opensLine}
			tokens = s.take(tokens, line)
			switch last := len(all) - 1; {
			case len(s.tokens) == 0:
			case opensLine && !gap && last >= 0 && all[last].runsOn(s):
				all[last].join(s)
			default:
				all = append(all, s)
			}
		}
		gap = blank
	}
	return all
}

// take fills a sentence from the front of a line's tokens, and returns the rest.
func (s *sentence) take(tokens []token, line string) []token {
	end := slices.IndexFunc(tokens, func(t token) bool { return t.kind == stop || t.kind == question })
	if s.closed = end >= 0; !s.closed {
		end = len(tokens)
	}
	s.tokens, s.question = tokens[:end:end], s.closed && tokens[end].kind == question
	if end > 0 {
		s.written = line[tokens[0].start:tokens[end-1].end]
	}
	return tokens[min(end+1, len(tokens)):]
}

// longestClause is the most tokens that are read as orders with no comma or stop among them.
const longestClause = 200

// runsOn reports whether a line broke off in mid-sentence, as a typewriter's do.
func (s sentence) runsOn(next sentence) bool {
	last, first := s.tokens[len(s.tokens)-1], next.tokens[0]
	switch {
	case s.closed || len(s.tokens) > longestClause:
		return false
	case next.has(cond) && !next.has(sell, buy):
		return unicode.IsLower([]rune(next.written)[0])
	case last.kind == quantity:
		return len(s.tokens) > 1 && s.has(sell, buy) && s.wantsCurrency() && !first.isVerb()
	case last.kind == sell || last.kind == buy:
		return len(s.tokens) > 1 && s.has(other, hedge, currency)
	}
	return last.kind == into || last.kind == hedge || last.word == "and" || last.word == "of"
}

// wantsCurrency reports whether a closing number is a quantity whose currency is still to come.
func (s sentence) wantsCurrency() bool {
	last, before := s.tokens[len(s.tokens)-1], s.tokens[len(s.tokens)-2:][:1]
	return last.amount.Measure != Worth && !has(before, currency, at, label, minus, plus, into)
}

func (s *sentence) join(next sentence) {
	s.tokens, s.written = append(s.tokens, next.tokens...), s.written+" "+next.written
	s.question, s.closed = next.question, next.closed
}

func (s sentence) has(kinds ...kind) bool { return has(s.tokens, kinds...) }

func has(tokens []token, kinds ...kind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(kinds, t.kind) })
}

// trades reports whether a sentence speaks of buying or selling a currency, as an order or not.
func (s sentence) trades() bool {
	verb := slices.IndexFunc(s.tokens, func(t token) bool { return t.kind == sell || t.kind == buy })
	return verb >= 0 && has(s.tokens[verb:], currency, every)
}

func (r *reader) readSentence(s sentence, following []sentence) {
	switch first := s.tokens[0].word; {
	case first == "press":
		r.inPress = true
	case first == "orders" || first == "bourse":
		r.inPress = false
	}
	if s.afterGap && !r.heading {
		r.side = other
	}
	switch {
	case r.inPress || s.question:
		r.chat(s)
	case r.isCondition(s, following):
		r.given, r.conditional = true, true
		r.doubt(s, "conditional orders are not allowed, so this whole set is void (Bourse rule 11)")
	default:
		r.readClauses(s)
	}
}

// isCondition tells "If Paris falls, sell Francs" from "If it rains I will stay home".
func (r *reader) isCondition(s sentence, following []sentence) bool {
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.kind == cond })
	switch {
	case i < 0:
		return false
	case s.tokens[i].word == "should" && i > 0 && !has(s.tokens[:i], sell, buy):
		return false // "I should have sold"
	case s.trades():
		return slices.ContainsFunc(s.clauses(), func(clause []token) bool {
			if verb := slices.IndexFunc(clause, token.isVerb); verb >= 0 && has(clause[:verb], cond) {
				return true
			}
			return startsLikeOrder(clause)
		})
	}
	heads := !s.closed && len(following) > 0 && !following[0].afterGap && startsLikeOrder(following[0].tokens)
	return heads && i == 0
}

// chat passes over a sentence. The GM hears of it only if it may have been meant as an order.
func (r *reader) chat(s sentence) {
	r.side, r.heading = other, false
	if s.trades() || s.has(quantity) && slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == currency && !t.weak }) {
		r.doubt(s, "%q is taken as chat, not as an order", shorten(s.written))
	}
}

func (r *reader) doubt(s sentence, format string, args ...any) {
	r.doubts = append(r.doubts, diag.Message{Severity: diag.Warning, At: s.at, Text: fmt.Sprintf(format, args...), Mark: s.written,
		Hint: fmt.Sprintf(`to rule on it, add: read_as = { %q = "Sell ..., buy ..." }`, shorten(s.written))})
}

func shorten(written string) string {
	const longest = 100
	if len(written) <= longest {
		return written
	}
	return strings.ToValidUTF8(written[:longest], "") + "…"
}

// finish turns items into orders. "Everything" is each currency that the letter does not name.
func (r *reader) finish() {
	for _, it := range r.items {
		for c := range r.currencies {
			named := func(other item) bool { return other.named && other.currency == c }
			if it.side == keep || it.named && it.currency != c || !it.named && slices.ContainsFunc(r.items, named) {
				continue
			}
			o := Order{Side: Sell, Currency: c, Amount: it.amount}
			if it.side == buy {
				o.Side = Buy
			}
			r.orders = append(r.orders, o)
			r.phrases[it.phrase].Read = append(r.phrases[it.phrase].Read, o.words(r.currencies))
		}
	}
	r.pat = r.given && len(r.orders) == 0 && r.unread == 0
}
