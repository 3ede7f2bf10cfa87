package seats

import (
	"slices"

	"jikai/engine/postal/person"
)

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
func (r *Roster) Note(issue int, called ...person.ID) {
	for _, id := range called {
		r.lastCall[id] = issue + 1
	}
}

// listed gives those on a list, in the order of people.toml.
func (r *Roster) listed(list person.StandbyList) (ids []person.ID) {
	for _, p := range r.roll.People() {
		if p.StandsBy(list) && p.ID != r.publisher {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// longestWaiting picks the first of those who were called least recently.
func (r *Roster) longestWaiting(ids []person.ID) person.ID {
	return slices.MinFunc(ids, func(a, b person.ID) int { return r.lastCall[a] - r.lastCall[b] })
}

func (r *Roster) name(id person.ID) string { return r.roll.Get(id).Name }
