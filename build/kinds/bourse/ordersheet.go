package bourse

import (
	"strconv"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/ordersheet"
	"jikai/engine/base/words"
	"jikai/engine/bourse"
)

// OrderSheet offers the living currencies at their closing prices, which are those of the next trades.
func (f *Facts) OrderSheet(w *words.Book, _ compose.FindBoard) *ordersheet.Sheet {
	mark := w.Say("money.decimal_mark")
	market := &ordersheet.Market{
		Money:       strings.Replace(w.Hundredths(0), "0"+mark+"00", "{number}", 1),
		DecimalMark: mark,
		StandPat:    "No trades",
	}
	for _, c := range f.Currencies {
		if price := f.Prices[c.Name].New; price > 0 {
			market.Currencies = append(market.Currencies, ordersheet.Currency{
				Name:    c.Name,
				Price:   price,
				Sell:    "Sell {number} " + c.Name,
				Buy:     "Buy {number} " + c.Name,
				BuyRest: "Buy as many " + c.Name + " as possible",
			})
		}
	}
	for _, company := range f.Companies() {
		trader := ordersheet.Trader{Name: company}
		for _, c := range market.Currencies {
			held := f.Traders[company].Holdings[c.Name]
			trader.Holds = append(trader.Holds, held)
			trader.MaySell = append(trader.MaySell, min(held, bourse.SaleLimit))
		}
		market.Traders = append(market.Traders, trader)
	}
	if len(market.Traders) == 0 || len(market.Currencies) == 0 {
		return nil
	}
	return &ordersheet.Sheet{Turn: strconv.Itoa(len(f.History)), Press: true, Market: market}
}
