package game

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// A forecast bounds what the pending Fall retreats can do to the count.
type forecast struct {
	retreats    []board.Dislodged
	provisional *board.Position
}

func forecastOf(p *board.Position) forecast { return forecast{p.Dislodged, judge.Provisional(p)} }

// most is no less than the centres that a power could end with, and is 0 only if it must end with none.
func (f forecast) most(power board.Power) int {
	n := len(f.provisional.Centers(power))
	for _, d := range f.retreats {
		if d.Power == power && len(prizes(d, f.provisional)) > 0 {
			n++
		}
	}
	return n
}

// least is the fewest centres that a power could end with. Each retreat takes at most one, and two
// cannot take the same, so the loss is a largest matching of retreats to its centres.
func (f forecast) least(power board.Power) int {
	taker := map[board.Province]int{}
	var take func(retreat int, tried map[board.Province]bool) bool
	take = func(retreat int, tried map[board.Province]bool) bool {
		for _, center := range prizes(f.retreats[retreat], f.provisional) {
			if f.provisional.Owner(center) != power || tried[center] {
				continue
			}
			tried[center] = true
			if rival, taken := taker[center]; !taken || take(rival, tried) {
				taker[center] = retreat
				return true
			}
		}
		return false
	}
	for retreat := range f.retreats {
		take(retreat, map[board.Province]bool{})
	}
	return len(f.provisional.Centers(power)) - len(taker)
}

// victory reports a win by centres that no retreat could undo.
func (f forecast) victory(rules judge.Rules) (judge.Win, bool) {
	v := f.provisional.Variant
	win, ok := judge.Victory(f.provisional, rules)
	if !ok || win.Partial || len(win.Powers) != 1 || v.Victory.Units > 0 && !rules.WinByCenters {
		return judge.Win{}, false
	}
	floor := f.least(win.Powers[0])
	for rival := range v.Powers() {
		if rival != win.Powers[0] && f.most(rival) >= floor {
			return judge.Win{}, false
		}
	}
	return win, floor >= max(v.Victory.Centers, v.Victory.Units)
}
