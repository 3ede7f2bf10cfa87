package game

import (
	"slices"
	"strings"

	"jikai/engine/base/words"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/seats"
)

// A Proposal is a draw or a concession. It is announced in one issue, and voted on in the next turn.
type Proposal struct {
	ID     string           `json:"id"`
	Kind   seats.EndingKind `json:"kind"` // Draw or Concession
	Powers []seats.Power    `json:"powers"`
}

// String gives "the draw between England and France" or "the concession to Turkey".
func (p Proposal) String() string { return p.In(nil) }

// In is String in a zine's own words.
func (p Proposal) In(w *words.Book) string {
	powers := w.And(seats.Names(p.Powers))
	switch {
	case p.Kind == seats.Concession:
		return w.Say("diplomacy.concession", "powers", powers)
	case len(p.Powers) > 2:
		return w.Say("diplomacy.draw_of_more", "powers", powers)
	}
	return w.Say("diplomacy.draw_of_two", "powers", powers)
}

func (p Proposal) hasID(id string) bool { return strings.EqualFold(p.ID, strings.TrimSpace(id)) }

// A Verdict is all that is ever published of a vote.
type Verdict struct {
	Proposal
	Passes bool `json:"passes"`
}

func (v Verdict) String() string {
	if v.Passes {
		return v.Proposal.String() + " passes"
	}
	return v.Proposal.String() + " fails"
}

// propose announces the turn's proposals, for a vote at the next deadline.
func (r *round) propose() {
	survivors := r.survivors()
	for _, m := range r.turn.Proposals {
		if len(m.Powers) == 0 {
			m.Powers = survivors
		}
		out := slices.IndexFunc(m.Powers, r.isOut)
		switch {
		case r.seats.Over():
			r.log.Warnf(m.At, "this proposal is not put to the vote: the game is over")
		case out >= 0:
			houserule.Proposals.Errorf(r.log, m.At, "a proposal may name only surviving powers, and %s is out of the game", m.Powers[out])
		case r.mustIncludeAll(m.Proposal) && len(m.Powers) < len(survivors):
			houserule.Proposals.Errorf(r.log, m.At, "under dias = true a draw includes all survivors: %s", seats.Series(survivors, "and"))
		case r.awaitsVote(m.ID):
			r.log.Errorf(m.At, "another proposal with the id %q is waiting for the vote", m.ID)
		default:
			r.proposals = append(slices.Clip(r.proposals), m.Proposal)
		}
	}
}

func (r *round) mustIncludeAll(p Proposal) bool { return r.houserules.DIAS && p.Kind == seats.Draw }

func (r *round) awaitsVote(id string) bool {
	return slices.ContainsFunc(r.proposals, func(p Proposal) bool { return p.hasID(id) })
}

// checkVotes logs each of a letter's votes that is on no open proposal.
func (r *round) checkVotes(l Letter) {
	var open []string
	for _, p := range r.proposals {
		open = append(open, p.ID)
	}
	for _, vote := range l.Votes {
		id, at := vote.Proposal.Value, vote.Proposal.At
		announcedNow := slices.ContainsFunc(r.turn.Proposals, func(m Motion) bool { return m.hasID(id) })
		switch {
		case r.awaitsVote(id):
		case announcedNow && !r.turn.Play: // the letter waits on file for the vote
		case announcedNow:
			houserule.Proposals.Warnf(r.log, at,
				"this vote is too early, and is ignored: %q is announced in this issue and voted on in the next turn", id)
		case len(open) == 0:
			houserule.Proposals.Errorf(r.log, at, "unknown proposal %q; none is up for a vote at this deadline", id)
		default:
			r.log.Unknown(at, "proposal", id, open)
		}
	}
}

// vote settles the open proposals. Of those that pass, the first with the most powers ends the game.
func (r *round) vote() {
	if r.seats.Over() {
		return
	}
	var carried *Proposal
	for _, p := range r.proposals {
		if r.mustIncludeAll(p) {
			p.Powers = r.survivors()
		}
		passes := r.passes(p)
		r.report.Verdicts = append(r.report.Verdicts, Verdict{p, passes})
		if passes && (carried == nil || len(p.Powers) > len(carried.Powers)) {
			carried = &p
		}
	}
	r.proposals = nil
	if carried != nil {
		r.seats.End(carried.Kind, carried.Powers)
	}
}

// passes reports whether every survivor says yes. One in civil disorder has a say only if it wrote.
func (r *round) passes(p Proposal) bool {
	if slices.ContainsFunc(p.Powers, r.isOut) {
		return false
	}
	voters, ayes := 0, 0
	for _, in := range r.inboxes {
		power := in.seat.Power
		abandoned := in.seat.Disorder && len(in.letters) == 0
		if r.isOut(power) || abandoned {
			continue
		}
		vote := seats.LastAnswer(in.letters, func(l Letter) seats.Answer { return l.voteOn(p) })
		yes := r.houserules.NVR.agrees(vote, slices.Contains(p.Powers, power))
		r.ballots = append(r.ballots, Ballot{Proposal: p.ID, Power: power, Yes: yes, NVR: vote == seats.Silent})
		voters++
		if yes {
			ayes++
		}
	}
	return voters > 0 && ayes == voters
}

func (l Letter) voteOn(p Proposal) seats.Answer {
	for _, vote := range l.Votes {
		if p.hasID(vote.Proposal.Value) {
			return vote.Answer
		}
	}
	return seats.Silent
}

// agrees reads a power's vote, or its silence. Included says whether the power would share in the result.
func (n NVR) agrees(vote seats.Answer, included bool) bool {
	if vote != seats.Silent {
		return vote == seats.Yes
	}
	return n == NVRYes || n == NVRAgainstSelf && !included
}
