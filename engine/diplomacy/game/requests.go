package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/request"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/seats"
)

// A letter may ask for things in its own words. A plain vote is counted. Anything else changes the
// game too much to be guessed at, so the GM is given the line that would do it.

// votable gives the proposals that are open, as the reader of requests needs them.
func (r *round) votable() (open []request.Proposal) {
	for _, p := range r.proposals {
		open = append(open, r.forReader(p))
	}
	return open
}

func (r *round) forReader(p Proposal) request.Proposal {
	powers := p.Powers
	if len(powers) == 0 {
		powers = r.survivors()
	}
	converted := request.Proposal{ID: p.ID, Concession: p.Kind == seats.Concession}
	for _, name := range powers {
		converted.Powers = append(converted.Powers, powerNamed(r.setup.Variant, name))
	}
	return converted
}

// requestsIn finds what the new text of a letter asks for.
func (r *round) requestsIn(l Letter, script order.Script) []request.Request {
	if len(script.Chat) == 0 {
		return nil
	}
	v := r.setup.Variant
	reader := request.Reader{Variant: v, Writer: powerNamed(v, l.Power), Open: r.published.proposals}
	requests := reader.Find(script.Prose())
	for i, found := range requests {
		overlaps := func(s order.Span) bool {
			return found.Offset < int(s.End) && int(s.Start) < found.Offset+len(found.Words)
		}
		if found.Kind == request.Vote && slices.ContainsFunc(script.Governed, overlaps) { // a vote may not be conditional
			requests[i].Kind = request.UnclearVote
		}
	}
	return requests
}

// heedRequests adds a new letter's plain votes to it, and warns of its other requests. The letter's keys override its words.
func (r *round) heedRequests(set *orderSet) {
	keyed := set.Letter
	for _, found := range r.requestsIn(keyed, set.parsedText) {
		at := set.parsedText.Text.PlaceOf(found.Offset)
		warn := func(rule houserule.Rule, what, hint string) {
			text := rule.Citef("%s's letter %s: %q", set.Power, what, found.Words)
			r.log.Add(diag.Message{Severity: diag.Warning, At: at, Mark: found.Words, Text: text, Hint: hint})
		}
		switch found.Kind {
		case request.Vote:
			if !keyed.votesOn(found.Proposal.ID) {
				vote := Vote{Proposal: diag.Text{Value: found.Proposal.ID, At: at}, Answer: answerOf(found.Yes)}
				set.Votes = append(slices.Clip(set.Votes), vote)
			}
		case request.UnclearVote:
			if len(r.published.proposals) == 0 {
				warn(houserule.Proposals, "seems to vote, but no proposal is up for a vote", "to put one to the next vote, "+r.proposalLines(found.Proposal))
			} else if line := r.votesLine(keyed); line != "" {
				warn(houserule.Proposals, "may hold a vote that is not plain enough to count", line)
			}
		case request.Resignation:
			if keyed.Resign == seats.Silent {
				warn(houserule.Resignation, "seems to resign", "if it does, add to the set: resign = true; if not, resign = false")
			}
		case request.Separation:
			if keyed.Separate == seats.Silent && !r.turn.Separate {
				warn(houserule.Separation, "seems to ask for separate seasons", "if it does, add to the set: separate = true; if not, separate = false")
			}
		case request.NewProposal:
			if !r.isAnnounced(found.Proposal) {
				warn(houserule.Proposals, "seems to propose an end to the game", "to put it to the vote, "+r.proposalLines(found.Proposal))
			}
		}
	}
}

func answerOf(yes bool) seats.Answer {
	if yes {
		return seats.Yes
	}
	return seats.No
}

func (l Letter) votesOn(id string) bool { return l.voteOn(Proposal{ID: id}) != seats.Silent }

var bareKey = lazy.Compile(`^[A-Za-z0-9_-]+$`)

// votesLine tells the GM how to record a letter's votes. It is empty if the letter's key has them all.
func (r *round) votesLine(l Letter) string {
	var entries []string
	for _, p := range r.published.proposals {
		key := p.ID
		if !bareKey.MatchString(key) {
			key = strconv.Quote(key)
		}
		if !l.votesOn(p.ID) {
			entries = append(entries, key+` = "yes"`)
		}
	}
	if entries == nil {
		return ""
	}
	return `to count it, add to the set, with "yes" or "no": votes = { ` + strings.Join(entries, ", ") + " }"
}

// isAnnounced reports whether the turn file already puts a proposal to the vote.
func (r *round) isAnnounced(asked request.Proposal) bool {
	return slices.ContainsFunc(r.turn.Proposals, func(m Motion) bool {
		return len(asked.Powers) == 0 || r.forReader(m.Proposal).SameAs(asked)
	})
}

// proposalLines gives the table that would announce a proposal.
func (r *round) proposalLines(p request.Proposal) string {
	var id string
	var names []string
	for _, power := range p.Powers {
		name := r.setup.Variant.Nation(power).Name
		id += strings.ToLower(string([]rune(name)[:1]))
		names = append(names, strconv.Quote(name))
	}
	result := `draw = "all"`
	switch {
	case p.Concession && len(names) == 0:
		result = `concede = "POWER"`
	case p.Concession:
		result = "concede = " + names[len(names)-1]
	case len(names) > 1:
		result = "draw = [" + strings.Join(names, ", ") + "]"
	}
	return fmt.Sprintf("end the file with three lines: [[proposal]], id = %q, %s", cmp.Or(id, "end"), result)
}
