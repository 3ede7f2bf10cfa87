package site

import (
	"cmp"
	"encoding/xml"
	"strings"
	"time"

	"jikai/build/disk"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// feedIssues is how many of the newest issues the feed holds.
const feedIssues = 25

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Title    string      `xml:"title"`
	Subtitle string      `xml:"subtitle,omitempty"`
	ID       string      `xml:"id"`
	Updated  string      `xml:"updated"`
	Author   string      `xml:"author>name"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomEntry struct {
	Title     string     `xml:"title"`
	ID        string     `xml:"id"`
	Published string     `xml:"published"`
	Updated   string     `xml:"updated"`
	Links     []atomLink `xml:"link"`
	Summary   string     `xml:"summary,omitempty"`
	Content   struct {
		Type string `xml:"type,attr"`
		HTML string `xml:",chardata"`
	} `xml:"content"`
}

type atomLink struct {
	Rel    string `xml:"rel,attr"`
	Type   string `xml:"type,attr"`
	Href   string `xml:"href,attr"`
	Length int64  `xml:"length,attr,omitempty"`
}

type sitemap struct {
	XMLName xml.Name      `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	Pages   []sitemapPage `xml:"url"`
}

type sitemapPage struct {
	Address string `xml:"loc"`
}

// feeds returns the files that are for programs, and that need the site's whole address.
func (l *library) feeds() []disk.File {
	if l.URL == "" {
		return nil
	}
	return []disk.File{l.xmlFile(feedFile, l.feed()), l.xmlFile("sitemap.xml", l.sitemap())}
}

func (l *library) xmlFile(name string, root any) disk.File {
	data, err := xml.MarshalIndent(root, "", " ")
	if err != nil {
		l.log.Errorf(diag.Place{}, "cannot make %s: %v", name, err)
	}
	return disk.File{Path: name, Data: []byte(xml.Header + string(data) + "\n")}
}

func (l *library) feed() atomFeed {
	feed := atomFeed{
		Title:    l.Title,
		Subtitle: l.Tagline,
		ID:       l.idOf(indexFile),
		Author:   l.Title,
		Links: []atomLink{
			{Rel: "self", Type: "application/atom+xml", Href: l.URL + feedFile},
			{Rel: "alternate", Type: "text/html", Href: l.URL},
		},
	}
	var newest date.Day
	for _, issue := range l.issues[:min(len(l.issues), feedIssues)] {
		feed.Entries = append(feed.Entries, l.entry(issue))
		newest = max(newest, issue.Facts.Date)
	}
	if len(l.issues) == 0 {
		newest = date.Of(1970, time.January, 1)
	} else if publisher := l.issues[0].Facts.Publisher; publisher != "" {
		feed.Author = publisher
	}
	feed.Updated = timestamp(newest)
	return feed
}

// idOf gives the id of the feed or of an entry: the address that its page had when the feed began.
func (l *library) idOf(address string) string {
	return cmp.Or(l.FeedID, l.URL) + strings.TrimSuffix(address, indexFile)
}

// FeedIDIn reads the id of the feed of a site that was built before. It gives nothing if there is none.
func FeedIDIn(read func(name string) []byte) string {
	data := read(feedFile)
	var feed atomFeed
	if err := xml.Unmarshal(data, &feed); err != nil {
		return ""
	}
	return feed.ID
}

// timestamp gives noon, so that readers in most of the world see the day that was printed.
func timestamp(day date.Day) string { return day.Time().Add(date.Noon).Format(time.RFC3339) }

func (l *library) entry(issue *backIssue) atomEntry {
	f := issue.Facts
	address := l.absolute(issue.listed.URL)
	entry := atomEntry{
		Title:     f.Title.Value + " " + issue.listed.Number,
		ID:        l.idOf(issue.listed.URL),
		Summary:   issue.Summary,
		Published: timestamp(f.Date),
		Updated:   timestamp(f.Date),
		Links: []atomLink{
			{Rel: "alternate", Type: "text/html", Href: address},
			{Rel: "enclosure", Type: "application/pdf", Href: l.URL + issue.listed.PDF, Length: issue.PDFBytes},
		},
	}
	if !f.Subtitle.IsZero() {
		entry.Title += ": " + f.Subtitle.Value
	}
	if issue.Draft {
		entry.Title += " (draft)"
	}
	var html strings.Builder
	html.WriteString("<p>" + escape(issue.Summary) + "</p><ul>")
	for _, link := range issue.listed.Contents {
		html.WriteString("<li>" + openLink(l.URL+link.URL) + escape(link.Title) + "</a></li>")
	}
	html.WriteString("</ul>")
	entry.Content.Type = "html"
	entry.Content.HTML = html.String()
	return entry
}

func (l *library) sitemap() (m sitemap) {
	add := func(address string) { m.Pages = append(m.Pages, sitemapPage{l.absolute(address)}) }
	add(indexFile)
	for _, link := range menu(l.site.words, "", l.Houserules != nil) {
		add(link.URL)
	}
	for _, issue := range l.issues {
		add(issue.listed.URL)
	}
	for _, h := range l.histories {
		add(gameURL(h.id))
	}
	return m
}
