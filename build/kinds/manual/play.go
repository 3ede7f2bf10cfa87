package manual

import (
	"slices"

	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

type runner struct {
	seated.Game
	engine  *seats.Manual
	rules   diag.Text // the name of the rules that it is played by
	turns   map[int]*seats.ManualTurn
	reports map[int]diag.Text // the GM's, in markdown
	status  progress.Status   // after the last issue
}

func (r *runner) Finished(*kind.Issue) bool { return r.status == progress.Over }

func (r *runner) Play(issue *kind.Issue, log *diag.Log) kind.Facts {
	if issue.Published != nil {
		// Whatever the GM ruled was right by definition, so only its result is held to the seal.
		log = new(diag.Log)
	}
	turn := r.turns[issue.Number]
	seating := r.engine.Play(r.Issue(issue), turn, log)
	f := &Facts{
		Facts:  r.Facts(issue, seating, r.engine.Standing()),
		Rules:  facts.Text(r.rules),
		Report: facts.Text(r.reports[issue.Number]),
	}
	f.Press = facts.PressOf(r.engine.Press(log))
	f.Statements = facts.StatementsOf(r.engine.Statements(log))
	if turn != nil {
		f.Season = progress.Season(turn.Season.Value)
		f.Correction = facts.Text(turn.Correction)
	}
	r.status = f.Status
	return f
}

// CanAdopt takes any game with seats, since a GM may go on by hand with one that jikai began.
func (r *runner) CanAdopt(published kind.Facts) bool { return seated.In(published) != nil }

func (r *runner) Adopt(issue *kind.Issue) []string {
	r.status = issue.Published.Head().Status
	return r.engine.Adopt(seated.Published(issue))
}

func (r *runner) Outcome(issue *kind.Issue) kind.Outcome {
	mail := r.engine.Review()
	outcome := seated.Outcome(r.engine.Standing(), mail)
	outcome.Review = review{Review: mail, people: r.Zine.People}
	outcome.Cast = r.engine.Cast()
	outcome.NothingOnFile = true // its letters count only in their own issue
	if issue.Turn != nil {
		outcome.Decided = issue.Turn.Decides
	} else if published, ok := issue.Published.(*Facts); ok {
		outcome.Decided = published.hasResult(issue.Number)
	}
	return outcome
}

// hasResult reports whether the facts show that a turn was played in the issue with a number.
func (f *Facts) hasResult(issue int) bool {
	return f.Season != "" || f.Report.Value != "" || f.EndsIn(issue)
}

// FirstEditionFits looks only at the times of phone calls, since the words of a letter are the GM's to read.
func (r *runner) FirstEditionFits(issue *kind.Issue, _ []int) bool {
	return slices.ContainsFunc(r.turns[issue.Number].Letters, func(l seats.Letter) bool {
		return letter.TimesMayDecide([]letter.Letter{l.Letter})
	})
}
