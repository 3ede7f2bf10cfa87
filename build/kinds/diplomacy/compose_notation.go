package diplomacy

import (
	"cmp"
	"strings"

	"jikai/build/compose"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// These write units and orders in the zine's notation, and note in the report's key the letters that they use.

// verbTerms has the orders that are written with a letter.
var verbTerms = map[order.Kind]compose.Term{
	order.Hold:     "hold",
	order.Support:  "support",
	order.Convoy:   "convoy",
	order.Retreat:  "retreat",
	order.FastMove: "fast_move",
	order.OffBoard: termOf(judge.MarkOffTheBoard),
}

// termOf gives the term for one of the marks that the record holds.
func termOf(mark judge.Mark) compose.Term { return compose.Term(strings.ToLower(string(mark))) }

func (r *gameReport) mark(mark judge.Mark) string { return r.c.Abbreviation(termOf(mark)) }

func (r *gameReport) explainUnit(u board.Unit) {
	switch letter := u.LetterIn(r.c.Words); {
	case u.Laden():
		r.c.ExplainAs(letter, "army_fleet")
	case u.Kind == board.Fleet:
		r.c.ExplainAs(letter, "fleet")
	case u.Kind == board.Army:
		r.c.ExplainAs(letter, "army")
	}
	r.explainCoast(u.Coast)
}

func (r *gameReport) explainCoast(coast board.Coast) {
	if coast != board.NoCoast {
		r.c.ExplainAs(coast.In(r.c.Words), compose.Term(coast.Name()+"_coast"))
	}
}

func (r *gameReport) placeText(at board.Location) string {
	r.explainCoast(at.Coast)
	return r.variant.LocationIn(r.c.Words, at, board.Abbreviations)
}

// places turns the codes of provinces into the abbreviations that a report prints.
func (r *gameReport) places(codes []string) []string {
	names := make([]string, len(codes))
	for i, code := range codes {
		names[i] = game.PlaceName(r.c.Words, r.variant, code)
	}
	return names
}

func (r *gameReport) unitText(u board.Unit) string {
	r.explainUnit(u)
	return unbroken(r.variant.UnitIn(r.c.Words, u, board.Abbreviations))
}

// ownedUnit gives "French A Bur".
func (r *gameReport) ownedUnit(u board.Unit) string {
	nation := r.variant.Nation(u.Power)
	return r.c.Say("diplomacy.owned_unit", "adjective", cmp.Or(nation.Adjective, nation.Name), "unit", r.unitText(u))
}

// orderText writes an order so that no line ends within one of its units, or within a hold.
func (r *gameReport) orderText(o order.Order) string {
	if term, lettered := verbTerms[o.Kind]; lettered {
		r.c.Explain(term)
	}
	r.explainUnit(o.Unit)
	r.explainUnit(o.Other)
	r.explainCoast(o.To.Coast)
	for _, at := range o.Course {
		r.explainCoast(at.Coast)
	}
	text := o.In(r.c.Words, r.variant, board.Abbreviations)
	if o.Kind == order.Hold {
		return unbroken(text)
	}
	for _, u := range []board.Unit{o.Unit, o.Other} {
		if u.Exists() {
			u.Coast = board.NoCoast // some orders leave it out
			unit := r.variant.UnitIn(r.c.Words, u, board.Abbreviations)
			text = strings.ReplaceAll(text, unit, unbroken(unit))
		}
	}
	return text
}

// unbroken keeps some words on one line.
func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }
