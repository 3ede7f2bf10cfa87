package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
)

// Adopting a seal
//
// What an issue published stands, whatever the GM's files now say. Yet a sealed turn cannot simply be
// skipped, because a seal holds nothing private: it does not know whose letters are still on file, and
// a correction needs the turn as the files give it. So each game goes through a sealed issue in two steps.
//
//  1. Play: the turn is played from the files, as if it were new.
//  2. Adopt: everything public (positions, prices, players, deadlines) is overwritten with what was
//     printed, and the game lists what that changed.
//
// If the list is not empty, the files have drifted from the seal. Drift never changes a result: a
// build warns of it, and verify fails. It is not reported in three cases. The GM may have edited the turn
// on purpose, and declared a correction in the next. Or something that the turn rests on may be gone,
// since an absent source is no fault and the turn can then not be expected to come out the same.
// Or the files are as they were, and it is jikai that now reads their letters differently (reread.go).

// replaySealed takes one game through a sealed issue.
func (r *replay) replaySealed(g *game, issue *issueInPlay, view *kind.Issue) {
	published, _ := issue.sealed.Games[g.ID].(kind.Facts)
	if published == nil || !g.runner.CanAdopt(published) {
		if view.Turn != nil {
			issue.drift(view.Turn.At, "that issue did not report this game", undoOrCorrect)
		}
		g.sitOut()
		return
	}
	view.Published = published
	if record := issue.Source.Mailed; record != nil {
		view.Recorded = true
		view.Cast = record.Cast[g.ID]
	}
	g.lost.look(g.Game, issue.Source)
	g.used.look(g.Game, issue.Source)

	var log diag.Log
	g.runner.Play(view, &log)
	differences := g.runner.Adopt(view)
	outcome := g.runner.Outcome(view)
	if r.canCheck(g, view, outcome) && !g.isCorrected(view.Number) {
		at := g.At
		if view.Turn != nil {
			at = view.Turn.At
		}
		switch record := issue.Source.Mailed; {
		case len(differences) == 0 && !log.Failed():
		case g.readerExplains(view, record):
			issue.reread(at)
		default:
			issue.faultsAreDrift(&log)
			issue.driftBy(at, differences, g.driftHint(view, record))
		}
	}
	r.keep(g, issue, outcome)
}

// canCheck reports whether the sources still have all that a sealed turn was worked out from.
func (r *replay) canCheck(g *game, view *kind.Issue, outcome kind.Outcome) bool {
	if !g.lost.haveAllFor(view.Turn) {
		return false
	}
	if view.Turn == nil { // then only the start of the game is news, and that comes from game.toml
		return view.Number == g.Start && view.Published.Head().Status != progress.Forming
	}
	people := r.zine.People
	codeIsLost := func(l letter.Letter) bool { return l.Code != "" && !people.Lists(l.From) }
	if slices.ContainsFunc(outcome.Letters, codeIsLost) {
		return false
	}
	// With neither people.toml nor the mailing record, nothing says whose name a key stood for.
	namesAreLost := people.Open() && !view.Recorded
	return !(namesAreLost && outcome.Strangers)
}

// isCorrected reports whether a later turn declares a correction while an issue's is still the last result.
func (g *game) isCorrected(issue int) bool {
	for _, turn := range g.TurnsAfter(issue) {
		if turn.Corrects() {
			return true
		}
		if turn.Decides {
			return false
		}
	}
	return false
}

const undoOrCorrect = "what was published stands; undo the change, or declare a correction in the game's next turn"

// drift records a result that the sources no longer give.
func (i *issueInPlay) drift(at diag.Place, how, hint string) {
	i.Drift = append(i.Drift, diag.Message{
		At:   cmp.Or(at, i.Source.At),
		Text: fmt.Sprintf("this no longer gives what issue %d published: %s", i.Source.Number, how),
		Hint: hint,
	})
}

// mostDifferences is how many are spelt out: after a few, the rest follow from them.
const mostDifferences = 6

// driftBy records the first few of a game's differences, if it has any.
func (i *issueInPlay) driftBy(at diag.Place, differences []string, hint string) {
	if len(differences) == 0 {
		return
	}
	shown := slices.Clone(differences[:min(len(differences), mostDifferences)])
	if more := len(differences) - len(shown); more > 0 {
		shown = append(shown, "and "+diag.Count(more, "more difference"))
	}
	i.drift(at, strings.Join(shown, "; "), hint)
}

// faultsAreDrift records the faults found in replaying a sealed issue. It had none when it was published.
func (i *issueInPlay) faultsAreDrift(log *diag.Log) {
	for _, m := range log.Messages() {
		if m.Severity == diag.Error {
			i.drift(m.At, m.Text, undoOrCorrect)
		}
	}
}
