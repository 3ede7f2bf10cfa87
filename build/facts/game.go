package facts

import "jikai/engine/date"

// A Game is one game's part in an issue. The keys of its kind lie beside these in JSON,
// so no two of the embedded types may share a key.
type Game struct {
	Kind   Kind   `json:"kind"`
	Status Status `json:"status"`
	Name   Text   `json:"name"`
	Number Text   `json:"number,omitzero"`

	Headline Text     `json:"headline,omitzero"`
	Notes    Text     `json:"notes,omitzero"` // markdown
	Press    []Press  `json:"press,omitempty"`
	Deadline date.Day `json:"deadline,omitzero"` // the next one

	*Seating // of a Diplomacy or manual game
	*Diplomacy
	*Manual
	*Bourse
	*Poll
}

// A Kind is a sort of game.
type Kind string

const (
	KindDiplomacy Kind = "diplomacy"
	KindManual    Kind = "manual"
	KindBourse    Kind = "bourse"
	KindPoll      Kind = "poll"
)

// A Status is how far a game has got.
type Status string

const (
	Forming Status = "forming"
	Playing Status = "playing"
	Over    Status = "over"
)

// Press is one press release as it is printed.
type Press struct {
	By       string `json:"by,omitempty"` // under white press only
	Dateline Text   `json:"dateline,omitzero"`
	Text     Text   `json:"text"` // markdown
}
