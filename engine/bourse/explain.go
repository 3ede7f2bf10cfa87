package bourse

import (
	"cmp"
	"fmt"
	"strings"

	"jikai/engine/base/money"
	"jikai/engine/base/words"
	"jikai/engine/postal/houserule"
)

// Summary says what a trader did: "sells 500 Marks; buys 526 Lira".
func (d Dealing) Summary() string {
	switch d.Outcome {
	case Traded:
		return "sells " + Lots(nil, d.Sold) + "; buys " + Lots(nil, d.Bought)
	case StoodPat:
		return "stands pat"
	case NoOrders:
		return "sent no orders"
	}
	return "makes no trade"
}

// Lots lists what changed hands in some trades: "500 Marks, 100 Lira".
func Lots(w *words.Book, trades []Trade) string {
	var lots []string
	for _, t := range trades {
		if t.Units > 0 {
			lots = append(lots, w.Say("bourse.lot", "count", t.Units, "currency", t.Currency))
		}
	}
	return cmp.Or(strings.Join(lots, ", "), w.Say("bourse.nothing"))
}

// Remarks explain each way in which a dealing differs from its orders, in words fit to print.
// They never quote a letter.
func (d Dealing) Remarks(w *words.Book) []string {
	var remarks []string
	for _, t := range d.Sold {
		if t.Note != "" {
			remarks = append(remarks, t.saleRemark(w))
		}
	}
	for _, t := range d.Bought {
		if t.Note != "" {
			remarks = append(remarks, t.purchaseRemark(w))
		}
	}
	if d.Unread > 0 {
		remarks = append(remarks, w.Say("bourse.unread", "count", d.Unread))
	}
	switch d.Outcome {
	case Conditional:
		remarks = append(remarks, houserule.BourseConditions.In(w, w.Say("bourse.conditional")))
	case NothingToBuy:
		remarks = append(remarks, houserule.BourseTrading.In(w, w.Say("bourse.nothing_to_buy")))
	case NothingSold:
		remarks = append(remarks, houserule.BourseTrading.In(w, w.Say("bourse.nothing_sold")))
	}
	return remarks
}

func (t Trade) saleRemark(w *words.Book) string {
	switch {
	case t.Note == Dead:
		return houserule.BourseDeath.In(w, t.say(w, "bourse.dead_sale"))
	case t.Note == OverLimit:
		return houserule.BourseLimit.In(w, t.say(w, "bourse.sale_over_limit"))
	case t.Units == 0:
		return t.say(w, "bourse.none_held")
	}
	return t.say(w, "bourse.too_few_held")
}

func (t Trade) purchaseRemark(w *words.Book) string {
	switch {
	case t.Note == Dead:
		return houserule.BourseDeath.In(w, t.say(w, "bourse.dead_purchase"))
	case t.Note == NoMoney && t.Units == 0:
		return houserule.BourseSpending.In(w, t.say(w, "bourse.no_money"))
	case t.Note == NoMoney:
		return houserule.BourseSpending.In(w, t.say(w, "bourse.too_little_money"))
	}
	return houserule.BourseSpending.In(w, t.say(w, "bourse.topped_up"))
}

func (t Trade) say(w *words.Book, key string) string {
	return w.Say(key, "currency", t.Currency, "asked", t.Asked, "count", t.Units)
}

// words gives an order in the plainest form, which reads back as the same order.
func (o Order) words(currencies []Currency, moneySign string) string {
	name := currencies[o.Currency].Name
	verb := "Sell"
	if o.Side == Buy {
		verb = "Buy"
	}
	switch n := o.Amount.N; {
	case o.Amount.Measure == Units:
		return fmt.Sprintf("%s %d %s", verb, n, name)
	case o.Amount.Measure == Worth:
		return fmt.Sprintf("%s %s%s worth of %s", verb, moneySign, money.Cents(n), name)
	case o.Amount.Measure == Percent:
		return fmt.Sprintf("%s %s %s", verb, shareInWords(n), name)
	case o.Side == Sell:
		return "Sell all " + name
	}
	return "Buy as many " + name + " as possible"
}
