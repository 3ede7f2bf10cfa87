package source

import (
	"path"

	"jikai/engine/diag"
)

// SealDir is the folder, inside an issue's, that publishing writes.
const SealDir = "sealed"

// Seals lists the sealed issues without reading any of the GM's files. Only their numbers and folders are set.
func Seals(folder *Folder) []*Issue {
	l := &loader{&Zine{Folder: folder}, new(diag.Log)}
	var issues []*Issue
	for _, dir := range l.numbered(folder.List(IssuesDir, l.log), true) {
		if l.isSealed(dir.Path) {
			issues = append(issues, &Issue{Number: dir.number, Dir: dir.Path, Sealed: true})
		}
	}
	return issues
}

func (l *loader) isSealed(issueDir string) bool {
	info, err := l.Folder.root.Stat(path.Join(issueDir, SealDir))
	return err == nil && info.IsDir()
}

// Unseal forgets that an issue was published, so that it is made from its sources again.
func (z *Zine) Unseal(issue *Issue, log *diag.Log) {
	issue.Sealed, issue.Mailed = false, nil
	(&loader{z, log}).runningOrder(issue)
}
