package bourse

import (
	"jikai/build/kinds/kind"
	"jikai/engine/bourse"
)

// Inbox knows a trader's letter by the currencies that it buys and sells.
func (r review) Inbox(number int) kind.Inbox {
	inbox := kind.Inbox{Table: "orders", Words: []string{"bourse", "trades", "trading"}, TakesPress: true}
	recognizer := bourse.NewRecognizer(r.setup.Currencies)
	for _, trader := range r.setup.Traders {
		if trader.Joined > number {
			continue
		}
		likeness := func(text string) kind.Likeness {
			switch ordered, trades := recognizer.Recognize(text, trader.Company); {
			case trades:
				return kind.Fits
			case ordered:
				return kind.Like
			}
			return kind.Unlike
		}
		inbox.Writers = append(inbox.Writers, kind.Writer{Person: trader.Person, Name: trader.Company, Likeness: likeness})
	}
	return inbox
}
