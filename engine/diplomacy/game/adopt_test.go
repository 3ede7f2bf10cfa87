package game

import (
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/seats"
)

func TestAPublishedTurnStandsUntilItIsCorrected(t *testing.T) {
	original := newFixture(t, duel)
	original.play(from("France", "A Bur-Pic, A Ruh H"), from("Germany", "A Mun H"))

	f := newFixture(t, duel)
	f.play(from("France", "A Bur-Bel, A Ruh H"), from("Germany", "A Mun H"))
	want := []string{"France orders A Bur-Bel, not A Bur-Pic", "France has A Bel, not A Pic", "France owns Bel"}
	f.equal("differences", f.adopt(original), want)
	f.hasUnits("France", "A Pic, A Ruh")

	erratum := f.next(&Turn{Turn: seats.Turn{Correction: diag.Text{Value: "I mistyped."}}}).Report.Erratum
	f.equal("issue", erratum.Issue, 2)
	f.equal("changes", erratum.Changes, want)
	f.hasUnits("France", "A Bel, A Ruh")
}

func TestAnErratumSetsWhatWasPrintedBesideWhatIsRight(t *testing.T) {
	original := newFixture(t, duel)
	original.play(from("France", "A Bur-Mun, A Ruh S A Bur-Xyzzy"), from("Germany", "A Mun H"))
	f := newFixture(t, duel)
	f.play(from("France", takeMunich), from("Germany", "A Mun H"))
	f.adopt(original)

	erratum := f.next(&Turn{Turn: seats.Turn{Correction: diag.Text{Value: "I mistyped."}}}).Report.Erratum
	var lines []string
	for _, a := range erratum.Amendments {
		lines = append(lines, a.About+" | "+strings.Join(a.Printed, ", ")+" | "+strings.Join(a.Correct, ", "))
	}
	f.equal("amendments", lines, []string{
		"French orders | “A Ruh S A Bur-Xyzzy” (void) | A Ruh S A Bur-Mun",
		"French A Bur-Mun | fails | succeeds",
		"German A Mun H | succeeds | fails",
		"French units | A Bur, A Ruh | A Mun, A Ruh",
		"French centres | Mar, Par | Mar, Mun, Par",
		"German units | A Mun | ",
		"German units to retreat |  | A Mun",
		"German centres | Ber, Mun | Ber",
	})
}

func TestAPublishedTurnNeedsNoFile(t *testing.T) {
	original, f := newFixture(t, duel), newFixture(t, duel)
	original.play(from("France", takeMunich), from("Germany", "A Mun H"))
	f.next(nil)
	f.adopt(original)

	conditional := from("France", "If A Bur-Mun succeeds then build A Par, otherwise build A Mar")
	f.play(conditional)
	f.hasUnits("France", "A Mun, A Par, A Ruh")
}

func TestACorrectionNeedsATurnAndItsFile(t *testing.T) {
	correction := &Turn{Turn: seats.Turn{Correction: diag.Text{Value: "I mistyped."}}}
	original, f := newFixture(t, duel), newFixture(t, duel)
	original.next(correction)
	original.logged("there is no earlier turn to correct")

	original.play(from("France", "A Bur H"))
	f.next(nil)
	f.adopt(original)
	f.next(correction)
	f.logged("its file is missing")
}

func TestAdoptReportsAnyChangeInTheEnding(t *testing.T) {
	endedByGM := func(remark string, winner seats.Power) *fixture {
		f := newFixture(t, duel)
		f.next(nil)
		f.next(&Turn{Turn: seats.Turn{Ends: true, End: diag.Text{Value: remark}, Winners: []seats.Power{winner}}})
		return f
	}
	conceded := newFixture(t, duel)
	conceded.next(proposing(seats.Concession, "France"))
	conceded.play(voting("France", seats.Yes))

	for want, f := range map[string]*fixture{
		"The game is won by Germany, not won by France":       endedByGM("", "Germany"),
		`The reason given for the ending is "Fled.", not ""`:  endedByGM("Fled.", "France"),
		"The game ends by concession, not by the GM's ruling": conceded,
	} {
		f.equal("differences", f.adopt(endedByGM("", "France")), []string{want})
	}
}
