package source

import (
	"path"
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// contentFiles are the TOML files of content/ itself.
var contentFiles = []string{path.Base(ZineFile), path.Base(PeopleFile), path.Base(LedgerFile), path.Base(EmailFile)}

// unused warns of a file that looks like input but is not read.
func (l *loader) unused(e Entry, why string) {
	l.log.Warnf(e.At(), "this is not used: %s", why)
}

// miscased reports whether one of jikai's folders has a capital in its name, on a disk where that hides it.
func (l *loader) miscased() bool {
	for _, dir := range []string{ContentDir, IssuesDir, MailedDir, GamesDir, VariantsDir, LayoutsDir} {
		if e, ok := l.Folder.Find(dir); ok && e.Path != dir {
			l.log.Errorf(e.At(), "rename this to %s, in small letters", dir)
			return true
		}
	}
	return false
}

// strays warns of files that were put in the wrong folder, where they would be ignored in silence.
func (l *loader) strays() {
	l.strayContent()
	for _, e := range l.Folder.List(".", new(diag.Log)) { // what else the GM keeps here is no business of ours
		if slices.ContainsFunc(contentFiles, e.Is) {
			l.unused(e, "it belongs in "+ContentDir)
		}
	}
	for _, e := range l.Folder.List(IssuesDir, l.log) {
		if isMarkdown(e.Name) {
			l.unused(e, "an article belongs in its issue's folder")
		}
	}
	for _, e := range l.Folder.List(LayoutsDir, l.log) {
		switch e.Ext() {
		case ".toml":
			if !strings.EqualFold(e.Path, WordsFile) {
				l.unused(e, "a theme belongs in "+themesDir+", and your own phrases in "+WordsFile)
			}
		case ".html", ".css":
			l.unused(e, "the site's files belong in "+siteDir)
		}
	}
}

// strayContent looks for misnamed files and folders in content/ itself.
func (l *loader) strayContent() {
	entries := l.Folder.List(ContentDir, l.log)
	for i, e := range entries {
		if e.IsDir && l.strayFolder(e) {
			continue
		}
		if !looksLikeTOML(e) {
			continue
		}
		sameName := func(other Entry) bool { return other.Is(e.Name) }
		if !slices.ContainsFunc(contentFiles, e.Is) {
			l.unused(e, "jikai reads no such file"+diag.DidYouMean(e.Name, contentFiles))
		} else if slices.ContainsFunc(entries[:i], sameName) {
			l.log.Errorf(e.At(), "there are two files of this name, and letter case does not count; keep one")
		}
	}
}

// strayFolder warns of a folder of content/ that looks misplaced or misspelt, and reports whether it did.
func (l *loader) strayFolder(e Entry) bool {
	if _, numbered := numberOf(e.Name); numbered {
		l.unused(e, "an issue's folder belongs in "+IssuesDir)
		return true
	}
	known := []string{path.Base(IssuesDir), path.Base(MailedDir)}
	if near, ok := diag.Nearest(e.Name, known); ok && !e.Is(near) {
		l.unused(e, "did you mean "+path.Join(ContentDir, near)+"?")
		return true
	}
	return false
}
