package judge_test

import (
	"testing"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

func TestIllegalOrders(t *testing.T) {
	playAll(t, standard, modern, []scene{
		{name: "no unit", units: "Italy: A rom", orders: "Italy: A nap-apu !no unit in Naples"},
		{name: "another's unit", units: "Italy: A rom", orders: "France: A rom-nap !Italian A Rom", want: "Italy: A rom"},
		{name: "too far", orders: "Austria: A vie-mun !cannot reach Munich"},
		{name: "army to sea", orders: "Italy: A nap-ion !cannot reach Ionian Sea"},
		{name: "fleet inland", orders: "Austria: F tri-ser !cannot reach Serbia"},
		{name: "fleet across land", orders: "Turkey: F ank-smy !cannot reach Smyrna"},
		{name: "to itself", orders: "Italy: A rom-rom !already is"},
		{name: "support for itself", orders: "Italy: A rom S A rom !already is"},
		{name: "support out of reach", orders: "Austria: F tri S A bud !cannot reach Budapest, A bud H"},
		{name: "support for an impossible move", orders: "Austria: A vie S A ser-gal !A Ser cannot reach Galicia, A ser H"},
		{name: "support by the only convoy", orders: "Italy: F ion S A apu-gre !no convoy could, A apu-gre !no complete convoy"},
		{name: "convoy from a coast", orders: "Turkey: F con C A smy-bul !at sea, A smy H"},
		{name: "convoy of a fleet", orders: "Italy: F ion C F nap-gre !is not one, F nap-gre via convoy !is not one"},
		{name: "convoy inland", orders: "Italy: F ion C A nap-ser !cannot reach Serbia, A nap H"},
		{name: "convoy by a needless fleet", orders: "Italy: F adr C A nap-tun !needs this fleet, F ion C A nap-tun, A nap-tun"},
		{name: "build in Spring", orders: "Italy: Build A rom !this phase"},
		{name: "special orders", orders: "Russia: A sev OTB !no such order, A war FM mos-stp !no such order, A lvn boards bal !no such order"},
		{name: "two different orders", orders: "Italy: A rom-nap !two different, A rom-apu !two different", want: "Italy: A rom"},
		{name: "one order twice", orders: "Italy: A rom-nap, A rom-nap", want: "Italy: A nap"},
		{name: "an illegal second order", orders: "Italy: A rom-nap, A rom-mun !cannot reach", want: "Italy: A nap"},
		{name: "an illegal move can be supported to hold",
			orders: "Italy: A ven-tun !no convoy could, A rom S A ven; Austria: A tri-ven !2 against 2, A tyr S A tri-ven"},
	})
}

func TestUnitLetters(t *testing.T) {
	const units = "Italy: A rom, F nap, A ven, A tus"
	scene{units: units, orders: "Italy: rom-apu, A nap-ion, A ven S F tus"}.play(t, standard, modern)
	scene{units: units, orders: "Italy: rom-apu !A or F, A nap-ion !Italian F Nap, A ven S F tus !Italian A Tus, A tus S ven"}.play(t, standard, unwanted)
}

func TestCoasts(t *testing.T) {
	playAll(t, standard, modern, []scene{
		{name: "the only coast is understood", orders: "Turkey: F aeg-bul", want: "Turkey: F bul/sc"},
		{name: "either coast could be meant", orders: "Turkey: F con-bul !which coast of Bulgaria"},
		{name: "a coast out of reach", orders: "Turkey: F aeg-bul/ec !cannot reach Bulgaria (ec)"},
		{name: "a fleet keeps to its coast", orders: "Russia: F stp/sc-bar !cannot reach, F nwy S F stp/sc"},
		{name: "the wrong coast of its own is overlooked", units: "Russia: F stp/sc", orders: "Russia: F stp/nc-bot"},
		{name: "an army's coast is overlooked", orders: "Turkey: A con-bul/ec", want: "Turkey: A bul"},
		{name: "two coasts are one province", orders: "Turkey: F aeg-bul/sc !stopped in Bulgaria, F bla-bul/ec !stopped in Bulgaria"},
		{name: "support reaches either coast", orders: "Turkey: F aeg-bul, F bla S F aeg-bul/sc; Austria: A ser-bul !1 against 2"},
		{name: "support for the other coast", orders: "Turkey: F con-bul/ec, F aeg S F con-bul/sc !not so ordered"},
	})
}

func TestMovesAndSupports(t *testing.T) {
	playAll(t, standard, modern, []scene{
		{name: "standoff", orders: "Austria: A vie-gal !Russian A War; Russia: A war-gal !stopped in Galicia by the Austrian A Vie"},
		{name: "a queue follows its head", orders: "Russia: A mos-war, A war-gal, A sev-mos", want: "Russia: A gal, A war, A mos"},
		{name: "a queue stops with its head", orders: "Russia: A mos-war !its own unit, A war-gal !held its ground; Austria: A gal H"},
		{name: "no swap by land", orders: "Austria: A vie-boh !German A Boh head on; Germany: A boh-vie !head on"},
		{name: "a ring turns", orders: "Austria: A vie-bud, A bud-tri; Italy: A tri-vie", want: "Austria: A bud, A tri; Italy: A vie"},
		{name: "a ring is jammed", orders: "Austria: A vie-bud !own unit, A bud-tri !held; Italy: A tri-vie !held, A ser-bud !held"},
		{name: "a supported ring turns",
			orders: "Austria: A vie-bud, A bud-tri, A gal S A vie-bud; Italy: A tri-vie, A ser-bud !1 against 2"},
		{name: "dislodgement", orders: "Russia: A war-gal, A ukr S A war-gal; Austria: A gal H !dislodged by the Russian A War",
			retreats: "A gal boh bud rum sil vie"},
		{name: "support to hold", orders: "Russia: A war-gal !2 against 2, A ukr S A war-gal; Austria: A gal H, A vie S A gal"},
		{name: "a mover takes no support to hold",
			orders: "Russia: A war-gal, A ukr S A war-gal, A rum H; Austria: A gal-rum !held, A vie S A gal !not so ordered"},
		{name: "support is cut", orders: "Russia: A war-gal !1 against 1, A ukr S A war-gal !cut by the Austrian A Rum; Austria: A gal H, A rum-ukr !held"},
		{name: "not by its target", orders: "Russia: A war-gal, A ukr S A war-gal; Austria: A gal-ukr !held"},
		{name: "unless that dislodges it",
			orders: "Russia: A war-gal !stopped, A ukr S A war-gal !dislodged; Austria: A gal-ukr, A rum S A gal-ukr, A vie-gal !stopped"},
		{name: "nor by its own power", orders: "Russia: A war-gal, A ukr S A war-gal, A mos-ukr !own unit; Austria: A gal H !dislodged"},
		{name: "no power dislodges itself", orders: "Russia: A war-gal !own unit, A gal H; Turkey: A ukr S A war-gal"},
		{name: "nor helps to", orders: "Russia: A ukr S A vie-gal, A gal H; Austria: A vie-gal !1 against 1"},
		{name: "but that support stands off a third",
			orders: "Russia: A ukr S A vie-gal, A gal H; Austria: A vie-gal !held; Germany: A sil-gal !2 against 2, A boh S A sil-gal"},
		{name: "the loser head on stops nobody",
			orders: "Russia: A war-gal, A ukr S A war-gal, A mos-war; Austria: A gal-war !1 against 2", want: "Russia: A gal, A ukr, A war"},
		{name: "but a dislodged unit stands off elsewhere",
			orders: "Russia: A war-gal, A ukr S A war-gal; Austria: A gal-sil !German; Germany: A ber-sil !Austrian", retreats: "A gal boh bud rum vie"},
		{name: "annihilation", orders: "France: A spa-por, F mao S A spa-por; England: A por H !dislodged", retreats: "-", lost: "French A Spa"},
	})
}

const (
	twoRoutes = "Italy: F tys C A tun-nap !dislodged; France: F wes-tys, F lyo S F wes-tys; Italy: "
	sunk      = "Turkey: F adr C A apu-ven !dislodged; Austria: F tri-adr, F alb S F tri-adr; Italy: "
)

func TestConvoysInEveryRulebook(t *testing.T) {
	for _, rules := range []judge.Rules{modern, unwanted, swapOnly} {
		playAll(t, standard, rules, []scene{
			{name: "a chain", orders: "Turkey: A smy-tun, F aeg C A smy-tun; Italy: F ion C A smy-tun"},
			{name: "a gap", orders: "Turkey: A smy-tun !no complete, F aeg C A smy-tun !no complete; Italy: F ion H"},
			{name: "not so ordered", orders: "Turkey: A smy-con, F aeg C A smy-gre !not so ordered"},
			{name: "an attack does not break it", orders: "Turkey: A smy-gre, F aeg C A smy-gre; Italy: F ion-aeg !held"},
			{name: "a broken convoy cuts nothing and stops nobody",
				orders: "Turkey: A smy-gre !Turkish F Aeg was dislodged, F aeg C A smy-gre !dislodged; Italy: F ion-aeg, F eas S F ion-aeg, A alb-gre"},
			{name: "a swap", orders: "Italy: A apu-ven, F adr C A apu-ven; Austria: A ven-apu"},
			{name: "retreat to where a convoy came from",
				orders:   "Turkey: A smy-gre, F aeg C A smy-gre, A bul S A smy-gre; Italy: A gre H !dislodged",
				retreats: "A gre alb ser"},
			{name: "the army cannot save its fleet",
				orders: "Turkey: A smy-gre !broken, F aeg C A smy-gre !dislodged, F con H; Italy: F ion-aeg, F eas S F ion-aeg, F gre S F ion-aeg"},
		})
	}
}

func TestModernConvoys(t *testing.T) {
	playAll(t, standard, modern, []scene{
		{name: "one route is enough", orders: twoRoutes + "A tun-nap, F ion C A tun-nap"},
		{name: "a paradox fails the convoy", orders: "Turkey: A smy-gre !own fate, F aeg C A smy-gre !dislodged; Italy: F ion-aeg, F gre S F ion-aeg"},
		{name: "though the army is supported", orders: "Turkey: A smy-gre !own fate, F aeg C A smy-gre !own fate, A bul S A smy-gre; " +
			"Russia: F con-aeg !2 against 2, F eas S F con-aeg; Italy: F ion-aeg !2 against 2, F gre S F ion-aeg"},
		{name: "a convoy outside the paradox sails", orders: "Turkey: A smy-gre !own fate, F aeg C A smy-gre !dislodged; " +
			"Italy: F ion-aeg, F gre S F ion-aeg, A apu-alb, F adr C A apu-alb"},
		{name: "a foreign fleet cannot kidnap", orders: "Italy: A apu-ven !head on; Austria: A ven-apu !head on; Turkey: F adr C A apu-ven !went by land"},
		{name: "via convoy accepts it", orders: "Italy: A apu-ven via convoy; Austria: A ven-apu; Turkey: F adr C A apu-ven"},
		{name: "a broken convoy is no march", orders: sunk + "A apu-ven via convoy !broken"},
		{name: "an unwanted one does not matter", orders: sunk + "A apu-ven"},
		{name: "a unit dislodged from the sea may go where the army was",
			orders: "Italy: A apu-ven, F adr C A apu-ven, A tus S A apu-ven; Austria: A ven H !dislodged", retreats: "A ven apu pie rom tri tyr"},
	})
}

func TestConvoysOf1976(t *testing.T) {
	for _, rules := range []judge.Rules{unwanted, swapOnly} {
		playAll(t, standard, rules, []scene{
			{name: "any route breaks it", orders: twoRoutes + "A tun-nap !Italian F TyS, F ion C A tun-nap !broken"},
			{name: "support against the convoy is not cut",
				orders: "Turkey: A smy-gre !broken, F aeg C A smy-gre !dislodged; Italy: F ion-aeg, F gre S F ion-aeg"},
			{name: "even by dislodgement", orders: "Turkey: A smy-gre, F aeg C A smy-gre, A bul S A smy-gre; " +
				"Russia: F con-aeg !2 against 2, F eas S F con-aeg; Italy: F ion-aeg !2 against 2, F gre S F ion-aeg", retreats: "F gre alb"},
			{name: "a paradox that remains fails the convoy", orders: "Turkey: A smy-gre !own fate, F aeg C A smy-gre !own fate; " +
				"Italy: F gre S F aeg; Russia: F con-aeg !2 against 2, F eas S F con-aeg"},
			{name: "anybody's fleet makes a swap", orders: "Italy: A apu-ven; Austria: A ven-apu; Turkey: F adr C A apu-ven"},
		})
	}
	playAll(t, standard, unwanted, []scene{{name: "an unwanted convoy stops a march", orders: sunk + "A apu-ven !broken"}})
	playAll(t, standard, swapOnly, []scene{
		{name: "a broken convoy marches", orders: sunk + "A apu-ven via convoy"},
		{name: "and so meets the other head on", orders: sunk + "A apu-ven !head on; France: A ven-apu !head on"},
		{name: "with no swap there is no convoy", orders: "Italy: A apu-ven via convoy, F adr C A apu-ven !went by land, A tus S A apu-ven; " +
			"Austria: A ven H !dislodged", retreats: "A ven pie rom tri tyr"},
	})
}

func TestCheckCompletesAnOrder(t *testing.T) {
	p := scene{units: "Turkey: F aeg, A smy, F bul/ec; Italy: F ion"}.start(t, standard)
	for written, want := range map[string]string{
		"bul/sc-bla":            "F bul/ec - bla",
		"smy-gre/sc via convoy": "A smy - gre",
		"smy-con via convoy":    "A smy - con via convoy",
		"aeg S ion-gre/nc":      "F aeg S F ion - gre",
		"aeg C smy-bul/sc":      "F aeg C A smy - bul",
	} {
		o, why := judge.Check(p, modern, plainOrder(t, standard, must(standard.ParsePower("Turkey")), written))
		if got := o.Text(standard, board.Codes); got != want || why.Illegal() {
			t.Errorf("%s: got %s (%s), want %s", written, got, why.Text(standard), want)
		}
	}
}

func TestEveryCauseHasWords(t *testing.T) {
	for cause := judge.None + 1; cause <= judge.Stranded; cause++ {
		if (judge.Reason{Cause: cause}).Text(standard) == "" {
			t.Errorf("cause %d has no words", cause)
		}
	}
	marks := map[judge.Cause]judge.Mark{judge.NoSuchUnit: "NSU", judge.NotSoOrdered: "NSO", judge.OutOfReach: "IMP", judge.NoRetreat: "ANN", judge.Cut: ""}
	for cause, want := range marks {
		if got := (judge.Reason{Cause: cause}).Mark(); got != want {
			t.Errorf("cause %d is marked %q, want %q", cause, got, want)
		}
	}
}
