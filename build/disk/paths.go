package disk

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

var errOutside = errors.New("it leads outside the folder")

// Resolved gives the absolute path that a name leads to, though its last parts may not exist yet.
func Resolved(name string) string {
	// The working folder may have been entered by a link, and ".." leads up from where that went.
	if working, err := os.Getwd(); err == nil && strings.HasPrefix(name, "..") {
		name = filepath.Join(Resolved(working), name)
	}
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return target
	}
	if dir := filepath.Dir(name); dir != name {
		return filepath.Join(Resolved(dir), filepath.Base(name))
	}
	return name
}

// locate gives the path that an edit is to change, once links have been followed.
func (s *Store) locate(edit Edit) (string, error) {
	place := s.path(edit.Path)
	if edit.action == updating {
		place = Resolved(place)
	} else {
		place = filepath.Join(Resolved(filepath.Dir(place)), filepath.Base(place))
	}
	inside, err := filepath.Rel(Resolved(s.dir), place)
	if err != nil {
		return "", errOutside
	}
	name := filepath.ToSlash(inside)
	return name, s.checkPath(name)
}

// offLimits are folders that no change may touch. Git runs programs that are named in its own; Windows has a second name for it.
var offLimits = []string{UnfinishedDir, ".git", "git~1"}

// checkPath refuses a path that could lead anywhere but to one of the store's own files.
// A zine may come from anyone, and so may a journal in it.
func (s *Store) checkPath(name string) error {
	if _, err := filepath.Localize(name); err != nil || name == "." {
		return errOutside
	}
	for part := range strings.SplitSeq(name, "/") {
		if slices.Contains(offLimits, strings.ToLower(strings.TrimRight(part, ". "))) {
			return fmt.Errorf("jikai changes nothing in %s", part)
		}
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if exists(s.path(dir)) && !isFolder(s.path(dir)) {
			return fmt.Errorf("%s is not a folder", dir)
		}
	}
	return nil
}
