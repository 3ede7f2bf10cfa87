package money

import (
	"strings"
	"testing"
)

func TestAnAmountIsReadInItsOwnCurrency(t *testing.T) {
	for currency, amounts := range map[Currency]map[string]Cents{
		"GBP": {"£9.00": 900, "£9": 900, "50p": 50, "50 pence": 50, "9 GBP": 900, "gbp 1,200.50": 120050, "2 pounds": 200},
		"EUR": {"€2,50": 250, "2,50 €": 250, "1.200,50 EUR": 120050, "30c": 30},
		"CAD": {"$3": 300, "C$3": 300, "30¢": 30},
		"JPY": {"¥300": 30000, "1,200円": 120000},
		"SEK": {"25 kr": 2500, "kr. 25": 2500, "25 kr.": 2500},
		"PLN": {"5,50 zł": 550},
		"INR": {"₹50": 5000, "INR 50": 5000},
		"KWD": {"1.250": 125},
	} {
		for text, want := range amounts {
			if got, err := currency.Parse(text); got != want || err != nil {
				t.Errorf("%q in %s: got %v, %v", text, currency, got, err)
			}
		}
	}
}

func TestAnotherCurrencyIsNeverTakenForOurs(t *testing.T) {
	for currency, amounts := range map[Currency][]string{
		"": {"£9.00", "50p", "9 GBP"}, "GBP": {"$3", "30¢", "€3", "£3 USD"}, "CAD": {"US$3"}, "JPY": {"30c"},
	} {
		for _, text := range amounts {
			if _, err := currency.Parse(text); err == nil || !strings.Contains(err.Error(), "is not in "+currency.Code()) {
				t.Errorf("%q in %s: got %v", text, currency.Code(), err)
			}
			if !IsAmount(text) {
				t.Errorf("%q needs quotes", text)
			}
		}
	}
}

func TestParseCurrency(t *testing.T) {
	for text, want := range map[string]Currency{" gbp ": "GBP", "VES": "VES", "£": "", "pounds": "", "XXX": "", "QQQ": "", "": ""} {
		if got, err := ParseCurrency(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
