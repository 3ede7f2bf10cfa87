// Package ordersheet is the model of the page on which a player writes a letter to the GM.
//
// A kind of game fills it in from public facts, and the site gives it as JSON to the scripts in
// layouts/site/orders. Those know no rules: every order that they can write is here, word for word.
// Labels are in the zine's own words, but a letter's lines are in the plain notation that jikai reads.
package ordersheet

import "jikai/build/graphics/frame"

// A Sheet is for one deadline of one game. It has either Powers or a Market.
type Sheet struct {
	// Turn changes whenever a draft would be out of date.
	Turn    string  `json:"turn"`
	Seasons string  `json:"-"` // what the deadline is for
	Press   bool    `json:"-"` // the game takes any
	Powers  []Power `json:"powers,omitempty"`
	Map     *Map    `json:"map,omitempty"`
	Market  *Market `json:"market,omitempty"`
}

// A Power is all that one side may order.
//
// Its slots are filled from first to last, and what is chosen in one may limit those after it: a unit that
// is built can then move. So the page keeps a set of Tokens and a balance, which each choice may change.
type Power struct {
	Name    string  `json:"name"`
	Parts   []Part  `json:"parts"`
	Has     []Token `json:"has,omitempty"` // before anything is chosen
	Balance int     `json:"balance"`       // the same: builds to be made or, below zero, removals
}

// A Token stands for something that is so, such as that there is an army in Paris. Only its sameness matters.
type Token string

// A Part is the orders for one phase, or the votes.
type Part struct {
	Title   string `json:"title"`
	Note    string `json:"note,omitempty"`
	Heading string `json:"heading,omitempty"` // its first line in the letter; the votes have none
	Slots   []Slot `json:"slots"`
}

// A Slot is one thing to decide. It is shown while any of its choices is offered.
type Slot struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Place    string   `json:"place,omitempty"`    // the province in which a tap picks it
	Optional bool     `json:"optional,omitempty"` // it is not missed if it is left open
	Gain     int      `json:"gain,omitempty"`     // to the balance while it is left open
	Choices  []Choice `json:"choices"`
}

// A Choice is one way to fill a slot.
type Choice struct {
	Text string `json:"text"` // its line in the letter
	// Steps lead to it, one list after another. No choice's steps are the start of another's.
	Steps []Step `json:"steps"`
	Marks []Mark `json:"marks,omitempty"`

	Needs  []Token `json:"needs,omitempty"`  // it is offered only with all of these
	Unless []Token `json:"unless,omitempty"` // and with none of these
	Gives  []Token `json:"gives,omitempty"`
	Takes  []Token `json:"takes,omitempty"`
	Gain   int     `json:"gain,omitempty"` // to the balance
	// Settles says that it is offered only if its Gain brings the balance towards zero, and not past it.
	Settles bool `json:"settles,omitempty"`
}

// A Step is one entry of a list.
type Step struct {
	Label string `json:"label"`
	Place string `json:"place,omitempty"` // the province in which a tap picks it
	// Implied marks a first step that goes without saying, if the player taps a place that follows it.
	Implied bool `json:"implied,omitempty"`
}

// A Mark draws part of an order on the map.
type Mark struct {
	Shape Shape    `json:"shape"`
	Spots []string `json:"spots"`          // keys of a View's Spots: where it is, or what it runs through
	Text  string   `json:"text,omitempty"` // in a Counter
}

// A Shape is how a mark is drawn.
type Shape string

const (
	Arrow   Shape = "arrow"   // the unit goes this way
	Support Shape = "support" // it lends its strength here
	Convoy  Shape = "convoy"  // it carries an army this way
	Ring    Shape = "ring"    // it stays
	Cross   Shape = "cross"   // it leaves the board
	Counter Shape = "counter" // a unit will be here
)

// A Map is a picture of the position, and what the page needs to draw on it. Lengths are in any one unit.
type Map struct {
	Picture     *frame.Frame `json:"-"`
	Description string       `json:"-"`

	Width  int    `json:"width"`
	Height int    `json:"height"`
	Views  []View `json:"views"` // the whole board, and then any insets
}

// A View is one framed part of a map.
type View struct {
	Box   [4]int `json:"box"`             // left, top, width and height
	Wraps bool   `json:"wraps,omitempty"` // its left edge continues at its right
	Unit  int    `json:"unit"`            // the width of a unit's symbol
	// Areas gives each province's outline as an SVG path, by its code.
	Areas map[string]string `json:"areas"`
	// Spots gives where a unit stands, by a province's code. A key such as "spa/nc" is a special
	// place in the province, and the page falls back on the part before the slash.
	Spots map[string]Spot `json:"spots"`
}

// A Spot is a point in a view.
type Spot struct {
	X     int  `json:"x"`
	Y     int  `json:"y"`
	Minor bool `json:"minor,omitempty"` // the province's unit is drawn in another view
}

// A Market is a Bourse at the prices of its next settlement.
type Market struct {
	Currencies []Currency `json:"currencies"` // the living ones
	Traders    []Trader   `json:"traders"`
	// Money is an amount with "{number}" in place of its figures, whose hundredths follow DecimalMark.
	Money       string `json:"money"`
	DecimalMark string `json:"decimalMark"`
	StandPat    string `json:"standPat"` // the letter of a trader who wants no trade
}

// A Currency can be bought and sold.
type Currency struct {
	Name  string `json:"name"`
	Price int    `json:"price"` // in hundredths
	// These are its lines in a letter. The first two have "{number}" for the units.
	Sell    string `json:"sell"`
	Buy     string `json:"buy"`
	BuyRest string `json:"buyRest"`
}

// A Trader has an entry in each list for each of the market's currencies.
type Trader struct {
	Name    string `json:"name"`
	Holds   []int  `json:"holds"`
	MaySell []int  `json:"maySell"`
}

// Writers lists the powers or companies, of which the player picks one.
func (s *Sheet) Writers() (names []string) {
	for _, power := range s.Powers {
		names = append(names, power.Name)
	}
	if s.Market != nil {
		for _, trader := range s.Market.Traders {
			names = append(names, trader.Name)
		}
	}
	return names
}
