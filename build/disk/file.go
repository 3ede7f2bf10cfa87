// Package disk is the only writer of files. Whatever stops the program, a file is whole or is as it was.
package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A File is bytes to be written at a path, which has forward slashes and is relative to some folder.
type File struct {
	Path string
	Data []byte
}

// Find returns the bytes of the file with a path.
func Find(files []File, path string) ([]byte, bool) {
	for _, f := range files {
		if f.Path == path {
			return f.Data, true
		}
	}
	return nil, false
}

// An Audience is who may read a file.
type Audience fs.FileMode

const (
	Public  Audience = 0o644
	Private Audience = 0o600
)

// Replace writes one file. One that exists keeps its permissions, and stays a link if it is one.
func Replace(name string, data []byte, audience Audience) error {
	mode := fs.FileMode(audience)
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
		if name, err = filepath.EvalSymlinks(name); err != nil {
			return failed(name, err)
		}
	}
	return Overwrite(name, data, Audience(mode))
}

// Overwrite writes one file of output. A link in its place is replaced, and what it leads to is left alone.
func Overwrite(name string, data []byte, audience Audience) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return failed(name, err)
	}
	// The same name each time, so that the next write clears away what a killed one left.
	temporary := filepath.Join(filepath.Dir(name), "."+filepath.Base(name)+".new")
	defer os.Remove(temporary)
	if err := os.Remove(temporary); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return failed(name, err)
	}
	if err := writeNew(temporary, data, fs.FileMode(audience), true); err != nil {
		return failed(name, err)
	}
	return failed(name, os.Rename(temporary, name))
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
		if err := Replace(names[i], f.Data, audience(f)); err != nil {
			for _, written := range names[:i] {
				os.Remove(written)
				prune(filepath.Dir(written), dir)
			}
			return err
		}
	}
	return nil
}

// writeNew writes a file that does not exist. A durable one is on the disk itself when this returns.
func writeNew(name string, data []byte, mode fs.FileMode, durable bool) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil && durable {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// prune removes dir and the folders above it, short of top, for as long as they are empty.
func prune(dir, top string) {
	for ; len(dir) > len(filepath.Clean(top)); dir = filepath.Dir(dir) {
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() || os.Remove(dir) != nil {
			return
		}
	}
}

// failed names the file that the GM knows, and not a temporary one.
func failed(name string, err error) error {
	if err == nil {
		return nil
	}
	var pathErr *fs.PathError
	var linkErr *os.LinkError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	} else if errors.As(err, &linkErr) {
		err = linkErr.Err
	}
	return fmt.Errorf("%s: cannot write: %w", name, err)
}
