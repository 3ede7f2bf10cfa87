package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ReplaceFolder writes a folder whole or not at all, in the place of any that is there.
// It writes the new folder under a temporary name, runs any last steps, moves the old folder aside, and renames the new.
// The caller must have the Output open, since its lock keeps a second jikai from doing the same.
func ReplaceFolder(dir string, files []File, last ...func() error) error {
	if err := RecoverFolder(dir); err != nil {
		return err
	}
	fresh, old := hiddenBeside(dir, ".new"), SetAside(dir)
	defer os.RemoveAll(fresh)
	for _, f := range files {
		name := filepath.Join(fresh, filepath.FromSlash(f.Path))
		err := os.MkdirAll(filepath.Dir(name), 0o755)
		if err == nil {
			err = writeNew(name, f, fs.FileMode(Public), true)
		}
		if err != nil {
			return failed(filepath.Join(dir, f.Path), err)
		}
	}
	for _, step := range last {
		if err := step(); err != nil {
			return err
		}
	}
	if err := os.Rename(dir, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failed(dir, err)
	}
	err := failed(dir, os.Rename(fresh, dir))
	return errors.Join(err, RecoverFolder(dir)) // this removes the old folder, or after a failure puts it back
}

// RecoverFolder tidies up after a ReplaceFolder that was killed. If that left no folder, the old one comes back.
func RecoverFolder(dir string) error {
	old := SetAside(dir)
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(old, dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return failed(dir, err)
		}
	}
	return failed(dir, errors.Join(os.RemoveAll(old), os.RemoveAll(hiddenBeside(dir, ".new"))))
}

// SetAside is where ReplaceFolder keeps the old folder for the instant before the new one has its name.
func SetAside(dir string) string { return hiddenBeside(dir, ".old") }

// Leavings names the folders that a ReplaceFolder may leave if it is killed.
func Leavings(dir string) []string { return []string{SetAside(dir), hiddenBeside(dir, ".new")} }
