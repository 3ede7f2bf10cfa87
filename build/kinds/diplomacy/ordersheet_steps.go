package diplomacy

import (
	"slices"
	"strings"

	"jikai/build/document/ordersheet"
	"jikai/build/maps/draw"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// steps breaks an order into the questions that a player answers: what the unit does, for whom, and where.
func (s *sheetWriter) steps(o order.Order) []ordersheet.Step {
	say := func(key string) ordersheet.Step { return ordersheet.Step{Label: s.w.Say(key)} }
	implied := func(key string) ordersheet.Step { return ordersheet.Step{Label: s.w.Say(key), Implied: true} }
	list := func(steps ...ordersheet.Step) []ordersheet.Step { return steps }
	switch o.Kind {
	case order.Move:
		if o.ViaConvoy || !s.v.Reaches(o.Unit, o.To.Province) {
			return list(implied("sheet.move_by_convoy"), s.placeStep(o.To))
		}
		return list(implied("sheet.move"), s.placeStep(o.To))
	case order.Support:
		if o.To.Province == board.Nowhere {
			return list(say("sheet.support"), s.unitStep(o.Other), s.labelled("sheet.to_hold", o.Other.Location))
		}
		return list(say("sheet.support"), s.unitStep(o.Other), s.labelled("sheet.to_place", o.To))
	case order.Convoy:
		return list(say("sheet.convoy"), s.unitStep(o.Other), s.labelled("sheet.to_place", o.To))
	case order.FastMove:
		var course []string
		for _, at := range o.Course {
			course = append(course, s.v.LocationIn(s.w, at, board.Abbreviations))
		}
		by := ordersheet.Step{Label: s.w.Say("sheet.by_course", "course", strings.Join(course, s.w.Say("orders.dash")))}
		return list(say("sheet.fast_move"), s.placeStep(o.To), by)
	case order.Embark:
		if o.Landing == board.Nowhere {
			return list(say("sheet.board"), s.placeStep(o.To), say("sheet.stay_aboard"))
		}
		return list(say("sheet.board"), s.placeStep(o.To), s.labelled("sheet.land_in", board.At(o.Landing)))
	case order.Land:
		return list(implied("sheet.land"), s.placeStep(o.To))
	case order.OffBoard:
		return list(say("sheet.off_board"))
	case order.Retreat:
		return list(implied("sheet.retreat"), s.placeStep(o.To))
	case order.Disband:
		return list(say("sheet.disband"))
	case order.Build, order.Remove:
		return list(s.unitStep(o.Unit))
	case order.Waive:
		return list(say("sheet.waive"))
	}
	return list(say("sheet.hold"))
}

func (s *sheetWriter) placeStep(at board.Location) ordersheet.Step {
	return ordersheet.Step{Label: s.v.LocationIn(s.w, at, board.Names), Place: s.v.Space(at.Province).Code}
}

func (s *sheetWriter) unitStep(u board.Unit) ordersheet.Step {
	return ordersheet.Step{Label: s.v.UnitIn(s.w, u, board.Names), Place: s.v.Space(u.Province).Code}
}

// labelled is the step for a place, in a phrase.
func (s *sheetWriter) labelled(key string, at board.Location) ordersheet.Step {
	step := s.placeStep(at)
	step.Label = s.w.Say(key, "place", step.Label)
	return step
}

// marks draws an order.
func (s *sheetWriter) marks(o order.Order) []ordersheet.Mark {
	mark := func(shape ordersheet.Shape, spots ...string) []ordersheet.Mark {
		return []ordersheet.Mark{{Shape: shape, Spots: spots}}
	}
	counter := func(spot string) []ordersheet.Mark {
		return []ordersheet.Mark{{Shape: ordersheet.Counter, Spots: []string{spot}, Text: o.Unit.LetterIn(s.w)}}
	}
	here, there := s.spot(o.Unit.Kind, o.Unit.Location), s.spot(o.Unit.Kind, o.To)
	other := s.spot(o.Other.Kind, o.Other.Location)
	if o.Kind.Phase() == board.Retreats {
		here = draw.DislodgedSpot(s.v, o.Unit.Province)
	}
	switch o.Kind {
	case order.Hold:
		return mark(ordersheet.Ring, here)
	case order.Move, order.Land, order.FastMove:
		spots := []string{here}
		for _, at := range o.Course {
			spots = append(spots, s.spot(o.Unit.Kind, at))
		}
		return mark(ordersheet.Arrow, append(spots, there)...)
	case order.Embark:
		if o.Landing == board.Nowhere {
			return mark(ordersheet.Arrow, here, there)
		}
		return mark(ordersheet.Arrow, here, there, s.spot(board.Army, board.At(o.Landing)))
	case order.Support:
		if o.To.Province == board.Nowhere {
			return mark(ordersheet.Support, here, other)
		}
		return mark(ordersheet.Support, here, s.spot(o.Other.Kind, o.To))
	case order.Convoy:
		return mark(ordersheet.Convoy, other, here, s.spot(board.Army, o.To))
	case order.Retreat:
		return slices.Concat(mark(ordersheet.Arrow, here, there), counter(there))
	case order.Build:
		return counter(here)
	case order.Disband, order.Remove, order.OffBoard:
		return mark(ordersheet.Cross, here)
	}
	return nil
}

func (s *sheetWriter) spot(kind board.UnitKind, at board.Location) string {
	if kind == board.Fleet {
		return draw.FleetSpot(s.v, at)
	}
	return s.v.Space(at.Province).Code
}
