package diplomacy

import (
	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/progress"
)

type runner struct {
	seated.Game
	setup      *game.Setup
	start      *board.Setup    // the [position] of game.toml, if it has one
	houserules game.Houserules // today's
	turns      map[int]*game.Turn

	engine *game.Game      // nil before the first issue
	status progress.Status // after the last issue

	// The last issue as the files give it, and how that differs from any seal.
	played      *Facts
	differences []string
}

// Variant and FirstDeadline are what a Bourse needs to know of the game that it runs beside.

func (r *runner) Variant() *board.Variant      { return r.setup.Variant }
func (r *runner) FirstDeadline() date.Deadline { return r.setup.Charter.FirstDeadline }

// Prepare takes an issue's letters apart, which is a quarter of the work of playing them.
func (r *runner) Prepare(issue int) func() { return r.turns[issue].ReadAhead(r.setup.Variant) }

func (r *runner) Finished(*kind.Issue) bool { return r.status == progress.Over }

func (r *runner) Play(issue *kind.Issue, log *diag.Log) kind.Facts {
	if r.engine == nil {
		r.engine = game.New(r.setup)
	}
	published, sealed := issue.Published.(*Facts)
	houserules := r.houserules
	if sealed { // a change to the houserules never reaches back
		houserules = published.Houserules
		r.keepAutumnAsPrinted(issue.Number, published)
	}
	account := r.engine.Play(r.Issue(issue), houserules, r.turns[issue.Number], log)
	f := &Facts{Facts: r.Facts(issue, account.Seating, r.engine.Standing()), Report: account.Report}
	f.Header.Season = account.Report.Season()
	if !sealed { // printed press stands, whatever the rules are now
		f.Press = facts.PressOf(r.engine.Press(log))
		f.Statements = facts.StatementsOf(r.engine.Statements(log))
	}
	r.status = f.Status
	r.played = f
	return f
}

func (r *runner) CanAdopt(published kind.Facts) bool {
	_, ok := published.(*Facts)
	return ok
}

func (r *runner) Adopt(issue *kind.Issue) []string {
	published := issue.Published.(*Facts)
	r.status = published.Status
	r.differences = r.engine.Adopt(seated.Published(issue), published.Report)
	return r.differences
}

func (r *runner) Outcome(issue *kind.Issue) kind.Outcome {
	standing, mail := r.engine.Standing(), r.engine.Review()
	outcome := seated.Outcome(standing, mail.Review)
	outcome.Review = Review{Review: mail, people: r.Zine.People}
	outcome.Cast = r.engine.Cast()

	// No letter is taken until after the start, and orders stay on file only until moves are played.
	underWay := issue.Number > r.Source.Start
	outcome.NothingOnFile = !underWay || standing.Season != ""
	if issue.Turn != nil {
		outcome.Decided = underWay && issue.Turn.Decides
	} else if published, sealed := issue.Published.(*Facts); sealed {
		outcome.Decided = len(published.Steps) > 0 || published.EndsIn(issue.Number)
	}
	return outcome
}
