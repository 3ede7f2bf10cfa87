package bourse

import (
	"slices"

	"jikai/engine/base/money"
)

// A broker carries out one trader's orders at the prices with which the turn opened.
type broker struct {
	currencies []Currency
	prices     []int // 0 for a dead currency
	holdings   []int // changed in place
	net        []int // everyone's, changed in place
}

// deal sells, then spends the proceeds (rules 2, 4 and 5).
func (b broker) deal(orders []Order) Dealing {
	var sales, purchases []Order
	for _, o := range orders {
		if o.Side == Sell {
			sales = append(sales, o)
		} else {
			purchases = append(purchases, o)
		}
	}
	if !slices.ContainsFunc(purchases, b.isLive) {
		return Dealing{Outcome: NothingToBuy, Bought: b.ignoreAll(purchases)}
	}
	sold, raised := b.sell(sales)
	if raised == 0 {
		return Dealing{Outcome: NothingSold, Sold: sold}
	}
	bought, left := b.buy(purchases, raised)
	return Dealing{Outcome: Traded, Sold: sold, Bought: bought, Lost: money.Cents(left)}
}

func (b broker) isLive(o Order) bool { return b.prices[o.Currency] > 0 }

func (b broker) ignoreAll(dead []Order) (trades []Trade) {
	for _, o := range dead {
		trades = append(trades, b.ignored(o))
	}
	return trades
}

// ignored is the trade for an order in a dead currency.
func (b broker) ignored(o Order) Trade {
	trade := Trade{Currency: b.currencies[o.Currency].Name, Note: Dead}
	if o.Amount.Measure == Units {
		trade.Asked = o.Amount.N
	}
	return trade
}

// sell makes one trade of all the sales of each currency, in the order first written.
func (b broker) sell(sales []Order) (trades []Trade, raised int) {
	for i, o := range sales {
		same := func(other Order) bool { return other.Currency == o.Currency }
		if slices.ContainsFunc(sales[:i], same) {
			continue
		}
		if !b.isLive(o) {
			trades = append(trades, b.ignored(o))
			continue
		}
		trade := b.sale(o.Currency, sales[i:])
		b.move(o.Currency, -trade.Units)
		raised += trade.Units * b.prices[o.Currency]
		trades = append(trades, trade)
	}
	return trades, raised
}

// sale adds up the sales of one currency, and cuts them to what is held and allowed.
func (b broker) sale(currency int, sales []Order) Trade {
	held := b.holdings[currency]
	asked := 0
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
			asked += o.Amount.N / b.prices[currency]
		case Percent:
			asked += held * o.Amount.N / wholeShare
		}
	}
	trade := Trade{Currency: b.currencies[currency].Name, Asked: asked, Units: min(asked, held, SaleLimit)}
	switch {
	case trade.Units == SaleLimit && asked > SaleLimit:
		trade.Note = OverLimit
	case trade.Units < asked || held == 0:
		trade.Note = NotHeld
	}
	return trade
}

// buy fills purchases in the order written. What is left buys more of the last living currency.
func (b broker) buy(purchases []Order, raised int) (trades []Trade, left int) {
	last := len(purchases) - 1
	for !b.isLive(purchases[last]) {
		last--
	}
	left = raised
	for i, o := range purchases {
		if !b.isLive(o) {
			trades = append(trades, b.ignored(o))
			continue
		}
		price := b.prices[o.Currency]
		trade := purchase(o.Amount, price, raised, left, i == last)
		trade.Currency = b.currencies[o.Currency].Name
		b.move(o.Currency, trade.Units)
		left -= trade.Units * price
		trades = append(trades, trade)
	}
	return trades, left
}

// purchase fills one order out of the money that is left. The last purchase takes all of that money.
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
		asked = raised * amount.N / wholeShare / price
	}
	// Shares of the proceeds are rounded down, so the last one finds some small change left over.
	onlySmallChange := amount.Measure == Percent && (affordable-asked)*price < left/100
	switch {
	case asked > affordable:
		return Trade{Units: affordable, Asked: asked, Note: NoMoney}
	case last && onlySmallChange:
		return Trade{Units: affordable, Asked: affordable}
	case asked < affordable && last:
		return Trade{Units: affordable, Asked: asked, Note: ToppedUp}
	}
	return Trade{Units: asked, Asked: asked}
}

func (b broker) move(currency, units int) {
	b.holdings[currency] += units
	b.net[currency] += units
}

// priceAfter is a price after a turn's net buying (rules 3 and 6). Go's division drops the fraction toward zero.
func priceAfter(price, net int) int { return max(price+net/unitsPerCent, FloorPrice) }
