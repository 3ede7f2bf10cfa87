package bourse

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/compose"
	"jikai/build/graphics/chart"
	"jikai/build/graphics/frame"
	"jikai/engine/base/money"
	"jikai/engine/base/words"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
)

func (f *Facts) Charts(w *words.Book, _ func(string) *board.Variant) []compose.HistoryChart {
	prices := f.priceChart(w)
	prices.Title = w.Say("bourse.prices")
	return []compose.HistoryChart{
		{Name: "prices", Step: w.Say("bourse.season"), Chart: prices},
		{Name: "standings", Step: w.Say("bourse.season"), Chart: f.standingsChart(w)},
	}
}

// priceChart shows the prices so far. A currency's line falls to nothing when it dies, and ends there.
func (f *Facts) priceChart(w *words.Book) chart.Chart {
	c := chart.Chart{
		Title:  w.Say("bourse.prices_so_far"),
		Words:  w,
		Steps:  f.chartSteps(w),
		Format: func(cents int) string { return w.Hundredths(money.Cents(cents)) },
	}
	closings := f.History
	if now, changed := f.pricesSinceClosing(); changed {
		closings = append(slices.Clip(closings), now)
		c.Steps = append(c.Steps, w.Say("bourse.step_now"))
	}
	for i, currency := range f.Currencies {
		var prices []int
		for _, closing := range closings {
			if i < len(closing.Prices) {
				prices = append(prices, closing.Prices[i])
			}
		}
		for len(prices) > 1 && prices[len(prices)-2] == 0 && prices[len(prices)-1] == 0 {
			prices = prices[:len(prices)-1]
		}
		if slices.ContainsFunc(prices, func(price int) bool { return price != 0 }) {
			color, _ := strconv.ParseUint(strings.TrimPrefix(currency.Color, "#"), 16, 24) // 0 leaves it to the chart
			c.Series = append(c.Series, chart.Series{Name: currency.Name, Color: frame.Color(color), Values: prices})
		}
	}
	return c
}

// pricesSinceClosing gives today's prices, and whether a currency has died or come back since the last
// closing. That can happen in an issue that plays retreats and no moves, so that the market does not settle.
func (f *Facts) pricesSinceClosing() (now bourse.Closing, changed bool) {
	if len(f.History) == 0 {
		return now, false
	}
	for _, currency := range f.Currencies {
		now.Prices = append(now.Prices, f.Prices[currency.Name].New)
	}
	sameState := func(a, b int) bool { return (a == 0) == (b == 0) }
	return now, !slices.EqualFunc(now.Prices, f.History[len(f.History)-1].Prices, sameState)
}

// mostCharted is as many traders' lines as can be told apart.
const mostCharted = 12

// standingsChart shows the leading traders' credits so far.
func (f *Facts) standingsChart(w *words.Book) chart.Chart {
	c := chart.Chart{
		Title:  w.Say("bourse.standings_so_far"),
		Words:  w,
		Steps:  f.chartSteps(w),
		Format: func(n int) string { return bourse.Credits(n).String() },
	}
	names := f.Standings()
	if len(names) > mostCharted {
		names = names[:mostCharted]
		c.Title = w.Say("bourse.leaders_so_far", "count", mostCharted)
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
func (f *Facts) chartSteps(w *words.Book) (steps []string) {
	for _, closing := range f.History {
		steps = append(steps, stepLabel(w, closing.Season))
	}
	return steps
}

// explainSteps puts one label of each season in the key, as an example for the other years.
func (f *Facts) explainSteps(c *compose.Composer) {
	explained := map[progress.TimeOfYear]bool{}
	for _, closing := range slices.Backward(f.History) {
		if time, _, ok := closing.Season.Split(); ok && !explained[time] {
			explained[time] = true
			c.Define(stepLabel(c.Words, closing.Season), closing.Season.Words(c.Words))
		}
	}
}

func stepLabel(w *words.Book, season progress.Season) string {
	if time, year, ok := season.Split(); ok {
		return w.Say("bourse.step_"+strings.ToLower(string(time)), "year", lastTwoDigits(year))
	}
	switch season {
	case "":
		return w.Say("bourse.step_start")
	case bourse.FinalCount:
		return w.Say("bourse.step_end")
	}
	return season.Words(w)
}

func lastTwoDigits(year int) string {
	digits := strconv.Itoa(year)
	return digits[max(len(digits)-2, 0):]
}
