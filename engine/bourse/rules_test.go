package bourse

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

// A writer makes up letters.
type writer struct{ *rand.Rand }

func newWriter(seed uint64) writer { return writer{rand.New(rand.NewPCG(seed, 0))} }

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// orders returns one line with a sale and some purchases, and how it should be read.
func (w writer) orders() (text, want string) {
	c := w.Perm(len(standard))
	sold, bought, other := standard[c[0]], standard[c[1]].Name, standard[c[2]].Name
	units := 10 + w.IntN(490)
	sale := w.pick("Sell %d %s", "Please sell %d of my %s", "I would like to sell %d %s", "Acme Holdings sells %d %s",
		"Get rid of %d %s at $1.05", "Dump %d "+sold.Adjective+" %s")
	purchases := [][2]string{
		{"buy as many B as possible", "+all B"},
		{"use the proceeds to buy B", "+all B"},
		{"put it all in B", "+all B"},
		{"buy two hundred and fifty B and O with the rest", "+250 B +all O"},
		{"buy 100 each of B and O", "+100 B +100 O"},
		{"buy B and O in equal amounts", "+50% B +50% O"},
		{"buy 62.5% B, 37.5% O", "+62.5% B +37.5% O"},
		{"buy $100 worth of B", "+$100.00 B"},
	}
	purchase := purchases[w.IntN(len(purchases))]
	name := strings.NewReplacer("B", bought, "O", other).Replace
	text = fmt.Sprintf(sale, units, sold.Name) + w.pick(", ", " and ", "; ", ", then ") + name(purchase[0])
	return text, fmt.Sprintf("-%d %s %s", units, sold.Name, name(purchase[1]))
}

func readQuietly(text string) string {
	return strings.TrimSuffix(summary(standard, readText(standard, text)), " ?")
}

func TestALineMayBreakAnywhere(t *testing.T) {
	w := newWriter(1)
	for range 60 {
		text, want := w.orders()
		for i, r := range text {
			if r != ' ' {
				continue
			}
			broken := text[:i] + "\n" + text[i+1:]
			if got := summary(standard, readText(standard, broken)); got != want {
				t.Fatalf("%q\n got %s\nwant %s", broken, got, want)
			}
		}
	}
}

// A word that might change an order is put into it. Whatever then happens, the GM hears of it, and
// nothing is traded that was not written.
func TestEveryWordIsAccountedFor(t *testing.T) {
	w := newWriter(2)
	for range 1000 {
		text, _ := w.orders()
		words := strings.Fields(text)
		extra := w.pick("twice", "less", "minus", "fewer", "no", "not", "nearly", "dozen", "or", "maybe", "under", "zlotys", "<", "2k", "7/0")
		text = strings.Join(slices.Insert(words, 1+w.IntN(len(words)), extra), " ")
		read := readText(standard, text)
		if len(read.doubts) == 0 {
			t.Fatalf("%q was quietly read as %s", text, summary(standard, read))
		}
	}
}

var chat = []string{
	"Thanks for the last issue, which came on Tuesday.",
	"If you want to buy Marks yourself, ask Ned.",
	"If it rains I will stay home",
	"if you are at the con, look me up",
	"If Ned sells his Francs the price will crash.",
	"I'd sell Pounds if I were you.",
	"I bought Pounds.",
	"I sold 300 Crowns in the spring and have been sorry since.",
	"Buying Rubles was a mistake.",
	"Selling Francs seems wise to everyone else.",
	"Get Germany!",
	"Get well soon, Mark.",
	"Sell me your back issues!",
	"Buy me a drink when I win.",
	"Should I buy Piastres?",
	"Who would buy Crowns now",
	"Hold on to your hat.",
	"Keep up the good work",
	"Put me down for the next gunboat game.",
	"Trade you a copy of my zine for yours?",
	"Let me know if my cheque for $10 arrived.",
	"My new address is 12 Frank Street, 2nd floor.",
	"Italy is going to win this, unless France wakes up.",
	"When is the next deadline",
	"Turkey for Christmas again, 20 pounds of it.",
	"200 miles to the con, and all for a game!",
	"Otherwise all is well here.",
	"Nothing much to report.",
	"Mark my words, England is finished.",
	"Next turn I may sell 200 Francs.",
	"Ned keeps telling me to sell Lira and buy Crowns, but he would say that, wouldn't he.",
	"Sorry if this is late",
}

