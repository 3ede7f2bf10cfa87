package seats

import "jikai/engine/postal/person"

// A Roster is the zine's standby lists. All its games share one, so that the calls go round.
type Roster struct {
	roll      *person.Roll
	publisher person.ID
	// lastCall is the issue of each person's last call plus one, so that zero means never.
	lastCall map[person.ID]int
}

// NewRoster returns the lists as they stand before the first issue.
func NewRoster(roll *person.Roll, publisher person.ID) *Roster {
	return &Roster{roll: roll, publisher: publisher, lastCall: map[person.ID]int{}}
}

// Note records the calls that an issue printed.
func (r *Roster) Note(issue int, calls []Player) {
	for _, call := range calls {
		r.lastCall[call.Person] = issue + 1
	}
}

// next picks the eligible standby who was called least recently, and of those the first in people.toml.
func (r *Roster) next(list person.StandbyList, eligible func(person.ID) bool) (best person.ID) {
	for _, p := range r.roll.People() {
		available := p.StandsBy(list) && p.ID != r.publisher && eligible(p.ID)
		if available && (best == "" || r.lastCall[p.ID] < r.lastCall[best]) {
			best = p.ID
		}
	}
	return best
}

func (r *Roster) name(id person.ID) string { return r.roll.Get(id).Name }
