package diplomacy

import (
	"slices"

	"jikai/build/document/ordersheet"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/legal"
	"jikai/engine/diplomacy/order"
)

// Under the British calendar, retreats and adjustments are sent with the moves that may call for them.
// Nobody knows yet which will be needed, so they are lists of wishes, and none is missed. Units are
// named in full: if one is not where it was expected, its abbreviation might be taken for another's.

// mostRemovalsAhead is how many removals may be listed in case of need.
const mostRemovalsAhead = 3

func (s *sheetWriter) adjustsAhead() bool {
	return s.SendAhead && s.position.Phase.Stage == board.FallMoves
}

// retreatsAhead lets each unit name a first and a second place to retreat to.
func (s *sheetWriter) retreatsAhead() ordersheet.Part {
	part := ordersheet.Part{Title: s.w.Say("sheet.retreats_ahead"), Note: s.w.Say("sheet.retreats_ahead_note"), Heading: "Retreats:"}
	for _, u := range s.position.UnitsOf(s.power) {
		slot := s.unitSlot(s.position.Phase.Next(), u)
		slot.Optional = true
		places := s.v.Neighbors(u.Kind, u.Location)
		for _, first := range places {
			retreat := order.Order{Kind: order.Retreat, Unit: u, To: first}.Text(s.v, board.Names)
			offer := func(rest string, otherwise ordersheet.Step) {
				otherwise.Label = s.w.Say("sheet.or_else", "choice", otherwise.Label)
				slot.Choices = append(slot.Choices, ordersheet.Choice{Text: retreat + rest, Steps: []ordersheet.Step{s.placeStep(first), otherwise}})
			}
			offer(" or OTB", ordersheet.Step{Label: s.w.Say("sheet.disband")})
			for _, second := range places {
				if second != first {
					offer(", "+s.v.LocationText(second, board.Names)+" or OTB", s.placeStep(second))
				}
			}
		}
		if slot.Choices != nil {
			part.Slots = append(part.Slots, slot)
		}
	}
	return part
}

// noteJourney remembers where a move could leave its unit, so that it can be removed or rebuilt there.
func (s *sheetWriter) noteJourney(o order.Order) []ordersheet.Token {
	u := o.Unit
	switch {
	case o.Kind == order.OffBoard:
		return []ordersheet.Token{s.away(u)}
	case o.Landing != board.Nowhere:
		u.Location = board.At(o.Landing)
	case o.Kind == order.Move, o.Kind == order.FastMove, o.Kind == order.Land:
		u.Location = o.To
	default:
		return nil
	}
	s.mayArrive(u)
	return []ordersheet.Token{s.present(u)}
}

// away is the token of a unit that is ordered Off the Board.
func (s *sheetWriter) away(u board.Unit) ordersheet.Token { return "off " + s.present(u) }

// adjustmentsAhead offers builds in every home centre, and the removal of each unit from where it is or is going.
func (s *sheetWriter) adjustmentsAhead() ordersheet.Part {
	phase := board.Phase{Year: s.position.Phase.Year, Stage: board.Winter}
	part := s.part(phase)
	part.Note = s.w.Say("sheet.adjustments_ahead_note")
	units := s.position.UnitsOf(s.power)

	winter := s.v.Empty(phase)
	builds := legal.Builds(winter, s.Rules, s.power)
	build := ordersheet.Slot{Optional: true}
	offer := func(builds []order.Order, needs ...ordersheet.Token) {
		for _, o := range builds {
			choice := s.choice(o)
			choice.Needs, choice.Unless, choice.Gives = needs, s.taken(o.Unit.Province), s.taken(o.Unit.Province)
			choice.Marks = nil
			build.Choices = append(build.Choices, choice)
		}
	}
	offer(builds)
	for _, u := range units {
		if s.v.MayLeaveBoard(u) {
			winter.OffBoard = []board.Unit{u}
			returns := returnsOf(u, legal.Builds(winter, s.Rules, s.power))
			offer(returns, s.away(u))
			builds = append(builds, returns...)
		}
	}

	removal := ordersheet.Slot{Optional: true, Choices: s.removalsAhead(units)}
	part.Slots = slices.Concat(
		s.numbered("build", countSites(builds), build),
		s.numbered("removal", min(len(units), mostRemovalsAhead), removal),
	)
	return part
}

// removalsAhead offers each unit where it is, and where it is ordered to. It leaves out a province that
// either of two different units may end in, since the wrong one might be taken for the one meant.
func (s *sheetWriter) removalsAhead(units []board.Unit) (choices []ordersheet.Choice) {
	all := slices.Clone(units)
	for _, u := range s.changes.Arrivals {
		if !slices.Contains(all, u) {
			all = append(all, u)
		}
	}
	for _, u := range all {
		removal := order.Order{Kind: order.Remove, Unit: u}
		choice := ordersheet.Choice{Text: removal.Text(s.v, board.Names), Steps: s.steps(removal)}
		choice.Needs = []ordersheet.Token{s.present(u)}
		choice.Takes = choice.Needs
		for _, other := range all {
			if other.Province == u.Province && s.present(other) != s.present(u) {
				choice.Unless = append(choice.Unless, s.present(other))
			}
		}
		choices = append(choices, choice)
	}
	return choices
}
