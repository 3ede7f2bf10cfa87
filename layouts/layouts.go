// Package layouts holds the built-in themes, the catalogue of words, the site's templates and the starter zine.
package layouts

import (
	"embed"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest" // for MapFS, the standard library's only file system in memory
)

// Builtin is this folder, as it was when the program was built.
//
//go:embed site themes words
var Builtin embed.FS

// Starter holds, under "starter", the templates of the files that init, new and next write for the GM.
//
//go:embed starter
var Starter embed.FS

// With returns the built-in layouts with a zine's own files added. Where both have a file, the zine's is used.
func With(own map[string][]byte) fs.FS {
	files := fstest.MapFS{}
	for name, data := range own {
		files[name] = &fstest.MapFile{Data: data}
	}
	return overlay{files}
}

// An overlay is a file system that looks in a zine's own files first, and then in Builtin.
type overlay struct{ own fstest.MapFS }

func (o overlay) Open(name string) (fs.File, error) {
	if file, err := o.own.Open(name); err == nil {
		return file, nil
	}
	return Builtin.Open(name)
}

// ReadDir merges the two listings of a folder. The sort is stable, so of two entries with one name the zine's is kept.
func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	own, ownErr := o.own.ReadDir(name)
	builtin, builtinErr := Builtin.ReadDir(name)
	if ownErr != nil && builtinErr != nil {
		return nil, errors.Join(ownErr, builtinErr)
	}
	entries := append(own, builtin...)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
