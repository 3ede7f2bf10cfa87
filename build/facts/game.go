package facts

import (
	"jikai/engine/base/date"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
)

// A Game is one game's part in an issue. The keys of its kind lie beside these in JSON,
// so no two of the embedded types may share a key.
type Game struct {
	Kind   Kind            `json:"kind"`
	Status progress.Status `json:"status"`
	Name   Text            `json:"name"`
	Number Text            `json:"number,omitzero"`

	Season   progress.Season `json:"season,omitempty"` // the one played in this issue
	Headline Text            `json:"headline,omitzero"`
	Notes    Text            `json:"notes,omitzero"` // markdown
	Press    []Press         `json:"press,omitempty"`
	Deadline date.Day        `json:"deadline,omitzero"` // the next one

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

// Press is one press release as it is printed.
type Press struct {
	By       string `json:"by,omitempty"` // under white press only
	Dateline Text   `json:"dateline,omitzero"`
	Text     Text   `json:"text"` // markdown
}

// PressOf turns press that has been checked and sorted into facts.
func PressOf(items []letter.Item) (press []Press) {
	for _, item := range items {
		press = append(press, Press{item.By, Text{Value: item.Dateline, At: item.DatelineAt}, Text{Value: item.Text, At: item.TextAt}})
	}
	return press
}
