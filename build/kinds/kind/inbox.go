package kind

import "jikai/engine/postal/person"

// MaxLetters is the most letters or ballots that "jikai fetch" puts in one turn file, and the most sets of orders
// that a game with seats reads from one.
const MaxLetters = 2000

// An Inbox tells "jikai fetch" who may write to a game, what their letters look like, and how to file them.
type Inbox struct {
	Table string   // in which a letter is filed: "orders" for [[orders]]
	Words []string // by which a writer may mean any game of this kind, in small letters: "bourse"
	// Writers have a part in the game. If it is open to every reader, there is one, with no Person.
	Writers []Writer

	TakesPress bool
	// TakesChat says that a letter with no orders may be filed, since it does no harm and may hold a vote or a resignation.
	TakesChat bool
}

// A Writer is someone's part in a game.
type Writer struct {
	Person person.ID
	Name   string // of their power or company, which may head their orders
	Key    string // under which Name is filed with a letter, if it is: "power"
	// Standby says that they are only called in case the player sends nothing.
	Standby bool
	// Likeness judges a passage of a letter. It is nil in a game whose letters jikai does not read.
	Likeness func(text string) Likeness
}

// A Likeness says how much a passage looks like one writer's letter to one game.
type Likeness int

const (
	Unlike Likeness = iota // it has nothing that the game would read
	Like                   // it has the form of such a letter, but may be for some other game
	Fits                   // it is about this game's own units, currencies or candidates
)
