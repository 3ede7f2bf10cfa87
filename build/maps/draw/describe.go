package draw

import (
	"fmt"
	"strings"

	"jikai/build/document/doc"
	"jikai/engine/diplomacy/board"
)

// describe says all that a map shows: the position, then the orders that led to it.
func (a *Atlas) describe(caption string, t Turn, h *history) string {
	v := a.variant
	sentences := []string{"Map: " + strings.TrimSuffix(caption, ".") + "."}
	if v.Note != "" {
		sentences = append(sentences, v.Note)
	}
	say := func(heading string, items []string) {
		if len(items) > 0 {
			sentences = append(sentences, heading+": "+strings.Join(items, ", ")+".")
		}
	}
	for power := range v.Powers() {
		adjective := v.Nation(power).Adjective
		say(adjective+" units", a.units(t.After, power, board.Names))
		say(adjective+" centres", a.centres(t.After, power, board.Names))
	}
	say("Neutral centres", a.centres(t.After, board.Nobody, board.Names))
	for _, phase := range t.phases {
		for power := range v.Powers() {
			say(phase.before.Phase.Name()+", "+v.Nation(power).Name, a.orders(phase, power))
		}
	}
	var gone []string
	for _, visit := range h.visits {
		if visit.state == lost {
			gone = append(gone, v.Nation(visit.Power).Adjective+" "+v.UnitText(visit.Unit, board.Names))
		}
	}
	say("Disbanded", gone)
	return strings.Join(sentences, " ")
}

func (a *Atlas) orders(phase phase, power board.Power) (orders []string) {
	for _, o := range phase.orders {
		if o.Unit.Power != power {
			continue
		}
		text := o.Text(a.variant, board.Names)
		switch {
		case o.stoppedShort():
			text += " (stopped in " + a.variant.LocationText(o.stopped, board.Names) + ")"
		case !o.ok:
			text += " (failed)"
		}
		orders = append(orders, text)
	}
	return orders
}

func (a *Atlas) units(p *board.Position, power board.Power, style board.Style) (units []string) {
	for _, u := range p.UnitsOf(power) {
		units = append(units, a.variant.UnitText(u, style))
	}
	for _, d := range p.Dislodged {
		if d.Power == power {
			units = append(units, a.variant.UnitText(d.Unit, style)+" (must retreat)")
		}
	}
	for _, u := range p.OffBoard {
		if u.Power == power {
			units = append(units, a.variant.UnitText(u, style)+" (Off the Board)")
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
	table := doc.Table{
		Caption: doc.Plain(caption), RowHeads: true,
		Align: []doc.Align{doc.Left, doc.Left, doc.Left},
		Head:  []doc.Text{doc.Plain("Power"), doc.Plain("Units"), doc.Plain("Centres")},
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
	row("Neutral", board.Nobody)
	return table
}
