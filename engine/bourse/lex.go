package bourse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/money"
)

// mostUnits is where a quantity is capped, so that no product of it can overflow.
const mostUnits = 999_999_999

// A token is a word, number or mark of one line.
type token struct {
	kind       kind
	word       string // in lower case, without accents
	start, end int    // in the line
	amount     Amount // of a quantity
	name              // of a currency
}

var (
	// itemNumber is the "1." or "(b)" before an item of a list.
	itemNumber = regexp.MustCompile(`^\s*(?:\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.\s)`)
	numeral    = regexp.MustCompile(`^\$? ?(?:[1-9]\d{0,2}(?:,\d{3})+\b|\d+)?(?:\.\d+)?(?: ?(?:¢|%|c\b|cents\b|percent\b))?`)
)

// split cuts a line into bare tokens. It drops the punctuation that means nothing in an order.
func split(line string) []token {
	var tokens []token
	for i := 0; i < len(line); {
		r, size := utf8.DecodeRuneInString(line[i:])
		t := token{start: i, end: i + size}
		switch before, after := line[:i], line[t.end:]; {
		case unicode.IsLetter(r):
			t.end = i + wordLength(line[i:])
			t.word = foldWord(line[i:t.end])
		case startsNumber(r, before, after):
			t.end = i + numeralLength(line[i:])
			t.kind, t.word, t.amount = quantity, line[i:t.end], readNumeral(line[i:t.end])
		case strings.ContainsRune("-−–", r) && startsWithDigit(after) && !endsInWord(before):
			t.kind, t.word = minus, "-"
		case len(tokens) > 0 && (r == '—' || strings.ContainsRune("-–", r) && strings.HasPrefix(after, " ")):
			t.word = ":" // a dash parts a greeting from the orders as a colon does
		case r == '+' && startsWithDigit(strings.TrimLeft(after, " ")):
			t.kind, t.word = plus, "+"
		case r == '>' && strings.HasSuffix(before, "-"):
			t.word = "→"
		case strings.ContainsRune(",.;:!?&/=@×→£¥", r), r == '*' && endsInWord(strings.TrimRight(before, " ")):
			t.word = string(r)
		}
		if i = t.end; t.word != "" {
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

func wordsOf(phrase string) (words []string) {
	for _, t := range split(phrase) {
		if t.word != "." {
			words = append(words, t.word)
		}
	}
	return words
}

func startsNumber(r rune, before, after string) bool {
	return r >= '0' && r <= '9' ||
		r == '.' && startsWithDigit(after) && !endsInWord(before) ||
		r == '$' && startsWithDigit(strings.TrimPrefix(strings.TrimPrefix(after, " "), "."))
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

func numeralLength(s string) int { return max(len(numeral.FindString(s)), 1) }

// readNumeral reads "500", "1,000", "50%" or a sum of money.
func readNumeral(s string) Amount {
	digits := strings.NewReplacer(",", "", " ", "", "%", "", "percent", "").Replace
	switch {
	case strings.HasSuffix(s, "%") || strings.HasSuffix(s, "percent"):
		n, _ := strconv.Atoi(digits(s))
		return Amount{Percent, min(n, 100)}
	case strings.ContainsAny(s, "$.¢c"):
		cents, _ := money.Parse(s)
		return Amount{Worth, int(min(cents, mostUnits))}
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(s, ",", "")) // too many digits give the largest int
	return Amount{Units, min(n, mostUnits)}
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
		t.word, t.start, t.end = bare[0].word, bare[0].start, bare[length-1].end
		tokens, bare = append(tokens, t), bare[length:]
	}
	return tokens
}

// meaning reads the longest known phrase that the tokens start with.
func (l *lexicon) meaning(bare []token, company []string) (t token, length int) {
	if n, length := spelledNumber(bare); length > 0 {
		return token{kind: quantity, amount: Amount{Units, n}}, length
	}
	t, length = bare[0], 0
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
	if n, words := l.match(bare); words > 0 && words >= length {
		t, length = token{kind: currency, name: n}, words
	}
	if n := len(company); n > length && n <= len(bare) &&
		slices.EqualFunc(bare[:n], company, func(t token, word string) bool { return t.word == word }) {
		return token{kind: filler}, n
	}
	if t.kind == quantity && t.amount.Measure == Units && len(bare) > 2 && bare[1].word == "dollars" && bare[2].word == "worth" {
		return token{kind: quantity, amount: Amount{Worth, min(t.amount.N*100, mostUnits)}}, 3
	}
	if length == 0 && t.kind == other && slices.Contains(company, t.word) {
		t.kind = filler
	}
	return t, max(length, 1)
}

// spelledNumber reads "five hundred" or "two hundred and fifty".
func spelledNumber(bare []token) (n, length int) {
	thousands := 0
	for i, t := range bare {
		value, ok := numberWords[t.word]
		switch {
		case !ok && t.word == "and" && i > 0 && bare[i-1].word == "hundred":
			continue
		case !ok:
			return min(thousands+n, mostUnits), length
		case value == 1000:
			thousands, n = max(n, 1)*1000, 0
		case value == 100:
			n = min(max(n, 1)*100, mostUnits)
		default:
			n += value
		}
		length = i + 1
	}
	return min(thousands+n, mostUnits), length
}
