package judge

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Off the Board is a special rule that turns an army into a fleet, or a fleet into an army. The unit leaves
// one of a few provinces in Fall, and is built there as the other kind in Winter, unless the province is taken.

func (c *checker) checkOffBoard(o *order.Order) *Reason {
	switch {
	case c.Variant.Special.OffTheBoard == nil:
		return &Reason{Cause: NotInVariant}
	case c.Phase.Stage != board.FallMoves || !c.Variant.MayLeaveBoard(o.Unit):
		return &Reason{Cause: CannotLeaveBoard, Unit: o.Unit}
	}
	return nil
}

// offBoardAt returns the unit that left the board from a province, or the zero Unit.
func offBoardAt(p *board.Position, province board.Province) board.Unit {
	for _, u := range p.OffBoard {
		if u.Province == province {
			return u
		}
	}
	return board.Unit{}
}

// converts reports whether building u brings back a unit from Off the Board.
func converts(p *board.Position, u board.Unit) bool {
	away := offBoardAt(p, u.Province)
	return away.Exists() && away.Power == u.Power && away.Kind == u.Kind.Opposite()
}

// settleOffBoard annihilates each unit Off the Board whose province has been taken.
func settleOffBoard(out *Outcome) {
	out.After.OffBoard = slices.DeleteFunc(out.After.OffBoard, func(u board.Unit) bool {
		taker := out.After.UnitAt(u.Province)
		if taker.Exists() {
			out.Losses = append(out.Losses, Loss{u, *because(Supplanted, taker, board.At(u.Province))})
		}
		return taker.Exists()
	})
}

// takeConversions takes the orders for units Off the Board out of w.orders, and returns the
// rebuilds among them. Those units already count, so they come before any ordinary build.
func (w *winter) takeConversions(p *board.Position) (rebuilds []*Result) {
	var done board.ProvinceSet
	w.orders = slices.DeleteFunc(w.orders, func(r *Result) bool {
		u := r.Order.Unit
		declines := r.Order.Kind == order.Remove && offBoardAt(p, u.Province).Exists()
		returns := r.Order.Kind == order.Build && converts(p, u)
		switch {
		case !declines && !returns:
			return false
		case done.Has(u.Province):
			r.Reason = Reason{Cause: AlreadyDone, Place: board.At(u.Province)}
		case declines:
			w.After.OffBoard = slices.DeleteFunc(w.After.OffBoard, func(away board.Unit) bool { return away == u })
		default:
			rebuilds = append(rebuilds, r)
		}
		done.Add(u.Province)
		return true
	})
	return rebuilds
}

// loseOffBoard ends the Winter: a unit that did not come back is gone.
func loseOffBoard(out *Outcome) {
	for _, u := range out.After.OffBoard {
		if !converts(out.After, out.After.UnitAt(u.Province)) {
			out.Losses = append(out.Losses, Loss{u, Reason{Cause: NotRebuilt}})
		}
	}
	out.After.OffBoard = nil
}
