// Package replay plays a zine's issues in order, and gives each one's public facts and private accounts.
//
// Nothing is stored between builds but what was published. Every issue is played from the GM's files,
// and a sealed one is then put back as it was printed, so that the next goes on from there. How that
// is done for a game is in sealed.go, and what happens when files have been deleted is in lost.go.
// Neither knows one kind of game from another. A game that ended long ago is passed over: see shelf.go.
package replay

import (
	"sync"

	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// An Issue is the outcome of one issue. Only Facts is public.
type Issue struct {
	Source *source.Issue
	Facts  *facts.Issue
	// Drift lists where the sources no longer give what a sealed issue published.
	Drift []diag.Message
	// Reread lists the sealed turns that differ only because letters are now read differently.
	Reread  []diag.Message
	Mail    Mail
	Cast    map[string]person.Cast // by game
	Reviews map[string]kind.Review // by game

	toShelve map[*source.Game]career // set in the issue that is next to be published
}

// Mailed gives the private record that publishing keeps.
func (i *Issue) Mailed(zine *source.Zine) *source.Mailed {
	record := zine.Record(i.Source)
	record.Charges = i.Mail.Record
	record.Cast = i.Cast
	for g, career := range i.toShelve {
		zine.Shelve(record, i.Source, g, career.last, career.calls)
	}
	return record
}

// A replay is the zine part-way through its run.
type replay struct {
	zine     *source.Zine
	games    []*game // those that can be played, in order
	accounts *accounts
	roster   *seats.Roster

	allSealed bool // so far
}

// An issueInPlay is an issue while its games and accounts are being worked out.
type issueInPlay struct {
	*Issue
	sealed *facts.Issue // what was published, or nil
	// log takes faults and warnings. A sealed issue has had its warnings, and its faults are drift.
	log  *diag.Log
	over []*game // those that had ended before it
}

// Run plays every issue. Sealed holds the facts of the published ones, by number.
func Run(zine *kind.Zine, sealed map[int]*facts.Issue, log *diag.Log) []*Issue {
	r := &replay{
		zine:   zine.Zine,
		games:  playableGames(zine),
		roster: seats.NewRoster(zine.People, zine.Publisher),

		allSealed: true,
	}
	r.accounts = r.newAccounts(log)
	r.checkDeletedGames(sealed, log)

	preparing := r.prepare()
	defer preparing.Wait()
	issues := make([]*Issue, len(zine.Issues))
	for i, src := range zine.Issues {
		issues[i] = r.playIssue(src, sealed[src.Number], log)
	}
	return issues
}

// prepare sets a spare core to whatever the games can do ahead of time.
func (r *replay) prepare() *sync.WaitGroup {
	var jobs []func()
	for _, issue := range r.zine.Issues {
		for _, g := range r.games {
			if preparer, ok := g.runner.(kind.Preparer); ok && g.HasTurn(issue.Number) {
				jobs = append(jobs, preparer.Prepare(issue.Number))
			}
		}
	}
	var done sync.WaitGroup
	done.Go(func() {
		for _, job := range jobs {
			job()
		}
	})
	return &done
}

func (r *replay) playIssue(src *source.Issue, sealed *facts.Issue, log *diag.Log) *Issue {
	issue := &issueInPlay{sealed: sealed, log: log}
	issue.Issue = &Issue{
		Source:  src,
		Facts:   r.masthead(src),
		Cast:    map[string]person.Cast{},
		Reviews: map[string]kind.Review{},
	}
	if sealed != nil {
		issue.log = new(diag.Log)
		issue.Facts.Date = sealed.Date
		issue.Facts.Deadline = sealed.Deadline
		issue.Facts.DeadlineTime = sealed.DeadlineTime
		issue.Facts.Price = sealed.Price
	}
	for _, g := range r.games {
		if src.Number >= g.Announced {
			r.playGame(g, issue)
		}
	}
	r.accounts.mail(issue)
	r.openings(issue)
	if sealed != nil {
		issue.faultsAreDrift(issue.log)
		issue.Facts = sealed
	} else {
		r.runningOrder(issue)
	}
	if sealed == nil && r.allSealed {
		issue.toShelve = r.fitToShelve(issue)
		r.allSealed = false
	}
	return issue.Issue
}
