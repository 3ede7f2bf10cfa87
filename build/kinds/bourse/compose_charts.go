package bourse

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"jikai/build/compose"
	"jikai/build/graphics/chart"
	"jikai/build/graphics/frame"
	"jikai/engine/base/money"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
)

func (f *Facts) Charts(func(string) *board.Variant) []compose.HistoryChart {
	prices := f.priceChart()
	prices.Title = "Prices"
	return []compose.HistoryChart{
		{Name: "prices", Step: "Season", Chart: prices},
		{Name: "standings", Step: "Season", Chart: f.standingsChart()},
	}
}

// priceChart shows the prices so far. A currency's line ends when it dies.
func (f *Facts) priceChart() chart.Chart {
	c := chart.Chart{
		Title:  "Prices so far",
		Steps:  f.chartSteps(),
		Format: func(cents int) string { return money.Cents(cents).Dollars() },
	}
	for i, currency := range f.Currencies {
		var prices []int
		for _, closing := range f.History {
			if i < len(closing.Prices) {
				prices = append(prices, closing.Prices[i])
			}
		}
		for len(prices) > 0 && prices[len(prices)-1] == 0 {
			prices = prices[:len(prices)-1]
		}
		if len(prices) > 0 {
			color, _ := strconv.ParseUint(strings.TrimPrefix(currency.Color, "#"), 16, 24) // 0 leaves it to the chart
			c.Series = append(c.Series, chart.Series{Name: currency.Name, Color: frame.Color(color), Values: prices})
		}
	}
	return c
}

// mostCharted is as many traders' lines as can be told apart.
const mostCharted = 12

// standingsChart shows the leading traders' credits so far.
func (f *Facts) standingsChart() chart.Chart {
	c := chart.Chart{
		Title:  "Standings so far, in credits",
		Steps:  f.chartSteps(),
		Format: func(n int) string { return bourse.Credits(n).String() },
	}
	names := f.Standings()
	if len(names) > mostCharted {
		names = names[:mostCharted]
		c.Title = fmt.Sprintf("The leading %d so far, in credits", mostCharted)
	}
	for _, name := range names {
		past := f.Traders[name].Past
		past = past[max(len(past)-len(c.Steps), 0):]
		series := chart.Series{Name: name, From: len(c.Steps) - len(past)} // a late joiner's line starts late
		for _, credits := range past {
			series.Values = append(series.Values, int(credits))
		}
		if len(past) > 0 {
			c.Series = append(c.Series, series)
		}
	}
	return c
}

// chartSteps labels each closing, with "S01" for Spring 1901.
func (f *Facts) chartSteps() (steps []string) {
	for _, closing := range f.History {
		label := cmp.Or(string(closing.Season), "Start")
		if time, year, ok := closing.Season.Split(); ok {
			label = fmt.Sprintf("%.1s%s", time, lastTwoDigits(year))
		}
		steps = append(steps, label)
	}
	return steps
}

func lastTwoDigits(year int) string {
	digits := strconv.Itoa(year)
	return digits[max(len(digits)-2, 0):]
}
