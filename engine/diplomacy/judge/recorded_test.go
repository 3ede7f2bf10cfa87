package judge_test

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A record is a game in the form that `jikai judge` reads, with what is expected of each step.
type record struct {
	board.Snapshot
	ID, Variant, Rules string
	Houserules         struct {
		UnwantedConvoy *bool `json:"unwanted_convoy"`
	}
	Steps []struct {
		Phase  board.Phase
		Orders map[string][]string
		Expect board.Snapshot
	}
}

// A turn is one phase of a record, ready to adjudicate.
type turn struct {
	id       string
	position *board.Position
	rules    judge.Rules
	orders   []order.Order
	expect   board.Snapshot
}

// recordedTurns replays a file of cases kept beside the repository, or in $JIKAI_CASES.
func recordedTurns(t testing.TB, name string) (turns []turn) {
	file, err := os.Open(filepath.Join(cmp.Or(os.Getenv("JIKAI_CASES"), "../../../../shared/cases"), name+".jsonl"))
	if err != nil {
		t.Skip("the recorded cases are not at hand")
	}
	defer file.Close()
	for lines := json.NewDecoder(file); ; {
		var r record
		if err := lines.Decode(&r); err == io.EOF {
			return turns
		} else if err != nil {
			t.Fatal(err)
		}
		turns = append(turns, r.turns(t)...)
	}
}

func (r record) turns(t testing.TB) (turns []turn) {
	v := must(board.BuiltIn(r.Variant))
	rules := judge.Modern()
	if r.Rules == "1976" {
		rules = judge.Rulebook1976(r.Houserules.UnwantedConvoy == nil || *r.Houserules.UnwantedConvoy)
	}
	p, err := v.Restore(r.Snapshot)
	if err != nil {
		t.Fatalf("%s: %v", r.ID, err)
	}
	for i, step := range r.Steps {
		if step.Phase.Year == 0 && i > 0 {
			p = judge.Advance(p, rules)
		}
		for p.Phase.Compare(step.Phase) < 0 {
			p = judge.Adjudicate(p, rules, nil).After
		}
		next := turn{id: r.ID + " " + p.Phase.String(), position: p, rules: rules, expect: step.Expect}
		for _, power := range slices.Sorted(maps.Keys(step.Orders)) {
			for _, text := range step.Orders[power] {
				next.orders = append(next.orders, plainOrder(t, v, must(v.ParsePower(power)), text))
			}
		}
		turns, p = append(turns, next), judge.Adjudicate(p, rules, next.orders).After
	}
	return turns
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestRecordedCases(t *testing.T) {
	same := func(want, got map[string][]string) bool {
		maps.DeleteFunc(want, func(_ string, list []string) bool { return len(list) == 0 })
		return want == nil || maps.EqualFunc(want, got, func(a, b []string) bool {
			return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
		})
	}
	for _, name := range []string{"datc", "rulebook-1976", "known-pitfalls", "games", "nies", "worldiplomacy"} {
		t.Run(name, func(t *testing.T) {
			for _, turn := range recordedTurns(t, name) {
				got, want := judge.Adjudicate(turn.position, turn.rules, turn.orders).After.Snapshot(), turn.expect
				if !same(want.Units, got.Units) || !same(want.Dislodged, got.Dislodged) || !same(want.Centers, got.Centers) {
					t.Errorf("%s:\nwant %v\ngot  %v", turn.id, want, got)
				}
			}
		})
	}
}

// BenchmarkRecordedGames times one movement phase, with every order's legality checked. It does so with one
// Outcome used again, as a zine and `jikai judge` play their phases, and with a new one each time.
func BenchmarkRecordedGames(b *testing.B) {
	var turns []turn
	for _, t := range recordedTurns(b, "games") {
		if t.position.Phase.Kind() == board.Movement {
			turns = append(turns, turn{position: t.position, rules: t.rules, orders: slices.Clone(t.orders)})
		}
	}
	run := func(name string, play func(*turn)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				play(&turns[i%len(turns)])
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "phases/s")
		})
	}
	var out judge.Outcome
	run("reused", func(t *turn) { judge.AdjudicateInto(&out, t.position, t.rules, t.orders) })
	run("new", func(t *turn) { judge.Adjudicate(t.position, t.rules, t.orders) })
}
