package seats

import (
	"fmt"
	"testing"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
)

func TestAGameFormsAndThenStarts(t *testing.T) {
	f := newFixture(t, func(c *Charter) {
		c.Start = 2
		c.Players = nil
		c.Signups = []Signup{{Person: "ann", Preferences: []Power{"Blue"}}, {Person: "bob"}}
	})
	f.equal("status", f.Standing().Status, progress.Forming)
	f.equal("signed up", f.last.Seating().SignedUp, []string{"Ann", "Bob"})

	s := f.play(nil, from("ann"))
	f.logged("its first orders belong in the file for the issue after")
	f.equal("starts", s.Starts, true)
	f.equal("players", s.Players, map[Power]string{"Red": "Bob", "Blue": "Ann"})
}

func TestAGameWithTooFewSignupsCannotStart(t *testing.T) {
	f := newFixture(t, func(c *Charter) { c.Players, c.Signups = nil, []Signup{{Person: "ann"}} })
	f.logged("the game has 2 seats and 1 sign-up")
}

func TestDeadlines(t *testing.T) {
	f := newFixture(t)
	first := f.Standing().Deadline
	f.next(nil)
	f.equal("with no turn file", f.Standing().Deadline, first)

	f.next(&ManualTurn{})
	f.equal("held over, letters are due", f.Standing().Due, f.issue.Deadline)

	own := ManualTurn{Turn: Turn{Play: true, Deadline: date.Deadline{Day: f.issue.Date + 99}}}
	f.next(&own)
	f.equal("the turn's own", f.Standing().Deadline, own.Deadline)

	f.next(ending("Enough."))
	f.equal("once over", f.Standing().Deadline, date.Deadline{})
}

func TestTheEndListsEveryTenure(t *testing.T) {
	f := newFixture(t)
	f.next(&ManualTurn{Turn: Turn{Players: appoint("Blue", "zed")}})
	f.play(red)
	f.play(red, from("sam"))
	var got []string
	for _, term := range f.next(ending("Agreed.", "Red")).Tenures {
		got = append(got, fmt.Sprint(term.Power, " ", term.Player, " ", term.From.Issue, "-", term.To.Issue, " ", term.Left))
	}
	f.equal("tenures", got, []string{"Red Ann 1-4 dropped", "Red Sam 4-5 ", "Blue Bob 1-2 replaced", "Blue Zed 2-5 "})
}

func TestACorrectionChangesOrTakesBackTheEnding(t *testing.T) {
	correction := &ManualTurn{Turn: Turn{Correction: diag.Text{Value: "I misread."}}}
	f := newFixture(t)
	f.next(correction)
	f.logged("there is no earlier turn to correct")

	last := ending("Agreed.", "Red")
	f.next(last)
	last.Winners = []Power{"Blue"}
	f.equal("winners", f.next(correction).Winners, last.Winners)
	last.Ends = false
	f.next(correction)
	f.equal("status", f.Standing().Status, progress.Playing)
}

func TestWhitePressIsSignedByRole(t *testing.T) {
	f := newFixture(t)
	hello := letter.Release{Text: diag.Text{Value: "Hello"}}
	f.next(&ManualTurn{Turn: Turn{Press: []Release{{From: "zed", Release: hello}, {From: "ann", Release: hello}, {From: "gm", Release: hello}}}})
	var by []string
	for _, item := range f.Press(f.log) {
		by = append(by, item.By)
	}
	f.equal("bylines", by, []string{"GM", "Red", "Zed"})
}

func TestACopyOfAStateIsNotChangedByLaterRounds(t *testing.T) {
	f := newFixture(t)
	f.play(red)
	saved, want := f.state, f.Cast()
	f.play(red, from("sam"))
	f.equal("cast", saved.Cast(), want)
}
