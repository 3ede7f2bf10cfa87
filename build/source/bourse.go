package source

import (
	"cmp"
	"slices"

	"jikai/build/facts"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// MaxTraders is the most traders that a Bourse may have.
const MaxTraders = 500

// Bourse is the rest of a Bourse's game.toml, and its turn files.
type Bourse struct {
	Game  *Game // the Diplomacy game that it follows
	Setup bourse.Setup
	Press letter.Policy
	Turns map[int]*BourseTurn

	formerly map[string]person.ID // the companies that were published, by folded name
}

// A BourseTurn is what arrived for one issue.
type BourseTurn struct {
	At              diag.Place
	Issue           int
	Season          diag.Text
	Headline, Notes diag.Text
	Correction, End diag.Text
	Held            bool // play = false: the orders stay on file
	Letters         []bourse.Letter
	Press           []bourse.Release
	Printed         bourse.Figures
}

func (l *loader) bourse(g *Game, t *conf.Table, turns []turnFile) *Bourse {
	b := &Bourse{Game: l.followedGame(t.Need("game")), Press: pressPolicy(t.Get("press")), Turns: map[int]*BourseTurn{}}
	b.Setup = bourse.Setup{Start: g.Start, Roll: l.People, Traders: l.traders(t.Get("trader"))}
	if g.Faulty = g.Faulty || b.Game == nil || b.Game.Faulty; !g.Faulty {
		b.Setup.Game, b.Setup.Currencies = b.Game.Name.Value, currenciesOf(b.Game.Diplomacy.Variant)
		g.Start = max(g.Start, b.Game.Start) // until its game starts, it is forming too
		b.Setup.Start = g.Start
	}
	b.formerly = map[string]person.ID{}
	for _, issue := range l.Issues {
		if issue.Mailed != nil {
			for company, id := range issue.Mailed.Cast[g.ID] {
				b.formerly[person.Fold(string(company))] = id
			}
		}
	}
	b.Setup.Opening = l.figures(t.Get("position"), b)
	for _, turn := range turns {
		b.Turns[turn.Issue.Number] = l.bourseTurn(turn, b)
	}
	return b
}

func (l *loader) followedGame(id conf.Value) *Game {
	switch g := l.Game(id.String()); {
	case !id.Present():
	case g == nil:
		l.log.Unknown(id.At(), "game", id.String(), l.DiplomacyIDs())
	case g.Kind == facts.KindDiplomacy || g.Faulty:
		return g
	default:
		id.Errorf("a Bourse needs a game whose centres jikai counts, and %q is of the kind %q", g.ID, g.Kind)
	}
	return nil
}

func currenciesOf(v *board.Variant) (currencies []bourse.Currency) {
	for power := range v.Powers() {
		n := v.Nation(power)
		currencies = append(currencies, bourse.Currency{
			Name: cmp.Or(n.Currency, n.Name), Power: seats.Power(n.Name), Adjective: n.Adjective, Spellings: n.CurrencyAliases,
		})
	}
	return currencies
}

func (l *loader) traders(v conf.Value) (traders []bourse.Trader) {
	people, names := map[person.ID]bool{}, map[string]bool{}
	for i, t := range v.Tables() {
		trader := bourse.Trader{At: t.At(), Person: l.person(t.Need("person")), Company: title(t.Get("company")).Value,
			Joined: t.Get("joined").IntIn(0, MaxIssue)}
		name := trader.Name(l.People)
		switch {
		case trader.Person == "":
		case i == MaxTraders:
			l.log.Errorf(t.At(), "a Bourse may have at most %d traders", MaxTraders)
		case people[trader.Person]:
			t.Get("person").Errorf("%s is already a trader in this Bourse", l.People.Get(trader.Person).Name)
		case names[person.Fold(name)]:
			t.Get("company").Errorf("two traders would be printed as %q; give one another company name", name)
		}
		people[trader.Person], names[person.Fold(name)] = true, true
		traders = append(traders, trader)
	}
	return traders
}

func (l *loader) bourseTurn(t turnFile, b *Bourse) *BourseTurn {
	turn := &BourseTurn{At: t.At(), Issue: t.Issue.Number,
		Season: t.Get("season").Text(), Headline: t.Get("headline").Text(), Notes: t.Get("notes").Text(),
		Correction: words(t.Get("correction")), End: words(t.Get("end")), Held: t.held(),
		Printed: l.figures(t.Get("printed"), b)}
	if deadline := t.Get("deadline"); deadline.Day() != 0 {
		l.log.Warnf(deadline.At(), "this is not used: a Bourse has its game's deadline (Bourse rule 2)")
	}
	for _, set := range t.Get("orders").Tables() {
		turn.Letters = append(turn.Letters, l.bourseLetter(set, t.Issue, b))
	}
	for _, press := range t.Get("press").Tables() {
		from := l.trader(press.Get("from"), b)
		turn.Press = append(turn.Press, bourse.Release{From: from, Release: letter.Release{At: press.At(),
			Publisher: from != "" && from == l.Publisher, Dateline: press.Get("dateline").Text(), Text: press.Get("text").Text()}})
	}
	return turn
}

func (l *loader) bourseLetter(t *conf.Table, issue *Issue, b *Bourse) bourse.Letter {
	letter := bourse.Letter{Letter: letterFrom(l.trader(t.Need("from"), b), t, issue)}
	for _, e := range t.Get("read_as").Table().Entries() {
		letter.ReadAs = append(letter.ReadAs, bourse.Reading{Written: e.Key, Meant: e.String()})
	}
	return letter
}

// trader reads a person's key or name, or a company's name, which is how most letters are signed.
func (l *loader) trader(v conf.Value, b *Bourse) person.ID {
	if !v.Present() {
		return ""
	}
	return l.traderNamed(v.Text(), b)
}

func (l *loader) traderNamed(name diag.Text, b *Bourse) person.ID {
	p, isPerson := l.People.Find(name.Value)
	if isPerson && b.hasTrader(p.ID) {
		return p.ID
	}
	var known []string
	for _, t := range b.Setup.Traders {
		if t.Company != "" && person.Fold(t.Company) == person.Fold(name.Value) {
			return t.Person
		}
		known = append(known, t.Company)
	}
	if l.published[name.At.File] {
		if id, ok := b.formerly[person.Fold(name.Value)]; ok {
			return id
		}
	} else if _, slip := diag.Nearest(name.Value, known); slip && !isPerson && !l.People.Open() {
		l.log.Unknown(name.At, "trader", name.Value, known)
		return ""
	}
	return l.personNamed(name)
}

// figures reads [printed] or [position]: prices in cents, and holdings by trader.
func (l *loader) figures(v conf.Value, b *Bourse) (f bourse.Figures) {
	const most = 1_000_000_000
	if !v.Present() || b.Setup.Currencies == nil {
		return f
	}
	t := v.Table()
	for _, e := range t.Get("prices").Table().Entries() {
		cents := 0
		if e.Kind() == conf.KindNumber {
			cents = e.IntIn(0, most)
		} else {
			cents = int(min(e.Money(), most))
		}
		f.Prices = append(f.Prices, bourse.StatedPrice{At: e.At(), Currency: l.currency(e.Key, b), Cents: cents})
	}
	for _, trader := range t.Get("holdings").Table().Entries() {
		id := l.traderNamed(trader.Key, b)
		if id != "" && !b.hasTrader(id) {
			trader.Errorf("%q is not a trader in this Bourse", trader.Key.Value)
		}
		for _, e := range trader.Table().Entries() {
			f.Holdings = append(f.Holdings, bourse.StatedHolding{At: e.At(), Person: id, Currency: l.currency(e.Key, b), Units: e.IntIn(0, most)})
		}
	}
	return f
}

func (l *loader) currency(name diag.Text, b *Bourse) int {
	i, ok := bourse.Find(b.Setup.Currencies, name.Value)
	if !ok {
		var known []string
		for _, c := range b.Setup.Currencies {
			known = append(known, c.Name)
		}
		l.log.Unknown(name.At, "currency", name.Value, known)
	}
	return i
}

func (b *Bourse) hasTrader(id person.ID) bool {
	return slices.ContainsFunc(b.Setup.Traders, func(t bourse.Trader) bool { return t.Person == id })
}
