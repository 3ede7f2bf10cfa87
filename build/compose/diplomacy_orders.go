package compose

import (
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
)

// marks are the hobby's short marks, in the order of the key.
var marks = [...]struct{ mark, meaning string }{
	{"NMR", "no moves received"}, {"U", "unordered"}, {"NSU", "no such unit"}, {"NSO", "not so ordered"},
	{"IMP", "impossible"}, {"OTB", "off the board"}, {"ANN", "annihilated"},
}

// underlined stands in gameReport.marks for the failed orders' underline.
const underlined = "_"

// phases prints the orders of each step, with the centre chart after the Fall's last.
func (r *gameReport) phases() (blocks []doc.Block) {
	for i := range r.Steps {
		step := &r.Steps[i]
		if r.corrected {
			blocks = append(blocks, heading(step.Phase.Name()+", corrected"))
		} else if len(r.Steps) > 1 || r.Erratum != nil && len(r.Erratum.Steps) > 0 {
			blocks = append(blocks, heading(step.Phase.Name()))
		}
		blocks = append(blocks, r.orders(step)...)
		blocks = append(blocks, r.losses(step)...)
		last := i == len(r.Steps)-1
		if last && r.Ending == nil && r.Position != nil {
			blocks = append(blocks, r.retreats(r.Position)...)
		}
		if last {
			blocks = append(blocks, r.key()...)
		}
		if inFall(step.Phase) && r.Count != nil && (last || !inFall(r.Steps[i+1].Phase)) {
			blocks = append(blocks, r.centerChart(r.Count)...)
		}
	}
	return blocks
}

func inFall(p board.Phase) bool { return p.Stage == board.FallMoves || p.Stage == board.FallRetreats }

// orders gives one entry to each power that had a part in a step. Players are named once, with the moves if there are any.
func (r *gameReport) orders(step *record.Step) (blocks []doc.Block) {
	named := step.Phase.Kind() == board.Movement || step.Phase.Name() == r.Game.Season
	for _, power := range r.variant.PowerNames() {
		items := r.powerOrders(step, power)
		missed := named && slices.Contains(r.NMR, power)
		if len(items) == 0 && !missed {
			continue
		}
		text := doc.Styled(doc.Bold, power)
		if player, held := r.Players[power]; named && held {
			text = text.Add(roman, " ("+player+")")
		}
		if text = text.Add(roman, ": "); missed {
			text = text.Add(doc.Bold, r.mark("NMR")+"!").Add(roman, " ")
		}
		for i, item := range items {
			if i > 0 {
				text = text.Add(roman, ", ")
			}
			text = append(text, item...)
		}
		blocks = append(blocks, doc.Paragraph{Role: doc.Entry, Text: text})
	}
	return blocks
}

func (r *gameReport) powerOrders(step *record.Step, power string) (items []doc.Text) {
	ordered, built := map[board.Province]bool{}, 0
	for i := range step.Orders {
		o := &step.Orders[i]
		if o.Power != power {
			continue
		}
		typed, read := o.Typed(r.variant)
		if read {
			items = append(items, r.played(o, typed))
		} else {
			items = append(items, r.void(o))
			typed.Unit.Province, _ = r.variant.ParseProvince(o.Unit)
		}
		// A void order stands for its unit only if it is plain which unit that is.
		ordered[typed.Unit.Province] = ordered[typed.Unit.Province] || typed.Kind != order.Land && (read || o.Mark != "NSU")
		if o.OK && (typed.Kind == order.Build || typed.Kind == order.Waive) {
			built++
		}
	}
	for i := range step.Defaults {
		if typed, ok := step.Defaults[i].Typed(r.variant); ok && step.Defaults[i].Power == power {
			items = append(items, r.played(&step.Defaults[i], typed).Add(roman, " (by default)"))
		}
	}
	switch step.Phase.Kind() {
	case board.Movement:
		for _, text := range step.Start.Units[power] {
			if u, err := r.variant.ParseUnit(board.Nobody, text); err == nil && !ordered[u.Province] {
				items = append(items, r.unordered(step, text))
			}
		}
	case board.Adjustments:
		if unused := r.buildsDue(step, power) - built; unused > 0 {
			items = append(items, doc.Plain(diag.Count(unused, "build")+" waived"))
		}
	}
	return items
}

