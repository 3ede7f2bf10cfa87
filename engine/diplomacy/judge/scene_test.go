package judge_test

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

var (
	standard = must(board.BuiltIn("standard"))
	nies     = must(board.BuiltIn("nies"))
	express  = sync.OnceValue(func() *board.Variant { return variantOf(string(must(os.ReadFile("testdata/express.toml")))) })

	modern   = judge.Modern()
	unwanted = judge.Rulebook1976(true)
	swapOnly = judge.Rulebook1976(false)
)

func variantOf(text string) *board.Variant {
	var log diag.Log
	v, err := board.NewCatalog(&log, board.File{ID: "test", Path: "test.toml", Data: []byte(text)}).Variant("test")
	if err != nil {
		panic(log.Messages()[0].String())
	}
	return v
}

// A scene is a few phases on a small position. Lists are written "France: x, y; Italy: z".
type scene struct {
	name    string
	phase   string // by default S1901M
	units   string // by default, the units of the first orders
	centers string // by default, the homes
	// orders holds a phase's orders, and then after each "|" those of the next phase that has any to
	// give. An order that is to fail is followed by "!" and some words of its reason.
	orders string
	want   string // the units at the end, if they matter
	// retreats lists every dislodged unit at the end, like "A vie boh tyr"; "-" means none.
	retreats string
	owned    string // the centres at the end of the powers that it names
	lost     string // words of the reason for the last phase's one loss
}

func lists(text string) map[string][]string {
	all := map[string][]string{}
	for part := range strings.SplitSeq(text, ";") {
		if power, list, found := strings.Cut(part, ":"); found {
			power = strings.TrimSpace(power)
			all[power] = append(all[power], strings.FieldsFunc(strings.TrimSpace(list), func(r rune) bool { return r == ',' })...)
		}
	}
	for _, list := range all {
		for i := range list {
			list[i] = strings.TrimSpace(list[i])
		}
	}
	return all
}

func ordersOf(t *testing.T, v *board.Variant, text string) (orders []order.Order, reasons []string) {
	byPower := lists(text)
	for power := range v.Powers() {
		for _, item := range byPower[v.Nation(power).Name] {
			written, reason, _ := strings.Cut(item, "!")
			orders, reasons = append(orders, plainOrder(t, v, power, written)), append(reasons, reason)
		}
	}
	return orders, reasons
}

func (s scene) start(t *testing.T, v *board.Variant) *board.Position {
	snapshot := board.Snapshot{Units: lists(s.units)}
	if s.phase != "" {
		snapshot.Phase = must(board.ParsePhase(s.phase))
	}
	if s.centers != "" {
		snapshot.Centers = lists(s.centers)
	}
	p := must(v.Restore(snapshot))
	if s.units == "" {
		first, _, _ := strings.Cut(s.orders, "|")
		orders, _ := ordersOf(t, v, first)
		for _, o := range orders {
			if o.Kind.Phase() == board.Movement && o.Kind != order.Land {
				p.Place(o.Unit)
			}
		}
	}
	return p
}

func (s scene) play(t *testing.T, v *board.Variant, rules judge.Rules) *board.Position {
	t.Helper()
	out := judge.Outcome{After: s.start(t, v)}
	for i, text := range strings.Split(s.orders, "|") {
		if i > 0 {
			out.After = judge.Advance(out.After, rules)
		}
		orders, reasons := ordersOf(t, v, text)
		out = judge.Adjudicate(out.After, rules, orders)
		for j, r := range out.Results {
			if got := r.Reason.Text(v); r.OK() != (reasons[j] == "") || !strings.Contains(got, reasons[j]) {
				t.Errorf("%s: the reason is %q, want %q", r.Order.Text(v, board.Codes), got, reasons[j])
			}
		}
	}
	s.checkEnd(t, out)
	return out.After
}

func (s scene) checkEnd(t *testing.T, out judge.Outcome) {
	t.Helper()
	end := out.After.Snapshot()
	compare := func(what string, got, want []string) {
		t.Helper()
		slices.Sort(got)
		if !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: got %q, want %q", what, got, want)
		}
	}
	for _, power := range out.After.Variant.PowerNames() {
		if s.want != "" {
			compare(power+"'s units", end.Units[power], lists(s.want)[power])
		}
		if want, named := lists(s.owned)[power]; named {
			compare(power+"'s centres", end.Centers[power], want)
		}
	}
	if s.retreats != "" {
		var got []string
		for unit, options := range end.Retreats {
			got = append(got, unit+" "+strings.Join(options, " "))
		}
		compare("retreats", got, lists("all:" + strings.Trim(s.retreats, "-"))["all"])
	}
	if s.lost != "" && (len(out.Losses) != 1 || !strings.Contains(out.Losses[0].Reason.Text(out.After.Variant), s.lost)) {
		t.Errorf("losses are %+v, want one because %q", out.Losses, s.lost)
	}
}

func playAll(t *testing.T, v *board.Variant, rules judge.Rules, scenes []scene) {
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) { s.play(t, v, rules) })
	}
}
