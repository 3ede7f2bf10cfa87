package bourse

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

const due = date.Day(1000)

// A trial is a Bourse of three companies, A, B and C, whose owners are a, b and c.
type trial struct {
	*testing.T
	*Market
	log   *diag.Log
	issue int
	game  Game
}

func newTrial(t *testing.T, change ...func(*Setup)) *trial {
	setup := Setup{Start: 1, Currencies: standard}
	var people []*person.Person
	for _, id := range []string{"a", "b", "c"} {
		people = append(people, &person.Person{ID: person.ID(id), Name: "Owner of " + id, Code: "CODE"})
		setup.Traders = append(setup.Traders, Trader{Person: person.ID(id), Company: strings.ToUpper(id) + " Ltd"})
	}
	setup.Roll = person.NewRoll(people)
	for _, f := range change {
		f(&setup)
	}
	tr := &trial{T: t, Market: Open(setup), log: new(diag.Log), game: Game{Due: date.Deadline{Day: due}, Centers: map[seats.Power]int{}}}
	for _, c := range standard {
		tr.game.Centers[c.Power] = 3
	}
	tr.play(Turn{})
	tr.game.Season = "Spring 1901"
	return tr
}

func pricedAt(cents map[int]int) func(*Setup) {
	return func(s *Setup) {
		for currency, price := range cents {
			s.Opening.Prices = append(s.Opening.Prices, StatedPrice{Currency: currency, Cents: price})
		}
	}
}

const marks, lira = 3, 4

func from(id person.ID, text string) Letter {
	return Letter{Letter: letter.Letter{From: id, Text: diag.Text{Value: text}}}
}

func (t *trial) play(turn Turn) *Report {
	t.issue++
	turn.At, turn.Issue, turn.Game, turn.Played = diag.Place{File: "turn"}, t.issue, t.game, true
	for i := range turn.Letters {
		turn.Letters[i].Issue = t.issue
	}
	report, _ := t.Play(turn, t.log)
	return report
}

func (t *trial) trade(letters ...Letter) *Report { return t.play(Turn{Letters: letters}) }

