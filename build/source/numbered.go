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

// numbered picks, in order, the folders or the TOML files that are named for issues, and warns of near misses.
func (l *loader) numbered(entries []Entry, folders bool) []numberedEntry {
	found := map[int]numberedEntry{}
	for _, e := range entries {
		name := e.Name
		if !folders {
			name = e.Stem()
		}
		n, ok := numberOf(name)
		switch first, twice := found[n]; {
		case !ok || e.IsDir != folders || !folders && e.Ext() != ".toml":
			if folders && (e.IsDir || looksLikeTOML(e)) {
				l.unused(e, fmt.Sprintf("each issue is a folder named for its number, from 0 to %d, such as 8", MaxIssue))
			} else if !folders && (ok || looksLikeTOML(e)) {
				l.unused(e, "a file here is named for its issue, such as 8.toml")
			}
		case twice:
			l.log.Errorf(e.At(), "this and %s are both for issue %d; keep one", first.Path, n)
		default:
			found[n] = numberedEntry{e, n}
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b numberedEntry) int { return cmp.Compare(a.number, b.number) })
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
