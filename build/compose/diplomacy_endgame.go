package compose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/graphics/chart"
	"jikai/build/graphics/frame"
	"jikai/build/maps/draw"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

// endGame is the end-game report: who played, and the centres year by year.
func (r *gameReport) endGame(id string) []doc.Block {
	blocks := append([]doc.Block{heading("End-game report")}, tenures(r.Game, r.fate)...)
	if len(r.History) < 2 {
		return blocks
	}
	table := doc.Table{Caption: doc.Plain("Centres by year"), RowHeads: true, Head: cells("Year"), Align: []doc.Align{doc.Left}}
	var powers []seats.Power
	for power := range r.variant.Powers() {
		if name := seats.Power(r.variant.Nation(power).Name); everOwned(r.History, name) {
			powers = append(powers, name)
			table.Head = append(table.Head, doc.Plain(r.shortName(power)))
			table.Align = append(table.Align, doc.Right)
		}
	}
	for i, tally := range r.History {
		row := []string{yearLabel(r.History, i)}
		for _, power := range powers {
			alreadyOut := i == 0 || r.History[i-1].Centers[power] == 0
			if tally.Centers[power] == 0 && alreadyOut {
				row = append(row, nothing)
			} else {
				row = append(row, strconv.Itoa(tally.Centers[power]))
			}
		}
		table.Rows = append(table.Rows, cells(row...))
	}
	return append(blocks, table, CenterChart(r.variant, r.Game).Figure(doc.Slug(id, "game")+"-centres"))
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
	return short
}

func yearLabel(history []game.Tally, i int) string {
	if i == 0 {
		return "Start"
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
			return fmt.Sprintf(" Eliminated in %d.", r.History[i].Year)
		}
		return " Eliminated."
	}
	fate := "Survived"
	if slices.Contains(r.Winners, power) {
		fate = "Won"
		if r.Ending != nil && r.Ending.Kind == seats.Draw {
			fate = "Drew"
		}
	}
	return " " + fate + " with " + diag.Count(r.History[len(r.History)-1].Centers[power], "centre") + "."
}

// CenterChart draws each power's centres, year by year, as far as a report goes.
// Without the variant it lacks only the map's colours and the line of victory.
func CenterChart(v *board.Variant, g *facts.Game) chart.Chart {
	c := chart.Chart{Title: "Supply centres by year", Zero: true}
	colors := map[string]frame.Color{}
	if v != nil {
		for power := range v.Powers() {
			colors[v.Nation(power).Name] = draw.Color(v, power)
		}
		if v.Victory.Centers > 0 {
			c.Goal = chart.Goal{Name: "Victory", Value: v.Victory.Centers}
		}
	}
	history := g.Diplomacy.History
	for i := range history {
		c.Steps = append(c.Steps, yearLabel(history, i))
	}
	for _, power := range g.Powers {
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
