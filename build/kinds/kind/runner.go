package kind

import (
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// A Runner carries one game from issue to issue, starting with the one that announces it.
type Runner interface {
	// Finished reports whether the game has ended, and nothing in this issue reopens it.
	// A finished game is played only in an issue that has a turn file for it, or that printed it.
	Finished(issue *Issue) bool
	// Play takes the game through an issue by what the GM's files say, sealed or not.
	// The caller fills in the kind, name, number, headline and notes.
	Play(issue *Issue, log *diag.Log) Facts
	// CanAdopt reports whether the game can go on from facts that were published under its id.
	// They may be of another kind, if the GM has since changed game.toml.
	CanAdopt(published Facts) bool
	// Adopt follows Play in a sealed issue. It makes the game what Issue.Published says that it was,
	// and lists, in words, each way in which Play gave something else.
	Adopt(issue *Issue) (differences []string)
	// FirstEditionFits follows an Adopt that found differences, in an issue whose record does not say
	// whether its turn files have been edited. It reports whether the first edition of the reader
	// (see letter.Edition) may have made what was published of the files as they are. turns lists
	// the issues whose files the result rests on. A kind that the first release lacked reports false.
	FirstEditionFits(issue *Issue, turns []int) bool
	// Outcome says how the game stands after Play and any Adopt.
	Outcome(issue *Issue) Outcome
}

// A Preparer is a Runner with work that can be done ahead of time, on a spare core.
type Preparer interface {
	// Prepare returns that work for an issue that has a turn file. Play must not depend on its having been done.
	Prepare(issue int) func()
}

// A Follower is the Runner of a game that runs beside another.
type Follower interface {
	// Members gives the printed names of those who have joined by an issue.
	// They may not stand by in the game that is followed.
	Members(issue int) map[person.ID]string
}

// An Issue is the zine around one game, at one deadline.
type Issue struct {
	Number   int
	Date     date.Day
	Deadline date.Deadline // the zine's next one
	Turn     *source.Turn  // nil if the game has no turn file

	Roster    *seats.Roster        // the standby lists, which all games share
	Followers map[person.ID]string // the Members of every game that runs beside this one
	Followed  *seats.Standing      // of the game that this one runs beside; nil until that is announced
	FeePaid   func(person.ID) bool // for this game, by the date of the issue

	// Published is what a sealed issue printed of the game. It is nil in any other issue.
	Published Facts
	// Recorded says that the sealed issue still has its mailing record, from which Cast comes.
	Recorded bool
	Cast     person.Cast
}

// An Outcome is how a game stands after an issue. It is private.
type Outcome struct {
	Review   Review
	Cast     person.Cast     // for the mailing record
	Standing *seats.Standing // nil for a game with no seats

	// Decided says that the issue printed a result, which is what a later correction would mend.
	Decided bool
	// NothingOnFile says that no letter from this issue or before can count in a later one.
	NothingOnFile bool

	// Letters are those that were weighed, and Strangers says that some name matched nobody in the game.
	// From these the caller tells whether a sealed turn rests on a name or code that has been lost.
	Letters   []letter.Letter
	Strangers bool
}
