package source

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/engine/base/diag"
)

const (
	SealDir  = "sealed"     // the folder, inside an issue's, that publishing writes
	SumsFile = "SHA256SUMS" // in that folder: the hash of each of its files
)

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

// An Interruption is what an earlier release's publish left behind when it was killed.
type Interruption struct {
	Seal string // the one that it was writing
	// StrayRecord is the mailing record, if that was written and the issue never got a seal.
	StrayRecord string
}

// Interrupted lists the publications that were killed part-way: of one issue, or of all if only is nil.
func Interrupted(folder *Folder, only *int) (list []Interruption) {
	for _, dir := range issueFolders(folder) {
		isWanted := only == nil || *only == dir.number
		if !isWanted || !folder.isInterrupted(dir.Path) {
			continue
		}
		seal := path.Join(dir.Path, SealDir)
		everSealed := folder.isDir(seal) || folder.isDir(disk.SetAside(seal))
		interruption := Interruption{Seal: seal}
		if record, exists := folder.NumberedFile(MailedDir, dir.number); exists && !everSealed {
			interruption.StrayRecord = record
		}
		list = append(list, interruption)
	}
	return list
}

func (f *Folder) isInterrupted(issueDir string) bool {
	return slices.ContainsFunc(disk.Leavings(path.Join(issueDir, SealDir)), f.isDir)
}

// recordWithoutSeal reports the mailing record of an issue that has no seal. Only publishing writes a
// record, so the issue went out and its seal has been lost. To carry on would be to make a back issue
// again from today's files, and to charge for it at today's price.
func (l *loader) recordWithoutSeal(record numberedEntry) {
	dir := path.Join(IssuesDir, strconv.Itoa(record.number))
	if issue := l.Issue(record.number); issue != nil {
		dir = issue.Dir
	}
	if l.Folder.isInterrupted(dir) {
		l.unused(record.Entry, fmt.Sprintf("jikai publish was stopped before issue %d had its seal", record.number))
		return
	}
	l.log.Add(diag.Message{
		At:   diag.Place{File: path.Join(dir, SealDir)},
		Text: fmt.Sprintf("the seal is lost: %s shows that issue %d was published", record.Path, record.number),
		Hint: fmt.Sprintf("restore this folder from a backup or from git; or, to give the seal up and have the issue "+
			"made and charged for anew from today's files, delete %s", record.Path),
	})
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
