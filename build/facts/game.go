package facts

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"jikai/engine/base/date"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
)

// A Game is one game's part in an issue. Each kind of game has a struct of its own, which embeds
// Header and adds the keys that only that kind has.
type Game interface {
	Head() *Header
	// Variants lists the boards that are needed to print it, so that a seal can keep them.
	Variants() []string
}

// A Header is the facts that every kind of game has.
type Header struct {
	Kind    Kind            `json:"kind"` // first, so that a reader soon knows which struct to fill
	Status  progress.Status `json:"status"`
	Name    Text            `json:"name"`
	Number  Text            `json:"number,omitzero"`
	GM      string          `json:"gm,omitempty"`     // a guest who runs it
	Contact Text            `json:"contact,omitzero"` // where its orders go, if not to the publisher

	Season       progress.Season `json:"season,omitempty"` // the one played in this issue
	Headline     Text            `json:"headline,omitzero"`
	Notes        Text            `json:"notes,omitzero"` // markdown
	Press        []Press         `json:"press,omitempty"`
	Statements   []Statement     `json:"statements,omitempty"`
	Deadline     date.Day        `json:"deadline,omitzero"` // the next one
	DeadlineTime date.TimeOfDay  `json:"deadline_time,omitzero"`
}

// NextDeadline gives the day and the time together. JSON has them apart, since programs read the day as a date.
func (h *Header) NextDeadline() date.Deadline {
	return date.Deadline{Day: h.Deadline, Time: h.DeadlineTime}
}

// SetDeadline undoes NextDeadline.
func (h *Header) SetDeadline(d date.Deadline) { h.Deadline, h.DeadlineTime = d.Day, d.Time }

// Head returns the header itself. A struct that embeds one is thereby a Game.
func (h *Header) Head() *Header { return h }

// Variants lists none. A kind that is played on a board says otherwise.
func (h *Header) Variants() []string { return nil }

// A Kind is the name of a sort of game, as game.toml and issue.json spell it.
type Kind string

// A NewGame returns empty facts for a kind of game, or nil if there is no such kind.
type NewGame func(Kind) Game

// HeaderOnly is the NewGame for a reader who needs nothing but what all games have.
func HeaderOnly(Kind) Game { return new(Header) }

func parseGame(data json.RawMessage, newGame NewGame) (Game, error) {
	kind, err := kindOf(data)
	if err != nil {
		return nil, err
	}
	game := newGame(kind)
	if game == nil {
		return nil, fmt.Errorf("this jikai knows no kind of game called %q", kind)
	}
	return game, json.Unmarshal(data, game)
}

// kindOf reads a game's JSON only as far as its kind, since the whole may be long.
func kindOf(data json.RawMessage) (Kind, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('{') {
		return "", errors.New("it is empty")
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return "", err
		}
		if key == "kind" {
			var kind Kind
			err := decoder.Decode(&kind)
			return kind, err
		}
		if err := decoder.Decode(new(json.RawMessage)); err != nil {
			return "", err
		}
	}
	return "", errors.New("it has no kind")
}

// Press is one press release as it is printed.
type Press struct {
	By       string `json:"by,omitempty"` // under white press only
	Dateline Text   `json:"dateline,omitzero"`
	Text     Text   `json:"text"`            // markdown
	Reply    bool   `json:"reply,omitempty"` // to an item above it
}

// A Statement is a signed account of a game that is over.
type Statement struct {
	By   string `json:"by"`
	Role string `json:"role,omitempty"` // the power or company
	Text Text   `json:"text"`           // markdown
}

// StatementsOf turns signed statements into facts.
func StatementsOf(signed []letter.Statement) (statements []Statement) {
	for _, s := range signed {
		statements = append(statements, Statement{By: s.By, Role: s.Role, Text: Text(s.Text)})
	}
	return statements
}

// PressOf turns press that has been checked and sorted into facts.
func PressOf(items []letter.Item) (press []Press) {
	for _, item := range items {
		press = append(press, Press{
			By:       item.By,
			Reply:    item.Reply,
			Dateline: Text{Value: item.Dateline, At: item.DatelineAt},
			Text:     Text{Value: item.Text, At: item.TextAt},
		})
	}
	return press
}
