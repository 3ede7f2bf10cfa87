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
	names := slices.Sorted(maps.Keys(o.staged))
	if err := o.makeRoom(names); err != nil {
		return err
	}
	going := slices.DeleteFunc(o.Written(), func(name string) bool { return o.wanted[name] || !stale(name) })
	// Recorded first: if we are killed, the next build knows each file as ours, and trusts none that was to change.
	for _, name := range slices.Concat(names, going) {
		o.written[name] = doubtful
	}
	if err := o.writeRecord(); err != nil {
		return err
	}
	// Removed first: where letter case does not count, the old name may be the new one.
	for _, name := range going {
		if err := o.remove(name); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := move(o.staged[name], o.path(name)); err != nil {
			return err
		}
	}
	for _, name := range going {
		if delete(o.written, name); o.linkAbove(name) == "" {
			prune(filepath.Dir(o.path(name)), o.dir)
		}
	}
	for name := range o.wanted {
		o.written[name] = settled
	}
	return o.writeRecord()
}

// makeRoom finds what would stop a commit part-way, before anything has changed.
func (o *Output) makeRoom(names []string) error {
	var dirs []string
	for _, name := range names {
		if info, err := os.Lstat(o.path(name)); err == nil && info.IsDir() {
			return failed(o.path(name), errors.New("a folder is in the way"))
		}
		if dir := filepath.Dir(o.path(name)); len(dirs) == 0 || dir != dirs[len(dirs)-1] {
			if link := o.linkAbove(name); link != "" {
				return failed(o.path(link), errors.New("it is a link, and jikai writes through none inside its output; remove it"))
			}
			dirs = append(dirs, dir)
		}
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
	if info, err := os.Lstat(o.path(name)); err != nil || !info.Mode().IsRegular() || o.linkAbove(name) != "" {
		return nil
	}
	return failed(o.path(name), os.Remove(o.path(name)))
}

// move renames a file, or copies it if the place is on another disk.
func move(from, to string) error {
	if os.Rename(from, to) == nil {
		return nil
	}
	info, err := os.Stat(from)
	if err != nil {
		return failed(to, err)
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return failed(to, err)
	}
	return Overwrite(to, data, Audience(info.Mode().Perm()))
}
