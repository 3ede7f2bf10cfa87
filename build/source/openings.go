package source

import (
	"slices"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/base/money"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// MaxSeats is the most seats that an opening may have.
const MaxSeats = 1000

// Openings are the part of an issue.toml that concerns sign-ups and subscribers.
type Openings struct {
	List       []Opening
	Changeover *ledger.Changeover

	// What an archivist states, in place of what the ledger and people.toml would give.
	Circulation    *int
	StatedStandbys bool
	Standbys       []Standby
	Paid           []FeePaid
}

// An Opening is one [[opening]]: a game that has not started, for which readers may sign up.
type Opening struct {
	At                  diag.Place
	ID                  string // what the ledger pays its fee to
	Games               []diag.Text
	Fee                 *money.Cents
	Seats               int
	SignedUp, Tentative []person.ID
	Paid                []person.ID
	Notes               diag.Text
	Anonymous           bool // the sign-ups are counted, and not named

	Zine, GM, Contact, Terms diag.Text // of an opening in another zine
}

// A Standby is a reader who has offered to take over from players who drop out.
// There is one list of them for regular games, and one for variants.
type Standby struct {
	Person person.ID
	Lists  []person.StandbyList
}

// A FeePaid says that someone had paid a game's fee. With no Game they had paid for all of theirs.
type FeePaid struct {
	Person person.ID
	Game   diag.Text
}

func (l *loader) openings(issue *conf.Table) Openings {
	o := Openings{
		Changeover: l.changeover(issue.Get("changeover")),
		Paid:       l.statedFees(issue.Get("paid")),
	}
	for _, t := range issue.Get("opening").Tables() {
		o.List = append(o.List, l.opening(t))
	}
	if stated := issue.Get("circulation"); stated.Present() {
		o.Circulation = new(stated.IntIn(0, 1_000_000))
	}
	if stated := issue.Get("standbys"); stated.Present() {
		o.StatedStandbys = true
		o.Standbys = l.statedStandbys(stated)
	}
	return o
}

func (l *loader) opening(t *conf.Table) Opening {
	o := Opening{
		At:        t.At(),
		ID:        Words(t.Get("id")).Value,
		Notes:     t.Get("notes").Text(),
		Anonymous: t.Get("anonymous").Bool(),
		Zine:      Words(t.Get("zine")),
		GM:        Words(t.Get("gm")),
		Contact:   t.Get("contact").Text(),
		Terms:     t.Get("terms").Text(),
	}
	game := t.Need("game")
	for _, name := range game.List() {
		o.Games = append(o.Games, Words(name))
	}
	if game.Present() && len(o.Games) == 0 {
		game.Errorf("an opening needs the name of a game")
	}
	if fee := t.Get("fee"); fee.Present() {
		o.Fee = new(fee.MoneyIn(l.Look.Currency))
	}
	if seats := t.Get("seats"); seats.Present() {
		o.Seats = seats.IntIn(1, MaxSeats)
	}
	listed := map[person.ID]bool{}
	o.SignedUp = l.signUps(t.Get("signed_up"), listed)
	o.Tentative = l.signUps(t.Get("tentative"), listed)
	o.Paid = l.signUps(t.Get("paid"), map[person.ID]bool{})
	if o.Seats > 0 && len(o.Games) == 1 && len(o.SignedUp) > o.Seats {
		l.log.Warnf(t.Get("signed_up").At(), "%d have signed up for %s", len(o.SignedUp), diag.Count(o.Seats, "seat"))
	}
	return o
}

// signUps reads a list of people, and adds them to listed. It is a fault if one is already there.
func (l *loader) signUps(v conf.Value, listed map[person.ID]bool) (people []person.ID) {
	for _, name := range AtMost(v.List(), MaxSeats, v, "people") {
		id := l.person(name)
		if id != "" && listed[id] {
			name.Errorf("%s is listed twice in this opening", l.People.Get(id).Name)
		}
		listed[id] = true
		people = append(people, id)
	}
	return people
}

// changeover reads a change of rate, in which every so many issues that a reader has left become so many.
func (l *loader) changeover(v conf.Value) *ledger.Changeover {
	if !v.Present() {
		return nil
	}
	const most = 1000
	t := v.Table()
	c := &ledger.Changeover{
		Every:   max(t.Need("every").IntIn(1, most), 1), // it is divided by, so it is never zero, even after a fault
		Becomes: t.Need("becomes").IntIn(1, most),
	}
	if l.Mail.Unit != ledger.Issues {
		v.Errorf(`a changeover is for a zine with count_in = "issues"; one that counts in money changes its price`)
	}
	return c
}

// statedFees reads a list of people, or a table of such lists by game.
func (l *loader) statedFees(v conf.Value) (fees []FeePaid) {
	entries := []conf.Entry{{Value: v}}
	if v.Kind() == conf.KindTable {
		entries = v.Table().Entries()
	}
	for _, game := range entries {
		for _, name := range game.List() {
			fees = append(fees, FeePaid{Person: l.person(name), Game: game.Key})
		}
	}
	return fees
}

// markedStandby is a name as zines print it: "Olsen (R&V)".
var markedStandby = lazy.Compile(`(?i)^(.*\S)\s*\(\s*(r|v|r ?[&+,/] ?v|v ?[&+,/] ?r)\s*\)\s*$`)

// statedStandbys reads the standbys in any of three forms:
//
//	standbys = ["Olsen (R&V)"]
//	standbys = { regular = ["Olsen"], variant = ["Olsen"] }
//	standbys = { Olsen = "R&V" }
func (l *loader) statedStandbys(v conf.Value) (standbys []Standby) {
	index := map[person.ID]int{}
	add := func(name diag.Text, lists ...person.StandbyList) {
		id := l.personNamed(name)
		if _, listed := index[id]; !listed {
			index[id] = len(standbys)
			standbys = append(standbys, Standby{Person: id})
		}
		s := &standbys[index[id]]
		s.Lists = append(s.Lists, lists...)
		slices.Sort(s.Lists)
		s.Lists = slices.Compact(s.Lists)
	}
	if v.Kind() != conf.KindTable {
		for _, name := range v.Texts() {
			var lists []person.StandbyList
			if m := markedStandby.FindStringSubmatch(name.Value); m != nil {
				name.Value = m[1]
				lists = standbyMarks(m[2])
			}
			add(name, lists...)
		}
		return standbys
	}
	for _, e := range v.Table().Entries() {
		if list := person.StandbyList(person.Fold(e.Key.Value)); list == person.Regular || list == person.Variant {
			for _, name := range e.Texts() {
				add(name, list)
			}
			continue
		}
		lists := standbyMarks(strings.Join(e.Strings(), " "))
		if lists == nil {
			e.Errorf(`a standby is marked "R", "V" or "R&V"`)
		}
		add(e.Key, lists...)
	}
	return standbys
}

// standbyMarks reads "R&V" or "regular, variant". It gives nil for anything else.
func standbyMarks(marks string) (lists []person.StandbyList) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" &+,/", r) }
	for _, mark := range strings.FieldsFunc(strings.ToLower(marks), isSeparator) {
		switch mark {
		case "r", string(person.Regular):
			lists = append(lists, person.Regular)
		case "v", string(person.Variant):
			lists = append(lists, person.Variant)
		default:
			return nil
		}
	}
	return lists
}
