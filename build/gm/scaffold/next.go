package scaffold

import (
	"fmt"
	"path"
	"strings"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// Started is a new issue, and the files that were written for it.
type Started struct {
	Number         int
	Date, Deadline date.Day
	Time           date.TimeOfDay // of the deadline, if the last had one
	Files          []string
}

// NextDeadline gives the day and the time together.
func (s Started) NextDeadline() date.Deadline { return date.Deadline{Day: s.Deadline, Time: s.Time} }

// Next starts the next issue as a draft, with a turn file for each game that is due. A file that is there is kept.
func Next(folder *source.Folder, today date.Day, log *diag.Log) (Started, error) {
	next, edits, err := PlanNext(folder, today, log)
	if err != nil {
		return Started{}, err
	}
	return next, folder.Store.Write(edits...)
}

// PlanNext gives what Next would write, to be part of a larger change.
func PlanNext(folder *source.Folder, today date.Day, log *diag.Log) (Started, []disk.Edit, error) {
	zine := build.LoadQuietly(folder, log)
	if zine == nil {
		return Started{}, nil, nil
	}
	next := Started{Number: 1, Date: today, Deadline: today + usualInterval}
	var last *build.Issue
	if n := len(zine.Issues); n > 0 {
		last = zine.Issues[n-1]
		next.Number = last.Source.Number + 1
		next.Date, next.Deadline = datesAfter(zine.Issues)
		next.Time = last.Facts.DeadlineTime
		next.Time = zine.Source.Zone.Deadline(next.NextDeadline().Moment()).Time // summer time may have begun or ended
		if last.Draft {
			log.Warnf(last.Source.At, "issue %d is still a draft, and the new turn files show the games as it leaves them", last.Source.Number)
		}
	}
	if next.Number > source.MaxIssue {
		log.Errorf(last.Source.At, "there can be no issue after %d, which is the highest number", source.MaxIssue)
		return Started{}, nil, nil
	}
	files, err := next.issueFiles(zine.Source, last)
	if err != nil {
		return Started{}, nil, err
	}
	files = append(files, next.turnFiles(zine.Source, last, log)...)
	for _, f := range files {
		next.Files = append(next.Files, folder.Path(f.Path))
	}
	return next, added(files...), nil
}

func quotedList(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = conf.Quote(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

var openings = lazy.Compile(`(?ims)^[ \t]*\[\[[ \t]*opening[ \t]*\]\].*`)

func (s Started) issueFiles(zine *source.Zine, last *build.Issue) ([]disk.File, error) {
	values := struct {
		Started
		Contents string // as TOML; empty if the last issue listed none
		Openings string
	}{Started: s}
	names := []string{"issue.toml", source.Editorial}
	if last != nil {
		// The openings are copied as typed, remarks and all: they are the only tables that an issue.toml has.
		text, _ := zine.Folder.Text(last.Source.At.File, new(diag.Log))
		values.Openings = openings.FindString(text.Value)

		if contents, hasEditorial := zine.StandingContents(last.Source); contents != nil {
			values.Contents = quotedList(contents)
			if !hasEditorial {
				names = names[:1]
			}
		}
	}
	var files []disk.File
	for _, name := range names {
		data, err := fill("starter/next/"+name, values)
		if err != nil {
			return nil, err
		}
		files = append(files, disk.File{Path: path.Join(source.IssuesDir, fmt.Sprint(s.Number), name), Data: data})
	}
	return files, nil
}
