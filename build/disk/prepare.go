package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A target is where an edit lands.
type target struct {
	Edit
	entry  int         // in the journal
	inside string      // its path from the entry's, which is "." unless the entry is a new folder above it
	kept   fs.FileMode // the permissions of the file that it updates, or 0
}

// prepare checks the edits, writes their contents to the slots, and saves the journal. It changes none of the store's files.
func (j *journal) prepare(edits []Edit, nearby bool) error {
	targets, err := j.plan(edits)
	if err != nil {
		return err
	}
	if err := j.makeWorkDir(); err != nil {
		return failed(j.own(UnfinishedDir), err)
	}
	if nearby {
		if err := j.makeNearbyDirs(); err != nil {
			return err
		}
	}
	if err := j.fillSlots(targets); err != nil {
		return err
	}
	for i := range j.entries {
		j.entries[i].New, err = fingerprintOf(j.newSlot(i))
		if err != nil {
			return failed(j.place(i), err)
		}
	}
	return failed(j.own(journalFile), j.save())
}

// plan makes the journal's entries. All that goes in a new folder is one entry, so that the folder appears whole.
func (j *journal) plan(edits []Edit) (targets []target, err error) {
	entryAt := map[string]int{}
	edited := map[string]bool{}
	for _, edit := range edits {
		name, err := j.store.locate(edit)
		if err != nil {
			return nil, failed(j.store.path(edit.Path), err)
		}
		if edited[name] {
			return nil, failed(j.store.path(edit.Path), errors.New("it is the same file as another that is to be written"))
		}
		edited[name] = true
		old, err := j.store.inspect(edit, name)
		if err != nil {
			return nil, err
		}
		top := name
		for path.Dir(top) != "." && !exists(j.store.path(path.Dir(top))) {
			top = path.Dir(top)
		}
		if _, known := entryAt[top]; !known {
			entryAt[top] = len(j.entries)
			j.entries = append(j.entries, entry{Path: top, Old: old})
		}
		t := target{Edit: edit, entry: entryAt[top], inside: "." + strings.TrimPrefix(name, top)}
		if info, err := os.Lstat(j.store.path(name)); err == nil && edit.action == updating {
			t.kept = info.Mode().Perm()
		}
		targets = append(targets, t)
	}
	return targets, nil
}

// inspect checks that what is at a path may give way to an edit, and returns its fingerprint.
func (s *Store) inspect(edit Edit, name string) (fingerprint, error) {
	place, known := s.path(name), s.path(edit.Path)
	switch {
	case edit.action == creating && exists(place):
		return nothing, fmt.Errorf("%s: %w, and nothing is overwritten", known, fs.ErrExist)
	case edit.action != replacingFolder && isFolder(place):
		return nothing, failed(known, errFolderInTheWay)
	case isProtected(place):
		return nothing, failed(known, errors.New("it is read-only"))
	}
	found, err := fingerprintOf(place)
	if err == nil && edit.action == updating && found != fingerprintOfData(edit.before) {
		err = errEdited
	}
	return found, failed(known, err)
}

// isProtected reports whether a folder, or one inside it, is read-only to us. It could be renamed, but never swept away.
// A file that is read-only is no obstacle: some version control systems check every file out so.
func isProtected(name string) (protected bool) {
	if os.Geteuid() == 0 {
		return false
	}
	_ = filepath.WalkDir(name, func(_ string, d fs.DirEntry, err error) error {
		if err != nil || !d.IsDir() {
			return nil // whatever cannot be read has no fingerprint, and is reported for that
		}
		if info, err := d.Info(); err == nil && info.Mode()&0o200 == 0 {
			protected = true
		}
		return nil
	})
	return protected
}

// syncsAtOnce is how many files may be on their way to the disk. Waiting for many costs little more than for one.
const syncsAtOnce = 32

// fillSlots writes the new contents, which are on the disk itself when it returns.
func (j *journal) fillSlots(targets []target) error {
	w := &slotWriter{}
	w.syncing.SetLimit(syncsAtOnce)
	defer w.syncing.Wait()
	for _, t := range targets {
		if t.action == removing {
			continue
		}
		files, err := t.files()
		if err != nil {
			return err
		}
		for _, f := range files {
			known := j.store.path(path.Join(t.Path, f.Path))
			if !filepath.IsLocal(f.Path) {
				return failed(known, errOutside)
			}
			name := filepath.Join(j.newSlot(t.entry), t.inside, f.Path)
			if err := w.write(name, known, f, t); err != nil {
				return failed(known, err)
			}
		}
	}
	syncFolders(w.folders...)
	return w.syncing.Wait()
}

// A slotWriter writes files, and does not wait for each to reach the disk before it starts the next.
type slotWriter struct {
	syncing errgroup.Group
	folders []string // that it has made
}

// write makes the file called name, which the GM knows by another.
func (w *slotWriter) write(name, known string, f File, t target) error {
	made, err := makeFolders(filepath.Dir(name))
	if err != nil {
		return err
	}
	w.folders = append(w.folders, made...)
	file, err := create(name, f, fs.FileMode(t.audience))
	if err != nil {
		return err
	}
	if t.kept != 0 {
		_ = file.Chmod(t.kept) // some disks have no permissions
	}
	w.syncing.Go(func() error {
		err := file.Sync()
		return failed(known, errors.Join(err, file.Close()))
	})
	return nil
}
