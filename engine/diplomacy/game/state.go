package game

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/seats"
)

// A state is a game between two issues. Nothing that it points to is ever changed in place, so a plain
// copy saves the game.
type state struct {
	seats seats.State
	boardState
}

// A boardState is the position, and all else that Diplomacy adds to a game with seats.
type boardState struct {
	setup      *Setup
	position   *board.Position // at the next phase in which someone has something to order
	eliminated []seats.Power
	history    []Tally
	proposals  []Proposal       // waiting for the vote
	onFile     []filedLetter    // kept for a later deadline
	recent     []interpret.Past // the last moves and the phases since, which a conditional order may ask about

	earlierPlayers map[seats.Power][]string // from before the game's first issue
}

// resume goes on from a position that no turn led to.
func (s *boardState) resume(p *board.Position, rules judge.Rules) {
	s.history = withTally(s.history, lastCount(p))
	s.onFile = nil
	s.recent = nil
	s.advanceTo(p, rules)
}

// advanceTo moves the game on to p, and past any phases in which there is nothing to order.
func (s *boardState) advanceTo(p *board.Position, rules judge.Rules) {
	s.position = judge.Advance(p, rules)
	s.eliminated = eliminatedIn(p)
}

// eliminatedIn lists the powers that have no centre after a count, or are sure to have none.
func eliminatedIn(p *board.Position) (eliminated []seats.Power) {
	isOut := func(power board.Power) bool {
		retreating := slices.ContainsFunc(p.Dislodged, func(d board.Dislodged) bool { return d.Power == power })
		hasUnits := p.UnitCount(power) > 0 || retreating
		mayTakeOne := hasUnits && !p.Counted()
		return p.CenterCount(power) == 0 && !mayTakeOne
	}
	if awaitsFallRetreats(p) {
		f := forecastOf(p)
		isOut = func(power board.Power) bool { return f.most(power) == 0 }
	}
	for power := range p.Variant.Powers() {
		if isOut(power) {
			eliminated = append(eliminated, nameOf(p.Variant, power))
		}
	}
	return eliminated
}

func (s *boardState) isOut(power seats.Power) bool { return slices.Contains(s.eliminated, power) }
func (s *boardState) alive(power seats.Power) bool { return !s.isOut(power) }

func (s *boardState) survivors() []seats.Power {
	return slices.DeleteFunc(Powers(s.setup.Variant), s.isOut)
}
