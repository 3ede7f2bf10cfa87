package order

import (
	"strings"

	"jikai/engine/diplomacy/board"
)

// Text writes an order. In board.Codes it is the form that `jikai judge` prints, "A par - bur";
// in board.Abbreviations, the form of a zine's report, "A Par-Bur".
func (o Order) Text(v *board.Variant, style board.Style) string {
	dash := " - "
	if style == board.Abbreviations {
		dash = "-"
	}
	place := func(at board.Location) string { return v.LocationText(at, style) }
	unit := v.UnitText(o.Unit, style)
	switch o.Kind {
	case Move:
		if o.ViaConvoy {
			return unit + dash + place(o.To) + " via convoy"
		}
		return unit + dash + place(o.To)
	case Support:
		if o.To.Province == board.Nowhere {
			return unit + " S " + v.UnitText(o.Other, style)
		}
		return unit + " S " + v.UnitText(o.Other, style) + dash + place(o.To)
	case Convoy:
		return unit + " C " + v.UnitText(o.Other, style) + dash + place(o.To)
	case Retreat:
		return unit + " R " + place(o.To)
	case Disband:
		return unit + " D"
	case Build:
		return "Build " + unit
	case Remove:
		return "Remove " + unit
	case Waive:
		return "Waive"
	case OffBoard:
		o.Unit.Coast = board.NoCoast // it leaves the whole province
		return v.UnitText(o.Unit, style) + " OTB"
	case FastMove:
		var spaces []string
		for _, at := range o.Course {
			spaces = append(spaces, place(at))
		}
		return unit + " FM " + strings.Join(append(spaces, place(o.To)), dash)
	case Embark:
		if o.Landing == board.Nowhere {
			return unit + " boards " + place(o.To)
		}
		return unit + " boards " + place(o.To) + " lands " + place(board.At(o.Landing))
	case Land:
		return unit + " lands " + place(o.To)
	}
	return unit + " H"
}
