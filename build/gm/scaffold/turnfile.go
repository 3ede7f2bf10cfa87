package scaffold

import (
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
		if last.Facts.Deadline != 0 && s.precedes(printed.Deadline) {
			log.Warnf(g.At, "%s gets no turn file: it is not due until %s", g.Name.Value, printed.Deadline.Long())
			continue
		}
		var file kind.TurnFile
		file.Remark("PRIVATE. %s: what arrived for issue %d.", g.Name.Value, s.Number)
		if printed.Deadline != 0 {
			file.Remark("The deadline is %s.", printed.Deadline.WithWeekday())
		}
		review.WriteSlots(&file, s.Number)
		files = append(files, disk.File{Path: name, Data: []byte(file.String())})
	}
	return files
}

// precedes reports whether a game's deadline belongs to a later issue: that is, whether it is nearer to
// the new issue's deadline than to its date. The date is only a guess, so a few days after it do not count.
func (s Started) precedes(deadline date.Day) bool { return deadline-s.Date > s.Deadline-deadline }
