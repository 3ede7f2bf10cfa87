package fetch

import (
	"slices"
	"time"

	"jikai/build"
	"jikai/build/gm/email/sorting"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/progress"
)

// lookBack is how many days before a zine's first issue its mail may start.
const lookBack = 60

// A zine is the zine as the mail finds it.
type zine struct {
	*build.Zine
	today  date.Day
	number int          // of the issue that takes the mail
	open   *build.Issue // nil if that issue has not been started
	last   *build.Issue // the one before it; may be nil

	// A mailbox keeps the letters of past turns, and those must not be taken for this turn's.
	// Mail from before earliest is not looked at. From then through the day lastCall, it may have been
	// meant for the issue closed, which is the newest that has come out.
	earliest, lastCall date.Day
	closed             *build.Issue
}

// load reads and plays the zine. It returns nil after a fault.
func load(folder *source.Folder, today date.Day, log *diag.Log) *zine {
	played := build.LoadForMail(folder, source.Scope{}, log)
	if played == nil {
		return nil
	}
	z := &zine{Zine: played, today: today, number: 1}
	past := z.Issues
	if n := len(past); n > 0 {
		z.number = past[n-1].Source.Number + 1
		if z.takesMail(past[n-1]) {
			z.open, past = past[n-1], past[:n-1]
			z.number = z.open.Source.Number
		}
	}
	if len(past) > 0 {
		z.last = past[len(past)-1]
	}
	z.setDates(past)
	return z
}

// takesMail reports whether the newest issue is open. One that only announces games is not, unless it is a draft.
func (z *zine) takesMail(newest *build.Issue) bool {
	number := newest.Source.Number
	underWay := func(g *source.Game) bool { return number > g.Start && newest.Reviews[g.ID] != nil }
	return newest.Seal == nil && (newest.Draft || slices.ContainsFunc(z.Source.Games, underWay))
}

func (z *zine) setDates(past []*build.Issue) {
	z.earliest = z.today - lookBack
	if len(z.Issues) > 0 {
		z.earliest = min(z.today, z.Issues[0].Facts.Date) - lookBack
	}
	// An issue that went out before its own date says nothing of when its letters stopped.
	for len(past) > 0 && past[len(past)-1].Facts.Date > z.today {
		past = past[:len(past)-1]
	}
	if len(past) == 0 {
		return
	}
	z.closed = past[len(past)-1]
	z.lastCall = z.closed.Facts.Date - 1
	if len(past) > 1 {
		before := past[len(past)-2].Facts
		z.earliest = before.Date
		if before.Deadline >= z.closed.Facts.Date { // it came out on its deadline day
			z.lastCall = z.closed.Facts.Date
		}
	}
}

// moment reads the zine's clock at an instant, or this computer's if the zine names no zone.
func (z *zine) moment(t time.Time) date.Moment {
	if t.IsZero() {
		return date.Moment{}
	}
	return z.Source.Zone.MomentOf(t.Local())
}

// games describes every game to the sorter.
func (z *zine) games() (games []*sorting.Game) {
	for _, g := range z.Source.Games {
		game := &sorting.Game{ID: g.ID, Name: g.Name.Value, Number: g.Number.Value, Kind: g.Kind}
		if g.Follows != nil {
			game.Beside = g.Follows.ID
		}
		if z.number > g.Start {
			game.Inbox, game.Open = z.inbox(g)
		}
		games = append(games, game)
	}
	return games
}

// inbox goes by the game as the last issue left it. The open issue adds only those to whom its turn file
// gives a seat. Its standbys are left out, since they are not called unless the seat is still silent at the deadline.
func (z *zine) inbox(g *source.Game) (inbox kind.Inbox, open bool) {
	var now kind.Review
	if z.open != nil {
		now = z.open.Reviews[g.ID]
	}
	switch {
	case z.last != nil && z.last.Reviews[g.ID] != nil:
		inbox = z.last.Reviews[g.ID].Inbox(z.number)
		open = z.last.Facts.Games[g.ID].Head().Status == progress.Playing
	case z.last == nil && now != nil: // it began before the zine's first issue
		inbox, open = now.Inbox(z.number), true
		inbox.Writers = nil
	}
	if now == nil {
		return inbox, open
	}
	for _, w := range now.Inbox(z.number).Writers {
		listed := slices.ContainsFunc(inbox.Writers, func(o kind.Writer) bool { return o.Person == w.Person && o.Name == w.Name })
		if listed || w.Standby {
			continue
		}
		if i := slices.IndexFunc(inbox.Writers, func(o kind.Writer) bool { return o.Name == w.Name }); i >= 0 && w.Name != "" {
			w.Likeness = inbox.Writers[i].Likeness // by the board before this turn, and not after it
		}
		inbox.Writers = append(inbox.Writers, w)
	}
	return inbox, open
}
