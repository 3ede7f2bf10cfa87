package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes one file. One that exists keeps its permissions, and stays a link if it is one.
func Replace(name string, data []byte, audience Audience) error {
	info, err := os.Stat(name)
	if err != nil {
		return Overwrite(name, data, audience)
	}
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return failed(name, err)
	}
	return Overwrite(target, data, Audience(info.Mode().Perm()))
}

// Create writes new files under dir. If any of them exists, or one cannot be written, it leaves none.
func Create(dir string, files []File, audience func(File) Audience) error {
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = filepath.Join(dir, filepath.FromSlash(f.Path))
		if _, err := os.Lstat(names[i]); err == nil {
			return fmt.Errorf("%s: %w, and nothing is overwritten", names[i], fs.ErrExist)
		}
	}
	for i, f := range files {
		if err := overwrite(names[i], f, audience(f)); err != nil {
			for _, written := range names[:i] {
				os.Remove(written)
				removeEmptyFolders(filepath.Dir(written), dir)
			}
			return err
		}
	}
	return nil
}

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
