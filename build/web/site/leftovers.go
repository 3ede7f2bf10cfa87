package site

import (
	"bytes"
	"html"
	"io/fs"
	"net/url"
	"path"

	"jikai/build/facts"
	"jikai/build/web/ical"
	"jikai/engine/base/lazy"
)

// shown matches the address of a picture, script or stylesheet. A mere link may lead to a file of the GM's.
var shown = lazy.Compile(`(?:\ssrc|\ssrcset|<link\s[^>]*href)="([^"]+)"`)

// Leftovers names the files that an earlier build wrote for each issue of a site, and for that issue's games,
// so that they can be told from the GM's own. It goes by each issue.json for which known is false.
// It names the calendar too, which a build leaves out once no issue has a deadline,
// and the search's index, which may hold the words of an issue that is now a draft.
func Leftovers(site fs.FS, known func(name string) bool) (names []string) {
	found, _ := fs.Glob(site, "issues/*/"+facts.File) // the pattern is sound
	for _, name := range found {
		if known(name) || !isOrdinary(site, name) {
			continue
		}
		data, _ := fs.ReadFile(site, name)
		f, err := facts.Parse(data, facts.HeaderOnly)
		if err != nil || path.Dir(name) != IssueFolder(f.Number) {
			continue
		}
		for _, file := range []string{facts.File, f.PDF, ContentsFile, WordsFile} {
			names = append(names, path.Join(IssueFolder(f.Number), file))
		}
		names = append(names, pageFiles(site, IssueFolder(f.Number))...)
		for id := range f.Games {
			names = append(names, pageFiles(site, path.Join("games", id))...)
			names = append(names, path.Join("games", id, savedGameFile))
			names = append(names, sheetFiles(site, path.Join("games", id))...)
		}
	}
	if !known(calendarFile) && isOrdinary(site, calendarFile) {
		if data, _ := fs.ReadFile(site, calendarFile); ical.Wrote(data) {
			names = append(names, calendarFile)
		}
	}
	return append(names, indexFiles(site, known)...)
}

// indexFiles names the files of the search's index for which known is false.
func indexFiles(site fs.FS, known func(name string) bool) (names []string) {
	found, _ := fs.Glob(site, indexFolder+"/*/*.js") // the pattern is sound
	for _, name := range found {
		if known(name) || !isOrdinary(site, name) {
			continue
		}
		if data, _ := fs.ReadFile(site, name); bytes.HasPrefix(data, []byte(indexCall)) {
			names = append(names, name)
		}
	}
	return names
}

// pageFiles names a folder's page, and the files in that folder that it shows.
func pageFiles(site fs.FS, dir string) []string {
	names := []string{path.Join(dir, indexFile)}
	if !isOrdinary(site, names[0]) {
		return nil
	}
	page, _ := fs.ReadFile(site, names[0])
	for _, match := range shown.FindAllSubmatch(page, -1) {
		file, err := url.PathUnescape(html.UnescapeString(string(match[1])))
		if err == nil && fs.ValidPath(file) {
			names = append(names, path.Join(dir, file))
		}
	}
	return names
}

// sheetFiles names the order sheet's files in a game's folder, if a build wrote one there.
func sheetFiles(site fs.FS, dir string) []string {
	script := path.Join(dir, ordersDataFile)
	if !isOrdinary(site, script) {
		return nil
	}
	if data, _ := fs.ReadFile(site, script); !bytes.HasPrefix(data, []byte(ordersObject)) {
		return nil
	}
	return []string{script, path.Join(dir, ordersFile), path.Join(dir, ordersMapFile)}
}

// isOrdinary reports whether there is a plain file of a name, and not a link or a device.
func isOrdinary(site fs.FS, name string) bool {
	info, err := fs.Lstat(site, name)
	return err == nil && info.Mode().IsRegular()
}
