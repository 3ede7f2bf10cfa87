//go:build browser

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"jikai/build/web/site/browsertest"
)

// A player uses the order sheets of a zine, from the disk.
type player struct {
	*browsertest.Tab
	z trial
}

func newPlayer(t *testing.T) player {
	p := player{browsertest.Open(t), sheetZine(t)}
	t.Cleanup(func() {
		for _, complaint := range p.Complaints() {
			t.Errorf("console: %s", complaint)
		}
	})
	return p
}

func (p player) visit(game string) {
	p.Visit(browsertest.FileURL(p.z, p.z.path("out/public/games/"+game+"/orders.html")))
}

// set fills in a list or a box.
func (p player) set(selector, value string) {
	p.z.Helper()
	took := browsertest.Eval[bool](p.Tab, fmt.Sprintf(`((field, value) => {
		field.value = value;
		const took = field.checkVisibility() && field.value === value;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
		return took;
	})(document.querySelector(%q), %q)`, selector, value))
	if !took {
		p.z.Fatalf("%s does not offer %q", selector, value)
	}
}

// choose goes down a slot's lists.
func (p player) choose(slot string, labels ...string) {
	p.z.Helper()
	for i, label := range labels {
		p.set(fmt.Sprintf(`[data-slot="%s"] select:nth-child(%d)`, slot, i+1), label)
	}
}

// tap clicks whatever is on the screen where each province's unit would stand.
func (p player) tap(provinces ...string) {
	for _, province := range provinces {
		browsertest.Eval[bool](p.Tab, fmt.Sprintf(`(() => {
			const { x, y } = jikaiOrders.sheet.map.views.map(view => view.spots[%q]).find(spot => spot && !spot.minor);
			document.querySelector('[data-place=%[1]q]').scrollIntoView({ block: "center", inline: "center" });
			const at = new DOMPoint(x, y).matrixTransform(document.getElementById("overlay").getScreenCTM());
			return document.elementFromPoint(at.x, at.y).dispatchEvent(new MouseEvent("click", { bubbles: true }));
		})()`, province))
	}
}

// press clicks one of the buttons under the map.
func (p player) press(label string) {
	p.z.Helper()
	labels := browsertest.Eval[[]string](p.Tab, `[...document.getElementById("answers").children].map(b => b.textContent)`)
	if !slices.Contains(labels, label) {
		p.z.Fatalf("the buttons are %q, with no %q", labels, label)
	}
	p.Click(fmt.Sprintf("#answers button:nth-child(%d)", slices.Index(labels, label)+1))
}

func (p player) letter() string {
	return browsertest.Eval[string](p.Tab, `document.getElementById("letter").value`)
}

func (p player) says(id, want string) {
	p.z.Helper()
	if got := browsertest.Eval[string](p.Tab, fmt.Sprintf(`document.getElementById(%q).textContent`, id)); got != want {
		p.z.Errorf("#%s says %q, want %q", id, got, want)
	}
}

func (p player) hasWritten(want string) {
	p.z.Helper()
	if got := p.letter(); got != want {
		p.z.Fatalf("the letter is\n%s\nwant\n%s", got, want)
	}
}

func (p player) isAccessible() {
	p.z.Helper()
	for _, violation := range p.Violations() {
		p.z.Error(violation)
	}
	if over := browsertest.Eval[int](p.Tab, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); over > 0 {
		p.z.Errorf("the page is %d pixels wider than the window", over)
	}
}

// mail does what a mail program would with the sheet's link, and returns the address.
func (p player) mail(from string) string {
	link, err := url.Parse(browsertest.Eval[string](p.Tab, `document.getElementById("mail").href`))
	must(p.z, err)
	to, err := url.PathUnescape(link.Opaque)
	must(p.z, err)
	subject := link.Query().Get("subject")
	const date = "Tue, 10 Feb 2026 12:00:00 +0000"
	p.z.write(oneFile("inbox/"+from+" "+subject+".eml", fmt.Sprintf(
		"Received: by mail.example.org; %s\r\nDate: %[1]s\r\nFrom: %s@example.org\r\nTo: %s\r\nSubject: %s\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n%s",
		date, from, to, subject, link.Query().Get("body"))))
	return to
}

