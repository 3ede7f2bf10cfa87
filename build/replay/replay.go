// Package replay plays a zine's issues in order, and gives each one's public facts and private accounts.
// Nothing is stored between builds but what was published: a sealed issue stands, and the next goes on from it.
package replay

import (
	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// An Issue is the outcome of one issue. Only Facts is public.
type Issue struct {
	Source *source.Issue
	Facts  *facts.Issue
	// Drift lists where the sources no longer give what a sealed issue published.
	Drift []diag.Message
	Cast  map[string]person.Cast // by game
	// Mail and the reviews are for the GM's eyes. The reviews are by game.
	Mail    Mail
	Games   map[string]*game.Review // Diplomacy and manual
	Bourses map[string]*bourse.Review
	Polls   map[string]*PollReview
}

// Mailed gives the private record that publishing keeps.
func (i *Issue) Mailed(zine *source.Zine) *source.Mailed {
	m := zine.Record(i.Source)
	m.Charges, m.Cast = i.Mail.Record, i.Cast
	return m
}

// A runner carries one game from issue to issue.
type runner interface {
	// play gives the game's part in an issue, or nil if it has none. It is called for every issue from
	// the one that announces the game. In a sealed issue it reports any drift and takes up what was published.
	play(s *sitting) *facts.Game
}

// A replay is the zine part-way through its run.
type replay struct {
	zine     *source.Zine
	runners  map[string]runner // by game
	accounts *accounts
	roster   *seats.Roster
}

// A sitting is the making of one issue.
type sitting struct {
	*Issue              // so far
	sealed *facts.Issue // what was published, or nil
	// log takes faults and warnings. A sealed issue has had its warnings, and its faults are drift.
	log *diag.Log
}

// Run plays every issue. Sealed holds the facts of the published ones, by number.
func Run(zine *source.Zine, sealed map[int]*facts.Issue, log *diag.Log) []*Issue {
	r := &replay{zine: zine, runners: map[string]runner{}, roster: seats.NewRoster(zine.People, zine.Publisher)}
	for _, g := range zine.Games {
		if !g.Faulty {
			r.runners[g.ID] = r.newRunner(g)
		}
	}
	r.accounts = r.newAccounts(log)
	defer r.readAhead().Wait()
	issues := make([]*Issue, len(zine.Issues))
	for i, src := range zine.Issues {
		issues[i] = r.sit(src, sealed[src.Number], log)
	}
	return issues
}

func (r *replay) newRunner(g *source.Game) runner {
	switch g.Kind {
	case facts.KindManual:
		return r.newManual(g)
	case facts.KindBourse:
		return r.newBourse(g)
	case facts.KindPoll:
		return &pollRunner{game: g}
	default:
		return r.newDiplomacy(g)
	}
}

func (r *replay) sit(src *source.Issue, sealed *facts.Issue, log *diag.Log) *Issue {
	s := &sitting{sealed: sealed, log: log, Issue: &Issue{
		Source: src, Facts: r.masthead(src), Cast: map[string]person.Cast{},
		Games: map[string]*game.Review{}, Bourses: map[string]*bourse.Review{}, Polls: map[string]*PollReview{},
	}}
	if sealed != nil {
		s.log = new(diag.Log)
		s.Facts.Date, s.Facts.Deadline, s.Facts.Price = sealed.Date, sealed.Deadline, sealed.Price
	}
	for _, g := range r.zine.Games {
		if g.Faulty || src.Number < g.Announced {
			continue
		}
		if part := r.runners[g.ID].play(s); part != nil {
			part.Kind, part.Name, part.Number = g.Kind, facts.Text(g.Name), facts.Text(g.Number)
			s.Facts.Games[g.ID] = part
		}
	}
	r.accounts.mail(s)
	r.openings(s)
	if sealed != nil {
		s.stand()
	} else {
		r.runningOrder(s)
	}
	return s.Issue
}
