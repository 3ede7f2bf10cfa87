package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ReplaceFolder writes a folder whole or not at all, in the place of any that is there.
// The caller holds a Lock.
func ReplaceFolder(dir string, files []File) error {
	if err := RecoverFolder(dir); err != nil {
		return err
	}
	fresh, old := beside(dir, ".new"), beside(dir, ".old")
	defer os.RemoveAll(fresh)
	for _, f := range files {
		name := filepath.Join(fresh, filepath.FromSlash(f.Path))
		err := os.MkdirAll(filepath.Dir(name), 0o755)
		if err == nil {
			err = writeNew(name, f.Data, fs.FileMode(Public), true)
		}
		if err != nil {
			return failed(filepath.Join(dir, f.Path), err)
		}
	}
	if err := os.Rename(dir, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failed(dir, err)
	}
	return errors.Join(failed(dir, os.Rename(fresh, dir)), RecoverFolder(dir))
}

// RecoverFolder tidies up after a ReplaceFolder that was killed. If that left no folder, the old one comes back.
func RecoverFolder(dir string) error {
	old := beside(dir, ".old")
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(old, dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return failed(dir, err)
		}
	}
	return failed(dir, errors.Join(os.RemoveAll(old), os.RemoveAll(beside(dir, ".new"))))
}

func beside(dir, suffix string) string {
	return filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)+suffix)
}
