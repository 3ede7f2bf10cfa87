package serve

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/parallel"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
)

// A preview is one build, drafts included. A page or a PDF is made only when it is first wanted,
// so a save shows almost as soon in a long run as in a short one.
type preview struct {
	issues map[string]*issuePages // by number
	newest *issuePages
	shared part
}

type issuePages struct {
	issue      *build.Issue
	newest     bool
	copy       *source.Copy // read at once, since the files may have a fault by the time that it is set
	listing    site.Listing
	web, whole part // without and with the PDF
}

// A part makes some files the first time that it is called, and gives them with what was found wrong.
type part func() ([]disk.File, []diag.Message)

func newPart(makeFiles func(*diag.Log) []disk.File) part {
	return sync.OnceValues(func() ([]disk.File, []diag.Message) {
		var log diag.Log
		files := makeFiles(&log)
		return files, log.Messages()
	})
}

// newPreview takes from the last one what it can: the articles too, if sameCopy says that none can have changed.
func newPreview(zine *build.Zine, last *preview, sameCopy bool, log *diag.Log) *preview {
	p := &preview{issues: map[string]*issuePages{}}
	var newestFirst []*issuePages
	for _, issue := range slices.Backward(zine.Issues) {
		pages := &issuePages{issue: issue, newest: p.newest == nil}
		p.issues[strconv.Itoa(issue.Source.Number)], p.newest = pages, cmp.Or(p.newest, pages)
		newestFirst = append(newestFirst, pages)
	}
	parallel.Each(len(newestFirst), func(i int) {
		pages := newestFirst[i]
		before := last.issue(strconv.Itoa(pages.issue.Source.Number))
		if sameCopy && before != nil {
			pages.copy = before.copy
		} else {
			pages.copy = zine.Source.Copy(pages.issue.Source, log)
		}
		pages.prepare(zine, before, log)
	})
	p.shared = newPart(func(log *diag.Log) []disk.File { return zine.SharedPages(p.listings(zine), true, log) })
	return p
}

// prepare sets an issue at once if it is the newest or its articles have changed, to list it and to find its faults.
func (p *issuePages) prepare(zine *build.Zine, before *issuePages, log *diag.Log) {
	p.web = newPart(func(log *diag.Log) []disk.File { return zine.WebEdition(p.issue, p.copy, log).Folder() })
	p.whole = newPart(func(log *diag.Log) []disk.File { return zine.Edition(p.issue, p.copy, log).Folder() })
	switch {
	case log.Failed():
	case before == nil && !p.newest: // there may be hundreds, so their files are not kept
		p.listing = p.issue.Listing(zine.WebEdition(p.issue, p.copy, log).Folder())
	case p.newest || !maps.Equal(before.copy.Articles, p.copy.Articles):
		files, found := p.web()
		log.Add(found...)
		p.listing = p.issue.Listing(files)
	default:
		p.listing = before.listing
		p.listing.Facts, p.listing.Draft = p.issue.Facts, p.issue.Draft
	}
}

func (p *preview) listings(zine *build.Zine) []site.Listing {
	var listings []site.Listing
	for _, issue := range zine.Issues {
		pages := p.issues[strconv.Itoa(issue.Source.Number)]
		if listings = append(listings, pages.listing); pages.newest { // the front page gives its PDF's size
			files, _ := pages.whole()
			listings[len(listings)-1] = issue.Listing(files)
		}
	}
	return listings
}

// finish makes what can wait until the page has reloaded, for the sake of its faults and warnings.
func (p *preview) finish(log *diag.Log) {
	if p.newest != nil {
		_, found := p.newest.whole()
		log.Add(found...)
	}
	if !log.Failed() {
		_, found := p.shared()
		log.Add(found...)
	}
}

func (p *preview) issue(number string) *issuePages {
	if p == nil {
		return nil
	}
	return p.issues[number]
}

// file returns the file at a path. If there is none, found may say why.
func (p *preview) file(name string) (data []byte, ok bool, found []diag.Message) {
	if p == nil {
		return nil, false, nil
	}
	part := p.shared
	if steps := strings.SplitN(name, "/", 3); len(steps) == 3 && steps[0] == "issues" && p.issues[steps[1]] != nil {
		pages := p.issues[steps[1]]
		if name, part = steps[2], pages.web; name == pages.issue.Facts.PDF {
			part = pages.whole
		}
	}
	files, found := part()
	data, ok = disk.Find(files, name)
	return data, ok, found
}
