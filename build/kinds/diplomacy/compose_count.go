package diplomacy

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

// centerChart prints who owns what after a Fall, and what each power has to build or remove.
func (r *gameReport) centerChart(count *game.Count) []doc.Block {
	caption := r.c.Say("centres.caption", "year", count.Year)
	if count.Provisional && !r.won() {
		caption = r.c.Say("centres.caption_provisional", "year", count.Year)
	}
	table := doc.Table{
		Caption:  doc.Plain(caption),
		RowHeads: true,
		Align:    []doc.Align{doc.Left, doc.Left, doc.Right, doc.Left},
		Head:     r.c.Heads("centres.power", "centres.centres", "centres.total", "centres.winter"),
	}
	for _, e := range count.Holdings {
		total := doc.Plain(strconv.Itoa(len(e.Centers)))
		table.Rows = append(table.Rows, []doc.Text{doc.Plain(string(e.Power)), r.centerList(e), total, doc.Plain(r.winter(e))})
	}
	if len(count.Neutral) > 0 {
		neutral := strings.Join(r.places(count.Neutral), ", ")
		table.Rows = append(table.Rows, compose.Cells(r.c.Say("centres.neutral"), neutral, strconv.Itoa(len(count.Neutral)), ""))
	}
	if !count.Provisional {
		return []doc.Block{table}
	}
	return []doc.Block{table, compose.SmallPrint(r.doubts(count))}
}

// centerList marks gains and losses by sign as well as by style, so that they survive being read aloud.
func (r *gameReport) centerList(e game.Holding) (text doc.Text) {
	add := func(style doc.Style, sign compose.Term, codes []string) {
		for _, name := range r.places(codes) {
			if text != nil {
				text = text.Add(compose.Roman, ", ")
			}
			if sign != "" {
				name = r.c.Abbreviation(sign) + name
			}
			text = text.Add(style, name)
		}
	}
	kept := slices.DeleteFunc(slices.Clone(e.Centers), func(code string) bool { return slices.Contains(e.Gained, code) })
	add(compose.Roman, "", kept)
	add(doc.Bold, "gained", e.Gained)
	add(doc.Italic, "lost", e.Lost)
	return text
}

// winter says what a power has to build or remove.
func (r *gameReport) winter(e game.Holding) string {
	var parts []string
	switch {
	case len(e.Centers) == 0 && slices.Contains(r.Eliminated, e.Power):
		return r.c.Say("centres.out")
	case r.won() && slices.Contains(r.Winners, e.Power):
		return r.c.Say("centres.wins")
	case r.won():
		return compose.Nothing
	case e.Builds > 0:
		parts = append(parts, r.c.Say("centres.build", "count", e.Builds))
	case e.Removals > 0:
		parts = append(parts, r.c.Say("centres.remove", "count", e.Removals))
	case e.Unusable == 0:
		parts = append(parts, r.c.Say("centres.even"))
	}
	if e.Unusable > 0 {
		parts = append(parts, r.c.Say("centres.no_room", "count", e.Unusable))
	}
	if e.OffBoard > 0 {
		parts = append(parts, r.c.Say("centres.off_board", "count", e.OffBoard))
	}
	return strings.Join(parts, ", ")
}

func (r *gameReport) won() bool { return r.Ending != nil && r.Ending.Kind == seats.Victory }

// mapPosition is the position for the map. A win that came before the retreats is drawn with the centres that made it.
func (r *gameReport) mapPosition() board.Snapshot {
	position := *r.Position
	if r.won() && r.Count != nil && r.Count.Provisional {
		position.Centers = map[string][]string{}
		for _, e := range r.Count.Holdings {
			position.Centers[string(e.Power)] = e.Centers
		}
	}
	return position
}

// doubts says how the retreats that are still to come could change a provisional chart.
func (r *gameReport) doubts(count *game.Count) string {
	w := r.c.Words
	if r.won() {
		return w.Say("centres.win_is_safe")
	}
	sentences := []string{w.Say("centres.provisional")}
	for _, d := range count.Doubts {
		unit := r.doubtful(d)
		sentences = append(sentences, w.Say("centres.could_take", "unit", unit, "centres", w.Or(r.places(d.Centers))))
	}
	if len(count.Doubts) == 0 {
		sentences = append(sentences, w.Say("centres.none_can_take"))
	}
	return strings.Join(sentences, " ")
}

// doubtful names the unit whose retreat is in doubt, as in "French A Bur".
func (r *gameReport) doubtful(d game.Doubt) string {
	power, _ := r.variant.ParsePower(string(d.Power))
	unit, err := r.variant.ParseUnit(power, d.Unit)
	if err != nil {
		r.c.Errorf("cannot print the centres of %s: %v", r.Name.Value, err)
	}
	return r.ownedUnit(unit)
}