type reading struct{ Written, Read string }

// A checkedGame is what these tests need of "jikai check --json".
type checkedGame struct {
	ID     string
	Powers []struct {
		Power    string
		Readings []reading // of every order in the letter
		Orders   []reading // those that were played
		Votes    []struct{ Yes, NVR bool }
	}
	Traders []struct {
		Result string
		Cuts   []string
	}
}

// fetch files the letters that have been mailed, which must bring no warning, and says how a game's were read.
func (p player) fetch(game string) checkedGame {
	p.z.Helper()
	p.z.saysNothing("fetch " + p.z.path("inbox"))
	for name, data := range p.z.read("games") {
		if strings.HasSuffix(name, "/2.toml") && !bytes.Contains(data, []byte("# E-mail")) { // nobody wrote to it
			p.z.write(oneFile("games/"+name, "play = false"))
		}
	}
	var out, warnings bytes.Buffer
	if status := run([]string{"-C", p.z.dir, "check", "--json"}, nil, &out, &warnings); status != exitDone || warnings.Len() > 0 {
		p.z.Fatalf("check said:\n%s", &warnings)
	}
	var checked struct{ Games []checkedGame }
	must(p.z, json.Unmarshal(out.Bytes(), &checked))
	return checked.Games[slices.IndexFunc(checked.Games, func(g checkedGame) bool { return g.ID == game })]
}

func TestOrderingByTapsOnAPhone(t *testing.T) {
	p := newPlayer(t)
	p.Resize(360, 700)
	p.visit("owl")
	p.set("#writer", "France")
	p.says("missing", "Still without an order: A Burgundy, Build 1, Build 2, A Gascony, F Mid-Atlantic Ocean, The draw between England and France.")

	p.tap("bur", "pic") // which is no centre, so a build goes
	p.tap("par")
	p.tap("mao", "lon") // out of reach
	p.tap("spa")
	p.isAccessible()
	p.press("Spain (sc)")
	p.Click("#zoom")
	p.tap("par", "bur", "pic")
	p.press("Support")
	p.tap("par", "bur", "gas")
	p.says("missing", "Still without an order: A Gascony, The draw between England and France.")
	p.press("Hold")
	p.choose("vote ef", "Yes")
	p.says("missing", "Nothing is left to order.")
	if arrows, supports := p.Shown(".mark.arrow"), p.Shown(".mark.support"); arrows != 3 || supports != 1 {
		t.Errorf("the map has %d arrows and %d supports", arrows, supports)
	}

	p.set("#conditions", "But if Germany builds nothing then A Gas-Mar")
	p.set("#press", "Paris to Berlin: 100% à vous & yours?")
	const orders = `France:

Fall 1904 retreats:
A Bur R Pic

Winter 1904:
Build A Par

Spring 1905:
A Gas H
F MAO-Spa(sc)
A Par-Bur
A Pic S A Par-Bur

But if Germany builds nothing then A Gas-Mar

I vote yes on ef.

Press:
Paris to Berlin: 100% à vous & yours?
`
	p.set("#code", "K7Q2")
	p.hasWritten("Player code: K7Q2\n\n" + orders)
	if to := p.mail("france"); to != "gm@example.org" {
		t.Errorf("the letter goes to %q", to)
	}
	p.z.write(oneFile("content/email.toml", "address = \"gm@example.org\"\nrequire_code = true"))
	france := p.fetch("owl").Powers[1]
	var played []string
	for _, o := range france.Orders {
		played = append(played, o.Read)
	}
	if want := "A Bur R Pic, Build A Par, F MAO-Spa(sc), A Par-Bur, A Pic S A Par-Bur, A Gas-Mar"; strings.Join(played, ", ") != want {
		t.Errorf("%q are played, want %s", played, want)
	}
	if len(france.Votes) != 1 || france.Votes[0].NVR || !france.Votes[0].Yes {
		t.Errorf("the vote is read as %+v", france.Votes)
	}
	_, press, _ := strings.Cut(string(p.z.read("games/owl")["2.toml"]), "\n[[press]]")
	if !strings.Contains(press, "100% à vous & yours?") {
		t.Errorf("the press is filed as %q", press)
	}

	p.visit("owl")
	p.hasWritten(orders) // the draft is kept, but not the code
	browsertest.Eval[bool](p.Tab, "(window.confirm = () => true)()")
	p.Click("#clear")
	p.visit("owl")
	p.hasWritten("France:\n")
}

