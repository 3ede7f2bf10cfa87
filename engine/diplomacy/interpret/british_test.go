package interpret_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
)

// Players copy their zine's notation, so whatever a style prints must read back.
func TestOrdersInTheBritishStyleReadBack(t *testing.T) {
	british := words.Load(words.Settings{Style: words.British}, nil, new(diag.Log))
	chance, rules := rand.New(rand.NewPCG(3, 1983)), judge.Rulebook1976(true)
	for _, id := range []string{"standard", "nies", "worldiplomacy"} {
		v := must(board.BuiltIn(id))
		for round := range 12 {
			p, units := crowded(v, []board.Stage{board.FallMoves, board.FallRetreats, board.Winter}[round%3], chance)
			for _, u := range slices.Repeat(units, 6) {
				o, why := judge.Check(p, rules, anyOrder(p, u, chance))
				if why.Illegal() {
					continue
				}
				for _, style := range []board.Style{board.Abbreviations, board.Names} {
					if usual := o.In(nil, v, style); usual != o.Text(v, style) {
						t.Errorf("%s: a report has %q, and a message %q", id, usual, o.Text(v, style))
					}
					text := o.In(british, v, style)
					var log diag.Log
					got := interpret.Open(v, u.Power, interpret.Letter{Text: diag.Text{Value: text}}, rules, &log).Read(p, nil)
					if len(got) != 1 || !got[0].Order.Equal(o) || len(log.Messages()) > 0 {
						t.Errorf("%s: %q is read as %s %v", id, text, summary(v, got), log.Messages())
					}
				}
			}
		}
	}
}
