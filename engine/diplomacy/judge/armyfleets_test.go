package judge_test

import "testing"

// The numbers are those of the Army/Fleet rules in docs/worldiplomacy.md.
func TestArmyFleets(t *testing.T) {
	const rout = "England: A/F ska H !dislodged; Germany: F den-ska, F swe S F den-ska"
	winter := func(name, centers, orders, want string) scene {
		return scene{name: name, phase: "W1901A", centers: centers, units: "England: A/F mao, A yor", orders: orders, want: want}
	}
	playAll(t, express(), unwanted, []scene{
		{name: "1 a convoy crosses one sea", orders: "England: A lon-bre, F eng C A lon-bre", want: "England: A bre, F eng"},
		{name: "1 not two", orders: "England: A lon-por !no convoy could, F eng C A lon-por !needs this, F mao C A lon-por !needs this"},
		{name: "1 an own army stays aboard", orders: "England: A lon-bre !held, F eng C A lon-bre, A yor-lon; France: A bre H",
			want: "England: A/F eng, A lon; France: A bre"},
		{name: "1 a foreign one goes back", orders: "England: A lon-bre !held; Italy: F eng C A lon-bre; France: A bre H",
			want: "England: A lon; Italy: F eng; France: A bre"},
		{name: "1 a broken convoy never left", orders: "England: A lon-bre !broken, F eng C A lon-bre !dislodged; France: F mao-eng, F pic S F mao-eng",
			want: "England: A lon; France: F eng, F pic", retreats: "F eng bel bre iri nth wal"},
		{name: "2 boarding", orders: "England: A lon boards eng, F eng H, A yor-nth, F nth H", want: "England: A/F eng, A/F nth"},
		{name: "2 only an own fleet at sea beside it",
			orders: "England: A lon boards eng !no fleet at sea, A yor boards edi !no fleet at sea, F edi H, A wal boards nth !cannot reach, F nth H; France: F eng H"},
		{name: "3 board, move and land", orders: "England: A lon boards eng lands por, F eng-mao", want: "England: A por, F mao"},
		{name: "3 land later", orders: "England: A lon boards eng, F eng-mao | England: A/F mao-wes, A mao lands tun", want: "England: A tun, F wes"},
		{name: "3 only from aboard", orders: "England: F mao H, A mao lands por !letter is wrong, F mao lands por !is not one"},
		{name: "4 a failed landing stays aboard", orders: "England: A lon boards eng lands por !held, F eng-mao; France: A por H",
			want: "England: A/F mao; France: A por"},
		{name: "5 one fleet's strength", orders: "England: A/F eng-mao !1 against 1; France: F mao H"},
		{name: "5 it supports and is supported", orders: "England: A/F eng-mao, A/F iri S A/F eng-mao; France: F mao H !dislodged"},
		{name: "5 no second army", orders: "England: A/F eng C A wal-bre !only one army, A wal H, A lon boards eng !only one army"},
		{name: "5 nor two at once", orders: "England: F eng H, A wal boards eng !only one army, A lon boards eng !only one army",
			want: "England: F eng, A wal, A lon"},
		{name: "6 it stays at sea", orders: "England: A/F eng-bre !cannot enter, A yor boards nth, F nth-hol !cannot enter", want: "England: A/F eng, A/F nth"},
		{name: "6 but supports ashore", orders: "England: A/F eng S A pic-bre, A pic-bre; France: A bre H !dislodged"},
		{name: "7 boarding never fails", orders: "England: A nwy boards ska, F ska H !dislodged; Germany: F den-ska, F swe S F den-ska", retreats: "A/F ska nth"},
		{name: "8 a landing is supported", orders: "England: A/F eng H, A eng lands bre, A pic S A eng-bre; France: A bre H !dislodged"},
		{name: "8 by the name of its province too", orders: "England: F eng-mao, A lon boards eng lands por, A spa S A lon-por; France: A por H !dislodged"},
		{name: "8 not by its carrier", orders: "England: A/F eng S A eng-bre !cannot take, A eng lands bre !1 against 1; France: A bre H"},
		{name: "8 it cuts support", orders: "England: A/F eng H, A eng lands bre !held; France: A bre S A par !cut, A par H"},
		{name: "9 no landing if the fleet is stopped", orders: "England: A/F eng-mao !held, A eng lands bre !did not reach; France: F mao H"},
		{name: "9 or goes elsewhere", orders: "England: A/F eng-nth, A eng lands bre !did not reach", want: "England: A/F nth"},
		{name: "9 it stands if the fleet is dislodged where it lay", orders: rout + "; England: A ska lands nwy",
			want: "England: A nwy; Germany: F ska, F swe", retreats: "F ska nth"},
		{name: "9 a landing that would decide its fleet's move fails",
			orders: "England: A/F eng-mao !2 against 2, F iri S A/F eng-mao, A eng lands por !own fate, A spa S A eng-por; France: F mao H, F por S F mao"},
		{name: "10 the province is empty", orders: "England: A lon boards eng, F eng H, A yor S A lon !not so ordered; France: A wal-lon", retreats: "-"},
		{name: "11 it retreats whole, by sea", orders: rout + "| England: A/F ska R nwy !not open, A/F ska R nth", want: "England: A/F nth; Germany: F ska, F swe"},
		{name: "11 a coast costs the army", orders: rout + ", F nth H | England: F ska R nwy", want: "England: F nwy; Germany: F ska, F swe, F nth", lost: "only to a coast"},
		winter("12 it is two units", "England: lon, edi, lvp", "England: Build A lon !no build", "England: A/F mao, A yor"),
		winter("12 the army may go alone", "England: lon, edi", "England: Remove F mao !two units, Remove A mao", "England: F mao, A yor"),
		winter("12 the fleet takes both", "England: lon", "England: Remove F mao, Remove A yor !no more", "England: A yor"),
		winter("12 only while two are due", "England: lon", "England: Remove A yor, Remove F mao !two units", "England: F mao"),
		winter("12 unordered, one", "England: lon, edi", "", "England: F mao, A yor"),
		winter("12 unordered, two", "England: lon", "", "England: A yor"),
		{name: "13 no support from aboard", units: "England: A/F eng, A pic", orders: "England: A eng S A pic !letter is wrong"},
		{name: "13 no centre from aboard", phase: "F1901M", centers: "England: lon", orders: "England: A bel boards eng, F eng H", owned: "England: lon"},
	})
}

