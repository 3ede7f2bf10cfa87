package scaffold

import (
	"math/rand/v2"
	"testing"
	"time"

	"jikai/build"
	"jikai/build/facts"
	"jikai/build/replay"
	"jikai/engine/base/date"
)

func TestTheDeadlineKeepsItsWeekday(t *testing.T) {
	dated := func(day, deadline date.Day) *build.Issue {
		return &build.Issue{Issue: &replay.Issue{Facts: &facts.Issue{Date: day, Deadline: deadline}}}
	}
	chance := rand.New(rand.NewPCG(2026, 2))
	for range 200 {
		first := date.Of(2026, time.January, 1) + date.Day(chance.IntN(7))
		issues := []*build.Issue{dated(first, first+date.Day(14+chance.IntN(40)))}
		want := issues[0].Facts.Deadline.Time().Weekday()
		for range 12 {
			day, deadline := datesAfter(issues)
			if deadline <= day || deadline.Time().Weekday() != want {
				t.Fatalf("an issue of %s has the deadline %s, and the zine's is a %s", day, deadline.WithWeekday(), want)
			}
			slip := date.Day(chance.IntN(2)) // the GM is sometimes a day late
			issues = append(issues, dated(day+slip, deadline))
		}
	}
}
