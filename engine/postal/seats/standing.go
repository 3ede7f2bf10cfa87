package seats

import (
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A Standing is what the Bourse, the ledger and the mailing may learn of a game once an issue has
// been played. It is private, since it names people by key.
type Standing struct {
	Status   progress.Status
	Due      date.Deadline // the deadline for this letters
	Deadline date.Deadline // the next one

	// Anonymous says that no reader may learn of any part that the people below have, except their own.
	Anonymous bool

	Seats    []Player    // who is playing or has signed up, in the powers' order
	Called   []Player    // standbys asked for orders by the next deadline
	NewCalls []Player    // those of them who are first asked in this issue
	Barred   []person.ID // from trading: they held a seat or stood called when this letters were due
	Rewards  []person.ID // called standbys who sent orders for this issue, and earn a free one

	// The rest is filled in by a game that has a board.
	Season     progress.Season // the moves played in this issue; empty if there were none
	Coming     progress.Season // the next moves
	Centers    map[Power]int   // at the last finished count
	Eliminated []Power         // in this issue or before
}

// PrintedCalls lists the standbys whom readers saw called in this issue. Those of an anonymous game were
// not printed, and must not show in whom the other games call.
func (s Standing) PrintedCalls() (called []person.ID) {
	if s.Anonymous {
		return nil
	}
	for _, call := range s.NewCalls {
		called = append(called, call.Person)
	}
	return called
}

// Standing gives the rest of the program's view of the round.
func (r *Round) Standing() Standing {
	out := Standing{
		Status:    r.Status(),
		Due:       r.Due,
		Deadline:  r.deadline,
		Anonymous: r.charter.Anonymous,
		Seats:     r.players(),
		Called:    r.seats.standbys(),
	}
	for _, p := range r.rewards {
		out.Rewards = append(out.Rewards, p.Person)
	}
	for _, call := range out.Called {
		if r.before.copyOf(call.Power).Standby != call.Person {
			out.NewCalls = append(out.NewCalls, call)
		}
	}
	for _, p := range slices.Concat(r.before.holders(), r.before.standbys(), out.Seats) {
		if !slices.Contains(out.Barred, p.Person) {
			out.Barred = append(out.Barred, p.Person)
		}
	}
	return out
}
