package game

import (
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/postal/person"
)

// A seat is one power's place at the table.
type seat struct {
	power    string
	holder   person.ID // empty if the GM has named nobody
	resigned bool
	standby  person.ID   // called for the coming deadline
	rewarded bool        // the standby has had the free issue for this call
	lapsed   []person.ID // standbys who did not write, since the seat was last played
	disorder bool
	terms    []term
}

// A term is one player's time in a seat. It ends when the next begins.
type term struct {
	player person.ID
	from   Stamp
	left   Exit
}

// A Stamp is a time in both calendars: the game's and the zine's.
type Stamp struct {
	Season string   `json:"season,omitempty"`
	Issue  int      `json:"issue"`
	Date   date.Day `json:"date"`
}

// An Exit is how a player came to leave a seat.
type Exit string

const (
	Dropped  Exit = "dropped"
	Resigned Exit = "resigned"
	Replaced Exit = "replaced" // by the GM
)

// give hands the seat to a player, which ends any call for a standby.
func (s *seat) give(player person.ID, now Stamp, how Exit) {
	terms := slices.Clone(s.terms)
	if s.resigned {
		how = Resigned
	}
	if len(terms) > 0 {
		terms[len(terms)-1].left = how
	}
	*s = seat{power: s.power, holder: player, terms: append(terms, term{player: player, from: now})}
}

// call asks a standby for orders. With nobody to ask, the power is in civil disorder.
func (s *seat) call(standby person.ID) {
	s.standby, s.rewarded, s.disorder = standby, false, standby == ""
}

// release ends the search for a standby.
func (s *seat) release() { s.standby, s.rewarded, s.lapsed, s.disorder = "", false, nil, false }

// passOver gives up on the standby who was called.
func (s *seat) passOver() {
	if s.standby != "" {
		s.lapsed = append(slices.Clip(s.lapsed), s.standby)
	}
	s.standby, s.rewarded = "", false
}

// writers lists who may order for the seat, in the order in which their letters count.
func (s *seat) writers() []person.ID {
	var writers []person.ID
	if !s.resigned {
		writers = append(writers, s.holder)
	}
	if s.standby != "" {
		writers = append(writers, s.standby)
	}
	if s.disorder {
		writers = append(writers, s.lapsed...)
	}
	return writers
}

// seats is the whole table, in the powers' order. A copy made by slices.Clone shares nothing that changes.
type seats []seat

func (ss seats) of(power string) *seat {
	if i := slices.IndexFunc(ss, func(s seat) bool { return s.power == power }); i >= 0 {
		return &ss[i]
	}
	return nil
}

// involves reports whether a person has ever held a seat, or may now be writing for one.
func (ss seats) involves(id person.ID) bool {
	return slices.ContainsFunc(ss, func(s seat) bool {
		return s.standby == id || slices.Contains(s.lapsed, id) || slices.ContainsFunc(s.terms, func(t term) bool { return t.player == id })
	})
}

// heldBy returns the seat that a person holds or is called to, or nil.
func (ss seats) heldBy(id person.ID) *seat {
	for i := range ss {
		if slices.Contains(ss[i].writers(), id) {
			return &ss[i]
		}
	}
	return nil
}

func (ss seats) holders() (places []Place) {
	for _, s := range ss {
		if s.holder != "" && !s.resigned {
			places = append(places, Place{s.power, s.holder})
		}
	}
	return places
}

func (ss seats) calls() (places []Place) {
	for _, s := range ss {
		if s.standby != "" {
			places = append(places, Place{s.power, s.standby})
		}
	}
	return places
}

// copyOf returns a power's seat, or an empty one.
func (ss seats) copyOf(power string) seat {
	if s := ss.of(power); s != nil {
		return *s
	}
	return seat{power: power}
}
