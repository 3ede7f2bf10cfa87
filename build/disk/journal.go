package disk

// A change is made in four stages, inside UnfinishedDir:
//
//  1. Each new file or folder is written in full, as private/1.new, 2.new and so on. A full disk stops us here.
//  2. The journal is written. It has an entry for each path, with the fingerprints of what is there and what will be.
//  3. For each entry, what is at the path is renamed to private/1.old, and then 1.new is renamed to the path.
//  4. The journal is deleted. That is the moment at which the change is made. The rest is swept away.
//
// No rename overwrites anything, so nothing is lost before stage 4, and a rename can always be reversed.
// How far an entry has got is never written down: it shows in which of its two files are in the private folder.
// So undoing a change is as safe to kill as making one. Every path is relative, so the store may be moved or copied.
//
// The private folder is closed to other users and hidden from git. A notice beside it is neither, so that a clone
// which has half of a change, and no journal, is known for what it is.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
)

// UnfinishedDir is at the top of a store while a change is being made. It is not hidden, or a copy might leave it out.
const UnfinishedDir = "jikai-unfinished"

const (
	ignoreFile  = UnfinishedDir + "/.gitignore"
	noticeFile  = UnfinishedDir + "/README.txt"
	workDir     = UnfinishedDir + "/private"
	journalFile = workDir + "/journal.json"
)

const notice = `jikai was stopped while it changed some files here.
Keep this folder, and run "jikai check", which puts them right and removes it.
`

// A journal is one change to a store.
type journal struct {
	store   *Store
	entries []entry
}

// An entry is a change to one file or folder.
type entry struct {
	Path string      `json:"path"` // it leads through no link
	Old  fingerprint `json:"old"`
	New  fingerprint `json:"new"`
}

// A slot is where an entry's old or new contents are kept while they are not at its path.
func (j *journal) oldSlot(i int) string { return j.store.path(fmt.Sprintf("%s/%d.old", workDir, i+1)) }
func (j *journal) newSlot(i int) string { return j.store.path(fmt.Sprintf("%s/%d.new", workDir, i+1)) }

func (j *journal) place(i int) string { return j.store.path(j.entries[i].Path) }

// oldIsOut and newIsIn report which of an entry's two renames have been made.
func (j *journal) oldIsOut(i int) bool { return exists(j.oldSlot(i)) }
func (j *journal) newIsIn(i int) bool  { return j.entries[i].New != nothing && !exists(j.newSlot(i)) }

// makeWorkDir starts a change.
func (j *journal) makeWorkDir() error {
	s := j.store
	if exists(s.path(workDir)) { // its slots would be taken for ours
		return errors.New("an earlier change has left this folder, and jikai cannot delete it")
	}
	if err := makeFolder(s.path(UnfinishedDir), 0o755); err != nil {
		return err
	}
	if err := writeNew(s.path(ignoreFile), File{Data: []byte("/private/\n")}, fs.FileMode(Public), false); err != nil {
		return err
	}
	return makeFolder(s.path(workDir), 0o700)
}

// save writes the journal and the notice.
func (j *journal) save() error {
	s := j.store
	data, err := json.MarshalIndent(j.entries, "", " ")
	if err != nil {
		return err
	}
	if err := overwrite(s.path(journalFile), File{Data: data}, Private); err != nil {
		return err
	}
	if err := writeNew(s.path(noticeFile), File{Data: []byte(notice)}, fs.FileMode(Public), false); err != nil {
		return err
	}
	syncFolders(s.path(workDir), s.path(UnfinishedDir), s.dir)
	return nil
}

var errEdited = errors.New("it was changed while jikai was at work; run the command again")

// apply makes the renames that have not been made.
func (j *journal) apply() error {
	for i := range j.entries {
		if err := j.applyEntry(i); err != nil {
			return failed(j.place(i), err)
		}
	}
	return nil
}

func (j *journal) applyEntry(i int) error {
	e := j.entries[i]
	if e.Old != nothing && !j.oldIsOut(i) {
		if err := j.takeOut(i, j.oldSlot(i), e.Old); err != nil {
			return err
		}
	}
	if e.New != nothing && !j.newIsIn(i) {
		return j.putIn(i, j.newSlot(i))
	}
	return nil
}

// undo reverses the renames that have been made.
func (j *journal) undo() error {
	for i := range slices.Backward(j.entries) {
		if err := j.undoEntry(i); err != nil {
			return failed(j.place(i), err)
		}
	}
	return nil
}

func (j *journal) undoEntry(i int) (err error) {
	switch {
	case !j.newIsIn(i):
	case exists(j.place(i)):
		err = j.takeOut(i, j.newSlot(i), j.entries[i].New)
	default: // it has been deleted since, and its slot must still show that it is not in
		err = makeFolder(j.newSlot(i), 0o700)
	}
	if err != nil || !j.oldIsOut(i) {
		return err
	}
	return j.putIn(i, j.oldSlot(i))
}

// takeOut renames what is at an entry's path to a slot, unless it has been edited.
// The path is checked each time, since in a forged journal one entry may put a link in the way of the next.
func (j *journal) takeOut(i int, slot string, expected fingerprint) error {
	if err := j.store.checkPath(j.entries[i].Path); err != nil {
		return err
	}
	if err := rename(j.place(i), slot); err != nil {
		return err
	}
	// Only now is it out of the reach of an editor, which takes no notice of our lock.
	taken, err := fingerprintOf(slot)
	if err == nil && taken == expected {
		return nil
	}
	return cmp.Or(j.putIn(i, slot), err, errEdited)
}

// putIn renames a slot to an entry's path, which must be free.
func (j *journal) putIn(i int, slot string) error {
	if err := j.store.checkPath(j.entries[i].Path); err != nil {
		return err
	}
	if exists(j.place(i)) {
		return errEdited
	}
	if _, err := makeFolders(filepath.Dir(j.place(i))); err != nil { // a copy may have dropped an empty one
		return err
	}
	return rename(slot, j.place(i))
}

// close ends a change whose renames have all been made, or all been reversed.
func (j *journal) close() error {
	s := j.store
	touched := []string{s.path(workDir)}
	for _, e := range j.entries {
		touched = append(touched, s.path(path.Dir(e.Path)))
	}
	syncFolders(touched...)
	for _, name := range []string{noticeFile, journalFile} {
		if err := remove(s.path(name)); err != nil {
			return failed(s.path(name), err)
		}
	}
	syncFolders(s.path(workDir))
	s.sweep()
	return nil
}

// abandon undoes a change that has met an error, and returns the error.
func (j *journal) abandon(cause error) error {
	if !exists(j.store.path(journalFile)) { // nothing has been renamed
		j.store.sweep()
		return cause
	}
	// Unless the change is undone, the cause is not wrapped: no caller may take it that all is as it was.
	recovery, err := j.settle()
	switch {
	case err != nil:
		return fmt.Errorf("%v\n%w", cause, err)
	case recovery.Finished:
		return fmt.Errorf("%v\nThe new files are kept, since one of them has been edited already", cause)
	}
	return cause
}

// sweep removes what is left of a change that has no journal. If it cannot, the next command tries again.
func (s *Store) sweep() {
	if err := removeAll(s.path(workDir)); err != nil {
		return
	}
	_ = remove(s.path(ignoreFile))
	_ = remove(s.path(UnfinishedDir))
}
