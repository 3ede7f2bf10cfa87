// Package money counts money exactly, in any one currency.
package money

import "fmt"

// Cents is an amount of money, in hundredths of the zine's currency.
type Cents int64

// String gives "2.70", the form for files and spreadsheets.
func (c Cents) String() string {
	if c < 0 {
		return "-" + (-c).String()
	}
	return fmt.Sprintf("%d.%02d", c/100, c%100)
}

func (c Cents) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Cents) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}

// Parse reads what String writes, or any amount in dollars.
func Parse(text string) (Cents, error) { return Currency("").Parse(text) }
