package seats

import (
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A Power is the printed name of a seat, such as "France".
type Power string

// Names gives powers as plain text.
func Names(powers []Power) []string {
	var names []string
	for _, power := range powers {
		names = append(names, string(power))
	}
	return names
}

// Series lists powers in a sentence: "England, France and Italy".
func Series(powers []Power, conjunction string) string {
	return diag.Series(Names(powers), conjunction)
}

// A Player is a person who holds a seat or stands by for it. Power is empty while the game is forming.
type Player struct {
	Power  Power
	Person person.ID
}

// An Appointment is a line in a file that names a person for a seat.
type Appointment struct {
	At diag.Place
	Player
}

// A Charter is what game.toml says of any game with seats.
type Charter struct {
	ID             string
	At             diag.Place
	Start          int     // the issue that announces who plays what
	Powers         []Power // in their printed order
	Players        []Appointment
	Signups        []Signup
	PreferencesDue date.Deadline
	FirstDeadline  date.Deadline
	Press          letter.Policy
	Standbys       person.StandbyList
	GM             person.ID // a guest who runs the game, if that is someone in people.toml
	TakenOver      bool      // from another zine, part-way through
	Anonymous      bool      // "gunboat": nobody is told who plays until the game ends
}

// An Issue is what a game needs to know of the issue that reports it.
type Issue struct {
	Number   int
	Date     date.Day
	Deadline date.Deadline // the next one, unless the turn sets its own
	Roster   *Roster
	Words    *words.Book          // for the rulings
	Traders  map[person.ID]string // the company of each trader in the game's Bourses; they may not stand by
	Reserved []string             // the datelines that only the publisher may use
}

// A Turn is what any game's turn file may hold, apart from its letters. Each kind of game embeds it
// in a type that adds the letters and its own keys.
type Turn struct {
	At         diag.Place
	Play       bool // false if the game is held over to the next issue
	Deadline   date.Deadline
	Season     diag.Text
	Ends       bool      // the GM ends the game
	End        diag.Text // why
	Winners    []Power   // of a game that the GM ends
	Correction diag.Text // why the last turn is adjudicated again
	Players    []Appointment
	Standbys   []Appointment
	Press      []Release
	PressOrder letter.PressOrder
	Statements []Statement
}

// Decides reports whether the turn changes the game. A correction applies to the last turn that does.
func (t *Turn) Decides() bool { return t.Play || t.Ends }

// Corrects reports whether the turn declares a correction of an earlier one.
func (t *Turn) Corrects() bool { return t.Correction.Value != "" }

// A Letter is a set of orders for a seat. It names its Power, its sender or both.
type Letter struct {
	letter.Letter
	Power             Power
	Resign            Answer
	AcceptResignation bool      // the GM takes it, even with no final orders
	Recommend         person.ID // as the standby who is to follow a resignation
}

// Unfilled reports whether the letter is only an empty slot in a turn file.
func (l Letter) Unfilled() bool { return l.Blank() && l.Resign == Silent }

// An Answer is what a letter says on a question, such as whether its sender resigns.
type Answer uint8

const (
	Silent Answer = iota // leaves the answer of an earlier letter standing
	Yes
	No
)

// A Release is one item of press, from a power or a person.
type Release struct {
	letter.Release // Round.Press fills in its author
	Power          Power
	From           person.ID
}

// A Statement is a player's account of a game that is over. It names its Power, its writer or both.
type Statement struct {
	At    diag.Place
	Power Power
	From  person.ID
	Text  diag.Text
}
