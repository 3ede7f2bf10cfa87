package poll

import (
	"cmp"

	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/poll"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A runner keeps a poll's ballots on file until a turn counts them, which closes it.
type runner struct {
	game          *source.Game
	people        *person.Roll
	rules         poll.Rules
	question      diag.Text
	firstDeadline date.Deadline
	turns         map[int]turn

	deadline date.Deadline // the last one printed
	ballots  []poll.Ballot
	closed   bool

	// These are of the issue just played.
	result   *poll.Result // nil unless it printed the table
	verdicts []poll.Verdict
}

func (r *runner) Finished(*kind.Issue) bool { return r.closed }

func (r *runner) Play(issue *kind.Issue, log *diag.Log) kind.Facts {
	r.result, r.verdicts = nil, nil
	if issue.Turn != nil {
		r.count(issue, log)
	} else if r.deadline.IsZero() || issue.Number <= r.game.Start {
		r.deadline = cmp.Or(r.firstDeadline, issue.Deadline)
	}

	f := &Facts{Poll: Poll{
		Question:     facts.Text(r.question),
		Points:       r.rules.Points,
		Candidates:   r.rules.Candidates,
		ShortBallots: r.rules.ShortBallots,
		Result:       r.result,
	}}
	if r.result != nil {
		f.Poll.Correction = facts.Text(issue.Turn.Correction)
	}
	switch {
	case r.closed:
		f.Status = progress.Over
	case issue.Number < r.game.Start:
		f.Status = progress.Forming
		f.SetDeadline(r.deadline)
	default:
		f.Status = progress.Playing
		f.SetDeadline(r.deadline)
	}
	return f
}

// count takes in a turn's ballots and, unless they are held, closes the poll. A correction counts it again.
func (r *runner) count(issue *kind.Issue, log *diag.Log) {
	turn := r.turns[issue.Number]
	if r.closed && !issue.Turn.Corrects() {
		if len(turn.ballots) > 0 {
			log.Warnf(turn.ballots[0].At, "the poll was counted in an earlier issue, so these ballots are ignored")
		}
		return
	}
	for _, ballot := range turn.ballots {
		ballot.Issue = issue.Number
		ballot.Due = r.deadline
		r.ballots = append(r.ballots, ballot)
	}
	rules := r.rules
	if published, sealed := issue.Published.(*Facts); sealed { // a change of rule never reaches back
		rules.ShortBallots = published.Poll.ShortBallots
	}
	result, verdicts := rules.Tally(r.ballots, log)
	r.verdicts = verdicts
	r.closed = !issue.Turn.Held && len(r.ballots) > 0
	if r.closed {
		r.result = &result
	} else {
		r.deadline = cmp.Or(turn.deadline, issue.Deadline, r.deadline)
	}
}

// Outcome never says that nothing is on file, because a correction counts every ballot again.
func (r *runner) Outcome(*kind.Issue) kind.Outcome {
	return kind.Outcome{
		Review:  review{verdicts: r.verdicts, rules: r.rules, people: r.people},
		Decided: r.result != nil,
	}
}
