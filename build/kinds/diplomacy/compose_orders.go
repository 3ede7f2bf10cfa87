package diplomacy

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/seats"
)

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
		if last && r.Ending == nil && r.position != nil {
			blocks = append(blocks, r.retreats()...)
		}
		if last {
			blocks = append(blocks, r.failureNote()...)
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
		var reasons []doc.Text
		for i, item := range items {
			if i > 0 {
				text = text.Add(compose.Roman, ", ")
			}
			text = append(text, item.text...)
			if item.reason != nil {
				reasons = append(reasons, item.reason)
			}
		}
		blocks = append(blocks, doc.Paragraph{Role: doc.Entry, Text: text, Orders: true, Details: reasons})
	}
	return blocks
}

// powerOrders lists a power's orders, then what the rules did where it gave none.
func (r *gameReport) powerOrders(played *record.Played, power board.Power) (items []printedOrder) {
	own := rulingsOf(played.Orders, power)
	for _, ruling := range own {
		items = append(items, r.order(played, ruling))
	}
	for _, ruling := range rulingsOf(played.Defaults, power) {
		text := r.c.Styled(compose.Roman, "diplomacy.by_default", "order", r.order(played, ruling).text)
		items = append(items, printedOrder{text: text})
	}
	switch played.Phase.Kind() {
	case board.Movement:
		for unit := range played.Before.Units() {
			isForIt := func(ruling record.Ruling) bool { return isFor(ruling, unit) }
			if unit.Power == power && !slices.ContainsFunc(own, isForIt) {
				items = append(items, r.unordered(played, unit))
			}
		}
	case board.Adjustments:
		if unused := judge.AdjustmentsDue(played.Before, power).Builds - buildsUsed(own); unused > 0 {
			items = append(items, printedOrder{text: r.c.Styled(compose.Roman, "diplomacy.builds_waived", "count", unused)})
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

func buildsUsed(rulings []record.Ruling) (used int) {
	for _, ruling := range rulings {
		if ruling.OK && (ruling.Kind == order.Build || ruling.Kind == order.Waive) {
			used++
		}
	}
	return used
}

func (r *gameReport) order(played *record.Played, ruling record.Ruling) printedOrder {
	switch {
	case !ruling.OK:
		return r.failedOrder(played, ruling)
	case ruling.Kind == order.Disband:
		return printedOrder{text: doc.Plain(r.unitText(ruling.Unit) + "\u00a0" + r.mark(judge.MarkOffTheBoard))}
	}
	return printedOrder{text: doc.Plain(r.orderText(ruling.Order))}
}

// losses lists the units that were destroyed. Where only a mark says why, the details give the reason.
func (r *gameReport) losses(played *record.Played) []doc.Block {
	var lost []string
	var reasons []doc.Text
	for _, unit := range played.Losses {
		if len(r.Departures) > 0 && played.After.UnitAt(unit.Province) == unit.Unit {
			continue // the original GM spared it
		}
		name, why := r.ownedUnit(unit.Unit), unit.Why
		if unit.Mark != "" {
			why = r.mark(unit.Mark)
			reasons = append(reasons, r.reason(name, unit.Why))
		}
		lost = append(lost, name+" ("+why+")")
	}
	if lost == nil {
		return nil
	}
	entry := compose.Entry(r.c.Say("diplomacy.lost"), doc.Plain(strings.Join(lost, ", ")+"."))
	entry.Details = reasons
	return []doc.Block{entry}
}

// retreats lists the dislodged units and where each may go.
func (r *gameReport) retreats() []doc.Block {
	byPower := func(a, b board.Dislodged) int { return cmp.Compare(a.Power, b.Power) }
	var sentences []string
	for _, d := range slices.SortedStableFunc(slices.Values(r.position.Dislodged), byPower) {
		var options []string
		for _, to := range d.Options {
			options = append(options, r.placeText(to))
		}
		options = append(options, r.mark(judge.MarkOffTheBoard))
		sentences = append(sentences, r.c.Say("diplomacy.may_retreat", "unit", r.ownedUnit(d.Unit), "places", r.c.Words.Or(options)))
	}
	if sentences == nil {
		return nil
	}
	return []doc.Block{compose.Entry(r.c.Say("diplomacy.to_retreat"), doc.Plain(strings.Join(sentences, "; ")+"."))}
}
