// Package source reads a zine folder into checked values that know their file and line.
// Much of what it holds is private: only build/facts is fit to print.
package source

import (
	"os"
	"path/filepath"
	"slices"

	"jikai/build/parallel"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/person"
)

// The files and folders that jikai knows by name.
const (
	ContentDir     = "content"
	ZineFile       = "content/zine.toml"
	HouserulesFile = "content/houserules.md"
	PeopleFile     = "content/people.toml"
	LedgerFile     = "content/ledger.toml"
	MailedDir      = "content/mailed"
	IssuesDir      = "content/issues"
	GamesDir       = "games"
	VariantsDir    = "games/variants"
	LayoutsDir     = "layouts"
	themesDir      = "layouts/themes"
	siteDir        = "layouts/site"
)

// A Zine is everything that the GM has written, less the articles, which are read when they are set.
type Zine struct {
	Folder *Folder
	Settings
	Design   *Design
	Variants *board.Catalog
	People   *person.Roll
	Issues   []*Issue // by number
	Games    []*Game  // in the order in which they are played
	Ledger   Ledger
	Email    Email

	digests zineDigests
}

// A loader reads one zine. Its methods run one at a time, unless they say otherwise.
type loader struct {
	*Zine
	log   *diag.Log
	scope Scope
	// published holds the files that sealed issues were made from. They may name people as they then were.
	published  map[string]bool
	designSize int // bytes so far
}

func newLoader(z *Zine, log *diag.Log) *loader {
	return &loader{Zine: z, log: log, published: map[string]bool{}}
}

// Load reads a zine and logs every fault in it. After a fault the Zine may be incomplete.
// A game.toml that names no kind has the first of the kinds.
func Load(folder *Folder, kinds []KindReader, scope Scope, log *diag.Log) *Zine {
	l := newLoader(&Zine{Folder: folder, People: person.OpenRoll()}, log)
	l.scope = scope
	if !IsZine(folder, log) || l.miscased() {
		return l.Zine
	}
	settings, _ := l.optional(ZineFile)
	l.digests.settings = settings.Digest()
	l.people()
	l.settings(settings)
	l.design()
	l.issues()
	l.games(kinds)
	l.warnOfGameIDs()
	for _, issue := range l.Issues {
		l.runningOrder(issue)
	}
	l.ledger()
	l.email()
	l.strays()
	return l.Zine
}

// IsZine reports whether a folder has a zine.toml, and logs a fault if not.
func IsZine(folder *Folder, log *diag.Log) bool {
	_, ok := folder.Find(ZineFile)
	if !ok {
		log.Add(diag.Message{At: diag.Place{File: ZineFile}, Text: "no such file, so this is not a zine folder",
			Hint: wayToZine(folder)})
	}
	return ok
}

// wayToZine advises a GM whose folder has no zine.toml.
func wayToZine(folder *Folder) string {
	if misnamed, ok := folder.Find(ZineFile + ".txt"); ok {
		return "take the .txt off the name of " + misnamed.Path
	}
	if here, err := filepath.Abs(folder.Path(".")); err == nil {
		for dir := filepath.Dir(here); dir != here; here, dir = dir, filepath.Dir(dir) {
			if _, err := os.Stat(filepath.Join(dir, ZineFile)); err == nil {
				return "this folder is inside a zine; run jikai from " + dir
			}
		}
	}
	return "name the folder with -C DIR, or start a zine with: jikai init DIR"
}

// Issue returns the issue with a number, or nil.
func (z *Zine) Issue(number int) *Issue {
	if i, ok := slices.BinarySearchFunc(z.Issues, number, func(is *Issue, n int) int { return is.Number - n }); ok {
		return z.Issues[i]
	}
	return nil
}

// optional reads a TOML file that a zine need not have.
func (l *loader) optional(name string) (*conf.Table, bool) {
	e, ok := l.Folder.Find(name)
	if !ok {
		return nil, false
	}
	return l.Folder.TOML(e.Path, l.log), true
}

// parseAll reads TOML files on every core, since a long run has thousands.
func (l *loader) parseAll(files []Entry) []*conf.Table {
	tables := make([]*conf.Table, len(files))
	parallel.Each(len(files), func(i int) { tables[i] = l.Folder.TOML(files[i].Path, l.log) })
	return tables
}
