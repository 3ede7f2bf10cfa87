package site

import (
	"html/template"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
)

// The site's addresses, from its root.
const (
	indexFile      = "index.html"
	archiveFile    = "archive.html"
	gamesFile      = "games/" + indexFile
	houserulesFile = "houserules.html"
	searchPageFile = "search.html"
	feedFile       = "feed.xml"
)

// IssueFolder is where an issue's own files lie in the site.
func IssueFolder(number int) string { return "issues/" + strconv.Itoa(number) }

func gameURL(id string) string { return "games/" + fileURL(id) + "/" + indexFile }

// Issue returns the files of an issue's folder, by their names in it, less the PDF and the facts.
// They depend on no other issue, and need nothing outside the folder in order to be read.
func (s *Site) Issue(d *doc.Document, f *facts.Issue, log *diag.Log) []disk.File {
	w := newHTMLWriter()
	listed := contents{Summary: summary(d.Sections), Sections: []sectionEntry{}}
	page := IssuePage{
		Page: Page{
			Zine: d.Masthead.Title, Tagline: f.Tagline.Value, Title: d.Masthead.Number, Description: listed.Summary,
			Root: "../../", Menu: menu("", false), Proof: d.Proof,
		},
		Number: d.Masthead.Number, Subtitle: d.Masthead.Subtitle, Price: d.Masthead.Price,
		Date: Date{Text: d.Masthead.Date, ISO: d.Day.String()}, PDF: fileURL(f.PDF),
	}
	if f.URL != "" {
		page.Canonical, page.Feed = f.URL+IssueFolder(f.Number)+"/", feedFile
	}
	for _, section := range d.Sections { // before any heading can take one
		w.ids[section.ID]++
	}
	page.Colophon = w.body(1, d.Colophon)
	for _, section := range d.Sections {
		written := w.section(section)
		page.Sections = append(page.Sections, written)
		listed.Sections = append(listed.Sections, sectionEntry{
			ID: section.ID, Kind: section.Kind, Game: section.Game, Title: written.Name, Kicker: section.Kicker, Figures: w.figures,
		})
	}
	pieces := []*template.HTML{&page.Colophon}
	for i := range page.Sections {
		pieces = append(pieces, &page.Sections[i].Title, &page.Sections[i].Body)
	}
	dead := w.deadLinks(s.besides(f.PDF, facts.File, indexFile)...)
	warnOfDeadLinks(dead, log)
	unlink(dead, pieces...)

	own := []disk.File{s.render(indexFile, issueLayout, page, log), listed.file(), w.search.file()}
	return slices.Concat(own, s.common, w.files)
}

// besides returns the names of the common files, and some more.
func (s *Site) besides(names ...string) []string {
	for _, file := range s.common {
		names = append(names, file.Path)
	}
	return names
}

func (w *htmlWriter) section(from doc.Section) Section {
	section := Section{ID: from.ID, Kind: string(from.Kind), Kicker: from.Kicker, Name: sectionName(from)}
	if from.Game != "" {
		section.History = "../../" + gameURL(from.Game)
	}
	w.figures = nil
	w.search.startSection(from.ID, section.Name)
	w.search.add(from.Kicker + "\n")
	level := 1
	if len(from.Title) > 0 {
		w.styledText(from.Title)
		section.Title, level = w.take(), 2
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
	to := slices.IndexFunc(blocks, func(b doc.Block) bool { return !announces(b) })
	return slices.Concat(blocks[:to], blocks[from:from+1], blocks[to:from], blocks[from+1:])
}

func announces(block doc.Block) bool {
	switch b := block.(type) {
	case doc.Paragraph:
		return b.Role == doc.Headline
	case doc.Inset:
		return b.Kind == doc.Notice
	}
	return false
}

// menu lists the site's parts. An issue's page lists only those that every site will always have.
func menu(current string, houserules bool) []Link {
	links := []Link{{Title: "Archive", URL: archiveFile}, {Title: "Games", URL: gamesFile}}
	if houserules {
		links = append(links, Link{Title: "Houserules", URL: houserulesFile})
	}
	links = append(links, Link{Title: "Search", URL: searchPageFile})
	for i := range links {
		links[i].Current = links[i].URL == current
	}
	return links
}
