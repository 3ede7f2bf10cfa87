package replay

import (
	"cmp"
	"maps"
	"slices"

	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A host is what the runners of Diplomacy and manual games share.
type host struct {
	*replay
	game  *source.Game
	now   seats.Standing // after the last issue
	trail trail
}

// standing tells the Bourse and the ledger how the game stands.
func (g *host) standing() seats.Standing { return g.now }

// dormant reports whether the game is over and has no part in an issue.
func (g *host) dormant(s *sitting) bool {
	if g.now.Status != progress.Over || g.game.HasTurn(s.Source.Number) || s.published(g.game.ID) != nil {
		return false
	}
	g.now = seats.Standing{Status: progress.Over, Centers: g.now.Centers, Eliminated: g.now.Eliminated}
	return true
}

func (g *host) issue(s *sitting) seats.Issue {
	return seats.Issue{Number: s.Source.Number, Date: s.Facts.Date, Deadline: s.Facts.Deadline,
		Roster: g.roster, Traders: g.traders(g.game.ID, s.Source.Number), Reserved: g.zine.ReservedDatelines}
}

// published returns what a sealed issue said of the game's seats.
func (g *host) published(s *sitting, part *facts.Game) seats.Published {
	return seats.Published{Status: part.Status, Deadline: part.Deadline, Seating: part.Seating.Seating, Cast: s.castOf(g.game.ID)}
}

// drift reports a sealed issue's differences at its turn file, or else at game.toml.
func (g *host) drift(s *sitting, differences []string) {
	s.driftBy(cmp.Or(g.game.Turns[s.Source.Number], g.game.At), differences)
}

// checkable reports whether a sealed issue, just played, can be held to the sources.
func (g *host) checkable(s *sitting, part *facts.Game, review seats.Review) bool {
	turn := g.game.Turn(s.Source.Number)
	if turn == nil {
		return part.Starts && s.Source.Number == g.game.Start
	}
	return !g.corrected(s.Source.Number) && g.trail.whole(turn.Corrects()) &&
		!slices.ContainsFunc(review.Receipts, func(r seats.Receipt) bool {
			return g.codeLost(r.Letter) || g.namesLost(s) && r.Fate == letter.Stranger
		})
}

// corrected reports whether a later turn declares a correction of an issue's.
func (g *host) corrected(number int) bool {
	for _, later := range slices.Sorted(maps.Keys(g.game.Turns)) {
		switch turn := g.game.Turn(later); {
		case later <= number:
		case turn.Corrects():
			return true
		case turn.Decides():
			return false
		}
	}
	return false
}

// close records how the game stands after an issue, and returns the facts that both kinds of game have.
func (g *host) close(s *sitting, now seats.Standing, cast person.Cast, seating seats.Seating, turn *source.Commentary) *facts.Game {
	g.now = now
	g.trail.follow(s, g.game, now.Season != "" || g.game.Manual != nil)
	g.roster.Note(s.Source.Number, now.NewCalls)
	if len(cast) > 0 {
		s.Cast[g.game.ID] = cast
	}
	part := &facts.Game{Status: now.Status, Deadline: now.Deadline, Seating: &facts.Seating{Seating: seating}}
	if turn != nil {
		part.Headline, part.Notes = facts.Text(turn.Headline), facts.Text(turn.Notes)
	}
	if now.Status == progress.Forming || seating.Starts {
		part.Fee = g.game.Fee
		for _, p := range now.Seats {
			if g.feePaid(s, g.game, p.Person) {
				part.Paid = append(part.Paid, g.zine.People.Get(p.Person).Name)
			}
		}
	}
	return part
}
