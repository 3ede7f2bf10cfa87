package scaffold

import (
	"cmp"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/progress"
)

// turnFiles makes a file for each game that is due in the new issue and has none. Last is the issue before.
func (s Started) turnFiles(zine *source.Zine, last *build.Issue, log *diag.Log) (files []disk.File) {
	if last == nil {
		return nil
	}
	for _, g := range zine.Games {
		review := last.Reviews[g.ID]
		if review == nil || s.Number <= g.Start {
			continue
		}
		printed := last.Facts.Games[g.ID].Head()
		name, exists := zine.Folder.NumberedFile(g.Dir, s.Number)
		if exists || printed.Status != progress.Playing {
			continue
		}
		if !s.isDue(g, last) {
			log.Warnf(g.At, "%s gets no turn file: it is not due until %s", g.Name.Value, printed.Deadline.Long())
			continue
		}
		files = append(files, disk.File{Path: name, Data: []byte(s.TurnFile(g, last))})
	}
	return files
}

// TurnFile gives the text of a game's new turn file. Last is the issue before, which has played the game, or is nil.
// For a game that is not due yet, the file only keeps its letters: were it played, everyone else would miss the turn.
func (s Started) TurnFile(g *source.Game, last *build.Issue) string {
	var file kind.TurnFile
	file.Remark("PRIVATE. %s: what arrived for issue %d.", g.Name.Value, s.Number)
	if last == nil {
		return file.String()
	}
	if deadline := last.Facts.Games[g.ID].Head().NextDeadline(); deadline.Day != 0 {
		file.Remark("The deadline is %s.", deadline.WithWeekday())
	}
	if !s.isDue(g, last) {
		file.Line("play = false  # it is not due in this issue, so its letters stay on file")
	}
	last.Reviews[g.ID].WriteSlots(&file, s.Number)
	return file.String()
}

// isDue reports whether a game is to be played in the new issue.
func (s Started) isDue(g *source.Game, last *build.Issue) bool {
	return last.Facts.Deadline == 0 || !s.precedes(last.Facts.Games[g.ID].Head().Deadline)
}

// precedes reports whether a game's deadline belongs to a later issue: that is, whether it is nearer to
// the new issue's deadline than to its date. The date is only a guess, so a few days after it do not count.
func (s Started) precedes(deadline date.Day) bool {
	next := cmp.Or(s.Deadline, s.Date+usualInterval)
	return deadline-s.Date > next-deadline
}
