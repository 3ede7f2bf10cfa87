package draw

import (
	"fmt"
	"strings"

	"jikai/build/document/doc"
	"jikai/engine/diplomacy/board"
)

// describe says all that a map shows: the position, then the orders that led to it.
func (a *Atlas) describe(caption string, t Turn, h *history) string {
	v, w := a.variant, a.words
	sentences := []string{strings.TrimSuffix(w.Say("map.description", "caption", caption), ".") + "."}
	if v.Note != "" {
		sentences = append(sentences, v.Note)
	}
	say := func(key string, values ...any) { sentences = append(sentences, w.Say(key, values...)) }
	for power := range v.Powers() {
		adjective := v.Nation(power).Adjective
		if units := a.units(t.After, power, board.Names); units != nil {
			say("map.units_of", "adjective", adjective, "units", units)
		}
		if centres := a.centres(t.After, power, board.Names); centres != nil {
			say("map.centres_of", "adjective", adjective, "centres", centres)
		}
	}
	if centres := a.centres(t.After, board.Nobody, board.Names); centres != nil {
		say("map.neutral_centres", "centres", centres)
	}
	for _, phase := range t.phases {
		for power := range v.Powers() {
			if orders := a.orders(phase, power); orders != nil {
				say("map.orders_of", "season", phase.before.Phase.In(w), "power", v.Nation(power).Name, "orders", orders)
			}
		}
	}
	if units := a.lostUnits(h); units != nil {
		say("map.units_lost", "units", units)
	}
	return strings.Join(sentences, " ")
}

func (a *Atlas) lostUnits(h *history) (units []string) {
	for _, visit := range h.visits {
		if visit.state == lost {
			adjective := a.variant.Nation(visit.Power).Adjective
			unit := a.variant.UnitIn(a.words, visit.Unit, board.Names)
			units = append(units, a.words.Say("diplomacy.owned_unit", "adjective", adjective, "unit", unit))
		}
	}
	return units
}

func (a *Atlas) orders(phase phase, power board.Power) (orders []string) {
	for _, o := range phase.orders {
		if o.Unit.Power != power {
			continue
		}
		text := o.In(a.words, a.variant, board.Names)
		switch {
		case o.stoppedShort():
			text = a.words.Say("map.order_stopped", "order", text, "place", a.variant.LocationIn(a.words, o.stopped, board.Names))
		case !o.ok:
			text = a.words.Say("map.order_failed", "order", text)
		}
		orders = append(orders, text)
	}
	return orders
}

func (a *Atlas) units(p *board.Position, power board.Power, style board.Style) (units []string) {
	for _, u := range p.UnitsOf(power) {
		units = append(units, a.variant.UnitIn(a.words, u, style))
	}
	for _, d := range p.Dislodged {
		if d.Power == power {
			units = append(units, a.words.Say("map.unit_retreating", "unit", a.variant.UnitIn(a.words, d.Unit, style)))
		}
	}
	for _, u := range p.OffBoard {
		if u.Power == power {
			units = append(units, a.words.Say("map.unit_off_board", "unit", a.variant.UnitIn(a.words, u, style)))
		}
	}
	return units
}

func (a *Atlas) centres(p *board.Position, power board.Power, style board.Style) (centres []string) {
	for _, c := range p.Centers(power) {
		centres = append(centres, a.variant.LocationText(board.At(c), style))
	}
	return centres
}

// Positions lists each power's units and centres, for when there is no map or beside one.
func (a *Atlas) Positions(caption string, p *board.Position, style board.Style) doc.Table {
	head := func(key string) doc.Text { return doc.Plain(a.words.Say(key)) }
	table := doc.Table{
		Caption:  doc.Plain(caption),
		RowHeads: true,
		Align:    []doc.Align{doc.Left, doc.Left, doc.Left},
		Head:     []doc.Text{head("map.power_head"), head("map.units_head"), head("map.centres_head")},
	}
	row := func(name string, power board.Power) {
		units, centres := a.units(p, power, style), a.centres(p, power, style)
		if len(units)+len(centres) > 0 {
			owned := strings.TrimSpace(fmt.Sprintf("%s (%d)", strings.Join(centres, ", "), len(centres)))
			table.Rows = append(table.Rows, []doc.Text{doc.Plain(name), doc.Plain(strings.Join(units, ", ")), doc.Plain(owned)})
		}
	}
	for power := range a.variant.Powers() {
		row(a.variant.Nation(power).Name, power)
	}
	row(a.words.Say("map.neutral"), board.Nobody)
	return table
}
