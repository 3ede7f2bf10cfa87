package bourse

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
)

// instructions are what a trader wants done.
type instructions struct {
	given       bool // there is an order, readable or not, or word to stand pat
	conditional bool // which makes them all void (rule 11)
	pat         bool // they stand pat: that is, choose to make no trade
	unread      int  // orders that could not be read
	orders      []Order
}

// merge joins sets that tie. A currency that they order differently is not traded.
func (m *Market) merge(tied []orderSet, log *diag.Log) instructions {
	merged := tied[0].instructions
	merged.orders = slices.Clone(merged.orders)
	disputed := map[int]bool{}
	for _, s := range tied[1:] {
		merged.conditional = merged.conditional || s.conditional
		merged.unread += s.unread
		before := slices.Clone(merged.orders)
		for _, o := range s.orders {
			switch earlier := ordersIn(before, o.Currency); {
			case len(earlier) == 0:
				merged.orders = append(merged.orders, o)
			case !slices.Equal(earlier, ordersIn(s.orders, o.Currency)):
				disputed[o.Currency] = true
				log.Add(diag.Message{
					Severity: diag.Warning,
					At:       s.At,
					Text:     houserule.Precedence.Citef("two letters of equal precedence differ over %s, which are not traded", m.setup.Currencies[o.Currency].Name),
					Hint:     "give the letter that should count a later date or a higher priority",
				})
			}
		}
	}
	merged.orders = slices.DeleteFunc(merged.orders, func(o Order) bool { return disputed[o.Currency] })
	merged.pat = merged.pat && len(merged.orders)+len(disputed) == 0
	return merged
}

func ordersIn(orders []Order, currency int) []Order {
	return slices.DeleteFunc(slices.Clone(orders), func(o Order) bool { return o.Currency != currency })
}

// amended puts an amendment's orders in place of those for the currencies that it names.
func (in instructions) amended(by instructions) instructions {
	if !in.given || by.pat {
		return by
	}
	var orders []Order
	placed := map[int]bool{}
	for _, o := range slices.Concat(in.orders, by.orders) {
		switch changed := ordersIn(by.orders, o.Currency); {
		case len(changed) == 0:
			orders = append(orders, o)
		case !placed[o.Currency]:
			orders = append(orders, changed...)
			placed[o.Currency] = true
		}
	}
	return instructions{
		given:       true,
		conditional: in.conditional || by.conditional,
		unread:      in.unread + by.unread,
		orders:      orders,
	}
}

// carryOut has a broker act on the instructions.
func (in instructions) carryOut(b broker) Dealing {
	switch {
	case !in.given:
		return Dealing{Outcome: NoOrders}
	case in.conditional:
		return Dealing{Outcome: Conditional}
	case in.pat:
		return Dealing{Outcome: StoodPat}
	}
	dealing := b.deal(in.orders)
	dealing.Unread = in.unread
	return dealing
}
