package money

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/currency"
)

// A Currency is a code of ISO 4217, such as "GBP". The zero Currency is that of a zine which names
// none, and counts as US dollars.
type Currency string

const usDollars = "USD"

// newerCodes are those that ISO has issued since the library's table was made.
var newerCodes = []string{"MRU", "SLE", "UYW", "VED", "VES", "XCG", "ZWG"}

// ParseCurrency reads a code in any letter case.
func ParseCurrency(text string) (Currency, error) {
	code := strings.ToUpper(strings.TrimSpace(text))
	unit, err := currency.ParseISO(code)
	isKnown := err == nil && unit != currency.XXX
	if !isKnown && !slices.Contains(newerCodes, code) {
		return "", fmt.Errorf(`%q is not a currency's three-letter code, such as "USD", "GBP" or "EUR"`, text)
	}
	return Currency(code), nil
}

// Code gives the three letters.
func (c Currency) Code() string {
	if c == "" {
		return usDollars
	}
	return string(c)
}

// Symbol gives the sign that is printed for the currency, such as "£" or "kr", or else its code.
func (c Currency) Symbol() string {
	if symbol := c.homeSymbol(); !strings.ContainsAny(symbol, unprintable) {
		return symbol
	}
	return c.Code()
}

// unprintable are the signs that the built-in fonts lack. A test holds that there are no others.
const unprintable = "৳₾₹៛₸₽฿₺"

// homeSymbol gives the sign that people write where the currency is used.
func (c Currency) homeSymbol() string {
	unit, err := currency.ParseISO(c.Code())
	if err != nil {
		return c.Code()
	}
	return fmt.Sprint(currency.NarrowSymbol(unit))
}

// A custom is how people write a currency, besides by its code and symbol.
type custom struct {
	small      string   // the sign of a hundredth
	names      []string // of the unit
	smallNames []string // of a hundredth
}

var (
	dollarNames = []string{"dollars", "dollar"}
	centNames   = []string{"¢", "c", "cents", "cent"}

	customs = map[string]custom{
		"USD": {"¢", append([]string{"us$"}, dollarNames...), centNames},
		"CAD": {"¢", append([]string{"ca$", "c$"}, dollarNames...), centNames},
		"AUD": {"c", append([]string{"au$", "a$"}, dollarNames...), centNames},
		"NZD": {"c", append([]string{"nz$"}, dollarNames...), centNames},
		"EUR": {"c", []string{"euros", "euro"}, centNames},
		"ZAR": {"c", []string{"rand"}, centNames},
		"GBP": {"p", []string{"pounds", "pound"}, []string{"p", "pence"}},
		"JPY": {"", []string{"￥", "円", "yen"}, nil},
	}
)

// SmallSymbol gives the sign that follows a number of hundredths, such as "¢", or nothing if there is none.
func (c Currency) SmallSymbol() string { return customs[c.Code()].small }

// Places is how many decimal places the currency is written with.
func (c Currency) Places() int {
	unit, err := currency.ParseISO(c.Code())
	if err != nil {
		return 2
	}
	places, _ := currency.Standard.Rounding(unit)
	return places
}

// Number writes an amount with no symbol, in the currency's decimal places. It never rounds.
func (c Currency) Number(amount Cents) string {
	places := c.Places()
	if places == 0 {
		return strings.TrimSuffix(amount.String(), ".00")
	}
	return amount.String() + strings.Repeat("0", max(places-2, 0))
}
