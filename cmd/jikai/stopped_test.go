package main

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"jikai/build/disk"
)

// stepWatchers has a func() error for each trial's folder whose writing is being watched.
var stepWatchers sync.Map

func init() {
	disk.BeforeStep = func(name string) error {
		for dir := name; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if watcher, found := stepWatchers.Load(dir); found {
				return watcher.(func() error)()
			}
		}
		return nil
	}
}

// watch runs a command, and calls step before each thing that it does to the disk.
func (z trial) watch(command string, step func() error) (ok bool) {
	stepWatchers.Store(z.dir, step)
	defer stepWatchers.Delete(z.dir)
	ok, _ = z.try(command)
	return ok
}

// kept gives the files that no build can make again.
func (z trial) kept() tree {
	files := z.read(".")
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return strings.HasPrefix(name, "out/") && !strings.HasPrefix(name, "out/private/outbox/")
	})
	return files
}

// A writing is a command that changes several files, and the zine in which it does so.
type writing struct {
	command string // SENT stands for the folder of the files that the GM was sent
	zine    tree
	first   string // a command that prepares the zine
	varies  bool   // what it writes has random codes or the time

	before, after tree // the files that are kept, without the change and with it
}

// gamesZine has two games under way.
func gamesZine() tree {
	return tree{
		"content/zine.toml":           []byte("title = 'Kite'\npublisher = 'gm'"),
		"content/issues/1/issue.toml": []byte("date = 2001-01-01\ndeadline = 2001-02-01"),
		"content/people.toml": []byte(`[gm]
name = "Gil Moss"
email = "gm@example.org"
[ann]
name = "Ann Lee"
email = "ann@example.org"
free = true
[bob]
name = "Bob Baker"
email = "bob@example.org"
free = true
`),
		"content/ledger.toml": []byte("# Nothing yet.\n"),
		"games/bio/game.toml": []byte("kind = 'manual'\nstart = 1\nplayers = { Plague = 'ann', Famine = 'bob' }"),
		"games/war/game.toml": []byte("kind = 'manual'\nstart = 1\nplayers = { North = 'bob' }"),
	}
}

// sentFiles makes the files that the commands import.
func sentFiles(t *testing.T) trial {
	article, err := os.ReadFile(filepath.Join(documentPackages, "docx", "testdata", "writer.docx"))
	must(t, err)
	return newTrial(t, tree{
		"list.csv":               []byte("Name,Address,Balance\nCy Cole,1 High St,5.00\nDee Dunn,2 High St,7.50\n"),
		"piece.docx":             article,
		"spring.txt":             []byte("Spring 1901\nAUSTRIA (Cy Reed): A Bud-Ser\nFRANCE (Ann Lee): A Par-Bur\n"),
		"shelf/2 1983-03-05.pdf": []byte("%PDF-1.4\n%%EOF\n"),
		"shelf/3 1983-04-02.pdf": []byte("%PDF-1.4\n%%EOF\n"),
		"mbox": []byte("From ann@example.org Sat Jan 20 12:00:00 2001\nFrom: ann@example.org\nSubject: bio\n\nI spread north.\n\n" +
			"From bob@example.org Sun Jan 21 12:00:00 2001\nFrom: bob@example.org\nSubject: hello\n\nWhich game is this for?\n"),
	})
}

const smallVariant = `victory.centers = 2
powers.Red = { adjective = "Red", units = "A aa" }
powers.Blue = { adjective = "Blue", units = "A bb" }
provinces.aa = { name = "Ash", home = "Red", center = true, army = "bb" }
provinces.bb = { name = "Birch", home = "Blue", center = true, army = "aa" }
map = { projection = "page", height = 50, seeds = { aa = "10 10", bb = "30 10" } }`

func TestEveryCommandWritesAllOrNothing(t *testing.T) {
	t.Parallel()
	sent := sentFiles(t)
	for _, w := range []writing{
		{command: "init .", zine: tree{}},
		{command: "new poll best", zine: gamesZine()},
		{command: "next", zine: gamesZine()},
		{command: "import SENT/list.csv", zine: gamesZine()},
		{command: "codes", zine: gamesZine(), varies: true},
		{command: "fetch SENT/mbox", zine: gamesZine(), first: "publish 1"},
		{command: "import-article SENT/piece.docx", zine: gamesZine()},
		{command: "import-game owl SENT/spring.txt", zine: gamesZine()},
		{command: "import-scans SENT/shelf --title Hat", zine: tree{}},
		{command: "map vale", zine: tree{"games/variants/vale.toml": []byte(smallVariant)}},
		{command: "publish 1", zine: gamesZine()},
		{command: "publish 1 --force", zine: gamesZine(), first: "publish 1"},
		{command: "send issue 1", zine: gamesZine(), first: "publish 1", varies: true},
	} {
		t.Run(w.command, func(t *testing.T) {
			t.Parallel()
			w.command = strings.ReplaceAll(w.command, "SENT", sent.dir)
			w.stopAtEveryStep(t)
		})
	}
}

