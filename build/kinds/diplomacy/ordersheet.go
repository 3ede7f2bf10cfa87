package diplomacy

import (
	"slices"

	"jikai/build/compose"
	"jikai/build/document/ordersheet"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/legal"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/seats"
)

// OrderSheet offers each surviving power its legal orders for every phase of the next deadline.
func (f *Facts) OrderSheet(w *words.Book, find compose.FindBoard) *ordersheet.Sheet {
	v, atlas := find(f.Variant)
	if v == nil || f.Position == nil || len(f.Coming) == 0 {
		return nil
	}
	position, err := v.Restore(*f.Position)
	if err != nil { // the variant has changed since, and the next turn will say so
		return nil
	}
	caption := w.Say("diplomacy.map_before", "game", f.Name.Value, "season", position.Phase.In(w))
	return &ordersheet.Sheet{
		Turn:    position.Phase.String(),
		Seasons: game.SeasonsIn(w, f.Coming),
		Press:   f.PressPolicy != letter.NoPress,
		Powers:  f.sheetPowers(w, position),
		Map:     atlas.ForOrders(caption, position),
	}
}

func (f *Facts) sheetPowers(w *words.Book, position *board.Position) (powers []ordersheet.Power) {
	outlook := f.Outlook(position)
	v := position.Variant
	for power := range v.Powers() {
		if !slices.Contains(f.Eliminated, seats.Power(v.Nation(power).Name)) {
			s := sheetWriter{Outlook: outlook, report: &f.Report, w: w, v: v, position: position, power: power}
			powers = append(powers, s.write())
		}
	}
	return powers
}

// A sheetWriter makes one power's part of the order sheet.
//
// A letter may hold retreats, adjustments and the moves that follow them. The later ones are offered as
// the power's own earlier orders would leave the board, if no other power retreated, built or removed.
type sheetWriter struct {
	game.Outlook
	report   *game.Report
	w        *words.Book
	v        *board.Variant
	position *board.Position // as it was published
	power    board.Power

	changes legal.Changes // that the phases so far may make
}

func (s *sheetWriter) write() ordersheet.Power {
	power := ordersheet.Power{Name: s.v.Nation(s.power).Name, Balance: s.spare(s.Settled)}
	for _, u := range s.position.UnitsOf(s.power) {
		power.Has = append(power.Has, s.present(u))
	}
	for _, phase := range s.report.Coming {
		switch phase.Kind() {
		case board.Retreats:
			power.Parts = append(power.Parts, s.retreats(phase))
		case board.Adjustments:
			power.Parts = append(power.Parts, s.adjustments(phase))
		case board.Movement:
			power.Parts = append(power.Parts, s.moves(phase))
		}
	}
	if s.SendAhead {
		power.Parts = append(power.Parts, s.retreatsAhead())
	}
	if s.adjustsAhead() {
		power.Parts = append(power.Parts, s.adjustmentsAhead())
	}
	power.Parts = append(power.Parts, s.votes())
	power.Parts = slices.DeleteFunc(power.Parts, func(p ordersheet.Part) bool { return len(p.Slots) == 0 })
	return power
}

func (s *sheetWriter) part(phase board.Phase) ordersheet.Part {
	return ordersheet.Part{Title: phase.In(s.w), Heading: phase.Name() + ":"}
}

// spare is how many more centres the power has than units on the board.
func (s *sheetWriter) spare(p *board.Position) int {
	return p.CenterCount(s.power) - p.UnitCount(s.power)
}

// mayArrive notes a unit that will be there to move, if the player so chooses.
func (s *sheetWriter) mayArrive(u board.Unit) {
	if !slices.Contains(s.changes.Arrivals, u) {
		s.changes.Arrivals = append(s.changes.Arrivals, u)
	}
}

// present is the token of a unit that is on the board.
func (s *sheetWriter) present(u board.Unit) ordersheet.Token {
	return ordersheet.Token(s.v.UnitText(u, board.Codes))
}

// taken is the token of a province to which the letter brings a unit.
func (s *sheetWriter) taken(p board.Province) []ordersheet.Token {
	return []ordersheet.Token{ordersheet.Token("in " + s.v.Space(p).Code)}
}

// choice gives an order its words and its marks.
func (s *sheetWriter) choice(o order.Order) ordersheet.Choice {
	return ordersheet.Choice{Text: o.Text(s.v, board.Abbreviations), Steps: s.steps(o), Marks: s.marks(o)}
}

// unitSlot starts the slot for one unit in one phase.
func (s *sheetWriter) unitSlot(phase board.Phase, u board.Unit) ordersheet.Slot {
	return ordersheet.Slot{
		ID:    phase.String() + " " + s.v.UnitText(u, board.Codes),
		Name:  s.v.UnitIn(s.w, u, board.Names),
		Place: s.v.Space(u.Province).Code,
	}
}

// moves has a slot for each unit that the power may have by then.
func (s *sheetWriter) moves(phase board.Phase) ordersheet.Part {
	position := s.Settled.Clone()
	position.Phase, position.OffBoard = phase, nil
	part := s.part(phase)
	if phase != s.position.Phase {
		part.Note = s.w.Say("sheet.moves_follow")
	}
	for _, option := range legal.Moves(position, s.Rules, s.power, s.changes) {
		slot := s.unitSlot(phase, option.Unit)
		if option.Kind == order.Land {
			slot.Name = s.w.Say("sheet.aboard", "unit", slot.Name)
			slot.Optional = true // it may stay there
		}
		i := slices.IndexFunc(part.Slots, func(other ordersheet.Slot) bool { return other.ID == slot.ID })
		if i < 0 {
			i = len(part.Slots)
			part.Slots = append(part.Slots, slot)
		}
		choice := s.choice(option.Order)
		for _, u := range option.Needs {
			choice.Needs = append(choice.Needs, s.present(u))
		}
		if s.adjustsAhead() {
			choice.Gives = s.noteJourney(option.Order)
		}
		part.Slots[i].Choices = append(part.Slots[i].Choices, choice)
	}
	return part
}
