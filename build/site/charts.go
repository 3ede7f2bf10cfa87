package site

import (
	"slices"
	"strconv"

	"jikai/build/chart"
	"jikai/build/disk"
	"jikai/build/facts"
	"jikai/build/issue"
	"jikai/build/svg"
	"jikai/engine/board"
	"jikai/engine/bourse"
)

// A namedChart has the name of its file in a game's folder.
type namedChart struct {
	name, step string // step is what lies along the bottom
	chart.Chart
}

func (h *history) charts() []namedChart {
	var charts []namedChart
	if g := h.last().Game; g.Diplomacy != nil && g.Seating != nil {
		v, _ := board.BuiltIn(g.Variant) // a GM's own is not among the facts, and the chart can do without
		charts = append(charts, namedChart{"centers", "Year", issue.CenterChart(v, g)})
	}
	if market := h.last().Bourse; market != nil {
		prices := issue.PriceChart(&market.Report)
		prices.Title = "Prices"
		charts = append(charts, namedChart{"prices", "Season", prices}, namedChart{"standings", "Issue", h.standings()})
	}
	return slices.DeleteFunc(charts, func(c namedChart) bool { return len(c.Steps) < 2 || len(c.Series) == 0 })
}

// standings charts each trader's credits, at the opening, at each settlement and at the close.
func (h *history) standings() chart.Chart {
	c := chart.Chart{Title: "Standings, in credits", Format: func(n int) string { return bourse.Credits(n).String() }}
	var closes []*bourse.Report
	for _, r := range h.reports {
		if r.Bourse != nil && r.Status != facts.Forming && (closes == nil || r.Bourse.Season != "" || r.Status == facts.Over) {
			closes = append(closes, &r.Bourse.Report)
			c.Steps = append(c.Steps, "No. "+strconv.Itoa(r.issue.Facts.Number))
		}
	}
	for _, name := range h.last().Bourse.Standings() {
		series := chart.Series{Name: name, From: len(closes)}
		for _, report := range slices.Backward(closes) {
			account, trading := report.Traders[name]
			if !trading {
				break
			}
			series.From, series.Values = series.From-1, append(series.Values, int(account.Credits))
		}
		slices.Reverse(series.Values)
		c.Series = append(c.Series, series)
	}
	return c
}

// draw returns a chart for a game's page, and its file.
func (c namedChart) draw(game string) (Chart, disk.File) {
	if c.Format == nil {
		c.Format = strconv.Itoa
	}
	figure, name := c.Figure(c.name), c.name+svg.Extension
	drawn := Chart{Head: []string{c.step}, Figure: Figure{
		URL: "games/" + fileURL(game) + "/" + name, Caption: c.Title, Width: pixels(figure.Frame.Size.W), Height: pixels(figure.Frame.Size.H),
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
