// Package interpret settles what a letter orders in each phase. It sorts the orders into phases, takes
// the branches of conditions, and picks among an order's readings by what is legal.
package interpret

import (
	"fmt"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

type (
	// A Letter is one set of orders as it came, with the GM's rulings on it.
	Letter = order.Letter
	// A Ruling is the GM's reading of some words of a letter.
	Ruling = order.Ruling
)

// An Entry is one order of a letter, as it was read.
type Entry struct {
	Power board.Power
	Text  string // the order's own words: all of the letter that may be published
	At    diag.Place
	// Unit is the unit that the order is for, or the site of a build. It is zero if that cannot be told.
	Unit  order.Subject
	Order order.Order // legal and complete, unless the entry is void
	Void  *Reason
	// Guess tells the GM what was guessed, if anything. It has also been logged as a warning.
	Guess string
}

// A Cause is the sort of thing that voids an order.
type Cause uint8

const (
	Illegal     Cause = iota // see Reason.Illegal
	Unreadable               // it breaks off, or is no order at all
	NoOrder                  // it names a unit and no more
	UnknownName              // Name is nowhere on the board
	Impassable               // Name is a land that no unit enters
	Ambiguous                // Name has several legal Meanings
	Hopeless                 // Name has several Meanings, and none is legal
	Hedged                   // it offers a choice where none is allowed
	TwoSteps                 // its route is neither a convoy nor a Fast Move
	Clashing                 // the unit has another, different order
	Miswritten               // the GM has ruled that it is not to be mended
	Undecided                // it is under a condition that cannot be read or answered
)

// A Reason says why an order is void. It holds nothing but what is in the order's own words.
type Reason struct {
	Cause    Cause
	Illegal  judge.Reason
	Name     string
	Meanings []board.Province
}

// Mark gives the hobby's short mark for r, or nothing.
func (r *Reason) Mark() string {
	if r.Cause == Impassable || r.Cause == TwoSteps || r.Cause == Hopeless {
		return "IMP"
	}
	return r.Illegal.Mark()
}

// Text gives r as a clause, with the houserule behind it.
func (r *Reason) Text(v *board.Variant) string {
	if rule := r.houserule(); rule != 0 {
		return fmt.Sprintf("%s (houserule %d)", r.clause(v), rule)
	}
	return r.clause(v)
}

func (r *Reason) clause(v *board.Variant) string {
	switch r.Cause {
	case Unreadable:
		return "it cannot be read as an order"
	case NoOrder:
		return "it names a unit but gives no order"
	case UnknownName:
		return fmt.Sprintf("no province is called %q", r.Name)
	case Impassable:
		return fmt.Sprintf("%q is impassable", r.Name)
	case Ambiguous:
		return fmt.Sprintf("%q could mean %s", r.Name, provinces(v, r.Meanings))
	case Hopeless:
		return fmt.Sprintf("it is not legal whether %q means %s", r.Name, provinces(v, r.Meanings))
	case Hedged:
		return "it offers a choice, which only a retreat may do"
	case TwoSteps:
		return "a unit moves one space at a time, unless it is convoyed"
	case Clashing:
		return "the unit has two different orders"
	case Miswritten:
		return "it is miswritten, and stands as written"
	case Undecided:
		return "its condition cannot be read, or tests its own phase"
	}
	return r.Illegal.Text(v)
}

// houserule is 0 where the rulebook alone voids the order.
func (r *Reason) houserule() int {
	switch r.Cause {
	case Illegal:
		if r.Illegal.Cause == judge.MissingLetter || r.Illegal.Cause == judge.WrongLetter {
			return 8
		}
		return 0
	case Impassable, TwoSteps:
		return 0
	case Undecided:
		return 4
	case Clashing:
		return 7
	case NoOrder:
		return 8
	case UnknownName, Ambiguous, Hopeless:
		return 10
	}
	return 9
}

func provinces(v *board.Variant, list []board.Province) string {
	names := make([]string, len(list))
	for i, p := range list {
		names[i] = province(v, p)
	}
	return diag.Series(names, "or")
}

// province gives a name as it stands in a sentence.
func province(v *board.Variant, p board.Province) string {
	if s := v.Space(p); s.Terrain.Water() {
		return "the " + s.Name
	}
	return v.Space(p).Name
}

// Merge joins one power's entries for a phase, from sets that tie. A move or retreat that is
// repeated counts once, and a unit with two different legal orders has neither.
func Merge(sets ...[]Entry) []Entry {
	var all []Entry
	seen := map[order.Subject][]order.Order{}
	for _, entries := range sets {
		earlier := len(all)
		for _, e := range entries {
			if !repeats(e, seen[e.Unit], all[:earlier]) {
				all = append(all, e)
			}
			if e.Void == nil && len(seen[e.Unit]) < 2 && !repeats(e, seen[e.Unit], nil) {
				seen[e.Unit] = append(seen[e.Unit], e.Order)
			}
		}
	}
	voidClashes(all)
	return all
}

// repeats reports whether e only says again what has been said. Waives are counted, not compared.
func repeats(e Entry, orders []order.Order, earlier []Entry) bool {
	if e.Void != nil {
		for _, old := range earlier {
			if old.Void != nil && old.Text == e.Text {
				return true
			}
		}
		return false
	}
	for _, o := range orders {
		if o.Kind != order.Waive && o.Equal(e.Order) {
			return true
		}
	}
	return false
}

// voidClashes voids every legal order of a unit that has two. Of builds, the first is taken instead.
func voidClashes(entries []Entry) {
	first := make(map[order.Subject]int, len(entries))
	var clashing map[order.Subject]bool
	for i := range entries {
		e := &entries[i]
		if e.Void != nil && e.Void.Cause != Clashing || e.Order.Kind.Phase() == board.Adjustments {
			continue
		}
		if j, seen := first[e.Unit]; !seen {
			first[e.Unit] = i
		} else if !entries[j].Order.Equal(e.Order) {
			if clashing == nil {
				clashing = map[order.Subject]bool{}
			}
			clashing[e.Unit] = true
		}
	}
	for i := range entries {
		if e := &entries[i]; clashing != nil && e.Void == nil && clashing[e.Unit] {
			e.Void = &Reason{Cause: Clashing}
		}
	}
}
