package replay

import (
	"fmt"
	"slices"

	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
)

// A changed reader
//
// Each release may read letters better than the last, and then an untouched turn file no longer gives
// what was published. That is no drift. The mailing record tells the two apart: it has the edition of
// the reader, and a digest of each turn file.
//
//	the same edition                    any difference is drift
//	another, and a file was edited      any difference is drift
//	another, and no file was edited     no difference is drift
//	no edition recorded                 the kind of game judges, from what was published

// usedFiles follows which of a game's turn files each result rests on.
type usedFiles struct {
	onFile      []int // the issues whose letters may still count
	underResult []int // those that the last result was worked out from
	edited      bool  // a file of onFile is not as it was published
}

// look notes a sealed issue's turn file.
func (u *usedFiles) look(g *source.Game, issue *source.Issue) {
	turn := g.Turns[issue.Number]
	if turn == nil {
		return
	}
	if turn.Corrects() { // so the files before it were edited on purpose
		u.edited = false
	}
	u.onFile = append(u.onFile, issue.Number)
	if hasDigests(issue.Mailed) && issue.Mailed.Digests[g.ID] != turn.Digest {
		u.edited = true
	}
}

func hasDigests(record *source.Mailed) bool { return record != nil && record.Reader != 0 }

// pass moves on from an issue.
func (u *usedFiles) pass(outcome kind.Outcome) {
	if outcome.Decided {
		u.underResult = slices.Clone(u.onFile)
	}
	if outcome.NothingOnFile {
		u.onFile = nil
		u.edited = false
	}
}

// under lists the issues whose files a turn rests on.
func (u *usedFiles) under(turn *source.Turn) []int {
	if !turn.Corrects() {
		return u.onFile
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(u.underResult, u.onFile))))
}

// readerExplains reports whether a sealed turn comes out differently only because letters are now read differently.
func (g *game) readerExplains(view *kind.Issue, record *source.Mailed) bool {
	switch {
	case view.Turn == nil:
		return false
	case !hasDigests(record):
		return g.runner.FirstEditionFits(view, g.used.under(view.Turn))
	}
	return record.Reader != letter.Edition && !g.used.edited
}

// driftHint says what to do about a game's drift, and where to look for its cause if the record tells.
func (g *game) driftHint(view *kind.Issue, record *source.Mailed) string {
	unedited := view.Turn != nil && hasDigests(record) && !g.used.edited
	if unedited && !view.Turn.Corrects() {
		return "this file is as it was published, so the change is elsewhere, as in game.toml or people.toml; " + undoOrCorrect
	}
	return undoOrCorrect
}

// reread notes a turn that readerExplains.
func (i *issueInPlay) reread(at diag.Place) {
	i.Reread = append(i.Reread, diag.Message{
		Severity: diag.Warning,
		At:       at,
		Text:     fmt.Sprintf("these letters are now read differently than when issue %d was sealed; what it printed stands", i.Source.Number),
	})
}
