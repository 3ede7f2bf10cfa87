package judge

import "jikai/engine/diplomacy/board"

// Consistent reports whether every decision of a phase follows from all the others, but for the
// convoys that a paradox failed. It holds the breaking of cycles to the rules.
func Consistent(p *board.Position, rules Rules, results []Result) bool {
	legal := make([]Result, len(results))
	for i, r := range results {
		legal[i].Order, legal[i].Reason = Check(p, rules, r.Order)
	}
	m := new(movement)
	m.resolve(&checker{Position: p, rules: rules}, legal)
	for i := range m.pieces {
		for _, t := range []topic{ofMove, ofCrossing, ofSupport} {
			q := question{&m.pieces[i], t}
			decided := q.decision().answer
			failedByParadox := t == ofCrossing && q.piece.paradox
			if decided != unknown && !failedByParadox && m.evaluate(q) != decided {
				return false
			}
		}
	}
	return true
}
