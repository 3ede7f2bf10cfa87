package diplomacy

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/graphics/chart"
	"jikai/build/graphics/frame"
	"jikai/build/maps/draw"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

// endGame is the end-game report: who played, and the centres year by year.
func (r *gameReport) endGame(id string) []doc.Block {
	blocks := []doc.Block{compose.Heading(r.c.Say("seats.end_game_report"))}
	blocks = append(blocks, r.ComposeTenures(r.c, r.EarlierPlayers, r.fate)...)
	if len(r.History) < 2 {
		return blocks
	}
	table := doc.Table{
		Caption:  r.c.Styled(compose.Roman, "centres.by_year"),
		RowHeads: true,
		Head:     r.c.Heads("centres.year"),
		Align:    []doc.Align{doc.Left},
	}
	var powers []seats.Power
	for power := range r.variant.Powers() {
		if name := seats.Power(r.variant.Nation(power).Name); everOwned(r.History, name) {
			powers = append(powers, name)
			table.Head = append(table.Head, doc.Plain(r.shortName(power)))
			table.Align = append(table.Align, doc.Right)
		}
	}
	for i, tally := range r.History {
		row := []string{yearLabel(r.c.Words, r.History, i)}
		for _, power := range powers {
			alreadyOut := i == 0 || r.History[i-1].Centers[power] == 0
			if tally.Centers[power] == 0 && alreadyOut {
				row = append(row, compose.Nothing)
			} else {
				row = append(row, strconv.Itoa(tally.Centers[power]))
			}
		}
		table.Rows = append(table.Rows, compose.Cells(row...))
	}
	return append(blocks, table, r.centerHistory(r.c.Words, r.variant).Figure(doc.Slug(id, "game")+"-centres"))
}

// everOwned is false for a power that was already out when its game was taken over.
func everOwned(history []game.Tally, power seats.Power) bool {
	return slices.ContainsFunc(history, func(t game.Tally) bool { return t.Centers[power] > 0 })
}

// shortName fits a power's name to the head of a narrow column.
func (r *gameReport) shortName(power board.Power) string {
	const letters = 3
	nation := r.variant.Nation(power)
	name := []rune(nation.Name)
	short := string(name[:min(len(name), letters)])
	for other := range r.variant.Powers() {
		if other != power && strings.HasPrefix(r.variant.Nation(other).Name, short) {
			return nation.Name
		}
	}
	if short != nation.Name {
		r.c.Define(short, nation.Name)
	}
	return short
}

func yearLabel(w *words.Book, history []game.Tally, i int) string {
	if i == 0 {
		return w.Say("centres.start")
	}
	return strconv.Itoa(history[i].Year)
}

// fate says how a power finished, as a sentence with a space before it.
func (r *gameReport) fate(power seats.Power) string {
	if len(r.History) == 0 {
		return ""
	}
	if slices.Contains(r.Eliminated, power) {
		if i := slices.IndexFunc(r.History, func(t game.Tally) bool { return t.Centers[power] == 0 }); i > 0 {
			return " " + r.c.Say("centres.eliminated_in", "year", r.History[i].Year)
		}
		return " " + r.c.Say("centres.eliminated")
	}
	fate := "centres.survived"
	if slices.Contains(r.Winners, power) {
		fate = "centres.won"
		if r.Ending != nil && r.Ending.Kind == seats.Draw {
			fate = "centres.drew"
		}
	}
	return " " + r.c.Say(fate, "count", r.History[len(r.History)-1].Centers[power])
}

func (f *Facts) Charts(w *words.Book, variant func(id string) *board.Variant) []compose.HistoryChart {
	return []compose.HistoryChart{{Name: "centers", Step: w.Say("centres.year"), Chart: f.centerHistory(w, variant(f.Variant))}}
}

// centerHistory draws each power's centres, year by year, as far as a report goes.
// Without the variant it lacks only the map's colours and the line of victory.
func (f *Facts) centerHistory(w *words.Book, v *board.Variant) chart.Chart {
	c := chart.Chart{Title: w.Say("centres.chart_title"), Words: w, Zero: true}
	colors := map[string]frame.Color{}
	if v != nil {
		for power := range v.Powers() {
			colors[v.Nation(power).Name] = draw.Color(v, power)
		}
		if v.Victory.Centers > 0 {
			c.Goal = chart.Goal{Name: w.Say("centres.victory"), Value: v.Victory.Centers}
		}
	}
	history := f.History
	for i := range history {
		c.Steps = append(c.Steps, yearLabel(w, history, i))
	}
	for _, power := range f.Powers {
		if !everOwned(history, power) {
			continue
		}
		series := chart.Series{Name: string(power), Color: colors[string(power)]}
		for _, tally := range history {
			series.Values = append(series.Values, tally.Centers[power])
			if tally.Centers[power] == 0 {
				break
			}
		}
		c.Series = append(c.Series, series)
	}
	return c
}