func (w writing) stopAtEveryStep(t *testing.T) {
	z := newTrial(t, w.zine)
	if w.first != "" {
		z.do(w.first)
		z.replace("content/people.toml", "free = true", "free = false") // so that a second record differs
	}
	w.before = z.kept()
	var kills []tree // the folder before each step, which is just what a kill would leave
	ok := z.watch(w.command, func() error {
		kills = append(kills, z.read("."))
		return nil
	})
	w.after = z.kept()
	firstWithJournal := slices.IndexFunc(kills, hasJournal)
	if !ok || firstWithJournal < 0 {
		t.Fatal("the command made no change")
	}
	for k, killed := range kills {
		w.failAt(newTrial(t, w.before), k)
		if k > 0 && maps.EqualFunc(killed, kills[k-1], bytes.Equal) { // this kill has just been tried
			continue
		}
		isMade := k > firstWithJournal && !hasJournal(killed)
		found := newTrial(t, killed)
		w.read(found, k)
		w.expect(found, isMade, "killed at step %d", k)
		if hasJournal(killed) || k == firstWithJournal-1 { // the last without one has every file staged
			again := newTrial(t, killed)
			again.do(w.command)
			w.expect(again, true, "killed at step %d and run again", k)
		}
	}
}

func hasJournal(files tree) bool {
	return slices.ContainsFunc(files.names(), func(name string) bool { return strings.HasSuffix(name, "/private/journal.json") })
}

// failAt runs the command on a disk that fails at step k.
func (w writing) failAt(z trial, k int) {
	steps := 0
	ok := z.watch(w.command, func() error {
		steps++
		if steps == k+1 {
			return errors.New("the disk failed")
		}
		return nil
	})
	if ok { // it failed only to sweep up
		w.read(z, k)
	}
	w.expect(z, ok, "with a failure at step %d", k)
}

// read runs one of the commands that change nothing themselves. It may well find no zine.
func (w writing) read(z trial, k int) {
	if strings.HasPrefix(w.command, "send") { // only send looks in the outbox
		must(z, disk.NewStore(z.path("out/private/outbox")).Starting(func() error { return nil }))
		return
	}
	readers := []string{"check", "verify", "statement ann", "labels --test", "words seats"}
	z.try(readers[k%len(readers)])
}

// expect checks that the change has been made in full, or not at all.
func (w writing) expect(z trial, isMade bool, format string, k int) {
	z.Helper()
	want, got := w.before, z.kept()
	if isMade {
		want = w.after
	}
	wrong := want.differences(got)
	if isMade && w.varies {
		isNew := func(name string) bool { return got[name] != nil && !bytes.Equal(got[name], w.before[name]) }
		wrong = slices.DeleteFunc(wrong, func(name string) bool { return want[name] != nil && isNew(name) })
	}
	if len(wrong) > 0 {
		z.Errorf(format+", these are wrong: %v", k, wrong)
	}
}

// Each issue of the run is a change of its own, so those that were sealed before a kill stay sealed.
func TestPublishingEarlierIssuesGoesOnFromAKill(t *testing.T) {
	t.Parallel()
	z := newTrial(t, gamesZine())
	z.write(tree{"content/issues/2/issue.toml": []byte("date = 2001-02-02")})
	var kills []tree
	z.watch("publish 2 --earlier", func() error {
		kills = append(kills, z.read("."))
		return nil
	})
	halfMade := slices.DeleteFunc(kills, func(killed tree) bool { return !hasJournal(killed) })
	halfMade = slices.CompactFunc(halfMade, func(a, b tree) bool { return maps.EqualFunc(a, b, bytes.Equal) })
	if len(halfMade) == 0 {
		t.Fatal("the command made no change")
	}
	for k, killed := range halfMade {
		again := newTrial(t, killed)
		again.do("publish 2 --earlier")
		writing{after: z.kept()}.expect(again, true, "killed at step %d and run again", k)
	}
}
