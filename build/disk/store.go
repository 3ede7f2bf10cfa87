package disk

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// A Store is a folder, such as a zine's, whose files change together or not at all. Whoever reads it through
// Reading or Changing never sees half of a change. Its methods are for one goroutine at a time.
type Store struct {
	Waiting   func()         // called if another program has the folder
	Recovered func(Recovery) // called when a change that was killed has been dealt with

	dir  string
	held access
}

// An access is what a lock allows.
type access int

const (
	noAccess    access = iota
	readAccess         // shared with other readers
	writeAccess        // shared with nobody
)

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
	unlock, _ := s.lock(readAccess) // a disk that has no locks can still be read
	if exists(s.path(UnfinishedDir)) {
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

// lock takes the folder. The system lets go of it if we are killed. Even after an error, unlock may be called.
func (s *Store) lock(wanted access) (unlock func(), err error) {
	lock := folderLock(s.dir)
	try, wait := lock.TryLock, lock.Lock
	if wanted == readAccess {
		try, wait = lock.TryRLock, lock.RLock
	}
	free, err := try()
	if err == nil && !free {
		s.Waiting()
		err = wait()
	}
	if err == nil {
		s.held = wanted
	}
	return func() {
		s.held = noAccess
		lock.Close()
	}, err
}

// folderLock locks the folder itself, which leaves no file in it, and works on a disk that is read-only.
// Windows cannot lock a folder, so there it is a temporary file that is named for the folder.
func folderLock(dir string) *flock.Flock {
	if runtime.GOOS != "windows" {
		return flock.New(dir, flock.SetFlag(os.O_RDONLY))
	}
	hash := sha256.Sum256([]byte(strings.ToLower(Resolved(dir))))
	return flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("jikai-%x.lock", hash[:8])))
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
		j := &journal{store: s}
		if err := j.prepare(edits); err != nil {
			return j.abandon(err)
		}
		if err := j.apply(); err != nil {
			return j.abandon(err)
		}
		if err := check(); err != nil {
			return j.abandon(err)
		}
		if err := j.close(); err != nil {
			return j.abandon(err)
		}
		return nil
	})
}
