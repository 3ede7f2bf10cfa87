package site

import (
	"slices"
	"strconv"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/graphics/svg"
	"jikai/engine/diplomacy/board"
)

// charts lists those of a game's charts that have something to show.
func (l *library) charts(h *history) []compose.HistoryChart {
	last := h.last()
	variant := func(id string) *board.Variant { return l.Variant(last.issue.Facts.Number, id) }
	return slices.DeleteFunc(last.game.Charts(l.site.words, variant), func(c compose.HistoryChart) bool {
		return len(c.Steps) < 2 || len(c.Series) == 0
	})
}

// drawChart returns a chart for a game's page, and its file.
func drawChart(c compose.HistoryChart, game string) (Chart, disk.File) {
	if c.Format == nil {
		c.Format = strconv.Itoa
	}
	figure := c.Figure(c.Name)
	name := c.Name + svg.Extension
	drawn := Chart{Head: []string{c.Step}, Rows: chartRows(c)}
	drawn.Figure = Figure{
		URL:     "games/" + fileURL(game) + "/" + name,
		Caption: c.Title,
		Width:   svg.Pixels(figure.Frame.Size.W),
		Height:  svg.Pixels(figure.Frame.Size.H),
	}
	for _, series := range c.Series {
		drawn.Head = append(drawn.Head, series.Name)
	}
	return drawn, disk.File{Path: "games/" + game + "/" + name, Data: svg.Encode(figure.Frame, c.Title, figure.Alt)}
}

// chartRows gives a chart's numbers as a table, for readers who cannot see it.
func chartRows(c compose.HistoryChart) (rows []Row) {
	for step, label := range c.Steps {
		row := Row{Name: label, Cells: make([]string, len(c.Series))}
		for i, series := range c.Series {
			if n := step - series.From; n >= 0 && n < len(series.Values) {
				row.Cells[i] = c.Format(series.Values[n])
			}
		}
		rows = append(rows, row)
	}
	return rows
}
