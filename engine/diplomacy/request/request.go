// Package request finds what a letter asks for besides its orders: votes, a resignation, separate
// seasons, or a new proposal to end the game.
//
// The two mistakes are not equally bad. A vote read wrongly can end a game, so a vote counts only if
// every word of it is understood (vote.go). A request that is missed is never acted on, so the rest
// are found by their key words, and the GM is asked even when they turn out to be talk.
package request

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// A Kind is the sort of thing that a letter asks for.
type Kind uint8

const (
	Vote        Kind = iota // plain enough to count
	UnclearVote             // it speaks of voting, and the GM must say what it means
	Resignation
	Separation // of the retreats and builds from the next moves
	NewProposal
)

// A Request is one thing that a letter asks for.
type Request struct {
	Kind   Kind
	Words  string // the sentence that asks
	Offset int    // of the sentence in the text
	// Proposal is the one voted on, or the new one as far as it can be told.
	Proposal Proposal
	Yes      bool // how a Vote goes
}

// A Proposal is a draw or a concession.
type Proposal struct {
	ID         string
	Concession bool
	Powers     []board.Power // that would share in the result
}

// SameAs reports whether two proposals would end the game in the same way.
func (p Proposal) SameAs(q Proposal) bool {
	return p.Concession == q.Concession && samePowers(p.Powers, q.Powers)
}

func samePowers(a, b []board.Power) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// A Reader reads the letters of one power at one deadline.
type Reader struct {
	Variant *board.Variant
	Writer  board.Power
	Open    []Proposal // those to be voted on
}

// Find returns the requests in the text of a letter, in order.
func (r Reader) Find(text string) []Request {
	var found []Request
	for _, s := range sentencesOf(text) {
		first := len(found)
		found = append(found, r.requestsIn(s)...)
		for i := first; i < len(found); i++ {
			found[i].Words, found[i].Offset = s.text, s.offset
		}
	}
	doubtContradictions(found)
	return found
}

func (r Reader) requestsIn(s sentence) (found []Request) {
	if resigns(s) {
		found = append(found, Request{Kind: Resignation})
	}
	if asksToSeparate(s) {
		found = append(found, Request{Kind: Separation})
	}
	if votes := r.plainVotes(s); votes != nil {
		return append(found, votes...)
	}
	if proposes(s) {
		found = append(found, Request{Kind: NewProposal, Proposal: r.proposed(s)})
		if !s.has(voteWords) || len(r.Open) == 0 {
			return found
		}
	}
	if r.speaksOfVoting(s) {
		found = append(found, Request{Kind: UnclearVote})
	}
	return found
}

// doubtContradictions makes unclear the votes on any proposal that gets both a yes and a no.
func doubtContradictions(found []Request) {
	yes, no := map[string]bool{}, map[string]bool{}
	for _, request := range found {
		if id := request.Proposal.ID; request.Kind == Vote {
			yes[id] = yes[id] || request.Yes
			no[id] = no[id] || !request.Yes
		}
	}
	for i, request := range found {
		if id := request.Proposal.ID; request.Kind == Vote && yes[id] && no[id] {
			found[i].Kind = UnclearVote
		}
	}
}
