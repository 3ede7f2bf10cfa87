package disk

// A change is made in four stages, inside UnfinishedDir, which workdir.go makes and sweeps away:
//
//  1. Each new file or folder is written in full, as private/1.new, 2.new and so on. A full disk stops us here.
//  2. The journal is written. It has an entry for each path, with the fingerprints of what is there and what will be.
//  3. For each entry, what is at the path is renamed to private/1.old, and then 1.new is renamed to the path.
//  4. The journal is deleted. That is the moment at which the change is made. The rest is swept away.
//
// No rename overwrites anything, so nothing is lost before stage 4, and a rename can always be reversed.
// How far an entry has got is never written down: it shows in which of its two files are in the private folder.
// So undoing a change is as safe to kill as making one. Every path is relative, so the store may be moved or copied.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
)

// A journal is one change to a store.
type journal struct {
	store   *Store
	home    string // the folder that has UnfinishedDir: the top, or the store's Spare
	entries []entry
}

// An entry is a change to one file or folder.
type entry struct {
	Path string      `json:"path"` // it leads through no link
	Old  fingerprint `json:"old"`
	New  fingerprint `json:"new"`

	Nearby bool `json:"nearby,omitempty"` // its slots are in a nearbyDir
}

func (j *journal) place(i int) string { return j.store.path(j.entries[i].Path) }

// oldIsOut and newIsIn report which of an entry's two renames have been made.
func (j *journal) oldIsOut(i int) bool { return exists(j.oldSlot(i)) }
func (j *journal) newIsIn(i int) bool  { return j.entries[i].New != nothing && !exists(j.newSlot(i)) }

// save writes the journal and the notice.
func (j *journal) save() error {
	data, err := json.MarshalIndent(j.entries, "", " ")
	if err != nil {
		return err
	}
	if err := overwrite(j.own(journalFile), File{Data: data}, Private); err != nil {
		return err
	}
	if err := writeNew(j.own(noticeFile), File{Data: []byte(notice)}, fs.FileMode(Public), false); err != nil {
		return err
	}
	syncFolders(append(j.folders(), j.own(UnfinishedDir), j.own("."))...)
	return nil
}

// folders lists those in which the change renames or deletes something.
func (j *journal) folders() []string {
	dirs := []string{j.own(workDir)}
	for i := range j.entries {
		dirs = append(dirs, j.slots(i), filepath.Dir(j.place(i)))
	}
	return dirs
}

var errEdited = errors.New("it was changed while jikai was at work; run the command again")

// run takes a change through its four stages. If check fails once the edits are in place, they are undone.
func (j *journal) run(edits []Edit, nearby bool, check func() error) error {
	prepare := func() error { return j.prepare(edits, nearby) }
	for _, stage := range []func() error{prepare, j.apply, check, j.close} {
		if err := stage(); err != nil {
			return j.abandon(err)
		}
	}
	return nil
}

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

func (j *journal) undoEntry(i int) error {
	if j.newIsIn(i) {
		if err := j.withdraw(i); err != nil {
			return err
		}
	}
	if j.oldIsOut(i) {
		return j.putIn(i, j.oldSlot(i))
	}
	return nil
}

// withdraw takes an entry's new contents back. If they have been deleted, the slot must still show that they are not in.
func (j *journal) withdraw(i int) error {
	if exists(j.place(i)) {
		return j.takeOut(i, j.newSlot(i), j.entries[i].New)
	}
	if err := j.checkEntry(i); err != nil {
		return err
	}
	return makeFolder(j.newSlot(i), 0o700)
}

// checkEntry refuses an entry that leads out of the store. It is called before each rename,
// since in a forged journal one entry may put a link in the way of the next.
func (j *journal) checkEntry(i int) error {
	if err := j.store.checkPath(j.entries[i].Path); err != nil {
		return err
	}
	if !isFolder(j.slots(i)) {
		return fmt.Errorf("the folder %s is missing", j.slots(i))
	}
	return nil
}

// takeOut renames what is at an entry's path to a slot, unless it has been edited.
func (j *journal) takeOut(i int, slot string, expected fingerprint) error {
	if err := j.checkEntry(i); err != nil {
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
	if err := j.checkEntry(i); err != nil {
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
	syncFolders(j.folders()...)
	for _, name := range []string{noticeFile, journalFile} {
		if err := remove(j.own(name)); err != nil {
			return failed(j.own(name), err)
		}
	}
	syncFolders(j.own(workDir))
	j.sweep()
	return nil
}

// abandon undoes a change that has met an error, and returns the error.
func (j *journal) abandon(cause error) error {
	if !exists(j.own(journalFile)) { // nothing has been renamed
		j.sweep()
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
