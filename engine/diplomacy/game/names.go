package game

import (
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// The board numbers its powers, while seats and reports name them. These functions go between the two.

// Powers gives a variant's seats, in their printed order.
func Powers(v *board.Variant) (powers []seats.Power) {
	for power := range v.Powers() {
		powers = append(powers, nameOf(v, power))
	}
	return powers
}

func nameOf(v *board.Variant, power board.Power) seats.Power {
	return seats.Power(v.Nation(power).Name)
}

func powerNamed(v *board.Variant, name seats.Power) board.Power {
	for power := range v.Powers() {
		if nameOf(v, power) == name {
			return power
		}
	}
	return board.Nobody
}

// seasonOf gives a phase's season, which retreats share with their moves.
func seasonOf(phase board.Phase) progress.Season { return progress.Season(phase.Season()) }

// Seasons names the phases of one deadline, as in "Winter 1901 and Spring 1902".
func Seasons(phases []board.Phase) string { return SeasonsIn(nil, phases) }

// SeasonsIn is Seasons in a zine's own words.
func SeasonsIn(w *words.Book, phases []board.Phase) string {
	names := make([]string, len(phases))
	for i, phase := range phases {
		names[i] = phase.In(w)
	}
	return w.And(names)
}

// UnitName turns a unit as the facts have it, "F stp/sc", into the form of a report, "F StP(sc)".
func UnitName(w *words.Book, v *board.Variant, text string) string {
	if u, err := v.ParseUnit(board.Nobody, text); err == nil {
		return v.UnitIn(w, u, board.Abbreviations)
	}
	return text
}

// PlaceName does the same for a province or coast.
func PlaceName(w *words.Book, v *board.Variant, code string) string {
	if at, err := v.ParseLocation(code); err == nil {
		return v.LocationIn(w, at, board.Abbreviations)
	}
	return code
}
