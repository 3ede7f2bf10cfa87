package bourse

import (
	"fmt"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/bourse"
	"jikai/engine/postal/progress"
)

func (f *Facts) Compose(c *compose.Composer, id string) doc.Section {
	blocks := slices.Concat(
		compose.Headline(f.Headline),
		f.erratum(),
		f.body(id, c.Issue()),
		c.Notes(f.Notes),
		c.Press(f.Press),
	)
	if f.Deadline != 0 {
		blocks = append(blocks, compose.Deadline("ZAT for trades: "+f.Deadline.WithWeekday()))
	}
	return doc.Section{Kicker: compose.Kicker(f.Number.Value, "Bourse on "+f.Game, string(f.Season)), Blocks: blocks}
}

func (f *Facts) Overview() compose.Overview { return compose.Overview{Stage: "Market open"} }

func (f *Facts) erratum() []doc.Block {
	var changes []string
	for _, difference := range f.Erratum {
		changes = append(changes, compose.Sentence(difference.String()))
	}
	return compose.Erratum(facts.Text{Value: f.Correction}, changes)
}

// body prints the figures whenever they are news, and otherwise says how things stand.
func (f *Facts) body(id string, issue int) []doc.Block {
	currenciesChanged := len(f.dyingCurrencies()) > 0 || len(f.Restored) > 0
	figuresChanged := f.Season != "" || f.Correction != "" || currenciesChanged
	opens := len(f.History) == 1 && f.History[0].Issue == issue
	switch {
	case f.Status == progress.Over:
		return slices.Concat(f.result(), f.marketReport(id))
	case figuresChanged:
		return f.marketReport(id)
	case f.Status == progress.Forming || opens:
		return f.prospectus()
	}
	return slices.Concat(compose.Paragraph("The market does not settle in this issue. Any orders sent stay on file."), f.news())
}

// prospectus announces a Bourse. One taken over in mid-game shows where it stands.
func (f *Facts) prospectus() []doc.Block {
	words := "The market is open."
	if f.Status == progress.Forming {
		words = "This Bourse is forming."
	}
	words += " Anyone who is not playing in " + f.Game + " may join, at any time."
	if !f.isFresh() {
		return slices.Concat(compose.Paragraph(words), []doc.Block{f.priceTable()}, f.holdingsTable())
	}
	var names []string
	for _, currency := range f.Currencies {
		names = append(names, currency.Name)
	}
	words += fmt.Sprintf(" Each trader starts with %d each of %s, at $1.00 a unit.", bourse.Stake, diag.Series(names, "and"))
	return slices.Concat(compose.Paragraph(words), compose.NameList("Traders", f.Companies()))
}

// isFresh reports whether every price and holding is what a new Bourse starts with.
func (f *Facts) isFresh() bool {
	for currency, price := range f.Prices {
		for _, account := range f.Traders {
			if account.Holdings[currency] != bourse.Stake {
				return false
			}
		}
		if price.New != bourse.OpeningPrice {
			return false
		}
	}
	return true
}

func (f *Facts) result() []doc.Block {
	text := doc.Styled(doc.Bold, "The Bourse is closed.")
	if f.Ending != "" {
		text = compose.FullStop(text.Add(compose.Roman, " "+f.Ending))
	}
	if len(f.Winners) == 0 {
		return compose.Notice(text)
	}
	var names []string
	for _, name := range f.Winners {
		if owner := f.Traders[name].Owner; owner != "" && owner != name {
			name += " (" + owner + ")"
		}
		names = append(names, name)
	}
	verb := "wins"
	if len(names) > 1 {
		verb = "share the win"
	}
	credits := f.Traders[f.Winners[0]].Credits
	return compose.Notice(text.Add(compose.Roman, fmt.Sprintf(" %s %s, with %s credits.", diag.Series(names, "and"), verb, credits)))
}

func (f *Facts) marketReport(id string) (blocks []doc.Block) {
	if f.Season != "" {
		blocks = f.trades()
	}
	blocks = slices.Concat(blocks, f.news(), []doc.Block{f.priceTable()}, f.holdingsTable())
	final := f.Status == progress.Over
	if final && len(f.Traders) > 0 {
		blocks = append(blocks, f.whoWasWho())
	}
	name := doc.Slug(id, "bourse")
	if len(f.History) > 1 {
		blocks = append(blocks, f.priceChart().Figure(name+"-prices"))
	}
	// Credits move with the centres, so their chart is printed once a game year.
	standings := f.standingsChart()
	isDue := final || f.Season.In(progress.Fall)
	if isDue && len(f.History) > 2 && len(standings.Series) > 0 {
		blocks = append(blocks, standings.Figure(name+"-standings"))
	}
	return blocks
}

// trades says who sold and bought what. Those who did nothing share a line.
func (f *Facts) trades() (blocks []doc.Block) {
	idle := map[bourse.Outcome][]string{}
	for _, name := range f.Companies() {
		dealing := f.Traders[name].Dealing
		if dealing.Outcome == bourse.StoodPat || dealing.Outcome == bourse.NoOrders {
			idle[dealing.Outcome] = append(idle[dealing.Outcome], name)
			continue
		}
		text := doc.Styled(doc.Bold, name).Add(compose.Roman, " "+dealing.Summary()+".")
		for _, remark := range dealing.Remarks() {
			text = text.Add(doc.Italic, " "+compose.Sentence(remark))
		}
		blocks = append(blocks, doc.Paragraph{Role: doc.Entry, Text: text})
	}
	return slices.Concat(
		blocks,
		compose.NameList("Standing pat", idle[bourse.StoodPat]),
		compose.NameList("No orders", idle[bourse.NoOrders]),
	)
}

// dyingCurrencies lists those that became worthless in this issue.
func (f *Facts) dyingCurrencies() (dying []bourse.Listing) {
	for _, currency := range f.Currencies {
		if price := f.Prices[currency.Name]; price.Old != 0 && price.New <= 0 {
			dying = append(dying, currency)
		}
	}
	return dying
}

// news tells of new traders and dead currencies.
func (f *Facts) news() []doc.Block {
	var news []string
	joined := slices.DeleteFunc(f.Companies(), func(name string) bool { return !f.Traders[name].Joined })
	if len(joined) > 0 {
		names := strings.TrimSuffix(diag.Series(joined, "and"), ".") // the last may be an "Inc."
		news = append(news, fmt.Sprintf("New to the market, with %d of each living currency: %s.", bourse.Stake, names))
	}
	for _, c := range f.dyingCurrencies() {
		news = append(news, fmt.Sprintf("%s is out of the game, so %s are worthless and trade in them ceases (rule 9).", c.Power, c.Name))
	}
	for _, name := range f.Restored {
		price := money.Cents(f.Prices[name].Old).Dollars()
		news = append(news, fmt.Sprintf("%s were struck off in error, and return at their last price, %s.", name, price))
	}
	return compose.Paragraph(news...)
}
