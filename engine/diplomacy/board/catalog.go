package board

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// MaxExtends is how many variants may stand below one that extends them.
const MaxExtends = 8

// ErrFaulty means that a variant's file has faults, which have been logged.
var ErrFaulty = errors.New("the variant's file has faults")

//go:embed variants/*.toml
var embedded embed.FS

// A File is the text of one variant.
type File struct {
	ID      string // its name without ".toml"
	Path    string // for messages
	Data    []byte
	BuiltIn bool
}

var builtInFiles = sync.OnceValue(func() []File {
	paths, _ := fs.Glob(embedded, "variants/*.toml")
	var files []File
	for _, path := range paths {
		data, _ := embedded.ReadFile(path)
		id := strings.TrimSuffix(strings.TrimPrefix(path, "variants/"), ".toml")
		files = append(files, File{ID: id, Path: path, Data: data, BuiltIn: true})
	}
	return files
})

var builtIns = sync.OnceValue(func() *Catalog { return NewCatalog(new(diag.Log)) })

// BuiltIn returns a variant that comes with the program.
func BuiltIn(id string) (*Variant, error) { return builtIns().Variant(id) }

// A Catalog finds variants by name, and reads each when it is first wanted. Several goroutines may use it.
type Catalog struct {
	log   *diag.Log
	files []*listing // the first with a name wins

	mu sync.Mutex
}

// A listing is a file, and the variant in it once that has been read.
type listing struct {
	File
	reading bool // it is being read now, so a variant that extends it has come round in a circle
	read    bool
	variant *Variant // nil if it has faults
}

// NewCatalog lists the given files and the built-in variants. A GM's file hides a built-in of the
// same name, and may extend it. Given the Sources of a variant, it makes that variant again.
func NewCatalog(log *diag.Log, files ...File) *Catalog {
	c := &Catalog{log: log}
	for _, builtIn := range []bool{false, true} {
		for _, f := range slices.Concat(files, builtInFiles()) {
			if f.BuiltIn == builtIn {
				c.files = append(c.files, &listing{File: f})
			}
		}
	}
	return c
}

// IDs lists the variants' names in order.
func (c *Catalog) IDs() []string {
	var ids []string
	for _, l := range c.files {
		ids = append(ids, l.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Variant returns the variant with a name, in any letter case. If its file has faults they go to
// the catalogue's log, and the error is ErrFaulty.
func (c *Catalog) Variant(id string) (*Variant, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	l, err := c.find(id, false)
	if err != nil {
		return nil, err
	}
	if v := c.load(l); v != nil {
		return v, nil
	}
	return nil, ErrFaulty
}

func (c *Catalog) find(id string, onlyBuiltIn bool) (*listing, error) {
	for _, l := range c.files {
		if strings.EqualFold(l.ID, id) && (l.BuiltIn || !onlyBuiltIn) {
			return l, nil
		}
	}
	return nil, fmt.Errorf("unknown variant %q%s", id, diag.DidYouMean(id, c.IDs()))
}

func (c *Catalog) load(l *listing) *Variant {
	if l.read {
		return l.variant
	}
	var log diag.Log
	l.reading = true
	v := c.parse(l, &log)
	l.reading = false
	l.read = true
	if !log.Failed() {
		l.variant = v
	}
	c.log.Add(log.Messages()...)
	return l.variant
}

func (c *Catalog) parse(l *listing, log *diag.Log) *Variant {
	root := conf.Parse(l.Path, l.Data, log)
	if root.Broken() {
		return nil
	}
	v := &Variant{ID: l.ID, Map: root.Get("map").WithLog(c.log)}
	var files layers
	if extends := root.Get("extends"); extends.Present() {
		v.Base = c.base(l, extends)
		if v.Base == nil {
			return nil
		}
		v.Sources = slices.Clone(v.Base.Sources)
		for _, f := range v.Sources {
			files = append(files, conf.Parse(f.Path, f.Data, log))
		}
	}
	v.Sources = append(v.Sources, l.File)
	readVariant(v, append(files, root), log)
	root.Done()
	return v
}

// base returns the variant that l extends.
func (c *Catalog) base(l *listing, extends conf.Value) *Variant {
	id := extends.String()
	// A file that extends its own name means the built-in variant that it hides.
	ownName := strings.EqualFold(id, l.ID)
	below, err := c.find(id, l.BuiltIn || ownName)
	switch {
	case err != nil && !ownName:
		extends.Errorf("%v", err)
	case err != nil || below.reading:
		extends.Errorf("%q cannot extend %q: the chain of variants would run in a circle", l.ID, id)
	case c.load(below) != nil && len(below.variant.Sources) > MaxExtends:
		extends.Errorf("more than %d variants stand below this one", MaxExtends)
	default:
		return below.variant
	}
	return nil
}
