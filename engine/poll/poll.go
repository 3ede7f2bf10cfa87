// Package poll tallies ranked ballots. The ballots are private; only the table is printed.
//
// Each place on a ballot is worth some points. A ballot gives all of its points or none: it is void
// unless it is signed, in time, and has one name in every place. The GM may allow short ballots.
package poll

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

const (
	DefaultPlaces = 14
	MaxPlaces     = 100
	MaxCandidates = 500
)

// Rules are one poll's settings.
type Rules struct {
	Points       []int             // for each place on a ballot, from the first
	Candidates   []string          // if there are any, no other name may be ranked
	ShortBallots bool              // a ballot that leaves some places empty still counts
	SameAs       map[string]string // the name that a folded spelling stands for

	candidateNamed map[string]string // by folded name; Tally fills it in
}

// Descending gives the usual points: as many for first as there are places, down to 1.
func Descending(places int) []int {
	points := make([]int, places)
	for i := range points {
		points[i] = places - i
	}
	return points
}

// A Ballot is one voter's ranking.
type Ballot struct {
	At         diag.Place
	Issue      int    // for which it arrived
	Voter      string // empty if it is unsigned
	Date       date.Moment
	Received   date.Moment
	AcceptLate bool          // the GM takes it, however late it came
	Due        date.Deadline // the deadline that it was sent for
	Reading
	// FirstRanking is the ranking as the first release read it. Only a published ballot needs one.
	FirstRanking [][]string
	letter.Email
}

// A Fate is what became of a ballot.
type Fate string

const (
	Counted    Fate = "counted"
	Unsigned   Fate = "unsigned"
	Incomplete Fate = "incomplete"
	Tied       Fate = "tied"
	Late       Fate = "late"
	Superseded Fate = "superseded"
)

// A Verdict is one ballot's fate, for the GM.
type Verdict struct {
	Ballot
	Fate Fate
}

// A Result is the table that is printed.
type Result struct {
	Counted int        `json:"counted"`
	Void    int        `json:"void"`
	Table   []Standing `json:"table"`
}

// A Standing is one row of the table. Equal points and first places share a rank.
type Standing struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Points int    `json:"points"`
	Firsts int    `json:"firsts"`
}

// Tally counts the ballots, and says what became of each.
func (r Rules) Tally(ballots []Ballot, log *diag.Log) (Result, []Verdict) {
	r.candidateNamed = r.foldedCandidates()
	verdicts := r.verdicts(ballots, log)
	result := Result{Table: []Standing{}}
	count := count{}
	for i, b := range ballots {
		if verdicts[i].Fate != Superseded {
			log.Add(b.Doubts...)
		}
		switch verdicts[i].Fate {
		case Counted:
			result.Counted++
			count.add(b, r)
		case Superseded:
		default:
			result.Void++
		}
	}
	if len(r.Candidates) == 0 {
		count.warnOfSlips(log)
	}
	result.Table = append(result.Table, count.table()...)
	return result, verdicts
}

// verdicts gives each ballot its fate. Of one voter's valid ballots the latest counts, and of those the last listed.
func (r Rules) verdicts(ballots []Ballot, log *diag.Log) []Verdict {
	verdicts := make([]Verdict, len(ballots))
	inForce := map[string]int{} // the index of each voter's ballot
	for i, b := range ballots {
		fate, why, hint := r.judge(b)
		verdicts[i] = Verdict{Ballot: b, Fate: fate}
		voter := person.Fold(b.Voter)
		other, votedBefore := inForce[voter]
		switch {
		case fate != Counted:
			log.Add(diag.Message{Severity: diag.Warning, At: b.At, Text: "this ballot is void: " + why, Hint: hint})
		case !votedBefore:
			inForce[voter] = i
		case letter.Compare(b.envelope(), ballots[other].envelope()) < 0:
			verdicts[i].Fate = Superseded
			letter.WarnIfUndated(b.envelope(), ballots[other].envelope(), log)
		default:
			verdicts[other].Fate = Superseded
			letter.WarnIfUndated(ballots[other].envelope(), b.envelope(), log)
			inForce[voter] = i
		}
	}
	return verdicts
}

// envelope has what decides which of two ballots is the later.
func (b Ballot) envelope() letter.Letter {
	return letter.Letter{At: b.At, Date: b.Date, Received: b.Received, Email: b.Email}
}

// judge says whether a ballot is valid, or else why not, and how the GM may overrule that.
func (r Rules) judge(b Ballot) (fate Fate, why, hint string) {
	places := len(r.Points)
	ranking := b.Ranking[:min(len(b.Ranking), places)]
	switch arrived := cmp.Or(b.Received, b.Date); {
	case person.Fold(b.Voter) == "":
		return Unsigned, "it is unsigned", ""
	case b.Due.MissedBy(arrived) && !b.AcceptLate:
		return Late, "it is late, " + b.Due.Lateness(arrived), letter.AcceptLateHint
	case slices.ContainsFunc(ranking, func(place []string) bool { return len(place) > 1 }):
		return Tied, "it has a tie", ""
	}
	seen := map[string]bool{}
	for _, name := range slices.Concat(ranking...) {
		name, eligible := r.canonical(name)
		switch key := person.Fold(name); {
		case key == "":
		case !eligible:
			return Incomplete, fmt.Sprintf("it is incomplete, since %q is not a candidate%s", name, diag.DidYouMean(name, r.Candidates)), ""
		case seen[key]:
			return Incomplete, fmt.Sprintf("it is incomplete, since it ranks %q twice", name), ""
		default:
			seen[key] = true
		}
	}
	if len(seen) == places || r.ShortBallots && len(seen) > 0 {
		return Counted, "", ""
	}
	if len(seen) > 0 {
		hint = "to count such ballots, add to game.toml: short_ballots = true"
	}
	return Incomplete, fmt.Sprintf("it is incomplete, with %d of the %d places filled", len(seen), places), hint
}

// canonical gives the name that a spelling stands for, and whether it may be ranked.
func (r Rules) canonical(written string) (name string, eligible bool) {
	name = cmp.Or(r.SameAs[person.Fold(written)], written)
	if candidate, ok := r.candidateNamed[person.Fold(name)]; ok {
		return candidate, true
	}
	return name, len(r.Candidates) == 0
}

// foldedCandidates returns the candidates by their folded names. Of two that fold alike, it has the first.
func (r Rules) foldedCandidates() map[string]string {
	named := make(map[string]string, len(r.Candidates))
	for _, candidate := range slices.Backward(r.Candidates) {
		named[person.Fold(candidate)] = candidate
	}
	return named
}
