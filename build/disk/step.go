package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/sync/errgroup"
)

// BeforeStep is called before each thing that this package does to the disk, with the name that it is done to.
// If it returns an error, that step fails. Tests set it, to stop a write at every step in turn.
var BeforeStep = func(name string) error { return nil }

func rename(from, to string) error {
	if err := BeforeStep(to); err != nil {
		return err
	}
	return robustio.Rename(from, to) // on Windows it waits for a virus scanner to let go
}

// remove deletes a file or an empty folder, if it is there.
func remove(name string) error {
	if err := BeforeStep(name); err != nil {
		return err
	}
	if err := os.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func removeAll(dir string) error {
	if err := BeforeStep(dir); err != nil {
		return err
	}
	return robustio.RemoveAll(dir)
}

// create opens a file that does not exist, and fills it. The caller closes it.
func create(name string, contents File, mode fs.FileMode) (*os.File, error) {
	if err := BeforeStep(name); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	if err := contents.writeTo(file); err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

func makeFolder(dir string, mode fs.FileMode) error {
	if err := BeforeStep(dir); err != nil {
		return err
	}
	return os.MkdirAll(dir, mode)
}

// makeFolders makes a folder and any above it. It lists those that it made, outermost first, even after an error.
func makeFolders(dir string) (made []string, err error) {
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		return nil, nil
	}
	if above := filepath.Dir(dir); above != dir {
		made, err = makeFolders(above)
	}
	if err == nil {
		err = makeFolder(dir, 0o755)
	}
	if err != nil {
		return made, err
	}
	return append(made, dir), nil
}

// syncFolders puts the names in some folders on the disk itself. Windows and some disks cannot, which is no fault.
func syncFolders(dirs ...string) {
	var group errgroup.Group
	group.SetLimit(syncsAtOnce)
	started := map[string]bool{}
	for _, dir := range dirs {
		if started[dir] {
			continue
		}
		started[dir] = true
		group.Go(func() error {
			folder, err := os.Open(dir)
			if err != nil {
				return err
			}
			defer folder.Close()
			return folder.Sync()
		})
	}
	_ = group.Wait()
}

// exists reports whether anything has a name, even a link that leads nowhere.
func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// isFolder reports whether a name is that of a folder, and not of a link to one.
func isFolder(name string) bool {
	info, err := os.Lstat(name)
	return err == nil && info.IsDir()
}
