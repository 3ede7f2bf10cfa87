package seated

import (
	"slices"
	"strings"

	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// MaxSeats is the most seats that any game may have.
const MaxSeats = board.MaxPowers

// A Reader reads the seats, players and letters in a game's files.
type Reader struct {
	*source.GameFiles
	Noun  string        // what a seat is called in messages
	Seats []seats.Power // in their printed order

	// Alias, if it is set, finds a seat by another of its names, such as "French".
	// Such a game's names hold no commas, so a list of them may be one string.
	Alias func(name string) (seats.Power, bool)
	// Unchecked says that a fault has hidden the names of the seats, so that any name will do.
	Unchecked bool
}

// Named returns a seat's name as it is printed, or logs a fault and returns "".
func (r *Reader) Named(name diag.Text) seats.Power {
	if r.Unchecked {
		return seats.Power(name.Value)
	}
	if r.Alias != nil {
		if power, ok := r.Alias(name.Value); ok {
			return power
		}
	}
	for _, known := range r.Seats {
		if person.Fold(string(known)) == person.Fold(name.Value) {
			return known
		}
	}
	r.Log.Unknown(name.At, r.Noun, name.Value, seats.Names(r.Seats))
	return ""
}

func (r *Reader) power(v conf.Value) seats.Power {
	if !v.Present() {
		return ""
	}
	return r.Named(v.Text())
}

// list reads seats in the order given, each at most once, as a list or as "England, France".
func (r *Reader) list(v conf.Value) (powers []seats.Power) {
	for _, text := range source.AtMost(v.Texts(), MaxSeats, v, "names") {
		names := []string{text.Value}
		if r.Alias != nil {
			names = strings.SplitN(text.Value, ",", MaxSeats)
		}
		for _, name := range names {
			power := r.Named(diag.Text{Value: strings.TrimSpace(name), At: text.At})
			if power != "" && slices.Contains(powers, power) {
				r.Log.Errorf(text.At, "%s is named twice", power)
			}
			powers = append(powers, power)
		}
	}
	return powers
}

// Powers reads a set of seats, and gives it in their printed order.
func (r *Reader) Powers(v conf.Value) []seats.Power {
	powers := r.list(v)
	slices.SortStableFunc(powers, func(a, b seats.Power) int {
		return slices.Index(r.Seats, a) - slices.Index(r.Seats, b)
	})
	return powers
}

// appointments reads a table such as { Italy = "p8" }.
func (r *Reader) appointments(v conf.Value) (list []seats.Appointment) {
	for _, e := range source.AtMost(v.Table().Entries(), MaxSeats, v, "seats") {
		a := seats.Appointment{At: e.At(), Player: seats.Player{Power: r.Named(e.Key), Person: r.Person(e.Value)}}
		for _, earlier := range list {
			if a.Power != "" && a.Power == earlier.Power {
				r.Log.Errorf(a.At, "%s is named twice", a.Power)
			} else if a.Person != "" && a.Person == earlier.Person {
				r.Log.Warnf(a.At, "%s is named for both %s and %s", r.Zine.People.Get(a.Person).Name, earlier.Power, a.Power)
			}
		}
		list = append(list, a)
	}
	return list
}

// Charter reads game.toml. Standbys come from the given list, unless the file names the other.
func (r *Reader) Charter(standbys person.StandbyList) seats.Charter {
	t := r.Table
	r.Game.Anonymous = t.Get("anonymous").Bool()
	charter := seats.Charter{
		ID:             r.Game.ID,
		At:             r.Game.At,
		Start:          r.Game.Start,
		Powers:         r.Seats,
		PreferencesDue: r.Zine.Deadline(t.Get("preferences_due")),
		FirstDeadline:  r.Zine.Deadline(t.Get("first_deadline")),
		Press:          source.PressPolicy(t.Get("press")),
		Standbys:       conf.OneOf(t.Get("standby_list"), standbys, person.Regular, person.Variant),
		Anonymous:      r.Game.Anonymous,
		GM:             r.Game.GM.Person,
		Players:        r.appointments(t.Get("players")),
		Signups:        r.signups(t.Get("signup")),
	}
	if len(charter.Players) > 0 && len(charter.Signups) > 0 {
		r.Log.Errorf(charter.Signups[0].At, "a game has either [players] or [[signup]] entries, not both")
	}
	return charter
}

func (r *Reader) signups(list conf.Value) (signups []seats.Signup) {
	for _, v := range source.AtMost(list.List(), MaxSeats, list, "sign-ups") {
		t := v.Table()
		signup := seats.Signup{At: t.At(), Person: r.Person(t.Need("person")), Preferences: r.list(t.Get("preferences"))}
		again := slices.ContainsFunc(signups, func(other seats.Signup) bool { return other.Person == signup.Person })
		if again && signup.Person != "" {
			r.Log.Errorf(signup.At, "%s has signed up twice", r.Zine.People.Get(signup.Person).Name)
		}
		signups = append(signups, signup)
	}
	return signups
}
