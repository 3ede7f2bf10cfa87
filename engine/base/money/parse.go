package money

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
)

// written cuts an amount into the sign before it, its number and the sign after it.
var written = lazy.Compile(`^(\pL+\. |[\pL\p{Sc}]*) ?([\d.,' ]*\d\.?) ?([\pL\p{Sc}]*|\pL+\.)$`)

// numberForms are the ways to write the number. Each captures the whole units, then the hundredths.
var numberForms = []*lazy.Regexp{
	lazy.Compile(`^(\d{0,9})(?:\.(\d{0,2})0*|,(\d{1,2}))?$`),            // 1200.50 or 1200,50
	lazy.Compile(`^([1-9]\d{0,2}(?:[,' ]\d{3}){1,2})(?:\.(\d{1,2}))?$`), // 1,200.50
	lazy.Compile(`^([1-9]\d{0,2}(?:[. ]\d{3}){1,2}),(\d{1,2})$`),        // 1.200,50
}

var (
	wholeNumber = lazy.Compile(`^\d{1,9}$`)
	ambiguous   = lazy.Compile(`^[1-9]\d{0,2}\.\d{3}$`) // 1.200 is one and a fifth, or twelve hundred
	negative    = lazy.Compile(`^\D*[-−(]\D*\d|\d ?[-−]$`)
	notDigit    = lazy.Compile(`\D`)
	anySymbol   = lazy.Compile(`^\pL{0,2}\p{Sc}$`)
)

// Parse reads an amount that is not negative: "0.30", "$.30", "30¢", "0,30" or "$1,200.00" in dollars,
// and "£9", "50p" or "9 GBP" in pounds. The sign of any other currency is a fault.
func (c Currency) Parse(text string) (Cents, error) {
	s := strings.ToLower(whitespace.Collapse(text))
	if negative.MatchString(s) {
		return 0, fmt.Errorf("%q is negative, and an amount of money may not be", text)
	}
	before, number, after := cutSigns(s)
	isSmall := before == "" && slices.Contains(customs[c.Code()].smallNames, after)
	switch {
	case isSmall && wholeNumber.MatchString(number):
		return digits(number), nil
	case isSmall || number == "":
		return 0, c.notAnAmount(text)
	case !c.goesBy(before) || !c.goesBy(after):
		return 0, fmt.Errorf("%q is not in %s, the zine's currency; write it like %s, or set currency in content/zine.toml",
			text, c.Code(), c.examples())
	case ambiguous.MatchString(number) && c.Places() != 3:
		return 0, fmt.Errorf("%q is ambiguous: write it with two decimal places, as in \"3.00\"", text)
	}
	for _, form := range numberForms {
		if parts := form.FindStringSubmatch(number); parts != nil {
			hundredths := strings.Join(parts[2:], "") + "00" // ".5" is fifty of them
			return digits(parts[1])*100 + digits(hundredths[:2]), nil
		}
	}
	return 0, c.notAnAmount(text)
}

// cutSigns takes an amount apart. The number is empty if the text is no amount.
func cutSigns(text string) (before, number, after string) {
	m := written.FindStringSubmatch(text)
	if m == nil {
		return "", "", ""
	}
	return strings.TrimRight(m[1], ". "), m[2], strings.TrimSuffix(m[3], ".")
}

// goesBy reports whether a sign, which may be missing, can stand for the currency.
func (c Currency) goesBy(sign string) bool {
	if sign == "" || slices.Contains(customs[c.Code()].names, sign) {
		return true
	}
	return strings.EqualFold(sign, c.Code()) || strings.EqualFold(sign, c.homeSymbol())
}

func (c Currency) notAnAmount(text string) error {
	return fmt.Errorf("%q is not an amount of money with at most two decimal places, such as %s", text, c.examples())
}

func (c Currency) examples() string {
	if small := c.SmallSymbol(); small != "" {
		return `"3.00" or "30` + small + `"`
	}
	return strconv.Quote(c.Number(300))
}

// IsAmount reports whether text is an amount in some currency, for a reader that does not know which.
func IsAmount(text string) bool {
	before, number, after := cutSigns(strings.ToLower(whitespace.Collapse(text)))
	_, err := Currency("").Parse(number)
	return err == nil && isSign(before) && isSign(after)
}

func isSign(sign string) bool {
	for _, custom := range customs {
		if slices.Contains(custom.names, sign) || slices.Contains(custom.smallNames, sign) {
			return true
		}
	}
	_, err := ParseCurrency(sign)
	return sign == "" || err == nil || anySymbol.MatchString(sign)
}

// digits reads the digits of s as a number, whatever is between them.
func digits(s string) Cents {
	n, _ := strconv.ParseInt(notDigit.ReplaceAllString(s, ""), 10, 64) // the patterns bound the length
	return Cents(n)
}
