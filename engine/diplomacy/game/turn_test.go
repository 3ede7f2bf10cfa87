package game

import (
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

func TestCalendars(t *testing.T) {
	for calendar, want := range map[Calendar][]string{
		American: {"Fall 1901", "Fall 1901 retreats, Winter 1901 and Spring 1902"},
		British:  {"Fall 1901, Fall 1901 retreats and Winter 1901", "Spring 1902"},
		Separate: {"Fall 1901", "Fall 1901 retreats"},
	} {
		f := newFixture(t, duel)
		f.rules.Calendar = calendar
		first := f.play(from("France", takeMunich), from("Germany", "A Mun H")).Report
		second := f.play(from("France", "A Mun H"), from("Germany", "A Mun R Kie")).Report
		f.equal(string(calendar), []string{Seasons(first.phases()), Seasons(second.phases())}, want)
		f.equal("what was announced", Seasons(first.Coming), want[1])
	}
}

func TestSeparatedSeasonsKeepTheMovesOnFile(t *testing.T) {
	f := newFixture(t, duel)
	f.play(from("France", takeMunich), from("Germany", "A Mun H"))
	france, germany := from("France", "Build A Par. A Par-Pic, A Mun H, A Ruh H"), from("Germany", "A Mun R Kie")
	france.Separate, germany.Separate = seats.Yes, seats.Yes
	f.equal("phases", Seasons(f.play(france, germany).Report.phases()), "Fall 1901 retreats and Winter 1901")
	f.equal("on file", f.Review().Forces["France"].OnFile, true)

	f.equal("NMR", f.play().Seating.NMR, []seats.Power{"Germany"})
	f.hasUnits("France", "A Mun, A Pic, A Ruh")
}

func TestAMissedFirstMove(t *testing.T) {
	f := newFixture(t, "")
	f.equal("neutral orders", f.play(from("Austria", "A Vie-Gal")).Report.Neutral, Powers(f.setup.Variant)[1:])

	f = newFixture(t, "")
	f.setup.Regular = false
	a := f.play(from("Austria", "A Vie-Gal"))
	f.equal("a variant's steps", len(a.Report.Steps), 0)
	f.equal("NMRs", len(a.Seating.NMR), 6)
	f.equal("on file", f.Review().Forces["Austria"].OnFile, true)
}

func TestWhichOrdersCount(t *testing.T) {
	better, amendment := from("France", "A Bur-Bel, A Ruh-Hol"), from("France", "A Ruh-Kie")
	better.Priority = 1
	amendment.Priority, amendment.Amends = 1, true
	for want, letters := range map[string][]Letter{
		"A Bel, A Hol": {better, from("France", "A Bur-Pic")},
		"A Bel, A Kie": {amendment, better},
		"A Bur, A Hol": {from("France", "A Bur-Bel, A Ruh-Hol"), from("France", "A Bur-Pic")}, // a tie voids what differs
	} {
		f := newFixture(t, duel)
		f.play(letters...)
		f.hasUnits("France", want)
	}
}

func TestAStandbysOrdersCountOnlyIfTheHolderIsSilent(t *testing.T) {
	standby := from("Germany", "A Mun-Tyr")
	standby.From = "sam"
	for player, letters := range map[string][]Letter{
		"Sam":               {standby},
		"Player of Germany": {standby, from("Germany", "A Mun-Boh")},
	} {
		f := newFixture(t, duel)
		f.equal("call", f.play(from("France", "A Bur H")).Seating.Standbys, map[seats.Power]string{"Germany": "Sam"})
		s := f.play(letters...).Seating
		f.equal("player", s.Players["Germany"], player)
		f.equal("earned", s.Earned, []seats.Power{"Germany"})
	}
}

func TestTheCountIsProvisionalUntilTheRetreats(t *testing.T) {
	f := newFixture(t, duel)
	f.equal("count", f.play(from("France", takeMunich), from("Germany", "A Mun H")).Report.Count.Doubts,
		[]Doubt{{Power: "Germany", Unit: "A mun", Centers: []string{"kie"}}})
	f.equal("centres, as last year", f.Standing().Centers["France"], 2)

	count := f.play(from("Germany", "A Mun R Kie")).Report.Count
	f.equal("Germany", count.Holdings[1], Holding{
		Power: "Germany", Centers: []string{"ber", "kie"}, Gained: []string{"kie"}, Lost: []string{"mun"}, Builds: 1,
	})
	f.equal("centres", f.Standing().Centers["France"], 3)
}

func TestAVictoryWaitsOnlyForARetreatThatCouldUndoIt(t *testing.T) {
	const sixteen = "Par, Mar, Bre, Spa, Por, Bel, Hol, Lon, Lvp, Edi, Nwy, Swe, Den, Tun, Rom, Nap"
	for seventeenth, want := range map[string]progress.Status{"Ven": progress.Over, "Kie": progress.Playing} {
		f := newFixture(t, `season = "Fall 1909"
			units = { France = "A Bur, A Ruh", Germany = "A Mun" }
			centers = { France = "`+sixteen+", "+seventeenth+`", Germany = "Mun, Ber" }`)
		f.play(from("France", takeMunich), from("Germany", "A Mun H"))
		f.equal("status with "+seventeenth, f.Standing().Status, want)
	}
}

func TestATurnIsHeldToItsSeason(t *testing.T) {
	f := newFixture(t, duel)
	turn := turnOf(from("France", "A Bur H"))
	turn.Season = diag.Text{Value: "Spring 1902"}
	f.next(turn)
	f.logged("this turn ends with Fall 1901, not Spring 1902")
}

func TestTheGameFollowsWhatWasPrinted(t *testing.T) {
	f := newFixture(t, duel)
	turn := turnOf(from("France", "A Bur-Pic, A Ruh H"), from("Germany", "A Mun H"))
	turn.Printed = f.board(`units = { France = "A Bel, A Ruh" }`)
	f.equal("departures", f.next(turn).Report.Departures, []string{"France has A Bel, not A Pic", "France owns Bel"})
	f.hasUnits("France", "A Bel, A Ruh")
}

func TestALetterInUnknownWordsIsNotPassedOverInSilence(t *testing.T) {
	f := newFixture(t, duel)
	f.play(from("France", "Send the Burgundy lads over the Rhine."), from("Germany", "A Mun H"))
	f.logged("no orders were found in this letter, but words taken for chat name A Bur")
}
