package game

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// A Proposal is a draw or a concession put to the vote (houserule 18).
type Proposal struct {
	ID     string     `json:"id"`
	Kind   EndingKind `json:"kind"` // Draw or Concession
	Powers []string   `json:"powers"`
}

// A Verdict is all that is ever published of a vote.
type Verdict struct {
	Proposal
	Passes bool `json:"passes"`
}

func (p Proposal) is(id string) bool { return strings.EqualFold(p.ID, strings.TrimSpace(id)) }

// propose announces the turn's proposals, for a vote at the next deadline.
func (r *round) propose() {
	survivors := r.survivors()
	for _, m := range r.turn.Proposals {
		if len(m.Powers) == 0 {
			m.Powers = survivors
		}
		dead := slices.IndexFunc(m.Powers, func(power string) bool { return !r.alive(power) })
		switch {
		case r.ending != nil:
			r.log.Warnf(m.At, "this proposal is not put to the vote: the game is over")
		case dead >= 0:
			r.log.Errorf(m.At, "a proposal may name only surviving powers, and %s is out of the game (houserule 18)", m.Powers[dead])
		case r.Rules.DIAS && m.Kind == Draw && len(m.Powers) < len(survivors):
			r.log.Errorf(m.At, "under dias = true a draw includes all survivors: %s (houserule 18)", diag.Series(survivors, "and"))
		case slices.ContainsFunc(r.proposals, func(p Proposal) bool { return p.is(m.ID) }):
			r.log.Errorf(m.At, "another proposal with the id %q is waiting for the vote", m.ID)
		default:
			r.proposals = append(slices.Clip(r.proposals), m.Proposal)
		}
	}
}

// checkVotes logs each of a letter's votes that is on nothing.
func (r *round) checkVotes(l Letter) {
	var open []string
	for _, p := range r.proposals {
		open = append(open, p.ID)
	}
	for _, v := range l.Votes {
		switch id := v.Proposal.Value; {
		case slices.ContainsFunc(r.proposals, func(p Proposal) bool { return p.is(id) }):
		case slices.ContainsFunc(r.turn.Proposals, func(m Motion) bool { return m.is(id) }):
			if r.turn.Play { // otherwise the letter waits on file for the vote
				r.log.Warnf(v.Proposal.At, "this vote is too early, and is ignored: %q is announced in this issue and voted on in the next turn (houserule 18)", id)
			}
		case len(open) == 0:
			r.log.Errorf(v.Proposal.At, "unknown proposal %q; none is up for a vote at this deadline (houserule 18)", id)
		default:
			r.log.Unknown(v.Proposal.At, "proposal", id, open)
		}
	}
}

// vote settles the open proposals. Of those that pass, the first with the most powers stands.
func (r *round) vote() {
	if r.ending != nil {
		return
	}
	var carried *Proposal
	for _, p := range r.proposals {
		if r.Rules.DIAS && p.Kind == Draw {
			p.Powers = r.survivors()
		}
		passes := r.passes(p)
		r.verdicts = append(r.verdicts, Verdict{p, passes})
		if passes && (carried == nil || len(p.Powers) > len(carried.Powers)) {
			carried = &p
		}
	}
	r.proposals = nil
	if carried != nil {
		r.end(carried.Kind, carried.Powers)
	}
}

// passes needs a yes from every survivor that is not in civil disorder.
func (r *round) passes(p Proposal) bool {
	if slices.ContainsFunc(p.Powers, func(power string) bool { return !r.alive(power) }) {
		return false
	}
	voters, ayes := 0, 0
	for _, t := range r.trays {
		if !r.alive(t.seat.power) || t.seat.disorder && len(t.letters) == 0 {
			continue
		}
		vote := t.vote(p)
		ballot := Ballot{Proposal: p.ID, Power: t.seat.power, NVR: vote == Silent, Yes: r.Rules.NVR.agrees(vote, slices.Contains(p.Powers, t.seat.power))}
		if voters++; ballot.Yes {
			ayes++
		}
		r.ballots = append(r.ballots, ballot)
	}
	return voters > 0 && ayes == voters
}

func (t *tray) vote(p Proposal) Answer {
	return answer(t.letters, func(l Letter) Answer {
		if i := slices.IndexFunc(l.Votes, func(v Vote) bool { return p.is(v.Proposal.Value) }); i >= 0 {
			return l.Votes[i].Answer
		}
		return Silent
	})
}

// agrees reads a power's vote, or its silence (houserule 19).
func (n NVR) agrees(vote Answer, included bool) bool {
	if vote != Silent {
		return vote == Yes
	}
	return n == NVRYes || n == NVRAgainstSelf && !included
}

// String gives "the draw between England and France" or "the concession to Turkey".
func (p Proposal) String() string {
	powers := diag.Series(p.Powers, "and")
	switch {
	case p.Kind == Concession:
		return "the concession to " + powers
	case len(p.Powers) > 2:
		return "the draw among " + powers
	}
	return "the draw between " + powers
}

func (v Verdict) String() string {
	if v.Passes {
		return v.Proposal.String() + " passes"
	}
	return v.Proposal.String() + " fails"
}
