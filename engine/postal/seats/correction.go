package seats

import (
	"fmt"
	"slices"
)

// A game corrects a turn by going back to the State before it, and playing it again in a new Round.
// These methods join that second playing to the game as it has gone on since the first.

// HolderChanges says in sentences which seats this round leaves with another holder than its first playing did.
func (r *Round) HolderChanges(first State) (changes []string) {
	for _, seat := range r.seats {
		switch was := first.seats.copyOf(seat.Power).Holder; {
		case was == seat.Holder:
		case r.charter.Anonymous:
			changes = append(changes, fmt.Sprintf("%s is played by someone else", seat.Power))
		default:
			changes = append(changes,
				fmt.Sprintf("%s is played by %s, not %s", seat.Power, orNobody(r.Name(seat.Holder)), orNobody(r.Name(was))))
		}
	}
	return changes
}

// NewRewards lists the standbys who earn a free issue in this round, and did not in its first playing.
func (r *Round) NewRewards(first Seating) []Player {
	return slices.DeleteFunc(slices.Clone(r.rewards), func(p Player) bool { return slices.Contains(first.Earned, p.Power) })
}

// CatchUp adds to a corrected State what has been printed since: the deadline, and the standby calls.
// First is the State after the turn's first playing, and present is the game as it stood until the correction.
func (s *State) CatchUp(first, present State) {
	s.deadline = present.deadline
	s.seats = slices.Clone(s.seats)
	for _, seat := range s.Seats() {
		was, now := first.seats.copyOf(seat.Power), present.seats.copyOf(seat.Power)
		if seat.Holder == was.Holder && seat.Resigned == was.Resigned { // the correction left its player alone
			now.Disorder = now.Disorder && seat.Disorder
			now.eliminated = seat.eliminated
			*seat = now
			continue
		}
		seat.cancelCall()
		if now.Standby != seat.Holder {
			seat.Standby = now.Standby
		}
	}
}

// AnnounceCorrection adds to this round's report what a correction of an earlier turn brought about.
func (r *Round) AnnounceCorrection(endsGame bool, rewards []Player) {
	r.ends = endsGame
	for _, standby := range rewards {
		r.credit(standby)
	}
}
