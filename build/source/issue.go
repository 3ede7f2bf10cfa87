package source

import (
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
)

// MaxIssue is the highest number that an issue may have.
const MaxIssue = 999999

// An Issue is a folder of content/issues.
type Issue struct {
	Number int
	Dir    string
	At     diag.Place // issue.toml
	Sealed bool
	// SealOnly is set when the folder has a seal and no issue.toml. The fields below are then empty.
	SealOnly bool

	Date     date.Day
	Deadline date.Deadline
	Draft    bool
	Subtitle diag.Text
	Label    diag.Text // the number as printed, if it is not just the number
	DateText diag.Text // the date as printed
	Price    money.Cents
	OwnPrice bool // Price is the issue's own and not the zine's
	Contents []Item
	Openings Openings
	Mailed   *Mailed // nil until the issue is published

	contents  conf.Value
	facsimile conf.Value
	scan      Item // the file that facsimile names, unless the issue is sealed
	files     []Entry
	phoned    []string // the player codes that callers gave
	digests   issueDigests
}

func (l *loader) issues() {
	var files []Entry
	var written []*Issue
	for _, dir := range l.numbered(l.Folder.List(IssuesDir, l.log), true) {
		issue := &Issue{Number: dir.number, Dir: dir.Path, At: dir.At(), files: l.Folder.List(dir.Path, l.log)}
		issue.Sealed = l.Folder.isSealed(dir.Path, l.log)
		switch file, ok := l.onlyTOML(issue.files, "issue.toml"); {
		case ok:
			files, written = append(files, file), append(written, issue)
		case issue.Sealed:
			issue.SealOnly = true
		case len(issue.files) == 0:
			l.unused(dir.Entry, "the folder is empty")
			continue
		default:
			l.log.Errorf(diag.Place{File: dir.Path + "/issue.toml"}, "no such file; every issue needs one, with its date")
		}
		l.Issues = append(l.Issues, issue)
	}
	l.mailed()
	for i, t := range l.parseAll(files) {
		l.issue(written[i], t)
		if i > 0 && written[i].Date != 0 && written[i].Date < written[i-1].Date {
			l.log.Warnf(t.Get("date").At(), "issue %d is dated before issue %d (%s)", written[i].Number, written[i-1].Number, written[i-1].Date)
		}
	}
}

func (l *loader) issue(issue *Issue, t *conf.Table) {
	issue.At, l.published[t.At().File] = t.At(), issue.Sealed
	issue.digests.file = t.Digest()
	issue.Date = t.Need("date").Day()
	issue.Deadline = l.Deadline(t.Get("deadline"))
	if !issue.Deadline.IsZero() && issue.Deadline.Day < issue.Date {
		l.log.Warnf(t.Get("deadline").At(), "the deadline is before the issue's own date, %s", issue.Date)
	}
	issue.Draft = t.Get("draft").Bool()
	issue.Subtitle = t.Get("subtitle").Text()
	issue.Label = label(t.Get("label"))
	issue.DateText = label(t.Get("date_text"))
	issue.Price = l.Price
	if price := t.Get("price"); price.Present() {
		issue.Price, issue.OwnPrice = price.MoneyIn(l.Look.Currency), true
	}
	issue.contents = t.Get("contents")
	issue.facsimile = t.Get("facsimile")
	issue.Openings = l.openings(t)
	if issue.IsFacsimile() {
		issue.Openings.StatedStandbys = true // so that today's list does not pass for the original's
	}
	t.Done()
}

// onlyTOML finds the one TOML file that a folder should have, and warns of any other.
func (l *loader) onlyTOML(entries []Entry, name string) (file Entry, ok bool) {
	for _, e := range entries {
		if e.Is(name) && !ok {
			file, ok = e, true
		} else if looksLikeTOML(e) {
			l.unused(e, "the only TOML file that jikai reads here is "+name)
		}
	}
	return file, ok
}

// looksLikeTOML also catches "8.toml.txt", which is how some editors save "8.toml".
func looksLikeTOML(e Entry) bool {
	return !e.IsDir && strings.Contains(strings.ToLower(e.Name), ".toml")
}
