package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Commit puts the added files in place. Of those that earlier builds wrote and this one did not,
// it removes the ones that stale picks. No other file is touched.
//
// If a step fails, the earlier ones are undone. If we are killed, the order of the steps leaves a reader
// no broken link: new files come first, then those that replace others, and only then do old ones go.
func (o *Output) Commit(stale func(name string) bool) error {
	changed := slices.Sorted(maps.Keys(o.staged))
	if err := o.checkRoom(changed); err != nil {
		return err
	}
	stays := func(name string) bool { return o.wanted[name] || !stale(name) }
	obsolete := slices.DeleteFunc(o.Written(), stays)

	before := maps.Clone(o.written)
	c := &commit{Output: o}
	err := c.run(changed, obsolete)
	if err == nil {
		o.tidy(obsolete)
		return nil
	}
	if stuck := c.undo(); stuck != nil {
		return fmt.Errorf("%w\nnor could the output be put back as it was, so build again: %w", err, stuck)
	}
	o.written = before
	_ = o.writeRecord() // if it is left in doubt, the next build only does more than it need
	return err
}

// A commit is the steps that an Output has taken, with the way back from each.
type commit struct {
	*Output
	waysBack []func() error
}

func (c *commit) run(changed, obsolete []string) error {
	// The record comes first. If we are killed from here on, the next build knows that these files are ours,
	// and that it cannot trust what is in them.
	for _, name := range slices.Concat(changed, obsolete) {
		c.written[name] = doubtful
	}
	if err := c.writeRecord(); err != nil {
		return err
	}
	if err := c.putInPlace(changed); err != nil {
		return err
	}
	if err := c.takeAway(obsolete); err != nil {
		return err
	}
	for _, name := range obsolete {
		delete(c.written, name)
	}
	for name := range c.wanted {
		c.written[name] = settled
	}
	return c.writeRecord()
}

func (c *commit) undo() error {
	for _, back := range slices.Backward(c.waysBack) {
		if err := back(); err != nil {
			return err
		}
	}
	return nil
}

func (c *commit) putInPlace(names []string) error {
	var present []string
	for _, name := range linkedFirst(names) {
		if exists(c.path(name)) {
			present = append(present, name)
		} else if err := c.add(name); err != nil {
			return failed(c.path(name), err)
		}
	}
	for _, name := range present {
		if err := c.displace(name, func(place string) error { return move(c.staged[name], place) }); err != nil {
			return failed(c.path(name), err)
		}
	}
	return nil
}

// linkedFirst orders files so that pages follow what they show, and a folder's page follows the pages inside it.
// New pages may link to each other, but nothing leads to them until all are there.
func linkedFirst(names []string) []string {
	var pages, others []string
	for _, name := range names {
		if path.Ext(name) == ".html" {
			pages = append(pages, name)
		} else {
			others = append(others, name)
		}
	}
	depth := func(name string) int { return strings.Count(name, "/") }
	slices.SortStableFunc(pages, func(a, b string) int { return cmp.Compare(depth(b), depth(a)) })
	return append(others, pages...)
}

// add puts a file where there was none.
func (c *commit) add(name string) error {
	place := c.path(name)
	made, err := makeFolders(filepath.Dir(place))
	for _, ours := range append(made, place) {
		c.waysBack = append(c.waysBack, func() error { return removeIfThere(ours) })
	}
	if err != nil {
		return err
	}
	return move(c.staged[name], place)
}

func removeIfThere(name string) error {
	if !exists(name) {
		return nil
	}
	return failed(name, remove(name))
}

// displace runs a step that replaces or removes a file, and keeps the file in the staging folder until we are done.
func (c *commit) displace(name string, step func(place string) error) error {
	place, kept := c.path(name), c.path(stageDir+"/old-"+strconv.Itoa(len(c.waysBack)))
	if err := duplicate(place, kept); err != nil {
		return err
	}
	if err := step(place); err != nil {
		return err
	}
	c.waysBack = append(c.waysBack, func() error { return failed(place, move(kept, place)) })
	return nil
}

// takeAway removes files of ours. If a link or a folder has taken the place of one, that is someone else's.
func (c *commit) takeAway(names []string) error {
	if len(names) == 0 {
		return nil
	}
	wantedAs := map[string]string{}
	for name := range c.wanted {
		wantedAs[strings.ToLower(name)] = name
	}
	for _, name := range slices.Backward(linkedFirst(names)) {
		if _, ok := ordinaryFile(c.path(name)); !ok || c.linkAbove(name) != "" {
			continue
		}
		// On a disk that ignores letter case, the old name and a new one may be one file.
		if twin, ok := wantedAs[strings.ToLower(name)]; ok && sameFile(c.path(name), c.path(twin)) {
			_ = rename(c.path(name), c.path(twin)) // only its spelling is at stake
			continue
		}
		if err := c.displace(name, remove); err != nil {
			return failed(c.path(name), err)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Lstat(a)
	infoB, errB := os.Lstat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// tidy removes the folders that the removal of some files has left empty.
func (o *Output) tidy(removed []string) {
	for _, name := range removed {
		if o.linkAbove(name) == "" {
			removeEmptyFolders(filepath.Dir(o.path(name)), o.dir)
		}
	}
}

// checkRoom refuses a sorted list of files if a folder or a link is in the way of one.
func (o *Output) checkRoom(names []string) error {
	for i, name := range names {
		if isFolder(o.path(name)) {
			return failed(o.path(name), errFolderInTheWay)
		}
		if i > 0 && path.Dir(name) == path.Dir(names[i-1]) {
			continue
		}
		if link := o.linkAbove(name); link != "" {
			return failed(o.path(link), errors.New("it is a link, and jikai writes through none inside its output; remove it"))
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

// move renames a file, or copies it if the place is on another disk.
func move(from, to string) error {
	if err := rename(from, to); err == nil {
		return nil
	}
	return copyFile(from, to)
}

// duplicate gives a file a second name, or copies it if the disk cannot do that.
func duplicate(from, to string) error {
	if err := os.Link(from, to); err == nil {
		return nil
	}
	return copyFile(from, to)
}

func copyFile(from, to string) error {
	info, err := os.Lstat(from)
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		return overwrite(to, File{Large: LargeAt(from, info.Size())}, Audience(info.Mode().Perm()))
	}
	target, err := os.Readlink(from)
	if err == nil {
		err = remove(to)
	}
	if err != nil {
		return err
	}
	return os.Symlink(target, to)
}
