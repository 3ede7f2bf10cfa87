package judge_test

import (
	"reflect"
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

func TestRetreats(t *testing.T) {
	const rout = "Russia: A war-gal, A ukr S A war-gal; Austria: A gal H !dislodged"
	const russians = "; Russia: A gal, A ukr"
	playAll(t, standard, modern, []scene{
		{name: "to an open province", orders: rout + "| Austria: A gal R vie", want: "Austria: A vie" + russians},
		{name: "written as a move", orders: rout + "| Austria: A gal-vie", want: "Austria: A vie" + russians},
		{name: "not where the attack came from", orders: rout + "| Austria: A gal R war !not open", want: russians},
		{name: "not far away", orders: rout + "| Austria: A gal R tri !cannot reach", want: russians},
		{name: "disbanded by order", orders: rout + "| Austria: A gal D", want: russians},
		{name: "disbanded with none", orders: rout + "|", want: russians},
		{name: "two different orders", orders: rout + "| Austria: A gal R vie !two different, A gal R bud !two different", want: russians},
		{name: "nobody else moves", orders: rout + "| Russia: A gal-vie !not dislodged, A ukr-rum !not dislodged, A ukr H !this phase"},
		{name: "two to one province",
			orders: rout + ", A tyr H !dislodged; Italy: A ven-tyr, A pie S A ven-tyr | Austria: A gal R vie !Austrian A Tyr also, A tyr R vie !A Gal also",
			want:   "Italy: A tyr, A pie" + russians},
		{name: "a coast must be named",
			orders: "Russia: F bla-con, A ank S F bla-con; Turkey: F con H !dislodged | Turkey: F con R bul !which coast"},
		{name: "no crawl round the attacker's coast",
			orders: "Russia: F bul/ec-con, A ank S F bul-con; Turkey: F con H !dislodged", retreats: "F con aeg bla smy"},
	})
}

func TestCenters(t *testing.T) {
	const rout = "Russia: A war-gal, A ukr S A war-gal, A sev-rum; Austria: A gal H !dislodged"
	playAll(t, standard, modern, []scene{
		{name: "not in Spring", orders: "Austria: A bud-ser", owned: "Austria: bud, tri, vie"},
		{name: "in Fall", phase: "F1901M", orders: "Austria: A tri-ven", owned: "Austria: bud, tri, vie, ven; Italy: nap, rom"},
		{name: "not while a retreat is pending", phase: "F1901M", orders: rout, owned: "Russia: mos, sev, stp, war"},
		{name: "a retreat takes one", phase: "F1901M", centers: "Russia: bud", orders: rout + "| Austria: A gal R bud", owned: "Russia: rum; Austria: bud"},
	})
	p := scene{phase: "F1901M", orders: rout}.play(t, standard, modern)
	if got := judge.Provisional(p).CenterCount(must(standard.ParsePower("Russia"))); got != 5 {
		t.Errorf("Russia provisionally has %d centres, want 5", got)
	}
}

func TestAdjustments(t *testing.T) {
	winter := func(name, centers, units, orders, want string) scene {
		return scene{name: name, phase: "W1901A", centers: "Russia: " + centers, units: "Russia: " + units, orders: "Russia: " + orders, want: "Russia: " + want}
	}
	playAll(t, standard, modern, []scene{
		winter("builds", "mos, stp", "", "Build A mos, Build F stp/nc", "A mos, F stp/nc"),
		winter("the first are taken", "mos, war", "A ukr", "Build A war, Build A mos !no more", "A war, A ukr"),
		winter("a waiver uses one", "mos, war", "A ukr", "Waive, Build A mos !no more", "A ukr"),
		winter("one to a centre", "sev, war", "", "Build A sev, Build F sev !already", "A sev"),
		winter("bad sites", "mos, stp, sev, rum", "A sev",
			"Build A rum !home centres, Build A war !does not own, Build F sev !occupied, Build F mos !no fleet, Build F stp !which coast, Build F stp/ec !no fleet", "A sev"),
		winter("none due", "mos", "A ukr", "Build A mos !no build, Waive !no build, Remove A ukr !no removal", "A ukr"),
		winter("a letter that goes without saying", "mos, stp, sev", "", "Build mos, Build stp/sc, Build sev !A or F", "A mos, F stp/sc"),
		winter("removals", "mos", "A ukr, A war, A fin", "Remove A war, Remove A war !already, A ukr D, Remove A fin !no more", "A fin"),
		winter("the farthest goes", "mos", "A ukr, A gal", "", "A ukr"),
		winter("then the fleet", "mos", "A lvn, F sev", "", "A lvn"),
		winter("then the first name", "bel", "F nth, F eng", "", "F nth"),
		winter("by name and not by code", "por", "F lyo, F iri", "", "F iri"),
		winter("from an owned centre", "bel", "A bur, A ukr", "", "A bur"),
	})
	playAll(t, standard, unwanted, []scene{
		winter("from a home centre", "bel", "A bur, A ukr", "", "A ukr"),
		winter("a letter is required", "mos", "", "Build mos !A or F", ""),
	})
}

func TestAdjustmentsDue(t *testing.T) {
	p := scene{phase: "W1901A", centers: "Italy: rom, nap, tun, gre; France: par", units: "Italy: A rom; France: A gas, A pic, A bur"}.start(t, standard)
	for name, want := range map[string]judge.Due{"Italy": {Builds: 1, Unusable: 2}, "France": {Removals: 2}, "Turkey": {}} {
		if got := judge.AdjustmentsDue(p, must(standard.ParsePower(name))); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestAdvanceSkipsWhatNobodyOrders(t *testing.T) {
	for _, c := range []struct{ phase, centers, units, want string }{
		{"S1901R", "Italy: rom", "Italy: A apu", "F1901M"},
		{"F1901R", "Italy: rom", "Italy: A apu", "S1902M"},
		{"F1901R", "Italy: rom", "Italy: A tun", "W1901A"},
		{"F1901R", "Italy: rom, tun", "Italy: A rom", "S1902M"}, // a build, but nowhere to put it
	} {
		p := scene{phase: c.phase, centers: c.centers, units: c.units}.start(t, standard)
		if got := judge.Advance(p, modern).Phase.String(); got != c.want {
			t.Errorf("%+v: stopped at %s", c, got)
		}
	}
}

// dominion gives the first powers so many centres each, with a unit in every one.
func dominion(v *board.Variant, phase string, sizes ...int) *board.Position {
	p := v.Empty(must(board.ParsePhase(phase)))
	power := board.Power(1)
	for province := range v.Provinces() {
		if !p.IsCenter(province) {
			continue
		}
		p.SetController(province, board.Nobody)
		if len(sizes) == 0 {
			continue
		}
		p.SetController(province, power)
		p.Place(board.Unit{Location: board.At(province), Power: power, Kind: board.Army})
		sizes[0]--
		if sizes[0] == 0 {
			sizes, power = sizes[1:], power+1
		}
	}
	return p
}

func TestVictory(t *testing.T) {
	first, both := judge.Win{Powers: []board.Power{1}}, []board.Power{1, 2}
	for name, c := range map[string]struct {
		position *board.Position
		rules    judge.Rules
		want     judge.Win
	}{
		"17 centres":                          {dominion(standard, "W1905A", 17, 17), modern, judge.Win{}},
		"18 centres":                          {dominion(standard, "W1905A", 18), modern, first},
		"18 with no retreat left":             {dominion(standard, "F1901R", 18), modern, first},
		"NIES 10: 22 centres are not enough":  {dominion(nies, "W1905A", 22), modern, judge.Win{}},
		"NIES 10: 21 units":                   {dominion(nies, "S1906M", 21), modern, judge.Win{}},
		"NIES 10: 22 units after Winter":      {dominion(nies, "S1906M", 22), modern, first},
		"NIES 10: 22 centres as an option":    {dominion(nies, "W1905A", 22), judge.Rules{WinByCenters: true}, first},
		"World 4: no win before the end":      {dominion(express(), "W1906A", 25), modern, judge.Win{}},
		"World 4: 20 units after Winter 1906": {dominion(express(), "S1907M", 20, 5), modern, first},
		"World 4: most units win in part":     {dominion(express(), "S1907M", 5, 19), modern, judge.Win{Powers: both[1:], Partial: true}},
		"World 4: ties share":                 {dominion(express(), "S1907M", 9, 9, 3), modern, judge.Win{Powers: both, Partial: true}},
	} {
		if got, won := judge.Victory(c.position, c.rules); !reflect.DeepEqual(got, c.want) || won != (c.want.Powers != nil) {
			t.Errorf("%s: got %+v, %v", name, got, won)
		}
	}
}
