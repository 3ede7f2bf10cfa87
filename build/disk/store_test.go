package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The sample change has an edit of every kind.
const (
	beforeChange = "d/gone=1 d/ledger=1 people=1 seal/a=1 seal/b=1"
	afterChange  = "d/added=2 d/ledger=2 new/deep/y=2 new/x=2 people=2 seal/a=2 seal/c=2"
)

func file(word string) File { return files(word)[0] }

func sampleChange(dir string) error {
	return storeIn(dir).Write(
		Update(file("people=2"), []byte("1"), Private),
		Add(file("new/x=2"), Public),
		Add(file("new/deep/y=2"), Private),
		Delete("d/gone"),
		PutFolder("seal", files("a=2 c=2"), Public),
		Add(file("d/added=2"), Public),
		Put(file("d/ledger=2"), Private),
	)
}

func folderWith(t *testing.T, words string) string {
	dir := t.TempDir()
	put(t, dir, words)
	return dir
}

func storeIn(dir string) *Store {
	store := NewStore(dir)
	store.Spare = "d"
	return store
}

func read(dir string) error { return storeIn(dir).Reading(func() error { return nil }) }

func isUnfinished(dir string) bool { return exists(filepath.Join(dir, journalFile)) }

// sampleKills gives what the sample change leaves if it is killed at each of its steps.
func sampleKills(t *testing.T) []string {
	dir := folderWith(t, beforeChange)
	kills := killedAtEachStep(t, dir, func() { must(t, sampleChange(dir)) })
	expect(t, dir, afterChange)
	return kills
}

// halfMade gives the sample change, killed when people and the new folder are in place, and nothing else is.
func halfMade(t *testing.T) string {
	for _, dir := range sampleKills(t) {
		if exists(filepath.Join(dir, "new")) {
			return dir
		}
	}
	t.Fatal("the new folder never came")
	return ""
}

func needsLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither links nor permissions for everyone")
	}
}

func TestAChangeThatFailsAtAnyStepIsUndoneAtOnce(t *testing.T) {
	for k, reached := 0, true; reached; k++ {
		dir := folderWith(t, beforeChange)
		var err error
		reached = failingAt(k, func() { err = sampleChange(dir) })
		if err != nil {
			expect(t, dir, beforeChange)
			continue
		}
		must(t, read(dir)) // only the sweeping failed
		expect(t, dir, afterChange)
	}
}

func TestAChangeWhoseDiskFailsForGoodIsUndoneLater(t *testing.T) {
	for k := range sampleKills(t) {
		dir := folderWith(t, beforeChange)
		want, steps := afterChange, 0
		failFromK := func(string) error {
			steps++
			if steps > k {
				return errInjected
			}
			return nil
		}
		withSteps(failFromK, func() {
			if sampleChange(dir) != nil {
				want = beforeChange
			}
		})
		must(t, read(dir))
		expect(t, dir, want)
	}
}

func TestAChangeKilledAtAnyStepIsUndoneThoughItsRecoveryBeKilledToo(t *testing.T) {
	for _, dir := range sampleKills(t) {
		want := beforeChange
		if !isUnfinished(dir) && exists(filepath.Join(dir, "new")) {
			want = afterChange
		}
		for _, again := range killedAtEachStep(t, dir, func() { must(t, read(dir)) }) {
			must(t, read(again))
			expect(t, again, want)
		}
		expect(t, dir, want)
	}
}

// afterEdits is what a folder has once some edits are made in it.
func afterEdits(t *testing.T, words, edits string) string {
	return contents(t, folderWith(t, words+" "+edits))
}

func TestNoEditAfterAKillIsLost(t *testing.T) {
	kills := sampleKills(t)
	outcomes := map[string]int{}
	for _, edits := range []string{"people=GM", "new/x=GM", "new/mine=GM", "d/gone=GM", "seal/a=GM", "d/added=GM", "people=GM d/ledger=GM"} {
		undone, finished := afterEdits(t, beforeChange, edits), afterEdits(t, afterChange, edits)
		for k, killed := range kills {
			if !isUnfinished(killed) {
				continue
			}
			dir := copyOf(t, killed)
			put(t, dir, edits)
			untouched := contents(t, dir)
			err := read(dir)
			switch now := contents(t, dir); {
			case err == nil && now == undone:
				outcomes["undone"]++
			case err == nil && now == finished:
				outcomes["finished"]++
			case err != nil && now == untouched:
				outcomes["refused"]++
			default:
				t.Errorf("killed at step %d and given %s: %v, and %s", k, edits, err, now)
			}
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("the outcomes were %v", outcomes)
	}
}

func TestAChangeIsFinishedIfItsNewFilesHaveBeenEdited(t *testing.T) {
	dir := halfMade(t)
	put(t, dir, "new/x=GM")
	store, told := NewStore(dir), Recovery{}
	store.Recovered = func(r Recovery) { told = r }
	kills := killedAtEachStep(t, dir, func() { must(t, store.Reading(func() error { return nil })) })
	for _, again := range append(kills, dir) {
		must(t, read(again))
		expect(t, again, afterEdits(t, afterChange, "new/x=GM"))
	}
	if !told.Finished || strings.Join(told.Paths, " ") != "people new d/gone seal d/added d/ledger" {
		t.Errorf("told %+v", told)
	}
}

func TestAChangeIsUndoneIfItsNewFilesHaveBeenDeleted(t *testing.T) {
	dir := halfMade(t)
	must(t, errors.Join(os.RemoveAll(filepath.Join(dir, "new")), os.Remove(filepath.Join(dir, "people"))))
	for _, again := range append(killedAtEachStep(t, dir, func() { must(t, read(dir)) }), dir) {
		must(t, read(again))
		expect(t, again, beforeChange)
	}
}

// refused checks that a folder cannot be read, for a reason, and that trying changes nothing.
func refused(t *testing.T, dir, reason string) {
	t.Helper()
	before := contents(t, dir)
	if err := read(dir); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, and want %s", err, reason)
	}
	expect(t, dir, before)
}

