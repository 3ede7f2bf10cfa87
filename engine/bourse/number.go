package bourse

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"jikai/engine/base/lazy"
	"jikai/engine/base/money"
)

// mostUnits is where a quantity is capped, so that no product of it can overflow.
const mostUnits = 999_999_999

// wholeShare is the N of an Amount of 100%. It is fine enough for a hundredth of a percent, and for a third.
const wholeShare = 30_000

var (
	// numeral takes every digit that hangs together, so that a malformed number is refused whole.
	numeral = lazy.Compile(`(?i)^[$£€]? ?(?:\d+(?:[,./]\d+)*|\.\d+)(?: ?(?:¢|%|[cp]\b|cents\b|pence\b|per ?cent\b))?`)

	wholeNumber = lazy.Compile(`^(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)$`)
	percentage  = lazy.Compile(`(?i)^(\d*)(?:[.,](\d+))? ?(?:%|per ?cent)$`)
	fraction    = lazy.Compile(`^(\d)/(\d\d?)$`)

	// poundsAsMoney matches what follows the £ of a sum of money. A bare "£200" is 200 Pounds.
	poundsAsMoney = lazy.Compile(`(?i)^ ?(?:\d*\.\d|[\d,]+['’]?s? (?:worth|of)\b)`)

	spellFractions = strings.NewReplacer("½", "1/2", "⅓", "1/3", "⅔", "2/3", "¼", "1/4", "¾", "3/4")
	spellMoney     = strings.NewReplacer("£", "$", "€", "$", "pence", "c", "p", "c")
)

// startsNumber reports whether r is the first character of "500", ".95", "½" or "$ 1.10".
func startsNumber(r rune, before, after string) bool {
	switch r {
	case '.':
		return startsWithDigit(after) && !endsInWord(before)
	case '$', '€':
		return startsWithDigit(strings.TrimPrefix(strings.TrimPrefix(after, " "), "."))
	case '£':
		followsEquals := strings.HasSuffix(strings.TrimRight(before, " "), "=")
		return poundsAsMoney.MatchString(after) || followsEquals && startsWithDigit(after)
	}
	return strings.ContainsRune("0123456789½⅓⅔¼¾", r)
}

// numeralLength measures the number that s starts with.
func numeralLength(s string) int {
	if n := len(numeral.FindString(s)); n > 0 {
		return n
	}
	_, size := utf8.DecodeRuneInString(s)
	return size
}

// readNumeral reads "500", "1,000", "62.5%", "1/3" or a sum of money.
func readNumeral(s string) (Amount, bool) {
	if wholeNumber.MatchString(s) {
		return Amount{Units, capped(strings.ReplaceAll(s, ",", ""))}, true
	}
	if m := percentage.FindStringSubmatch(s); m != nil {
		hundredths := capped(m[1])*100 + capped((m[2] + "00")[:2])
		return Amount{Percent, min(hundredths*(wholeShare/10_000), wholeShare)}, true
	}
	if m := fraction.FindStringSubmatch(spellFractions.Replace(s)); m != nil {
		above, below := capped(m[1]), capped(m[2])
		if above >= below || wholeShare%below != 0 {
			return Amount{}, false
		}
		return Amount{Percent, wholeShare / below * above}, true
	}
	// "1,50" may be money, but it may as well be a slip for 1,500.
	if !strings.ContainsAny(s, "$£€¢.cCpP") {
		return Amount{}, false
	}
	cents, err := money.Parse(spellMoney.Replace(strings.ToLower(s)))
	return Amount{Worth, int(min(cents, mostUnits))}, err == nil
}

// capped reads digits, of which there may be none or too many.
func capped(digits string) int {
	n, _ := strconv.Atoi(digits) // too many give the largest int
	return min(n, mostUnits)
}

// shareInWords gives "62.5%", or "1/3" for a share that no percentage is exactly.
func shareInWords(n int) string {
	const hundredth = wholeShare / 10_000
	for below := 3; n%hundredth != 0 && below < 100; below += 3 {
		if n*below%wholeShare == 0 {
			return fmt.Sprintf("%d/%d", n*below/wholeShare, below)
		}
	}
	return strconv.FormatFloat(float64(n/hundredth)/100, 'f', -1, 64) + "%"
}

// spelledNumber reads "five hundred" or "two hundred and fifty".
func spelledNumber(bare []token) (n, length int) {
	thousands := 0
	for i, t := range bare {
		value, ok := numberWords[t.word]
		afterHundred := i > 0 && bare[i-1].word == "hundred"
		switch {
		case t.word == "and" && afterHundred:
			continue
		case !ok:
			return min(thousands+n, mostUnits), length
		case value == 1000:
			thousands = max(n, 1) * 1000
			n = 0
		case value == 100:
			n = min(max(n, 1)*100, mostUnits)
		default:
			n += value
		}
		length = i + 1
	}
	return min(thousands+n, mostUnits), length
}

var numberWords = map[string]int{
	"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
	"eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16, "seventeen": 17,
	"eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70,
	"eighty": 80, "ninety": 90, "hundred": 100, "thousand": 1000,
}
