package bourse

import (
	"slices"

	"jikai/engine/base/money"
)

// A desk carries out one trader's orders at the prices with which the turn opened.
type desk struct {
	currencies []Currency
	prices     []int // 0 for a dead currency
	holdings   []int // changed in place
	net        []int // everyone's, changed in place
}

// deal sells, then spends the proceeds (rules 2, 4 and 5).
func (d desk) deal(orders []Order) Dealing {
	var sales, purchases []Order
	for _, o := range orders {
		if o.Side == Sell {
			sales = append(sales, o)
		} else {
			purchases = append(purchases, o)
		}
	}
	if !slices.ContainsFunc(purchases, d.living) {
		return Dealing{Outcome: NothingToBuy, Bought: d.ignore(purchases)}
	}
	sold, raised := d.sell(sales)
	if raised == 0 {
		return Dealing{Outcome: NothingSold, Sold: sold}
	}
	bought, left := d.buy(purchases, raised)
	return Dealing{Outcome: Traded, Sold: sold, Bought: bought, Lost: money.Cents(left)}
}

func (d desk) living(o Order) bool { return d.prices[o.Currency] > 0 }

func (d desk) ignore(dead []Order) (trades []Trade) {
	for _, o := range dead {
		trades = append(trades, d.ignored(o))
	}
	return trades
}

func (d desk) ignored(o Order) Trade {
	trade := Trade{Currency: d.currencies[o.Currency].Name, Note: Dead}
	if o.Amount.Measure == Units {
		trade.Asked = o.Amount.N
	}
	return trade
}

// sell makes one trade of all the sales of each currency, in the order first written.
func (d desk) sell(sales []Order) (trades []Trade, raised int) {
	for i, o := range sales {
		same := func(other Order) bool { return other.Currency == o.Currency }
		if slices.ContainsFunc(sales[:i], same) {
			continue
		}
		if !d.living(o) {
			trades = append(trades, d.ignored(o))
			continue
		}
		trade := d.sale(o.Currency, sales[i:])
		d.move(o.Currency, -trade.Units)
		raised += trade.Units * d.prices[o.Currency]
		trades = append(trades, trade)
	}
	return trades, raised
}

func (d desk) sale(currency int, sales []Order) Trade {
	held, asked := d.holdings[currency], 0
	for _, o := range sales {
		if o.Currency != currency {
			continue
		}
		switch o.Amount.Measure {
		case All:
			asked += held
		case Units:
			asked += o.Amount.N
		case Worth:
			asked += o.Amount.N / d.prices[currency]
		case Percent:
			asked += held * o.Amount.N / 100
		}
	}
	trade := Trade{Currency: d.currencies[currency].Name, Asked: asked, Units: min(asked, held, SaleLimit)}
	switch {
	case trade.Units == SaleLimit && asked > SaleLimit:
		trade.Note = OverLimit
	case trade.Units < asked || held == 0:
		trade.Note = NotHeld
	}
	return trade
}

// buy fills purchases in the order written. What is left buys more of the last living currency.
func (d desk) buy(purchases []Order, raised int) (trades []Trade, left int) {
	last := len(purchases) - 1
	for !d.living(purchases[last]) {
		last--
	}
	left = raised
	for i, o := range purchases {
		if !d.living(o) {
			trades = append(trades, d.ignored(o))
			continue
		}
		price := d.prices[o.Currency]
		trade := purchase(o.Amount, price, raised, left, i == last)
		trade.Currency = d.currencies[o.Currency].Name
		d.move(o.Currency, trade.Units)
		left -= trade.Units * price
		trades = append(trades, trade)
	}
	return trades, left
}

func purchase(amount Amount, price, raised, left int, last bool) Trade {
	affordable := left / price
	var asked int
	switch amount.Measure {
	case All:
		if affordable == 0 {
			return Trade{Note: NoMoney}
		}
		return Trade{Units: affordable}
	case Units:
		asked = amount.N
	case Worth:
		asked = amount.N / price
	case Percent:
		asked = raised * amount.N / 100 / price
	}
	switch {
	case asked > affordable:
		return Trade{Units: affordable, Asked: asked, Note: NoMoney}
	case last && amount.Measure == Percent && (affordable-asked)*price < left/100:
		return Trade{Units: affordable, Asked: affordable} // only the other shares' small change
	case asked < affordable && last:
		return Trade{Units: affordable, Asked: asked, Note: ToppedUp}
	}
	return Trade{Units: asked, Asked: asked}
}

func (d desk) move(currency, units int) {
	d.holdings[currency] += units
	d.net[currency] += units
}

// moved is a price after a turn's net buying (rules 3 and 6). Go's division drops the fraction toward zero.
func moved(price, net int) int { return max(price+net/block, FloorPrice) }
