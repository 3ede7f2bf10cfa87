package site

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"

	"jikai/build/disk"
)

// The index tells the search which issues it need not fetch. It decides nothing else: it may name an issue
// that turns out to have no match, but must never leave out one that has. modules/search/index.js reads it.
//
// It is in volumes, so that a new issue changes only one. A volume's folder has its keys (searchkeys.go) in order,
// on pages 0.js, 1.js and so on, and a guide to them, which gives the first key on each page.
const (
	indexFolder    = "words"
	guideFile      = "guide.js"
	indexCall      = "jikaiIndex(" // starts each of its files
	issuesInVolume = 16
	pageBytes      = 3000 // a search for one word fetches a page from every volume
)

// A guide is the part of a volume that every search reads.
type guide struct {
	Edition uint32   `json:"edition"` // on each page too, since a browser may have kept some from an earlier build
	Issues  []int    `json:"issues"`  // those whose words could be read. Pages call them A, B and so on.
	Firsts  []string `json:"firsts"`
}

// An indexPage is a run of entries. Each has three parts: how many letters its key shares with the one before,
// as one digit in base 36; the rest of the key; and the issues that have it. So "0armAC3yB" has "arm" and "army".
type indexPage struct {
	Edition uint32 `json:"edition"`
	Entries string `json:"entries"`
}

// An issueSet has a bit for each of a guide's issues.
type issueSet uint16

// volumes groups the issues by their numbers.
func (l *library) volumes() (volumes [][]*backIssue) {
	byVolume := map[int][]*backIssue{}
	for _, issue := range l.issues {
		byVolume[issue.volume()] = append(byVolume[issue.volume()], issue)
	}
	for _, number := range slices.Sorted(maps.Keys(byVolume)) {
		volumes = append(volumes, byVolume[number])
	}
	return volumes
}

func (b *backIssue) volume() int { return b.Facts.Number / issuesInVolume }

// volume returns the files of one volume of the index, given its issues.
func (l *library) volume(issues []*backIssue) []disk.File {
	folder := indexFolder + "/" + strconv.Itoa(issues[0].volume()) + "/"
	return l.part(folder, wordDigests(issues), func(l *library) []disk.File {
		var words []issueWords
		for _, issue := range issues {
			if issue.Words != nil && l.site.matchesAsBuiltIn {
				words = append(words, issueWords{issue.Facts.Number, issue.Words(l.Proof, l.log)})
			}
		}
		return indexVolume(folder, words)
	})
}

// issueWords is an issue's WordsFile.
type issueWords struct {
	number int
	script []byte
}

// indexVolume makes a volume's files. It leaves out an issue whose words it cannot read, which the search then always fetches.
func indexVolume(folder string, issues []issueWords) []disk.File {
	g := guide{Issues: []int{}, Firsts: []string{}}
	keys := newKeyring()
	for _, issue := range issues {
		list, ok := readPassages(issue.script)
		if ok && keys.add(list, 1<<len(g.Issues)) {
			g.Issues = append(g.Issues, issue.number)
		} else {
			keys.forget(1 << len(g.Issues))
		}
	}
	pages := keys.pages()
	g.Edition = crc32.ChecksumIEEE(fmt.Append(nil, g.Issues))
	for _, page := range pages {
		g.Edition = crc32.Update(g.Edition, crc32.IEEETable, page.entries)
		g.Firsts = append(g.Firsts, page.first)
	}
	files := []disk.File{indexScript(folder+guideFile, g)}
	for n, page := range pages {
		files = append(files, indexScript(folder+strconv.Itoa(n)+".js", indexPage{g.Edition, string(page.entries)}))
	}
	return files
}

func indexScript(name string, value any) disk.File {
	data, _ := json.Marshal(value) // it has only strings, numbers and lists
	return disk.File{Path: name, Data: fmt.Appendf(nil, "%s%s);\n", indexCall, data)}
}

// A keyring gathers a volume's keys.
type keyring struct {
	entries []indexEntry
	places  map[string]int // in entries
}

type indexEntry struct {
	key    string
	issues issueSet
}

func newKeyring() keyring {
	const usual = 12_000 // in a full volume of English
	return keyring{entries: make([]indexEntry, 0, usual), places: make(map[string]int, usual)}
}

// add notes the keys of an issue's passages. It reports whether it could tell them all.
func (k *keyring) add(list []passage, issue issueSet) bool {
	finder := keyFinder{found: func(key []byte) {
		place, known := k.places[string(key)]
		if !known {
			place = len(k.entries)
			k.entries = append(k.entries, indexEntry{key: string(key)})
			k.places[k.entries[place].key] = place
		}
		k.entries[place].issues |= issue
	}}
	for _, p := range list {
		finder.read(p.Section)
		finder.read(p.Heading)
		finder.read(p.Text)
	}
	return !finder.unsure
}

func (k *keyring) forget(issue issueSet) {
	for i := range k.entries {
		k.entries[i].issues &^= issue
	}
}

type keyPage struct {
	first   string
	entries []byte
}

// pages sorts the keys, after which no more may be added.
func (k *keyring) pages() (pages []keyPage) {
	slices.SortFunc(k.entries, func(a, b indexEntry) int { return strings.Compare(a.key, b.key) })
	var previous string
	for _, e := range k.entries {
		if e.issues == 0 {
			continue
		}
		if pages == nil || len(pages[len(pages)-1].entries) >= pageBytes {
			pages = append(pages, keyPage{first: e.key})
			previous = ""
		}
		page := &pages[len(pages)-1]
		page.entries = e.appendTo(page.entries, previous)
		previous = e.key
	}
	return pages
}

// appendTo writes an entry as indexPage describes.
func (e indexEntry) appendTo(page []byte, previous string) []byte {
	shared, rest := 0, e.key
	for _, letter := range previous {
		after, same := strings.CutPrefix(rest, string(letter))
		if !same {
			break
		}
		shared, rest = shared+1, after
	}
	page = strconv.AppendInt(page, int64(shared), 36)
	page = append(page, rest...)
	for i := range byte(issuesInVolume) {
		if e.issues&(1<<i) != 0 {
			page = append(page, 'A'+i)
		}
	}
	return page
}
