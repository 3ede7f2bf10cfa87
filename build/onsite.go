package build

import (
	"path"
	"slices"
	"strings"

	"jikai/build/disk"
	"jikai/build/parallel"
	"jikai/build/seal"
	"jikai/build/web/site"
	"jikai/engine/base/diag"
)

// listThoseOnSite finds the issues that a build of one issue can leave alone, and lists them from their files.
func (r *run) listThoseOnSite() (onSite []bool) {
	written := r.out.Written()
	onSite = make([]bool, len(r.Issues))
	parallel.Each(len(onSite), func(i int) { onSite[i] = r.Issues[i] != r.mailed && r.onSite(i, written) })
	return onSite
}

// onSite reports whether an earlier build left all of an issue's files, and lists the issue from them if so.
func (r *run) onSite(i int, written []string) bool {
	issue := r.Issues[i]
	for _, top := range r.sites(issue) {
		dir := issueDir(top, issue) + "/"
		names := namesUnder(dir, written)
		for _, name := range names {
			if _, ok := r.out.Size(dir + name); !ok {
				return false
			}
		}
		if r.isRecent(i) && r.predatesSeal(issue, dir, names) {
			return false
		}
		size, sized := r.out.Size(dir + issue.Facts.PDF)
		contents, read := r.out.Read(dir + site.ContentsFile)
		if !sized || !read {
			return false
		}
		r.listings[i] = issue.listing(contents, size, func(proof bool, _ *diag.Log) []byte { return r.wordsOnSite(issue, proof) })
	}
	return true
}

// namesUnder picks from sorted paths those in a folder, and gives them from there.
func namesUnder(dir string, paths []string) (names []string) {
	first, _ := slices.BinarySearch(paths, dir)
	for _, whole := range paths[first:] {
		name, inside := strings.CutPrefix(whole, dir)
		if !inside {
			break
		}
		names = append(names, name)
	}
	return names
}

// predatesSeal reports whether some files of the site are not as an issue has since been published.
// The GM may have made one more change after the last build. Any such change shows in the page,
// its stylesheet or its facts.
func (r *run) predatesSeal(issue *Issue, dir string, names []string) bool {
	if issue.Seal == nil || issue.Draft {
		return false
	}
	var files []disk.File
	for _, name := range names {
		if slices.Contains([]string{".html", ".css", ".json"}, path.Ext(name)) {
			data, _ := r.out.Read(dir + name)
			files = append(files, disk.File{Path: name, Data: data})
		}
	}
	return slices.ContainsFunc(issue.Seal.Compare(files), func(c seal.Comparison) bool { return c.Verdict == seal.Differs })
}

// wordsOnSite reads an issue's words as an earlier build left them. Those of the proof may be newer than the site's.
func (r *run) wordsOnSite(issue *Issue, proof bool) []byte {
	top := publicDir
	if proof {
		top = proofDir
	}
	words, _ := r.out.Read(path.Join(issueDir(top, issue), site.WordsFile))
	return words
}
