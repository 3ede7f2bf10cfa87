package kind

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A Sender is someone who has written to a game, or should have. Every kind shows its mail to the GM in this form.
type Sender struct {
	Role    string // their power or company, if they have one
	Name    string
	State   string // such as "orders in"
	Letters []MarkedLetter
	Notes   []string // what follows from all their letters, such as how a vote was counted
}

// A MarkedLetter is a letter, with what was made of each thing in it.
type MarkedLetter struct {
	At      diag.Place
	From    string
	Fate    string // such as "counted" or "wrong code"
	Refused bool   // it was meant to count, and does not
	Lines   []MarkedLine
	Text    string // as it was written, which is all that there is to show of a letter with no Lines
}

// A MarkedLine is an order, or some words that were not taken for one.
type MarkedLine struct {
	At      diag.Place
	Mark    Mark
	Written string
	Read    string   // the plain form of whatever was understood
	Notes   []string // such as what was guessed, or why it is void
}

// A Mark says what was made of some words.
type Mark string

const (
	Read    Mark = "read"
	Guessed Mark = "guessed"
	Void    Mark = "void"
	Chat    Mark = "chat"
)

var refusals = []letter.Fate{letter.Late, letter.AfterNoon, letter.WrongCode, letter.Stranger}

// Unmarked starts a MarkedLetter, to which a kind adds the Lines.
func Unmarked(l letter.Letter, fate letter.Fate, people *person.Roll) MarkedLetter {
	return MarkedLetter{
		At:      l.At,
		From:    people.Get(l.From).Name,
		Fate:    string(fate),
		Refused: slices.Contains(refusals, fate),
		Text:    l.Text.Value,
	}
}

// Stranger is the Sender of a letter from someone with no part in the game.
func Stranger(l MarkedLetter) Sender {
	return Sender{Name: l.From, State: "not in this game", Letters: []MarkedLetter{l}}
}

// Marked gives an order its mark.
func (o Order) Marked() MarkedLine {
	line := MarkedLine{At: diag.Place(o.Place), Mark: Read, Written: o.Written, Read: o.Read}
	if o.Guess != "" {
		line.Mark = Guessed
		line.Notes = append(line.Notes, o.Guess)
	}
	if o.Read == "" {
		line.Mark = Void
	}
	if o.Why != "" {
		line.Notes = append(line.Notes, o.Why)
	}
	return line
}
