package bourse

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/money"
)

// otherSpellings are what traders call the usual currencies, by the name that a variant gives each.
var otherSpellings = map[string]string{
	"crowns":   "kronen, krone, kronor, kroner, krona, korona, koronas, corona, coronas, cr, kr",
	"pounds":   "sterling, pounds sterling, quid, lbs, lb, gbp, £",
	"francs":   "franks, fr, frs, ff",
	"marks":    "deutschmarks, deutschemarks, deutsche marks, deutsch marks, deutschmark, reichsmarks, reichsmark, goldmarks, dm, dms, mks, mk",
	"lira":     "lire, liras, lires",
	"lire":     "lira, liras, lires",
	"rubles":   "roubles, rouble, rubels, rubel, rubli, rbl",
	"roubles":  "rubles, ruble, rubels, rubel, rubli, rbl",
	"piastres": "piasters, piaster, piastras, kurus",
	"dollars":  "bucks, usd",
	"yen":      "yens, ¥",
}

// longestName is the most words in any name that a lexicon looks for.
const longestName = 4

// longestGuessed is the most bytes in a word that may be taken for a misspelt currency.
const longestGuessed = 24

// A lexicon knows the names of one variant's currencies.
type lexicon struct {
	currencies []Currency
	moneySign  string // goes before a sum in an order's reading
	names      map[string]currencyName
	opening    map[string]bool // first words of names
}

// countIn makes the readings show sums in the zine's own money, or with no sign if that has none that is read.
func (l *lexicon) countIn(currency money.Currency) {
	l.moneySign = ""
	if sign := currency.Symbol(); slices.Contains([]string{"$", "£", "€"}, sign) {
		l.moneySign = sign
	}
}

// A currencyName is what one spelling stands for.
type currencyName struct {
	currency int
	// weak marks a name that is as likely to be chat: a country, or a singular such as "Mark".
	weak bool
}

func newLexicon(currencies []Currency) *lexicon {
	l := &lexicon{moneySign: "$", currencies: currencies, names: map[string]currencyName{}, opening: map[string]bool{}}
	// Later passes win, so a variant's own words beat ours.
	for i, c := range currencies {
		l.add(currencyName{currency: i, weak: true}, string(c.Power), c.Adjective, strings.TrimSuffix(c.Name, "s"))
	}
	for i, c := range currencies {
		l.add(currencyName{currency: i}, strings.Split(otherSpellings[strings.ToLower(c.Name)], ",")...)
	}
	for i, c := range currencies {
		l.add(currencyName{currency: i}, c.Spellings...)
		l.add(currencyName{currency: i, weak: true}, strings.TrimSuffix(c.Name, "s"))
	}
	for i, c := range currencies {
		l.add(currencyName{currency: i}, c.Name)
	}
	return l
}

func (l *lexicon) add(n currencyName, spellings ...string) {
	for _, spelling := range spellings {
		if words := wordsOf(spelling); len(words) > 0 {
			l.names[strings.Join(words, " ")] = n
			l.opening[words[0]] = true
		}
	}
}

// match finds the longest name that the tokens start with, and how many of them it takes.
func (l *lexicon) match(tokens []token) (found currencyName, length int) {
	if !l.opening[tokens[0].word] {
		return found, 0
	}
	phrase := ""
	for i, t := range tokens[:min(len(tokens), longestName)] {
		phrase = strings.TrimLeft(phrase+" "+t.word, " ")
		if n, ok := l.names[phrase]; ok {
			found, length = n, i+1
		}
	}
	return found, length
}

// guess finds the one currency that a word is short for, or a slip for.
func (l *lexicon) guess(word string) (currency int, ok bool) {
	if len(word) > longestGuessed {
		return 0, false
	}
	var fits []int
	for spelling, n := range l.names {
		// "M" may be short for Marks, but a lesser spelling needs three letters.
		isPrintedName := spelling == strings.ToLower(l.currencies[n.currency].Name)
		short := strings.HasPrefix(spelling, word) && (len(word) >= 3 || isPrintedName)
		matches := short || !n.weak && isSlipFor(word, spelling)
		if matches && !slices.Contains(fits, n.currency) {
			fits = append(fits, n.currency)
		}
	}
	if len(fits) != 1 {
		return 0, false
	}
	return fits[0], true
}

// isSlipFor reports whether word is spelling with a letter or two wrong, other than the first.
func isSlipFor(word, spelling string) bool {
	if min(len(word), len(spelling)) < 4 {
		return false
	}
	return spelling[0] == word[0] && diag.Within(word, spelling, 1+len(word)/7)
}

// Find returns the index of the currency that goes by a name, in any of its exact spellings.
func Find(currencies []Currency, spelling string) (int, bool) {
	n, ok := newLexicon(currencies).names[strings.Join(wordsOf(spelling), " ")]
	return n.currency, ok
}
