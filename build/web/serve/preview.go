package serve

import (
	"maps"
	"path"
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
	shared lazyFiles // the pages that belong to no one issue
	memory *memory
}

// issuePages is one issue's folder of the site.
type issuePages struct {
	issue      *build.Issue
	newest     bool
	copy       *source.Copy // its articles, read at once, since the files may have a fault by the time that a page is wanted
	listing    site.Listing
	withoutPDF lazyFiles
	withPDF    lazyFiles
}

// lazyFiles makes some files the first time that it is called, and gives them with any messages about them.
type lazyFiles func() ([]disk.File, []diag.Message)

func lazily(makeFiles func(*diag.Log) []disk.File) lazyFiles {
	return sync.OnceValues(func() ([]disk.File, []diag.Message) {
		var log diag.Log
		files := makeFiles(&log)
		return files, log.Messages()
	})
}

// newPreview reuses what it can of the last preview, which may be nil.
// With sameArticles, none can have changed, so they are not read again.
func newPreview(zine *build.Zine, last *preview, sameArticles bool, log *diag.Log) *preview {
	p := &preview{issues: map[string]*issuePages{}, memory: newMemory()}
	if last != nil {
		p.memory = last.memory.successor()
	}
	var newestFirst []*issuePages
	for _, issue := range slices.Backward(zine.Issues) {
		pages := &issuePages{issue: issue, newest: p.newest == nil}
		if pages.newest {
			p.newest = pages
		}
		p.issues[strconv.Itoa(issue.Source.Number)] = pages
		newestFirst = append(newestFirst, pages)
	}
	parallel.Each(len(newestFirst), func(i int) {
		pages := newestFirst[i]
		before := last.issue(strconv.Itoa(pages.issue.Source.Number))
		if sameArticles && before != nil && !zine.Source.ShowsGamePictures(pages.issue.Source) {
			pages.copy = before.copy
		} else {
			pages.copy = zine.Source.Copy(pages.issue.Source, log)
		}
		pages.prepare(zine, before, log)
	})
	p.shared = lazily(func(log *diag.Log) []disk.File { return zine.SharedPages(p.listings(zine), true, p.memory, log) })
	return p
}

// prepare works out how the shared pages list an issue. If it is the newest, or its articles have
// changed since the preview before, its page is made now, so that any fault is reported with this save.
func (p *issuePages) prepare(zine *build.Zine, before *issuePages, log *diag.Log) {
	p.withoutPDF = lazily(func(log *diag.Log) []disk.File { return zine.WebEdition(p.issue, p.copy, log).Folder() })
	p.withPDF = lazily(func(log *diag.Log) []disk.File { return zine.Edition(p.issue, p.copy, log).Folder() })
	switch {
	case log.Failed(): // this preview will not be shown
	case !p.newest && !p.standsAs(before): // there may be hundreds, so their files are not kept
		p.listing = p.issue.Listing(zine.WebEdition(p.issue, p.copy, log).Folder())
	case p.newest || !maps.Equal(before.copy.Articles, p.copy.Articles):
		files, found := p.withoutPDF()
		log.Add(found...)
		p.listing = p.issue.Listing(files)
	default:
		p.listing = before.listing
		p.listing.Facts = p.issue.Facts
	}
}

// standsAs reports whether the issue was in the preview before, and has not since been sealed, withdrawn or the reverse.
func (p *issuePages) standsAs(before *issuePages) bool {
	return before != nil && before.issue.SealDigest() == p.issue.SealDigest() && before.issue.Draft == p.issue.Draft
}

func (p *preview) listings(zine *build.Zine) []site.Listing {
	var listings []site.Listing
	for _, issue := range zine.Issues {
		pages := p.issues[strconv.Itoa(issue.Source.Number)]
		listing := pages.listing
		if pages.newest { // the front page gives its PDF's size
			files, _ := pages.withPDF()
			listing = issue.Listing(files)
		}
		listings = append(listings, listing)
	}
	return listings
}

// finish makes what can wait until the page has reloaded, for the sake of its faults and warnings.
func (p *preview) finish(sharedToo bool, log *diag.Log) {
	if p.newest != nil {
		_, found := p.newest.withPDF()
		log.Add(found...)
	}
	if sharedToo && !log.Failed() {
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

// file returns the file at a path. If there is none, the messages may say why.
func (p *preview) file(name string) (file disk.File, ok bool, messages []diag.Message) {
	if p == nil {
		return disk.File{}, false, nil
	}
	folder, name := p.locate(name)
	files, messages := folder()
	file, ok = disk.Lookup(files, name)
	return file, ok, messages
}

func (p *preview) hasFolder(name string) bool {
	_, ok, _ := p.file(name + "/index.html")
	return ok
}

// isUnsealedPDF reports whether a path is that of an issue's PDF that a save could still change.
func (p *preview) isUnsealedPDF(name string) bool {
	pages := p.issue(path.Base(path.Dir(name)))
	return pages != nil && pages.issue.Seal == nil && path.Base(name) == pages.issue.Facts.PDF
}

// locate returns the files among which a path of the site would be, and its name among them.
func (p *preview) locate(address string) (files lazyFiles, name string) {
	rest, inIssues := strings.CutPrefix(address, "issues/")
	number, name, inFolder := strings.Cut(rest, "/")
	pages := p.issues[number]
	switch {
	case !inIssues || !inFolder || pages == nil:
		return p.shared, address
	case name == pages.issue.Facts.PDF:
		return pages.withPDF, name
	}
	return pages.withoutPDF, name
}
