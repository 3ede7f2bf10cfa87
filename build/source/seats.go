package source

import (
	"slices"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// Limits on a game's files.
const (
	MaxLetters   = 500 // in one turn
	MaxProposals = 50  // in one turn
)

// Commentary is the GM's own words on a turn of a Diplomacy or manual game.
type Commentary struct {
	Headline diag.Text
	Notes    diag.Text // markdown
}

// A Turn is a turn file of a Diplomacy or manual game.
type Turn interface {
	Decides() bool
	Corrects() bool
}

// Turn returns a Diplomacy or manual game's turn for an issue, or nil.
func (g *Game) Turn(issue int) Turn {
	if g.Diplomacy != nil && g.Diplomacy.Turns[issue] != nil {
		return g.Diplomacy.Turns[issue]
	}
	if g.Manual != nil && g.Manual.Turns[issue] != nil {
		return g.Manual.Turns[issue]
	}
	return nil
}

// A seatReader reads what Diplomacy and manual games share: seats, letters and press.
type seatReader struct {
	*loader
	noun    string         // what a seat is called in messages
	names   []seats.Power  // the seats
	variant *board.Variant // knows their other names; nil in a manual game
	lenient bool           // the variant could not be read, so no name can be checked
}

// named returns a seat's name as it is printed, or logs a fault and returns "".
func (r *seatReader) named(name diag.Text) seats.Power {
	if r.lenient {
		return seats.Power(name.Value)
	}
	if r.variant != nil {
		if power, err := r.variant.ParsePower(name.Value); err == nil {
			return seats.Power(r.variant.Nation(power).Name)
		}
	}
	for _, known := range r.names {
		if person.Fold(string(known)) == person.Fold(name.Value) {
			return known
		}
	}
	r.log.Unknown(name.At, r.noun, name.Value, seats.Names(r.names))
	return ""
}

func (r *seatReader) power(v conf.Value) seats.Power {
	if !v.Present() {
		return ""
	}
	return r.named(v.Text())
}

// list reads seats, each at most once, as a list or as "England, France".
func (r *seatReader) list(v conf.Value) (powers []seats.Power) {
	for _, text := range atMost(v.Texts(), board.MaxPowers, v, "names") {
		names := []string{text.Value}
		if r.variant != nil {
			names = strings.SplitN(text.Value, ",", board.MaxPowers)
		}
		for _, name := range names {
			power := r.named(diag.Text{Value: strings.TrimSpace(name), At: text.At})
			if power != "" && slices.Contains(powers, power) {
				r.log.Errorf(text.At, "%s is named twice", power)
			}
			powers = append(powers, power)
		}
	}
	return powers
}

// powers reads a set of seats, and gives it in their printed order.
func (r *seatReader) powers(v conf.Value) []seats.Power {
	powers := r.list(v)
	slices.SortStableFunc(powers, func(a, b seats.Power) int { return slices.Index(r.names, a) - slices.Index(r.names, b) })
	return powers
}

// appointments reads a table such as { Italy = "p8" }.
func (r *seatReader) appointments(v conf.Value) (list []seats.Appointment) {
	for _, e := range atMost(v.Table().Entries(), board.MaxPowers, v, "seats") {
		a := seats.Appointment{At: e.At(), Player: seats.Player{Power: r.named(e.Key), Person: r.person(e.Value)}}
		for _, earlier := range list {
			if a.Power != "" && a.Power == earlier.Power {
				r.log.Errorf(a.At, "%s is named twice", a.Power)
			} else if a.Person != "" && a.Person == earlier.Person {
				r.log.Warnf(a.At, "%s is named for both %s and %s", r.People.Get(a.Person).Name, earlier.Power, a.Power)
			}
		}
		list = append(list, a)
	}
	return list
}

// charter reads all of a game's charter but its Powers.
func (r *seatReader) charter(g *Game, t *conf.Table, list person.StandbyList) seats.Charter {
	c := seats.Charter{
		ID: g.ID, At: g.At, Start: g.Start,
		PreferencesDue: t.Get("preferences_due").Day(),
		FirstDeadline:  t.Get("first_deadline").Day(),
		Press:          pressPolicy(t.Get("press")),
		Standbys:       conf.OneOf(t.Get("standby_list"), list, person.Regular, person.Variant),
		Players:        r.appointments(t.Get("players")),
	}
	signups := t.Get("signup")
	for _, v := range atMost(signups.List(), board.MaxPowers, signups, "sign-ups") {
		entry := v.Table()
		s := seats.Signup{At: entry.At(), Person: r.person(entry.Need("person")), Preferences: r.list(entry.Get("preferences"))}
		if s.Person != "" && slices.ContainsFunc(c.Signups, func(o seats.Signup) bool { return o.Person == s.Person }) {
			r.log.Errorf(s.At, "%s has signed up twice", r.People.Get(s.Person).Name)
		}
		c.Signups = append(c.Signups, s)
	}
	if len(c.Players) > 0 && len(c.Signups) > 0 {
		r.log.Errorf(c.Signups[0].At, "a game has either [players] or [[signup]] entries, not both")
	}
	return c
}

func pressPolicy(v conf.Value) letter.Policy {
	if v.Kind() == conf.KindString && strings.EqualFold(v.String(), "gray") {
		return letter.Grey
	}
	return conf.OneOf(v, letter.Grey, letter.Policies...)
}

func commentary(file turnFile) Commentary {
	return Commentary{Headline: file.Get("headline").Text(), Notes: file.Get("notes").Text()}
}

// turn reads the keys that both kinds of game have, apart from the letters.
func (r *seatReader) turn(file turnFile) seats.Turn {
	end, winners := file.Get("end"), file.Get("winners")
	turn := seats.Turn{
		At:         file.At(),
		Play:       !file.held(),
		Deadline:   file.Get("deadline").Day(),
		Season:     file.Get("season").Text(),
		Correction: words(file.Get("correction")),
		Winners:    r.powers(winners),
		Players:    r.appointments(file.Get("players")),
		Standbys:   r.appointments(file.Get("standby")),
	}
	if end.Kind() == conf.KindBool {
		turn.Ends = end.Bool()
	} else {
		turn.End, turn.Ends = words(end), end.Present()
	}
	if winners.Present() && !turn.Ends {
		winners.Errorf(`winners are for a game that the GM ends; add a line such as: end = "Agreed by phone."`)
	}
	for _, t := range file.Get("press").Tables() {
		turn.Press = append(turn.Press, seats.Release{
			At:       t.At(),
			Power:    r.power(t.Get("power")),
			From:     r.person(t.Get("from")),
			Dateline: t.Get("dateline").Text(),
			Text:     t.Need("text").Text(),
		})
	}
	return turn
}

// letterTables gives the entries of a turn's [[orders]].
func letterTables(file turnFile) (tables []*conf.Table) {
	letters := file.Get("orders")
	for _, v := range atMost(letters.List(), MaxLetters, letters, "sets of orders") {
		tables = append(tables, v.Table())
	}
	return tables
}

// seatLetter reads the keys of [[orders]] that both kinds of game have.
func (r *seatReader) seatLetter(t *conf.Table, file turnFile) seats.Letter {
	l := seats.Letter{
		Letter:    r.letter(t, file.Issue),
		Resign:    answerOf(t.Get("resign")),
		Recommend: r.person(t.Get("recommend")),
		Power:     r.power(t.Get("power")),
	}
	if !t.Get("power").Present() && !t.Get("from").Present() {
		r.log.Errorf(t.At(), "these orders need a power or a from, to say whose they are")
	}
	return l
}

func answerOf(v conf.Value) seats.Answer {
	switch {
	case !v.Present():
		return seats.Silent
	case v.Bool():
		return seats.Yes
	}
	return seats.No
}
