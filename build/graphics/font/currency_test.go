package font

import (
	"testing"

	"golang.org/x/text/currency"

	"jikai/build/graphics/frame"
	"jikai/engine/base/money"
)

func TestEveryCurrencysSymbolCanBePrinted(t *testing.T) {
	tried := 0
	for all := currency.Query(currency.Historical, currency.NonTender); all.Next(); {
		c, err := money.ParseCurrency(all.Unit().String())
		if err != nil {
			continue
		}
		tried++
		for _, face := range []frame.Face{{Family: frame.Serif}, {Family: frame.Sans, Bold: true}, {Family: frame.Mono}} {
			if missing := Builtin.Missing(face, c.Symbol()+c.SmallSymbol()); len(missing) > 0 {
				t.Errorf("%s: no font has %c", c, missing)
			}
		}
	}
	if tried < 150 {
		t.Errorf("only %d currencies were tried", tried)
	}
}
