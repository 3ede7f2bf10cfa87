package order

import "jikai/engine/diplomacy/board"

// usualLength is more than most orders have. A buffer of a constant size stays off the heap.
const usualLength = 64

// Text writes an order. In board.Codes it is the form that `jikai judge` prints, "A par - bur";
// in board.Abbreviations, the form of a zine's report, "A Par-Bur".
func (o Order) Text(v *board.Variant, style board.Style) string {
	return string(o.appendText(make([]byte, 0, usualLength), v, style))
}

// IsWritten reports whether text is just what Text writes in board.Codes.
func (o Order) IsWritten(v *board.Variant, text string) bool {
	return string(o.appendText(make([]byte, 0, usualLength), v, board.Codes)) == text
}

func (o *Order) appendText(text []byte, v *board.Variant, style board.Style) []byte {
	dash := " - "
	if style == board.Abbreviations {
		dash = "-"
	}
	place := func(at board.Location) string { return v.LocationText(at, style) }
	unit := v.UnitText(o.Unit, style)
	switch o.Kind {
	case Move:
		if o.ViaConvoy {
			return appendAll(text, unit, dash, place(o.To), " via convoy")
		}
		return appendAll(text, unit, dash, place(o.To))
	case Support:
		if o.To.Province == board.Nowhere {
			return appendAll(text, unit, " S ", v.UnitText(o.Other, style))
		}
		return appendAll(text, unit, " S ", v.UnitText(o.Other, style), dash, place(o.To))
	case Convoy:
		return appendAll(text, unit, " C ", v.UnitText(o.Other, style), dash, place(o.To))
	case Retreat:
		return appendAll(text, unit, " R ", place(o.To))
	case Disband:
		return appendAll(text, unit, " D")
	case Build:
		return appendAll(text, "Build ", unit)
	case Remove:
		return appendAll(text, "Remove ", unit)
	case Waive:
		return appendAll(text, "Waive")
	case OffBoard:
		leaver := o.Unit
		leaver.Coast = board.NoCoast // it leaves the whole province
		return appendAll(text, v.UnitText(leaver, style), " OTB")
	case FastMove:
		text = appendAll(text, unit, " FM ")
		for _, at := range o.Course {
			text = appendAll(text, place(at), dash)
		}
		return appendAll(text, place(o.To))
	case Embark:
		if o.Landing == board.Nowhere {
			return appendAll(text, unit, " boards ", place(o.To))
		}
		return appendAll(text, unit, " boards ", place(o.To), " lands ", place(board.At(o.Landing)))
	case Land:
		return appendAll(text, unit, " lands ", place(o.To))
	}
	return appendAll(text, unit, " H")
}

func appendAll(text []byte, parts ...string) []byte {
	for _, part := range parts {
		text = append(text, part...)
	}
	return text
}
