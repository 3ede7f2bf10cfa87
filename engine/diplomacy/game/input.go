package game

import (
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A Charter is what game.toml says of any game with seats. Powers are named as they are printed.
type Charter struct {
	ID             string
	At             diag.Place
	Start          int      // the issue that announces who plays what
	Powers         []string // the seats, in their printed order
	Players        []Appointment
	Signups        []Signup
	PreferencesDue date.Day
	FirstDeadline  date.Day
	Press          letter.Policy
	Standbys       person.StandbyList
}

// An Appointment is the GM's choice of a person for a seat.
type Appointment struct {
	At diag.Place
	Place
}

// An Issue is the zine around a game, at one deadline.
type Issue struct {
	Number   int
	Date     date.Day
	Deadline date.Day // the next one, unless the turn sets its own
	Roster   *Roster
	Traders  map[person.ID]string // in the game's Bourses, by their printed names; never its standbys
	Reserved []string             // the publisher's datelines
	Rules    Houserules
}

// A Turn is one turn file: what arrived for an issue, and what the GM ruled.
type Turn struct {
	At         diag.Place
	Play       bool
	Deadline   date.Day
	Season     diag.Text
	End        diag.Text // why the GM ends the game
	Ends       bool
	Winners    []string  // of a game that the GM ends
	Correction diag.Text // why the last turn is adjudicated again
	Players    []Appointment
	Standbys   []Appointment
	Letters    []Letter
	Press      []Release

	// Of a Diplomacy game.
	Separate   bool
	SeparateAt diag.Place
	Proposals  []Motion
	Position   *board.Setup
	Printed    *board.Setup
	Railways   *board.Setup

	// Of a manual game.
	Missed []string
}

// Rules reports whether the turn decides anything, and so is the one that a later correction means.
func (t *Turn) Rules() bool {
	return t.Play || t.Ends || t.Position != nil || t.Printed != nil || t.Railways != nil
}

// A Letter is a set of orders, with whatever else its sender asked. It names its Power, its sender or both.
type Letter struct {
	letter.Letter
	Power     string
	Separate  Answer
	Resign    Answer
	Recommend person.ID // as the standby
	Votes     []Vote
	ReadAs    []interpret.Ruling
	AsWritten []diag.Text

	parsed func() order.Script // set by ReadAhead
}

// vacant reports whether the letter is a slot that the GM has not filled in.
func (l Letter) vacant() bool {
	return l.Blank() && l.Separate == Silent && l.Resign == Silent && len(l.Votes) == 0
}

// An Answer is a letter's word on a question. A later letter that is Silent leaves an earlier answer standing.
type Answer uint8

const (
	Silent Answer = iota
	Yes
	No
)

// A Vote is secret.
type Vote struct {
	Proposal diag.Text
	Answer   Answer
}

// A Release is press, from a power or a person.
type Release struct {
	At       diag.Place
	Power    string
	From     person.ID
	Dateline diag.Text
	Text     diag.Text
}

// A Motion is a proposal as the GM typed it. A draw that names no Powers is among all the survivors.
type Motion struct {
	At diag.Place
	Proposal
}
