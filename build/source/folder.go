package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"jikai/build/disk"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// A Folder gives access to a zine's files. Zines are passed from hand to hand, so no path or link may lead out of it.
// Its methods take paths from the top of the zine, with forward slashes.
type Folder struct {
	// Store changes the zine's files, and keeps those who read them from seeing half of a change.
	Store *disk.Store

	dir     string
	root    *os.Root
	decoded *sync.Map // a cacheEntry for each file's path; nil until Remember is called
}

// Open opens a zine folder. The caller closes it.
func Open(dir string) (*Folder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot open the zine folder: %w", dir, cause(err))
	}
	return &Folder{Store: NewStore(dir), dir: dir, root: root}, nil
}

// Close releases the folder.
func (f *Folder) Close() error { return f.root.Close() }

// Path gives the system's path for a file of the zine.
func (f *Folder) Path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// An Entry is a file or a folder.
type Entry struct {
	Name  string // with its accents composed, as they are in the GM's text
	Path  string // from the top of the zine, as the disk spells it
	IsDir bool
}

// At places a message about the whole entry.
func (e Entry) At() diag.Place { return diag.Place{File: e.Path} }

// Is reports whether the entry has this name, in any letter case.
func (e Entry) Is(name string) bool { return strings.EqualFold(e.Name, name) }

// Ext gives the entry's extension in lower case.
func (e Entry) Ext() string { return strings.ToLower(path.Ext(e.Name)) }

// Stem gives the entry's name less its extension.
func (e Entry) Stem() string { return strings.TrimSuffix(e.Name, path.Ext(e.Name)) }

// List returns a folder's entries by name, without the files that editors leave behind. A folder that is absent has none.
func (f *Folder) List(dir string, log *diag.Log) []Entry {
	found, err := fs.ReadDir(f.root.FS(), dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Errorf(diag.Place{File: dir}, "cannot read the folder: %v", cause(err))
	}
	var entries []Entry
	for _, d := range found {
		if IsLitter(d.Name()) {
			continue
		}
		e := Entry{Name: Composed(d.Name()), Path: path.Join(dir, d.Name()), IsDir: d.IsDir()}
		if d.Type()&fs.ModeSymlink != 0 {
			info, err := f.root.Stat(e.Path)
			if err != nil {
				log.Errorf(e.At(), "cannot follow the link: %v", cause(err))
				continue
			}
			e.IsDir = info.IsDir()
		}
		entries = append(entries, e)
	}
	return entries
}

// Walk visits every file in a folder and the folders inside it.
// It refuses a link to a folder, since that can make a folder hold itself.
func (f *Folder) Walk(dir string, log *diag.Log, visit func(Entry)) {
	for _, e := range f.List(dir, log) {
		if !e.IsDir {
			visit(e)
			continue
		}
		if info, err := f.root.Lstat(e.Path); err != nil || !info.IsDir() {
			log.Errorf(e.At(), "this is a link to a folder; put the folder itself here")
			continue
		}
		f.Walk(e.Path, log, visit)
	}
}

// Find returns the file that a name typed by the GM means, whatever its letter case or form of accents.
// Otherwise a zine that builds on one system would fail on the next.
func (f *Folder) Find(name string) (Entry, bool) {
	if !fs.ValidPath(name) {
		return Entry{}, false
	}
	if info, err := f.root.Lstat(name); err == nil {
		return Entry{Name: Composed(path.Base(name)), Path: name, IsDir: info.IsDir()}, true
	}
	if dir, ok := f.Find(path.Dir(name)); ok {
		for _, e := range f.List(dir.Path, new(diag.Log)) {
			if e.Is(path.Base(name)) {
				return e, true
			}
		}
	}
	return Entry{}, false
}

// Text reads a text file, however it was saved.
func (f *Folder) Text(name string, log *diag.Log) (diag.Text, bool) {
	text := diag.Text{At: diag.Place{File: name, Line: 1}}
	data, ok := f.read(name, log)
	if ok {
		text.Value, ok = conf.Decode(name, data, log)
	}
	return text, ok
}

// TOML reads a TOML file. If it cannot, it logs why and the table is Broken.
func (f *Folder) TOML(name string, log *diag.Log) *conf.Table {
	data, ok := f.read(name, log)
	if !ok {
		return conf.Unread(name, log)
	}
	return f.table(name, data, log)
}

func (f *Folder) read(name string, log *diag.Log) ([]byte, bool) {
	data, err := f.ReadFile(name, conf.MaxFileSize)
	if err != nil {
		log.Errorf(diag.Place{File: name, Line: 1}, "cannot read the file: %v", err)
	}
	return data, err == nil
}

// linkless returns the path, from the top of the zine, that name leads to once every link in it is followed.
func (f *Folder) linkless(name string) (string, error) {
	if _, err := f.root.Stat(name); err != nil {
		return "", cause(err)
	}
	top, err := filepath.EvalSymlinks(f.dir)
	if err != nil {
		return "", cause(err)
	}
	target, err := filepath.EvalSymlinks(filepath.Join(top, filepath.FromSlash(name)))
	if err != nil {
		return "", cause(err)
	}
	inside, err := filepath.Rel(top, target)
	return filepath.ToSlash(inside), err
}

var errOutside = errors.New("it leads outside the zine folder, or by an absolute path")

// cause strips the path from a system error, since our messages give their own.
func cause(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	if strings.Contains(err.Error(), "escapes from parent") { // os does not export this error
		return errOutside
	}
	return err
}

// Lines returns a function that gives the line at a place, or nothing, for showing beside a message.
func (f *Folder) Lines() func(diag.Place) string {
	var file string
	var lines []string
	return func(at diag.Place) string {
		if at.File != file { // messages come sorted by file, so only the last is kept
			text, _ := f.Text(at.File, new(diag.Log))
			file = at.File
			lines = strings.Split(text.Value, "\n")
		}
		if at.Line < 1 || at.Line > len(lines) {
			return ""
		}
		return lines[at.Line-1]
	}
}

// NewStore gives the means to change a zine, whose folder may not exist yet.
func NewStore(dir string) *disk.Store {
	store := disk.NewStore(dir)
	store.Spare = ContentDir
	return store
}
