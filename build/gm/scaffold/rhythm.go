package scaffold

import (
	"jikai/build"
	"jikai/engine/base/date"
)

const (
	week = 7
	// longestLag is the most days between a deadline and its issue that is taken for a habit and not a mishap.
	longestLag = 14
)

// datesAfter keeps the zine's rhythm: the same days from deadline to issue, and as nearly the same from
// issue to deadline as leaves the deadline on its weekday.
func datesAfter(issues []*build.Issue) (day, deadline date.Day) {
	last := issues[len(issues)-1].Facts
	interval, lag := date.Day(usualInterval), date.Day(0)
	if len(issues) > 1 {
		before := issues[len(issues)-2].Facts
		if last.Date > before.Date {
			interval = last.Date - before.Date
		}
		if gap := last.Date - before.Deadline; gap > 0 && gap <= longestLag {
			lag = gap
		}
	}
	if last.Deadline <= last.Date { // there is no deadline to go by
		interval = wholeWeeks(interval)
		return last.Date + interval, last.Date + 2*interval
	}
	day = last.Deadline + lag
	deadline = last.Deadline + wholeWeeks(lag+last.Deadline-last.Date)
	if deadline <= day {
		deadline += week
	}
	return day, deadline
}

// wholeWeeks rounds days to the nearest week. A zine that comes out more often has no weekday to keep.
func wholeWeeks(days date.Day) date.Day {
	if days < week-1 {
		return days
	}
	return (days + week/2) / week * week
}
