package bourse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/lazy"
)

// A token is a word, phrase, number or mark of one line.
type token struct {
	kind       kind
	word       string       // its first word, in lower case and without accents
	start, end int          // in the line
	amount     Amount       // of a quantity
	name       currencyName // of a currency
	bracketed  bool
}

func (t token) is(kinds ...kind) bool { return slices.Contains(kinds, t.kind) }

func (t token) isVerb() bool { return t.is(sell, buy) }

// isPhrase reports whether the token is more than one word.
func (t token) isPhrase() bool { return t.end-t.start > len(t.word) }

// indexOf returns the index of the first token of any of these kinds, or -1.
func indexOf(tokens []token, kinds ...kind) int {
	return slices.IndexFunc(tokens, func(t token) bool { return t.is(kinds...) })
}

func has(tokens []token, kinds ...kind) bool { return indexOf(tokens, kinds...) >= 0 }

func startsWith(tokens []token, kinds ...kind) bool { return len(tokens) > 0 && tokens[0].is(kinds...) }

// itemNumber is the "1." or "(b)" before an item of a list.
var itemNumber = lazy.Compile(`^\s*(?:\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.\s)`)

// split cuts a line into bare tokens. It drops the punctuation that means nothing in an order.
func split(line string) []token {
	var tokens []token
	bracketed := false
	for i := 0; i < len(line); {
		r, size := utf8.DecodeRuneInString(line[i:])
		t := token{start: i, end: i + size, bracketed: bracketed}
		before, after := line[:i], line[t.end:]
		isDash := r == '—' || strings.ContainsRune("-–", r) && strings.HasPrefix(after, " ")
		isTimes := r == '*' && endsInWord(strings.TrimRight(before, " ")) // and not a bullet
		switch {
		case unicode.IsLetter(r):
			t.end = i + wordLength(line[i:])
			t.word = foldWord(line[i:t.end])
		case startsNumber(r, before, after):
			t.end = i + numeralLength(line[i:])
			t.word = line[i:t.end]
			if amount, ok := readNumeral(t.word); ok {
				t.kind, t.amount = quantity, amount
			}
		case strings.ContainsRune("([", r):
			bracketed = true
		case strings.ContainsRune(")]", r):
			bracketed = false
		case strings.ContainsRune("-−–", r) && startsWithDigit(after) && !endsInWord(before):
			t.kind, t.word = minus, "-"
		case isDash && len(tokens) > 0:
			t.word = ":" // a dash parts a greeting from the orders as a colon does
		case r == '+' && startsWithDigit(strings.TrimLeft(after, " ")):
			t.kind, t.word = plus, "+"
		case r == '>' && strings.HasSuffix(before, "-"):
			t.word = "→"
		case strings.ContainsRune(",.;:!?&/=@×→£¥", r), isTimes:
			t.word = string(r)
		case strings.ContainsRune("<>≤≥%^", r) && len(tokens) > 0: // no order has these, so they must not vanish from one
			t.word = string(r)
		}
		i = t.end
		if t.word != "" {
			tokens = append(tokens, t)
		}
	}
	return tokens
}

func wordLength(s string) int {
	for i, r := range s {
		apostrophe := (r == '\'' || r == '’') && startsWithLetter(s[i+utf8.RuneLen(r):])
		if !unicode.IsLetter(r) && !unicode.IsMark(r) && !apostrophe {
			return i
		}
	}
	return len(s)
}

func foldWord(word string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case r == '’':
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}

// wordsOf folds a name into the words that its tokens would have.
func wordsOf(phrase string) (words []string) {
	for _, t := range split(phrase) {
		if t.word != "." {
			words = append(words, t.word)
		}
	}
	return words
}

func startsWithDigit(s string) bool { return s != "" && s[0] >= '0' && s[0] <= '9' }

func startsWithLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(r)
}

func endsInWord(s string) bool {
	r, _ := utf8.DecodeLastRuneInString(s)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

// lex gives a line's tokens their meanings. The trader's own company means nothing, whatever is in its name.
func (l *lexicon) lex(line string, company []string) []token {
	bare := split(line)
	if number := itemNumber.FindString(line); number != "" {
		bare = slices.DeleteFunc(bare, func(t token) bool { return t.end <= len(number) })
	}
	var tokens []token
	for len(bare) > 0 {
		t, length := l.meaning(bare, company)
		t.word = bare[0].word
		t.bracketed = bare[0].bracketed
		t.start, t.end = bare[0].start, bare[length-1].end
		tokens = append(tokens, t)
		bare = bare[length:]
	}
	for i := range len(tokens) - 1 {
		// In "100 Marks worth of Lira", the Marks are neither bought nor sold.
		if tokens[i].kind == currency && tokens[i+1].word == "worth" {
			tokens[i].kind = unknown
		}
		// "My last 200 Marks" is not about last turn.
		if tokens[i].word == "last" && hasNumeral(tokens[i+1:i+2]) {
			tokens[i].kind = filler
		}
	}
	return tokens
}

// meaning reads the longest known phrase that the bare tokens start with, and says how many it takes.
func (l *lexicon) meaning(bare []token, company []string) (t token, length int) {
	t, length = longestPhraseAt(bare)
	if n, words := spelledNumber(bare); words > length {
		return token{kind: quantity, amount: Amount{Units, n}}, words
	}
	if name, words := l.match(bare); words > 0 && words >= length {
		t, length = token{kind: currency, name: name}, words
	}
	isCount := t.kind == quantity && t.amount.Measure == Units
	isNewWord := length == 0 && t.kind == unknown
	switch {
	case len(company) > length && startsWithWords(bare, company...):
		return token{kind: filler}, len(company)
	case isCount && l.isMoneyWord(bare[1:]):
		return token{kind: quantity, amount: Amount{Worth, min(t.amount.N*100, mostUnits)}}, 2
	case isNewWord && slices.Contains(company, t.word):
		t.kind = filler
	}
	return t, max(length, 1)
}

// isMoneyWord reports whether the word after a number makes it a sum of money. Where Dollars are
// one of the game's currencies, only "dollars worth" does.
func (l *lexicon) isMoneyWord(bare []token) bool {
	if !startsWithWords(bare, "dollars") {
		return false
	}
	_, isCurrency := l.names["dollars"]
	return !isCurrency || startsWithWords(bare[1:], "worth")
}

// longestPhraseAt looks the bare tokens up in the vocabulary. If they are not in it, it returns
// the first as it is, and a length of 0.
func longestPhraseAt(bare []token) (t token, length int) {
	t = bare[0]
	phrase := bare[0].word
	for i := 1; i <= min(len(bare), longestPhrase); i++ {
		if known, ok := vocabulary[phrase]; ok {
			t, length = known, i
		}
		if i == len(bare) || !phraseOpenings[phrase] {
			break
		}
		phrase += " " + bare[i].word
	}
	return t, length
}

func startsWithWords(tokens []token, words ...string) bool {
	sameWord := func(t token, word string) bool { return t.word == word }
	return len(tokens) >= len(words) && slices.EqualFunc(tokens[:len(words)], words, sameWord)
}
