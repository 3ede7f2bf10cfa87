package judge_test

import (
	"slices"
	"strings"
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// plainOrder reads an order in the printed form, so that these tests do not lean on the grammar.
func plainOrder(t testing.TB, v *board.Variant, power board.Power, text string) order.Order {
	t.Helper()
	words := strings.Fields(strings.ReplaceAll(text, "-", " - "))
	next := func() (word string) {
		if len(words) > 0 {
			word, words = words[0], words[1:]
		}
		return word
	}
	place := func() board.Location {
		code, coast, _ := strings.Cut(next(), "/")
		p, err := v.ParseProvince(code)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		c, _ := board.ParseCoast(coast)
		return board.Location{Province: p, Coast: c}
	}
	unit := func(power board.Power) board.Unit {
		u := board.Unit{Power: power}
		if i := slices.Index([]string{"A", "F", "A/F"}, words[0]); i >= 0 {
			next()
			u.Kind, u.Aboard = min(board.Army+board.UnitKind(i), board.Fleet), uint8(i/2)
		}
		u.Location = place()
		return u
	}
	verbs := map[string]order.Kind{
		"H": order.Hold, "-": order.Move, "S": order.Support, "C": order.Convoy, "R": order.Retreat, "D": order.Disband,
		"Build": order.Build, "Remove": order.Remove, "OTB": order.OffBoard, "FM": order.FastMove,
		"boards": order.Embark, "lands": order.Land,
	}
	switch words[0] {
	case "Waive":
		return order.Order{Kind: order.Waive, Unit: board.Unit{Power: power}}
	case "Build", "Remove":
		kind := verbs[next()]
		return order.Order{Kind: kind, Unit: unit(power)}
	}
	o := order.Order{Unit: unit(power)}
	o.Kind = verbs[next()]
	switch o.Kind {
	case order.Support, order.Convoy:
		o.Other = unit(board.Nobody)
		if next() == "-" {
			o.To = place()
		}
	case order.Move, order.Retreat, order.Land:
		o.To = place()
		o.ViaConvoy = next() == "via"
	case order.Embark:
		o.To = place()
		if next() == "lands" {
			o.Landing = place().Province
		}
	case order.FastMove:
		for o.To = place(); next() == "-"; o.To = place() {
			o.Course = append(o.Course, o.To)
		}
	}
	return o
}
