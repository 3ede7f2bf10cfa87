package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ReplaceFolder writes a folder whole or not at all, in the place of any that is there.
// It calls any last steps once the new folder is written and only its renaming is left. The caller holds the Output.
func ReplaceFolder(dir string, files []File, last ...func() error) error {
	if err := RecoverFolder(dir); err != nil {
		return err
	}
	fresh, old := beside(dir, ".new"), SetAside(dir)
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
	for _, step := range last {
		if err := step(); err != nil {
			return err
		}
	}
	if err := os.Rename(dir, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failed(dir, err)
	}
	return errors.Join(failed(dir, os.Rename(fresh, dir)), RecoverFolder(dir))
}

// RecoverFolder tidies up after a ReplaceFolder that was killed. If that left no folder, the old one comes back.
func RecoverFolder(dir string) error {
	old := SetAside(dir)
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(old, dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return failed(dir, err)
		}
	}
	return failed(dir, errors.Join(os.RemoveAll(old), os.RemoveAll(beside(dir, ".new"))))
}

// SetAside is where ReplaceFolder keeps the old folder for the instant before the new one has its name.
func SetAside(dir string) string { return beside(dir, ".old") }

// Leavings names the folders that a ReplaceFolder may leave if it is killed.
func Leavings(dir string) []string { return []string{SetAside(dir), beside(dir, ".new")} }

func beside(dir, suffix string) string {
	return filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)+suffix)
}
