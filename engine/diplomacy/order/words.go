package order

import (
	"strings"

	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// In writes an order for a reader, in a zine's own notation. With the built-in words it is the same as Text.
func (o Order) In(w *words.Book, v *board.Variant, style board.Style) string {
	if style == board.Codes {
		return o.Text(v, style)
	}
	dash := w.Say("orders.dash")
	if style == board.Names {
		dash = w.Say("orders.dash_in_full")
	}
	if o.Kind == OffBoard {
		o.Unit.Coast = board.NoCoast // it leaves the whole province
	}
	place := func(at board.Location) string { return v.LocationIn(w, at, style) }
	moveOf := func(u board.Unit) string {
		return w.Say("orders.move", "unit", v.UnitIn(w, u, style), "dash", dash, "place", place(o.To))
	}
	unit := v.UnitIn(w, o.Unit, style)
	switch o.Kind {
	case Move:
		if o.ViaConvoy {
			return w.Say("orders.via_convoy", "move", moveOf(o.Unit))
		}
		return moveOf(o.Unit)
	case Support:
		if o.To.Province == board.Nowhere {
			return w.Say("orders.support_hold", "unit", unit, "other", v.UnitIn(w, o.Other, style))
		}
		return w.Say("orders.support_move", "unit", unit, "move", moveOf(o.Other))
	case Convoy:
		return w.Say("orders.convoy", "unit", unit, "move", moveOf(o.Other))
	case Retreat:
		return w.Say("orders.retreat", "unit", unit, "place", place(o.To))
	case Disband:
		return w.Say("orders.disband", "unit", unit)
	case Build:
		return w.Say("orders.build", "unit", unit)
	case Remove:
		return w.Say("orders.remove", "unit", unit)
	case Waive:
		return w.Say("orders.waive")
	case OffBoard:
		return w.Say("orders.off_board", "unit", unit)
	case FastMove:
		var course []string
		for _, at := range o.Course {
			course = append(course, place(at))
		}
		course = append(course, place(o.To))
		return w.Say("orders.fast_move", "unit", unit, "course", strings.Join(course, dash))
	case Embark:
		if o.Landing == board.Nowhere {
			return w.Say("orders.boards", "unit", unit, "sea", place(o.To))
		}
		return w.Say("orders.boards_and_lands", "unit", unit, "sea", place(o.To), "place", place(board.At(o.Landing)))
	case Land:
		return w.Say("orders.lands", "unit", unit, "place", place(o.To))
	}
	return w.Say("orders.hold", "unit", unit)
}
