package judge_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

func TestAnOutcomeUsedAgainIsAsANewOne(t *testing.T) {
	chance := rand.New(rand.NewPCG(7, 1983))
	// As text, a list that was emptied is the same as one that was never made.
	describe := func(out judge.Outcome) string {
		return fmt.Sprint(out.Results, out.Defaults, out.Dislodgements, out.Losses, out.Standoffs, out.After.Snapshot())
	}
	var reused judge.Outcome
	for _, id := range []string{"standard", "nies", "worldiplomacy"} {
		p := must(board.BuiltIn(id)).Start()
		for range 100 {
			before := fmt.Sprint(p.Snapshot())
			orders := randomOrders(chance, p)
			judge.AdjudicateInto(&reused, p, judge.Modern(), orders)
			if got, want := describe(reused), describe(judge.Adjudicate(p, judge.Modern(), orders)); got != want {
				t.Fatalf("%s %s:\n got %s\nwant %s", id, p.Phase, got, want)
			}
			if fmt.Sprint(p.Snapshot()) != before {
				t.Fatalf("%s %s: the last outcome's position has changed", id, p.Phase)
			}
			p = reused.After
		}
	}
}
