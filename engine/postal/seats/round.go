package seats

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A Round is the work on a game's seats for one issue. It changes the State that it was opened on.
type Round struct {
	*State
	Issue Issue
	// Season is the one being played. It dates changes of player and the ending, so the kind of game
	// keeps it current.
	Season progress.Season
	// Due is the deadline for this issue's letters. While it is zero, nothing is late.
	Due date.Deadline

	turn   *Turn // nil if the issue has no turn file
	log    *diag.Log
	before lineup // the seats as the round found them

	starts   bool                // this issue announces the start
	ends     bool                // this issue announces the end
	senders  map[Power]person.ID // whose orders count
	missed   []Power
	rulings  []Ruling
	rewards  []Player // the standbys who earn a free issue
	receipts []*Receipt
}

// NewRound opens the work for an issue. The turn is nil if the issue has no file for the game.
func (s *State) NewRound(issue Issue, turn *Turn, season progress.Season, log *diag.Log) *Round {
	r := &Round{
		State:   s,
		Issue:   issue,
		Season:  season,
		Due:     s.deadline,
		turn:    turn,
		log:     log,
		before:  s.seats,
		senders: map[Power]person.ID{},
	}
	s.seats = slices.Clone(s.seats) // earlier copies of the State keep the old ones
	return r
}

// Name gives a person's name, for a message to the GM.
func (r *Round) Name(id person.ID) string { return r.Issue.Roster.name(id) }

func (r *Round) now() Stamp { return Stamp{r.Season, r.Issue.Number, r.Issue.Date} }

// Announce adds a ruling to the report. The readers see it, so it must give away no secret.
func (r *Round) Announce(rule houserule.Rule, sentence string) {
	r.rulings = append(r.rulings, Ruling{sentence, rule})
}

// Begin starts the game if its issue has come, and reports whether there is a turn to play.
// It is given the places of the turn's letters, which are faults if the game is not ready for them.
func (r *Round) Begin(letters []diag.Place) bool {
	if !r.started && r.Issue.Number >= r.charter.Start { // the archive may lack the start issue itself
		r.start()
	}
	if r.turn == nil {
		return false
	}
	if !r.UnderWay() {
		for _, at := range letters {
			r.log.Errorf(at, "the game starts in issue %d, so its first orders belong in the file for the issue after", r.charter.Start)
		}
		return false
	}
	if !r.turn.Play && !r.Due.IsZero() { // the deadline has been put off
		if putOff := cmp.Or(r.turn.Deadline, r.Issue.Deadline); putOff.Compare(r.Due) > 0 {
			r.Due = putOff
		}
	}
	return true
}

// UnderWay reports whether the game is past the issue that starts it, and so can have turns.
func (r *Round) UnderWay() bool { return r.started && r.Issue.Number != r.charter.Start }

// Starts reports whether the players were seated in this round.
func (r *Round) Starts() bool { return r.starts }

func (r *Round) start() {
	r.started = true
	r.starts = true
	r.Due = r.charter.FirstDeadline
	r.deadline = cmp.Or(r.charter.FirstDeadline, r.Issue.Deadline)

	players := r.assignSignups()
	for _, p := range r.charter.Players {
		players[p.Power] = p.Person
	}
	for _, power := range r.charter.Powers {
		seat := Seat{Power: power}
		if id := players[power]; id != "" {
			seat.handTo(id, r.now(), "")
		}
		r.seats = append(r.seats, seat)
	}
}

// assignSignups shares out the powers among those who signed up, if anyone did.
func (r *Round) assignSignups() map[Power]person.ID {
	signups, powers := r.charter.Signups, r.charter.Powers
	if len(signups) == 0 {
		return map[Power]person.ID{}
	}
	if len(signups) != len(powers) {
		r.log.Add(diag.Message{
			At:   signups[len(signups)-1].At,
			Text: fmt.Sprintf("the game has %s and %s, so it cannot start", diag.Count(len(powers), "seat"), diag.Count(len(signups), "sign-up")),
			Hint: "fill the game, or put its start off to a later issue",
		})
		return map[Power]person.ID{}
	}
	r.Announce(houserule.Assignment, r.Issue.Words.Say("rulings.assigned"))
	return assign(r.charter.ID, powers, signups)
}

// Reseat makes the GM's changes of player. They come before the turn's letters are read.
func (r *Round) Reseat() {
	for _, a := range r.turn.Players {
		seat := r.seats.of(a.Power)
		if seat == nil || a.Person == "" {
			continue
		}
		if seat.Holder == a.Person { // the GM takes back a player who resigned
			seat.Resigned = false
			continue
		}
		other := r.seats.writtenBy(a.Person)
		if other != nil && other != seat && other.Standby == a.Person {
			other.cancelCall()
		}
		r.handOver(seat, a.Person, Replaced, houserule.None)
	}
}

// handOver changes a seat's player, and tells the readers.
func (r *Round) handOver(seat *Seat, to person.ID, how Exit, rule houserule.Rule) {
	w := r.Issue.Words
	named := w.Say("rulings.takes_over", "player", r.Name(to), "power", seat.Power)
	if seat.Holder != "" {
		named = w.Say("rulings.takes_over_from", "player", r.Name(to), "power", seat.Power, "former", r.Name(seat.Holder))
	}
	r.announceOf(rule, named, w.Say("rulings.anonymous_takes_over", "power", seat.Power))
	seat.handTo(to, r.now(), how)
}

// NoteEliminated records which powers are out of the game. The players of those that were not out
// before have served until this season.
func (r *Round) NoteEliminated(powers []Power, season progress.Season) {
	for _, seat := range r.Seats() {
		switch {
		case !slices.Contains(powers, seat.Power):
			seat.eliminated = nil
		case seat.eliminated == nil:
			seat.eliminated = &Stamp{season, r.Issue.Number, r.Issue.Date}
		}
	}
}

// Close sets the next deadline. An issue with no turn file leaves it as it was.
func (r *Round) Close() {
	var own date.Deadline
	if r.turn != nil {
		own = r.turn.Deadline
	}
	switch {
	case r.Over():
		r.deadline = date.Deadline{}
		for i := range r.seats {
			r.seats[i].Standby = ""
		}
	case !r.started:
		r.deadline = cmp.Or(own, r.charter.PreferencesDue)
	case r.Issue.Number == r.charter.Start:
		r.deadline = cmp.Or(own, r.deadline)
	case r.turn == nil:
	case r.turn.Play:
		r.deadline = cmp.Or(own, r.Issue.Deadline)
	default:
		r.deadline = cmp.Or(own, r.Issue.Deadline, r.deadline)
	}
}
