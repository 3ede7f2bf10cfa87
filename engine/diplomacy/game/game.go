package game

import (
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// A Game is a Diplomacy game part-way through its run.
type Game struct {
	state
	last        *round     // the work on the issue just played
	lastSaved   *savedTurn // the same issue, in the form that a correction needs
	correctable *savedTurn // the turn that a correction would apply to
}

// New returns a game before its first issue.
func New(setup *Setup) *Game {
	g := &Game{}
	g.setup = setup
	start := setup.Position
	if start == nil {
		start = setup.Variant.Start()
	}
	if setup.Past != nil {
		start = setup.Past.end
		g.takeUp(setup.Past)
	} else {
		g.resume(start, judge.Rules{})
	}

	charter := setup.Charter
	if len(charter.Signups) > 0 { // nobody is assigned a power that is already out
		charter.Powers = g.survivors()
	}
	charter.TakenOver = start.Phase != setup.Variant.Start().Phase
	g.seats = seats.NewState(&charter)
	return g
}

// Play takes the game through an issue. The turn is nil if the issue has no file for it.
func (g *Game) Play(issue seats.Issue, rules Houserules, turn *Turn, log *diag.Log) Account {
	in := inputs{issue, rules, turn}
	var corrected *correction
	if turn != nil && turn.Corrects() {
		corrected = g.correct(turn, log)
	}
	before := g.state
	g.last = g.newRound(in, log)
	if corrected != nil {
		corrected.announce(g.last)
	}
	g.last.play()

	account := g.last.account()
	g.lastSaved = &savedTurn{inputs: in, before: before, seatsAfter: g.seats, account: account}
	if turn != nil && turn.Decides() && g.last.seats.UnderWay() {
		g.correctable = g.lastSaved
	}
	return account
}

// Cast gives the people in the game as it stands.
func (g *Game) Cast() person.Cast { return g.seats.Cast() }

// Standing tells the rest of the program how the game stands after the issue just played.
func (g *Game) Standing() seats.Standing {
	s := g.last.seats.Standing()
	s.Season = g.last.report.moves()
	s.Eliminated = g.eliminated
	s.Centers = g.history[len(g.history)-1].Centers
	if !g.seats.Over() {
		phase := g.position.Phase
		for phase.Kind() != board.Movement {
			phase = phase.Next()
		}
		s.Coming = seasonOf(phase)
	}
	return s
}

// Press gives the press of the issue just played.
func (g *Game) Press(log *diag.Log) []letter.Item {
	if turn := g.last.turn; turn == nil || len(turn.Press) == 0 {
		return nil
	}
	return g.last.seats.Press(homeDatelines(g.setup.Variant), log)
}

// Statements gives the end-game statements of the issue just played.
func (g *Game) Statements(log *diag.Log) []letter.Statement { return g.last.seats.Statements(log) }

// homeDatelines lists every name of each power's home centres, from which no other power may date its press.
func homeDatelines(v *board.Variant) (claims []letter.Claim) {
	for power := range v.Powers() {
		nation := v.Nation(power)
		for _, home := range nation.Homes {
			space := v.Space(home)
			for _, name := range append([]string{space.Name, space.Abbreviation}, space.Aliases...) {
				claims = append(claims, letter.Claim{Dateline: name, Owner: nation.Name, What: "a home centre of " + nation.Name})
			}
		}
	}
	return claims
}
