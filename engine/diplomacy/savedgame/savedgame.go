// Package savedgame has the JSON form in which the Python package "diplomacy" saves a game, and which
// many other programs read. Export writes it. Package transcript reads it.
//
// Powers and provinces are in capitals. The form has a key for the players' private messages. These
// types cannot hold one, so none is ever read or written.
package savedgame

import (
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

// Completed is the name of the last phase of a game that is over.
const Completed = "COMPLETED"

// A Game is a whole file.
type Game struct {
	ID     string   `json:"id"`
	Map    string   `json:"map"`
	Rules  []string `json:"rules"`
	Extras Extras   `json:"jikai"`
	Phases []Phase  `json:"phases"`
}

// Extras are what the form has no place for. Other programs ignore them.
type Extras struct {
	Name      string        `json:"name,omitempty"`
	Number    string        `json:"number,omitempty"`
	Rulebook  game.Rulebook `json:"rules,omitempty"`
	Anonymous bool          `json:"anonymous,omitempty"`

	Players        map[seats.Power]string   `json:"players,omitempty"`
	EarlierPlayers map[seats.Power][]string `json:"earlier_players,omitempty"`
	Counts         []game.Tally             `json:"earlier_centers,omitempty"` // of the years before the first phase

	Result  seats.EndingKind `json:"result,omitempty"`
	Winners []seats.Power    `json:"winners,omitempty"`
	Stopped string           `json:"stopped,omitempty"` // the phase that the completed game had come to
}

// A Phase is a board and the orders given on it. The last one has none.
type Phase struct {
	Name     string              `json:"name"`
	State    State               `json:"state"`
	Orders   map[string][]string `json:"orders"`  // by power
	Results  map[string][]string `json:"results"` // by unit
	Messages noMessages          `json:"messages"`
}

// A State is the board before a phase. Each map is by power.
type State struct {
	Name     string                         `json:"name"`
	Units    map[string][]string            `json:"units"` // a dislodged one is starred: "*A TRI"
	Centers  map[string][]string            `json:"centers"`
	Homes    map[string][]string            `json:"homes"` // the home centres that it still owns
	Retreats map[string]map[string][]string `json:"retreats"`

	// These are our own, for the variants that have them.
	OffBoard map[string][]string `json:"off_board,omitempty"`
	Control  map[string][]string `json:"control,omitempty"`
	Railways map[string][]string `json:"railways,omitempty"`
}

// noMessages is always written as an empty list, and forgets whatever it is read from.
type noMessages struct{}

func (noMessages) MarshalJSON() ([]byte, error) { return []byte("[]"), nil }
func (*noMessages) UnmarshalJSON([]byte) error  { return nil }
