package serve

import (
	"maps"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/site"
	"jikai/build/source"
	"jikai/engine/diag"
)

// A preview is one good build, drafts included. Most issues are set only when they are asked for,
// so a save shows as soon in a long run as in a short one.
type preview struct {
	shared []disk.File
	issues map[string]*issuePages // by number
}

type issuePages struct {
	copy    *source.Copy // read with the rest, since the files may have a fault by the time that it is set
	listing site.Listing
	// edition sets the issue, the first time. After a fault it gives nil.
	edition func() (*build.Edition, *diag.Log)
}

func newPreview(folder *source.Folder, last *preview, log *diag.Log) *preview {
	zine := build.Load(folder, log)
	pages := make([]*issuePages, len(zine.Issues))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := len(pages) - 1; i >= 0; i-- { // the newest takes longest
		group.Go(func() error {
			pages[i] = newIssuePages(zine, zine.Issues[i], last, log)
			return nil
		})
	}
	_ = group.Wait() // faults go to the log
	if log.Failed() {
		return nil
	}
	p := &preview{issues: map[string]*issuePages{}}
	var listings []site.Listing
	for i, issue := range zine.Issues {
		p.issues[strconv.Itoa(issue.Source.Number)], listings = pages[i], append(listings, pages[i].listing)
	}
	p.shared = zine.SharedPages(listings, true, log)
	return p
}

// newIssuePages sets the newest issue at once, and any other as far as is needed to list it and to find its faults.
func newIssuePages(zine *build.Zine, issue *build.Issue, last *preview, log *diag.Log) *issuePages {
	copy := zine.Source.Copy(issue.Source, log)
	p := &issuePages{copy: copy, edition: sync.OnceValues(func() (*build.Edition, *diag.Log) {
		found := new(diag.Log)
		return zine.Edition(issue, copy, found), found
	})}
	var edition *build.Edition
	switch before := last.issue(strconv.Itoa(issue.Source.Number)); {
	case log.Failed():
	case issue == zine.Issues[len(zine.Issues)-1]:
		var found *diag.Log
		edition, found = p.edition()
		log.Add(found.Messages()...)
	case before != nil && maps.Equal(before.copy.Articles, copy.Articles):
		p.listing = before.listing
		p.listing.Facts, p.listing.Draft = issue.Facts, issue.Draft
	default:
		edition = zine.WebEdition(issue, copy, log)
	}
	if edition != nil {
		p.listing = issue.Listing(edition)
	}
	return p
}

func (p *preview) issue(number string) *issuePages {
	if p == nil {
		return nil
	}
	return p.issues[number]
}

// file returns the file at a path, or else the faults that keep its issue from being set, if any.
func (p *preview) file(name string) (data []byte, ok bool, faults []diag.Message) {
	if parts := strings.SplitN(name, "/", 3); len(parts) == 3 && parts[0] == "issues" && p.issue(parts[1]) != nil {
		edition, found := p.issue(parts[1]).edition()
		if edition == nil {
			return nil, false, found.Messages()
		}
		data, ok = edition.File(parts[2])
	} else if p != nil {
		data, ok = disk.Find(p.shared, name)
	}
	return data, ok, nil
}
