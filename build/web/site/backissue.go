package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
)

// A Listing is what the shared pages need from an issue's folder.
type Listing struct {
	Facts    *facts.Issue // whose games may be unread
	Seal     string       // a digest of its seal, if it has one
	Contents []byte       // its ContentsFile
	PDFBytes int64
	Draft    bool
	Words    WordsReader // if it is nil or gives nil, the search's index leaves the issue out
}

// A WordsReader gives an issue's WordsFile as the site or the proof has it. It is called only if the index has to be made.
type WordsReader func(proof bool, log *diag.Log) []byte

// A backIssue is a Listing with its contents decoded.
type backIssue struct {
	Listing
	contents
	words  *words.Book
	log    *diag.Log
	folder string // ends in "/"
	listed Issue  // as templates see it
}

func newBackIssue(listing Listing, w *words.Book, log *diag.Log) *backIssue {
	f := listing.Facts
	b := &backIssue{Listing: listing, words: w, log: log, folder: IssueFolder(f.Number) + "/"}
	if err := json.Unmarshal(listing.Contents, &b.contents); err != nil {
		log.Warnf(diag.Place{}, "the site cannot list the contents of issue %d, whose %s is missing or damaged", f.Number, ContentsFile)
	}
	b.listed = Issue{
		Number:   f.PrintedNumber(w),
		Subtitle: f.Subtitle.Value,
		Summary:  b.Summary,
		Date:     Date{Text: f.PrintedDate(w), ISO: f.Date.String()},
		URL:      b.folder + indexFile,
		PDF:      b.folder + fileURL(f.PDF),
		PDFSize:  fileSize(w, listing.PDFBytes),
		Draft:    listing.Draft,

		Facsimile: f.Facsimile,
	}
	for _, section := range b.Sections {
		b.listed.Contents = append(b.listed.Contents, Link{Title: section.Title, URL: b.url(section)})
	}
	return b
}

func listed(issues []*backIssue) []Issue {
	list := make([]Issue, len(issues))
	for i, issue := range issues {
		list[i] = issue.listed
	}
	return list
}

// fileSize counts in thousands, as file managers do.
func fileSize(w *words.Book, bytes int64) string {
	if bytes == 0 { // a preview has not made the file
		return ""
	}
	if kb := (bytes + 500) / 1000; kb < 1000 {
		return w.Say("site.kilobytes", "number", max(kb, 1))
	}
	tenths := (bytes + 50_000) / 100_000
	return w.Say("site.megabytes", "number", fmt.Sprintf("%d%s%d", tenths/10, w.Say("money.decimal_mark"), tenths%10))
}

// url leads to a section, or to the top of the page for the zero section.
func (b *backIssue) url(section sectionEntry) string {
	if section.ID == "" {
		return b.folder + indexFile
	}
	return b.folder + indexFile + "#" + fileURL(section.ID)
}

// section finds a section by its kind and game. It returns the zero section if the issue's contents left it out.
func (b *backIssue) section(kind doc.SectionKind, game string) sectionEntry {
	for _, section := range b.Sections {
		if section.Kind == kind && section.Game == game {
			return section
		}
	}
	return sectionEntry{}
}

// gameIDs lists the games in the order in which they were printed. Any that were not printed come first.
func (b *backIssue) gameIDs() []string {
	places := map[string]int{}
	for i, section := range b.Sections {
		places[section.Game] = 1 + i
	}
	return slices.SortedFunc(slices.Values(b.Facts.GameIDs()), func(x, y string) int {
		return cmp.Or(cmp.Compare(places[x], places[y]), cmp.Compare(x, y))
	})
}

// report reads one game's part in the issue. If that is damaged it logs a fault.
func (b *backIssue) report(id string) (r report, ok bool) {
	f, err := b.Facts.With(id)
	if err != nil {
		b.log.Add(diag.Message{
			Text: fmt.Sprintf("the sealed %s of issue %d is damaged: %v", facts.File, b.Facts.Number, err),
			Hint: "restore the seal from a backup",
		})
		return report{}, false
	}
	game := compose.ReportOf(f, id)
	return report{
		Header:   game.Head(),
		Overview: game.Overview(b.words),
		id:       id,
		game:     game,
		facts:    f,
		issue:    b,
		section:  b.section(doc.Game, id),
	}, true
}

// reports reads every game's part, in the order of gameIDs.
func (b *backIssue) reports() (list []report) {
	for _, id := range b.gameIDs() {
		if r, ok := b.report(id); ok {
			list = append(list, r)
		}
	}
	return list
}

// nextDeadline is the issue's own, or else the first that any game has.
func (b *backIssue) nextDeadline() date.Deadline {
	next := b.Facts.NextDeadline()
	if !next.IsZero() {
		return next
	}
	for _, r := range b.reports() {
		due := r.NextDeadline()
		isToCome := due.Day >= b.Facts.Date
		isSoonest := next.IsZero() || due.Compare(next) < 0
		if isToCome && isSoonest {
			next = due
		}
	}
	return next
}
