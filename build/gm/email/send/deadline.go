package send

import (
	"fmt"
	"slices"

	"jikai/build"
	"jikai/build/gm/email/tray"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/postal/person"
)

// A deadline is the stretch between a published issue and the next, in which the letters come in.
type deadline struct {
	published *build.Issue
	open      *build.Issue // nil if the next issue has not been started
	number    int          // of the next issue
}

// deadline finds the one in hand. It returns nil after a fault.
//
// Whatever is said to players must rest on a published position. In a later issue than the first that
// is not published, even the list of a player's units would give away what the others had ordered.
func (a *Author) deadline() *deadline {
	issues := a.zine.Issues
	next := len(issues) // the first of the unpublished issues at the end of the run
	for next > 0 && issues[next-1].Seal == nil {
		next--
	}
	if len(issues) == 0 {
		a.log.Errorf(diag.Place{File: source.IssuesDir}, "there is no issue, so no deadline has been set")
		return nil
	}
	if unpublished := issues[next:]; next == 0 || len(unpublished) > 1 {
		number := unpublished[0].Source.Number
		a.log.Add(diag.Message{
			At:   unpublished[0].Source.At,
			Text: fmt.Sprintf("issue %d is not published, and players are told only what is", number),
			Hint: fmt.Sprintf("first run: jikai publish %d", number),
		})
		return nil
	}
	a.warnOfTray()
	d := &deadline{published: issues[next-1], number: issues[next-1].Source.Number + 1}
	if next < len(issues) {
		d.open = issues[next]
		d.number = d.open.Source.Number
	}
	return d
}

// warnOfTray names those who have written, and would be answered as if they had not.
func (a *Author) warnOfTray() {
	var names []string
	for _, item := range tray.List(a.zine.Source.Folder, new(diag.Log)) {
		p, known := a.zine.Source.People.Find(item.From)
		if known && !item.Automatic && !slices.Contains(names, p.Name) {
			names = append(names, p.Name)
		}
	}
	if len(names) > 0 {
		a.log.Add(diag.Message{
			Severity: diag.Warning,
			At:       diag.Place{File: source.TrayDir},
			Text:     fmt.Sprintf("mail from %s waits here, and no receipt or reminder takes it into account", diag.Series(names, "and")),
			Hint:     "jikai check lists it; each file says how to file it",
		})
	}
}

// receipt says how a person's letters to a game have been read so far.
func (d *deadline) receipt(game *source.Game, writer person.ID, w *words.Book) kind.Receipt {
	if d.open == nil || d.open.Reviews[game.ID] == nil {
		return kind.Receipt{}
	}
	return d.open.Reviews[game.ID].Receipt(writer, w)
}

// roles says what part a person had in a game when it was last published.
// By the end of the open turn a standby may have taken over, but that is for the next issue to tell.
func (d *deadline) roles(game *source.Game, id person.ID, w *words.Book) (roles []string) {
	if review := d.published.Reviews[game.ID]; review != nil {
		for _, awaited := range review.Awaited(d.number, w) {
			if awaited.Person == id {
				roles = append(roles, awaited.Role)
			}
		}
	}
	return roles
}

// due gives the deadline that was printed for a game.
func (d *deadline) due(game *source.Game) date.Deadline {
	printed := d.published.Facts.Games[game.ID]
	if printed == nil {
		return date.Deadline{}
	}
	return printed.Head().NextDeadline()
}
