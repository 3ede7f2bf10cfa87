package replay

import (
	"slices"

	"jikai/build/source"
	"jikai/engine/postal/seats"
)

// A career is what a game has done so far, as far as shelving it goes. build/source/shelf.go tells what that is for.
type career struct {
	last    int // the last issue in which it had a part
	calls   []source.Call
	drifted bool // some sealed issue no longer comes out as it was printed
}

// note records the game's part in an issue.
func (c *career) note(issue int, standing *seats.Standing) {
	c.last = issue
	if standing == nil {
		return
	}
	for _, id := range standing.PrintedCalls() {
		c.calls = append(c.calls, source.Call{Issue: issue, Person: id})
	}
}

// passShelved takes a shelved game through an issue. The standbys whom it called go to the back of the line, as they did.
func (r *replay) passShelved(g *game, issue *issueInPlay) {
	for _, call := range g.Shelved.Calls {
		if call.Issue == issue.Source.Number {
			r.roster.Note(call.Issue, call.Person)
		}
	}
}

// fitToShelve returns the games that were over before an issue, and still give all that was printed of them.
// Such a game can come back only through a new turn file.
func (r *replay) fitToShelve(issue *issueInPlay) map[*source.Game]career {
	fit := map[*source.Game]career{}
	number := issue.Source.Number
	for _, g := range r.games {
		switch {
		case g.Shelved != nil && g.Shelved.Last < number:
			fit[g.Game] = career{}
		case slices.Contains(issue.over, g) && g.isSettled():
			fit[g.Game] = g.career
		}
	}
	r.zine.KeepTogether(
		func(g *source.Game) bool { _, ok := fit[g]; return ok },
		func(g *source.Game) { delete(fit, g) },
	)
	return fit
}

// isSettled reports whether reading and playing the game's files again would tell the GM nothing.
func (g *game) isSettled() bool {
	hasTurnsToCome := len(g.TurnsAfter(g.career.last)) > 0
	return !g.Warned && !g.career.drifted && !hasTurnsToCome
}
