package game

import (
	"slices"
	"sync"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/seats"
)

// A Review is the GM's private view of one issue of a game, and of the deadline to come.
type Review struct {
	seats.Review
	Played   []board.Phase
	Readings []Reading
	Requests []seats.Power // that asked for separate seasons
	Ballots  []Ballot
	// Letters reads each letter in full, by power and then as they came. A build never needs that, so it is done on demand.
	Letters func() []LetterReading

	Coming    []board.Phase // what the next deadline is for
	Proposals []Proposal    // to be voted on by then
	Forces    map[seats.Power]Forces
	Position  *board.Position // to which the coming orders apply
}

// Forces is what one power has to order by the coming deadline. Units and provinces are as a report prints them.
type Forces struct {
	Eliminated bool
	OnFile     bool // it has orders on file already
	Units      []string
	Retreats   []Retreat
	// Builds and Removals are provisional while Fall retreats are pending.
	Builds, Removals int
	Provisional      bool
}

// A Retreat is a dislodged unit and where it may go.
type Retreat struct {
	Unit    string
	Options []string
}

// A Ballot is how one power's vote was counted.
type Ballot struct {
	Proposal string
	Power    seats.Power
	Yes      bool
	NVR      bool // no vote was received, so Yes follows from the houserules
}

// A Reading is one order as it was written, and what was made of it.
type Reading struct {
	Phase   board.Phase
	Power   seats.Power
	At      diag.Place
	Source  int // which of its letter's orders it is
	Written string
	Read    string // empty if the order is void
	Guess   string // what was guessed, if anything
	OK      bool
	Why     string // it is void, or it failed, as the report says: in the zine's words, and by its rule numbers
	Warning string // why it could not be read, as the GM's warning says: in jikai's words, and by the manual's numbers
	Neutral bool   // nobody sent it: it is played for a power that missed the first move
}

// noteReadings keeps a phase's orders for the review. The step has one order for each entry.
func (r *round) noteReadings(step record.Step, entries []interpret.Entry) {
	r.readings = slices.Grow(r.readings, len(entries))
	for i, o := range step.Orders {
		reading := Reading{
			Phase:   step.Phase,
			Power:   seats.Power(o.Power),
			At:      entries[i].At,
			Source:  entries[i].Source,
			Written: o.Text,
			Guess:   entries[i].Guess,
			OK:      o.OK,
			Why:     o.Why,
			Neutral: slices.Contains(r.report.Neutral, seats.Power(o.Power)),
		}
		if void := entries[i].Void; void != nil {
			reading.Warning = void.Text(r.setup.Variant)
		}
		if o.Read != nil {
			reading.Read = entries[i].Order.Text(r.setup.Variant, board.Abbreviations)
		}
		r.readings = append(r.readings, reading)
	}
}

// Review gives the GM's view of the issue just played.
func (g *Game) Review() *Review {
	r := g.last
	review := &Review{
		Review:   r.seats.Review(),
		Played:   r.report.phases(),
		Readings: r.readings,
		Requests: r.requests,
		Ballots:  r.ballots,
		Letters:  sync.OnceValue(r.letterReadings),
		Forces:   map[seats.Power]Forces{},
		Position: g.position,
	}
	var winter *board.Position
	if !g.seats.Over() {
		review.Coming = r.houserules.Calendar.covers(g.position)
		review.Proposals = g.proposals
		winter = comingWinter(g.position)
	}
	for _, seat := range review.Seats {
		review.Forces[seat.Power] = g.forces(seat.Power, winter)
	}
	return review
}

// comingWinter gives the board on which adjustments are about to be made, or nil if there are none.
func comingWinter(p *board.Position) *board.Position {
	switch {
	case awaitsFallRetreats(p):
		return judge.Provisional(p)
	case p.Phase.Stage == board.Winter:
		return p
	}
	return nil
}

func (g *Game) forces(name seats.Power, winter *board.Position) Forces {
	v := g.setup.Variant
	power := powerNamed(v, name)
	forces := Forces{
		Eliminated: g.isOut(name),
		OnFile:     slices.ContainsFunc(g.onFile, func(f filedLetter) bool { return f.Power == name }),
	}
	for _, u := range g.position.UnitsOf(power) {
		forces.Units = append(forces.Units, v.UnitText(u, board.Abbreviations))
	}
	for _, d := range g.position.Dislodged {
		if d.Power != power {
			continue
		}
		retreat := Retreat{Unit: v.UnitText(d.Unit, board.Abbreviations)}
		for _, to := range d.Options {
			retreat.Options = append(retreat.Options, v.LocationText(to, board.Abbreviations))
		}
		forces.Retreats = append(forces.Retreats, retreat)
	}
	if winter != nil {
		due := judge.AdjustmentsDue(winter, power)
		forces.Builds = due.Builds
		forces.Removals = due.Removals
		forces.Provisional = awaitsFallRetreats(g.position)
	}
	return forces
}
