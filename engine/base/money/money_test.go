package money

import (
	"strings"
	"testing"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]Cents{
		"0.30": 30, "0.3": 30, "$.30": 30, "30¢": 30, "30 cents": 30, "0,30": 30, "3": 300, "US$ 3.": 300,
		"$1,200.50": 120050, "1.200,50": 120050, "0.300": 30,
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"1.200": "ambiguous", "-3.00": "negative", "($3)": "negative", "0.305": "two decimal places", "three": "not an amount",
		"": "not an amount", "99999999999999999999": "not an amount",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("$1,200.50")
	f.Fuzz(func(t *testing.T, text string) {
		if amount, err := Parse(text); err == nil {
			if again, _ := Parse(amount.String()); again != amount || amount < 0 {
				t.Errorf("%q is %v, which reads back as %v", text, amount, again)
			}
		}
	})
}
