package seats

import (
	"slices"

	"jikai/engine/postal/person"
)

// A Seat is one power, and the people who may order for it. Only a Round changes it.
type Seat struct {
	Power    Power
	Holder   person.ID // empty if the GM has named nobody
	Resigned bool      // the holder has resigned, and nobody has taken over yet
	Standby  person.ID // called for the coming deadline
	Disorder bool      // in civil disorder

	rewarded   bool        // the standby has had the free issue for this call
	passedOver []person.ID // standbys who were called and did not write, since the seat was last played
	terms      []term
	eliminated *Stamp // when the power went out of the game
}

// A term is one player's time in a seat. It ends when the next begins.
type term struct {
	player person.ID
	from   Stamp
	left   Exit
}

// Writers lists who may order for the seat. The orders of the first of them who writes are played.
func (s *Seat) Writers() []person.ID {
	var writers []person.ID
	if !s.Resigned {
		writers = append(writers, s.Holder)
	}
	if s.Standby != "" {
		writers = append(writers, s.Standby)
	}
	if s.Disorder {
		writers = append(writers, s.passedOver...)
	}
	return writers
}

// handTo gives the seat to a new player, which ends any call for a standby.
func (s *Seat) handTo(player person.ID, now Stamp, how Exit) {
	if s.Resigned {
		how = Resigned
	}
	terms := slices.Clone(s.terms)
	if len(terms) > 0 {
		terms[len(terms)-1].left = how
	}
	terms = append(terms, term{player: player, from: now})
	*s = Seat{Power: s.Power, Holder: player, terms: terms, eliminated: s.eliminated}
}

// call asks a standby for orders. With nobody to ask, the power is in civil disorder.
func (s *Seat) call(standby person.ID) {
	s.cancelCall()
	s.Standby = standby
	s.Disorder = standby == ""
}

func (s *Seat) cancelCall() {
	s.Standby = ""
	s.rewarded = false
}

// stopLooking ends the search for a standby.
func (s *Seat) stopLooking() {
	s.cancelCall()
	s.passedOver = nil
	s.Disorder = false
}

// passOver gives up on the standby who was called, so that another may be.
func (s *Seat) passOver() {
	if s.Standby != "" {
		s.passedOver = append(slices.Clip(s.passedOver), s.Standby)
	}
	s.cancelCall()
}

// involves reports whether a person has ever held the seat, or may now be writing for it.
func (s Seat) involves(id person.ID) bool {
	return s.wasHeldBy(id) || s.Standby == id || slices.Contains(s.passedOver, id)
}

func (s Seat) wasHeldBy(id person.ID) bool {
	return slices.ContainsFunc(s.terms, func(t term) bool { return t.player == id })
}

// A lineup is all the seats of a game, in the powers' order. The slices in a Seat are never changed
// in place, so slices.Clone makes a safe copy.
type lineup []Seat

// of returns a power's seat, or nil.
func (l lineup) of(power Power) *Seat {
	for i := range l {
		if l[i].Power == power {
			return &l[i]
		}
	}
	return nil
}

// copyOf returns a copy of a power's seat, or an empty seat.
func (l lineup) copyOf(power Power) Seat {
	if s := l.of(power); s != nil {
		return *s
	}
	return Seat{Power: power}
}

// writtenBy returns the seat for which a person may order, or nil.
func (l lineup) writtenBy(id person.ID) *Seat {
	for i := range l {
		if slices.Contains(l[i].Writers(), id) {
			return &l[i]
		}
	}
	return nil
}

func (l lineup) involves(id person.ID) bool {
	return slices.ContainsFunc(l, func(s Seat) bool { return s.involves(id) })
}

// holders leaves out those who have resigned.
func (l lineup) holders() (players []Player) {
	for _, s := range l {
		if s.Holder != "" && !s.Resigned {
			players = append(players, Player{s.Power, s.Holder})
		}
	}
	return players
}

func (l lineup) standbys() (players []Player) {
	for _, s := range l {
		if s.Standby != "" {
			players = append(players, Player{s.Power, s.Standby})
		}
	}
	return players
}
