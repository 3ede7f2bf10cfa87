package game

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
)

// A Setup is a Diplomacy game's game.toml.
type Setup struct {
	Charter  Charter
	Variant  *board.Variant
	Regular  bool                 // the standard game, whose first move is never delayed (houserule 3)
	Position *board.Position      // where a game taken over from another zine starts; otherwise nil
	Neutral  map[string]diag.Text // the GM's own neutral orders, by power
}

// A Game is a Diplomacy game part-way through its run.
type Game struct {
	state
	last  *round // the issue just played
	saved *ruled // the same, as it is kept for a correction
	ruled *ruled // the turn that a correction would mend
}

// A state is a game between two issues. Nothing that it points to is ever changed, so a copy is a save.
type state struct {
	table
	course
}

// A course is the part of a state that is not the seats.
type course struct {
	setup     *Setup
	position  *board.Position // at the next phase in which someone has something to order
	out       []string        // the eliminated powers
	history   []Tally
	proposals []Proposal
	onFile    []filed
	recent    []interpret.Past // the phases since the last moves and those too, which a condition may test
}

// New returns a game before its first issue.
func New(setup *Setup) *Game {
	charter := setup.Charter
	g := &Game{state: state{table: table{charter: &charter}, course: course{setup: setup}}}
	start := setup.Position
	if start == nil {
		start = setup.Variant.Start()
	}
	g.resume(start, judge.Rules{})
	if len(charter.Signups) > 0 {
		charter.Powers = g.survivors()
	}
	return g
}

// resume goes on from a position that no turn led to.
func (s *course) resume(p *board.Position, rules judge.Rules) {
	s.history = withTally(s.history, lastCount(p))
	s.onFile, s.recent = nil, nil
	s.reach(p, rules)
}

// reach moves the game on to p, and past any phases in which there is nothing to order.
func (s *course) reach(p *board.Position, rules judge.Rules) {
	s.position, s.out = judge.Advance(p, rules), eliminated(p)
}

// eliminated lists the powers that have no centre after a count, or are sure to have none.
func eliminated(p *board.Position) (out []string) {
	gone := func(power board.Power) bool {
		retreating := slices.ContainsFunc(p.Dislodged, func(d board.Dislodged) bool { return d.Power == power })
		return len(p.Centers(power)) == 0 && (p.Counted() || p.UnitCount(power) == 0 && !retreating)
	}
	if awaitsFallRetreats(p) {
		f := forecastOf(p)
		gone = func(power board.Power) bool { return f.most(power) == 0 }
	}
	for power := range p.Variant.Powers() {
		if gone(power) {
			out = append(out, p.Variant.Nation(power).Name)
		}
	}
	return out
}

func (s *course) alive(power string) bool { return !slices.Contains(s.out, power) }

func (s *course) survivors() []string {
	return slices.DeleteFunc(s.setup.Variant.PowerNames(), func(power string) bool { return !s.alive(power) })
}

// Play takes the game through an issue. The turn is nil if the issue has no file for it.
func (g *Game) Play(issue Issue, turn *Turn, log *diag.Log) Account {
	var mended *correction
	if turn != nil && turn.Correction.Value != "" {
		mended = g.correct(issue, turn, log)
	}
	before := g.state
	g.last = g.newRound(issue, turn, log)
	if mended != nil {
		mended.announce(g.last)
	}
	g.last.play()
	account := g.last.account()
	g.saved = &ruled{before: before, issue: issue, turn: turn, seats: g.seats, account: account}
	if turn != nil && turn.Rules() && g.started && issue.Number != g.charter.Start {
		g.ruled = g.saved
	}
	return account
}

// Standing tells the rest of the zine how the game stands after the issue just played.
func (g *Game) Standing() Standing {
	s := g.last.standing()
	s.Season, s.Eliminated, s.Centers = g.last.report.moves(), g.out, g.history[len(g.history)-1].Centers
	if g.ending == nil {
		phase := g.position.Phase
		for phase.Kind() != board.Movement {
			phase = phase.Next()
		}
		s.Coming = phase.Name()
	}
	return s
}

func (s *course) power(name string) board.Power { return powerNamed(s.setup.Variant, name) }

// powerNamed finds a power by its printed name.
func powerNamed(v *board.Variant, name string) board.Power {
	for power := range v.Powers() {
		if v.Nation(power).Name == name {
			return power
		}
	}
	return board.Nobody
}
