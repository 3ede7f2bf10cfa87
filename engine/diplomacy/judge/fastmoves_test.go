package judge_test

import (
	"testing"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// The numbers are those of the rulings in docs/worldiplomacy.md.
func TestFastMoveRulings(t *testing.T) {
	playAll(t, express(), unwanted, []scene{
		{name: "2 no centre before its year", phase: "F1902M", centers: "Italy:", orders: "Italy: A lvn H", owned: "Italy:; Russia:"},
		{name: "2 whoever stands there owns it", phase: "F1903M", centers: "Italy:", orders: "Italy: A lvn H", owned: "Italy: lvn; Russia:"},
		{name: "2 else its home power builds there", phase: "F1903M", centers: "Russia: mos", orders: "| Russia: Build A lvn", want: "Russia: A lvn"},
		{name: "2 unless it has no other centre", phase: "F1903M", centers: "Italy: rom", owned: "Russia:"},
		{name: "2 but not sooner", phase: "W1902A", orders: "Russia: Build A lvn !home centres"},
		{name: "3 a centre that builds no fleets", phase: "W1901A", orders: "Italy: Build F nap !no fleet, Build F rom"},
		{name: "5 no retreat where it ends, but where it began",
			orders:   "France: A par FM gas-mar; Germany: A mun-bur, A ruh S A mun-bur; Italy: A bur H !dislodged",
			retreats: "A bur bel gas par pic"},
		{name: "6 it cuts nothing",
			orders: "France: A mar FM gas-bre !blocked in Brest; England: F bre S F eng-pic, F eng-pic; Germany: A bel-pic !1 against 2"},
		{name: "6 it stands off nobody", orders: "France: A mar FM bur-pic !German A Pic; Germany: A bel-pic", want: "France: A bur; Germany: A pic"},
		{name: "6 it takes no support", orders: "France: A mar FM gas-bre, F mao S A mar-bre !cannot take"},
		{name: "7 it holds its start, then goes", orders: "France: A mar FM gas-bre; Italy: A pie-mar !held", want: "France: A bre; Italy: A pie"},
		{name: "7 unsupported, and void if dislodged",
			orders: "France: A mar FM gas-bre !dislodged, A bur S A mar !cannot take; Italy: A pie-mar, F lyo S A pie-mar", retreats: "A mar gas spa"},
		{name: "8 a contended space blocks",
			orders: "France: A mar FM gas-par-pic !standoff in Paris; Germany: A bur-par !stopped, A bre-par !stopped", want: "France: A gas; Germany: A bur, A bre"},
		{name: "8 a friend who beat off an attack does not", orders: "France: A mar FM bur-pic, A bur H; Germany: A mun-bur !held"},
		{name: "9 back to the first vacant space",
			orders: "France: A mar FM gas-par-pic !blocked in Picardy, A par H; England: F pic H", want: "France: A gas, A par; England: F pic"},
		{name: "9 never beyond the obstacle", orders: "France: A mar FM gas-par-pic !blocked in Gascony; England: F gas H", want: "France: A mar; England: F gas"},
		{name: "10 two to one target", orders: "Russia: A sev FM ukr-war !Russian A StP, A stp FM lvn-war !Russian A Sev", want: "Russia: A ukr, A lvn"},
		{name: "10 two fall back to one space", orders: "Russia: A sev FM ukr-mos-lvn !blocked, A war FM mos-stp !blocked, A lvn H, A stp H",
			want: "Russia: A ukr, A war, A lvn, A stp"},
		{name: "11 following", orders: "France: A mar FM gas-bre, A bre FM pic-bur", want: "France: A bre, A bur"},
		{name: "11 crossing and swapping", orders: "France: A mar FM bur-pic, A pic FM bur-mar", want: "France: A pic, A mar"},
		{name: "11 a follower is stopped in turn",
			orders: "France: A mar FM gas-bre !blocked in Brest, A bre FM pic-bur !blocked in Picardy; England: F pic H", want: "France: A gas, A bre; England: F pic"},
		{name: "12 a foreign Fast Move blocks where it ends",
			orders: "England: F nth FM eng-mao !blocked in English Channel; France: F nao FM iri-eng",
			want:   "England: F nth; France: F eng"},
		{name: "13 a course is needed", orders: "France: A mar FM pic !every space, A gas FM mar-pic !gap before Picardy, A bre FM par-bur-par-bur !Paris twice"},
		{name: "13 to a neighbour it is a move", orders: "France: A mar FM bur, A par S A mar-bur; Germany: A bur H !dislodged"},
		{name: "14 not abroad", orders: "France: A par FM bur-ruh !Ruhr is not, A mun FM bur-gas !Munich is not"},
		{name: "14 not through a lost centre", centers: "Germany: par", orders: "France: A gas FM par-pic !Paris is not; Germany: A bre FM par-bur !not this power's"},
		{name: "14 a conquest passes the railways", phase: "F1901M", centers: "Germany: par, bre, mun",
			orders: "Germany: A pie-mar; France: A tun H | | Germany: A mar FM bur-mun", want: "Germany: A mun; France: A tun"},
		{name: "15 no Fast Move over a break", orders: "Russia: A sev FM mos-stp !that border, A war FM mos-sev !that border"},
		{name: "15 an ordinary move crosses it", orders: "Russia: A sev-mos"},
		{name: "16 four zone borders", orders: "England: F lon FM nth-eng-mao-wes-tys-ion", want: "England: F ion"},
		{name: "16 not five", orders: "England: F nth FM eng-mao-wes-tys-ion-aeg !crosses 5 zone"},
		{name: "16 a sea blocks", orders: "England: F nwg FM nao-mao-wes !blocked in Mid; France: F mao H", want: "England: F nao; France: F mao"},
		{name: "16 an anchorage does not", orders: "England: F nwg FM nao-anc-mao; France: F anc H"},
		{name: "16 except as the target", orders: "England: F nwg FM nao-anc !blocked; France: F anc H", want: "England: F nao; France: F anc"},
		{name: "20 an anchorage is fought for", orders: "England: F nao-anc, F mao S F nao-anc; France: F anc H !dislodged"},
		{name: "21 not coast to coast by sea", orders: "England: F lon FM eng-bre !coast to coast"},
		{name: "21 along the home coast", orders: "France: F pic FM bre-gas"},
		{name: "21 never both", orders: "England: F yor FM lon-eng !through London; Germany: F ber FM kie-hel !through Kiel"},
		{name: "22 a channel's owner passes", orders: "Germany: F bal FM kie-hel"},
		{name: "22 others stop short", orders: "Russia: F bot FM bal-kie-hel !channel of Kiel", want: "Russia: F bal"},
		{name: "22 a foreign occupant blocks", orders: "Germany: F bal FM kie-hel !blocked in Kiel; Russia: A kie H"},
		{name: "22 a neutral channel is closed", orders: "Germany: A den H, F bal FM den-nth !channel of Denmark | Germany: F bal FM den-nth !channel"},
		{name: "22 its last Fall occupant passes", phase: "F1901M", centers: "Germany: bel, hol",
			orders: "Germany: A den H, F bal H | Germany: A den-swe, F bal FM den-nth"},
		{name: "22 anyone may enter", orders: "Russia: F bot FM bal-kie, F ska-den"},
		{name: "23 a homeless railway is its owner's", centers: "France: bel", orders: "France: A par FM pic-bel"},
		{name: "23 and nobody else's", orders: "France: A par FM pic-bel !Belgium is not"},
		{name: "23 it is no build site", phase: "W1901A", centers: "France: bel", orders: "France: Build A bel !home centres"},
		{name: "27 a split coast is named", orders: "England: F iri FM mao-spa !which coast, F eng FM mao-spa/sc", want: "England: F iri, F spa/sc"},
	})
}

func TestRailwaysDividedByAgreement(t *testing.T) {
	var log diag.Log
	division := board.ReadDivision(conf.Parse("8.toml", []byte(`railways = { Italy = "Bur, Gas, Pic" }`), &log).Get("railways"))
	p := division.Amend(scene{phase: "F1901M", centers: "Germany: par, bre, mar"}.start(t, express()), &log)
	for range 6 {
		p = must(express().Restore(judge.Adjudicate(p, unwanted, nil).After.Snapshot()))
	}
	for code, want := range map[string]string{"bur": "Italy", "par": "Germany"} {
		if got := express().Nation(p.RailwayUser(must(express().ParseProvince(code)))).Name; got != want || log.Failed() {
			t.Errorf("the railway of %s is %s's, want %s's %v", code, got, want, log.Messages())
		}
	}
}
