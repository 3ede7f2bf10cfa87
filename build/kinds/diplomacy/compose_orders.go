package diplomacy

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/whitespace"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/seats"
)

// keyOrder is the order in which the key explains the marks.
var keyOrder = []judge.Mark{
	judge.MarkNoMoves, judge.MarkUnordered, judge.MarkNoSuchUnit, judge.MarkNotSoOrdered,
	judge.MarkImpossible, judge.MarkOffTheBoard, judge.MarkAnnihilated,
}

// phases prints the orders of each phase, with the centre chart after the Fall's last.
func (r *gameReport) phases() (blocks []doc.Block) {
	for i := range r.played {
		played := &r.played[i]
		season := played.Phase.In(r.c.Words)
		if r.corrected {
			blocks = append(blocks, compose.Heading(r.c.Say("diplomacy.corrected", "season", season)))
		} else if len(r.played) > 1 || len(r.replayed) > 0 {
			blocks = append(blocks, compose.Heading(season))
		}
		blocks = append(blocks, r.orders(played)...)
		blocks = append(blocks, r.losses(played)...)
		last := i == len(r.played)-1
		if last && r.Ending == nil && r.Position != nil {
			blocks = append(blocks, r.retreats(r.Position)...)
		}
		if last {
			blocks = append(blocks, r.key()...)
		}
		endsFall := inFall(played.Phase) && (last || !inFall(r.played[i+1].Phase))
		if endsFall && r.Count != nil {
			blocks = append(blocks, r.centerChart(r.Count)...)
		}
	}
	return blocks
}

func inFall(p board.Phase) bool { return p.Stage == board.FallMoves || p.Stage == board.FallRetreats }

// orders gives one entry to each power that had a part in a phase. Players are named once, with the moves if there are any.
func (r *gameReport) orders(played *record.Played) (blocks []doc.Block) {
	namesPlayers := played.Phase.Kind() == board.Movement || played.Phase.Name() == string(r.Header.Season)
	for power := range r.variant.Powers() {
		name := r.variant.Nation(power).Name
		items := r.powerOrders(played, power)
		missed := namesPlayers && slices.Contains(r.NMR, seats.Power(name))
		if len(items) == 0 && !missed {
			continue
		}
		text := doc.Styled(doc.Bold, name)
		if player, held := r.Players[seats.Power(name)]; namesPlayers && held {
			text = text.Add(compose.Roman, " ("+player+")")
		}
		text = text.Add(compose.Roman, ": ")
		if missed {
			text = text.Add(doc.Bold, r.mark(judge.MarkNoMoves)+"!").Add(compose.Roman, " ")
		}
		for i, item := range items {
			if i > 0 {
				text = text.Add(compose.Roman, ", ")
			}
			text = append(text, item...)
		}
		blocks = append(blocks, doc.Paragraph{Role: doc.Entry, Text: text, Orders: true})
	}
	return blocks
}

// powerOrders lists a power's orders, then what the rules did where it gave none.
func (r *gameReport) powerOrders(played *record.Played, power board.Power) (items []doc.Text) {
	own := rulingsOf(played.Orders, power)
	for _, ruling := range own {
		if ruling.Void {
			items = append(items, r.voidOrder(ruling))
		} else {
			items = append(items, r.legalOrder(ruling))
		}
	}
	for _, ruling := range rulingsOf(played.Defaults, power) {
		items = append(items, r.c.Styled(compose.Roman, "diplomacy.by_default", "order", r.legalOrder(ruling)))
	}
	switch played.Phase.Kind() {
	case board.Movement:
		for unit := range played.Before.Units() {
			if unit.Power == power && !isOrdered(unit, own) {
				items = append(items, r.unordered(played, unit))
			}
		}
	case board.Adjustments:
		if unused := judge.AdjustmentsDue(played.Before, power).Builds - buildsUsed(own); unused > 0 {
			items = append(items, r.c.Styled(compose.Roman, "diplomacy.builds_waived", "count", unused))
		}
	}
	return items
}

func rulingsOf(all []record.Ruling, power board.Power) (own []record.Ruling) {
	for _, ruling := range all {
		if ruling.Unit.Power == power {
			own = append(own, ruling)
		}
	}
	return own
}

// isOrdered reports whether any of a power's orders, even a void one, was plainly for this unit.
func isOrdered(unit board.Unit, rulings []record.Ruling) bool {
	return slices.ContainsFunc(rulings, func(ruling record.Ruling) bool {
		forPassenger := ruling.Kind == order.Land
		return ruling.Unit.Province == unit.Province && !forPassenger && ruling.Mark != judge.MarkNoSuchUnit
	})
}

func buildsUsed(rulings []record.Ruling) (used int) {
	for _, ruling := range rulings {
		if ruling.OK && (ruling.Kind == order.Build || ruling.Kind == order.Waive) {
			used++
		}
	}
	return used
}

