// Package money counts dollars exactly.
package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"jikai/engine/base/whitespace"
)

// Cents is an amount of money.
type Cents int64

// String gives "2.70", the form for files and spreadsheets.
func (c Cents) String() string {
	if c < 0 {
		return "-" + (-c).String()
	}
	return fmt.Sprintf("%d.%02d", c/100, c%100)
}

// Dollars gives "$2.70".
func (c Cents) Dollars() string {
	if c < 0 {
		return "-" + (-c).Dollars()
	}
	return "$" + c.String()
}

// Short gives "30¢" below a dollar and "$2.70" from there up, as a zine prints its prices.
func (c Cents) Short() string {
	if c > 0 && c < 100 {
		return fmt.Sprintf("%d¢", c)
	}
	return c.Dollars()
}

func (c Cents) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Cents) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// The two ways to write an amount. Each captures the number without its sign of currency.
var (
	inCents   = regexp.MustCompile(`^(\d{1,9}) ?(?:¢|c|cents?)$`)
	inDollars = regexp.MustCompile(`^(?:us\$|usd|\$)? ?([\d.,' ]*\d\.?) ?(?:\$|usd|dollars?)?$`)
)

// dollarForms are the ways to write a number of dollars. Each captures the dollars, then the cents.
var dollarForms = []*regexp.Regexp{
	regexp.MustCompile(`^(\d{0,9})(?:\.(\d{0,2})0*|,(\d{1,2}))?$`),            // 1200.50 or 1200,50
	regexp.MustCompile(`^([1-9]\d{0,2}(?:[,' ]\d{3}){1,2})(?:\.(\d{1,2}))?$`), // 1,200.50
	regexp.MustCompile(`^([1-9]\d{0,2}(?:[. ]\d{3}){1,2}),(\d{1,2})$`),        // 1.200,50
}

var (
	ambiguous = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`) // 1.200 is a dollar twenty or twelve hundred
	negative  = regexp.MustCompile(`^\D*[-−(]\D*\d|\d ?[-−]$`)
	notDigit  = regexp.MustCompile(`\D`)
)

// Parse reads an amount that is not negative: "0.30", "$.30", "30¢", "0,30" or "$1,200.00".
func Parse(text string) (Cents, error) {
	s := strings.ToLower(whitespace.Collapse(text))
	if m := inCents.FindStringSubmatch(s); m != nil {
		return digits(m[1]), nil
	}
	if m := inDollars.FindStringSubmatch(s); m != nil {
		if ambiguous.MatchString(m[1]) {
			return 0, fmt.Errorf("%q is ambiguous: write dollars and two places of cents, as in \"3.00\"", text)
		}
		for _, form := range dollarForms {
			if parts := form.FindStringSubmatch(m[1]); parts != nil {
				cents := strings.Join(parts[2:], "") + "00" // ".5" is fifty cents
				return digits(parts[1])*100 + digits(cents[:2]), nil
			}
		}
	}
	if negative.MatchString(s) {
		return 0, fmt.Errorf("%q is negative, and an amount of money may not be", text)
	}
	return 0, fmt.Errorf("%q is not an amount in dollars and whole cents, such as \"3.00\" or \"30¢\"", text)
}

// digits reads the digits of s as a number, whatever is between them.
func digits(s string) Cents {
	n, _ := strconv.ParseInt(notDigit.ReplaceAllString(s, ""), 10, 64) // the patterns bound the length
	return Cents(n)
}
