package disk

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// A Store is a folder, such as a zine's, whose files change together or not at all. Whoever reads it through
// Reading or Changing never sees half of a change. Its methods are for one goroutine at a time.
type Store struct {
	Waiting   func()         // called if another program has the folder
	Recovered func(Recovery) // called when a change that was killed has been dealt with
	Spare     string         // a folder at the top that has UnfinishedDir if the top itself is read-only

	dir  string
	held access
}

// NewStore gives the store in a folder. It does not touch the disk.
func NewStore(dir string) *Store {
	return &Store{dir: dir, Waiting: func() {}, Recovered: func(Recovery) {}}
}

// Dir is the folder.
func (s *Store) Dir() string { return s.dir }

func (s *Store) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// Reading does some work while no change is made. The work may not write to the store.
func (s *Store) Reading(work func() error) error {
	if s.held != noAccess {
		return work()
	}
	unlock, _ := s.lock(readAccess) // what cannot be locked can still be read
	if len(s.unfinished()) > 0 {
		unlock()
		return s.Changing(work)
	}
	defer unlock()
	return work()
}

// Changing does some work while no other program reads or writes, so that what it writes rests on what it read.
func (s *Store) Changing(work func() error) error {
	switch s.held {
	case writeAccess:
		return work()
	case readAccess:
		panic("disk: a change inside Reading would wait for itself")
	}
	unlock, err := s.lock(writeAccess)
	if err != nil {
		return failed(s.dir, err)
	}
	defer unlock()
	if err := s.recoverChange(); err != nil {
		return err
	}
	return work()
}

// Starting is Changing for a folder that may not exist yet. If nothing is written in one that it makes, that goes again.
func (s *Store) Starting(work func() error) error {
	made, err := makeFolders(s.dir)
	defer func() {
		for _, dir := range slices.Backward(made) {
			os.Remove(dir) // only if it is empty
		}
	}()
	if err != nil {
		return failed(s.dir, err)
	}
	return s.Changing(work)
}

// Write makes all of the edits or none.
func (s *Store) Write(edits ...Edit) error { return s.WriteIf(func() error { return nil }, edits...) }

// WriteIf is Write for edits that can be judged only in their places. If check fails, they are undone.
func (s *Store) WriteIf(check func() error, edits ...Edit) error {
	if len(edits) == 0 {
		return check()
	}
	return s.Changing(func() error {
		if err := s.recoverChange(); err != nil { // an earlier Write under the same lock may have got stuck
			return err
		}
		err := (&journal{store: s}).run(edits, false, check)
		if errors.Is(err, syscall.EXDEV) { // part of the store is on another disk, which only a rename can tell for sure
			return (&journal{store: s}).run(edits, true, check)
		}
		return err
	})
}
