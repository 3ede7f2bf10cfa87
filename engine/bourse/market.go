package bourse

import (
	"cmp"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A Market is a Bourse between issues.
type Market struct {
	setup   Setup
	lexicon *lexicon
	books
	onFile []orderSet // sent for a turn that has not been settled yet
	opened bool       // its start issue has been played
	over   bool

	// byLetters is the books after the last turn as its letters give them, whatever was published.
	// A correction goes back to them.
	byLetters *books
}

// Open starts a Bourse. Play it in every issue from the one that announces it.
func Open(setup Setup) *Market {
	n := len(setup.Currencies)
	m := &Market{setup: setup, lexicon: newLexicon(setup.Currencies)}
	m.lexicon.countIn(setup.Money)
	m.prices = slices.Repeat([]int{OpeningPrice}, n)
	m.dead = make([]bool, n)
	for _, stated := range setup.Opening.Prices {
		m.prices[stated.Currency] = cmp.Or(stated.Cents, OpeningPrice)
	}
	return m
}

// Play takes the market through one issue. It returns what readers see, and what the GM alone does.
func (m *Market) Play(turn Turn, log *diag.Log) (*Report, Review) {
	report := &Report{Session: Session{Game: m.setup.Game, Correction: turn.Correction}}
	if turn.Correction != "" {
		report.Erratum = m.correct(turn, log)
	}
	report.Restored = m.relist(turn.Game)
	joined := m.admit(turn)
	old := m.quotes()

	if !m.opened { // until it opens, its history is just the opening prices
		m.history = nil
		m.recordClosing(turn, "")
	}

	settles := turn.Played && turn.Game.Season != ""
	review := m.sortMail(turn, settles, log)
	net := make([]int, len(m.prices))
	dealings := m.deal(&review, net, settles)
	if settles {
		report.Season = turn.Game.Season
		for i := range m.prices {
			m.prices[i] = priceAfter(m.prices[i], net[i])
		}
	}
	for i, c := range m.setup.Currencies {
		m.dead[i] = slices.Contains(turn.Game.Eliminated, c.Power)
	}
	m.followPrinted(turn.Printed, log)
	if settles {
		m.recordClosing(turn, turn.Game.Season)
	} else if turn.Game.Over && !m.over {
		m.recordClosing(turn, FinalCount)
	}
	if turn.Played || turn.Printed.stated() {
		m.byLetters = new(m.clone())
	}
	m.opened = turn.Issue >= m.setup.Start
	m.over = turn.Game.Over

	m.reportPrices(report, turn.Game, old, net)
	m.reportTraders(report, turn.Game, dealings, joined)
	return report, review
}

// recordClosing adds the prices and everyone's credits to the history.
func (m *Market) recordClosing(turn Turn, season progress.Season) {
	m.history = append(slices.Clip(m.history), Closing{turn.Issue, season, m.quotes()})
	for i, a := range m.accounts {
		kept := a.past[:min(len(a.past), len(m.history)-1)]
		m.accounts[i].past = append(slices.Clip(kept), m.credits(a, turn.Game))
	}
}

// credits values an account at the last finished count (rule 9).
func (m *Market) credits(a account, game Game) (sum Credits) {
	for i, c := range m.setup.Currencies {
		if !m.dead[i] {
			sum += Credits(game.Centers[c.Power] * a.holdings[i])
		}
	}
	return sum
}

// relist brings back a currency whose power turns out to be alive, at its last price.
// A Bourse that opens in mid-game never lists the powers that are already out.
func (m *Market) relist(game Game) (restored []string) {
	for i, c := range m.setup.Currencies {
		out := slices.Contains(game.Eliminated, c.Power)
		if m.dead[i] && !out {
			restored = append(restored, c.Name)
		}
		m.dead[i] = out && (m.dead[i] || !m.opened)
	}
	return restored
}

// admit gives each new trader their stake (rule 10), and returns those who come after the start.
func (m *Market) admit(turn Turn) (joined []person.ID) {
	for _, t := range m.setup.Traders {
		if t.Joined > turn.Issue || m.account(t.Person) != nil {
			continue
		}
		a := account{Trader: t, name: t.Name(m.setup.Roll), holdings: make([]int, len(m.prices))}
		for i, dead := range m.dead {
			if !dead {
				a.holdings[i] = Stake
			}
		}
		for _, stated := range m.setup.Opening.Holdings {
			if stated.Person == t.Person {
				a.holdings[stated.Currency] = stated.Units
			}
		}
		m.accounts = append(m.accounts, a)
		if m.opened {
			joined = append(joined, t.Person)
		}
	}
	return joined
}

// Name is what a trader is printed as.
func (t Trader) Name(roll *person.Roll) string { return cmp.Or(t.Company, roll.Get(t.Person).Name) }

// deal carries out everyone's orders. If the market does not settle, the dealings are only the
// GM's preview: they go in the review and change nothing.
func (m *Market) deal(review *Review, net []int, settles bool) map[person.ID]Dealing {
	dealings := map[person.ID]Dealing{}
	b := broker{currencies: m.setup.Currencies, prices: m.quotes(), net: net}
	for i, a := range m.accounts {
		b.holdings = a.holdings
		if !settles {
			b.holdings = slices.Clone(a.holdings)
			b.net = slices.Clone(net)
		}
		trader := &review.Traders[i]
		trader.Dealing = trader.inForce.carryOut(b)
		if settles {
			dealings[a.Person] = trader.Dealing
		}
	}
	return dealings
}

// Press prints an issue's press. Nobody may write from another trader's company.
func (m *Market) Press(rules letter.PressRules, press []Release, log *diag.Log) []letter.Item {
	for _, a := range m.accounts {
		claim := letter.Claim{Dateline: a.name, Owner: a.name, What: "another trader's company"}
		rules.Claims = append(slices.Clip(rules.Claims), claim)
	}
	var releases []letter.Release
	for _, r := range press {
		if a := m.account(r.From); a != nil {
			r.Author = a.name
		}
		releases = append(releases, r.Release)
	}
	return rules.Print(releases, log)
}

// Lists reports whether someone has joined.
func (m *Market) Lists(id person.ID) bool { return m.account(id) != nil }

// Cast says who is behind each company as things stand.
func (m *Market) Cast() person.Cast {
	cast := person.Cast{}
	for _, a := range m.accounts {
		cast[person.Role(a.name)] = a.Person
	}
	return cast
}