func TestArmyFleetsOnFastMoves(t *testing.T) {
	const voyage = "England: F eng FM mao-wes, A lon boards eng lands "
	playAll(t, express(), unwanted, []scene{
		{name: "17 two zone borders", orders: voyage + "tun", want: "England: F wes, A tun"},
		{name: "17 not three", orders: "England: A/F nth FM eng-mao-wes !limit is 2, A wal boards iri, F iri FM mao-wes-tys-ion !limit is 2"},
		{name: "18 only a vacant coast", orders: voyage + "tun !blocked in Tunis, A naf S A lon-tun !cannot take; Italy: A tun H",
			want: "England: A/F wes, A naf; Italy: A tun"},
		{name: "18 not a contended one", orders: voyage + "tun !standoff; Italy: A naf-tun !stopped, F ion-tun !stopped"},
		{name: "18 nor one that a Fast Move took", orders: voyage + "tun !blocked; Italy: F adr FM ion-tun"},
		{name: "18 two landings both fail", orders: voyage + "tun !blocked; Turkey: A/F bla H; Italy: A/F lyo FM tys-ion, A lyo lands tun !blocked"},
		{name: "18 none from a voyage cut short", orders: "England: A/F eng FM mao-wes !blocked, A eng lands naf !did not reach; Italy: F wes H",
			want: "England: A/F mao; Italy: F wes"},
		{name: "19 two moves aboard", orders: "England: A lon boards eng, F eng H | ", want: "England: A/F eng"},
		{name: "19 it may land in the third", centers: "England: lon, edi", orders: "England: A lon boards eng, F eng H | | England: A eng lands bre",
			want: "England: F eng, A bre"},
		{name: "19 or is lost", centers: "England: lon, edi", orders: "England: A lon boards eng, F eng H | | ", want: "England: F eng", lost: "too long"},
		{name: "22 it passes a channel", orders: "Germany: A/F bot FM bal-kie-hel", want: "Germany: A/F hel"},
		{name: "22 but does not stop in one", orders: "Germany: A/F bot FM bal-kie-hel !blocked; England: F hel H", want: "Germany: A/F bal; England: F hel"},
	})
}
