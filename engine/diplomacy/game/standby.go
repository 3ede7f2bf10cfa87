package game

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// heardFrom settles a seat for which a writer's orders counted (houserule 14).
func (s *sitting) heardFrom(seat *seat, writer person.ID) {
	if writer != seat.holder {
		s.rule("14", "%s takes over %s%s", s.name(writer), seat.power, s.from(seat))
		seat.give(writer, s.stamp(), Dropped)
		return
	}
	if seat.resigned { // these were the final orders, left on file
		seat.passOver()
		return
	}
	if seat.standby != "" {
		s.rule("14", "%s's player is back, so %s is not needed", seat.power, s.name(seat.standby))
	} else if seat.disorder {
		s.rule("14", "%s is out of civil disorder", seat.power)
	}
	seat.release()
}

// miss records that nobody wrote for a seat.
func (s *sitting) miss(seat *seat) {
	s.missed = append(s.missed, seat.power)
	seat.passOver()
}

// resign accepts a resignation, if the letters of the seat's holder make one (houserule 15).
// It returns whom they recommend.
func (s *sitting) resign(seat *seat, letters []Letter, withOrders bool) (recommended Appointment) {
	if seat.resigned || answer(letters, resigns) != Yes {
		return Appointment{}
	}
	for _, l := range letters {
		if l.Resign == Yes && !withOrders {
			s.log.Add(diag.Message{Severity: diag.Warning, At: l.At,
				Text: "this resignation is not accepted, since it came with no final orders (houserule 15)",
				Hint: "to change the player all the same, add a line such as: players = { " + seat.power + ` = "p8" }`})
		}
		if l.Recommend != "" {
			recommended = Appointment{l.At, Place{seat.power, l.Recommend}}
		}
	}
	if withOrders {
		seat.resigned = true
		s.rule("15", "%s resigns as %s", s.name(seat.holder), seat.power)
	}
	return recommended
}

// callStandbys finds a standby for each seat that wants one (houserule 14). The GM's choices come
// first and then those recommended, so that the list does not give them to another seat.
func (s *sitting) callStandbys(alive func(power string) bool, recommended []Appointment) {
	wants := func(seat *seat) bool {
		return alive(seat.power) && (seat.resigned || seat.disorder || slices.Contains(s.missed, seat.power))
	}
	for _, a := range s.turn.Standbys {
		if seat := s.seats.of(a.Power); seat != nil {
			s.appoint(seat, a, wants(seat) || seat.standby != "")
		}
	}
	for _, a := range recommended {
		switch seat := s.seats.of(a.Power); {
		case seat == nil || seat.standby != "" || !wants(seat):
		case s.free(a.Person):
			seat.call(a.Person)
		default:
			s.log.Warnf(a.At, "%s is not called as recommended, having had a part in this game or its Bourse (houserule 15)", s.name(a.Person))
		}
	}
	var abandoned []string
	for i := range s.seats {
		switch seat := &s.seats[i]; {
		case !alive(seat.power):
			seat.release()
		case seat.standby == "" && wants(seat):
			standby := s.Roster.next(s.charter.Standbys, s.free)
			if standby == "" && !seat.disorder {
				abandoned = append(abandoned, seat.power)
			}
			seat.call(standby)
		}
	}
	if len(abandoned) == 1 {
		s.rule("14", "No standby is available, so %s is in civil disorder until someone sends its orders", abandoned[0])
	} else if abandoned != nil {
		s.rule("14", "No standby is available, so %s are in civil disorder until someone sends their orders", diag.Series(abandoned, "and"))
	}
}

func (s *sitting) free(id person.ID) bool {
	return !s.seats.involves(id) && s.Traders[id] == ""
}

func (s *sitting) appoint(seat *seat, a Appointment, wanted bool) {
	switch other := s.seats.heldBy(a.Person); {
	case a.Person == "" || a.Person == seat.standby:
	case !wanted:
		s.log.Warnf(a.At, "%s is not called: %s needs no standby (houserule 14)", s.name(a.Person), a.Power)
	case other != nil && (other != seat || a.Person == seat.holder):
		s.log.Errorf(a.At, "%s cannot stand by for %s while playing or standing by for %s", s.name(a.Person), a.Power, other.power)
	default:
		if s.Traders[a.Person] != "" {
			s.log.Warnf(a.At, "%s trades in this game's Bourse, and may not do so while called or playing", s.name(a.Person))
		}
		seat.call(a.Person)
	}
}