func TestWhatCannotBeRecoveredIsLeftAlone(t *testing.T) {
	killed := halfMade(t)
	without := func(name string) string {
		dir := copyOf(t, killed)
		must(t, os.RemoveAll(filepath.Join(dir, name)))
		return dir
	}
	with := func(words string) string {
		dir := copyOf(t, killed)
		put(t, dir, words)
		return dir
	}
	refused(t, without(workDir), "journal is missing") // as in a clone
	refused(t, without(workDir+"/1.old"), "lost the old people")
	refused(t, with(journalFile+`=[{"path":"people"`), "damaged")
	refused(t, with("people=GM d/ledger=GM"), "d/ledger: the new one is still")
	refused(t, with("people=GM "+workDir+"/6.new=damaged"), "would lose an edit")
	refused(t, with(afterChange), "would lose an edit") // a backup has put an old journal among newer files
}

func TestAForgedJournalTouchesNothingOutside(t *testing.T) {
	needsLinks(t)
	known := string(fingerprintOfData([]byte("1")))
	for _, path := range []string{"../beside", "up/beside", "/beside", ".", "", ".git/config", "a/.GIT./config", "later/beside"} {
		top := folderWith(t, "beside=1 zine/.git/config=1 zine/"+workDir+"/1.old=forged")
		dir := filepath.Join(top, "zine")
		must(t, os.Symlink("..", filepath.Join(dir, "up")))
		must(t, os.Symlink("..", filepath.Join(dir, workDir, "2.old"))) // undone first, it makes "later" a link
		put(t, dir, journalFile+`=[{"path":"`+path+`","old":"x","new":"`+known+`"},{"path":"later","old":"x"}]`)
		if read(dir) == nil {
			t.Errorf("%q was accepted", path)
		}
		if got := contents(t, top); !strings.HasPrefix(got, "beside=1 zine/.git/config=1 ") {
			t.Errorf("%q left %s", path, got)
		}
	}
}

func TestALinkForTheUnfinishedFolderIsNotFollowed(t *testing.T) {
	needsLinks(t)
	for _, link := range []string{UnfinishedDir, workDir} {
		elsewhere, dir := folderWith(t, "private/a=1"), t.TempDir()
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, link)), 0o755))
		must(t, os.Symlink(elsewhere, filepath.Join(dir, link)))
		_ = read(dir) // it may refuse, or take the link away
		expect(t, elsewhere, "private/a=1")
	}
}

func TestAnEditThatDoesNotFitChangesNothing(t *testing.T) {
	for reason, edit := range map[string]Edit{
		"nothing is overwritten": Add(file("people=2"), Public),
		"was changed":            Update(file("people=2"), []byte("0"), Public),
		"at work":                Update(file("people=2"), nil, Public),
		"is not a folder":        Add(file("people/x=2"), Public),
		"folder is in the way":   Put(file("seal=2"), Public),
		"same file":              Delete("first"),
		"leads outside":          Add(file("../x=2"), Public),
		"outside the folder":     PutFolder("seal", files("../../../x=2"), Public),
	} {
		dir := folderWith(t, beforeChange)
		if err := NewStore(dir).Write(Add(file("first=2"), Public), edit); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, and want %s", err, reason)
		}
		expect(t, dir, beforeChange)
	}
}

func TestASaveInAnEditorAtAnyStepIsKept(t *testing.T) {
	for k := range sampleKills(t) {
		dir := folderWith(t, beforeChange)
		steps, saved := 0, false
		saveAtK := func(name string) error {
			steps++
			isUnderRename := name == filepath.Join(dir, "people") // a rename cannot refuse a file that comes in that instant
			if steps == k+1 && !isUnderRename {
				put(t, dir, "people=GM")
				saved = true
			}
			return nil
		}
		withSteps(saveAtK, func() { _ = sampleChange(dir) })
		if !saved {
			continue
		}
		must(t, read(dir))
		now := contents(t, dir)
		if now != afterEdits(t, beforeChange, "people=GM") && now != afterEdits(t, afterChange, "people=GM") {
			t.Errorf("a save at step %d left %s", k, now)
		}
	}
}