func TestTappingAnArmyAboardAndAnInset(t *testing.T) {
	p := newPlayer(t)
	p.visit("ferry")
	p.set("#writer", "England")
	p.tap("nth", "nth", "hol")
	p.hasWritten("England:\n\nFall 1902:\nA Nth lands Hol\n")

	p.visit("world")
	p.set("#writer", "France")
	p.tap("mar")
	p.press("Fast Move to")
	p.tap("pic")
	p.hasWritten("France:\n\nSpring 1901:\nA Mar FM Bur-Pic\n")
}

func TestLaterSeasonsFollowFromEarlierOnes(t *testing.T) {
	p := newPlayer(t)
	p.visit("owl")
	p.set("#writer", "England")
	p.choose("S1905M A lon", "Go by convoy to", "Norway")
	p.choose("S1905M A yor", "Hold")
	p.choose("removal1", "F North Sea")
	p.hasWritten("England:\n\nWinter 1904:\nRemove F Nth\n\nSpring 1905:\nA Yor H\n")
	p.says("missing", "Still without an order: A London, The draw between England and France.")
	p.choose("removal1", "A Yorkshire")
	p.hasWritten("England:\n\nWinter 1904:\nRemove A Yor\n\nSpring 1905:\nA Lon-Nwy\n")

	p.set("#writer", "France")
	for place, builds := range map[string]int{"Belgium": 2, "Picardy": 1} {
		p.choose("F1904R A bur", "Retreat to", place)
		if got := p.Shown(`[data-slot^="build"]`); got != builds {
			t.Errorf("a retreat to %s leaves %d builds, want %d", place, got, builds)
		}
	}
	p.choose("build1", "A Paris")
	p.choose("F1904R A bur", "Retreat to", "Paris")
	p.hasWritten("France:\n\nFall 1904 retreats:\nA Bur R Par\n")
}

func TestOrderingByKeyboard(t *testing.T) {
	p := newPlayer(t)
	p.visit("owl")
	browsertest.Eval[bool](p.Tab, `!document.getElementById("writer").focus()`)
	p.Type("G" + kb.Tab + kb.Tab + kb.Tab) // past the map and its button
	p.Type("M" + kb.Tab + "Ruh" + kb.Tab + "S" + kb.Tab + "A Bur" + kb.Tab + "to R" + kb.Tab + "N")
	p.hasWritten("Germany:\n\nSpring 1905:\nA Bur-Ruh\nA Mun S A Bur-Ruh\n\nI vote no on ef.\n")
	p.Type(strings.Repeat(kb.Tab, 7) + kb.Enter)
	p.Wait(`document.getElementById("copied").textContent`)
	p.Prefer("dark")
	p.isAccessible()

	// A draft for an earlier turn is dropped.
	browsertest.Eval[bool](p.Tab, `Object.keys(localStorage).every(key => !localStorage.setItem(key, localStorage[key].replace("F1904R", "S1904M")))`)
	p.visit("owl")
	p.hasWritten("Germany:\n")
}

