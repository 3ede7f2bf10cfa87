package build

import (
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/build/kinds"
	"jikai/build/parallel"
	"jikai/build/seal"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// Rebuilt is what came of setting a sealed issue again.
type Rebuilt struct {
	Dir     string
	Program string // the version that sealed it
	Files   []seal.Comparison
	Scan    string // the name of the PDF, if the issue is a facsimile and so it was only copied
}

// Rebuild sets a sealed issue again, and reads nothing but its seal. What look leaves empty stays as it was.
func Rebuild(folder *source.Folder, number int, look source.Look, options Options, log *diag.Log) (Rebuilt, error) {
	out, err := options.open(folder, log)
	if out == nil {
		return Rebuilt{}, err
	}
	defer out.Close()
	issues := source.Seals(folder, log)
	i := slices.IndexFunc(issues, func(issue *source.Issue) bool { return issue.Number == number })
	if log.Failed() {
		return Rebuilt{}, nil
	}
	if i < 0 {
		log.Errorf(diag.Place{File: path.Join(source.IssuesDir, strconv.Itoa(number))}, "issue %d has no seal, so it has not been published", number)
		return Rebuilt{}, nil
	}
	s := seal.Open(folder, issues[i], log)
	if s == nil {
		return Rebuilt{}, nil
	}
	edition := renderSealed(s, look, false, log)
	if edition == nil {
		return Rebuilt{}, nil
	}
	dir := path.Join(rebuiltDir, strconv.Itoa(number))
	if err := out.Add(dir, edition.Files, disk.Public); err != nil {
		return Rebuilt{}, err
	}
	rebuilt := Rebuilt{
		Dir:     filepath.Join(options.Out, filepath.FromSlash(dir)),
		Program: s.Program(),
		Files:   s.Compare(edition.Files),
	}
	if s.Facts.Facsimile {
		rebuilt.Scan = s.Facts.PDF
	}
	return rebuilt, out.Commit(func(name string) bool { return within(name, dir) })
}

// Verify checks every seal's files, and its articles and results against the sources that are present.
// It returns the numbers of the sealed issues.
func Verify(folder *source.Folder, log *diag.Log) []int {
	var numbers []int
	issues := source.Seals(folder, log)
	parallel.Each(len(issues), func(i int) {
		seal.Verify(folder, issues[i], log)
	})
	for _, issue := range issues {
		numbers = append(numbers, issue.Number)
	}
	if _, ok := folder.Find(source.ZineFile); ok || len(issues) == 0 {
		verifySources(folder, log)
	}
	return numbers
}

// verifySources plays the sealed issues from the GM's files, and makes a fault of each difference.
func verifySources(folder *source.Folder, log *diag.Log) {
	var loading, found diag.Log
	src := kinds.All.ReadWith(folder, source.Scope{Every: true}, &loading)
	faults := errorsIn(&loading)
	for len(src.Issues) > 0 && !src.Issues[len(src.Issues)-1].Sealed { // work in hand is for build and check to judge
		inHand := src.Issues[len(src.Issues)-1]
		faults = slices.DeleteFunc(faults, func(m diag.Message) bool { return m.At.File == inHand.At.File })
		src.Issues = src.Issues[:len(src.Issues)-1]
	}
	found.Add(faults...)
	for _, issue := range play(src, &found).Issues {
		if issue.Seal != nil {
			issue.Seal.WholeFacts(log) // playing has not read the reports of games whose folders are gone
			log.Add(issue.Drift...)
			log.Add(issue.Reread...)
			log.Add(issue.Seal.Edits(src.Zine, log)...)
		}
	}
	log.Add(errorsIn(&found)...)
}
