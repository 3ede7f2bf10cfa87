package source

import (
	"path"
	"path/filepath"
	"slices"

	"jikai/build/disk"
	"jikai/engine/base/diag"
)

// SealDir is the folder, inside an issue's, that publishing writes.
const SealDir = "sealed"

// Seals lists the sealed issues without reading any of the GM's files. Only their numbers and folders are set.
func Seals(folder *Folder, log *diag.Log) []*Issue {
	var issues []*Issue
	for _, dir := range issueFolders(folder) {
		if folder.isSealed(dir.Path, log) {
			issues = append(issues, &Issue{Number: dir.number, Dir: dir.Path, Sealed: true})
		}
	}
	return issues
}

// Interrupted lists the seals that a publish was writing when it was killed.
func Interrupted(folder *Folder) (seals []string) {
	for _, dir := range issueFolders(folder) {
		if seal := path.Join(dir.Path, SealDir); slices.ContainsFunc(disk.Leavings(seal), folder.isDir) {
			seals = append(seals, seal)
		}
	}
	return seals
}

func issueFolders(folder *Folder) []numberedEntry {
	l := newLoader(&Zine{Folder: folder}, new(diag.Log))
	return l.numbered(folder.List(IssuesDir, l.log), true)
}

// isSealed never lets an issue pass for unpublished while its seal is only set aside.
func (f *Folder) isSealed(issueDir string, log *diag.Log) bool {
	seal := path.Join(issueDir, SealDir)
	if f.isDir(seal) {
		return true
	}
	if aside := disk.SetAside(seal); f.isDir(aside) {
		log.Add(diag.Message{At: diag.Place{File: seal},
			Text: "jikai publish was stopped while it replaced this seal, and the old one is in " + filepath.Base(aside),
			Hint: "to put it back, run: jikai build"})
	}
	return false
}

func (f *Folder) isDir(name string) bool {
	info, err := f.root.Stat(name)
	return err == nil && info.IsDir()
}

// Unseal forgets that an issue was published, so that it is made from its sources again.
func (z *Zine) Unseal(issue *Issue, log *diag.Log) {
	issue.Sealed, issue.Mailed = false, nil
	newLoader(z, log).runningOrder(issue)
}
