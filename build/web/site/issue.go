package site

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
)

// The site's addresses, from its root.
const (
	indexFile      = "index.html"
	archiveFile    = "archive.html"
	gamesFile      = "games/" + indexFile
	houserulesFile = "houserules.html"
	searchPageFile = "search.html"
	onwardFile     = "onward.html"
	calendarFile   = "deadlines.ics"
	feedFile       = "feed.xml"
)

// IssueFolder is where an issue's own files lie in the site.
func IssueFolder(number int) string { return "issues/" + strconv.Itoa(number) }

func gameURL(id string) string { return "games/" + fileURL(id) + "/" + indexFile }

// Issue returns the files of an issue's folder, by their names in it, less the PDF and the facts.
// They depend on no other issue, and need nothing outside the folder in order to be read.
func (s *Site) Issue(d *doc.Document, f *facts.Issue, log *diag.Log) []disk.File {
	w := newHTMLWriter(s.words)
	listed := contents{Summary: summary(d.Sections), Sections: []sectionEntry{}}
	page := s.newIssuePage(d, f)
	page.Description = listed.Summary
	listed.Logo = w.logo(d.Masthead.Logo)
	page.Logo = listed.Logo.in("")
	for _, section := range d.Sections { // reserve their ids, before any heading can take one
		w.ids[section.ID]++
	}
	page.Colophon = w.body(1, d.Colophon)
	for _, section := range d.Sections {
		written := w.section(section)
		page.Sections = append(page.Sections, written)
		listed.Sections = append(listed.Sections, sectionEntry{
			ID:      section.ID,
			Kind:    section.Kind,
			Game:    section.Game,
			Title:   written.Name,
			Kicker:  section.Kicker,
			Figures: w.figures,
		})
	}
	for i, p := range w.search.list {
		w.search.list[i].Section = s.searchTitle(f, p.Section)
	}
	dead := w.deadLinks(append(s.commonNames(), f.PDF, facts.File, indexFile)...)
	warnOfDeadLinks(dead, log)
	unlink(dead, page.written()...)

	own := []disk.File{s.render(indexFile, issueLayout, page, log), listed.file(), w.search.file()}
	return slices.Concat(own, s.common, w.files)
}

// searchTitle is a section's title in the search. A transcription says that it is one, since
// a search shows a passage far from the page's own notice.
func (s *Site) searchTitle(f *facts.Issue, title string) string {
	if f.Facsimile {
		return s.words.Say("facsimile.found_in", "title", title)
	}
	return title
}

// newIssuePage returns an issue's page with only its masthead filled in.
func (s *Site) newIssuePage(d *doc.Document, f *facts.Issue) IssuePage {
	page := IssuePage{
		Page: Page{
			Zine:    d.Masthead.Title,
			Tagline: f.Tagline.Value,
			Title:   d.Masthead.Number,
			Root:    "../../",
			Menu:    issueMenu(s.words),
			Proof:   d.Proof,
		},
		Number:   d.Masthead.Number,
		Subtitle: d.Masthead.Subtitle,
		Price:    d.Masthead.Price,
		Date:     Date{Text: d.Masthead.Date, ISO: d.Day.String()},
		PDF:      fileURL(f.PDF),

		Facsimile: f.Facsimile,
		Previous:  "../../" + onwardURL(wayBefore(f.Number)),
		Next:      "../../" + onwardURL(wayAfter(f.Number)),
	}
	if f.URL != "" {
		page.Canonical = f.URL + IssueFolder(f.Number) + "/"
		page.Feed = feedFile
	}
	return page
}

// written returns each part of the page that was made from the issue's words.
func (p *IssuePage) written() []*template.HTML {
	parts := []*template.HTML{&p.Colophon}
	for i := range p.Sections {
		parts = append(parts, &p.Sections[i].Title, &p.Sections[i].Body)
	}
	return parts
}

// commonNames returns the names of the stylesheet and the assets.
func (s *Site) commonNames() []string {
	var names []string
	for _, file := range s.common {
		names = append(names, file.Path)
	}
	return names
}

func (w *htmlWriter) section(from doc.Section) Section {
	section := Section{ID: from.ID, Kind: string(from.Kind), Kicker: from.Kicker, Name: cmp.Or(sectionName(from), w.words.Say("site.untitled"))}
	if from.Game != "" {
		section.History = "../../" + gameURL(from.Game)
	}
	w.figures = nil
	w.search.startSection(from.ID, section.Name)
	w.search.add(from.Kicker + "\n")
	level := 1
	if len(from.Title) > 0 {
		w.styledText(from.Title)
		section.Title = w.take()
		level = 2
	}
	section.Body = w.body(level, mapFirst(from))
	return section
}

// mapFirst moves a game's map up to follow its headline and notices, since readers look for it first.
func mapFirst(section doc.Section) []doc.Block {
	blocks := section.Blocks
	from := slices.IndexFunc(blocks, func(b doc.Block) bool {
		figure, drawn := b.(doc.Figure)
		return drawn && !figure.Chart
	})
	if section.Kind != doc.Game || from < 0 {
		return blocks
	}
	to := slices.IndexFunc(blocks, func(b doc.Block) bool { return !isHeadlineOrNotice(b) })
	return slices.Concat(blocks[:to], blocks[from:from+1], blocks[to:from], blocks[from+1:])
}

func isHeadlineOrNotice(block doc.Block) bool {
	switch b := block.(type) {
	case doc.Paragraph:
		return b.Role == doc.Headline
	case doc.Inset:
		return b.Kind == doc.Notice
	}
	return false
}

// issueMenu is the menu of an issue's page. That never changes, and the houserules may come and go.
func issueMenu(w *words.Book) []Link {
	links := menu(w, "", true)
	for i := range links {
		if links[i].URL == houserulesFile {
			links[i].URL = onwardURL(wayToHouserules)
		}
	}
	return links
}

// menu lists the site's parts.
func menu(w *words.Book, current string, houserules bool) []Link {
	links := []Link{{Title: w.Say("site.archive"), URL: archiveFile}, {Title: w.Say("site.games"), URL: gamesFile}}
	if houserules {
		links = append(links, Link{Title: w.Say("site.houserules"), URL: houserulesFile})
	}
	links = append(links, Link{Title: w.Say("site.search"), URL: searchPageFile})
	for i := range links {
		links[i].Current = links[i].URL == current
	}
	return links
}
