package site

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"jikai/build/disk"
	"jikai/build/web/ical"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// A due is one deadline that an issue gives, and the games that have it.
type due struct {
	date.Deadline
	games  []string // their names
	isZine bool     // it is the whole zine's too
}

// dues lists an issue's deadlines, soonest first.
func (b *backIssue) dues() (list []due) {
	if next := b.Facts.NextDeadline(); !next.IsZero() {
		list = append(list, due{Deadline: next, isZine: true})
	}
	for _, game := range b.reports() {
		next := game.NextDeadline()
		if next.IsZero() {
			continue
		}
		i := slices.IndexFunc(list, func(d due) bool { return d.Deadline == next })
		if i < 0 {
			i = len(list)
			list = append(list, due{Deadline: next})
		}
		list[i].games = append(list[i].games, cmp.Or(game.Name.Value, game.id))
	}
	slices.SortStableFunc(list, func(a, b due) int { return a.Compare(b.Deadline) })
	return list
}

// calendarIssue returns the newest issue that gives a deadline, or nil. Older ones are left out of the
// calendar, since a later issue may have put their deadlines off.
func (l *library) calendarIssue() *backIssue {
	for _, issue := range l.issues {
		if len(issue.dues()) > 0 {
			return issue
		}
	}
	return nil
}

// calendar returns the deadlines for a reader's calendar program. The format has no form for an empty calendar.
func (l *library) calendar() []disk.File {
	issue := l.calendarIssue()
	if issue == nil {
		return nil
	}
	calendar := ical.Calendar{Name: l.Title}
	for _, d := range issue.dues() {
		calendar.Events = append(calendar.Events, l.event(issue, d))
	}
	return []disk.File{{Path: calendarFile, Data: calendar.Encode()}}
}

func (l *library) event(issue *backIssue, d due) ical.Event {
	w, f := l.site.words, issue.Facts
	// All of this is sealed with the issue, so the id outlasts a change of the zine's title or address.
	id := sha256.Sum256(fmt.Appendf(nil, "%s\n%d\n%s\n%s", f.Title.Value, f.Number, d.Day, d.Moment().Clock))
	event := ical.Event{
		UID:         fmt.Sprintf("%x@jikai", id[:16]),
		Stamp:       f.Date.Time().Add(date.Noon),
		Summary:     w.Say("calendar.zine", "zine", l.Title),
		Description: w.Say("calendar.given_in", "date", w.Deadline(d.Deadline), "issue", issue.listed.Number),
	}
	event.Start, event.Form = l.eventStart(issue, d.Deadline)
	if !d.isZine {
		event.Summary = w.Say("calendar.games", "zine", l.Title, "games", w.And(d.games))
	} else if d.games != nil {
		event.Description += "\n" + w.Say("calendar.also_for", "games", w.And(d.games))
	}
	if l.URL != "" {
		event.URL = l.absolute(issue.listed.URL)
	}
	return event
}

// eventStart places a deadline by the zone that its own issue had.
func (l *library) eventStart(issue *backIssue, d date.Deadline) (time.Time, ical.Form) {
	if !d.Timed() {
		return d.Day.Time(), ical.AllDay
	}
	clock := date.Zone{}.Instant(d.Moment())
	name := issue.Facts.Timezone
	if name == "" {
		return clock, ical.Floating
	}
	location, err := time.LoadLocation(name)
	if err != nil {
		l.log.Warnf(diag.Place{}, "issue %d has the unknown time zone %q, so %s gives its times without one", issue.Facts.Number, name, calendarFile)
		return clock, ical.Floating
	}
	return date.ZoneOf(location).Instant(d.Moment()), ical.Instant
}
