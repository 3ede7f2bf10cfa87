package source

import (
	"path"
	"slices"

	"jikai/engine/base/diag"
)

// contentFiles are the TOML files of content/ itself.
var contentFiles = []string{path.Base(ZineFile), path.Base(PeopleFile), path.Base(LedgerFile)}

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

// strays warns of files that are a folder away from where they would be read.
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
			l.unused(e, "a theme belongs in "+themesDir)
		case ".html", ".css":
			l.unused(e, "the site's files belong in "+siteDir)
		}
	}
}

func (l *loader) strayContent() {
	folders := []string{path.Base(IssuesDir), path.Base(MailedDir)}
	entries := l.Folder.List(ContentDir, l.log)
	for i, e := range entries {
		near, slip := diag.Nearest(e.Name, folders)
		switch _, numbered := numberOf(e.Name); {
		case e.IsDir && numbered:
			l.unused(e, "an issue's folder belongs in "+IssuesDir)
		case e.IsDir && slip && !e.Is(near):
			l.unused(e, "did you mean "+path.Join(ContentDir, near)+"?")
		case looksLikeTOML(e) && !slices.ContainsFunc(contentFiles, e.Is):
			l.unused(e, "jikai reads no such file"+diag.DidYouMean(e.Name, contentFiles))
		case looksLikeTOML(e) && slices.ContainsFunc(entries[:i], func(other Entry) bool { return other.Is(e.Name) }):
			l.log.Errorf(e.At(), "there are two files of this name, and letter case does not count; keep one")
		}
	}
}
