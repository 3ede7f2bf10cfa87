package game

import (
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/person"
)

// A Review is the GM's private view of one issue of a game, and of the deadline to come.
type Review struct {
	Status   Status
	Filed    bool     // the issue has a turn file
	Due      date.Day // the deadline for this letters
	Deadline date.Day // the next one
	Seats    []SeatReview
	Receipts []Receipt // every letter that was weighed, those on file included

	// The rest is of a Diplomacy game.
	Played    []board.Phase
	Readings  []Reading
	Requests  []string // the powers that asked for separate seasons
	Ballots   []Ballot
	Coming    []board.Phase // what the next deadline is for
	Proposals []Proposal    // to be voted on by then
}

// A SeatReview is one power's part in a Review.
type SeatReview struct {
	Power    string
	Player   person.ID // after this turn
	Sender   person.ID // whose orders counted
	Sent     bool      // there are orders that count, new or on file
	Missed   bool      // NMR
	Standby  person.ID // called for the next deadline
	Resigned bool
	Disorder bool

	// The rest is of a Diplomacy game, for the coming deadline. Units and provinces are as a report prints them.
	Eliminated bool
	OnFile     bool
	Units      []string
	Retreats   []Retreat
	// Builds and Removals are provisional while Fall retreats are pending.
	Builds, Removals int
	Provisional      bool
}

// A Ballot is how one power's vote was counted.
type Ballot struct {
	Proposal string
	Power    string
	Yes      bool
	NVR      bool // no vote was received, so Yes follows from houserule 19
}

// A Retreat is a dislodged unit and where it may go.
type Retreat struct {
	Unit    string
	Options []string
}

// A Reading is one order as it was written, and what was made of it.
type Reading struct {
	Phase   board.Phase
	Power   string
	At      diag.Place
	Written string
	Read    string // empty if the order is void
	Guess   string // what was guessed, if anything
	OK      bool
	Why     string // it is void, or it failed
}

func (s *sitting) review() *Review {
	review := &Review{Status: s.status(), Filed: s.turn != nil, Due: s.due, Deadline: s.deadline}
	for _, seat := range s.seats {
		sender, sent := s.senders[seat.power]
		review.Seats = append(review.Seats, SeatReview{Power: seat.power, Player: seat.holder, Sender: sender, Sent: sent,
			Missed: slices.Contains(s.missed, seat.power), Standby: seat.standby, Resigned: seat.resigned, Disorder: seat.disorder})
	}
	for _, receipt := range s.receipts {
		review.Receipts = append(review.Receipts, *receipt)
	}
	return review
}

// Review gives the GM's view of the issue just played.
func (m *Manual) Review() *Review { return m.last.review() }

// Review gives the GM's view of the issue just played.
func (g *Game) Review() *Review {
	review := g.last.review()
	review.Readings, review.Requests, review.Ballots = g.last.readings, g.last.requests, g.last.ballots
	review.Played = phasesOf(g.last.report.Play)
	var winter *board.Position
	if g.ending == nil {
		review.Coming, review.Proposals = g.last.Rules.Calendar.covers(g.position), g.proposals
		if awaitsFallRetreats(g.position) {
			winter = judge.Provisional(g.position)
		} else if g.position.Phase.Stage == board.Winter {
			winter = g.position
		}
	}
	for i := range review.Seats {
		g.describe(&review.Seats[i], winter)
	}
	return review
}

func (g *Game) describe(seat *SeatReview, winter *board.Position) {
	v, power := g.setup.Variant, g.power(seat.Power)
	seat.Eliminated = !g.alive(seat.Power)
	seat.OnFile = slices.ContainsFunc(g.onFile, func(f filed) bool { return f.Power == seat.Power })
	for _, u := range g.position.UnitsOf(power) {
		seat.Units = append(seat.Units, v.UnitText(u, board.Abbreviations))
	}
	for _, d := range g.position.Dislodged {
		if d.Power != power {
			continue
		}
		retreat := Retreat{Unit: v.UnitText(d.Unit, board.Abbreviations)}
		for _, to := range d.Options {
			retreat.Options = append(retreat.Options, v.LocationText(to, board.Abbreviations))
		}
		seat.Retreats = append(seat.Retreats, retreat)
	}
	if winter != nil {
		due := judge.AdjustmentsDue(winter, power)
		seat.Builds, seat.Removals, seat.Provisional = due.Builds, due.Removals, winter != g.position
	}
}
