package bourse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/postal/letter"
)

// The end of a line usually ends an order, but a typewriter or a mail program may break one anywhere.
// A line goes on in the next if it stops where no sentence could, or if the next starts where none could.

// danglingWords cannot end a sentence.
var danglingWords = strings.Fields(`and but plus & of the my our its a in on i i'll i'd we we'll will would use then another is what
	that to he she they should could must`)

// longestTail is how many bytes at the end of a line are looked at.
const longestTail = 300

// goesOn reports whether the line below is the rest of a sentence that was broken off above.
func (l *lexicon) goesOn(above, below letter.Line, company []string) bool {
	above.Text = above.Text[max(0, len(above.Text)-longestTail):]
	if startsListItem(below.Text) {
		return false
	}
	before, after := l.sentencesOf(above, company), l.sentencesOf(below, company)
	if len(before) == 0 || len(after) == 0 || before[len(before)-1].closed {
		return false
	}
	s, next := before[len(before)-1], after[0]
	if s.isHeading() {
		return false
	}
	if l.breaksPhrase(above.Text, below.Text, company) {
		return true
	}
	// A capital starts something new, unless the writer uses nothing else.
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(below.Text))
	midSentence := !unicode.IsUpper(first) || below.Text == strings.ToUpper(below.Text)
	// A small letter below a full line goes on from it, unless the writer uses no capitals.
	usesCapitals := above.Text != strings.ToLower(above.Text)
	if above.Wrapped && unicode.IsLower(first) && usesCapitals {
		return !next.isAddressedToGM()
	}
	return s.stopsShort(next) || s.endsInOrder() && next.continuesOrder(s, midSentence)
}

// isAddressedToGM recognises "if you are at the con", which is no condition on the order above it.
func (s sentence) isAddressedToGM() bool {
	return startsWith(s.tokens, condition) && strings.Contains(strings.ToLower(s.written(s.tokens)), " you")
}

// startsListItem recognises a bullet, a number or a sign at the start of a line.
func startsListItem(line string) bool {
	line = strings.TrimSpace(line)
	first, _ := utf8.DecodeRuneInString(line)
	return strings.ContainsRune("-+*•", first) && !strings.HasPrefix(line, "->") || itemNumber.MatchString(line)
}

// breaksPhrase reports whether one token has words on both lines, as "as many" and "five hundred" may.
func (l *lexicon) breaksPhrase(above, below string, company []string) bool {
	joined := above + " " + below[:min(len(below), longestTail)]
	return slices.ContainsFunc(l.lex(joined, company), func(t token) bool { return t.start < len(above) && t.end > len(above) })
}

// stopsShort reports whether a sentence that runs to the end of its line cannot end there.
func (s sentence) stopsShort(next sentence) bool {
	last := s.tokens[len(s.tokens)-1]
	lastWord := foldWord(s.line.Text[strings.LastIndexByte(s.line.Text[:last.end], ' ')+1 : last.end])
	switch {
	case last.isVerb(): // unless it stands alone, as the heading of a list
		return len(s.tokens) > 1 || last.start > 0 && strings.ContainsFunc(s.line.Text[:last.start], unicode.IsLetter)
	case last.is(into, with, at, condition):
		return true
	case last.kind == hedge:
		return unicode.IsLower([]rune(next.line.Text[next.tokens[0].start:])[0]) || slices.Contains(joiningHedges, last.word)
	case next.tokens[0].isVerb() && unicode.IsUpper([]rune(next.line.Text[next.tokens[0].start:])[0]):
		return last.word == "and"
	case slices.Contains(danglingWords, lastWord), last.kind == keep && len(s.tokens) > 1:
		return true
	}
	return s.endsInOrder() && s.awaitsCurrency() && !next.tokens[0].isVerb()
}

// joiningHedges always have more to come, whereas a line may end in "later" or "maybe".
var joiningHedges = strings.Fields("or dont don't never instead rather")

// endsInOrder reports whether the last verb of a sentence starts an order.
func (s sentence) endsInOrder() bool {
	for _, clause := range slices.Backward(s.clauses()) {
		if has(clause, sell, buy) {
			return startsLikeOrder(clause)
		}
		if slices.ContainsFunc(clause, token.isStrange) {
			return false
		}
	}
	return false
}

// lastClause returns the words of a sentence's last clause that matter.
func (s sentence) lastClause() []token {
	clauses := s.clauses()
	return meaningful(clauses[len(clauses)-1])
}

// awaitsCurrency reports whether an order's last clause has yet to say what it is for.
func (s sentence) awaitsCurrency() bool {
	clause := s.lastClause()
	for _, t := range slices.Backward(clause) {
		if t.is(currency, every, pat, each) {
			return false
		}
		// In "Marks: sell 500" the currency has come first.
		if t.isVerb() {
			return !startsWith(clause, currency)
		}
	}
	return len(clause) > 0
}

// continuesOrder reports whether a line's first sentence can only be more of the order above it.
func (s sentence) continuesOrder(above sentence, midSentence bool) bool {
	first, last := s.tokens[0], above.tokens[len(above.tokens)-1]
	clause := s.clauses()[0]
	plain := !slices.ContainsFunc(clause, token.isStrange)
	switch {
	case first.kind == currency && last.kind == currency: // "German", then "Marks"
		return last.name.weak && !first.name.weak && plain
	case first.is(currency, quantity) && last.is(comma, evenly, each):
		return plain && !has(clause, sell, buy)
	case first.kind == quantity && len(meaningful(clause)) == 1 && !first.bracketed:
		return plain && !has(above.lastClause(), quantity)
	case first.kind == quantity:
		return first.bracketed || last.is(into, at)
	case first.kind == condition:
		return midSentence && len(s.clauses()) == 1 && !s.isAddressedToGM()
	case first.kind == hedge:
		return midSentence && (plain || len(clause) <= 2)
	}
	return midSentence && plain && first.is(filler, into, with, at, each, every, evenly, keep, comma)
}
