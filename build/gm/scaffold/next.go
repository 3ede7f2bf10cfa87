package scaffold

import (
	"fmt"
	"path"
	"regexp"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// longestLag is the most days between a deadline and its issue that is taken for a habit and not a mishap.
const longestLag = 14

// Started is a new issue, and the files that were written for it.
type Started struct {
	Number         int
	Date, Deadline date.Day
	Files          []string
}

// Next starts the next issue as a draft, with a turn file for each game that is due. A file that is there is kept.
func Next(folder *source.Folder, today date.Day, log *diag.Log) (Started, error) {
	zine := build.LoadQuietly(folder, log)
	if zine == nil {
		return Started{}, nil
	}
	next := Started{Number: 1, Date: today, Deadline: today + usualInterval}
	var last *build.Issue
	if n := len(zine.Issues); n > 0 {
		last = zine.Issues[n-1]
		next.Number = last.Source.Number + 1
		next.Date, next.Deadline = datesAfter(zine.Issues)
		if last.Draft {
			log.Warnf(last.Source.At, "issue %d is still a draft, and the new turn files show the games as it leaves them", last.Source.Number)
		}
	}
	if next.Number > source.MaxIssue {
		log.Errorf(last.Source.At, "there can be no issue after %d, which is the highest number", source.MaxIssue)
		return Started{}, nil
	}
	files, err := next.issueFiles(folder, last)
	if err != nil {
		return Started{}, err
	}
	files = append(files, next.turnFiles(zine.Source, last, log)...)
	for _, f := range files {
		next.Files = append(next.Files, folder.Path(f.Path))
	}
	return next, disk.Create(folder.Path("."), files, audienceOf)
}

// datesAfter keeps the zine's rhythm: the same days from deadline to issue, and from issue to deadline.
func datesAfter(issues []*build.Issue) (day, deadline date.Day) {
	last := issues[len(issues)-1].Facts
	interval, lag := date.Day(usualInterval), date.Day(0)
	if len(issues) > 1 {
		before := issues[len(issues)-2].Facts
		if last.Date > before.Date {
			interval = last.Date - before.Date
		}
		if gap := last.Date - before.Deadline; gap > 0 && gap <= longestLag {
			lag = gap
		}
	}
	if last.Deadline <= last.Date {
		return last.Date + interval, last.Date + 2*interval
	}
	day = last.Deadline + lag
	return day, day + last.Deadline - last.Date
}

var openings = regexp.MustCompile(`(?ims)^[ \t]*\[\[[ \t]*opening[ \t]*\]\].*`)

func (s Started) issueFiles(folder *source.Folder, last *build.Issue) ([]disk.File, error) {
	values := struct {
		Started
		Openings string
	}{Started: s}
	if last != nil { // copied as typed, remarks and all: they are the only tables that an issue.toml has
		text, _ := folder.Text(last.Source.At.File, new(diag.Log))
		values.Openings = openings.FindString(text.Value)
	}
	var files []disk.File
	for _, name := range []string{"issue.toml", "editorial.md"} {
		data, err := fill("starter/next/"+name, values)
		if err != nil {
			return nil, err
		}
		files = append(files, disk.File{Path: path.Join(source.IssuesDir, fmt.Sprint(s.Number), name), Data: data})
	}
	return files, nil
}