// fillAtRandom picks an entry in every list that is open, with a seeded generator.
const fillAtRandom = `(seed => {
	const open = () => [...document.querySelectorAll(".slot select")].find(list => list.checkVisibility() && !list.value);
	for (let list = open(); list; list = open()) {
		seed = seed * 48271 %% 2147483647;
		list.selectedIndex = 1 + seed %% (list.length - 1);
		list.dispatchEvent(new Event("change"));
	}
	return true;
})(%d)`

func TestRandomLettersAreFiledAndReadBack(t *testing.T) {
	p := newPlayer(t)
	senders := map[string]string{"Central Powers": "germany", "USA": "italy", "Japan": "turkey", "Great Britain": "england"}
	addresses := map[string]string{"loop": "gm@example.org", "world": "gm@example.org", "ferry": "hal+ferry@example.net"}
	written := map[[2]string][]string{}
	for game, address := range addresses {
		p.visit(game)
		for i, power := range browsertest.Eval[[]string](p.Tab, "jikaiOrders.sheet.powers.map(p => p.name)") {
			p.set("#writer", power)
			browsertest.Eval[bool](p.Tab, fmt.Sprintf(fillAtRandom, 1234*(i+1)))
			p.says("missing", "Nothing is left to order.")
			isHeading := func(line string) bool { return line == "" || strings.HasSuffix(line, ":") }
			written[[2]string{game, power}] = slices.DeleteFunc(strings.Split(p.letter(), "\n"), isHeading)
			from, renamed := senders[power]
			if !renamed {
				from = strings.ToLower(power)
			}
			if to := p.mail(from); to != address {
				t.Errorf("the letter for %s goes to %q", game, to)
			}
		}
		p.isAccessible()
	}
	for game := range addresses {
		for _, power := range p.fetch(game).Powers {
			var read []string
			for _, r := range power.Readings {
				read = append(read, r.Written)
				sentAhead := game == "ferry" && (strings.Contains(r.Written, " R ") || strings.HasPrefix(r.Written, "Remove"))
				if r.Read != r.Written && !sentAhead { // those are written with whole names
					t.Errorf("%s: %q is read as %q", game, r.Written, r.Read)
				}
			}
			if want := written[[2]string{game, power.Power}]; !slices.Equal(read, want) {
				t.Errorf("%s: %s wrote %q, which is read as %q", game, power.Power, want, read)
			}
		}
	}
}

func TestTradingOnAPhone(t *testing.T) {
	p := newPlayer(t)
	p.Resize(320, 700)
	p.visit("exchange")
	p.set("#writer", "Acme <b>Holdings</b>")
	p.hasWritten("No trades\n")

	const pounds, francs, marks = "0", "1", "2"
	p.set("#sell-"+marks, "700")
	p.says("raised", "Your sales raise $565.00.")
	p.says("buy-"+francs+"-help", "At $0.87. Your sales would buy 649.")
	p.hasWritten("No trades\n")
	p.set("#buy-"+pounds, "100")
	p.set("#rest", "Francs")
	p.says("bought", "You buy 100 Pounds, 534 Francs, and $0.42 is left over.")
	p.says("missing", "Marks: the letter says 500, which is as near as you can come.")
	p.hasWritten("Sell 500 Marks\nBuy 100 Pounds\nBuy as many Francs as possible\n")
	p.isAccessible()

	p.set("#code", "4471")
	p.mail("trader")
	trader := p.fetch("exchange").Traders[0]
	if !strings.Contains(trader.Result, "100 Pounds") || !strings.Contains(trader.Result, "534 Francs") || len(trader.Cuts) > 0 {
		t.Errorf("the trades are read as %+v", trader)
	}
}

func TestTheOrderSheetWithoutScripts(t *testing.T) {
	p := newPlayer(t)
	p.DisableScripts()
	p.visit("owl")
	if p.Shown("select, textarea, button") > 0 || p.Shown("noscript p") != 1 {
		t.Error("the page should say that it needs scripts, and show nothing that does not work")
	}
}
