package interpret

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A Past is what a condition can ask about a phase that has been played.
type Past struct {
	Phase      board.Phase
	Happenings []Happening
}

// A Happening is something that a unit did, or had done to it.
type Happening struct {
	Event order.Event
	Unit  board.Unit     // as it stood before, or as it was built
	To    board.Location // where it went, or was built
}

// Record notes what came of a phase.
func Record(phase board.Phase, out *judge.Outcome) Past {
	past := Past{Phase: phase, Happenings: make([]Happening, 0, len(out.Results)/2)}
	for _, results := range [...][]judge.Result{out.Results, out.Defaults} {
		for i := range results {
			if r := &results[i]; !r.Reason.Illegal() {
				past.Note(r.Order, r.OK())
			}
		}
	}
	for _, d := range out.Dislodgements {
		past.Happenings = append(past.Happenings, Happening{Event: order.IsDislodged, Unit: d.Unit})
	}
	for _, l := range out.Losses {
		past.Happenings = append(past.Happenings, Happening{Event: order.Disbands, Unit: l.Unit})
	}
	return past
}

// Note adds what came of one legal order.
func (p *Past) Note(o order.Order, succeeded bool) {
	h := Happening{Unit: o.Unit, To: o.To}
	switch {
	case o.Kind == order.Disband || o.Kind == order.Retreat && !succeeded:
		h.Event, h.To = order.Disbands, board.Location{}
	case !succeeded:
		return
	case o.Kind == order.Retreat:
		h.Event = order.Retreats
	case o.Kind == order.Build:
		h.Event, h.To = order.Builds, o.Unit.Location
	case o.Kind == order.Remove:
		h.Event = order.Removes
	case o.Kind == order.Move, o.Kind == order.FastMove, o.Kind == order.Land, o.Kind == order.Embark:
		h.Event = order.Moves
	default:
		return
	}
	p.Happenings = append(p.Happenings, h)
}

// sinceMoves keeps the last moves and what came after them.
func sinceMoves(earlier []Past) []Past {
	for i := len(earlier) - 1; i > 0; i-- {
		if earlier[i].Phase.Kind() == board.Movement {
			return earlier[i:]
		}
	}
	return earlier
}
