package disk

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// A Recovery is what became of a change that was killed. It is undone, so that its command can simply be run again.
// But if someone has since edited a file that it had written, undoing would lose their work, so it is finished.
type Recovery struct {
	Paths    []string // the files and folders that it was to change
	Finished bool
}

// recoverChange deals with whatever a killed change has left.
func (s *Store) recoverChange() error {
	for _, j := range s.unfinished() {
		if err := j.resume(); err != nil {
			return err
		}
	}
	return nil
}

func (j *journal) resume() error {
	dir := j.own(UnfinishedDir)
	switch {
	case !isFolder(dir):
		return fmt.Errorf("%s: jikai needs this name for a folder of its own; rename this or delete it", dir)
	case !exists(j.own(noticeFile)) && !exists(j.own(journalFile)): // it had not begun, or it had ended
		j.sweep()
		return nil
	}
	if err := j.read(); err != nil {
		return fmt.Errorf("%s: jikai was stopped while it changed some files, and cannot put them right: %w\n"+
			"If this is a copy, run jikai check in the original, and copy that again. "+
			"Or, to go on with the files as they are, move this folder elsewhere", dir, err)
	}
	recovery, err := j.settle()
	if err == nil {
		j.store.Recovered(recovery)
	}
	return err
}

// read loads the entries, and checks that they can be trusted.
func (j *journal) read() error {
	data, ok := readOwn(j.own(journalFile))
	if !ok {
		return errors.New("its journal is missing, or is another user's")
	}
	if err := json.Unmarshal(data, &j.entries); err != nil || len(j.entries) == 0 {
		return errors.New("its journal is damaged")
	}
	for i, e := range j.entries {
		if err := j.checkEntry(i); err != nil {
			return fmt.Errorf("its journal names %q: %w", e.Path, err)
		}
		wasReplaced := e.Old != nothing && j.newIsIn(i)
		if wasReplaced && !j.oldIsOut(i) {
			return fmt.Errorf("it has lost the old %s", e.Path)
		}
	}
	return nil
}

// settle undoes a change, or else finishes it. If either would lose someone's edit, it touches nothing.
func (j *journal) settle() (Recovery, error) {
	var recovery Recovery
	canUndo, canFinish := true, true
	for i, e := range j.entries {
		now, err := fingerprintOf(j.place(i))
		if err != nil {
			return recovery, j.stuck(err)
		}
		canUndo = canUndo && j.canUndo(i, now)
		canFinish = canFinish && j.canFinish(i, now)
		recovery.Paths = append(recovery.Paths, e.Path)
	}
	var err error
	switch {
	case canUndo:
		err = j.undo()
	case canFinish:
		recovery.Finished = true
		err = j.apply()
	default:
		return recovery, j.conflict()
	}
	if err == nil {
		err = j.close()
	}
	return recovery, j.stuck(err)
}

// canUndo reports whether an entry can be undone with nothing lost, given what is now at its path.
func (j *journal) canUndo(i int, now fingerprint) bool {
	e := j.entries[i]
	switch {
	case j.newIsIn(i):
		return now == e.New || now == nothing
	case j.oldIsOut(i):
		return now == nothing
	}
	// If the change has been made by other means, this journal is an old one that a backup has brought back.
	return now == e.Old || now != e.New
}

// canFinish is the same for finishing it.
func (j *journal) canFinish(i int, now fingerprint) bool {
	e := j.entries[i]
	expected := e.Old
	if j.oldIsOut(i) {
		expected = nothing
	}
	if e.New == nothing {
		return j.oldIsOut(i) || now == expected
	}
	if j.newIsIn(i) {
		return true
	}
	waiting, _ := fingerprintOf(j.newSlot(i)) // if it cannot be read, it does not match
	return now == expected && waiting == e.New
}

// stuck explains an error that has left a change unfinished. It passes nil on.
func (j *journal) stuck(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w\nA change to several files is half made. When you have mended this, the next command puts them right", err)
}

// conflict tells the GM where every version is.
func (j *journal) conflict() error {
	dir := j.own(UnfinishedDir)
	lines := []string{dir + ": jikai was stopped while it changed these files. " +
		"They have been edited since, and either to undo the change or to finish it would lose an edit:"}
	for i, e := range j.entries {
		var notes []string
		if j.oldIsOut(i) {
			notes = append(notes, "the old one is "+j.oldSlot(i))
		}
		switch {
		case j.newIsIn(i):
			notes = append(notes, "the new one was put in place")
		case e.New == nothing:
			notes = append(notes, "it was to be deleted")
		default:
			notes = append(notes, "the new one is still "+j.newSlot(i))
		}
		lines = append(lines, "   "+e.Path+": "+strings.Join(notes, ", and "))
	}
	lines = append(lines, "Make each as you want it, and then delete "+dir)
	return errors.New(strings.Join(lines, "\n"))
}
