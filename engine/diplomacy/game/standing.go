package game

import (
	"jikai/engine/base/date"
	"jikai/engine/postal/person"
)

// A Standing is what the rest of the zine may learn of a game once an issue has been played:
// the Bourse, the ledger and the mailing. It is private, since it names people by key.
type Standing struct {
	Status   Status
	Season   string   // the moves played in this issue, as in "Spring 1901"; empty if there were none
	Coming   string   // the next moves
	Due      date.Day // the deadline for this letters
	Deadline date.Day // the next one

	Centers    map[string]int // by power, at the last finished count
	Eliminated []string       // powers with no centre left, in this issue or before

	Seats    []Place     // who is playing or has signed up, in the powers' order
	Called   []Place     // standbys asked for orders by the next deadline
	NewCalls []Place     // those of them who are first asked in this issue
	Barred   []person.ID // who held a seat or stood called when this letters were due
	Rewards  []person.ID // called standbys who sent orders for this issue (houserule 16)
}

// A Place is a person's part in a game. Power is empty while the game is forming.
type Place struct {
	Power  string
	Person person.ID
}

// Status says how far along a game is.
type Status string

const (
	Forming Status = "forming"
	Playing Status = "playing"
	Over    Status = "over"
)