func TestAChangeThatFailsItsCheckIsUndone(t *testing.T) {
	dir := folderWith(t, "a=1")
	check := func() error {
		expect(t, filepath.Join(dir, "new"), "b=2")
		return errInjected
	}
	if err := NewStore(dir).WriteIf(check, Delete("a"), Add(file("new/b=2"), Public)); err != errInjected {
		t.Errorf("got %v", err)
	}
	expect(t, dir, "a=1")
}

func TestLinksAndPermissionsAreKept(t *testing.T) {
	needsLinks(t)
	dir := folderWith(t, "real/people=1 other=1")
	must(t, os.Chmod(filepath.Join(dir, "real/people"), 0o660))
	for link, target := range map[string]string{"people": "real/people", "games": "real", "made": "other"} {
		must(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	hasMode := func(name string, want fs.FileMode) error {
		if info, err := os.Lstat(filepath.Join(dir, name)); err != nil || info.Mode() != want {
			t.Errorf("%s: %v, %v", name, info, err)
		}
		return nil
	}
	must(t, NewStore(dir).WriteIf(func() error { return hasMode(workDir, fs.ModeDir|0o700) },
		Update(file("people=2"), []byte("1"), Private), Add(file("games/turn=2"), Private), Put(file("made=2"), Private)))
	must(t, errors.Join(hasMode("real/people", 0o660), hasMode("real/turn", 0o600), hasMode("made", 0o600)))
	expect(t, dir, "made=2 other=1 people=2 real/people=2 real/turn=2")
}

func TestAStoreCanBeNamedFromAFolderThatWasEnteredByALink(t *testing.T) {
	needsLinks(t)
	top := folderWith(t, "real/here/a=1 real/zine/kept=1")
	must(t, os.Symlink("real/here", filepath.Join(top, "link")))
	must(t, os.Symlink("kept", filepath.Join(top, "real/zine/people")))
	t.Chdir(filepath.Join(top, "link"))
	must(t, NewStore("../zine").Write(Update(file("people=2"), []byte("1"), Private)))
	expect(t, filepath.Join(top, "real/zine"), "kept=2 people=2")
}

func TestAReaderWaitsForAWriterAndNotForAReader(t *testing.T) {
	dir := folderWith(t, "a=1")
	first, second := NewStore(dir), NewStore(dir)
	waiting, finished := make(chan bool), make(chan error)
	second.Waiting = func() { t.Error("one reader waited for another") }
	must(t, first.Reading(func() error { return second.Reading(func() error { return nil }) }))

	second.Waiting = func() { close(waiting) }
	must(t, first.Changing(func() error {
		go func() {
			finished <- second.Reading(func() error {
				expect(t, dir, "a=2")
				return nil
			})
		}()
		<-waiting
		return first.Write(Put(file("a=2"), Public))
	}))
	must(t, <-finished)
}

func TestAFolderIsStartedOnlyIfSomethingIsWritten(t *testing.T) {
	top := t.TempDir()
	store := NewStore(filepath.Join(top, "a", "b"))
	must(t, store.Starting(func() error { return nil }))
	expect(t, top, "")
	must(t, store.Starting(func() error { return store.Write(Add(file("c=1"), Public)) }))
	expect(t, top, "a/b/c=1")
}

// BenchmarkWriteASeal is what publishing an issue asks of the disk.
func BenchmarkWriteASeal(b *testing.B) {
	var seal []File
	for i := range 30 {
		seal = append(seal, File{Path: fmt.Sprintf("folder%d/%d", i%4, i), Data: make([]byte, 50_000)})
	}
	store := NewStore(b.TempDir())
	for issue := 0; b.Loop(); issue++ {
		record := File{Path: fmt.Sprintf("mailed/%d", issue)}
		if err := store.Write(Add(record, Private), PutFolder(fmt.Sprint(issue), seal, Public)); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzJournal(f *testing.F) {
	f.Add(`[{"path":"a","old":"x"},{"path":"../beside","new":"y"}]`)
	f.Fuzz(func(t *testing.T, journal string) {
		top := folderWith(t, "beside=1 zine/"+workDir+"/1.old=2 zine/"+workDir+"/2.new=3")
		must(t, os.WriteFile(filepath.Join(top, "zine", journalFile), []byte(journal), 0o644))
		_ = read(filepath.Join(top, "zine"))
		must(t, os.RemoveAll(filepath.Join(top, "zine")))
		expect(t, top, "beside=1")
	})
}
