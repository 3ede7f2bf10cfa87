// Package disk is the only writer of files. Whatever stops the program, a file is whole or is as it was.
//
// Everything is first written under a temporary name and then renamed, since a rename happens at once or not at all.
// A Store changes the GM's own files, all together or not at all: journal.go says how. An Output writes the files
// of a build, which can always be made again, and so need no journal.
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
	Path  string
	Data  []byte
	Large *Large // in place of Data, or nil
}

// Lookup returns the file with a path.
func Lookup(files []File, path string) (File, bool) {
	for _, f := range files {
		if f.Path == path {
			return f, true
		}
	}
	return File{}, false
}

// Find returns the bytes of the file with a path, if it is there and can be read. For one that may be Large, prefer Lookup.
func Find(files []File, path string) ([]byte, bool) {
	f, found := Lookup(files, path)
	data, err := f.Bytes()
	return data, found && err == nil
}

// An Audience is who may read a file, as its permission bits.
type Audience fs.FileMode

const (
	Public  Audience = 0o644 // every user of the computer
	Private Audience = 0o600 // only the owner
)

// overwrite writes one file. A link in its place is replaced, and what it leads to is left alone.
func overwrite(name string, contents File, audience Audience) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return failed(name, err)
	}
	// The same name each time, so that the next write clears away what a killed one left.
	temporary := hiddenBeside(name, ".new")
	defer os.Remove(temporary)
	if err := remove(temporary); err != nil {
		return failed(name, err)
	}
	if err := writeNew(temporary, contents, fs.FileMode(audience), true); err != nil {
		return failed(name, err)
	}
	return failed(name, rename(temporary, name))
}

// writeNew writes a file that does not exist. A durable one is on the disk itself when this returns.
func writeNew(name string, contents File, mode fs.FileMode, durable bool) error {
	file, err := create(name, contents, mode)
	if err != nil {
		return err
	}
	if durable {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// removeEmptyFolders removes dir and the folders above it, short of top, for as long as they are empty.
func removeEmptyFolders(dir, top string) {
	for ; len(dir) > len(filepath.Clean(top)); dir = filepath.Dir(dir) {
		if !isFolder(dir) {
			return
		}
		if err := os.Remove(dir); err != nil {
			return
		}
	}
}

// hiddenBeside gives a temporary name in the same folder, where a rename is sure to work.
func hiddenBeside(name, suffix string) string {
	return filepath.Join(filepath.Dir(name), "."+filepath.Base(name)+suffix)
}

// ordinaryFile returns the size of a file, unless it is absent or is a link, a folder or a device.
func ordinaryFile(name string) (size int64, ok bool) {
	info, err := os.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return 0, false
	}
	return info.Size(), true
}

var errFolderInTheWay = errors.New("a folder is in the way")

// A writeError has the name of the file that the GM knows, and not a temporary one.
type writeError struct {
	name  string
	cause error
}

func (e *writeError) Error() string { return fmt.Sprintf("%s: cannot write: %v", e.name, e.cause) }
func (e *writeError) Unwrap() error { return e.cause }

// failed makes a writeError, with this name in place of any that the error had. It passes nil on.
func failed(name string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*writeError](err); ok {
		err = inner.cause
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return &writeError{name, err}
}
