package poll

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"jikai/build/kinds/kind"
	"jikai/engine/base/diag"
	"jikai/engine/poll"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

func (r *runner) CanAdopt(published kind.Facts) bool {
	_, ok := published.(*Facts)
	return ok
}

func (r *runner) Adopt(issue *kind.Issue) []string {
	published := issue.Published.(*Facts)
	was, now := published.Poll.Result, r.result
	r.closed = published.Status == progress.Over
	r.deadline = cmp.Or(published.NextDeadline(), r.deadline)
	r.result = was

	switch {
	case was == nil && now == nil:
		return nil
	case was == nil:
		return []string{"the poll was not counted then, and now it is"}
	case now == nil:
		return []string{"the poll's table is different: now it is not counted at all"}
	}
	changes := r.changes(was, now, issue.Recorded)
	if len(changes) > 0 {
		changes[0] = "the poll's table is different: " + changes[0]
	}
	return changes
}

// FirstEditionFits counts the ballots again, as the first release read them.
func (r *runner) FirstEditionFits(issue *kind.Issue, _ []int) bool {
	published := issue.Published.(*Facts).Poll.Result
	if published == nil || issue.Turn.Held || len(r.ballots) == 0 {
		return false
	}
	var ballots []poll.Ballot
	for _, ballot := range r.ballots {
		ballots = append(ballots, ballot.InFirstEdition())
	}
	result, _ := r.rules.Tally(ballots, new(diag.Log))
	return len(r.changes(published, &result, issue.Recorded)) == 0
}

// A score is one name's row of the table.
type score struct{ points, firsts int }

func (s score) String() string {
	return diag.Count(s.points, "point") + " (" + diag.Count(s.firsts, "first") + ")"
}

// changes compares two tables person by person, whatever those people are called today.
// Only the mailing record says who has been renamed. Without it, a new name is taken for an old one.
func (r *runner) changes(was, now *poll.Result, recorded bool) (changes []string) {
	names := map[string]string{}
	scoresOf := func(result *poll.Result) map[string]score {
		scores := map[string]score{}
		for _, row := range result.Table {
			key := person.Fold(nameToday(row.Name, r.people))
			names[key] = cmp.Or(names[key], row.Name)
			scores[key] = score{row.Points, row.Firsts}
		}
		return scores
	}
	before, after := scoresOf(was), scoresOf(now)

	sameScore := func(a, b poll.Standing) bool { return a.Points == b.Points && a.Firsts == b.Firsts }
	maybeRenamed := !recorded && len(names) > len(before)
	if maybeRenamed && slices.EqualFunc(was.Table, now.Table, sameScore) {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(names)) {
		if before[key] != after[key] {
			changes = append(changes, fmt.Sprintf("%s had %s, and now has %s", names[key], before[key], after[key]))
		}
	}
	return changes
}
