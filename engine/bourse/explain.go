package bourse

import (
	"cmp"
	"fmt"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/money"
)

// Summary says what a trader did: "sells 500 Marks; buys 526 Lira".
func (d Dealing) Summary() string {
	switch d.Outcome {
	case Traded:
		return "sells " + listTrades(d.Sold) + "; buys " + listTrades(d.Bought)
	case StoodPat:
		return "stands pat"
	case NoOrders:
		return "sent no orders"
	}
	return "makes no trade"
}

func listTrades(trades []Trade) string {
	var parts []string
	for _, t := range trades {
		if t.Units > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", t.Units, t.Currency))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing")
}

// Remarks explain each way in which a dealing differs from its orders, in words fit to print.
// They never quote a letter.
func (d Dealing) Remarks() []string {
	var remarks []string
	for _, t := range d.Sold {
		if t.Note != "" {
			remarks = append(remarks, t.remark("sale"))
		}
	}
	for _, t := range d.Bought {
		if t.Note != "" {
			remarks = append(remarks, t.remark("purchase"))
		}
	}
	if d.Unread > 0 {
		remarks = append(remarks, diag.Count(d.Unread, "order")+" could not be read")
	}
	switch d.Outcome {
	case Conditional:
		remarks = append(remarks, "conditional orders are not allowed, so the set is void (rule 11)")
	case NothingToBuy:
		remarks = append(remarks, "nothing was sold, since no living currency was named to buy (rule 2)")
	case NothingSold:
		remarks = append(remarks, "nothing was bought, since no sale raised any money (rule 2)")
	}
	return remarks
}

func (t Trade) remark(noun string) string {
	cut := fmt.Sprintf("%s of %d %s cut to %d", noun, t.Asked, t.Currency, t.Units)
	switch {
	case t.Note == Dead:
		return fmt.Sprintf("%s of %s ignored: they are worthless (rule 9)", noun, t.Currency)
	case t.Note == OverLimit:
		return cut + ", the limit (rule 5)"
	case t.Note == NotHeld && t.Units == 0:
		return fmt.Sprintf("held no %s to sell", t.Currency)
	case t.Note == NotHeld:
		return cut + ", all that were held"
	case t.Note == NoMoney && t.Units == 0:
		return fmt.Sprintf("no money was left for %s (rule 4)", t.Currency)
	case t.Note == NoMoney:
		return cut + ", all that the money would buy (rule 4)"
	}
	return fmt.Sprintf("%s of %d %s topped up to %d with the money left (rule 4)", noun, t.Asked, t.Currency, t.Units)
}

// words gives an order in the plainest form, which reads back as the same order.
func (o Order) words(currencies []Currency) string {
	name := currencies[o.Currency].Name
	verb := "Sell"
	if o.Side == Buy {
		verb = "Buy"
	}
	switch n := o.Amount.N; {
	case o.Amount.Measure == Units:
		return fmt.Sprintf("%s %d %s", verb, n, name)
	case o.Amount.Measure == Worth:
		return fmt.Sprintf("%s %s worth of %s", verb, money.Cents(n).Dollars(), name)
	case o.Amount.Measure == Percent:
		return fmt.Sprintf("%s %d%% %s", verb, n, name)
	case o.Side == Sell:
		return "Sell all " + name
	}
	return "Buy as many " + name + " as possible"
}
