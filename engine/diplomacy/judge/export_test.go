package judge

import "jikai/engine/diplomacy/board"

// Consistent reports whether every decision of a phase follows from all the others, but for the
// convoys that a paradox failed. It holds the breaking of circles to the rules.
func Consistent(p *board.Position, rules Rules, results []Result) bool {
	c, f := checker{Position: p, rules: rules}, new(field)
	legal := make([]Result, len(results))
	for i, r := range results {
		legal[i].Order, legal[i].Reason = Check(p, rules, r.Order)
	}
	f.resolve(&c, legal)
	for i := range f.pieces {
		for _, q := range []question{doesMove, doesCross, doesSupport} {
			d := doubt{&f.pieces[i], q}
			if truth := d.decision().truth; truth != unknown && !(q == doesCross && d.paradox) && f.weigh(d.piece, q) != truth {
				return false
			}
		}
	}
	return true
}
