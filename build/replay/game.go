package replay

import (
	"maps"

	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A game is one of any kind, part-way through its run.
type game struct {
	*source.Game
	runner    kind.Runner
	followed  *game
	followers []*game

	standing *seats.Standing // after the last issue; nil if it has no seats, or has not been played
	lost     lostFiles
	used     usedFiles
	career   career
}

func playableGames(zine *kind.Zine) (games []*game) {
	bySource := map[*source.Game]*game{}
	for _, src := range zine.Games {
		if !src.Playable() {
			continue
		}
		g := &game{Game: src, runner: zine.Runners[src.ID], followed: bySource[src.Follows]}
		if g.followed != nil {
			g.followed.followers = append(g.followed.followers, g)
		}
		bySource[src] = g
		games = append(games, g)
	}
	return games
}

// playGame takes one game through one issue.
func (r *replay) playGame(g *game, issue *issueInPlay) {
	if g.Shelved != nil {
		r.passShelved(g, issue)
		return
	}
	view := r.viewOf(issue, g)
	switch {
	case issue.sealed != nil:
		driftBefore := len(issue.Drift)
		r.replaySealed(g, issue, view)
		g.career.drifted = g.career.drifted || len(issue.Drift) > driftBefore
	case view.Turn == nil && g.runner.Finished(view):
		issue.over = append(issue.over, g)
		g.sitOut()
	default:
		r.playUnsealed(g, issue, view)
	}
}

func (r *replay) playUnsealed(g *game, issue *issueInPlay, view *kind.Issue) {
	if view.Turn.Corrects() && !g.lost.allowCorrection(view.Turn, issue.log) {
		g.sitOut()
		return
	}
	played := g.runner.Play(view, issue.log)
	header := played.Head()
	header.Kind = g.Kind
	header.Name = facts.Text(g.Name)
	header.Number = facts.Text(g.Number)
	header.GM = g.GM.Name
	header.Contact = facts.Text(g.GM.Contact)
	if view.Turn != nil {
		header.Headline = facts.Text(view.Turn.Headline)
		header.Notes = facts.Text(view.Turn.Notes)
	}
	issue.Facts.Games[g.ID] = played

	outcome := g.runner.Outcome(view)
	if outcome.Decided && view.Turn != nil {
		g.lost.warnOfLetters(view.Turn, issue.log)
	}
	r.warnOfNames(outcome.Standing, header, issue.log)
	r.keep(g, issue, outcome)
}

// viewOf gives what one game may know of an issue.
func (r *replay) viewOf(issue *issueInPlay, g *game) *kind.Issue {
	number := issue.Source.Number
	view := &kind.Issue{
		Number:    number,
		Date:      issue.Facts.Date,
		Deadline:  issue.Facts.NextDeadline(),
		Turn:      g.Turns[number],
		Roster:    r.roster,
		Followers: map[person.ID]string{},
		FeePaid:   func(id person.ID) bool { return r.paid(issue, id, g.ID, g.Fee) },
	}
	if g.followed != nil {
		view.Followed = g.followed.standing
	}
	for _, other := range g.followers {
		if follower, ok := other.runner.(kind.Follower); ok && number >= other.Announced {
			maps.Copy(view.Followers, follower.Members(number))
		}
	}
	return view
}

// keep records how a game stands after an issue.
func (r *replay) keep(g *game, issue *issueInPlay, outcome kind.Outcome) {
	issue.Reviews[g.ID] = outcome.Review
	issue.Cast[g.ID] = outcome.Cast
	g.standing = outcome.Standing
	if g.standing != nil {
		r.roster.Note(issue.Source.Number, g.standing.PrintedCalls()...)
	}
	g.career.note(issue.Source.Number, g.standing)
	g.used.pass(outcome)
	g.lost.pass(g.Turns[issue.Source.Number], outcome)
}

// sitOut takes the game past an issue in which it has no part. What happened in the last one,
// such as a season played or a free issue earned, must not seem to happen again.
func (g *game) sitOut() {
	was := g.standing
	if was == nil {
		return
	}
	g.standing = &seats.Standing{Status: was.Status, Centers: was.Centers, Eliminated: was.Eliminated}
	if was.Status != progress.Over {
		g.standing.Deadline = was.Deadline
		g.standing.Anonymous = was.Anonymous
		g.standing.Seats = was.Seats
		g.standing.Called = was.Called
		g.standing.Barred = was.Barred
	}
}
