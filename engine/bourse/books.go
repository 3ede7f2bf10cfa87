package bourse

import (
	"slices"

	"jikai/engine/postal/person"
)

// books are the market's figures. Slices by currency follow Setup.Currencies.
type books struct {
	prices   []int // in cents; a dead currency keeps its last price
	dead     []bool
	accounts []account
	history  []Closing
}

// An account is one trader's part of the books.
type account struct {
	Trader
	name     string // as it is printed
	holdings []int
	past     []Credits // at each closing since they joined
}

func (b books) clone() books {
	b.prices = slices.Clone(b.prices)
	b.dead = slices.Clone(b.dead)
	b.history = slices.Clone(b.history)
	b.accounts = slices.Clone(b.accounts)
	for i := range b.accounts {
		b.accounts[i].holdings = slices.Clone(b.accounts[i].holdings)
	}
	return b
}

// quotes are the prices at which the market trades, with 0 for a dead currency.
func (b books) quotes() []int {
	quotes := slices.Clone(b.prices)
	for i, dead := range b.dead {
		if dead {
			quotes[i] = 0
		}
	}
	return quotes
}

func (b books) account(id person.ID) *account {
	if i := slices.IndexFunc(b.accounts, func(a account) bool { return a.Person == id }); i >= 0 {
		return &b.accounts[i]
	}
	return nil
}
