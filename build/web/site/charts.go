package site

import (
	"slices"
	"strconv"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/graphics/chart"
	"jikai/build/graphics/svg"
)

// A namedChart has the name of its file in a game's folder.
type namedChart struct {
	name, step string // step is what lies along the bottom
	chart.Chart
}

func (l *library) charts(h *history) []namedChart {
	var charts []namedChart
	if g := h.last().Game; g.Diplomacy != nil && g.Seating != nil {
		v := l.Variant(h.last().issue.Facts.Number, g.Variant)
		charts = append(charts, namedChart{"centers", "Year", compose.CenterChart(v, g)})
	}
	if market := h.last().Bourse; market != nil {
		prices := compose.PriceChart(&market.Report)
		prices.Title = "Prices"
		charts = append(charts, namedChart{"prices", "Season", prices}, namedChart{"standings", "Season", compose.StandingsChart(&market.Report)})
	}
	return slices.DeleteFunc(charts, func(c namedChart) bool { return len(c.Steps) < 2 || len(c.Series) == 0 })
}

// draw returns a chart for a game's page, and its file.
func (c namedChart) draw(game string) (Chart, disk.File) {
	if c.Format == nil {
		c.Format = strconv.Itoa
	}
	figure, name := c.Figure(c.name), c.name+svg.Extension
	drawn := Chart{Head: []string{c.step}, Figure: Figure{
		URL: "games/" + fileURL(game) + "/" + name, Caption: c.Title, Width: svg.Pixels(figure.Frame.Size.W), Height: svg.Pixels(figure.Frame.Size.H),
	}}
	for _, series := range c.Series {
		drawn.Head = append(drawn.Head, series.Name)
	}
	for step, label := range c.Steps {
		row := Row{Name: label, Cells: make([]string, len(c.Series))}
		for i, series := range c.Series {
			if n := step - series.From; n >= 0 && n < len(series.Values) {
				row.Cells[i] = c.Format(series.Values[n])
			}
		}
		drawn.Rows = append(drawn.Rows, row)
	}
	return drawn, disk.File{Path: "games/" + game + "/" + name, Data: svg.Encode(figure.Frame, c.Title, figure.Alt)}
}
