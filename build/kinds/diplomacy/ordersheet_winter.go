package diplomacy

import (
	"fmt"
	"slices"

	"jikai/build/document/ordersheet"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/legal"
	"jikai/engine/diplomacy/order"
)

// retreats has a slot for each dislodged unit. What a retreat does to the Winter is found by playing it.
func (s *sheetWriter) retreats(phase board.Phase) ordersheet.Part {
	part := s.part(phase)
	for _, d := range s.position.Dislodged {
		if d.Power != s.power {
			continue
		}
		slot := s.unitSlot(phase, d.Unit)
		for _, o := range legal.Retreats(s.position, s.Rules, d) {
			choice := s.choice(o)
			if o.Kind == order.Retreat {
				after := judge.Adjudicate(s.position, s.Rules, []order.Order{o}).After
				s.bring(&choice, after.UnitAt(o.To.Province))
				choice.Gain = s.spare(after) - s.spare(s.Settled)
			}
			slot.Choices = append(slot.Choices, choice)
		}
		part.Slots = append(part.Slots, slot)
	}
	return part
}

// bring makes a choice put a unit in a province, to which no other choice may then bring one.
func (s *sheetWriter) bring(choice *ordersheet.Choice, u board.Unit) {
	choice.Unless = s.taken(u.Province)
	choice.Gives = append(s.taken(u.Province), s.present(u))
	s.mayArrive(u)
}

// adjustments has the units that are Off the Board, and then as many builds and removals as could be due.
// The balance hides those that are not.
func (s *sheetWriter) adjustments(phase board.Phase) ordersheet.Part {
	winter := s.Settled
	due := judge.AdjustmentsDue(winter, s.power)
	units := slices.Concat(winter.UnitsOf(s.power), s.changes.Arrivals)
	builds := legal.Builds(winter, s.Rules, s.power)

	part := s.part(phase)
	if s.rivalMayTakeCenter() {
		part.Note = s.w.Say("sheet.count_may_change")
	}
	for _, away := range due.OffBoard {
		slot := s.unitSlot(phase, away)
		slot.Name = s.w.Say("sheet.off_board_unit", "unit", slot.Name)
		decline := s.choice(order.Order{Kind: order.Remove, Unit: away})
		decline.Steps = []ordersheet.Step{{Label: s.w.Say("sheet.disband")}}
		decline.Unless = s.taken(away.Province)
		slot.Choices = append(s.buildChoices(returnsOf(away, builds), false), decline)
		part.Slots = append(part.Slots, slot)
		builds = slices.DeleteFunc(builds, isReturnOf(away))
	}

	waive := s.choice(order.Order{Kind: order.Waive})
	waive.Gain, waive.Settles = -1, true
	build := ordersheet.Slot{Gain: -1, Choices: append(s.buildChoices(builds, true), waive)}
	part.Slots = append(part.Slots, s.numbered("build", min(s.spare(winter), countSites(builds)), build)...)

	if most := s.report.Owed(s.position, s.power).Removals.Most; most > 0 {
		s.changes.Removals = true
		removal := ordersheet.Slot{Gain: 1, Choices: s.removalChoices(units)}
		part.Slots = append(part.Slots, s.numbered("removal", most, removal)...)
	}
	return part
}

func (s *sheetWriter) rivalMayTakeCenter() bool {
	isOurs := func(at board.Location) bool { return s.Settled.Owner(at.Province) == s.power }
	return slices.ContainsFunc(s.position.Dislodged, func(d board.Dislodged) bool {
		return d.Power != s.power && slices.ContainsFunc(d.Options, isOurs)
	})
}

// isReturnOf recognises the builds that bring a unit back from Off the Board.
func isReturnOf(away board.Unit) func(order.Order) bool {
	return func(o order.Order) bool { return o.Unit.Province == away.Province && o.Unit.Kind != away.Kind }
}

func returnsOf(away board.Unit, builds []order.Order) []order.Order {
	return slices.DeleteFunc(slices.Clone(builds), func(o order.Order) bool { return !isReturnOf(away)(o) })
}

func countSites(builds []order.Order) int {
	sites := map[board.Province]bool{}
	for _, o := range builds {
		sites[o.Unit.Province] = true
	}
	return len(sites)
}

// numbered repeats a slot for the first, second and later build or removal.
func (s *sheetWriter) numbered(thing string, count int, slot ordersheet.Slot) (slots []ordersheet.Slot) {
	for n := 1; n <= count; n++ {
		slot.ID = fmt.Sprint(thing, n)
		slot.Name = s.w.Say("sheet.nth_"+thing, "number", n)
		slots = append(slots, slot)
	}
	return slots
}

// buildChoices offers some builds. If they need a spare centre, they are offered only while there is one.
func (s *sheetWriter) buildChoices(builds []order.Order, needSpare bool) (choices []ordersheet.Choice) {
	for _, o := range builds {
		choice := s.choice(o)
		s.bring(&choice, o.Unit)
		choice.Gives = append(choice.Gives, s.built(o.Unit))
		choice.Gain, choice.Settles = -1, needSpare
		choices = append(choices, choice)
	}
	return choices
}

// built is the token of a unit that is new this Winter, and so cannot be removed.
func (s *sheetWriter) built(u board.Unit) ordersheet.Token { return "new " + s.present(u) }

// removalChoices offers each of some units for as long as it is on the board.
func (s *sheetWriter) removalChoices(units []board.Unit) (choices []ordersheet.Choice) {
	for _, u := range units {
		whole := s.choice(order.Order{Kind: order.Remove, Unit: u})
		whole.Needs = []ordersheet.Token{s.present(u)}
		whole.Unless = []ordersheet.Token{s.built(u)}
		whole.Takes = whole.Needs
		whole.Gain, whole.Settles = 1, true
		if u.Laden() { // it is two units, and the army may go alone
			fleet := u
			fleet.Aboard = 0
			s.mayArrive(fleet)
			army := whole
			removal := order.Order{Kind: order.Remove, Unit: u.Passenger()}
			army.Text, army.Steps = s.choice(removal).Text, s.steps(removal)
			army.Gives = []ordersheet.Token{s.present(fleet)}
			rest := whole // the fleet, once its army has gone
			rest.Steps = s.steps(order.Order{Kind: order.Remove, Unit: fleet})
			rest.Needs, rest.Takes = army.Gives, army.Gives
			choices = append(choices, army, rest)
			whole.Gain = 2
		}
		choices = append(choices, whole)
	}
	return choices
}
