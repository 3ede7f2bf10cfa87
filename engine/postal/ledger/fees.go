package ledger

import (
	"jikai/engine/base/date"
	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

// Fees holds each person's entries for game fees, which are kept apart from the balance.
type Fees map[person.ID][]Entry

// FeesOf picks out the entries that are for games.
func FeesOf(entries []Entry) Fees {
	fees := Fees{}
	for _, e := range entries {
		if e.Game != "" {
			fees[e.Person] = append(fees[e.Person], e)
		}
	}
	return fees
}

// Paid reports whether a person had paid a game's fee in full by a day, which prints as (pd).
// Where the game states no fee, any payment will do.
func (f Fees) Paid(id person.ID, game string, fee money.Cents, by date.Day) bool {
	var total Amount
	for _, e := range f[id] {
		if e.Game == game && e.Day <= by {
			total += e.sign() * Amount(e.Cents)
		}
	}
	return total > 0 && total >= Amount(fee)
}
