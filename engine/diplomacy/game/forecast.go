package game

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// A forecast bounds what the pending Fall retreats can do to the count. Those retreats may not be
// played until the next issue, and a victory or an elimination that is already certain need not wait.
type forecast struct {
	retreats    []board.Dislodged
	provisional *board.Position // the count if every dislodged unit disbands
}

func forecastOf(p *board.Position) forecast { return forecast{p.Dislodged, judge.Provisional(p)} }

// most is no less than the centres that a power could end with, and is 0 only if it must end with none.
func (f forecast) most(power board.Power) int {
	n := len(f.provisional.Centers(power))
	for _, d := range f.retreats {
		if d.Power == power && len(centersInReach(d, f.provisional)) > 0 {
			n++
		}
	}
	return n
}

// least is the fewest centres that a power could end with. Each retreat takes at most one, and two
// cannot take the same, so the worst loss is the largest matching of retreats to its centres.
func (f forecast) least(power board.Power) int {
	takenBy := map[board.Province]int{}
	// take finds a centre for a retreat, moving other retreats to different centres if it must.
	var take func(retreat int, tried map[board.Province]bool) bool
	take = func(retreat int, tried map[board.Province]bool) bool {
		for _, center := range centersInReach(f.retreats[retreat], f.provisional) {
			if f.provisional.Owner(center) != power || tried[center] {
				continue
			}
			tried[center] = true
			rival, taken := takenBy[center]
			if !taken || take(rival, tried) {
				takenBy[center] = retreat
				return true
			}
		}
		return false
	}
	for retreat := range f.retreats {
		take(retreat, map[board.Province]bool{})
	}
	return len(f.provisional.Centers(power)) - len(takenBy)
}

// victory reports a win by centres that no retreat could undo.
func (f forecast) victory(rules judge.Rules) (judge.Win, bool) {
	v := f.provisional.Variant
	win, won := judge.Victory(f.provisional, rules)
	outright := won && !win.Partial && len(win.Powers) == 1
	countsUnits := v.Victory.Units > 0 && !rules.WinByCenters
	if !outright || countsUnits {
		return judge.Win{}, false
	}
	winner := win.Powers[0]
	atWorst := f.least(winner)
	for rival := range v.Powers() {
		if rival != winner && f.most(rival) >= atWorst {
			return judge.Win{}, false
		}
	}
	return win, atWorst >= max(v.Victory.Centers, v.Victory.Units)
}
