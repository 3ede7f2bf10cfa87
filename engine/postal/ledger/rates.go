package ledger

import (
	"slices"

	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

// Rates give the price of an issue for those who do not pay the cover price, such as readers overseas.
type Rates map[person.Rate]money.Cents

// Names lists the rates in order.
func (r Rates) Names() (names []string) {
	for rate := range r {
		names = append(names, string(rate))
	}
	slices.Sort(names)
	return names
}

// PriceFor is what a person pays for an ordinary issue.
func (t Terms) PriceFor(p *person.Person) money.Cents { return t.Rates.priceFor(p, t.Price) }

func (r Rates) priceFor(p *person.Person, cover money.Cents) money.Cents {
	if price, ok := r[p.Rate]; ok && p.Rate != "" {
		return price
	}
	return cover
}

// usualCost is what an ordinary issue takes from a person's balance.
func (t Terms) usualCost(p *person.Person) Amount { return t.Unit.Cost(t.PriceFor(p)) }

// cost is what one issue takes from a person's balance.
func (t Terms) cost(p *person.Person, issue Issue) Amount {
	if issue.Gift {
		return 0
	}
	return t.Unit.Cost(t.Rates.priceFor(p, issue.Price))
}
