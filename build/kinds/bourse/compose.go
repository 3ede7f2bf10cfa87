package bourse

import (
	"slices"
	"strconv"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/money"
	"jikai/engine/base/words"
	"jikai/engine/bourse"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

func (f *Facts) Compose(c *compose.Composer, id string) doc.Section {
	blocks := slices.Concat(
		compose.Headline(f.Headline),
		f.erratum(c),
		f.body(c, id, c.Issue()),
		c.Notes(f.Notes),
		c.Press(f.Press),
	)
	if f.Deadline != 0 {
		blocks = append(blocks, compose.Deadline(c.Say("bourse.deadline", "date", c.Words.Deadline(f.NextDeadline()))))
	}
	kicker := compose.Kicker(f.Number.Value, c.Say("bourse.kicker", "game", f.Game), f.Season.Words(c.Words))
	return doc.Section{Kicker: kicker, Blocks: blocks}
}

func (f *Facts) Overview(w *words.Book) compose.Overview {
	return compose.Overview{Stage: w.Say("bourse.market_open")}
}

func (f *Facts) erratum(c *compose.Composer) []doc.Block {
	price := func(cents int) string { return c.Words.Hundredths(money.Cents(cents)) }
	var amendments []seats.Amendment
	for _, d := range f.Erratum {
		if d.Trader == "" {
			about := c.Say("erratum.price", "currency", d.Currency)
			amendments = append(amendments, seats.Amend(about, price(d.Was), price(d.Now)))
		} else {
			about := c.Say("erratum.holding", "currency", d.Currency, "trader", d.Trader)
			amendments = append(amendments, seats.Amend(about, strconv.Itoa(d.Was), strconv.Itoa(d.Now)))
		}
	}
	return c.Erratum(facts.Text{Value: f.Correction}, "", amendments)
}

// body prints the figures whenever they are news, and otherwise says how things stand.
func (f *Facts) body(c *compose.Composer, id string, issue int) []doc.Block {
	currenciesChanged := len(f.dyingCurrencies()) > 0 || len(f.Restored) > 0
	figuresChanged := f.Season != "" || f.Correction != "" || currenciesChanged
	switch {
	case f.Status == progress.Over:
		return slices.Concat(f.result(c), f.marketReport(c, id))
	case figuresChanged:
		return f.marketReport(c, id)
	case f.Status == progress.Forming || f.opensIn(issue):
		return f.prospectus(c)
	}
	return slices.Concat(compose.Paragraph(c.Say("bourse.no_settlement")), f.news(c))
}

// prospectus announces a Bourse. One taken over in mid-game shows where it stands.
func (f *Facts) prospectus(c *compose.Composer) []doc.Block {
	state := c.Say("bourse.is_open")
	if f.Status == progress.Forming {
		state = c.Say("bourse.is_forming")
	}
	invitation := c.Say("bourse.who_may_join", "game", f.Game)
	var fee string
	if f.Fee != 0 {
		fee = c.Say("bourse.fee", "fee", f.Fee)
	}
	members := compose.NameList(c.Say("bourse.members"), f.withFees(c, f.Members))
	if !f.isFresh() {
		return slices.Concat(compose.Paragraph(state, invitation, fee), members, []doc.Block{f.priceTable(c)}, f.holdingsTable(c))
	}
	var names []string
	for _, currency := range f.Currencies {
		names = append(names, currency.Name)
	}
	stake := c.Say("bourse.stake", "count", bourse.Stake, "currencies", c.Words.And(names), "price", c.Words.Hundredths(bourse.OpeningPrice))
	companies := f.Companies()
	if len(f.Members) == 0 { // a mark on both lists would tie one to the other
		companies = f.withFees(c, companies)
	}
	return slices.Concat(compose.Paragraph(state, invitation, fee, stake), members, compose.NameList(c.Say("bourse.traders"), companies))
}

// withFees marks the names of those who have paid.
func (f *Facts) withFees(c *compose.Composer, names []string) (marked []string) {
	for _, name := range names {
		marked = append(marked, c.WithFee(name, slices.Contains(f.Paid, name)))
	}
	return marked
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

func (f *Facts) result(c *compose.Composer) []doc.Block {
	text := c.Styled(doc.Bold, "bourse.closed")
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

	credits := f.Traders[f.Winners[0]].Credits
	win := c.Say("bourse.winners", "names", c.Words.And(names), "count", len(names), "credits", credits)
	return compose.Notice(text.Add(compose.Roman, " "+win))
}

func (f *Facts) marketReport(c *compose.Composer, id string) (blocks []doc.Block) {
	if f.Season != "" {
		blocks = f.trades(c)
	}
	blocks = slices.Concat(blocks, f.news(c), []doc.Block{f.priceTable(c)}, f.holdingsTable(c))
	final := f.Status == progress.Over
	if final && len(f.Traders) > 0 {
		blocks = append(blocks, f.whoWasWho(c))
	}
	name := doc.Slug(id, "bourse")
	if len(f.History) > 1 {
		blocks = append(blocks, f.priceChart(c.Words).Figure(name+"-prices"))
		f.explainSteps(c)
	}
	// Credits move with the centres, so their chart is printed once a game year.
	standings := f.standingsChart(c.Words)
	isDue := final || f.Season.In(progress.Fall)
	if isDue && len(f.History) > 2 && len(standings.Series) > 0 {
		blocks = append(blocks, standings.Figure(name+"-standings"))
	}
	return blocks
}

// trades says who sold and bought what. Those who did nothing share a line.
func (f *Facts) trades(c *compose.Composer) (blocks []doc.Block) {
	idle := map[bourse.Outcome][]string{}
	for _, name := range f.Companies() {
		dealing := f.Traders[name].Dealing
		if dealing.Outcome == bourse.StoodPat || dealing.Outcome == bourse.NoOrders {
			idle[dealing.Outcome] = append(idle[dealing.Outcome], name)
			continue
		}
		trader := doc.Styled(doc.Bold, name)
		text := c.Styled(compose.Roman, "bourse.no_trade", "trader", trader)
		if dealing.Outcome == bourse.Traded {
			sold, bought := bourse.Lots(c.Words, dealing.Sold), bourse.Lots(c.Words, dealing.Bought)
			text = c.Styled(compose.Roman, "bourse.trades", "trader", trader, "sold", sold, "bought", bought)
		}
		for _, remark := range dealing.Remarks(c.Words) {
			text = text.Add(doc.Italic, " "+compose.Sentence(remark))
		}
		blocks = append(blocks, doc.Paragraph{Role: doc.Entry, Text: text})
	}
	return slices.Concat(
		blocks,
		compose.NameList(c.Say("bourse.standing_pat"), idle[bourse.StoodPat]),
		compose.NameList(c.Say("bourse.no_orders"), idle[bourse.NoOrders]),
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
func (f *Facts) news(c *compose.Composer) []doc.Block {
	var news []string
	joined := slices.DeleteFunc(f.Companies(), func(name string) bool { return !f.Traders[name].Joined })
	if len(joined) > 0 {
		welcome := c.Styled(compose.Roman, "bourse.newcomers", "count", bourse.Stake, "names", c.Words.And(joined))
		news = append(news, compose.FullStop(welcome).String()) // the last name may end in "Inc."
	}
	for _, dying := range f.dyingCurrencies() {
		death := c.Say("bourse.currency_dies", "power", dying.Power, "currency", dying.Name)
		news = append(news, c.Cite(death, houserule.BourseDeath))
	}
	for _, name := range f.Restored {
		price := c.Words.Hundredths(money.Cents(f.Prices[name].Old))
		news = append(news, c.Say("bourse.currency_restored", "currency", name, "price", price))
	}
	return compose.Paragraph(news...)
}
