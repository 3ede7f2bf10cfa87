// Package seated holds what the kinds of game with seats share: Diplomacy, and games that the GM
// adjudicates. It reads, prints and reviews who plays, who stands by, and how the game ended.
// The rules for all that are in engine/postal/seats.
package seated

import (
	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/money"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// Facts are what an issue prints of any game with seats. Each such kind embeds them in its own.
type Facts struct {
	facts.Header
	seats.Seating
	// Fee and Paid, which lists names, are given until the game has started.
	Fee  money.Cents `json:"fee,omitzero"`
	Paid []string    `json:"paid,omitempty"`
}

// Seated returns the facts themselves, for a struct that embeds them.
func (f *Facts) Seated() *Facts { return f }

// In returns the facts about seats that a game of any kind published, or nil if it has no seats.
func In(published kind.Facts) *Facts {
	if f, ok := published.(interface{ Seated() *Facts }); ok {
		return f.Seated()
	}
	return nil
}

// A Game is the part of a runner that every kind with seats has.
type Game struct {
	Source *source.Game
	Zine   *source.Zine
}

// Issue gives the engine its view of an issue.
func (g Game) Issue(issue *kind.Issue) seats.Issue {
	return seats.Issue{
		Number:   issue.Number,
		Date:     issue.Date,
		Deadline: issue.Deadline,
		Roster:   issue.Roster,
		Words:    g.Zine.Words,
		Traders:  issue.Followers,
		Reserved: g.Zine.ReservedDatelines,
	}
}

// Facts puts together the facts of an issue that has just been played.
func (g Game) Facts(issue *kind.Issue, seating seats.Seating, standing seats.Standing) Facts {
	f := Facts{Seating: seating}
	f.Status = standing.Status
	f.SetDeadline(standing.Deadline)
	if standing.Status != progress.Forming && !seating.Starts {
		return f
	}
	f.Fee = g.Source.Fee
	if seating.Anonymous {
		return f
	}
	for _, player := range standing.Seats {
		if issue.FeePaid(player.Person) {
			f.Paid = append(f.Paid, g.Zine.People.Get(player.Person).Name)
		}
	}
	return f
}

// Published gives the engine what a sealed issue said of the seats.
func Published(issue *kind.Issue) seats.Published {
	f := In(issue.Published)
	return seats.Published{Status: f.Status, Deadline: f.NextDeadline(), Seating: f.Seating, Cast: issue.Cast}
}

// Outcome starts a game's outcome with what follows from its seats and letters.
func Outcome(standing seats.Standing, review seats.Review) kind.Outcome {
	outcome := kind.Outcome{Standing: &standing}
	for _, receipt := range review.Receipts {
		outcome.Letters = append(outcome.Letters, receipt.Letter)
		outcome.Strangers = outcome.Strangers || receipt.Fate == letter.Stranger
	}
	return outcome
}

// EndsIn reports whether the game ended in the issue with a number.
func (f *Facts) EndsIn(issue int) bool { return f.Ending != nil && f.Ending.Issue == issue }
