package build

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"jikai/build/disk"
	"jikai/build/parallel"
	"jikai/build/source"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
)

// The folders of the output.
const (
	publicDir  = "public"
	proofDir   = "proof"
	privateDir = "private"
	rebuiltDir = "rebuilt"
)

// Options say where a command writes, and how it tells of its progress.
type Options struct {
	Out      string // the zine's own out/ if empty
	Waiting  func() // another build has the output folder
	Progress func(done, of int)
}

// A Request says what to build.
type Request struct {
	Only   *int // this issue, and any other that the site lacks
	Drafts bool
}

// A Summary is what a build wrote. A folder that it did not write is empty.
type Summary struct {
	Built                  []int
	Drafts                 []int // left off the public site
	Public, Proof, Private string
}

// A run is one build.
type run struct {
	*Zine
	Options
	request  Request
	out      *disk.Output
	log      *diag.Log
	mailed   *Issue         // the issue whose private files are made
	toMail   *Edition       // of that issue
	listings []site.Listing // one for each issue
	memories []*siteMemory  // one for each site
}

// Build writes the site and the private files. After a fault it writes nothing.
func Build(folder *source.Folder, request Request, options Options, log *diag.Log) (Summary, error) {
	// The lock comes before the reading, or the slower of two builds could write the older sources.
	out, err := options.open(folder, log)
	if out == nil {
		return Summary{}, err
	}
	defer out.Close()
	if options.isOwn(folder) {
		if err := recoverSeals(folder, request.Only); err != nil {
			return Summary{}, err
		}
	}
	zine := load(folder, source.Scope{Issue: request.Only}, log)
	for _, issue := range zine.Issues {
		issue.Reviews = nil // a build has no use for the letters, and every garbage collection would go through them
	}
	r := &run{Zine: zine, Options: options, request: request, out: out, log: log}
	r.adoptLeftovers()
	r.warnOfNewFeedID()
	due := r.plan()
	if err := r.issues(due); err != nil || log.Failed() {
		return Summary{}, err
	}
	if err := r.sharedAndPrivate(); err != nil || log.Failed() {
		return Summary{}, err
	}
	if err := out.Commit(r.stale(due)); err != nil {
		return Summary{}, err
	}
	for _, memory := range r.memories {
		memory.save()
	}
	return r.summary(due), nil
}

// sites lists the folders in which an issue appears, or all that are built if it is nil.
func (r *run) sites(issue *Issue) []string {
	var sites []string
	if issue == nil || !issue.Draft {
		sites = append(sites, publicDir)
	}
	if r.request.Drafts {
		sites = append(sites, proofDir)
	}
	return sites
}

// plan picks the issues to build, and the one to mail.
func (r *run) plan() (due []*Issue) {
	if only := r.request.Only; only != nil {
		r.mailed = r.Issue(*only, r.log)
		if r.mailed != nil && len(r.sites(r.mailed)) == 0 {
			r.log.Add(diag.Message{
				At:   r.mailed.Source.At,
				Text: fmt.Sprintf("issue %d is a draft", *only),
				Hint: fmt.Sprintf("take out draft = true, or make a proof with: jikai build %d --drafts", *only),
			})
		}
	}
	r.listings = make([]site.Listing, len(r.Issues))
	var onSite []bool
	if r.request.Only != nil {
		onSite = r.listThoseOnSite()
	}
	for i, issue := range r.Issues {
		switch {
		case len(r.sites(issue)) == 0:
			r.listings[i].Draft = true
		case r.request.Only == nil:
			due = append(due, issue)
			r.mailed = issue
		case !onSite[i]:
			due = append(due, issue)
		}
	}
	return due
}

func issueDir(top string, issue *Issue) string {
	return path.Join(top, site.IssueFolder(issue.Source.Number))
}

func (r *run) issues(due []*Issue) error {
	var done atomic.Int32
	failures := make([]error, len(due))
	parallel.Each(len(due), func(i int) {
		failures[i] = r.issue(due[i])
		r.Progress(int(done.Add(1)), len(due))
	})
	return cmp.Or(failures...)
}

func (r *run) issue(issue *Issue) error {
	edition := r.Edition(issue, r.Source.Copy(issue.Source, r.log), r.log)
	if edition == nil {
		return nil
	}
	r.listings[slices.Index(r.Issues, issue)] = issue.Listing(edition.Files)
	for _, top := range r.sites(issue) {
		if err := r.out.Add(issueDir(top, issue), edition.Files, disk.Public); err != nil {
			return err
		}
	}
	if issue == r.mailed {
		r.toMail = edition
	}
	return nil
}

// sharedAndPrivate makes what has to wait for the issues.
func (r *run) sharedAndPrivate() error {
	var group errgroup.Group
	for _, top := range r.sites(nil) {
		memory := openMemory(r.out, top)
		r.memories = append(r.memories, memory)
		group.Go(func() error {
			return r.out.Add(top, r.SharedPages(r.listings, top == proofDir, memory, r.log), disk.Public)
		})
	}
	if r.mailed != nil {
		group.Go(func() error { return r.out.Add(r.mailingDir(), r.mailing(r.mailed, r.toMail, r.log), disk.Private) })
	}
	return group.Wait()
}

func (r *run) mailingDir() string { return path.Join(privateDir, strconv.Itoa(r.mailed.Source.Number)) }

// stale picks the files of earlier builds that go if this one did not write them again.
func (r *run) stale(due []*Issue) func(name string) bool {
	kept := map[string]bool{}
	for _, issue := range r.Issues {
		for _, top := range r.sites(issue) {
			kept[issueDir(top, issue)] = !slices.Contains(due, issue)
		}
	}
	return func(name string) bool {
		parts := strings.SplitN(name, "/", 4)
		if slices.Contains(r.sites(nil), parts[0]) {
			return len(parts) < 4 || !kept[path.Join(parts[:3]...)]
		}
		return r.mailed != nil && path.Dir(name) == r.mailingDir()
	}
}

func (r *run) summary(due []*Issue) Summary {
	s := Summary{Public: filepath.Join(r.Out, publicDir)}
	for _, issue := range r.Issues {
		if slices.Contains(due, issue) {
			s.Built = append(s.Built, issue.Source.Number)
		} else if len(r.sites(issue)) == 0 {
			s.Drafts = append(s.Drafts, issue.Source.Number)
		}
	}
	if r.request.Drafts {
		s.Proof = filepath.Join(r.Out, proofDir)
	}
	if r.mailed != nil && r.out.Holds(r.mailingDir()) {
		s.Private = filepath.Join(r.Out, filepath.FromSlash(r.mailingDir()))
	}
	return s
}
