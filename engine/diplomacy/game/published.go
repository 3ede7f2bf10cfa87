package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/person"
)

// Cast gives the people in the game as it stands.
func (t *table) Cast() person.Cast {
	cast := person.Cast{}
	for _, seat := range t.seats {
		cast[person.Role(seat.power)] = seat.holder
		cast[person.StandbyFor(seat.power)] = seat.standby
	}
	maps.DeleteFunc(cast, func(_ person.Role, id person.ID) bool { return id == "" })
	return cast
}

// Published is what a sealed issue said of a game.
type Published struct {
	Status   Status
	Deadline date.Day
	Seating  Seating
	Cast     person.Cast // nil if the record is lost
}

// Adopt sets the game to what the issue just played had published, and lists what differed.
func (g *Game) Adopt(p Published, report Report) (differences []string) {
	r, published := g.last, Account{p.Seating, report}
	if r.started != (p.Status != Forming) {
		differences = append(differences, statusChanged(p.Status, r.status()))
	}
	differences = append(differences, g.changes(published, r.account())...)
	differences = append(differences, r.adopt(p)...)
	if report.Position != nil {
		position, err := g.setup.Variant.Restore(*report.Position)
		if err != nil {
			return append(differences, "its position does not fit the game's variant: "+err.Error())
		}
		if len(differences) > 0 {
			phases, err := record.Decode(g.setup.Variant, report.Steps)
			if err != nil {
				return append(differences, "its orders do not fit the game's variant: "+err.Error())
			}
			g.recent = g.saved.before.recent
			for i := range phases {
				g.recent = remember(g.recent, phases[i].Past())
			}
		}
		if report.moves() != "" {
			g.onFile = nil
		}
		g.position, g.out = position, report.Eliminated
	}
	if len(report.History) > 0 {
		g.history = report.History
	}
	g.proposals, r.report.Play = report.Proposals, report.Play
	g.saved.seats, g.saved.account, g.saved.sealed = g.seats, published, true
	if len(report.Steps) > 0 || r.justEnded() { // whatever its file now says
		g.ruled = g.saved
	}
	return differences
}

// Adopt sets the game to what the issue just played had published, and lists what differed.
func (m *Manual) Adopt(p Published) (differences []string) {
	if status := m.status(); status != p.Status {
		differences = append(differences, statusChanged(p.Status, status))
	}
	differences = append(differences, m.last.adopt(p)...)
	if m.last.justEnded() && m.last.turn != nil { // whatever its file now says
		m.ruled = m.last.turn
	}
	return differences
}

func statusChanged(was, is Status) string {
	return "the game was " + string(cmp.Or(was, Forming)) + ", and is now " + string(is)
}

// who finds the person behind a printed name: by the record, or else by the name, or else as the
// sources have it, since people are renamed.
func (s *sitting) who(name string, recorded, replayed person.ID) person.ID {
	switch named, listed := s.Roster.roll.Find(name); {
	case name == "":
		return ""
	case s.Roster.roll.Knows(recorded):
		return recorded
	case listed && s.name(replayed) != name:
		return named.ID
	case replayed != "" && !s.opening.involves(person.ID(name)):
		return replayed
	}
	return person.ID(name)
}

// adopt makes the table what was published, and lists the seats that the sources gave to someone else.
// Standby calls are not among the differences: the lists change in the ordinary way of things.
func (s *sitting) adopt(p Published) (differences []string) {
	s.deadline, s.ending, s.winners = p.Deadline, p.Seating.Ending, p.Seating.Winners
	if s.started = p.Status != Forming; !s.started {
		s.seats = nil
		return nil
	}
	replayed := s.seats
	s.seats = nil
	for _, power := range s.charter.Powers {
		seat := replayed.copyOf(power)
		name := p.Seating.Players[power]
		if holder := s.who(name, p.Cast[person.Role(power)], seat.holder); holder != seat.holder {
			differences = append(differences, fmt.Sprintf("%s was played by %s, and is now by %s", power, orNobody(name), orNobody(s.name(seat.holder))))
			if seat = s.opening.copyOf(power); seat.holder != holder {
				seat.give(holder, s.stamp(), Dropped)
			}
		}
		s.adoptCall(&seat, p)
		s.seats = append(s.seats, seat)
	}
	return differences
}

func (s *sitting) adoptCall(seat *seat, p Published) {
	was := s.opening.copyOf(seat.power)
	seat.standby = s.who(p.Seating.Standbys[seat.power], p.Cast[person.StandbyFor(seat.power)], seat.standby)
	seat.rewarded = seat.standby == was.standby && (was.rewarded || slices.Contains(p.Seating.Earned, seat.power))
	seat.resigned, seat.disorder = slices.Contains(p.Seating.Resigned, seat.power), slices.Contains(p.Seating.Disorder, seat.power)
	switch {
	case seat.standby == "" && !seat.disorder:
		seat.release()
	case was.holder != seat.holder:
	case slices.Contains(p.Seating.NMR, seat.power), s.turn == nil && was.standby != seat.standby:
		was.passOver()
		seat.lapsed = was.lapsed
	}
}
