package legal

import (
	"maps"
	"slices"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

func position(t *testing.T, variant string, units map[string][]string) *board.Position {
	t.Helper()
	v, err := board.NewCatalog(new(diag.Log)).Variant(variant)
	if err != nil {
		t.Fatal(err)
	}
	p, err := v.Restore(board.Snapshot{Units: units})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// needsByOrder gives, for each of a power's options, the units that it needs.
func needsByOrder(p *board.Position, name string, changes Changes) map[string][]string {
	power, _ := p.Variant.ParsePower(name)
	needs := map[string][]string{}
	for _, option := range Moves(p, judge.Modern(), power, changes) {
		text := option.Text(p.Variant, board.Abbreviations)
		needs[text] = []string{}
		for _, u := range option.Needs {
			needs[text] = append(needs[text], p.Variant.UnitText(u, board.Abbreviations))
		}
	}
	return needs
}

// everyOrder has the judge try each standard order that could be written for a unit.
func everyOrder(p *board.Position, u board.Unit) (texts []string) {
	try := func(o order.Order) {
		if completed, why := judge.Check(p, judge.Modern(), o); why.Cause == judge.None {
			texts = append(texts, completed.Text(p.Variant, board.Abbreviations))
		}
	}
	try(order.Order{Kind: order.Hold, Unit: u})
	for other := range p.Units() {
		try(order.Order{Kind: order.Support, Unit: u, Other: other})
	}
	for to := range p.Variant.Provinces() {
		try(order.Order{Kind: order.Move, Unit: u, To: board.At(to)})
		try(order.Order{Kind: order.Move, Unit: u, To: board.At(to), ViaConvoy: true})
		for _, coast := range p.Variant.Space(to).Coasts {
			try(order.Order{Kind: order.Move, Unit: u, To: board.Location{Province: to, Coast: coast}})
		}
		for other := range p.Units() {
			try(order.Order{Kind: order.Support, Unit: u, Other: other, To: board.At(to)})
			try(order.Order{Kind: order.Convoy, Unit: u, Other: other, To: board.At(to)})
		}
	}
	return texts
}

func TestTheListIsAllThatTheJudgeAllows(t *testing.T) {
	p := position(t, "standard", map[string][]string{
		"England": {"A lon", "A yor", "F nth", "F eng", "F stp/nc"},
		"France":  {"F mao", "F wes", "A gas", "A bre", "F spa/sc", "A mun"},
		"Turkey":  {"F con", "F aeg", "F ion", "A smy", "F bla"},
	})
	for _, name := range []string{"England", "France", "Turkey"} {
		power, _ := p.Variant.ParsePower(name)
		var want []string
		for _, u := range p.UnitsOf(power) {
			want = append(want, everyOrder(p, u)...)
		}
		slices.Sort(want)
		if got := slices.Sorted(maps.Keys(needsByOrder(p, name, Changes{}))); !slices.Equal(got, slices.Compact(want)) {
			t.Errorf("%s is offered\n%q\nand the judge allows\n%q", name, got, want)
		}
	}
}

func TestAnOrderNeedsTheUnitsThatMakeItLegal(t *testing.T) {
	p := position(t, "standard", map[string][]string{"England": {"A yor", "F wal"}})
	later := position(t, "standard", map[string][]string{"England": {"A lon", "F nth"}})
	arrivals := slices.Collect(later.Units())
	for removals, wanted := range map[bool]map[string][]string{
		false: {"A Yor H": {}, "A Yor-Nwy": {"F Nth"}, "F Wal S A Lon": {"A Lon"}, "F Nth C A Lon-Bel": {"A Lon", "F Nth"}},
		true:  {"A Yor H": {"A Yor"}, "A Yor-Nwy": {"F Nth", "A Yor"}, "F Wal S A Yor-Lon": {"F Wal", "A Yor"}},
	} {
		needs := needsByOrder(p, "England", Changes{Arrivals: arrivals, Removals: removals})
		for text, want := range wanted {
			if got, listed := needs[text]; !listed || !slices.Equal(got, want) {
				t.Errorf("with removals %v, %s is listed: %v, and needs %q; want %q", removals, text, listed, got, want)
			}
		}
	}
}

func TestSpecialOrders(t *testing.T) {
	p := position(t, "worldiplomacy", map[string][]string{
		"France":        {"A mar"},
		"Great Britain": {"A lon", "F eng", "A/F bis", "A bur"},
	})
	for name, wanted := range map[string][]string{
		"France":        {"A Mar FM Bur-Pic", "A Mar FM Gas-Bre-Pic"}, // the second goes round the foreign army
		"Great Britain": {"A Lon boards Eng", "A Lon boards Eng lands Spa", "A Bis lands Spa", "F Eng S A Bis-Bre"},
	} {
		needs := needsByOrder(p, name, Changes{})
		for _, text := range wanted {
			if _, listed := needs[text]; !listed {
				t.Errorf("%s is not offered %s, but only %q", name, text, slices.Sorted(maps.Keys(needs)))
			}
		}
	}
}
