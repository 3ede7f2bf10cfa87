package site

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/maps/draw"
	"jikai/build/parallel"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// A Zine is all that the shared pages are made from. All of it is public.
type Zine struct {
	Title, Tagline string
	URL            string       // ends in "/"; without one there is no feed
	FeedID         string       // the address from which the feed's ids are made, if the site has moved from it
	Houserules     *doc.Section // as they now stand; nil if there are none
	Issues         []Listing    // oldest first
	Proof          bool

	Memory Memory // may be nil
	Design string // a digest of all that decides how the pages look and are worded

	// Variant finds a variant as an issue printed it, for its colours and the centres needed to win. It may return nil.
	// Several goroutines may call it, or Board, at once.
	Variant func(issue int, id string) *board.Variant
	// Board finds the same with its atlas, for the order sheets. It may return nil and nil.
	Board func(issue int, id string) (*board.Variant, *draw.Atlas)
}

// earlierIssues is how many the front page lists after the latest.
const earlierIssues = 5

// A library makes the shared pages. It holds the zine's back issues, and the history of each game in them.
type library struct {
	Zine
	site      *Site
	log       *diag.Log
	issues    []*backIssue // newest first
	histories []*history   // as they were first printed
}

// Shared returns every file of the site that is not in an issue's folder.
func (s *Site) Shared(z Zine, log *diag.Log) []disk.File {
	l := &library{Zine: z, site: s, log: log}
	for _, listing := range z.Issues {
		l.issues = append(l.issues, newBackIssue(listing, s.words, log))
	}
	l.histories = histories(l.issues)
	slices.Reverse(l.issues)

	// The order sheets come first, since other pages link to them.
	var first, then []job
	for _, issues := range slices.Backward(l.volumes()) {
		first = append(first, func() []disk.File { return l.volume(issues) })
	}
	for _, page := range []func() disk.File{l.archive, l.front, l.games, l.search, l.places, l.onward} {
		then = append(then, func() []disk.File { return []disk.File{page()} })
	}
	for _, h := range slices.Backward(l.histories) { // the newest are the likeliest to take long
		first = append(first, func() []disk.File { return l.orderSheet(h) })
		then = append(then, func() []disk.File { return l.history(h) })
	}
	then = append(then, l.houserules, l.feeds, l.calendar)
	return slices.Concat(runAll(first), runAll(then), s.common, s.scripts)
}

// A job makes some of the site's files.
type job func() []disk.File

func runAll(jobs []job) []disk.File {
	files := make([][]disk.File, len(jobs))
	parallel.Each(len(jobs), func(i int) { files[i] = jobs[i]() })
	return slices.Concat(files...)
}

// page returns what every template is told, for the page at an address.
func (l *library) page(address, title string) Page {
	root := strings.Repeat("../", strings.Count(address, "/"))
	page := Page{
		Zine:        l.Title,
		Tagline:     l.Tagline,
		Title:       title,
		Description: l.Tagline,
		Root:        root,
		Static:      root,
		Menu:        menu(l.site.words, address, l.Houserules != nil),
		Proof:       l.Proof,
	}
	if l.URL != "" {
		page.Canonical = l.absolute(address)
		page.Feed = feedFile
	}
	return page
}

// absolute returns the whole URL of an address in the site.
func (l *library) absolute(address string) string {
	return l.URL + strings.TrimSuffix(address, indexFile)
}

func (l *library) front() disk.File {
	page := FrontPage{Page: l.page(indexFile, "")}
	if len(l.issues) > 0 {
		latest := l.issues[0]
		page.Latest = &latest.listed
		page.Logo = latest.Logo.in(latest.folder)
		page.Deadline = deadline(l.site.words, latest.nextDeadline())
		page.Openings = latest.openings()
		page.Description = cmp.Or(l.Tagline, latest.listed.Summary)
		page.Earlier = listed(l.issues[1:min(len(l.issues), 1+earlierIssues)])
		page.Games, _ = l.sortedGames()
		page.Publisher = latest.Facts.Publisher
		page.Contact = l.contact(latest.Facts)
		page.Terms = l.subscriptionTerms(latest.Facts)
	}
	if l.calendarIssue() != nil {
		page.Calendar = calendarFile
	}
	return l.site.render(indexFile, frontLayout, page, l.log)
}

func deadline(w *words.Book, d date.Deadline) Date {
	return Date{Text: w.Deadline(d), ISO: d.Day.String()}
}

func (l *library) archive() disk.File {
	page := ArchivePage{Page: l.page(archiveFile, l.site.words.Say("site.archive"))}
	byDate := slices.Clone(l.issues)
	slices.SortStableFunc(byDate, func(a, b *backIssue) int { return cmp.Compare(b.Facts.Date, a.Facts.Date) })
	for _, issue := range byDate {
		year := issue.Facts.Date.Time().Year()
		if len(page.Years) == 0 || page.Years[len(page.Years)-1].Number != year {
			page.Years = append(page.Years, Year{Number: year})
		}
		last := &page.Years[len(page.Years)-1]
		last.Issues = append(last.Issues, issue.listed)
	}
	return l.site.render(archiveFile, archiveLayout, page, l.log)
}

func (l *library) games() disk.File {
	page := GamesPage{Page: l.page(gamesFile, l.site.words.Say("site.games"))}
	page.Current, page.Finished = l.sortedGames()
	return l.site.render(gamesFile, gamesLayout, page, l.log)
}

func (l *library) search() disk.File {
	page := SearchPage{Page: l.page(searchPageFile, l.site.words.Say("site.search")), Issues: listed(l.issues)}
	return l.site.render(searchPageFile, searchLayout, page, l.log)
}

func (l *library) houserules() []disk.File {
	if l.Houserules == nil {
		return nil
	}
	w := newHTMLWriter(l.site.words)
	w.atRoot = true
	title := cmp.Or(l.Houserules.Title.String(), l.site.words.Say("site.houserules"))
	page := ArticlePage{Page: l.page(houserulesFile, title), Body: w.body(1, l.Houserules.Blocks)}
	// A dead link gets no warning here, since it may be good where the houserules are printed in an issue.
	unlink(w.deadLinks(l.site.commonNames()...), &page.Body)
	return append(w.files, l.site.render(houserulesFile, articleLayout, page, l.log))
}