func (t *trial) equal(what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func (t *trial) warned(words string) {
	t.Helper()
	if !slices.ContainsFunc(t.log.Messages(), func(m diag.Message) bool { return strings.Contains(m.Text, words) }) {
		t.Errorf("no message with %q among %v", words, t.log.Messages())
	}
}

func told(r *Report, company string) string {
	d := r.Traders[company].Dealing
	return strings.Join(append([]string{d.Summary()}, d.Remarks(nil)...), " | ")
}

func TestSettlement(t *testing.T) {
	for _, c := range [][2]string{
		{"Sell 100 Lira, buy 115 Marks", "sells 100 Lira; buys 115 Marks"},
		{"Buy 115 Marks, sell 100 Lira", "sells 100 Lira; buys 115 Marks"},
		{"Sell 100 Lira, buy 200 Marks", "sells 100 Lira; buys 115 Marks | purchase of 200 Marks cut to 115, all that the money would buy (rule 4)"},
		{"Sell 100 Lira, buy 10 Pounds, 10 Marks", "sells 100 Lira; buys 10 Pounds, 105 Marks | purchase of 10 Marks topped up to 105 with the money left (rule 4)"},
		{"Sell 100 Lira, buy 110 Pounds, 10 Marks", "sells 100 Lira; buys 110 Pounds | no money was left for Marks (rule 4)"},
		{"Sell 300 Francs, sell 300 Francs, buy Pounds", "sells 500 Francs; buys 500 Pounds | sale of 600 Francs cut to 500, the limit (rule 5)"},
		{"Sell all Francs, buy Pounds", "sells 500 Francs; buys 500 Pounds | sale of 1000 Francs cut to 500, the limit (rule 5)"},
		{"Sell $220 worth of Lira, buy Pounds and Francs equally", "sells 200 Lira; buys 110 Pounds, 110 Francs"},
		{"Sell 499 Francs, buy Lira and Marks equally", "sells 499 Francs; buys 226 Lira, 263 Marks"},
		{"Sell 100 Lira", "makes no trade | nothing was sold, since no living currency was named to buy (rule 2)"},
		{"Buy 100 Lira", "makes no trade | nothing was bought, since no sale raised any money (rule 2)"},
		{"If Rome falls, sell 100 Lira and buy Marks", "makes no trade | conditional orders are not allowed, so the set is void (rule 11)"},
		{"Sell 100 Francs, 100 Zlotys, buy Pounds", "sells 100 Francs; buys 100 Pounds | 1 order could not be read"},
		{"Stands pat", "stands pat"},
		{"Lovely issue!", "sent no orders"},
	} {
		tr := newTrial(t, pricedAt(map[int]int{lira: 110, marks: 95}))
		tr.equal(c[0], told(tr.trade(from("a", c[0])), "A Ltd"), c[1])
	}
}

func TestFractionsAreLost(t *testing.T) {
	tr := newTrial(t, pricedAt(map[int]int{lira: 110, marks: 95}))
	tr.equal("lost", tr.trade(from("a", "Sell 100 Lira, buy Marks")).Traders["A Ltd"].Lost.String(), "0.75")
}

func TestASaleIsCutToWhatIsHeld(t *testing.T) {
	tr := newTrial(t)
	tr.trade(from("a", "Sell 500 Marks, buy Lira"))
	tr.trade(from("a", "Sell 300 Marks, buy Lira"))
	tr.equal("remarks", tr.trade(from("a", "Sell 400 Marks, buy Lira")).Traders["A Ltd"].Remarks(nil), []string{"sale of 400 Marks cut to 200, all that were held"})
}

func TestPricesMoveByWholeHundreds(t *testing.T) {
	tr := newTrial(t)
	r := tr.trade(from("a", "Sell 500 Marks, buy Lira"), from("b", "Sell 499 Marks, buy Lira"), from("c", "Sell 99 Francs, buy Pounds"))
	tr.equal("Marks", r.Prices["Marks"], Price{Old: 100, Net: -999, New: 91})
	tr.equal("Lira", r.Prices["Lira"], Price{Old: 100, Net: 999, New: 109})
	tr.equal("Francs", r.Prices["Francs"], Price{Old: 100, Net: -99, New: 100})

	tr = newTrial(t, pricedAt(map[int]int{marks: 3}))
	tr.equal("the floor", tr.trade(from("a", "Sell 500 Marks, buy Lira")).Prices["Marks"].New, 1)
}

func TestACurrencyDiesAfterItsLastTrades(t *testing.T) {
	tr := newTrial(t, func(s *Setup) { s.Traders[2].Joined = 3 })
	tr.game.Eliminated = []seats.Power{"Germany"}
	r := tr.trade(from("a", "Sell 500 Marks, buy Lira"), from("c", "Sell 500 Marks, buy Lira"))
	tr.warned("do not join the Bourse until issue 3")
	tr.equal("price", r.Prices["Marks"], Price{Old: 100, Net: -500, New: 0, Last: 95})
	tr.equal("credits", r.Traders["A Ltd"].Credits.String(), "195.00")
	tr.equal("companies", r.Companies(), []string{"A Ltd", "B Ltd"})

	r = tr.trade(from("a", "Sell 100 Marks, 100 Francs, buy 10 Pounds, 10 Marks"), from("b", "Sell 100 Francs, buy Marks"))
	tr.equal("A", r.Traders["A Ltd"].Summary(), "sells 100 Francs; buys 100 Pounds")
	tr.equal("B", r.Traders["B Ltd"].Outcome, NothingToBuy)
	late := r.Traders["C Ltd"]
	tr.equal("the late joiner", []any{late.Joined, late.Holdings["Marks"], late.Holdings["Lira"]}, []any{true, 0, 1000})

	tr.game.Eliminated = nil
	tr.equal("wrongly killed", tr.trade().Prices["Marks"], Price{Old: 95, New: 95})
}

func TestOrdersStayOnFileUntilMovesArePlayed(t *testing.T) {
	tr := newTrial(t)
	tr.game.Season = ""
	quiet := newTrial(t)
	quiet.game.Season = ""
	held := tr.trade(from("a", "Sell 500 Marks, buy Lira"), from("b", "Sell 500 Marks, buy Lira"))
	tr.equal("orders on file are secret", held, quiet.trade())

	tr.game.Season = "Spring 1902"
	r := tr.trade(from("b", "Stand pat"))
	tr.equal("A", told(r, "A Ltd"), "sells 500 Marks; buys 500 Lira")
	tr.equal("B", told(r, "B Ltd"), "stands pat")
	tr.equal("played once", told(tr.trade(), "A Ltd"), "sent no orders")
}

func TestWhichLetterCounts(t *testing.T) {
	letter := func(text string, change func(*Letter)) Letter {
		l := from("a", text)
		l.Date.Day = due - 1
		change(&l)
		return l
	}
	first := letter("Sell 100 Marks, 100 Francs, buy Lira", func(*Letter) {})
	const stands, other = "sells 100 Marks, 100 Francs; buys 200 Lira", "Sell 200 Marks, buy Lira"
	for name, c := range map[string]struct {
		second Letter
		want   string
	}{
		"later":      {letter(other, func(l *Letter) { l.Date.Day = due }), "sells 200 Marks; buys 200 Lira"},
		"earlier":    {letter(other, func(l *Letter) { l.Date.Day = due - 2 }), stands},
		"priority":   {letter(other, func(l *Letter) { l.Date.Day, l.Priority = due-2, 1 }), "sells 200 Marks; buys 200 Lira"},
		"late":       {letter(other, func(l *Letter) { l.Date.Day = due + 1 }), stands},
		"wrong code": {letter(other, func(l *Letter) { l.Date.Day, l.Phoned, l.Code = due, true, "NOPE" }), stands},
		"only chat":  {letter("See you at the con.", func(l *Letter) { l.Date.Day = due }), stands},
		"amendment":  {letter("Sell 200 Marks", func(l *Letter) { l.Amends = true }), "sells 200 Marks, 100 Francs; buys 300 Lira"},
		"a copy":     {first, stands},
		"a tie":      {letter(other, func(*Letter) {}), "sells 100 Francs; buys 100 Lira"},
	} {
		tr := newTrial(t)
		tr.equal(name, told(tr.trade(c.second, first), "A Ltd"), c.want)
	}
}

func TestAPlayerMayNotTrade(t *testing.T) {
	tr := newTrial(t)
	tr.game.Barred = []person.ID{"a"}
	tr.equal("A", told(tr.trade(from("a", "Sell 500 Marks, buy Lira")), "A Ltd"), "sent no orders")
	tr.warned("Bourse rule 10")
}

func TestOnlyTheFinalReportNamesTheOwners(t *testing.T) {
	tr := newTrial(t)
	tr.trade(from("b", "Sell 500 Marks, buy Pounds"))
	running, _ := json.Marshal(tr.trade(from("b", "Sell 500 Francs, buy 476 Pounds. Regards, Owner of b")))
	if strings.Contains(string(running), "Owner") {
		t.Errorf("an owner is named in %s", running)
	}
	tr.game = Game{Over: true, Centers: map[seats.Power]int{"England": 18}}
	r := tr.trade()
	tr.equal("winners", r.Winners, []string{"B Ltd"})
	tr.equal("B", []any{r.Traders["B Ltd"].Owner, r.Traders["B Ltd"].Credits.String()}, []any{"Owner of b", "355.68"})
	tr.equal("a shared rank", []int{r.Traders["A Ltd"].Rank, r.Traders["C Ltd"].Rank}, []int{2, 2})
}

func TestPrintedFiguresStand(t *testing.T) {
	tr := newTrial(t)
	tr.play(Turn{Letters: []Letter{from("a", "Sell 500 Marks, buy Lira")}, Printed: Figures{
		Prices: []StatedPrice{{Currency: marks, Cents: 96}}, Holdings: []StatedHolding{{Person: "a", Currency: lira, Units: 1490}}}})
	tr.warned("printed Marks at 96¢, where the rules give 95¢")
	tr.warned("printed 1490 Lira for A Ltd, where the rules give 1500")
	r := tr.trade()
	tr.equal("next turn", []int{r.Prices["Marks"].Old, r.Traders["A Ltd"].Holdings["Lira"]}, []int{96, 1490})
}

func TestWhatWasPublishedStandsUntilItIsCorrected(t *testing.T) {
	original := newTrial(t)
	published := original.trade(from("a", "Sell 500 Marks, buy Lira"))
	edited := func() *trial {
		tr := newTrial(t, func(s *Setup) { s.Traders[0].Company = "Renamed" })
		tr.trade(from("a", "Sell 400 Marks, buy Lira"))
		tr.equal("differences", tr.Adopt(published, original.Cast()), []Difference{
			{"", "Marks", 95, 96}, {"", "Lira", 105, 104}, {"Renamed", "Marks", 500, 600}, {"Renamed", "Lira", 1500, 1400}})
		return tr
	}
	tr := edited()
	r := tr.trade()
	tr.equal("uncorrected", []int{r.Prices["Marks"].Old, r.Traders["Renamed"].Holdings["Marks"]}, []int{95, 500})

	r = edited().play(Turn{Correction: "Misread."})
	tr.equal("corrected", []int{r.Prices["Marks"].Old, r.Traders["Renamed"].Holdings["Marks"], r.History[1].Prices[marks], len(r.Erratum)}, []int{96, 600, 96, 4})
}

func TestNewAndFormerTradersDoNotDisturbAPublishedTurn(t *testing.T) {
	published := newTrial(t, func(s *Setup) { s.Traders = s.Traders[:2] }).trade()
	tr := newTrial(t, func(s *Setup) { s.Traders = s.Traders[1:] })
	tr.trade()
	tr.equal("differences", len(tr.Adopt(published, nil)), 0)
	r := tr.trade()
	tr.equal("companies", r.Companies(), []string{"A Ltd", "B Ltd", "C Ltd"})
	tr.equal("joined", []bool{r.Traders["B Ltd"].Joined, r.Traders["C Ltd"].Joined}, []bool{false, true})
}

func TestPressMayNotUseAnotherCompanysName(t *testing.T) {
	tr := newTrial(t)
	release := func(by person.ID) []Release {
		return []Release{{From: by, Release: letter.Release{Dateline: diag.Text{Value: "A Ltd to all"}, Text: diag.Text{Value: "Sell!"}}}}
	}
	if items := tr.Press(letter.PressRules{Policy: letter.Grey}, release("a"), tr.log); len(items) != 1 || tr.log.Failed() {
		t.Errorf("its owner may: %v, %v", items, tr.log.Messages())
	}
	tr.Press(letter.PressRules{Policy: letter.Grey}, release("b"), tr.log)
	tr.warned("another trader's company")
}

func randomOrders(chance *rand.Rand) string {
	var orders []string
	for range chance.IntN(7) {
		o := Order{[]Side{Sell, Buy}[chance.IntN(2)], chance.IntN(len(standard)), Amount{Measure(chance.IntN(4)), chance.IntN(900)}}
		orders = append(orders, o.words(standard, "$"))
	}
	return strings.Join(orders, "\n")
}

func TestNoTraderSpendsMoreThanTheyRaised(t *testing.T) {
	traded := 0
	for seed := range uint64(40) {
		chance, tr := rand.New(rand.NewPCG(seed, 1)), newTrial(t)
		before := tr.trade()
		for turn := range 25 {
			if chance.IntN(10) == 0 {
				tr.game.Eliminated = append(tr.game.Eliminated, standard[chance.IntN(len(standard))].Power)
			}
			after := tr.trade(from("a", randomOrders(chance)), from("b", randomOrders(chance)), from("c", randomOrders(chance)))
			if err := checkTurn(before, after); err != nil {
				t.Fatalf("seed %d, turn %d: %v", seed, turn, err)
			}
			before = after
			if after.Traders["A Ltd"].Outcome == Traded {
				traded++
			}
		}
	}
	if traded < 200 {
		t.Errorf("only %d turns had a trade", traded)
	}
}

func checkTurn(before, after *Report) error {
	net := map[string]int{}
	for name, a := range after.Traders {
		left, holdings := 0, maps.Clone(before.Traders[name].Holdings)
		for _, t := range a.Sold {
			left += t.Units * before.Prices[t.Currency].New
			if t.Units > min(SaleLimit, holdings[t.Currency]) {
				return fmt.Errorf("%s sold %d %s", name, t.Units, t.Currency)
			}
			holdings[t.Currency] -= t.Units
			net[t.Currency] -= t.Units
		}
		lastPrice := 1
		for _, t := range a.Bought {
			if price := before.Prices[t.Currency].New; price > 0 {
				left, lastPrice = left-t.Units*price, price
			}
			holdings[t.Currency] += t.Units
			net[t.Currency] += t.Units
		}
		onlyChangeIsLost := left >= 0 && left == int(a.Lost) && left < lastPrice
		if !onlyChangeIsLost || !maps.Equal(holdings, a.Holdings) {
			return fmt.Errorf("%s has %d¢ left after %+v", name, left, a)
		}
	}
	for name, p := range after.Prices {
		followsOn := p.Old == before.Prices[name].New && p.Net == net[name]
		tradedDead := p.Old == 0 && p.Net != 0
		movedRight := p.New == 0 || p.New == max(p.Old+p.Net/100, 1)
		if !followsOn || tradedDead || !movedRight {
			return fmt.Errorf("%s: %+v", name, p)
		}
	}
	return nil
}
