package bourse

import (
	"cmp"
	"maps"
	"slices"

	"jikai/engine/base/money"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A Report is all that readers may know of a Bourse in one issue.
type Report struct {
	Prices  map[string]Price   `json:"prices"`  // by currency
	Traders map[string]Account `json:"traders"` // by company
	Session `json:"market"`
}

// A Session is the part of a Report that is about the market as a whole.
type Session struct {
	Game       string          `json:"game"`             // the Diplomacy game's name
	Season     progress.Season `json:"season,omitempty"` // set if the market settled in this issue
	Currencies []Listing       `json:"currencies"`
	Winners    []string        `json:"winners,omitempty"`
	History    []Closing       `json:"history"`
	Correction string          `json:"correction,omitempty"` // the GM's reason
	Erratum    []Difference    `json:"erratum,omitempty"`    // what the correction changed
	Restored   []string        `json:"restored,omitempty"`   // currencies that were wrongly killed
	Ending     string          `json:"ending,omitempty"`     // why the GM ended it
}

// A Listing ties a currency to its power and that power's last finished count.
type Listing struct {
	Name    string      `json:"name"`
	Power   seats.Power `json:"power"`
	Color   string      `json:"color,omitempty"`
	Centers int         `json:"centers"`
}

// A Price is in cents; a dead currency's is 0. Net is units bought less units sold.
type Price struct {
	Old  int `json:"old"`
	Net  int `json:"net"`
	New  int `json:"new"`
	Last int `json:"last,omitempty"` // a dead currency's price when it died
}

// An Account is one trader's turn and standing.
type Account struct {
	Holdings map[string]int `json:"holdings"`
	Credits  Credits        `json:"credits"`
	Rank     int            `json:"rank"`              // equal credits share one
	Past     []Credits      `json:"history,omitempty"` // at each closing since they joined
	Dealing
	Joined bool   `json:"joined,omitempty"` // in this issue, after the start
	Owner  string `json:"owner,omitempty"`  // in the final report only (rule 8)
}

// A Dealing is what came of one trader's orders.
type Dealing struct {
	Outcome Outcome     `json:"outcome,omitempty"` // empty if the market did not settle
	Sold    []Trade     `json:"sold,omitempty"`
	Bought  []Trade     `json:"bought,omitempty"`
	Lost    money.Cents `json:"lost,omitempty"`   // too little to buy another unit
	Unread  int         `json:"unread,omitempty"` // orders that could not be read
}

// An Outcome sums up a trader's turn.
type Outcome string

const (
	Traded       Outcome = "traded"
	StoodPat     Outcome = "pat"
	NoOrders     Outcome = "no-orders"
	Conditional  Outcome = "conditional"
	NothingToBuy Outcome = "nothing-to-buy"
	NothingSold  Outcome = "nothing-sold"
)

// A Trade is units of one currency. One with a Note is not what was Asked.
type Trade struct {
	Currency string `json:"currency"`
	Units    int    `json:"units"`
	Asked    int    `json:"asked,omitempty"` // 0 for as much as possible
	Note     Note   `json:"note,omitempty"`
}

// A Note is why a trade differs from its order.
type Note string

const (
	OverLimit Note = "over-limit"
	NotHeld   Note = "not-held"
	NoMoney   Note = "no-money"
	ToppedUp  Note = "topped-up"
	Dead      Note = "dead"
)

// A Closing is the prices at the start or after a settlement, in the order of the currencies.
type Closing struct {
	Issue  int             `json:"issue"`
	Season progress.Season `json:"season,omitempty"`
	Prices []int           `json:"prices"`
}

// FinalCount is the Season of a last Closing at which nothing was traded.
const FinalCount progress.Season = "End"

// A Difference is a price, or else one trader's holding, that two accounts of a turn disagree on.
type Difference struct {
	Trader   string `json:"trader,omitempty"`
	Currency string `json:"currency"`
	Was      int    `json:"was"`
	Now      int    `json:"now"`
}

// Companies lists the traders by name, an order that gives away nothing.
func (r *Report) Companies() []string {
	return slices.SortedFunc(maps.Keys(r.Traders), compareNames)
}

// Standings lists the traders from the richest down.
func (r *Report) Standings() []string {
	names := r.Companies()
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(r.Traders[b].Credits, r.Traders[a].Credits) })
	return names
}

func compareNames(a, b string) int {
	return cmp.Or(cmp.Compare(person.Fold(a), person.Fold(b)), cmp.Compare(a, b))
}

// rank places the traders, and names the winners of a Bourse that is over (rule 9).
func (r *Report) rank(over bool) {
	var above Account
	for i, name := range r.Standings() {
		account := r.Traders[name]
		account.Rank = i + 1
		if i > 0 && account.Credits == above.Credits {
			account.Rank = above.Rank
		}
		if over && account.Rank == 1 {
			r.Winners = append(r.Winners, name)
		}
		r.Traders[name] = account
		above = account
	}
}

func (m *Market) reportPrices(report *Report, game Game, old, net []int) {
	report.Prices = map[string]Price{}
	report.History = m.history
	for i, c := range m.setup.Currencies {
		listing := Listing{Name: c.Name, Power: c.Power, Color: c.Color, Centers: game.Centers[c.Power]}
		price := Price{Old: old[i], Net: net[i], New: m.prices[i]}
		if m.dead[i] {
			listing.Centers = 0
			price.New = 0
			price.Last = m.prices[i]
		}
		report.Currencies = append(report.Currencies, listing)
		report.Prices[c.Name] = price
	}
}

func (m *Market) reportTraders(report *Report, game Game, dealings map[person.ID]Dealing, joined []person.ID) {
	report.Traders = map[string]Account{}
	for _, a := range m.accounts {
		entry := Account{
			Holdings: map[string]int{},
			Credits:  m.credits(a, game),
			Past:     a.past,
			Dealing:  dealings[a.Person],
			Joined:   slices.Contains(joined, a.Person),
		}
		for i, c := range report.Currencies {
			entry.Holdings[c.Name] = a.holdings[i]
		}
		if game.Over && m.setup.Roll.Knows(a.Person) {
			entry.Owner = m.setup.Roll.Get(a.Person).Name
		}
		report.Traders[a.name] = entry
	}
	report.rank(game.Over)
}
