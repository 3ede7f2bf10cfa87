package bourse

import (
	"cmp"
	"fmt"

	"jikai/build/kinds/kind"
	"jikai/build/maps/draw"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

const (
	maxTraders = 500
	maxFigure  = 1_000_000_000 // a stated price in cents, or a holding
)

// A turn is the part of a turn file that only a Bourse has.
type turn struct {
	season     diag.Text
	end        diag.Text // why the GM closes the market
	letters    []bourse.Letter
	press      []bourse.Release
	pressOrder letter.PressOrder
	statements []statement
	printed    bourse.Figures
}

// A statement is a trader's account of a Bourse that is over.
type statement struct {
	at   diag.Place
	from person.ID
	text diag.Text
}

type reader struct {
	*source.GameFiles
	setup    bourse.Setup
	formerly map[string]person.ID // who was behind each company that was published, by its folded name
}

func (Kind) Read(files *source.GameFiles, zine *kind.Zine) kind.Runner {
	r := &reader{GameFiles: files, formerly: formerCompanies(files)}
	game := &runner{game: files.Game, zine: files.Zine, turns: map[int]turn{}}
	game.listsMembers = files.Table.Get("list_members").Bool()
	game.press = source.PressPolicy(files.Table.Get("press"))

	r.setup = bourse.Setup{Start: files.Game.Start, Roll: zine.People, Money: zine.Look.Currency}
	r.setup.Traders = r.traders(files.Table.Get("trader"))
	if !files.Game.Faulty {
		game.followed = r.follow(zine)
	}
	r.setup.Opening = r.figures(files.Table.Get("position"))
	for _, file := range files.Turns {
		game.turns[file.Issue] = r.turn(file)
	}
	game.setup = r.setup
	return game
}

// follow takes the currencies from the game that the Bourse runs beside. It returns nil after a fault.
func (r *reader) follow(zine *kind.Zine) boardGame {
	followed := r.Game.Follows
	runner, ok := zine.Runners[followed.ID].(boardGame)
	if !ok {
		r.Table.Get("game").Errorf("a Bourse needs a game whose centres jikai counts, and %q is of the kind %q", followed.ID, followed.Kind)
		return nil
	}
	r.Game.Start = max(r.Game.Start, followed.Start) // until its game starts, it is forming too
	r.setup.Start = r.Game.Start
	r.setup.Game = followed.Name.Value
	r.setup.Currencies = currenciesOf(runner.Variant())
	return runner
}

func currenciesOf(v *board.Variant) (currencies []bourse.Currency) {
	for power := range v.Powers() {
		nation := v.Nation(power)
		currencies = append(currencies, bourse.Currency{
			Name:      cmp.Or(nation.Currency, nation.Name),
			Power:     seats.Power(nation.Name),
			Adjective: nation.Adjective,
			Color:     fmt.Sprintf("#%06x", draw.Color(v, power)), // it is charted in its power's colour on the map
			Spellings: nation.CurrencyAliases,
		})
	}
	return currencies
}

func (r *reader) turn(file source.TurnFile) turn {
	t := file.Table
	read := turn{
		season:     t.Get("season").Text(),
		end:        source.Words(t.Get("end")),
		pressOrder: source.PressOrder(t),
		printed:    r.figures(t.Get("printed")),
	}
	if deadline := t.Get("deadline"); deadline.Day() != 0 {
		r.Log.Warnf(deadline.At(), "this is not used: a Bourse has its game's deadline (Bourse rule 2)")
	}
	for _, orders := range t.Get("orders").Tables() {
		read.letters = append(read.letters, r.letter(orders, file.Turn))
	}
	for _, press := range t.Get("press").Tables() {
		read.press = append(read.press, r.release(press))
	}
	for _, s := range t.Get("statement").Tables() {
		read.statements = append(read.statements, statement{s.At(), r.trader(s.Need("from")), s.Need("text").Text()})
	}
	return read
}

func (r *reader) letter(t *conf.Table, turn *source.Turn) bourse.Letter {
	l := bourse.Letter{Letter: r.Letter(t, turn, r.trader(t.Need("from")))}
	for _, e := range t.Get("read_as").Table().Entries() {
		l.ReadAs = append(l.ReadAs, bourse.Reading{Written: e.Key, Meant: e.String()})
	}
	return l
}

func (r *reader) release(t *conf.Table) bourse.Release {
	from := r.trader(t.Get("from"))
	release := source.Release(t, t.Get("text"))
	release.Publisher = from != "" && (from == r.Zine.Publisher || from == r.Game.GM.Person)
	return bourse.Release{From: from, Release: release}
}

// figures reads [printed] or [position]: prices in cents, and holdings by trader.
func (r *reader) figures(v conf.Value) (figures bourse.Figures) {
	if !v.Present() || r.setup.Currencies == nil {
		return figures
	}
	t := v.Table()
	for _, e := range t.Get("prices").Table().Entries() {
		price := bourse.StatedPrice{At: e.At(), Currency: r.currency(e.Key), Cents: r.cents(e.Value)}
		figures.Prices = append(figures.Prices, price)
	}
	for _, trader := range t.Get("holdings").Table().Entries() {
		id := r.traderNamed(trader.Key)
		if id != "" && !r.isTrader(id) {
			trader.Errorf("%q is not a trader in this Bourse", trader.Key.Value)
		}
		for _, e := range trader.Table().Entries() {
			holding := bourse.StatedHolding{At: e.At(), Person: id, Currency: r.currency(e.Key), Units: e.IntIn(0, maxFigure)}
			figures.Holdings = append(figures.Holdings, holding)
		}
	}
	return figures
}

// cents reads a price, which is a whole number of cents or an amount of money in quotes.
func (r *reader) cents(v conf.Value) int {
	if v.Kind() == conf.KindNumber {
		return v.IntIn(0, maxFigure)
	}
	return int(min(v.MoneyIn(r.Zine.Look.Currency), maxFigure))
}

func (r *reader) currency(name diag.Text) int {
	i, ok := bourse.Find(r.setup.Currencies, name.Value)
	if !ok {
		var known []string
		for _, c := range r.setup.Currencies {
			known = append(known, c.Name)
		}
		r.Log.Unknown(name.At, "currency", name.Value, known)
	}
	return i
}
