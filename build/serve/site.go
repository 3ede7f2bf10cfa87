package serve

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/diag"
)

// A site is one good build, drafts included. Most issues are set only when they are asked for,
// so a save shows as soon in a long run as in a short one.
type site struct {
	shared []disk.File
	issues map[string]*issuePages // by number
}

type issuePages struct {
	copy *source.Copy // read with the rest, since the files may have a fault by the time that it is set
	// edition sets the issue, the first time. After a fault it gives nil.
	edition func() (*build.Edition, *diag.Log)
}

// newSite builds the zine. It sets at once the issues in which a fault is likely: the newest, and any just edited.
func newSite(folder *source.Folder, last *site, log *diag.Log) *site {
	zine := build.Load(folder, log)
	s := &site{issues: map[string]*issuePages{}}
	pdfSizes := map[*build.Issue]int{}
	for i, issue := range zine.Issues {
		number := strconv.Itoa(issue.Source.Number)
		pages := newIssuePages(zine, issue, log)
		s.issues[number] = pages
		if !log.Failed() && (i == len(zine.Issues)-1 || last.lacks(number, pages.copy)) {
			edition, found := pages.edition()
			if log.Add(found.Messages()...); edition != nil {
				pdfSizes[issue] = edition.PDFSize()
			}
		}
	}
	if !log.Failed() {
		s.shared = zine.SharedPages(true, pdfSizes, log)
	}
	return s
}

func newIssuePages(zine *build.Zine, issue *build.Issue, log *diag.Log) *issuePages {
	copy := zine.Source.Copy(issue.Source, log)
	return &issuePages{copy, sync.OnceValues(func() (*build.Edition, *diag.Log) {
		found := new(diag.Log)
		return zine.Set(issue, copy, found), found
	})}
}

// lacks reports whether an issue's articles have changed since this site was built.
func (s *site) lacks(number string, copy *source.Copy) bool {
	return s != nil && (s.issues[number] == nil || !maps.Equal(s.issues[number].copy.Articles, copy.Articles))
}

// file returns the file at a path, or else the faults that keep its issue from being set, if any.
func (s *site) file(name string) (data []byte, ok bool, faults []diag.Message) {
	if s == nil {
		return nil, false, nil
	}
	files := s.shared
	if parts := strings.SplitN(name, "/", 3); len(parts) == 3 && parts[0] == "issues" && s.issues[parts[1]] != nil {
		edition, found := s.issues[parts[1]].edition()
		if edition == nil {
			return nil, false, found.Messages()
		}
		files, name = edition.Files, parts[2]
	}
	if i := slices.IndexFunc(files, func(f disk.File) bool { return f.Path == name }); i >= 0 {
		return files[i].Data, true, nil
	}
	return nil, false, nil
}
