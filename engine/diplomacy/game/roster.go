package game

import "jikai/engine/postal/person"

// A Roster is the zine's standby lists. All its games share one, so that the calls go round.
type Roster struct {
	roll      *person.Roll
	publisher person.ID
	called    map[person.ID]int // the issue of each one's last call, plus one
}

// NewRoster returns the lists as they stand before the first issue.
func NewRoster(roll *person.Roll, publisher person.ID) *Roster {
	return &Roster{roll: roll, publisher: publisher, called: map[person.ID]int{}}
}

// Note records the calls that an issue printed.
func (r *Roster) Note(issue int, calls []Place) {
	for _, call := range calls {
		r.called[call.Person] = issue + 1
	}
}

// next picks the free standby who was called least recently, and then the first in the file.
func (r *Roster) next(list person.StandbyList, free func(person.ID) bool) (best person.ID) {
	for _, p := range r.roll.People() {
		if p.StandsBy(list) && p.ID != r.publisher && free(p.ID) && (best == "" || r.called[p.ID] < r.called[best]) {
			best = p.ID
		}
	}
	return best
}

func (r *Roster) name(id person.ID) string { return r.roll.Get(id).Name }
