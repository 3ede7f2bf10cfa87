package replay

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"jikai/build/facts"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/progress"
)

// lostFiles follows which of a game's published turn files have been deleted, and what rests on them.
// A letter may stay on file for several issues, so one lost file can matter long after its own.
type lostFiles struct {
	onFile      []lostFile // they may have held letters that are still to count
	underResult []lostFile // the last result was worked out from them
}

// A lostFile is a turn file that a sealed issue had, or may have had.
type lostFile struct {
	name  string
	issue int
	// certain is false if the mailing record is lost too, so that the issue may never have had the file.
	certain bool
}

// look notes whether a sealed issue's turn file has gone.
func (l *lostFiles) look(g *source.Game, issue *source.Issue) {
	if g.HasTurn(issue.Number) {
		return
	}
	file := lostFile{name: fmt.Sprintf("%s/%d.toml", g.Dir, issue.Number), issue: issue.Number}
	file.certain = issue.Mailed != nil && slices.Contains(issue.Mailed.Turns, g.ID)
	possible := issue.Mailed == nil && issue.Number > g.Start
	if file.certain || possible {
		l.onFile = append(l.onFile, file)
	}
}

// pass moves on from an issue. The turn is nil if that has no file.
func (l *lostFiles) pass(turn *source.Turn, outcome kind.Outcome) {
	if outcome.Decided && turn == nil && len(l.onFile) > 0 {
		l.onFile[len(l.onFile)-1].certain = true // no result is printed without a turn file
	}
	if outcome.Decided {
		l.underResult = slices.Clone(l.onFile)
	}
	if outcome.NothingOnFile {
		l.onFile = nil
	}
}

// haveAllFor reports whether no file has gone that a turn depends on. The turn may be nil.
func (l *lostFiles) haveAllFor(turn *source.Turn) bool {
	if turn.Corrects() && len(l.underResult) > 0 {
		return false
	}
	return len(l.onFile) == 0
}

// allowCorrection reports whether the last result can be worked out again, and logs why not.
// Without one of its files, some letters would be left out and nobody would know.
func (l *lostFiles) allowCorrection(turn *source.Turn, log *diag.Log) bool {
	for _, file := range l.underResult {
		if file.certain {
			log.Add(diag.Message{
				At:   turn.Correction.At,
				Text: houserule.Corrections.Citef("the turn of issue %d cannot be adjudicated again: its file is missing", file.issue),
				Hint: fmt.Sprintf("restore %s from a backup, or take out the correction", file.name),
			})
			return false
		}
	}
	for _, file := range l.underResult {
		log.Warnf(turn.Correction.At, "if there was once a file %s, this correction leaves out its letters", file.name)
	}
	return true
}

// warnOfLetters tells the GM that a new result is being worked out without some letters that were on file.
func (l *lostFiles) warnOfLetters(turn *source.Turn, log *diag.Log) {
	for _, file := range l.onFile {
		if file.certain {
			log.Add(diag.Message{
				Severity: diag.Warning,
				At:       turn.At,
				Text:     fmt.Sprintf("%s is missing, so any letters that it left on file do not count", file.name),
				Hint:     "restore it from a backup, or copy its letters into this file",
			})
		}
	}
}

// checkDeletedGames looks for games that were published and whose folders have gone. That is no fault,
// since their reports stand in the seals. But one that had not ended must not vanish without a word.
func (r *replay) checkDeletedGames(sealed map[int]*facts.Issue, log *diag.Log) {
	everPublished := map[string]bool{}
	var newest *source.Issue
	for _, issue := range r.zine.Issues {
		if published := sealed[issue.Number]; published != nil {
			newest = issue
			for _, id := range published.GameIDs() {
				everPublished[strings.ToLower(id)] = true
			}
		}
	}
	for _, g := range r.zine.Games {
		if g.Orphan.Value != "" {
			r.checkOrphan(g, everPublished, log)
		}
	}
	// An archivist has only seals, and starts no new issue for a game to be missing from.
	if newest != nil && !r.zine.Issues[len(r.zine.Issues)-1].SealOnly {
		r.warnOfUnfinished(sealed[newest.Number], log)
	}
}

// checkOrphan checks a game that runs beside one with no folder.
func (r *replay) checkOrphan(g *source.Game, everPublished map[string]bool, log *diag.Log) {
	followed := strings.TrimSpace(g.Orphan.Value)
	if !everPublished[strings.ToLower(followed)] {
		others := slices.DeleteFunc(r.zine.GameIDs(), func(id string) bool { return id == g.ID })
		log.Unknown(g.Orphan.At, "game", followed, others)
		return
	}
	restore := fmt.Sprintf("restore %s from a backup", path.Join(source.GamesDir, followed))
	if !everPublished[strings.ToLower(g.ID)] {
		log.Add(diag.Message{At: g.Orphan.At, Text: "this game cannot start: the one that it runs beside is gone", Hint: restore})
		return
	}
	for _, issue := range r.zine.Issues {
		if turn := g.Turns[issue.Number]; turn != nil && !issue.Sealed {
			log.Add(diag.Message{At: turn.At, Text: "this cannot be played: the game that it runs beside is gone", Hint: restore})
		}
	}
}

func (r *replay) warnOfUnfinished(newest *facts.Issue, log *diag.Log) {
	for _, id := range slices.Sorted(maps.Keys(newest.Games)) {
		published := newest.Games[id].Head()
		if published.Status == progress.Over {
			continue
		}
		gone := id
		if g := r.zine.Game(id); g != nil {
			gone = strings.TrimSpace(g.Orphan.Value)
		}
		if gone == "" {
			continue
		}
		log.Add(diag.Message{
			Severity: diag.Warning,
			At:       diag.Place{File: path.Join(source.GamesDir, gone)},
			Text: fmt.Sprintf("this folder is gone, but %s had not ended in issue %d; it is left out of later issues",
				published.Name, newest.Number),
			Hint: "restore the folder from a backup; if the game is abandoned, end it in its next turn file, so that readers are told",
		})
	}
}
