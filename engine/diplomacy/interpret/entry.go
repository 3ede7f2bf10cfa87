package interpret

import (
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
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
	Power  board.Power
	Text   string // the order's own words: all of the letter that may be published
	At     diag.Place
	Source int // which of its letter's statements it comes from
	// Unit is the unit that the order is for, or the site of a build. It is zero if that cannot be told.
	Unit  order.Subject
	Order order.Order // legal and complete, unless the entry is void
	Void  *Reason
	// Guess tells the GM what was guessed, if anything. It has also been logged as a warning.
	Guess string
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
		legal := e.Void == nil || e.Void.Cause == Clashing
		if !legal || e.Order.Kind.Phase() == board.Adjustments {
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
