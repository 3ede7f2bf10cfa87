package bourse

import (
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

var standard = []Currency{
	{Name: "Crowns", Power: "Austria", Adjective: "Austrian"}, {Name: "Pounds", Power: "England", Adjective: "English"},
	{Name: "Francs", Power: "France", Adjective: "French"}, {Name: "Marks", Power: "Germany", Adjective: "German"},
	{Name: "Lira", Power: "Italy", Adjective: "Italian"}, {Name: "Rubles", Power: "Russia", Adjective: "Russian"},
	{Name: "Piastres", Power: "Turkey", Adjective: "Turkish"},
}

func readText(currencies []Currency, text string) parsed {
	letter := Letter{Letter: letter.Letter{Text: diag.Text{Value: text}}}
	return newLexicon(currencies).read(letter, "Acme Holdings", new(diag.Log))
}

// summary gives orders in short, then "pat", "if" or "unread", then "?" if the GM is warned.
func summary(currencies []Currency, p parsed) string {
	short := strings.NewReplacer("Sell ", "-", "Buy ", "+", "as many", "all", " as possible", "", " worth of", "")
	var parts []string
	for _, o := range p.orders {
		parts = append(parts, short.Replace(o.words(currencies, "$")))
	}
	if p.conditional {
		return "if"
	}
	if p.pat {
		parts = append(parts, "pat")
	}
	if p.unread > 0 {
		parts = append(parts, "unread")
	}
	if len(p.doubts) > 0 {
		parts = append(parts, "?")
	}
	return strings.Join(parts, " ")
}

const plain = "-500 Marks +all Lira"

var wordings = [][2]string{
	{"Sell 500 Marks, buy as many Lira as possible", plain},
	{"SELL 500 MARKS. BUY MAX LIRA.", plain},
	{"sell 500 marks; buy lire", plain},
	{"Sell 500 Marks and buy as many\nLira as I can", plain},
	{"Sell 500\nMarks and\nbuy Lira with the proceeds", plain},
	{"Please sell 500 German Marks and use the proceeds to buy Italian Lira.", plain},
	{"I'd like to sell five hundred Deutschmarks to buy Lira", plain},
	{"Acme Holdings sells 500 Marks & buys Lira", plain},
	{"Acme sells 500 DM, buys Lira, as many as possible", plain},
	{"Sell 500 Marks for Lira", plain},
	{"Convert 500 Marks into Lira", plain},
	{"Sell 500 Marks -> Lira", plain},
	{"Sell 500 Marks buy Lira", plain},
	{"Sell 500 Marks so that I can buy Lira", plain},
	{"Sell 500 worthless Marks, then buy all the Lira I can afford", plain},
	{"Spring 1901: sell 500 Marks / buy Lira if possible", plain},
	{"1. Sell 500 Marks\n2) Buy Lira", plain},
	{"* Sell 500 Marks\n* Buy Lira", plain},
	{"Germany is doomed, so sell 500 Marks. Put it all in Lira.", plain},
	{"Sell 500 Germany, buy Italy", plain},
	{"Sell 500 Marks, buy as many Lira as that will buy", plain},
	{"Sell 500 Marks, buy as many Lira as possible (526)", plain},
	{"Sell 500 Marks, buy as much as possible of Lira", plain},
	{"Sell 500 Marks. I will buy Lira with whatever that brings.", plain},
	{"Buy Lira with 500 Marks", "+all Lira -500 Marks"},
	{"Sell 100 Lira at $1.10 = $110\nBuy 115 Marks @ .95 = $109.25", "-100 Lira +115 Marks"},
	{"Sell 100 Lira ($110), buy 115 Marks (115 x .95 = 109.25)", "-100 Lira +115 Marks"},
	{"Sell 100 Lira for $110, buy 115 Marks at 95c each", "-100 Lira +115 Marks"},
	{"Sell 100 Lira at 110 for 110 dollars; buy 115 Marks at 95¢", "-100 Lira +115 Marks"},
	{"Sell 100 Lira for 115 Marks", "-100 Lira +115 Marks"},
	{"S 100 Lira, B 115 Marks", "-100 Lira +115 Marks"},
	{"Lira -100, Marks +115", "-100 Lira +115 Marks"},
	{"-100 Lira\n+115 Marks", "-100 Lira +115 Marks"},
	{"Lira: sell 100\nMarks: buy 115", "-100 Lira +115 Marks"},
	{"Sell Lira 100\nBuy Marks (115)", "-100 Lira +115 Marks"},
	{"Sell: 100 Lira, 200 Francs\nBuy: 150 Marks and 150 Roubles", "-100 Lira -200 Francs +150 Marks +150 Rubles"},
	{"SELL\n- 100 Lira\n-200 Francs\n\nBUY\n  Marks: 150\n  Rubles: 150", "-100 Lira -200 Francs +150 Marks +150 Rubles"},
	{"Sell 100 Lira\n200 Francs\nBuy 150 Marks 150 Rubles", "-100 Lira -200 Francs +150 Marks +150 Rubles"},
	{"Sell 1,000 Kronen, buy £200, rest in Piasters", "-1000 Crowns +200 Pounds +all Piastres"},
	{"Sell 500 Marks, buy 200 Pounds Sterling and Francs with the rest", "-500 Marks +200 Pounds +all Francs"},
	{"Sell 500 Marks, buy 200 Pounds. With whatever is left over, buy Francs", "-500 Marks +200 Pounds +all Francs"},
	{"Sell 500 Marks, buy 200 Pounds; if there is any money left buy Francs", "-500 Marks +200 Pounds +all Francs"},
	{"Sell all Marks, buy Lira", "-all Marks +all Lira"},
	{"Sell all of my Marks and Francs, buy Lira", "-all Marks -all Francs +all Lira"},
	{"Sell 200 each of Marks, Francs and Crowns; buy 300 each of Lira and Rubles", "-200 Marks -200 Francs -200 Crowns +300 Lira +300 Rubles"},
	{"Sell Marks and Francs, 200 each. Buy Lira", "-200 Marks -200 Francs +all Lira"},
	{"Sell all, buy Lira", "-all Crowns -all Pounds -all Francs -all Marks -all Rubles -all Piastres +all Lira"},
	{"Buy Lira. Sell 100 of everything else except Pounds and Francs", "+all Lira -100 Crowns -100 Marks -100 Rubles -100 Piastres"},
	{"Sell 100 of each, buy Lira", "-100 Crowns -100 Pounds -100 Francs -100 Marks -100 Rubles -100 Piastres +all Lira"},
	{"Sell half my Marks, buy $100 worth of Lira and 50 dollars worth of Francs", "-50% Marks +$100.00 Lira +$50.00 Francs"},
	{"Sell 500 Marks, buy Lira and Francs equally", "-500 Marks +50% Lira +50% Francs"},
	{"Sell two hundred and fifty Marks, hold Pounds, buy Lira", "-250 Marks +all Lira"},

	{"Stands pat", "pat"}, {"Acme Holdings stands pat.", "pat"}, {"I'll stand pat this turn, thanks", "pat"},
	{"No trades", "pat"}, {"hold", "pat"}, {"Hold everything", "pat"}, {"Pass", "pat"}, {"Buy nothing, sell nothing", "pat"},
	{"The firm stands pat for now", "pat"},

	{"I will not trade this turn", "pat"}, {"No sales or purchases", "pat"},
	{"Hold on, more to follow", ""}, {"Please keep it up", ""},
	{"Dump the Marks (500) and get Lira", plain},
	{"Sell 500 Marks in exchange for Lira", plain},
	{"Hi Mark - sell 500 Marks — buy as many Lira as I can get", plain},
	{"For Fall 1901 please sell 500 Marks and buy Lira", plain},
	{"Sell Marks - 500\nBuy Lira - max", plain},
	{"Sell 1.000 Marks, buy Lira", "+all Lira unread ?"},
	{"Sell 1 000 Marks, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Marks, buy Lira. I bought Pounds in Spring and regret it.", plain + " ?"},
	{"Sell 500 Marks, buy Lira. Put me on the standby list for France", plain + " ?"},

	// Guesses are shown to the GM.
	{"Sell 500 Makrs, buy 100 Piastes", "-500 Marks +100 Piastres ?"},
	{"Sell 500 M, buy L", plain + " ?"},
	{"Sell Marks, buy Lira", "-all Marks +all Lira ?"},
	{"Sell 500 Marks and Francs, buy Lira", "-500 Marks -500 Francs +all Lira ?"},

	// A wrong reading is worse than none.
	{"Sell 500 P, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Zlotys, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Marks, buy 100 Turkish Lira", "-500 Marks unread ?"},
	{"Sell all but 200 Marks, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Marks, buy Lira or Francs", "-500 Marks unread ?"},
	{"Sell 500, buy Lira", "+all Lira unread ?"},

	{"If Germany loses Munich, sell 500 Marks and buy Lira", "if"},
	{"Sell 500 Marks, buy Lira unless Italy NMRs", "if"},
	{"Sell 500 Marks\nIf Lira are under 95 buy Lira", "if"},
	{"If France takes Belgium:\n  Sell 500 Marks\n  Buy Francs\nOtherwise:\n  Sell 500 Francs", "if"},
	{"Sell 500 Marks, buy Lira, but only if Italy takes Trieste", "if"},
	{"Should Paris fall, sell 500 Francs, buy Lira", "if"},
	{"Sell 500 Marks and buy Lira\nif Italy takes Trieste", "if"},

	// Chat orders nothing.
	{"Dear Mark,\n\nSell 500 Marks\nBuy Lira\n\nIf it stays dry I'll be at the con.\nMark\n12 Frank Street\n555-1234, 8/9/83", plain},
	{"Sell 500 Marks\nBuy Lira\nPat", plain},
	{"Sell 500 Marks, buy Lira, France is next. Buy me a beer! My code is QXZPT", plain},
	{"Let me know if this arrives.\nSell 500 Marks, buy Lira", plain},
	{"Sell 500 Marks, buy Lira. Don't sell my Pounds.", plain + " ?"},
	{"Sell 500 Marks, buy Lira. I told Bob to sell 200 Francs and buy Rubles.", plain + " ?"},
	{"Sell 500 Marks, buy Lira. Next turn, sell 200 Francs", plain + " ?"},
	{"Sell 500 Marks, buy Lira. Should I buy Pounds?", plain + " ?"},
	{"Sell 500 Marks, buy Lira. I should have sold Francs.", plain + " ?"},
	{"Sell 500 Marks, buy Lira\nNew holdings: 500 Marks, 1500 Lira", plain + " ?"},
	{"Sell 500 Marks, buy Lira\n500 Francs is too many to lose", plain + " ?"},
	{"Sell 500 Marks, buy Lira\n> Sell 100 Francs, buy Rubles", plain + " ?"},
	{"Sell 500 Marks, buy Lira\nPress:\nBuy Pounds, everyone!", plain + " ?"},
	{"Sell 500 Marks, buy Lira. I'll sell 200 Francs next turn.", plain + " ?"},
	{"Thanks for the zine.", ""},
	{"Sell 500 Marks, buy Lira\nNext turn:\n\nSell 200 Francs", plain + " ?"},
	{"Last time I sent:\nSell 200 Francs\n\nSell 500 Marks, buy Lira", plain + " ?"},
	{"Old orders:\nSell 200 Francs\n\nNew orders:\nSell 500 Marks, buy Lira", plain + " ?"},
	{"My old orders were wrong, so do this:\nSell 500 Marks, buy Lira", plain},
	{"Sell 500 Marks, buy Lira\n\nI was going to do this:\nSell 200 Francs", plain + " ?"},
	{"Sell 500 Marks, buy Lira\n\nAl's trades, he tells me:\nSell 200 Francs", plain + " ?"},
	{"Sell 500 Marks, buy Lira\n\nPlan B:\nSell 200 Francs", plain + " -200 Francs ?"},
	{"Sell 500 Marks, buy Lira\nSell 200 Francs, says Al.", plain + " -200 Francs ?"},
	{"Sales:\n500 Marks\n\nPurchases:\nBuy Lira", plain},
	{"Sell 500 Marks, buy Lira\nIf Germany loses Munich I'll sell Francs next issue.", plain + " ?"},
	{"Ignore my last letter and use these:\nSell 500 Marks, buy Lira", plain},
	{"Press on regardless!\nSell 500 Marks, buy Lira", plain},
	{"Sell 500 Marks, buy Lira, and let me know if this arrives", plain + " ?"},
	{"Sell 500 Marks, buy Lira. But only if Italy takes Trieste.", plain + " ?"},
	{"If Munich falls sell 500 Marks", "if"},

	{"Sell 500 Marks, buy Lira\nMark S. Keller", plain},
	{"Sell 500 Marks, all in Lira", "-500 Marks ?"},

	// Shares and sums.
	{"Sell 500 Marks, split the money between Lira and Francs", "-500 Marks +50% Lira +50% Francs"},
	{"Sell my last 500 Marks and reinvest the whole amount in Lira", plain},
	{"Sell 500 Marks. Buy 33.3% Lira, 66,7 % Francs", "-500 Marks +33.3% Lira +66.7% Francs"},
	{"Sell a third of my Marks, buy 1/4 Lira and ¾ Francs", "-1/3 Marks +25% Lira +75% Francs"},
	{"Sell 500 Marks. Buy £100 worth of Lira, €50 of Francs and the rest in Rubles", "-500 Marks +$100.00 Lira +$50.00 Francs +all Rubles"},
	{"Sell 100 Lira @ £1.10 = £110, buy 115 Marks at 95p", "-100 Lira +115 Marks"},
	{"Sell 500 Marks, buy Lira for $200, buy 100 dollars of Francs", "-500 Marks +$200.00 Lira +$100.00 Francs"},
	{"Sell 500 Marks, buy as many Lira as possible up to 200, rest in Francs", "-500 Marks +200 Lira +all Francs"},
	{"Buy Lira for 200 Marks", "+all Lira -200 Marks"},
	{"Sell 200 Marks. Buy Lira with the 200 Marks", "-200 Marks +all Lira"},
	{"Sell 500 Marks, buy Lira and Francs", "-500 Marks +all Lira +all Francs ?"},

	// A remark may follow an order.
	{"Sell 500 Marks because Germany is doomed, and buy Lira", plain},
	{"Sell 500 Marks - Germany is doomed - buy Lira (France is next)", plain},
	{"Sell 500 Marks for me today at the current price and buy Lira with the money raised thanks", plain},
	{"Sell 500 Marks and buy Lira for Spring 1902", plain + " ?"},

	// Any other word left over makes it void.
	{"Sell 500 Marks twice, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Marks less 100, buy Lira", "+all Lira unread ?"},
	{"Sell 5 dozen Marks, buy Lira", "+all Lira unread ?"},
	{"Sell 2k Marks, buy Lira", "+all Lira unread ?"},
	{"Sell 1,50 Marks, buy Lira", "+all Lira unread ?"},
	{"Sell 200 Marks x 2, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Marks 200, buy Lira", "+all Lira unread ?"},
	{"Sell Marks down to 200, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Marks, or 300. Buy Lira", "+all Lira unread ?"},
	{"Sell half of 500 Marks, buy Lira", "+all Lira unread ?"},
	{"Sell 500 Marks, buy no Lira", "-500 Marks unread ?"},
	{"Sell 500 Marks, buy Lira < 95", "-500 Marks unread ?"},
	{"Sell 500 Marks, buy 100 Francs worth of Lira", "-500 Marks unread ?"},
	{"Sell 500 Marks, but not below 90. Buy Lira", plain + " ?"},
}

func TestWording(t *testing.T) {
	for _, c := range wordings {
		if got := summary(standard, readText(standard, c[0])); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestAVariantNamesItsOwnCurrencies(t *testing.T) {
	world := []Currency{
		{Name: "Dollars", Power: "U.S.A."}, {Name: "Yen", Power: "Japan"},
		{Name: "Gold Thalers", Power: "Central Powers", Spellings: []string{"Taler"}},
	}
	got := summary(world, readText(world, "Sell 200 dollars and 100 Central Powers, buy 50 Taler, 20 gold thalers and ¥100. Buy 5 Lira"))
	if want := "-200 Dollars -100 Gold Thalers +50 Gold Thalers +20 Gold Thalers +100 Yen unread ?"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheGMsReadingIsTheLastWord(t *testing.T) {
	log := new(diag.Log)
	letter := Letter{Letter: letter.Letter{Text: diag.Text{Value: "Sell 500 P, buy Lira"}},
		ReadAs: []Reading{{diag.Text{Value: "500 P"}, "500 Pounds"}, {diag.Text{Value: "Yen"}, "Lira"}}}
	if got := summary(standard, newLexicon(standard).read(letter, "Acme", log)); got != "-500 Pounds +all Lira" {
		t.Errorf("got %s", got)
	}
	if log.Errors() != 1 {
		t.Errorf("a reading of words that are not there should be a fault: %v", log.Messages())
	}
}

func TestTooManyOrdersAreRefused(t *testing.T) {
	log := new(diag.Log)
	newLexicon(standard).read(Letter{Letter: letter.Letter{Text: diag.Text{Value: strings.Repeat("Sell 1 Mark, ", 5000)}}}, "Acme", log)
	if !log.Failed() {
		t.Error("no fault")
	}
}

// FuzzRead holds that any text can be read, and that the orders read back the same once printed.
func FuzzRead(f *testing.F) {
	for _, c := range wordings {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		orders := readText(standard, text).orders
		var printed []string
		for _, o := range orders {
			if o.Amount.N < 0 || o.Amount.N > mostUnits {
				t.Fatalf("amount %d", o.Amount.N)
			}
			printed = append(printed, o.words(standard, "$"))
		}
		if again := readText(standard, strings.Join(printed, "\n")).orders; len(orders) <= MaxOrders && !slices.Equal(orders, again) {
			t.Errorf("%q read back as %v, not %v", printed, again, orders)
		}
	})
}
