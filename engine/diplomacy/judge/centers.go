package judge

import "jikai/engine/diplomacy/board"

// takeCenters gives each centre, and each province that can be controlled, to the unit in it.
func takeCenters(p *board.Position) {
	v := p.Variant
	for u := range p.Units() {
		s := v.Space(u.Province)
		neutralRailway := s.Railway && s.Home == board.Nobody
		if p.IsCenter(u.Province) || s.Channel || neutralRailway {
			p.SetController(u.Province, u.Power)
		}
	}
	for province := range v.Provinces() {
		s := v.Space(province)
		opensEmpty := s.Opens == p.Phase.Year && !p.UnitAt(province).Exists()
		// A new centre does not by itself revive a home power that has lost all its others.
		if opensEmpty && p.CenterCount(s.Home) == 1 {
			p.SetController(province, board.Nobody)
		}
	}
}

// Provisional returns the Winter position that would follow p, a position at the Fall retreats,
// if every dislodged unit disbanded.
func Provisional(p *board.Position) *board.Position {
	return Adjudicate(p, Rules{}, nil).After
}

// A Win ends the game.
type Win struct {
	Powers  []board.Power // several only when they tie
	Partial bool          // the game reached its last year with nobody at the target
}

// Victory reports whether the game is won in p. Centres win once they are counted after the Fall
// retreats, and units once the Winter is played.
func Victory(p *board.Position, rules Rules) (Win, bool) {
	goal := p.Variant.Victory
	byCenters := goal.Units == 0 || rules.WinByCenters
	yearEnded := p.Phase.Year - 1
	if byCenters && p.Counted() {
		yearEnded++
	}
	tooEarly := yearEnded < max(goal.Year, p.Variant.FirstYear)
	awaitsWinter := !byCenters && goal.Year == 0 && p.Phase.Stage != board.SpringMoves
	if tooEarly || awaitsWinter {
		return Win{}, false
	}
	var win Win
	most := 0
	for power := range p.Variant.Powers() {
		score := p.UnitCount(power)
		if byCenters {
			score = p.CenterCount(power)
		}
		if score > most {
			most, win.Powers = score, nil
		}
		if score == most {
			win.Powers = append(win.Powers, power)
		}
	}
	win.Partial = most < max(goal.Centers, goal.Units)
	if win.Partial && goal.Year == 0 {
		return Win{}, false
	}
	return win, true
}
