package compose

import (
	"fmt"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/bourse"
	"jikai/engine/postal/progress"
)

func (c *composer) bourse(id string, g *facts.Game) doc.Section {
	s := doc.Section{Title: typed(roman, g.Name), Kicker: kicker(g.Number.Value, "Bourse")}
	if g.Bourse == nil {
		return s
	}
	r := &g.Bourse.Report
	s.Kicker = kicker(g.Number.Value, "Bourse on "+r.Game, string(r.Season))
	s.Blocks = slices.Concat(headline(g), c.erratum(facts.Text{Value: r.Correction}, erratumLines(r.Erratum)))
	switch {
	case g.Status == progress.Over:
		s.Blocks = slices.Concat(s.Blocks, bourseResult(r), marketReport(id, r, true))
	case r.Season != "" || r.Correction != "" || len(dyingCurrencies(r))+len(r.Restored) > 0:
		s.Blocks = append(s.Blocks, marketReport(id, r, false)...)
	case g.Status == progress.Forming || len(r.History) == 1 && r.History[0].Issue == c.facts.Number:
		s.Blocks = append(s.Blocks, prospectus(r, g.Status)...)
	default:
		s.Blocks = slices.Concat(s.Blocks, paragraph("The market does not settle in this issue. Any orders sent stay on file."), marketNews(r))
	}
	s.Blocks = slices.Concat(s.Blocks, c.notes(g.Notes), c.press(g.Press))
	if g.Deadline != 0 {
		s.Blocks = append(s.Blocks, deadline("ZAT for trades: "+g.Deadline.WithWeekday()))
	}
	return s
}

func erratumLines(differences []bourse.Difference) (lines []string) {
	for _, d := range differences {
		lines = append(lines, sentenceOf(d.String()))
	}
	return lines
}

// prospectus announces a Bourse. One taken over in mid-game shows where it stands.
func prospectus(r *bourse.Report, status progress.Status) []doc.Block {
	words := "The market is open."
	if status == progress.Forming {
		words = "This Bourse is forming."
	}
	words += " Anyone who is not playing in " + r.Game + " may join, at any time."
	if !atPar(r) {
		return slices.Concat(paragraph(words), []doc.Block{priceTable(r)}, holdingsTable(r))
	}
	var names []string
	for _, currency := range r.Currencies {
		names = append(names, currency.Name)
	}
	words += fmt.Sprintf(" Each trader starts with %d each of %s, at $1.00 a unit.", bourse.Stake, diag.Series(names, "and"))
	return slices.Concat(paragraph(words), nameList("Traders", r.Companies()))
}

func atPar(r *bourse.Report) bool {
	for name, price := range r.Prices {
		for _, account := range r.Traders {
			if account.Holdings[name] != bourse.Stake {
				return false
			}
		}
		if price.New != bourse.OpeningPrice {
			return false
		}
	}
	return true
}

func bourseResult(r *bourse.Report) []doc.Block {
	text := doc.Styled(doc.Bold, "The Bourse is closed.")
	if r.Ending != "" {
		text = fullStop(text.Add(roman, " "+r.Ending))
	}
	if len(r.Winners) > 0 {
		var names []string
		for _, name := range r.Winners {
			if owner := r.Traders[name].Owner; owner != "" && owner != name {
				name += " (" + owner + ")"
			}
			names = append(names, name)
		}
		verb := "wins"
		if len(names) > 1 {
			verb = "share the win"
		}
		text = text.Add(roman, fmt.Sprintf(" %s %s, with %s credits.", diag.Series(names, "and"), verb, r.Traders[r.Winners[0]].Credits))
	}
	return notice(text)
}

func marketReport(id string, r *bourse.Report, final bool) (blocks []doc.Block) {
	if r.Season != "" {
		blocks = tradeEntries(r)
	}
	blocks = slices.Concat(blocks, marketNews(r), []doc.Block{priceTable(r)}, holdingsTable(r))
	if final && len(r.Traders) > 0 {
		blocks = append(blocks, whoWasWho(r))
	}
	if len(r.History) > 1 {
		blocks = append(blocks, PriceChart(r).Figure(doc.Slug(id, "bourse")+"-prices"))
	}
	// Credits move with the centres, so their chart is printed once a game year.
	if standings := StandingsChart(r); len(r.History) > 2 && len(standings.Series) > 0 && (final || r.Season.In(progress.Fall)) {
		blocks = append(blocks, standings.Figure(doc.Slug(id, "bourse")+"-standings"))
	}
	return blocks
}

// tradeEntries say who sold and bought what. Those who did nothing share a line.
func tradeEntries(r *bourse.Report) (blocks []doc.Block) {
	idle := map[bourse.Outcome][]string{}
	for _, name := range r.Companies() {
		d := r.Traders[name].Dealing
		if d.Outcome == bourse.StoodPat || d.Outcome == bourse.NoOrders {
			idle[d.Outcome] = append(idle[d.Outcome], name)
			continue
		}
		text := doc.Styled(doc.Bold, name).Add(roman, " "+d.Summary()+".")
		for _, remark := range d.Remarks() {
			text = text.Add(doc.Italic, " "+sentenceOf(remark))
		}
		blocks = append(blocks, doc.Paragraph{Role: doc.Entry, Text: text})
	}
	return slices.Concat(blocks, nameList("Standing pat", idle[bourse.StoodPat]), nameList("No orders", idle[bourse.NoOrders]))
}

func dyingCurrencies(r *bourse.Report) []bourse.Listing {
	return slices.DeleteFunc(slices.Clone(r.Currencies), func(c bourse.Listing) bool { return r.Prices[c.Name].Old == 0 || r.Prices[c.Name].New > 0 })
}

// marketNews tells of new traders and dead currencies.
func marketNews(r *bourse.Report) []doc.Block {
	var news []string
	if joined := slices.DeleteFunc(r.Companies(), func(name string) bool { return !r.Traders[name].Joined }); len(joined) > 0 {
		names := strings.TrimSuffix(diag.Series(joined, "and"), ".")
		news = append(news, fmt.Sprintf("New to the market, with %d of each living currency: %s.", bourse.Stake, names))
	}
	for _, c := range dyingCurrencies(r) {
		news = append(news, fmt.Sprintf("%s is out of the game, so %s are worthless and trade in them ceases (rule 9).", c.Power, c.Name))
	}
	for _, name := range r.Restored {
		news = append(news, fmt.Sprintf("%s were struck off in error, and return at their last price, %s.", name, money.Cents(r.Prices[name].Old).Dollars()))
	}
	return paragraph(news...)
}
