package game

import (
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/seats"
)

func TestWhatSaysThatAllUnitsHold(t *testing.T) {
	for text, want := range map[string]string{
		"All units hold":                                       "All units hold",
		"Hi,\n\n- all hold please.\n\nAnn":                     "all hold",
		"A Par-Bur, everything else stands!":                   "everything else stands",
		"France: HOLD ALL UNITS":                               "HOLD ALL UNITS",
		"A Par-Bur\nAll my other units to hold":                "All my other units to hold",
		"If Italy attacks, all units hold":                     "",
		"I hope that we all hold":                              "",
		"All hold their breath":                                "",
		"A Par-Bur\n\nOn Monday, Ann wrote:\n> All units hold": "",
	} {
		if got := findAllHold(diag.Text{Value: text}).Value; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAllUnitsHoldWaitsOnFileForTheMoves(t *testing.T) {
	f := newFixture(t, duel)
	f.rules.AllHold = true
	f.play(from("France", takeMunich), from("Germany", "A Mun H"))
	turn := turnOf(from("France", "Build A Par\nAll units hold"), from("Germany", "A Mun R Kie"))
	turn.Separate = true
	f.next(turn)

	a := f.play()
	f.equal("NMR", a.Seating.NMR, []seats.Power{"Germany"})
	f.equal("holds, with the new army's", len(a.Report.Steps[0].Orders), 3)
}

func TestAllUnitsHoldAmendsEarlierMoves(t *testing.T) {
	f := newFixture(t, duel)
	f.rules.AllHold = true
	amendment := from("France", "A Ruh-Hol, the rest hold")
	amendment.Amends = true
	f.play(from("France", "A Bur-Bel, A Ruh-Kie"), amendment)
	f.hasUnits("France", "A Bur, A Hol")
}
