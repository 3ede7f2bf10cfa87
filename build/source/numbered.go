package source

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"jikai/engine/base/diag"
)

// A numberedEntry is a file or folder named for an issue.
type numberedEntry struct {
	Entry
	number int
}

// numbered picks, in order, the folders or else the TOML files that are named for issues. It warns of near misses.
func (l *loader) numbered(entries []Entry, folders bool) []numberedEntry {
	numberFor := l.fileNumber
	if folders {
		numberFor = l.folderNumber
	}
	found := map[int]numberedEntry{}
	for _, e := range entries {
		n, ok := numberFor(e)
		if !ok {
			continue
		}
		if first, twice := found[n]; twice {
			l.log.Errorf(e.At(), "this and %s are both for issue %d; keep one", first.Path, n)
			continue
		}
		found[n] = numberedEntry{e, n}
	}
	byNumber := func(a, b numberedEntry) int { return cmp.Compare(a.number, b.number) }
	return slices.SortedFunc(maps.Values(found), byNumber)
}

// folderNumber gives the issue that a folder such as "8" is for.
func (l *loader) folderNumber(e Entry) (int, bool) {
	if n, ok := numberOf(e.Name); ok && e.IsDir {
		return n, true
	}
	if e.IsDir || looksLikeTOML(e) {
		l.unused(e, fmt.Sprintf("each issue is a folder named for its number, from 0 to %d, such as 8", MaxIssue))
	}
	return 0, false
}

// fileNumber gives the issue that a file such as "8.toml" is for.
func (l *loader) fileNumber(e Entry) (int, bool) {
	n, isNumber := numberOf(e.Stem())
	if isNumber && !e.IsDir && e.Ext() == ".toml" {
		return n, true
	}
	if isNumber || looksLikeTOML(e) {
		l.unused(e, "a file here is named for its issue, such as 8.toml")
	}
	return 0, false
}

func entriesOf(numbered []numberedEntry) []Entry {
	entries := make([]Entry, len(numbered))
	for i, e := range numbered {
		entries[i] = e.Entry
	}
	return entries
}

// numberOf reads "8" or "08".
func numberOf(name string) (int, bool) {
	n, err := strconv.ParseUint(strings.TrimSpace(name), 10, 32)
	return int(n), err == nil && n <= MaxIssue
}

// NumberedFile names the TOML file for an issue in a folder, as the disk spells it if it is there.
func (f *Folder) NumberedFile(dir string, number int) (name string, exists bool) {
	l := newLoader(&Zine{Folder: f}, new(diag.Log))
	for _, e := range l.numbered(f.List(dir, l.log), false) {
		if e.number == number {
			return e.Path, true
		}
	}
	return fmt.Sprintf("%s/%d.toml", dir, number), false
}
