package interpret_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// plainSet writes a few orders for power 1. Most are legal, and some have a wrong letter or coast.
func plainSet(p *board.Position, units []board.Unit, rules judge.Rules, chance *rand.Rand) (texts []string) {
	for size := 1 + chance.IntN(5); len(texts) < size; {
		u := units[chance.IntN(len(units))]
		u.Power = 1
		o := anyOrder(p, u, chance)
		if _, why := judge.Check(p, rules, o); why.Illegal() && chance.IntN(500) > 0 {
			continue
		}
		switch chance.IntN(60) {
		case 0:
			o.Unit.Kind = o.Unit.Kind.Opposite()
		case 1:
			o.Other.Kind = o.Other.Kind.Opposite()
		case 2:
			o.Unit.Coast = board.NorthCoast
		case 3:
			o.Other.Coast = board.NorthCoast
		case 4:
			o.To.Coast = board.Coast(chance.IntN(4))
		}
		texts = append(texts, o.Text(p.Variant, board.Codes))
	}
	return texts
}

func TestThePlainShortCutReadsAsALetterIsRead(t *testing.T) {
	v := must(board.BuiltIn("standard"))
	chance := rand.New(rand.NewPCG(5, 1983))
	seen := map[order.Kind]bool{}
	for round := range 120 {
		rules := []judge.Rules{judge.Rulebook1976(true), judge.Rulebook1976(false), judge.Modern()}[chance.IntN(3)]
		p, units := crowded(v, []board.Stage{board.FallMoves, board.FallMoves, board.FallRetreats, board.Winter}[round%4], chance)
		if round%8 == 7 { // a Winter with builds to make
			p = v.Empty(p.Phase)
		}
		for range 100 {
			texts := plainSet(p, units, rules, chance)
			quick, ok := interpret.ReadPlain(p, 1, texts, rules)
			if !ok {
				continue
			}
			if full := must(interpret.ReadAsLetter(p, 1, texts, rules, nil)); !reflect.DeepEqual(quick, full) {
				t.Fatalf("%q:\nthe short cut gives %+v\nthe letter gives    %+v", texts, quick, full)
			}
			for _, e := range quick {
				seen[e.Order.Kind] = true
			}
		}
	}
	if len(seen) != int(order.Waive)+1 {
		t.Errorf("only these kinds of order took the short cut: %v", seen)
	}
}

func TestThePlainShortCutIsNotTakenOnTheGMsOwnBoard(t *testing.T) {
	own := board.File{ID: "standard", Path: "standard.toml", Data: []byte(`extends = "standard"`)}
	v := must(board.NewCatalog(new(diag.Log), own).Variant("standard"))
	if _, ok := interpret.ReadPlain(v.Start(), must(v.ParsePower("France")), []string{"A par - bur"}, judge.Modern()); ok {
		t.Error("it was taken")
	}
}
