package site

import (
	"slices"
	"strconv"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/svg"
)

// charts lists those of a game's charts that have something to show.
func (l *library) charts(h *history) []compose.HistoryChart {
	last := h.last
	return slices.DeleteFunc(last.game.Charts(l.site.words, l.variantsOf(last.issue)), func(c compose.HistoryChart) bool {
		return len(c.Steps) < 2 || len(c.Series) == 0
	})
}

// drawChart returns a chart for a game's page, and its files.
func drawChart(c compose.HistoryChart, game string) (Chart, []disk.File) {
	if c.Format == nil {
		c.Format = strconv.Itoa
	}
	figure := c.Figure(c.Name)
	var files []disk.File
	add := func(name string, drawing *frame.Frame) Figure {
		files = append(files, disk.File{Path: "games/" + game + "/" + name, Data: svg.Encode(drawing, c.Title, figure.Alt)})
		return Figure{
			URL:     "games/" + fileURL(game) + "/" + name,
			Caption: c.Title,
			Width:   svg.Pixels(drawing.Size.W),
			Height:  svg.Pixels(drawing.Size.H),
		}
	}
	name := c.Name + svg.Extension
	drawn := Chart{Head: []string{c.Step}, Rows: chartRows(c)}
	drawn.Figure = add(name, figure.Frame)
	drawn.Narrow = add(narrowName(name), figure.Narrow)
	for _, series := range c.Series {
		drawn.Head = append(drawn.Head, series.Name)
	}
	return drawn, files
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
