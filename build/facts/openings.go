package facts

import (
	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

// Openings are the games that want players, and the standbys.
type Openings struct {
	Open       []Opening `json:"openings,omitempty"`
	StandingBy []Standby `json:"standbys,omitempty"`
}

// An Opening is one list of sign-ups, for one game or several. With a Zine it is in someone else's.
type Opening struct {
	Games    []Text       `json:"games"`
	Fee      *money.Cents `json:"fee,omitempty"`
	Seats    int          `json:"seats,omitempty"`
	Needed   int          `json:"needed,omitempty"` // a tentative sign-up fills no seat
	SignedUp []SignUp     `json:"signed_up,omitempty"`
	// Entrants is how many have signed up for an anonymous game, whose SignedUp is empty.
	Entrants  int  `json:"entrants,omitempty"`
	Anonymous bool `json:"anonymous,omitempty"`
	Notes     Text `json:"notes,omitzero"` // markdown

	Zine    Text `json:"zine,omitzero"`
	GM      Text `json:"gm,omitzero"`
	Contact Text `json:"contact,omitzero"`
	Terms   Text `json:"terms,omitzero"`
}

// A SignUp is a name on an opening's list.
type SignUp struct {
	Name      string `json:"name"`
	Tentative bool   `json:"tentative,omitempty"`
	Paid      bool   `json:"paid,omitempty"`
}

// A Standby is someone who will take over a seat.
type Standby struct {
	Name  string               `json:"name"`
	Lists []person.StandbyList `json:"lists,omitempty"`
}