// unordered prints a unit that held for want of an order, which fails if it is dislodged.
func (r *gameReport) unordered(step *record.Step, unit string) doc.Text {
	words := r.unit(unit) + "\u00a0" + r.mark("U")
	if slices.ContainsFunc(step.Dislodgements, func(d record.Dislodgement) bool { return d.Unit == unit }) {
		r.mark(underlined)
		return doc.Styled(doc.Failed, words)
	}
	return doc.Plain(words)
}

func (r *gameReport) buildsDue(step *record.Step, name string) int {
	before, err := step.Before(r.variant)
	power, unknown := r.variant.ParsePower(name)
	if err != nil || unknown != nil {
		return 0
	}
	return judge.AdjustmentsDue(before, power).Builds
}

func (r *gameReport) played(o *record.Order, typed order.Order) doc.Text {
	words := unbroken(typed.Text(r.variant, board.Abbreviations))
	switch {
	case typed.Kind == order.Disband:
		return doc.Plain(unbroken(r.variant.UnitText(typed.Unit, board.Abbreviations)) + "\u00a0" + r.mark("OTB"))
	case typed.Kind == order.OffBoard:
		r.mark("OTB")
	}
	if o.OK {
		return doc.Plain(words)
	}
	r.mark(underlined)
	text := doc.Styled(doc.Failed, words)
	if o.Stop != "" {
		text = text.Add(roman, " (ends in "+game.PlaceName(r.variant, o.Stop)+")")
	}
	return r.marked(text, o.Mark)
}

// void prints an order as it was written, and keeps its reason for the key.
func (r *gameReport) void(o *record.Order) doc.Text {
	written := strings.Join(strings.Fields(o.Text), " ")
	r.mark(underlined)
	if reason := o.Power + "’s “" + written + "” is void: " + o.Why + "."; !slices.Contains(r.voids, reason) {
		r.voids = append(r.voids, reason)
	}
	return r.marked(doc.Styled(doc.Failed, written), o.Mark)
}

func (r *gameReport) marked(text doc.Text, mark string) doc.Text {
	if mark == "" {
		return text
	}
	return text.Add(roman, "\u00a0("+r.mark(mark)+")")
}

// mark notes that a short mark is used.
func (r *gameReport) mark(mark string) string {
	r.marks[mark] = true
	return mark
}

func (r *gameReport) losses(step *record.Step) []doc.Block {
	var lost []string
	for _, l := range step.Losses {
		if slices.Contains(step.Units[l.Power], l.Unit) && len(r.Departures) > 0 {
			continue // the original GM spared it
		}
		why := l.Why
		if l.Mark != "" {
			why = r.mark(l.Mark)
		}
		lost = append(lost, r.foreign(l.Power, l.Unit)+" ("+why+")")
	}
	if lost == nil {
		return nil
	}
	return []doc.Block{entry("Lost", doc.Plain(strings.Join(lost, ", ")+"."))}
}

// retreats lists the dislodged units and where each may go.
func (r *gameReport) retreats(p *board.Snapshot) []doc.Block {
	var sentences []string
	for _, power := range r.variant.PowerNames() {
		for _, unit := range p.Dislodged[power] {
			options := append(r.places(p.Retreats[unit]), r.mark("OTB"))
			sentences = append(sentences, r.foreign(power, unit)+" to "+diag.Series(options, "or"))
		}
	}
	if sentences == nil {
		return nil
	}
	return []doc.Block{entry("To retreat", doc.Plain(strings.Join(sentences, "; ")+"."))}
}

// key explains the marks that the report has used, and why each void order is void.
func (r *gameReport) key() []doc.Block {
	var text doc.Text
	if r.marks[underlined] {
		text = text.Add(doc.Failed, "Underlined").Add(roman, " orders fail. ")
	}
	var meanings []string
	for _, m := range marks {
		if r.marks[m.mark] {
			meanings = append(meanings, m.mark+"\u00a0"+m.meaning)
		}
	}
	sentences := r.voids
	if meanings != nil {
		sentences = append([]string{strings.Join(meanings, ", ") + "."}, sentences...)
	}
	if text = text.Add(roman, strings.Join(sentences, " ")); text == nil {
		return nil
	}
	last := &text[len(text)-1]
	last.Text = strings.TrimRight(last.Text, " ")
	return []doc.Block{doc.Paragraph{Role: doc.Small, Text: text}}
}
