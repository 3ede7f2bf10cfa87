// Package money counts dollars exactly.
package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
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

var (
	inCents   = regexp.MustCompile(`^(\d{1,9}) ?(?:¢|c|cents?)$`)
	inDollars = regexp.MustCompile(`^(?:us\$|usd|\$)? ?([\d.,' ]*\d\.?) ?(?:\$|usd|dollars?)?$`)
	plain     = regexp.MustCompile(`^(\d{0,9})(?:\.(\d{0,2})0*|,(\d{1,2}))?$`)
	grouped   = regexp.MustCompile(`^([1-9]\d{0,2}(?:[,' ]\d{3}){1,2})(?:\.(\d{1,2}))?$`)
	european  = regexp.MustCompile(`^([1-9]\d{0,2}(?:[. ]\d{3}){1,2}),(\d{1,2})$`)
	twoWays   = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	negative  = regexp.MustCompile(`^\D*[-−(]\D*\d|\d ?[-−]$`)
	notDigit  = regexp.MustCompile(`\D`)
)

// Parse reads an amount that is not negative: "0.30", "$.30", "30¢", "0,30" or "$1,200.00".
func Parse(text string) (Cents, error) {
	s := strings.ToLower(strings.Join(strings.Fields(text), " "))
	if m := inCents.FindStringSubmatch(s); m != nil {
		return digits(m[1]), nil
	}
	if m := inDollars.FindStringSubmatch(s); m != nil {
		if twoWays.MatchString(m[1]) {
			return 0, fmt.Errorf("%q is ambiguous: write dollars and two places of cents, as in \"3.00\"", text)
		}
		for _, form := range []*regexp.Regexp{plain, grouped, european} {
			if p := form.FindStringSubmatch(m[1]); p != nil {
				return digits(p[1])*100 + digits((strings.Join(p[2:], "") + "00")[:2]), nil
			}
		}
	}
	if negative.MatchString(s) {
		return 0, fmt.Errorf("%q is negative, and an amount of money may not be", text)
	}
	return 0, fmt.Errorf("%q is not an amount in dollars and whole cents, such as \"3.00\" or \"30¢\"", text)
}

func digits(s string) Cents {
	n, _ := strconv.ParseInt(notDigit.ReplaceAllString(s, ""), 10, 64) // the patterns bound the length
	return Cents(n)
}
