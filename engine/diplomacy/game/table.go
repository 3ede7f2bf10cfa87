package game

import (
	"cmp"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// A table is what every game with seats carries from one issue to the next.
type table struct {
	charter  *Charter
	started  bool
	seats    seats
	deadline date.Day // the last one printed
	ending   *Ending
	winners  []string
}

func (t *table) status() Status {
	switch {
	case t.ending != nil:
		return Over
	case t.started:
		return Playing
	}
	return Forming
}

// playing lists the holders of the seats or, before the start, those who will hold them.
func (t *table) playing() (places []Place) {
	if t.started {
		return t.seats.holders()
	}
	for _, p := range t.charter.Players {
		places = append(places, Place{Person: p.Person})
	}
	for _, s := range t.charter.Signups {
		places = append(places, Place{Person: s.Person})
	}
	return places
}

// A sitting is the work on a table for one issue.
type sitting struct {
	*table
	Issue
	turn *Turn // nil if the issue has no turn file
	log  *diag.Log

	season  string   // the one being played, for the record of who played when
	due     date.Day // the deadline for this issue's letters
	opening seats    // as they were before anything was played
	starts  bool
	ends    bool

	senders  map[string]person.ID // whose orders count, by power
	missed   []string
	rulings  []Ruling
	rewards  []Place
	receipts []*Receipt
}

func (t *table) sit(issue Issue, turn *Turn, season string, log *diag.Log) *sitting {
	s := &sitting{table: t, Issue: issue, turn: turn, log: log, season: season, due: t.deadline, opening: t.seats,
		senders: map[string]person.ID{}}
	t.seats = slices.Clone(t.seats)
	return s
}

func (s *sitting) name(id person.ID) string { return s.Roster.name(id) }
func (s *sitting) stamp() Stamp             { return Stamp{s.season, s.Number, s.Date} }

// begin starts the game if its issue has come, and reports whether there is a turn to play.
func (s *sitting) begin() bool {
	if !s.started && s.Number >= s.charter.Start {
		s.start()
	}
	if s.turn == nil {
		return false
	}
	if !s.started || s.Number == s.charter.Start {
		s.refuseLetters("the game starts in issue %d, so its first orders belong in the file for the issue after", s.charter.Start)
		return false
	}
	if !s.turn.Play && s.due != 0 { // the deadline has been put off
		s.due = max(s.due, cmp.Or(s.turn.Deadline, s.Deadline))
	}
	return true
}

func (s *sitting) refuseLetters(format string, args ...any) {
	for _, l := range s.turn.Letters {
		if !l.vacant() {
			s.log.Errorf(l.At, format, args...)
		}
	}
}

// start seats the players. The start issue may be one that the archive lacks.
func (s *sitting) start() {
	c := s.charter
	s.started, s.starts = true, true
	s.due, s.deadline = c.FirstDeadline, cmp.Or(c.FirstDeadline, s.Deadline)
	players := map[string]person.ID{}
	switch n := len(c.Signups); {
	case n == 0:
	case n != len(c.Powers):
		s.log.Add(diag.Message{At: c.Signups[n-1].At, Hint: "fill the game, or put its start off to a later issue",
			Text: "the game has " + diag.Count(len(c.Powers), "seat") + " and " + diag.Count(n, "sign-up") + ", so it cannot start"})
	default:
		players = assign(c.ID, c.Powers, c.Signups)
		s.rule("2", "Countries were assigned from the preference lists, and by lot where those left a choice")
	}
	for _, p := range c.Players {
		players[p.Power] = p.Person
	}
	for _, power := range c.Powers {
		seat := seat{power: power}
		if id := players[power]; id != "" {
			seat.give(id, s.stamp(), "")
		}
		s.seats = append(s.seats, seat)
	}
}

// reseat makes the GM's changes of player, which come before the turn's letters are read.
func (s *sitting) reseat() {
	for _, a := range s.turn.Players {
		seat := s.seats.of(a.Power)
		switch {
		case seat == nil || a.Person == "":
		case seat.holder == a.Person:
			seat.resigned = false
		default:
			if other := s.seats.heldBy(a.Person); other != nil && other != seat && other.standby == a.Person {
				other.standby, other.rewarded = "", false
			}
			s.rule("", "%s takes over %s%s", s.name(a.Person), a.Power, s.from(seat))
			seat.give(a.Person, s.stamp(), Replaced)
		}
	}
}

func (s *sitting) from(seat *seat) string {
	if seat.holder == "" {
		return ""
	}
	return " from " + s.name(seat.holder)
}

func (s *sitting) end(kind EndingKind, winners []string) {
	s.ending, s.winners, s.ends = &Ending{Kind: kind, Stamp: s.stamp()}, winners, true
}

func (s *sitting) justEnded() bool { return s.ending != nil && s.ending.Issue == s.Number }

// endByGM applies the turn's `end`. If the game has just ended by itself, that result stands.
func (s *sitting) endByGM() {
	if !s.turn.Ends {
		return
	}
	if s.ending == nil {
		s.end(EndedByGM, s.turn.Winners)
	}
	ending := *s.ending
	ending.Remark = s.turn.End.Value
	s.ending = &ending
}

// close sets the next deadline. An issue with no turn file leaves it as it was.
func (s *sitting) close() {
	var own date.Day
	if s.turn != nil {
		own = s.turn.Deadline
	}
	switch {
	case s.ending != nil:
		s.deadline = 0
		for i := range s.seats {
			s.seats[i].standby = ""
		}
	case !s.started:
		s.deadline = cmp.Or(own, s.charter.PreferencesDue)
	case s.Number == s.charter.Start:
		s.deadline = cmp.Or(own, s.deadline)
	case s.turn != nil && !s.turn.Play:
		s.deadline = cmp.Or(own, s.Deadline, s.deadline)
	case s.turn != nil:
		s.deadline = cmp.Or(own, s.Deadline)
	}
}

func (s *sitting) standing() Standing {
	out := Standing{Status: s.status(), Due: s.due, Deadline: s.deadline, Seats: s.playing(), Called: s.seats.calls()}
	for _, p := range s.rewards {
		out.Rewards = append(out.Rewards, p.Person)
	}
	for _, call := range out.Called {
		if s.opening.copyOf(call.Power).standby != call.Person {
			out.NewCalls = append(out.NewCalls, call)
		}
	}
	for _, p := range slices.Concat(s.opening.holders(), s.opening.calls(), out.Seats) {
		if !slices.Contains(out.Barred, p.Person) {
			out.Barred = append(out.Barred, p.Person)
		}
	}
	return out
}
