// Package bourse runs a Bourse: a currency market played beside a Diplomacy game.
//
// Each power has a currency. Each trader starts with the same stake in all of them, and in every
// turn may sell some and spend the proceeds on others. All trades are made at the prices with which
// the turn opened; then each price moves by the net amount bought. A trader's score, in credits, is
// their holdings weighted by each power's supply centres. A currency dies with its power.
//
// Market.Play takes one issue: it reads the letters (read.go), picks those that count (mail.go),
// carries out the orders (settle.go) and reports (report.go). It counts in whole cents and whole
// units. "Rule" numbers are those of the Bourse rules as the zine printed them.
package bourse

import (
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

const (
	Stake        = 1000 // units of each currency that a trader starts with
	OpeningPrice = 100  // cents
	FloorPrice   = 1
	SaleLimit    = 500 // units of one currency in one turn
	unitsPerCent = 100 // net units bought that raise a price by one cent
)

// A Currency is the money of one power.
type Currency struct {
	Name      string // as it is printed: "Marks"
	Power     seats.Power
	Adjective string   // "German"
	Color     string   // its power's, as "#rrggbb"
	Spellings []string // beside those that the package knows
}

// A Trader is one entry of the Bourse's game.toml.
type Trader struct {
	At      diag.Place
	Person  person.ID
	Company string // empty for someone who trades under their own name
	Joined  int    // the first issue in which they trade; 0 is from the start
}

// A Setup is what stays the same from turn to turn.
type Setup struct {
	Game       string // its name
	Start      int    // the issue that opens the market
	Currencies []Currency
	Money      money.Currency // the real one in which the game's are priced
	Traders    []Trader
	Roll       *person.Roll
	Opening    Figures // for a Bourse taken over in mid-game
}

// Figures are prices and holdings as someone stated them. Whatever they leave out is unchanged.
type Figures struct {
	Prices   []StatedPrice
	Holdings []StatedHolding
}

// A StatedPrice is in cents. Currency is an index into Setup.Currencies.
type StatedPrice struct {
	At              diag.Place
	Currency, Cents int
}

// A StatedHolding is one trader's units of one currency.
type StatedHolding struct {
	At              diag.Place
	Person          person.ID
	Currency, Units int
}

// A Letter is a trader's orders as they arrived.
type Letter struct {
	letter.Letter
	ReadAs []Reading
}

// A Reading is the GM's ruling on some words of a letter.
type Reading struct {
	Written diag.Text
	Meant   string
}

// A Release is a trader's or the publisher's press.
type Release struct {
	letter.Release
	From person.ID
}

// A Turn is one issue: what the Diplomacy game did in it, and what came in the mail.
type Turn struct {
	At    diag.Place
	Issue int
	Game  Game

	Played     bool   // there is a turn file, and it does not hold play back
	Correction string // why the last settlement is done again from its letters
	Letters    []Letter
	Printed    Figures // what a historical issue printed
}

// A Game is what a Bourse needs to know of its Diplomacy game, once that has been played.
type Game struct {
	Season     progress.Season // the moves played in this issue; empty if there were none
	Due        date.Deadline
	Centers    map[seats.Power]int // by power, at the last finished count
	Eliminated []seats.Power
	Barred     []person.ID // who holds a seat or is called to one
	Over       bool
}

// A Side is one of the two parts of a set of orders.
type Side string

const (
	Sell Side = "sell"
	Buy  Side = "buy"
)

// An Order is one sale or purchase, as it was read.
type Order struct {
	Side     Side
	Currency int // an index into Setup.Currencies
	Amount   Amount
}

// An Amount is how much an order asks for.
type Amount struct {
	Measure Measure
	N       int
}

// A Measure is what an Amount counts.
type Measure int

const (
	All     Measure = iota // as much as may be sold or can be bought
	Units                  // of the currency
	Worth                  // in cents
	Percent                // a share, out of wholeShare: of the holding for a sale, of the proceeds for a purchase
)

// Credits are a trader's standing, in hundredths of a credit.
type Credits int64

func (c Credits) String() string { return money.Cents(c).String() }

func (c Credits) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Credits) UnmarshalText(text []byte) error { return (*money.Cents)(c).UnmarshalText(text) }
