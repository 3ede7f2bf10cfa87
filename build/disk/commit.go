package disk

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Commit puts the added files in place. Of those that earlier builds wrote and this one did not,
// it removes the ones that stale picks. No other file is touched.
func (o *Output) Commit(stale func(name string) bool) error {
	changed := slices.Sorted(maps.Keys(o.staged))
	if err := o.makeRoom(changed); err != nil {
		return err
	}
	stays := func(name string) bool { return o.wanted[name] || !stale(name) }
	obsolete := slices.DeleteFunc(o.Written(), stays)

	// The record comes first. If we are killed from here on, the next build knows that these files are ours,
	// and that it cannot trust what is in them.
	for _, name := range slices.Concat(changed, obsolete) {
		o.written[name] = doubtful
	}
	if err := o.writeRecord(); err != nil {
		return err
	}

	// Old files go before new ones come: on a disk that ignores letter case, the two may be one file.
	for _, name := range obsolete {
		if err := o.remove(name); err != nil {
			return err
		}
	}
	for _, name := range changed {
		if err := move(o.staged[name], o.path(name)); err != nil {
			return err
		}
	}

	for _, name := range obsolete {
		delete(o.written, name)
		if o.linkAbove(name) == "" {
			removeEmptyFolders(filepath.Dir(o.path(name)), o.dir)
		}
	}
	for name := range o.wanted {
		o.written[name] = settled
	}
	return o.writeRecord()
}

// makeRoom makes the folders for a sorted list of files. It finds what would stop a commit part-way,
// before any file has changed.
func (o *Output) makeRoom(names []string) error {
	var dirs []string
	for _, name := range names {
		if info, err := os.Lstat(o.path(name)); err == nil && info.IsDir() {
			return failed(o.path(name), errors.New("a folder is in the way"))
		}
		dir := filepath.Dir(o.path(name))
		if len(dirs) > 0 && dir == dirs[len(dirs)-1] {
			continue
		}
		if link := o.linkAbove(name); link != "" {
			return failed(o.path(link), errors.New("it is a link, and jikai writes through none inside its output; remove it"))
		}
		dirs = append(dirs, dir)
	}
	for _, dir := range dirs {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return failed(dir, err)
		}
	}
	return nil
}

// linkAbove names a folder on the way to a file that is a link, or gives nothing.
// A top folder, such as public, may be one: that is how a GM builds straight into a web server's.
func (o *Output) linkAbove(name string) string {
	for dir := path.Dir(name); strings.Contains(dir, "/"); dir = path.Dir(dir) {
		if info, err := os.Lstat(o.path(dir)); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return dir
		}
	}
	return ""
}

// remove deletes a file of ours. If a link or a folder has taken its place, that is someone else's.
func (o *Output) remove(name string) error {
	if _, ok := ordinaryFile(o.path(name)); !ok || o.linkAbove(name) != "" {
		return nil
	}
	return failed(o.path(name), os.Remove(o.path(name)))
}

// move renames a file, or copies it if the place is on another disk.
func move(from, to string) error {
	if err := os.Rename(from, to); err == nil {
		return nil
	}
	info, err := os.Stat(from)
	if err != nil {
		return failed(to, err)
	}
	return overwrite(to, File{Large: LargeAt(from, info.Size())}, Audience(info.Mode().Perm()))
}
