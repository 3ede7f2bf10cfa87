package disk

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
)

// An access is what a lock allows.
type access int

const (
	noAccess    access = iota
	readAccess         // shared with other readers
	writeAccess        // shared with nobody
)

// lock takes the folder. The system lets go of it if we are killed. Even after an error, unlock may be called.
func (s *Store) lock(wanted access) (unlock func(), err error) {
	for _, lock := range locksFor(s.dir) {
		err = take(lock, wanted, s.Waiting)
		if err == nil {
			s.held = wanted
			return func() {
				s.held = noAccess
				lock.Close()
			}, nil
		}
	}
	return func() {}, err
}

// locksFor gives the ways to lock a folder, best first. A lock on the folder itself leaves no file in it, and works on
// a disk that is read-only. Windows and some network disks have none, so there a temporary file stands for the folder.
func locksFor(dir string) []*flock.Flock {
	hash := sha256.Sum256([]byte(strings.ToLower(Resolved(dir))))
	standIn := flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("jikai-%x.lock", hash[:8])))
	if runtime.GOOS == "windows" {
		return []*flock.Flock{standIn}
	}
	return []*flock.Flock{flock.New(dir, flock.SetFlag(os.O_RDONLY)), standIn}
}

// take gets a lock. If another program has it, it calls waiting, and waits.
func take(lock *flock.Flock, wanted access, waiting func()) error {
	try, wait := lock.TryLock, lock.Lock
	if wanted == readAccess {
		try, wait = lock.TryRLock, lock.RLock
	}
	if free, err := try(); free || err != nil {
		return err
	}
	waiting()
	return wait()
}
