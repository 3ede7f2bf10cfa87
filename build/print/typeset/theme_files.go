package typeset

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/layouts"
)

const (
	themeFolder  = "themes"
	defaultTheme = "classic"
	shownFolder  = "layouts" // where a GM keeps what LoadTheme reads
)

// LoadTheme reads a theme from a zine's layouts, laid over the built-in ones. The zine's file need
// hold only what differs from the built-in theme of its name, or from the theme that it extends.
// After a fault, which is logged, the theme is still fit to use.
func LoadTheme(files fs.FS, name diag.Text, log *diag.Log) *Theme {
	l := &themeLoader{files: files, log: log}
	l.load(name, nil)
	theme := l.read()
	for _, layer := range l.layers {
		layer.Done()
	}
	return theme
}

// Themes lists the themes that LoadTheme would find.
func Themes(files fs.FS) []string {
	var names []string
	for _, folder := range []fs.FS{layouts.Builtin, files} {
		found, _ := fs.Glob(folder, themeFolder+"/*.toml") // fails only for a bad pattern
		for _, file := range found {
			names = append(names, strings.TrimSuffix(path.Base(file), ".toml"))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// A themeLoader finds the files that make up a theme, and then reads their keys.
type themeLoader struct {
	files  fs.FS
	log    *diag.Log
	layers layers

	fonts  *font.Set
	roles  map[string]frame.Family // by the names in fontRoles
	colors map[string]frame.Color  // by the names in colorRoles
}

// load adds the files of a theme, after those of the theme that it extends.
// extenders are the themes that led to this one, by which a circle is found.
func (l *themeLoader) load(name diag.Text, extenders []string) {
	known := Themes(l.files)
	i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, name.Value) })
	switch {
	case name.Value == "":
		i = slices.Index(known, defaultTheme)
	case i < 0:
		l.log.Unknown(name.At, "theme", name.Value, known)
		l.loadBuiltin(defaultTheme)
		return
	}
	file := path.Join(themeFolder, known[i]+".toml")
	own, err := fs.ReadFile(l.files, file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.log.Errorf(diag.Place{File: path.Join(shownFolder, file)}, "cannot read this theme: %v", err)
	}
	builtin, _ := fs.ReadFile(layouts.Builtin, file) // a zine's own theme has none
	unchanged := own == nil || bytes.Equal(own, builtin)
	if builtin != nil && unchanged {
		l.loadBuiltin(known[i])
		return
	}
	table := conf.Parse(path.Join(shownFolder, file), own, l.log)
	extenders = append(extenders, strings.ToLower(known[i]))
	base := table.Get("extends")
	switch {
	case !base.Present() && builtin != nil:
		l.loadBuiltin(known[i])
	case slices.Contains(extenders, strings.ToLower(base.String())):
		l.loadCircular(base)
	case !base.Present():
		l.load(diag.Text{Value: defaultTheme}, extenders)
	default:
		l.load(base.Text(), extenders)
	}
	l.layers = append(l.layers, table)
}

// loadCircular handles a theme that extends itself, or a theme that extends it.
// The name is taken to mean the built-in theme, and is a fault if there is none.
func (l *themeLoader) loadCircular(base conf.Value) {
	name := strings.ToLower(base.String())
	if !slices.Contains(Themes(layouts.Builtin), name) {
		base.Errorf("the theme %q extends itself", base.String())
		name = defaultTheme
	}
	l.loadBuiltin(name)
}

func (l *themeLoader) loadBuiltin(name string) {
	file := path.Join(themeFolder, name+".toml")
	data, _ := fs.ReadFile(layouts.Builtin, file) // the caller has found it there
	l.layers = append(l.layers, conf.Parse(path.Join(shownFolder, file), data, l.log))
}

// readFamilies adds the zine's own fonts to the built-in ones.
func (l *themeLoader) readFamilies() {
	l.fonts = font.Builtin
	for _, entry := range l.layers.table("families").entries() {
		name := frame.Family(strings.ToLower(entry.Key.Value))
		table := entry.Table()
		styles := font.Styles{
			Regular:    l.font(table.Need("regular")),
			Bold:       l.font(table.Get("bold")),
			Italic:     l.font(table.Get("italic")),
			BoldItalic: l.font(table.Get("bold_italic")),
		}
		switch {
		case name == "" || font.Builtin.Has(name) || slices.Contains(fontRoles, string(name)):
			l.log.Errorf(entry.Key.At, "the name %q is taken; give this family another", entry.Key.Value)
		case styles.Regular != nil:
			l.fonts = l.fonts.With(name, styles)
		default:
			l.roles[string(name)] = frame.Serif // its file has been reported; its uses need not be
		}
	}
}

func (l *themeLoader) font(v conf.Value) *font.Font {
	if !v.Present() {
		return nil
	}
	name := path.Clean(strings.ReplaceAll(v.String(), `\`, "/"))
	if !fs.ValidPath(name) {
		v.Errorf("the font %q must be inside %s/", v.String(), shownFolder)
		return nil
	}
	data, err := fs.ReadFile(l.files, name)
	if errors.Is(err, fs.ErrNotExist) {
		v.Errorf("there is no font file %s", path.Join(shownFolder, name))
		return nil
	}
	var parsed *font.Font
	if err == nil {
		parsed, err = font.Parse(data)
	}
	if err != nil {
		v.Errorf("cannot use %s: %v", path.Join(shownFolder, name), err)
	}
	return parsed
}

// layers are the same table in each file of a theme. The last to give a key wins.
type layers []*conf.Table

func (ls layers) table(key string) layers {
	var inner layers
	for _, t := range ls {
		inner = append(inner, t.Get(key).Table())
	}
	return inner
}

// read calls set with each value that is given for a key, so that all are checked and the last stays.
func (ls layers) read(key string, set func(conf.Value)) {
	for _, t := range ls {
		if v := t.Get(key); v.Present() {
			set(v)
		}
	}
}

func (ls layers) entries() []conf.Entry {
	var all []conf.Entry
	for _, t := range ls {
		all = append(all, t.Entries()...)
	}
	return all
}
