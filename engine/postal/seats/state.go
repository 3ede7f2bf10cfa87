package seats

import (
	"jikai/engine/base/date"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A State is what a game with seats carries from one issue to the next. A copy made between
// rounds is not changed by later ones, so a game can go back to it for a correction.
type State struct {
	charter  *Charter
	started  bool
	seats    lineup
	deadline date.Deadline // the last one printed
	ending   *Ending
	winners  []Power
}

// NewState returns a game before its first issue.
func NewState(charter *Charter) State { return State{charter: charter} }

// Status says whether the game has started or ended.
func (s *State) Status() progress.Status {
	switch {
	case s.Over():
		return progress.Over
	case s.started:
		return progress.Playing
	}
	return progress.Forming
}

// Started reports whether the players have been seated.
func (s *State) Started() bool { return s.started }

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.ending != nil }

// Ending says how the game ended. It is nil until then.
func (s *State) Ending() *Ending { return s.ending }

// Seats gives the seats in the powers' order. There are none until the game starts.
func (s *State) Seats() []*Seat {
	all := make([]*Seat, len(s.seats))
	for i := range s.seats {
		all[i] = &s.seats[i]
	}
	return all
}

// Cast gives the people in the game as it stands.
func (s *State) Cast() person.Cast {
	cast := person.Cast{}
	for _, seat := range s.seats {
		if seat.Holder != "" {
			cast[seat.Power.holderRole()] = seat.Holder
		}
		if seat.Standby != "" {
			cast[seat.Power.standbyRole()] = seat.Standby
		}
	}
	return cast
}

func (p Power) holderRole() person.Role  { return person.Role(p) }
func (p Power) standbyRole() person.Role { return person.StandbyFor(string(p)) }

// players lists the holders of the seats or, before the start, those who will hold them.
func (s *State) players() (players []Player) {
	if s.started {
		return s.seats.holders()
	}
	for _, p := range s.charter.Players {
		players = append(players, Player{Person: p.Person})
	}
	for _, signup := range s.charter.Signups {
		players = append(players, Player{Person: signup.Person})
	}
	return players
}
