package game

import (
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/seats"
)

func proposing(kind seats.EndingKind, powers ...seats.Power) *Turn {
	return &Turn{Proposals: []Motion{{Proposal: Proposal{ID: "end", Kind: kind, Powers: powers}}}}
}

func voting(power seats.Power, answer seats.Answer) Letter {
	l := from(power, "")
	l.Votes = []Vote{{Proposal: diag.Text{Value: "End"}, Answer: answer}}
	return l
}

func TestVotesOnAConcessionToFrance(t *testing.T) {
	for name, c := range map[string]struct {
		nvr             NVR
		france, germany seats.Answer
		passes          bool
	}{
		"all agree":                    {NVRNo, seats.Yes, seats.Yes, true},
		"one refuses":                  {NVRYes, seats.Yes, seats.No, false},
		"silence is no":                {NVRNo, seats.Yes, seats.Silent, false},
		"silence is yes":               {NVRYes, seats.Silent, seats.Silent, true},
		"the loser's silence is yes":   {NVRAgainstSelf, seats.Yes, seats.Silent, true},
		"the winner's silence is a no": {NVRAgainstSelf, seats.Silent, seats.Yes, false},
	} {
		f := newFixture(t, duel)
		f.rules.NVR = c.nvr
		f.next(proposing(seats.Concession, "France"))
		a := f.play(voting("France", c.france), voting("Germany", c.germany))
		f.equal(name, a.Report.Verdicts[0].Passes, c.passes)
		f.equal(name+": over", a.Seating.Ending != nil, c.passes)
		f.equal(name+": the moves are played", len(a.Report.Steps) > 0, !c.passes)
	}
}

func TestProposalsAndVotesAreChecked(t *testing.T) {
	f := newFixture(t, duel)
	f.next(proposing(seats.Draw, "France", "Italy"))
	f.logged("Italy is out of the game")
	f.play(voting("France", seats.Yes))
	f.logged(`unknown proposal "End"`)

	f = newFixture(t, "")
	f.rules.DIAS = true
	f.next(proposing(seats.Draw, "France", "Italy"))
	f.logged("a draw includes all survivors")
	f.equal("a draw of all", f.next(proposing(seats.Draw)).Report.Proposals[0].Powers, Powers(f.setup.Variant))
}