// unordered prints a unit that held for want of an order, which fails if it is dislodged.
func (r *gameReport) unordered(played *record.Played, unit board.Unit) doc.Text {
	words := r.unitText(unit) + "\u00a0" + r.mark(judge.MarkUnordered)
	if slices.ContainsFunc(played.Dislodged, func(u record.DislodgedUnit) bool { return u.Location == unit.Location }) {
		return r.failed(words)
	}
	return doc.Plain(words)
}

func (r *gameReport) legalOrder(ruling record.Ruling) doc.Text {
	switch ruling.Kind {
	case order.Disband:
		return doc.Plain(r.unitText(ruling.Unit) + "\u00a0" + r.mark(judge.MarkOffTheBoard))
	case order.OffBoard:
		r.mark(judge.MarkOffTheBoard) // the order's own text has it
	}
	words := r.orderText(ruling.Order)
	if ruling.OK {
		return doc.Plain(words)
	}
	text := r.failed(words)
	if ruling.Stop.Province != board.Nowhere {
		stop := r.variant.LocationIn(r.c.Words, ruling.Stop, board.Abbreviations)
		text = r.c.Styled(compose.Roman, "diplomacy.ends_in", "order", text, "place", stop)
	}
	return r.marked(text, ruling.Mark)
}

// voidOrder prints an order as it was written, and keeps its reason for the key.
func (r *gameReport) voidOrder(ruling record.Ruling) doc.Text {
	written := whitespace.Collapse(ruling.Written)
	reason := r.c.Say("diplomacy.void", "power", r.variant.Nation(ruling.Unit.Power).Name, "order", written, "reason", ruling.Why)
	if !slices.Contains(r.voids, reason) {
		r.voids = append(r.voids, reason)
	}
	return r.marked(r.failed(written), ruling.Mark)
}

// failed underlines an order, and notes that the key must explain the underline.
func (r *gameReport) failed(words string) doc.Text {
	r.underlines = true
	return doc.Styled(doc.Failed, words)
}

func (r *gameReport) marked(text doc.Text, mark judge.Mark) doc.Text {
	if mark == "" {
		return text
	}
	return text.Add(compose.Roman, "\u00a0("+r.mark(mark)+")")
}

// mark gives a mark's text, and notes that the key must explain it.
func (r *gameReport) mark(mark judge.Mark) string {
	r.marks[mark] = true
	return r.c.Say("diplomacy.mark_" + strings.ToLower(string(mark)))
}

func (r *gameReport) losses(played *record.Played) []doc.Block {
	var lost []string
	for _, unit := range played.Losses {
		if len(r.Departures) > 0 && played.After.UnitAt(unit.Province) == unit.Unit {
			continue // the original GM spared it
		}
		why := unit.Why
		if unit.Mark != "" {
			why = r.mark(unit.Mark)
		}
		nation := r.variant.Nation(unit.Power)
		owned := r.c.Say("diplomacy.owned_unit", "adjective", cmp.Or(nation.Adjective, nation.Name), "unit", r.unitText(unit.Unit))
		lost = append(lost, owned+" ("+why+")")
	}
	if lost == nil {
		return nil
	}
	return []doc.Block{compose.Entry(r.c.Say("diplomacy.lost"), doc.Plain(strings.Join(lost, ", ")+"."))}
}

// retreats lists the dislodged units and where each may go.
func (r *gameReport) retreats(p *board.Snapshot) []doc.Block {
	var sentences []string
	for _, power := range r.variant.PowerNames() {
		for _, unit := range p.Dislodged[power] {
			options := append(r.places(p.Retreats[unit]), r.mark(judge.MarkOffTheBoard))
			sentences = append(sentences, r.c.Say("diplomacy.may_retreat", "unit", r.ownedUnit(power, unit), "places", r.c.Words.Or(options)))
		}
	}
	if sentences == nil {
		return nil
	}
	return []doc.Block{compose.Entry(r.c.Say("diplomacy.to_retreat"), doc.Plain(strings.Join(sentences, "; ")+"."))}
}

// key explains the marks that the report has used, and why each void order is void.
func (r *gameReport) key() []doc.Block {
	var text doc.Text
	if r.underlines {
		sample := r.c.Styled(doc.Failed, "diplomacy.underlined")
		text = r.c.Styled(compose.Roman, "diplomacy.underline_key", "underlined", sample).Add(compose.Roman, " ")
	}
	var meanings []string
	for _, mark := range keyOrder {
		if r.marks[mark] {
			meanings = append(meanings, r.mark(mark)+"\u00a0"+r.c.Say("diplomacy.meaning_"+strings.ToLower(string(mark))))
		}
	}
	sentences := r.voids
	if meanings != nil {
		sentences = append([]string{strings.Join(meanings, ", ") + "."}, sentences...)
	}
	text = text.Add(compose.Roman, strings.Join(sentences, " "))
	if text == nil {
		return nil
	}
	last := &text[len(text)-1]
	last.Text = strings.TrimRight(last.Text, " ")
	return []doc.Block{doc.Paragraph{Role: doc.Small, Text: text}}
}