var oldText = []string{
	"\n\nOn Tue, 3 Mar 2026 at 18:40, Ida <ida@example.org> wrote:\n\n%s",
	"\n\nAm 03.03.26 um 18:40 schrieb Ida:\n> %s",
	"\n\n-----Original Message-----\n%s",
	"\nFrom: Ida <ida@example.org>\nSent: 03 March 2026 18:40\nTo: GM\n\nIf Paris falls, %s",
	"\n\n-- \nIda Marsh\n%s",
}

func TestChatNeitherTradesNorSpoilsATrade(t *testing.T) {
	w := newWriter(3)
	for range 1000 {
		text, want := w.orders()
		stale, _ := w.orders()
		gap := w.pick("\n", "\n\n", ".\n")
		text = w.pick("", "Dear Mark,\n", w.pick(chat...)+"\n") + text + gap + w.pick(chat...) + w.pick("", "\nCheers,\nIda")
		text += w.pick("", fmt.Sprintf(w.pick(oldText...), stale))
		if got := readQuietly(text); got != want {
			t.Fatalf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func warningsOf(text string, readAs ...Reading) (p parsed, all string) {
	log := new(diag.Log)
	mail := Letter{Letter: letter.Letter{Text: diag.Text{Value: text, At: diag.Place{File: "8.toml", Line: 1}}}, ReadAs: readAs}
	p = newLexicon(standard).read(mail, "Acme Holdings", log)
	log.Add(p.doubts...)
	return p, fmt.Sprint(log.Messages())
}

func TestARequestIsNeverMissed(t *testing.T) {
	asks := [][2]string{
		{"I'm afraid I must resign.", "to leave"}, {"Please drop me from the market after this", "to leave"}, {"I am dropping out", "to leave"},
		{"Could you rename my firm Apex Ltd?", "company name"}, {"Please change my company's name to Apex.", "company name"},
		{"Same as last time for the rest.", "repeated"}, {"Treat these as standing orders.", "repeated"},
		{"These are in addition to my earlier trades.", "add to an earlier"},
		{"Actually, make that 300.", "change an order"}, {"No, scratch that", "change an order"}, {"Actually, sell 30 Marks.", "change an order"},
	}
	w := newWriter(4)
	for range 500 {
		text, _ := w.orders()
		ask := asks[w.IntN(len(asks))]
		lines := []string{text, w.pick(chat...), ask[0]}
		w.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		if _, warnings := warningsOf(strings.Join(lines, "\n")); !strings.Contains(warnings, ask[1]) {
			t.Fatalf("%q gave only %s", lines, warnings)
		}
	}
	if _, warnings := warningsOf(strings.Join(chat, "\n")); strings.Contains(warnings, "seems to ask") {
		t.Errorf("chat asks for nothing: %s", warnings)
	}
}

func TestEveryDoubtIsShownAtItsOwnLine(t *testing.T) {
	p, warnings := warningsOf("Sell 100 Zlotys, sell 500 Marks and\nbuy 200 Yen\n\n> Sell 100 Francs")
	for _, want := range []string{`8.toml:1: warning: "Sell 100 Zlotys"`, `8.toml:2: warning: "buy 200 Yen"`, `8.toml:4: warning: "Sell 100 Francs" is not read`} {
		if !strings.Contains(warnings, want) {
			t.Errorf("no %s in %s", want, warnings)
		}
	}
	if p.unread != 2 {
		t.Errorf("%d orders are unread, not 2", p.unread)
	}
}

func TestARulingMayQuoteWordsAsTheyWereJoined(t *testing.T) {
	p, warnings := warningsOf("Sell 500\nZlotys=E2=80=94buy Lira", Reading{diag.Text{Value: "Sell 500 Zlotys—"}, "Sell 500 Marks, "})
	if got := summary(standard, p); got != plain {
		t.Errorf("got %s, with %s", got, warnings)
	}
}
