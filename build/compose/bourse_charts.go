package compose

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"jikai/build/graphics/chart"
	"jikai/build/graphics/frame"
	"jikai/engine/base/money"
	"jikai/engine/bourse"
)

// PriceChart shows a Bourse's prices so far. A currency's line ends when it dies.
func PriceChart(r *bourse.Report) chart.Chart {
	c := chart.Chart{Title: "Prices so far", Steps: closings(r), Format: func(cents int) string { return money.Cents(cents).Dollars() }}
	for i, currency := range r.Currencies {
		color, _ := strconv.ParseUint(strings.TrimPrefix(currency.Color, "#"), 16, 24) // 0 leaves it to the chart
		series := chart.Series{Name: currency.Name, Color: frame.Color(color)}
		for _, closing := range r.History {
			if i < len(closing.Prices) {
				series.Values = append(series.Values, closing.Prices[i])
			}
		}
		for n := len(series.Values); n > 0 && series.Values[n-1] == 0; n-- {
			series.Values = series.Values[:n-1]
		}
		if len(series.Values) > 0 {
			c.Series = append(c.Series, series)
		}
	}
	return c
}

// mostCharted is as many traders' lines as can be told apart.
const mostCharted = 12

// StandingsChart shows the leading traders' credits so far.
func StandingsChart(r *bourse.Report) chart.Chart {
	c := chart.Chart{Title: "Standings so far, in credits", Steps: closings(r), Format: func(n int) string { return bourse.Credits(n).String() }}
	names := r.Standings()
	if len(names) > mostCharted {
		names, c.Title = names[:mostCharted], fmt.Sprintf("The leading %d so far, in credits", mostCharted)
	}
	for _, name := range names {
		past := r.Traders[name].Past
		past = past[max(len(past)-len(c.Steps), 0):]
		series := chart.Series{Name: name, From: len(c.Steps) - len(past)}
		for _, credits := range past {
			series.Values = append(series.Values, int(credits))
		}
		if len(past) > 0 {
			c.Series = append(c.Series, series)
		}
	}
	return c
}

// closings labels a chart's steps, with "S01" for Spring 1901.
func closings(r *bourse.Report) (steps []string) {
	for _, closing := range r.History {
		label := cmp.Or(string(closing.Season), "Start")
		if season, year, ok := strings.Cut(label, " "); ok {
			label = fmt.Sprintf("%.1s%s", season, year[max(len(year)-2, 0):])
		}
		steps = append(steps, label)
	}
	return steps
}
